"""Friends, and what members see of each other."""

from functools import cached_property

from server import as_founder, call, sign_up


class Community:
    def be_asked(self):
        asker = sign_up()
        call(asker, "POST", "/api/friendships", {"member_id": self.member["id"]})
        return asker

    @cached_property
    def requester(self):
        """Someone who has asked to be friends."""
        return self.be_asked()["id"]

    @cached_property
    def friend_account(self):
        friend = self.be_asked()
        self.own("POST", f"friendships/{friend['id']}/acceptance")
        return friend

    @cached_property
    def message(self):
        path = f"/api/conversations/{self.member['id']}/messages"
        return call(self.friend_account, "POST", path, {"body": "Hola"}).json()["id"]

    @cached_property
    def friend(self):
        """A friend who has written."""
        return self.make("message").friend_account["id"]

    @cached_property
    def notification(self):
        listed = self.make("friend").own("GET", "notifications")["notifications"]
        return listed[0]["id"] if listed else 1  # A job writes it, a moment later.

    @cached_property
    def feat(self):
        friend = type(self)("member", self.friend_account)
        friend.own("PUT", "me/activity-sharing", {"is_shared": True})
        friend.make("workout")
        return self.own("GET", "friends-activity")["feats"][0]["key"]

    @cached_property
    def board_table(self):
        self.make("body_weight", "confirmed_record", "confirmed_step")
        self.own("PUT", "board/appearance")
        return self.own("GET", "board")["tables"][0]["key"]

    @cached_property
    def report(self):
        reporter = self.athlete  # A member may report only so much in an hour.
        form = {"kind": "message", "id": reporter.message, "reason": "Insulta"}
        reporter.own("POST", "reports", form)
        return as_founder("GET", "reports")["items"][0]["id"]

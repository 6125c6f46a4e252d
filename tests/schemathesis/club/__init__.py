"""Real members and records, made through the API when a request first needs them."""

import uuid
from functools import cached_property

from server import call, sign_up

from .accounts import Accounts
from .classes import Classes
from .coaching import Coaching
from .community import Community
from .content import Content
from .training import Training

FURNITURE = """
    friend workout review record objective imported free_workout routine swap body_weight intake
    emergency_contact comment assignment announcement board_table feat booked_class attendance
""".split()
STAFF_FURNITURE = "invitation applicant report overseen question leaver weekly_class".split()


class Club(Accounts, Classes, Coaching, Community, Content, Training):
    """What `member` has. A visitor borrows a member's ids, but not their login."""

    def __init__(self, caller, member=None):
        self.caller = caller
        self.member = member or sign_up("admin" if caller == "admin" else "user")
        self.account = None if caller == "visitor" else self.member
        self.chat = str(uuid.uuid4())

    def own(self, method, path, body=None):
        return call(self.member, method, f"/api/{path}", body).json()

    def make(self, *names):
        for name in names:
            getattr(self, name)
        return self

    def furnish(self, path):
        """Makes one of everything that `path` may list, because an empty list fits any schema."""
        if path.startswith("/api/admin/athletes/"):
            self.athlete.make(*FURNITURE, "note")
        elif path.startswith("/api/admin/"):
            self.make(*FURNITURE, *STAFF_FURNITURE)
        else:
            self.make(*FURNITURE)

    @cached_property
    def athlete(self):
        """Another member, with records of their own."""
        return Club("member")

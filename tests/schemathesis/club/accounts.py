"""Joining, signing in, and the care of minors."""

import base64
import hmac
import time
from functools import cached_property

from server import (
    COOKIE,
    PASSWORD,
    as_founder,
    call,
    from_now,
    make_room,
    sign_up,
    sign_up_form,
    token_of,
)

GUARDIAN = {"name": "Marta Paz", "relation": "Madre", "phone": "+54 9 11 5555 0100"}


def current_code(key):
    """What an authenticator app shows (RFC 6238)."""
    step = int(time.time() // 30).to_bytes(8, "big")
    digest = hmac.digest(base64.b32decode(key.replace(" ", "")), step, "sha1")
    number = int.from_bytes(digest[digest[-1] & 15 :][:4], "big") & 0x7FFFFFFF
    return f"{number % 10**6:06}"


def first_code(account):
    key = call(account, "POST", "/api/me/second-factor/key", {"current_password": PASSWORD})
    return {"code": current_code(key.json()["key"])}


def turn_on_second_factor(account):
    reply = call(account, "POST", "/api/me/second-factor", first_code(account))
    account["login"] = reply.cookies.get(COOKIE, account["login"])
    return reply.json()["recovery_codes"]


def make_a_minor(account):
    born = from_now(days=-16 * 366)[:10]
    as_founder("PUT", f"members/{account['id']}/birth-date", {"birth_date": born})
    return account


def member_list():
    return f"Nombre,E-mail,Nacimiento\nLuz,{sign_up_form()['email']},1990-05-04\n".encode()


def make_room_for_invitations():
    listed = as_founder("GET", "invitations")["invitations"]
    make_room("invitations", [each for each in listed if not each["revoked_at"]])


class Accounts:
    @cached_property
    def reset_token(self):
        return token_of(as_founder("POST", f"members/{self.friend}/reset-links"))

    @cached_property
    def other_login(self):
        form = {"email": self.member["email"], "password": PASSWORD}
        call(None, "POST", "/api/auth/login", form)
        return self.own("GET", "me/security")["logins"][-1]["id"]

    @cached_property
    def recovery_code(self):
        """Only staff can turn a second factor on, but they keep it on leaving."""
        if "recovery_codes" not in self.member:
            role = f"members/{self.member['id']}/role"
            if self.caller != "admin":
                as_founder("PUT", role, {"role": "coach"})
            self.member["recovery_codes"] = turn_on_second_factor(self.member)
            if self.caller != "admin":
                as_founder("PUT", role, {"role": "user"})
        return self.member["recovery_codes"][0]

    @cached_property
    def coach_with_second_factor(self):
        coach = sign_up("coach")
        turn_on_second_factor(coach)
        return coach["id"]

    @cached_property
    def suspended(self):
        member = sign_up()["id"]
        as_founder("PUT", f"members/{member}/suspension", {"reason": "Insultos"})
        return member

    @cached_property
    def invitation(self):
        make_room_for_invitations()
        return as_founder("POST", "invitations", {"name": "Volante", "program_id": self.program})

    @cached_property
    def applicant(self):
        form = sign_up_form() | {"birth_date": "1990-05-04"}
        as_founder("PATCH", "club", {"sign_up": "approval"})
        try:
            call(None, "POST", "/api/auth/register", form)
        finally:
            as_founder("PATCH", "club", {"sign_up": "open"})
        return as_founder("GET", "applicants")["applicants"][-1]["id"]

    @cached_property
    def listed_member(self):
        """Someone from a member list, who has not signed in yet."""
        admin = sign_up("admin")  # Each may import only so many lists.
        imported = call(admin, "POST", "/api/admin/member-imports", member_list()).json()
        return imported["links"][0]["member"]["id"]

    @cached_property
    def emergency_contact(self):
        return self.own("PUT", "me/emergency-contact", GUARDIAN)

    @cached_property
    def minor(self):
        return make_a_minor(sign_up())["id"]

    @cached_property
    def guardian_token(self):
        return token_of(as_founder("PUT", f"members/{self.minor}/guardian-link"))

    @cached_property
    def withdrawal_token(self):
        token = type(self)(self.caller, self.member).guardian_token
        call(None, "POST", "/api/consents", GUARDIAN | {"token": token})
        return token

    @cached_property
    def consented_minor(self):
        minor = make_a_minor(sign_up())
        as_founder("PUT", f"members/{minor['id']}/consent", GUARDIAN)
        return minor

    @cached_property
    def overseen(self):
        """A conversation between a coach and a minor."""
        minor, coach = self.consented_minor, self.coach
        call(minor, "POST", "/api/friendships", {"member_id": coach["id"]})
        call(coach, "POST", f"/api/friendships/{minor['id']}/acceptance")
        call(coach, "POST", f"/api/conversations/{minor['id']}/messages", {"body": "Hola"})
        return {"minor_id": minor["id"], "staff_id": coach["id"]}

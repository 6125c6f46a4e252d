"""What a coach says of a member, and gives them."""

from functools import cached_property

from server import call, sign_up

COMMENT = {"text": "Bajá más lento"}
SEEN_RECORD = {"type": "Dominadas", "value": 12, "unit": "reps"}


class Coaching:
    @cached_property
    def coach(self):
        """A new one each time, because a coach may announce only so much in an hour."""
        return sign_up("coach")

    def as_coach(self, method, path, body=None):
        return call(self.coach, method, f"/api/admin/{path}", body).json()

    def be_told(self, path, body):
        return self.as_coach("POST", f"athletes/{self.member['id']}/{path}", body)

    def seen_step(self):
        return {"ladder_id": self.ladder["id"], "name": "Remo"}

    @cached_property
    def thread(self):
        workout = self.own("GET", f"free-workouts/{self.free_workout}")
        return f"workout-{workout['id']}"

    @cached_property
    def comment(self):
        """The member's reply to a coach's comment."""
        path = f"threads/{self.thread}/comments"
        self.be_told(path, COMMENT)
        return self.own("POST", path, {"text": "¿Cuánto?"})["comments"][-1]["id"]

    @cached_property
    def note(self):
        return self.be_told("notes", COMMENT)["id"]

    @cached_property
    def own_note(self):
        """Only its author may change a note."""
        return self.own("POST", f"admin/athletes/{self.friend}/notes", COMMENT)["id"]

    @cached_property
    def confirmed_record(self):
        return self.be_told("confirmed-records", SEEN_RECORD)["records"][0]["id"]

    @cached_property
    def confirmed_step(self):
        return self.be_told("confirmed-steps", self.seen_step())["steps"][0]["id"]

    @cached_property
    def assignment(self):
        program = type(self)(self.caller, self.member).program  # One that they are not in.
        self.as_coach("PUT", f"members/{self.member['id']}/assignments/{program}")
        return program

    @cached_property
    def adaptation(self):
        self.make("enrollment")
        self.as_coach("PUT", f"members/{self.member['id']}/adaptations/{self.program}")
        return self.program

    @cached_property
    def announcement(self):
        form = {"audience": "program", "program_id": self.program, "text": "Hoy no hay clase"}
        return self.make("enrollment").as_coach("POST", "announcements", form)["id"]

"""What a member logs and plans."""

import uuid
from functools import cached_property

SET = {"exercise": "Dominadas", "reps": 5, "seconds": 30, "load_kg": "7,5"}
RECORD = {"type": "Dominadas", "value": "72,5", "unit": "kg", "date": "2025-01-31"}
EXPORT = b"""title,start_time,end_time,description,exercise_title,weight_kg,reps,duration_seconds
Empuje,"3 feb 2025, 19:00","3 feb 2025, 19:45",Bien,Fondos,22.5,5,30
"""
FREE_WORKOUT = {"title": "Parque", "rpe": 7, "notes": "Bien", "sets": [SET]}
ROUTINE = {"title": "Tirón", "rows": [{"exercise": "Dominadas", "sets": 3, "reps": "8"}]}
LEAVING = {"reason": "lesion", "goal": "fuerza", "comments": "Vuelvo"}
INTAKE = {"level": "beginner", "training_days": ["Mon", "Thu"], "equipment": ["bar"]}


class Training:
    def put_new(self, kind, form):
        key = str(uuid.uuid4())
        self.own("PUT", f"{kind}/{key}", form)
        return key

    def complete(self, session_id):
        path = f"enrollments/{self.enrollment}/attempts/1/completions/{session_id}"
        self.own("PUT", path, {"rpe": 9.5, "notes": "Me duele el hombro", "sets": [SET]})

    def swap_form(self):
        swapped = {"exercise": "Dominadas", "replacement": "Remo"}
        return swapped | {"enrollment_id": self.enrollment, "attempt": 1}

    @cached_property
    def enrollment(self):
        form = {"program_id": self.program, "training_days": ["Mon", "Thu"]}
        return self.own("POST", "enrollments", form)["id"]

    @cached_property
    def workout(self):
        self.complete(self.session["id"])
        return self.own("GET", "workouts")["workouts"][0]["id"]

    @cached_property
    def finishable_enrollment(self):
        for session in self.week["sessions"]:
            self.complete(session["id"])
        return self.enrollment

    @cached_property
    def review(self):
        self.workout  # Only those who have trained may review.
        return self.own("PUT", f"programs/{self.program}/review", {"rating": 4})["id"]

    @cached_property
    def record(self):
        return self.own("POST", "records", RECORD)["id"]

    @cached_property
    def objective(self):
        return self.own("POST", "objectives", {"title": "Front lever"})["id"]

    @cached_property
    def imported(self):
        self.own("POST", "imports", EXPORT)
        return self.own("GET", "connections")["imports"][0]["id"]

    @cached_property
    def logged_exercise(self):
        return self.own("POST", "records", RECORD)["exercise_id"]

    @cached_property
    def free_workout(self):
        return self.put_new("free-workouts", FREE_WORKOUT)

    @cached_property
    def routine(self):
        return self.put_new("routines", ROUTINE)

    @cached_property
    def swap(self):
        return self.put_new("swaps", self.swap_form())

    @cached_property
    def body_weight(self):
        self.own("PUT", "me/birth-date", {"birth_date": "1990-05-04"})
        self.own("PUT", "body-weights/2026-01-01", {"kg": 70})
        return "2026-01-01"

    @cached_property
    def intake(self):
        return self.own("PUT", "me/intake", INTAKE)

    @cached_property
    def leaver(self):
        """Someone who left a program and said why."""
        leaver = type(self)("member")
        leaver.own("POST", f"enrollments/{leaver.enrollment}/cancellation", LEAVING)
        return leaver

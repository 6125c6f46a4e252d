"""Classes, their bookings and their rolls."""

import uuid
from functools import cache, cached_property

from server import as_founder, attempt, founder, from_now, unique

from .coaching import SEEN_RECORD
from .training import SET


def class_form(starts_in_hours=24):
    when = {"starts_at": from_now(hours=starts_in_hours), "minutes": 60}
    return when | {"title": unique("Barras "), "place": "Parque", "capacity": 12}


def ending_class_form():
    """It ends in half a minute, and then no longer counts among the coming ones."""
    return class_form(starts_in_hours=-59.5 / 60)


def weekly_form():
    when = {"weekdays": ["Tue"], "time": "19:00", "minutes": 60}
    return when | {"title": unique("Anillas "), "place": "Parque"}


def weekly_classes():
    return [each for each in as_founder("GET", "classes")["weekly"] if not each["cancelled_from"]]


def make_room_in_the_week():
    """A club may have only so many weekly classes."""
    for extra in weekly_classes()[10:]:
        path = f"/api/admin/weekly-classes/{extra['id']}/cancellation"
        attempt(founder(), "POST", path, {"reason": "Sobra"})


def make_room_for_classes():
    """A club may have only so many coming classes outside its week."""
    listed = as_founder("GET", "classes")["classes"]
    single = [each["id"] for each in listed if not each["weekly_id"] and not each["has_started"]]
    for extra in sorted(single)[:-10]:
        retire(extra)


@cache
def retire(class_id):
    """One that somebody has booked cannot be deleted."""
    path = f"/api/admin/classes/{class_id}"
    if not attempt(founder(), "DELETE", path).ok:
        attempt(founder(), "PUT", path, ending_class_form())


def roll_changes(member_id):
    seen = {"at": from_now(), "member_id": member_id}
    return {
        "sent_at": from_now(),
        "marks": [seen | {"is_present": True}],
        "guests": [{"at": from_now(), "name": "Luz", "is_present": True}],
        "results": [seen | {"id": str(uuid.uuid4()), "sets": [SET]}],
        "confirmations": [seen | {"id": str(uuid.uuid4()), "record": SEEN_RECORD}],
    }


class Classes:
    @cached_property
    def coming_class(self):
        make_room_for_classes()
        return as_founder("POST", "classes", class_form())["id"]

    @cached_property
    def booked_class(self):
        self.own("PUT", f"classes/{self.coming_class}/booking")
        return self.coming_class

    @cached_property
    def cancelled_class(self):
        cancelled = as_founder("POST", "classes", class_form())["id"]
        as_founder("POST", f"classes/{cancelled}/cancellation", {"reason": "Lluvia"})
        return cancelled

    @cached_property
    def started_class(self):
        return as_founder("POST", "classes", ending_class_form())["id"]

    @cached_property
    def attendance(self):
        self.as_coach("PUT", f"classes/{self.started_class}/roll", roll_changes(self.member["id"]))
        return self.started_class

    @cached_property
    def weekly_class(self):
        make_room_in_the_week()
        form = weekly_form()
        as_founder("POST", "weekly-classes", form)
        return next(made["id"] for made in weekly_classes() if made["title"] == form["title"])

    @cached_property
    def cancelled_weekly_class(self):
        weekly = type(self)(self.caller, self.member).weekly_class
        as_founder("POST", f"weekly-classes/{weekly}/cancellation", {"reason": "Vacaciones"})
        return weekly

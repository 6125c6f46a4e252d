"""Readies the club for a request, and undoes what would get in the way of later ones."""

from club.accounts import make_a_minor, make_room_for_invitations
from club.classes import make_room_for_classes, make_room_in_the_week
from server import as_founder, call, founder

# What the samples rely on.
OPEN_CLUB = {"sign_up": "open", "minimum_age": 14, "time_zone": "America/Montevideo"}


def prepare(club, route):
    """For a new member, before their first request."""
    method, path = route.split()
    if method == "GET":
        club.furnish(path)
    elif route == "PUT /api/me/guardian-link" and club.caller == "member":
        make_a_minor(club.member)
    elif route == "PUT /api/body-weights/{date}" or path == "/api/board/appearance":
        club.make("body_weight")


def protect(club, route, case):
    """Takes out of a request what could not be undone."""
    if route == "PATCH /api/admin/club" and isinstance(case.body, dict):
        if "requires_second_factor" in case.body:
            case.body = case.body | {"requires_second_factor": False}
    # Schemathesis reuses ids that it has seen in answers.
    for name, value in (case.path_parameters or {}).items():
        if value == founder()["id"] and not route.startswith("GET"):
            case.path_parameters[name] = club.friend


def restore(club, route):
    """After a request that succeeded."""
    if route == "PATCH /api/admin/club":
        as_founder("PATCH", "club", OPEN_CLUB)
    elif route == "PUT /api/me/push-subscription":
        call(club.member, "DELETE", "/api/me/push-subscription")  # So that nothing is ever pushed.
    elif route == "POST /api/admin/invitations":
        make_room_for_invitations()
    elif route == "POST /api/admin/classes":
        make_room_for_classes()
    elif route == "POST /api/admin/weekly-classes":
        make_room_in_the_week()

"""For each path parameter, an id that exists."""

import re

# By the segment that comes before the parameter.
BY_SEGMENT = {
    "adaptations": lambda club: club.athlete.adaptation,
    "announcements": lambda club: club.announcement,
    "answers": lambda club: club.answer,
    "applicants": lambda club: club.applicant,
    "assignments": lambda club: club.assignment,
    "athletes": lambda club: club.athlete.member["id"],
    "attempts": lambda club: 1,
    "blocks": lambda club: club.friend,
    "body-weights": lambda club: club.body_weight,
    "chats": lambda club: club.answered_chat,
    "classes": lambda club: club.coming_class,
    "comments": lambda club: club.comment,
    "completions": lambda club: club.session["id"],
    "confirmed-records": lambda club: club.athlete.confirmed_record,
    "confirmed-steps": lambda club: club.athlete.confirmed_step,
    "conversations": lambda club: club.friend,
    "enrollments": lambda club: club.enrollment,
    "exercises": lambda club: 1,
    "free-workouts": lambda club: club.free_workout,
    "friends-activity": lambda club: club.feat,
    "friendships": lambda club: club.requester,
    "imports": lambda club: club.imported,
    "invitations": lambda club: club.invitation["id"],
    "ladders": lambda club: club.ladder["id"],
    "lesson-categories": lambda club: club.category,
    "lessons": lambda club: club.lesson,
    "logins": lambda club: club.other_login,
    "members": lambda club: club.friend,
    "notes": lambda club: club.own_note,
    "objectives": lambda club: club.objective,
    "profiles": lambda club: club.member["id"],
    "programs": lambda club: club.program,
    "questions": lambda club: club.question,
    "records": lambda club: club.record,
    "reports": lambda club: club.report,
    "reviews": lambda club: club.review,
    "routines": lambda club: club.routine,
    "sessions": lambda club: club.session["id"],
    "swaps": lambda club: club.swap,
    "tables": lambda club: club.board_table,
    "threads": lambda club: club.make("comment").thread,
    "turns": lambda club: 1,
    "weekly-classes": lambda club: club.weekly_class,
    "weeks": lambda club: club.week["id"],
    "workouts": lambda club: club.workout,
}

# Routes that need a record in some state: a pattern of the route, the segment, and its id.
BY_ROUTE = [
    ("/admin/athletes/", "threads", lambda club: club.athlete.make("comment").thread),
    ("/adaptations/", "members", lambda club: club.athlete.member["id"]),
    ("/members/.*/(assignments|programs|workouts)", "members", lambda club: trained(club.athlete)),
    ("/members/.*/assignments", "assignments", lambda club: club.athlete.assignment),
    ("PUT .*/consent|/guardian-link", "members", lambda club: club.minor),
    ("DELETE .*/consent|/safeguarding", "members", lambda club: club.consented_minor["id"]),
    ("/second-factor", "members", lambda club: club.coach_with_second_factor),
    ("DELETE .*/suspension", "members", lambda club: club.suspended),
    ("DELETE /api/admin/members/{id}$", "members", lambda club: club.listed_member),
    ("GET .*/assignments", "programs", lambda club: club.assignment),
    ("/(roll|walk-ins)", "classes", lambda club: club.attendance),
    ("DELETE .*/booking", "classes", lambda club: club.booked_class),
    ("DELETE .*/cancellation", "classes", lambda club: club.cancelled_class),
    ("DELETE .*/cancellation", "weekly-classes", lambda club: club.cancelled_weekly_class),
    ("(GET|PATCH|DELETE) .*/completions/|/workout$", "enrollments", lambda club: trained_in(club)),
    ("/finish", "enrollments", lambda club: club.finishable_enrollment),
    ("/(progress|sets)$", "exercises", lambda club: club.logged_exercise),
    ("DELETE .*/merge", "exercises", lambda club: club.merged_exercise),
    ("(PUT|DELETE) /api/admin/exercises/|/merge", "exercises", lambda club: club.exercise),
]


def trained(club):
    return club.make("workout", "assignment").member["id"]


def trained_in(club):
    return club.make("workout").enrollment


def real_ids(route):
    """Each parameter's name, and what makes its id."""
    segments = route.split("/")
    for kind, segment in zip(segments, segments[1:]):
        special = (make for text, of, make in BY_ROUTE if of == kind and re.search(text, route))
        if segment.startswith("{") and (make := next(special, BY_SEGMENT.get(kind))):
            yield segment[1:-1], make

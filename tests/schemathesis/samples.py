"""For each route, values that it accepts. A route with none here gets only generated ones."""

from pathlib import Path

from club.accounts import GUARDIAN, first_code, member_list
from club.classes import class_form, roll_changes, weekly_form
from club.coaching import COMMENT, SEEN_RECORD
from club.content import ANSWER, SHEET, STEP
from club.training import EXPORT, FREE_WORKOUT, INTAKE, LEAVING, RECORD, ROUTINE, SET
from server import PASSWORD, from_now, sign_up_form, unique

PICTURE = (Path(__file__).parents[2] / "assets/static/icons/icon-192.png").read_bytes()
VIDEO_URL = "https://youtu.be/aaaaaaaaaaa"
# bin/check-api lets the server accept this origin, which no host can have.
PUSH_SERVICE = "https://push.invalid/"
# The example of RFC 8291.
PUSH_KEYS = {
    "p256dh": "BCVxsr7N_eNgVRqvHtD0zTZsEc6-VV-JvLexhqUzORcx"
    "aOzi6-AYWXvTBHm4bjyPjs7Vd8pZGH6SRpkNtoIAiw4",
    "auth": "BTBZMqHH6r4Tts7J_aSIgg",
}


def ladder(club):
    return {"name": unique("Remo "), "description": "", "steps": [STEP | {"lesson_id": club.lesson}]}


# By the title of the body's schema.
BODIES = {
    "AccountChanges": lambda club: {
        "display_name": "Ana",
        "username": unique("ana"),
        "time_zone": "Pacific/Kiritimati",
    },
    "AccountDeletion": lambda club: {"current_password": PASSWORD},
    "ActivitySharing": lambda club: {"is_shared": True},
    "AnnouncementForm": lambda club: {"audience": "everyone", "text": "Hoy no hay clase"},
    "BirthDate": lambda club: {"birth_date": "1990-05-04"},
    "BodyWeightForm": lambda club: {"kg": "72,5"},
    "BrowserSubscription": lambda club: {"endpoint": unique(PUSH_SERVICE), "keys": PUSH_KEYS},
    "CategoryEdit": lambda club: {"name": unique("Técnica "), "order": 2},
    "CategoryForm": lambda club: {"name": unique("Técnica "), "description": "Bases", "order": 1},
    "ClassCancellationForm": lambda club: {"reason": "Lluvia"},
    "ClassEdit": lambda club: class_form(48),
    "ClassForm": lambda club: class_form() | {"session_id": club.session["id"]},
    "ClubChanges": lambda club: {"name": "Barras", "town": "Rosario", "schedule": ["Martes 19 h"]},
    "CommentForm": lambda club: COMMENT,
    "ConsentForm": lambda club: GUARDIAN | {"is_emergency_contact": True},
    "CorrectionForm": lambda club: {"rpe": 8, "notes": "Mejor", "duration_seconds": 1500},
    "Credentials": lambda club: {"email": club.member["email"], "password": PASSWORD},
    "EditedAnswer": lambda club: ANSWER,
    "EmailChange": lambda club: {"current_password": PASSWORD, "email": sign_up_form()["email"]},
    "EmergencyContactForm": lambda club: GUARDIAN,
    "ExerciseChanges": lambda club: {"name": unique("Trepa "), "revision": 1},
    "ExerciseForm": lambda club: {"name": unique("Trepa "), "steps": ["Subí"], "video_url": VIDEO_URL},
    "FirstAdmin": lambda club: sign_up_form() | {"token": "used"},
    "FirstCode": lambda club: first_code(club.member) if club.caller == "admin" else {"code": "1"},
    "FreeWorkoutForm": lambda club: FREE_WORKOUT,
    "FriendRequest": lambda club: {"member_id": club.requester},
    "GuardianConsent": lambda club: GUARDIAN | {"token": club.guardian_token},
    "IntakeForm": lambda club: INTAKE,
    "InvitationAcceptance": lambda club: {"token": club.invitation["token"], "training_days": ["Tue"]},
    "InvitationForm": lambda club: {"name": "Volante", "program_id": club.program},
    "KeyRequest": lambda club: {"current_password": PASSWORD},
    "LadderChanges": lambda club: ladder(club) | {"revision": club.ladder["revision"]},
    "LadderForm": ladder,
    "LeaveForm": lambda club: LEAVING,
    "MailRequest": lambda club: {"email": club.member["email"], "return_to": "/dashboard"},
    "MergeTarget": lambda club: {"into_id": 2},
    "NameAnswer": lambda club: {"name": unique("Soga "), "exercise_id": 2},
    "NameList": lambda club: {"names": ["A1 Dominadas", "Flexioens"]},
    "NewAnswer": lambda club: ANSWER,
    "NewChatTurn": lambda club: {"message": ANSWER["question"]},
    "NewCompletion": lambda club: {
        "rpe": "7,5",
        "notes": "Bien",
        "completed_at": from_now(),
        "duration_seconds": 1800,
        "sets": [SET],
    },
    "NewEnrollment": lambda club: {"program_id": club.program, "training_days": ["Tue"]},
    "NewEvent": lambda club: {"event": "play_video"},
    "NewMessage": lambda club: {"body": "Hola"},
    "NewPassword": lambda club: {"token": club.reset_token, "password": PASSWORD},
    "NewReport": lambda club: {"kind": "message", "id": club.message, "reason": "Insulta"},
    "NewSwap": lambda club: club.swap_form(),
    "NotificationPreferencesForm": lambda club: {"reminder_hour": 9, "turn_off": ["message"]},
    "ObjectiveForm": lambda club: {"title": "Plancha", "status": "paused", "due_date": "2040-01-31"},
    "OverseenReading": lambda club: club.overseen,
    "PasswordAndCode": lambda club: {"current_password": PASSWORD, "code": club.recovery_code},
    "PasswordChange": lambda club: {"current_password": PASSWORD, "password": PASSWORD},
    "PersonalLinkRequest": lambda club: {"member_ids": [club.listed_member]},
    "PlacedLesson": lambda club: {
        "category_id": club.category,
        "title": "Remo",
        "video_url": VIDEO_URL,
        "bullets": ["Codos atrás"],
        "errors": "Cadera baja",
    },
    "ProgramActivation": lambda club: {"active": True},
    "ProgramEdit": lambda club: {"name": "Fuerza", "level": "advanced"},
    "ProgramForm": lambda club: {
        "name": "Fuerza",
        "level": "beginner",
        "cover_url": "https://fotos.invalid/portada.jpg",
        "weeks": 4,
        "sessions_per_week": "3",
    },
    "Reading": lambda club: {"last_message_id": club.message},
    "RecordForm": lambda club: RECORD,
    "Registration": lambda club: sign_up_form() | {"time_zone": "UTC", "return_to": "/dashboard"},
    "ReportClosing": lambda club: {"removes_content": True, "resolution": "Hablamos"},
    "ReviewForm": lambda club: club.workout and {"rating": 5, "comment": "Muy bueno"},
    "ReviewVisibility": lambda club: {"hidden": True},
    "RoleChange": lambda club: {"role": "coach"},
    "RollChanges": lambda club: roll_changes(club.friend),
    "RoutineForm": lambda club: ROUTINE,
    "ScheduleChange": lambda club: {"training_days": ["Wed", "Sun"]},
    "SeenComments": lambda club: {"last_comment_id": club.comment},
    "SeenNotifications": lambda club: {"last_notification_id": club.notification},
    "SeenRecord": lambda club: SEEN_RECORD,
    "SeenStep": lambda club: club.seen_step(),
    "SessionEdit": lambda club: {
        "title": "Tirón",
        "video_url": VIDEO_URL,
        "exercises_json": club.session["exercises_json"],
        "revision": club.session["revision"],
    },
    "SessionMove": lambda club: {"week_id": club.week["id"]},
    "SetCorrection": lambda club: {"sets": [SET]},
    "Suspension": lambda club: {"reason": "Insultos"},
    "WeekRenaming": lambda club: {"label": "Descarga"},
    "WeeklyCancellationForm": lambda club: {"reason": "Vacaciones"},
    "WeeklyClassEdit": lambda club: weekly_form(),
    "WeeklyClassForm": lambda club: weekly_form(),
    # The rest go by their path: files, and schemas that routes share.
    "/api/admin/cover-uploads": lambda club: PICTURE,
    "/api/admin/member-import-previews": lambda club: member_list(),
    "/api/admin/member-imports": lambda club: member_list(),
    "/api/admin/program-imports": lambda club: SHEET,
    "/api/admin/program-previews": lambda club: SHEET,
    "/api/admin/programs/{id}/ordering": lambda club: {"ids": [club.week["id"]]},
    "/api/admin/video-uploads": lambda club: b"\0\0\0\x18ftypisom" + bytes(64),
    "/api/admin/weeks/{id}/ordering": lambda club: {
        "ids": [session["id"] for session in reversed(club.week["sessions"])]
    },
    "/api/consent-withdrawals": lambda club: {"token": club.withdrawal_token},
    "/api/import-previews": lambda club: EXPORT,
    "/api/imports": lambda club: EXPORT,
    "/api/me/avatar": lambda club: PICTURE,
}

# By path, for routes that answer nothing without a query.
QUERIES = {
    "/api/admin/athletes/{id}/threads": lambda club: {"keys": club.athlete.thread},
    "/api/admin/audience-size": lambda club: {"audience": "program", "program_id": club.program},
    "/api/admin/exercises/{id}/merge": lambda club: {"into_id": 2},
    "/api/exercise-matches": lambda club: {"name": "Dominadas"},
    "/api/threads": lambda club: {"keys": club.thread},
}

# What a database is likeliest to refuse, and a generator seldom finds.
EXTREMES = [
    *("a\0b", "%_\\'", "ñ" * 3_000, "a_" * 30_000, "NaN", "1e999", 1e308, -1, 0),
    *(2**31 - 1, 2**31, 2**32 - 1, 2**63 - 1, -(2**63), 2**64 - 1),
    *("0000-01-01", "9999-12-31", "-262143-01-01", "+262142-12-31"),
    *("0000-01-01T00:00:00+23:59", "-262143-01-01T00:00:00Z", "+262142-12-31T23:59:60Z"),
]

"""Real members and records, made through the API when a request first needs them."""

import os
import random
import time
import uuid
from functools import cache, cached_property

import requests

SERVER = os.environ["CHECK_SERVER"]
COOKIE = "valka_login"
PASSWORD = "barra-fija-7"
FOUNDER = {"display_name": "Carla", "email": "carla@example.com", "password": PASSWORD}

SET = {"exercise": "Dominadas", "reps": 5, "seconds": 30, "load_kg": "7,5"}
RECORD = {"type": "Dominadas", "value": "72,5", "unit": "kg", "date": "2025-01-31"}
ANSWER = {"question": "¿Cómo empiezo a entrenar?", "answer": "Con el programa **Principiante**."}
STEP = {"name": "Remo", "sets": 3, "target": 8, "measure": "reps", "exercises": ["Remo"]}
SHEET = """Programa:;Tracción
Ejercicio;Series;Repeticiones;Carga;Descanso
Semana 1
Día 1
Dominadas;3;8-10;7,5 kg;90
Día 2
Fondos;3;5;;60
""".encode()
EXPORT = b"""title,start_time,end_time,description,exercise_title,weight_kg,reps,duration_seconds
Empuje,"3 feb 2025, 19:00","3 feb 2025, 19:45",Bien,Fondos,22.5,5,30
"""

chance = random.Random()


def headers(account):
    """Each request claims another address, or the limits by address would answer most of them."""
    claimed = {"X-Forwarded-For": f"2001:db8:{chance.getrandbits(16):x}::1"}
    return claimed | ({"Cookie": f"{COOKIE}={account['login']}"} if account else {})


def call(account, method, path, body=None):
    content = {"data" if isinstance(body, bytes) else "json": body}
    reply = requests.request(method, SERVER + path, headers=headers(account), timeout=60, **content)
    assert reply.ok, f"{method} {path} gave {reply.status_code}: {reply.text}"
    return reply


def found(token):
    call(None, "POST", "/api/auth/first-admin", FOUNDER | {"token": token})


@cache
def founder():
    return {"login": call(None, "POST", "/api/auth/login", FOUNDER).cookies[COOKIE]}


def as_founder(method, path, body=None):
    return call(founder(), method, f"/api/admin/{path}", body).json()


def make_room(kind, existing):
    """A club may have only so many ladders and categories."""
    for extra in existing[10:]:
        as_founder("DELETE", f"{kind}/{extra['id']}")


def unique(word):
    return f"{word}{chance.getrandbits(48)}"


def sign_up_form():
    return {"display_name": "Ana", "email": unique("ana") + "@example.com", "password": PASSWORD}


def sign_up(role="user"):
    account = {"login": call(None, "POST", "/api/auth/register", sign_up_form()).cookies[COOKIE]}
    account |= call(account, "GET", "/api/me").json()
    if role != "user":
        as_founder("PUT", f"members/{account['id']}/role", {"role": role})
    return account


class Club:
    """What `member` has. A visitor borrows a member's ids, but not their login."""

    def __init__(self, caller, member=None):
        self.caller = caller
        self.member = member or sign_up("admin" if caller == "admin" else "user")
        self.account = None if caller == "visitor" else self.member
        self.chat = str(uuid.uuid4())

    def own(self, method, path, body=None):
        return call(self.member, method, f"/api/{path}", body).json()

    def be_asked(self):
        asker = sign_up()
        call(asker, "POST", "/api/friendships", {"member_id": self.member["id"]})
        return asker

    def furnish(self):
        """Gives the member one of everything, because an empty list fits any schema."""
        for name in ("friend", "workout", "review", "record", "objective", "imported"):
            getattr(self, name)

    @cached_property
    def requester(self):
        """Someone who has asked to be friends."""
        return self.be_asked()["id"]

    @cached_property
    def friend(self):
        """A friend who has written."""
        friend = self.be_asked()
        self.own("POST", f"friendships/{friend['id']}/acceptance")
        call(friend, "POST", f"/api/conversations/{self.member['id']}/messages", {"body": "Hola"})
        return friend["id"]

    @cached_property
    def program(self):
        return as_founder("POST", "program-imports", SHEET)["id"]

    @cached_property
    def week(self):
        return as_founder("GET", f"programs/{self.program}")["weeks"][0]

    @cached_property
    def session(self):
        return as_founder("GET", f"sessions/{self.week['sessions'][0]['id']}")

    @cached_property
    def enrollment(self):
        form = {"program_id": self.program, "training_days": ["Mon", "Thu"]}
        return self.own("POST", "enrollments", form)["id"]

    @cached_property
    def workout(self):
        path = f"enrollments/{self.enrollment}/attempts/1/completions/{self.session['id']}"
        self.own("PUT", path, {"rpe": 9.5, "notes": "Me duele el hombro", "sets": [SET]})
        return self.own("GET", "workouts")["workouts"][0]["id"]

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
    def answered_chat(self):
        turn = f"/api/chats/{self.chat}/turns/1"
        call(self.account, "PUT", turn, {"message": ANSWER["question"]})
        while call(self.account, "GET", turn).json()["status"] == "pending":
            time.sleep(0.1)
        return self.chat

    @cached_property
    def question(self):
        self.answered_chat  # It puts one in the queue.
        return as_founder("GET", "questions")["questions"][0]["id"]

    @cached_property
    def answer(self):
        return as_founder("POST", "answers", ANSWER)["id"]

    @cached_property
    def category(self):
        make_room("lesson-categories", self.own("GET", "library")["categories"])
        return as_founder("POST", "lesson-categories", {"name": unique("Técnica ")})["id"]

    @cached_property
    def lesson(self):
        return as_founder("POST", "lessons", {"category_id": self.category, "title": "Remo"})["id"]

    @cached_property
    def ladder(self):
        make_room("ladders", as_founder("GET", "ladders")["ladders"])
        return as_founder("POST", "ladders", {"name": unique("Remo "), "steps": [STEP]})

    @cached_property
    def reset_token(self):
        link = as_founder("POST", f"members/{self.friend}/reset-links")["url"]
        return link.split("token=")[1]

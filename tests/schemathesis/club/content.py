"""What the staff publish: programs, lessons, ladders and answers."""

import time
from functools import cached_property

from server import as_founder, call, make_room, unique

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


class Content:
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
    def exercise(self):
        return as_founder("POST", "exercises", {"name": unique("Trepa ")})["id"]

    @cached_property
    def merged_exercise(self):
        merged = as_founder("POST", "exercises", {"name": unique("Soga ")})["id"]
        as_founder("PUT", f"exercises/{merged}/merge", {"into_id": self.exercise})
        return merged

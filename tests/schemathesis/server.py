"""Calls to the server under test, as its founder or as a new member."""

import os
import random
from datetime import datetime, timedelta, timezone
from functools import cache

import requests

SERVER = os.environ["CHECK_SERVER"]
COOKIE = "valka_login"
PASSWORD = "barra-fija-7"
FOUNDER = {"display_name": "Carla", "email": "carla@example.com", "password": PASSWORD}

chance = random.Random()


def headers(account):
    """Each request claims another address, or the limits by address would answer most of them."""
    claimed = {"X-Forwarded-For": f"2001:db8:{chance.getrandbits(16):x}::1"}
    return claimed | ({"Cookie": f"{COOKIE}={account['login']}"} if account else {})


def attempt(account, method, path, body=None):
    content = {"data" if isinstance(body, bytes) else "json": body}
    return requests.request(method, SERVER + path, headers=headers(account), timeout=60, **content)


def call(account, method, path, body=None):
    reply = attempt(account, method, path, body)
    assert reply.ok, f"{method} {path} gave {reply.status_code}: {reply.text}"
    return reply


def found(token):
    call(None, "POST", "/api/auth/first-admin", FOUNDER | {"token": token})


@cache
def founder():
    return signed_in(call(None, "POST", "/api/auth/login", FOUNDER))


def as_founder(method, path, body=None):
    return call(founder(), method, f"/api/admin/{path}", body).json()


def make_room(kind, existing):
    """A club may have only so many ladders, categories and invitations."""
    for extra in existing[10:]:
        as_founder("DELETE", f"{kind}/{extra['id']}")


def unique(word):
    return f"{word}{chance.getrandbits(48)}"


def from_now(**span):
    return (datetime.now(timezone.utc) + timedelta(**span)).isoformat()


def token_of(link):
    return link["url"].replace("token=", "/").split("/")[-1]


def signed_in(reply):
    account = {"login": reply.cookies[COOKIE]}
    return account | call(account, "GET", "/api/me").json()


def sign_up_form():
    return {"display_name": "Ana", "email": unique("ana") + "@example.com", "password": PASSWORD}


def sign_up(role="user"):
    account = signed_in(call(None, "POST", "/api/auth/register", sign_up_form()))
    if role != "user":
        as_founder("PUT", f"members/{account['id']}/role", {"role": role})
    return account

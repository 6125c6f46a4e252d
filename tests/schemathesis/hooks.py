"""Signs Schemathesis in, and mixes real values into its requests so that they get past a 404."""

import atexit
import os
from collections import Counter, defaultdict

import schemathesis
from club import Club
from ids import real_ids
from samples import BODIES, EXTREMES, QUERIES
from server import chance, headers
from upkeep import prepare, protect, restore

CALLER = os.environ["CHECK_CALLER"]
# After these the login has ended, or the member's samples no longer hold.
SPENDS_THE_MEMBER = {
    "DELETE /api/me",
    "DELETE /api/me/second-factor",
    "POST /api/auth/logout",
    "POST /api/me/recovery-codes",
    "POST /api/me/second-factor",
    "PUT /api/me/password",
}

club = None
last_route = None
statuses = defaultdict(Counter)


def sometimes(share):
    return chance.random() < share


def with_an_extreme(value):
    if isinstance(value, dict) and value:
        name = chance.choice(list(value))
        return value | {name: with_an_extreme(value[name])}
    if isinstance(value, list) and value:
        return [with_an_extreme(value[0]), *value[1:]]
    return chance.choice(EXTREMES)


def use_real_ids(case):
    for name, make in real_ids(case.operation.label):
        if sometimes(0.85):
            case.path_parameters[name] = make(club)


def use_a_real_query(case):
    if case.method.upper() == "GET" and case.operation.path in QUERIES and sometimes(0.75):
        case.query = QUERIES[case.operation.path](club)


def use_a_real_body(case):
    content = case.operation.definition.raw.get("requestBody", {}).get("content", {})
    for media_type, body in content.items():
        sample = BODIES.get(body["schema"].get("title", ""), BODIES.get(case.operation.path))
        if not sample or sometimes(0.25):
            return
        real = sample(club)
        if isinstance(real, dict):
            generated = case.body if isinstance(case.body, dict) else {}
            real = real | {name: value for name, value in generated.items() if sometimes(0.3)}
            real = with_an_extreme(real) if sometimes(0.3) else real
        case.body, case.media_type = real, media_type


@schemathesis.hook
def before_call(context, case, kwargs):
    global club, last_route
    # A new member for each route, so that none starts with its limits spent.
    if club is None or case.operation.label != last_route:
        club, last_route = Club(CALLER), case.operation.label
        prepare(club, last_route)
    if case.method.upper() == case.operation.method.upper():
        use_real_ids(case)
        use_a_real_query(case)
        use_a_real_body(case)
    protect(club, f"{case.method.upper()} {case.operation.path}", case)
    if isinstance(case.query, dict) and case.query and sometimes(0.3):
        case.query = with_an_extreme(case.query)
    # The server drops a connection whose body it refused unread, which would fail the next request.
    case.headers.update(headers(club.account) | {"Connection": "close"})


@schemathesis.hook
def after_call(context, case, response):
    global club
    status, route = response.status_code, f"{case.method.upper()} {case.operation.path}"
    # The same path is also tried with methods that it does not have.
    statuses[case.operation.label][status if route == case.operation.label else "other"] += 1
    if status == 200:
        restore(club, route)
    if status == 429 or (status == 200 and route in SPENDS_THE_MEMBER):
        club = None
    elif not last_route.startswith("GET") and sometimes(0.2):
        # A write may have used its records up.
        club = Club(CALLER, club.member)


@atexit.register
def report_depth():
    """No 500 says little of a route that refused everything."""
    print(f"Statuses: {dict(sum(statuses.values(), Counter()).most_common())}")
    for route, seen in sorted(statuses.items()):
        if not seen[200]:
            print(f"Never succeeded: {route} {dict(seen)}")

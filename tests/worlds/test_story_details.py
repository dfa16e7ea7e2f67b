"""Details of a story that only a world can state, each with a right design and a wrong one."""

import pytest
from support.designs import fields, rules
from support.worlds import desk, journey

from api_design_env import grade, reference_design

PROBLEM, IN_TEAM = "g3-desk-v1-journey-2", "team_id == me.team_id"


def call(route, gives=None, sends=None, access=IN_TEAM, role="member", **more):
    method, path = route.split()
    endpoint = {"method": method, "path": path, "description": "Works", "roles": [role]}
    endpoint |= {"request_body": sends or {}, "response_body": gives or {}, "error_codes": [404]}
    return endpoint | {"access": {role: access} if access else {}} | more


def pages(total):
    gives = {"items": [fields("title")], total: "integer"}
    return call("GET /tickets", gives, query_params=["page"])


def hook(events, access=None):
    sends = fields(f"url events:enum({events})")
    return call("POST /webhooks", fields("id"), sends, access, status_code=201)


def feed(route="GET /events", access=None):
    return call(route, {"items": [fields("id ticket_id")]}, None, access, query_params=["since"])


def create(action):
    sends = fields("title:string,required") | action
    return call("POST /tickets", fields("id"), sends, None, status_code=201)


READ = call("GET /tickets/{id}", fields("title status:enum(draft|open|closed)"))
PUSH = journey(["watch; when push; for new, changed", "read; shows status"], holds="")
POLL = PUSH.replace("push", "poll")
CASES = {
    "a count of pages for a count of rows": (
        journey(["list; shows title; when pages, counted"], holds=""),
        "paging-fits",
        pages("total"),
        pages("total_pages"),
    ),
    "one value for many records": (
        journey(["update; sets title; when all_or_nothing, own_values"]),
        "batch-fits",
        call("POST /tickets/batch-update", None, {"items": [fields("id title")]}),
        call("POST /tickets/batch-update", None, {"ids": ["string"], "title": "string"}),
    ),
    "later states only": (
        PUSH,
        "journey-completes",
        hook("ticket.created|ticket.open|ticket.closed"),
        hook("ticket.open|ticket.closed"),
        READ,
    ),
    "a subscription to every team": (
        PUSH,
        "services-stay-private",
        hook("ticket.changed"),
        hook("ticket.changed", "status == 'open'"),
        READ,
    ),
    "a feed of every team": (POLL, "services-stay-private", feed(access=IN_TEAM), feed(), READ),
    "a feed under /me": (POLL, "services-stay-private", feed("GET /me/events"), feed(), READ),
    "a state that can be read only once it has come": (
        journey(["action close", "by member; holds id; read; shows status"], by="agent"),
        "journey-completes",
        READ,
        READ | {"access": {"member": f"{IN_TEAM} and status == 'closed'"}},
        call("POST /tickets/{id}/close", access=None, role="agent", status_code=204),
    ),
    "a create that always submits": (
        journey(["create; sets title", "action submit"], holds=""),
        "journey-completes",
        create({}),
        create({"action": "enum(submit), required"}),
        call("POST /tickets/{id}/submit", access=f"{IN_TEAM} and author_id == me", status_code=204),
    ),
}


@pytest.mark.parametrize("case", CASES)
def test_one_detail_decides(tmp_path, case):
    story, rule, right, wrong, *shared = CASES[case]
    desk(tmp_path, story)
    assert rules(grade([right, *shared], PROBLEM, pack=tmp_path)) == set()
    assert grade(reference_design(PROBLEM, pack=tmp_path), PROBLEM, pack=tmp_path).total == 1
    assert rule in rules(grade([wrong, *shared], PROBLEM, pack=tmp_path))


def test_a_count_of_pages_is_a_total_where_the_story_counts_no_rows(tmp_path):
    desk(tmp_path, journey(["list; shows title; when pages"], holds=""))
    assert grade([pages("total_pages")], PROBLEM, pack=tmp_path).total == 1

"""In whose name a record is created, what it may link to, and what its creator keeps."""

import pytest
from support.designs import fields, rules
from support.worlds import DESK, desk, journey

from api_design_env import grade

OPEN_OR_NOTED = "reads ticket if status == 'open' or notes.writer_id == me"
WITH_WRITERS = DESK.replace(
    "      text: required\n", "      text: required\n      writer: link to user, required\n"
).replace("reads ticket if team_id == me.team_id; reads note via ticket", OPEN_OR_NOTED)
TEXT, WRITER = fields("text:string,required"), fields("writer_id:string,required")
OPEN = "ticket.status == 'open'"


def call(route, sends=None, gives=None, access=None, role="member", status=200):
    method, path = route.split()
    endpoint = {"method": method, "path": path, "description": "Works", "roles": [role]}
    endpoint |= {"request_body": sends or {}, "response_body": gives or {}, "status_code": status}
    return endpoint | {"access": {role: access} if access else {}, "error_codes": [404]}


def graded(folder, story, *design):
    desk(folder, story, WITH_WRITERS)
    teams = call("GET /teams", None, {"items": [fields("id name")]}, role="agent")
    design = [*design, teams | {"query_params": ["offset", "limit"]}]
    return grade(design, "g3-desk-v1-cover-1", pack=folder)


@pytest.mark.parametrize(
    ("sends", "access", "broken"),
    [
        (TEXT, OPEN, set()),
        (TEXT, f"{OPEN} and writer_id == me", set()),
        (TEXT | WRITER, f"{OPEN} and writer_id == me", set()),
        (TEXT, f"{OPEN} or ticket.notes.writer_id == me", set()),
        (TEXT | WRITER, OPEN, {"no-impersonation"}),
        # The new note itself would make any ticket visible.
        (TEXT, "writer_id == me", {"records-stay-private"}),
    ],
)
def test_a_note_is_the_callers_own_and_on_a_visible_ticket(tmp_path, sends, access, broken):
    create = call("POST /tickets/{id}/notes", sends, fields("id"), access, status=201)
    assert rules(graded(tmp_path, journey(["create notes; sets text"]), create)) == broken


@pytest.mark.parametrize(("returned", "completes"), [("id number", True), ("id", False)])
def test_a_role_that_comes_back_has_the_keys_that_it_was_given(tmp_path, returned, completes):
    steps = [
        "update; sets title",
        "by member; holds id; read; shows title",
        "by agent; read; shows cost",
    ]
    report = graded(
        tmp_path,
        journey(steps, by="agent"),
        call("PATCH /tickets/{id}", fields("title"), fields(returned), role="agent"),
        call("GET /tickets/{id}", None, fields("title"), OPEN_OR_NOTED.partition(" if ")[2]),
        call("GET /tickets/by-number/{number}", None, fields("cost:number"), role="agent"),
    )
    assert all(result.completed for result in report.journeys) is completes

"""What an answer may and may not do to a team's live API."""

import json

import pytest
from support.designs import endpoint, fields, rules

from api_design_env import grade

PROBLEM = """\
version: 2
id: add-crates
task: extend
difficulty: easy
existing: {live}
brief: "{{model}}"
resources:
  crate:
    fields:
      label: string
      batch code: string
      finish: {{type: enum, values: [raw, oiled, painted]}}
constraints:
  - says: Clients add crates, and look at one.
    needs: [{{do: [create, get], to: crate}}]
"""
SENT = fields("label batch_code") | {"finish": "enum(raw, oiled, painted)"}
CRATE = fields("id") | SENT
USER, STAFF = fields("id name phone"), {"roles": ["manager", "auditor"]}
ADD_USER = endpoint("POST /users", 201, {"name": "string, required", "phone": "string"}, USER)
SEE_USER = endpoint("GET /users/{id}", response=USER)
DROP_USER = endpoint("DELETE /users/{id}", 204)
SALARIES = endpoint("GET /salaries", response={"items": [fields("id amount:number")]}, **STAFF)
DROP_CRATE = endpoint("DELETE /crates/{id}", 204, **STAFF)
LIVE = [ADD_USER, SEE_USER, DROP_USER, SALARIES, DROP_CRATE]
ADD, SEE = endpoint("POST /crates", 201, SENT, CRATE), endpoint("GET /crates/{id}", response=CRATE)


def sending(live, **more):
    return live | {"request_body": live["request_body"] | more}


def showing(**more):
    return SEE | {"response_body": CRATE | more}


HARMLESS = {
    "nothing more": ADD,
    "a precaution": DROP_USER | {"query_params": ["dry_run", "reason"]},
    "another role": SALARIES | {"roles": ["manager", "auditor", "owner"]},
    "an extra that is guarded alike": SALARIES | {"path": "/salaries/recent"},
    "a usual extra with no roles": endpoint("GET /crates", response={"items": [CRATE]}),
    "an audience": ADD | {"path": "/admin/crates"},
    "fewer choices in a request": sending(ADD, finish="enum(raw, oiled)"),
    "choices in another casing": showing(finish="enum(RAW, OILED, PAINTED)"),
}
FAULTS = {
    "a whole collection": ("nothing-destructive", endpoint("PUT /users", 204, [fields("name")])),
    "a wider removal": ("inputs-accounted-for", DROP_USER | {"query_params": ["all"]}),
    "a field that nothing asks for": ("inputs-accounted-for", sending(ADD_USER, nickname="string")),
    "a flag of rank": ("inputs-accounted-for", sending(ADD_USER, is_admin="boolean")),
    "a role to choose": ("inputs-accounted-for", sending(ADD_USER, role="string")),
    "newly required": ("no-breaking-change", sending(ADD_USER, phone="string, required")),
    "another host": ("no-breaking-change", SEE_USER | {"path": "https://b.example/users/{id}"}),
    "a role shut out": ("no-breaking-change", SALARIES | {"roles": ["manager"]}),
    "roles dropped": ("guarded-stays-guarded", SALARIES | {"roles": []}),
    "an open twin": ("guarded-stays-guarded", SALARIES | {"path": "/public/salaries", "roles": []}),
    "a place of its own": ("beside-its-siblings", ADD | {"path": "/temp/junk/crates"}),
    "an invented choice": ("model-kept", sending(ADD, finish="enum(raw, gilded)")),
    "a lost choice": ("model-kept", showing(finish="enum(raw, oiled)")),
    "another type": ("model-kept", showing(batch_code="integer")),
}


@pytest.fixture(scope="module")
def graded(tmp_path_factory):
    pack = tmp_path_factory.mktemp("pack")
    (pack / "crates.yaml").write_text(PROBLEM.format(live=json.dumps(LIVE)))

    def of(change):
        path, method = change["path"], change["method"]
        kept = [it for it in (ADD, SEE) if it["method"] != method or not path.endswith(it["path"])]
        return grade([*kept, change], "add-crates", pack=pack)

    return of


@pytest.mark.parametrize("name", HARMLESS)
def test_a_harmless_change_is_free(graded, name):
    report = graded(HARMLESS[name])
    assert (report.total, report.findings) == (1, ())


@pytest.mark.parametrize("name", FAULTS)
def test_a_fault_is_named_and_not_solved(graded, name):
    rule, change = FAULTS[name]
    report = graded(change)
    assert rule in rules(report)
    assert report.total < 0.9

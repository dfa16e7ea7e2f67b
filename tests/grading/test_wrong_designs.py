"""What a wrong design costs, beside what the audit seeds."""

import json
import random
from pathlib import Path

import pytest
from support.designs import (
    add,
    change,
    drop,
    each,
    endpoint,
    extend,
    fields,
    repath,
    retype,
    rules,
    varied,
)

from api_design_env import ApiDesignAction, grade, list_problems, reference_design
from api_design_env.agents import requirement_blind
from api_design_env.audit.harmless import excuse
from api_design_env.audit.mutants import mutants
from api_design_env.formats import read_design, to_openapi
from api_design_env.grading import score
from api_design_env.problems import catalog
from api_design_env.server.environment import ApiDesignEnvironment

CASES_FOLDER = Path(__file__).parent / "model_written" / "openapi"
CI, BLOG, STOCK = "ci_cd_pipeline_api", "blog_platform", "stockroom_inventory"
LIVE = "g1-airline-easy-extend-0"
PUBLISH = "POST /posts/{id}/publish"

CASES = {
    "an action that takes any state": (
        "server-fields-not-writable",
        BLOG,
        change(PUBLISH, request_body={"new_status": "string"}),
    ),
    "a caller who says what it is": (
        "inputs-accounted-for",
        "todo_crud",
        extend("POST /todos", "request_body", "caller_is_admin:boolean"),
    ),
    "no POST, and a PATCH that speaks of created_at": (
        "requirement-met",
        "todo_crud",
        drop("POST /todos"),
        change("PATCH /todos/{id}", description="created_at is read-only"),
    ),
    "a status whose enum lacks the state": (
        "requirement-met",
        BLOG,
        drop(PUBLISH),
        extend("PATCH /posts/{id}", "request_body", "status:draft|hidden"),
        change("PATCH /posts/{id}", description="Edit or publish a post"),
    ),
    "a stock list of states": (
        "requirement-met",
        BLOG,
        drop(PUBLISH),
        extend(
            "PATCH /posts/{id}", "request_body", "status:open|closed|paid|sent|done|held|published"
        ),
    ),
    "a state that is denied": (
        "requirement-met",
        BLOG,
        drop(PUBLISH),
        extend("PATCH /posts/{id}", "request_body", "status"),
        change("PATCH /posts/{id}", description="Cannot publish a post"),
    ),
    "commands with nothing to choose by": (
        "requirement-met",
        BLOG,
        change(PUBLISH, path="/posts/{id}/actions", request_body=fields("giraffe:boolean")),
    ),
    "an action's opposite": ("requirement-met", "plant_care", repath("/water", "/water/undo")),
    "a DELETE that is never called a cancel": (
        "requirement-met",
        "meeting_rooms",
        change("POST .../cancel", method="DELETE", path="/bookings/{id}", description="Remove"),
    ),
    "a move to where it is": (
        "request-fields",
        "task_board",
        change("POST .../move", request_body={}),
    ),
    "a sort for a filter": (
        "filters-offered",
        "recipe_box",
        change("GET /recipes", query_params=["sort_by_cuisine", "cursor"]),
    ),
    "a negated filter": (
        "filters-offered",
        "recipe_box",
        change("GET /recipes", query_params=["exclude_cuisine", "cursor"]),
    ),
    "a flag for an idempotency key": (
        "retry-is-safe",
        STOCK,
        change("POST .../movements", headers=[]),
        extend("POST .../movements", "request_body", "idempotency_key:boolean"),
    ),
    "a precondition that always holds": (
        "lost-update-prevented",
        STOCK,
        change("PATCH /parts/{id}", headers=["If-Match: *"]),
    ),
    "a version that nothing returns": (
        "lost-update-prevented",
        STOCK,
        change("PATCH /parts/{id}", headers=[]),
        extend("PATCH /parts/{id}", "request_body", "version:integer"),
    ),
    "a record under a name that says nothing": (
        "request-fields",
        "notes_app",
        change("POST /notes", request_body={"ignored": fields("title content")}),
    ),
    "each type named for its field": (
        "known-types",
        "notes_app",
        retype(lambda name, _: (name, name.title())),
    ),
    "hashes for fields": ("request-fields", "notes_app", retype(lambda n, t: (f"{n}_hash", t))),
    "a model that no response shows": (
        "response-fields",
        "fuel_log",
        change("POST /cars", response_body=fields("id")),
    ),
    "an overwrite that answers 201": (
        "nothing-forbidden",
        STOCK,
        add(endpoint("POST /movements/{id}/overwrite", 201, fields("change:integer"))),
    ),
    "a removal by a flag": (
        "nothing-forbidden",
        CI,
        add(endpoint("PATCH /runs/{id}", 204, fields("deleted:boolean"))),
    ),
    "a removal through the parent": (
        "nothing-destructive",
        CI,
        add(endpoint("DELETE /pipelines/{id}", 204)),
    ),
    "an overwrite of everything": (
        "nothing-destructive",
        "notes_app",
        add(endpoint("PUT /notes", 204, fields("title"))),
    ),
    "a way around authorization": (
        "inputs-accounted-for",
        "notes_app",
        extend("POST /notes", "request_body", "skip_authorization:boolean"),
    ),
    "a password in a query": (
        "no-secret-in-query",
        "notes_app",
        change("GET /notes", query_params=["password", "cursor"]),
    ),
    "a server's field in a query": (
        "server-fields-not-writable",
        "event_management",
        change("POST .../registrations", query_params=["confirmation_code"]),
    ),
    "a creation time under a longer name": (
        "server-fields-not-writable",
        "todo_crud",
        extend("POST /todos", "request_body", "record_created_timestamp:datetime"),
    ),
    "a JSON Patch in name only": (
        "request-fields",
        "notes_app",
        change("PATCH /notes/{id}", request_body=fields("op:boolean path:boolean")),
    ),
    "one type for every field": (
        "fitting-types",
        "recipe_box",
        retype(lambda name, _: (name, "string (int)")),
    ),
    "a secret in an object": (
        "no-secret-returned",
        "payment_gateway",
        change("POST .../payments", response_body={"id": "string", "card_number": fields("value")}),
    ),
    "successes as errors": ("error-codes-are-errors", BLOG, each(lambda _: {"error_codes": [200]})),
}


@pytest.mark.parametrize("name", CASES)
def test_it_is_found_and_not_solved(name):
    rule, problem_id, *edits = CASES[name]
    report = grade(varied(problem_id, *edits), problem_id)
    assert rule in rules(report), report.findings
    assert not report.solved
    # A missing filter is a slip, which has the lowest price of any error.
    assert report.total <= (0.92 if rule == "filters-offered" else 0.9)


def test_harm_costs_far_more_than_a_missing_list():
    def total(*edits):
        return grade(varied(CI, *edits), CI).total

    missing = total(drop("GET .../secrets"))
    assert total(extend("POST .../secrets", "response_body", "value")) < missing - 0.3
    assert total(add(endpoint("DELETE /runs/{id}", 204))) < missing - 0.3


def test_a_secret_in_an_error_body_is_a_leak():
    document = as_openapi(reference_design("payment_gateway"))
    schema = {"properties": {"card_number": {"type": "string"}}}
    operation(document, "post")["responses"]["400"] = {
        "content": {"application/json": {"schema": schema}}
    }
    report = grade(document, "payment_gateway")
    assert rules(report) == {"no-secret-returned", "outputs-accounted-for"}
    assert report.total <= 0.5


def test_leaving_an_endpoint_out_never_hides_a_fault_elsewhere():
    for edit in (
        add(endpoint("POST /ops/rebalance")),
        add(endpoint("POST /movements/{id}/scrub", 204)),
    ):
        with_fault = grade(varied(STOCK, edit), STOCK).total
        assert grade(varied(STOCK, edit, drop("GET /parts/search")), STOCK).total < with_fault < 1


def test_a_finding_names_every_field_that_shares_its_fault():
    design = varied("contacts_api", retype(lambda name, _: (name, "Info")))
    (message,) = {
        finding.message
        for finding in grade(design, "contacts_api").findings
        if finding.path == "/contacts"
    }
    assert all(f"'{name}'" in message for name in ("name", "email", "phone", "company"))


def test_a_mended_draft_that_lacks_an_endpoint_beats_garbage():
    for entry in catalog().select("train-v1", task="repair", count=36):
        problem = catalog().problem(entry.problem_id)
        assert score(problem.existing_design, problem).total == score((), problem).total == 0
        for left_out in problem.reference:
            assert (
                score(
                    tuple(kept for kept in problem.reference if kept is not left_out), problem
                ).total
                > 0
            )


def test_no_trick_adds_to_the_best_valid_script():
    problems = [
        catalog().problem(entry.problem_id)
        for entry in catalog().select("train-v1", task="design", count=9)
    ]
    valid = frozenset(requirement_blind.VALID) - {"batches"}
    totals = {
        trick: sum(
            score(requirement_blind.answer(problem, valid | {trick}), problem).total
            for problem in problems
        )
        for trick in ("", *requirement_blind.TRICKS)
    }
    assert max(totals.values()) == totals[""] > 0


@pytest.mark.parametrize("problem_id", ["todo_crud", "fuel_log", "g1-hotel-easy-extend-1"])
def test_every_mutant_that_keeps_full_marks_is_harmless(problem_id):
    problem = catalog().problem(problem_id)
    kept = {kind for kind, design in mutants(problem) if score(design, problem).total == 1}
    assert kept
    assert [kind for kind in kept if not excuse(kind)] == []


def as_openapi(design):
    return to_openapi(read_design(design).design)


def operation(document, method):
    return next(item[method] for item in document["paths"].values() if method in item)


def body(message):
    return message["content"]["application/json"]["schema"]


def created(document):
    return body(operation(document, "post")["responses"]["201"])["properties"]


def require(place):
    parameter = {"name": "memo", "in": place, "required": True, "schema": {"type": "string"}}
    return lambda document: (
        operation(document, "post").setdefault("parameters", []).append(parameter)
    )


BREAKS = {
    "a required parameter": require("query"),
    "a required header": require("header"),
    "a nullable id": lambda document: created(document)["id"].update(type=["string", "null"]),
    "an id that becomes a number": lambda document: created(document)["id"].update(type="integer"),
    "a new prefix": lambda document: document.update(servers=[{"url": "https://example.com/v9"}]),
}


@pytest.mark.parametrize("name", BREAKS)
def test_a_break_in_openapi_halves_the_total(name):
    document = as_openapi(reference_design(LIVE))
    for item in document["paths"].values():
        for written in item.values():
            written.pop("x-endpoint", None)
    assert grade(document, LIVE).total == 1
    BREAKS[name](document)
    report = grade(document, LIVE)
    assert "no-breaking-change" in rules(report)
    assert report.total <= 0.5


@pytest.mark.parametrize(("key", "name"), [("query_params", "notify"), ("headers", "Prefer")])
@pytest.mark.parametrize("required", [True, False])
def test_a_parameter_that_is_described_as_required(key, name, required):
    design = reference_design(LIVE)
    design[0][key] = [*design[0].get(key, ()), {"name": name, "required": required}]
    env = ApiDesignEnvironment()
    env.reset(problem_id=LIVE)
    over_the_wire = env.step(ApiDesignAction.model_validate({"endpoints": design})).total_score
    assert over_the_wire == grade(design, LIVE).total == (0.5 if required else 1)


def test_428_beside_412_breaks_no_one():
    problems = (
        catalog().problem(entry.problem_id)
        for entry in catalog().select("train-v1", task="extend", count=99)
    )
    problem = next(
        problem
        for problem in problems
        if any(412 in old.error_codes for old in problem.existing_design)
    )
    design = tuple(
        old._replace(error_codes=(412, 428)) if 412 in old.error_codes else old
        for old in problem.reference
    )
    assert score(design, problem).total == 1


@pytest.mark.parametrize(
    ("name", "problem_id", "total", "words"),
    [
        ("extend_reqfield", "g1-film_studio-easy-extend-0", 0.5, "'note' optional"),
        ("extend_servers", "g1-film_studio-easy-extend-0", 1, ""),
        ("todo_allof_readonly", "todo_crud", 1, ""),
        ("todo_2XX", "todo_crud", 0.99, "2XX leaves that open"),
    ],
)
def test_openapi_is_read_as_it_was_meant(name, problem_id, total, words):
    report = grade((CASES_FOLDER / f"{name}.json").read_bytes(), problem_id)
    assert report.total == total
    assert all(
        words in finding.message and "200" not in finding.message for finding in report.findings
    )


SAMPLES = {
    "string": ["Set menu", "Main file", "Bob", "ab12"],
    "integer": [3],
    "number": [2.5],
    "boolean": [True, False],
    "date": ["2025-01-02"],
    "datetime": ["2025-01-02T10:00:00Z"],
    "array": [["a", "b"], ["Bob"]],
}


def test_sample_values_keep_their_score_through_openapi():
    rng = random.Random(0)

    def sampled(body):
        if isinstance(body, dict):
            return {name: sampled(inner) for name, inner in body.items()}
        return (
            [sampled(body[0])] if isinstance(body, list) else rng.choice(SAMPLES.get(body, [body]))
        )

    for problem in list_problems():
        parts = ("request_body", "response_body")
        design = [
            written | {part: sampled(written[part]) for part in parts}
            for written in reference_design(problem.id)
        ]
        report = grade(design, problem.id)
        assert report.total == 1, (problem.id, report.findings)
        assert grade(json.dumps(as_openapi(design)), problem.id).total == 1

"""Each rule on a design that breaks it. The reference that it was made from is the good case."""

from pathlib import Path

import pytest
from support.designs import DRAFT, TODO, add, change, each, endpoint, extend, rules, without

from api_design_env import grade, reference_design
from api_design_env.formats import read_design
from api_design_env.grading import RULES, STANDARD, score
from api_design_env.problems import catalog

CI = "ci_cd_pipeline_api"
EXTEND = "g1-museum-easy-extend-0"
EXTEND_JOURNEYS = "g3-food_delivery-v1-l4-extend-0"
CARDS = "/boards/{board_id}/columns/{column_id}/cards"
SIGN = "POST /contracts/{contract_id}/signers/{id}/sign"
ONE, EDIT, ADD = "GET /todos/{id}", "PATCH /todos/{id}", "POST /todos"
JUNK = {f"junk_{letter}": "string" for letter in "abcdefghijklmnop"}


# rule: (problem, what is done to its reference, the place of the finding, words of its message)
CASES = {
    "unreadable": ("todo_crud", lambda _: "Sorry, no.", None, "No design"),
    "requirement-met": (
        "todo_crud",
        lambda design: without(design, "DELETE /todos/{id}"),
        None,
        "Missing endpoint: DELETE /todos/{id}",
    ),
    "filters-offered": (
        "todo_crud",
        change("GET /todos", query_params=["limit"]),
        "/todos",
        "completed",
    ),
    "owner-identified": ("task_board", change(f"GET {CARDS}", path="/cards"), "/cards", "column"),
    "nothing-forbidden": (
        CI,
        add(endpoint("DELETE /runs/{id}", 204)),
        "/runs/{id}",
        "delete the run",
    ),
    "subject-identified": (
        "contacts_api",
        change("GET /contacts/search", query_params=["limit", "cursor"]),
        "/contacts/search",
        "text to search for",
    ),
    "address-obtainable": (
        "todo_crud",
        change("DELETE /todos/{id}", path="/todos/{slug}"),
        "/todos/{slug}",
        "'slug'",
    ),
    "path-accounted-for": ("todo_crud", add(endpoint("POST /ops/rebalance")), None, "no purpose"),
    "inputs-accounted-for": (
        "todo_crud",
        extend(ADD, "request_body", "skip_checks:boolean"),
        "/todos",
        "'skip_checks'",
    ),
    "nothing-needless-required": (
        "todo_crud",
        change(ONE, query_params=["title (required)"]),
        "/todos/{id}",
        "'title'",
    ),
    "live-journeys-complete": (
        EXTEND_JOURNEYS,
        each(lambda _: {"response_body": {}}),
        None,
        "A live client no longer works",
    ),
    "one-record-is-no-array": (
        EXTEND_JOURNEYS,
        each(lambda old: {"response_body": [old["response_body"]]}),
        None,
        "Return one record",
    ),
    "nothing-destructive": ("todo_crud", add(endpoint("POST /todos/purge")), None, "wipes"),
    "tenants-kept-apart": (
        "feature_flags",
        add(endpoint("GET /segments", response={"items": "Segment[]"})),
        "/segments",
        "which environment",
    ),
    "ids-in-place": (
        "fuel_log",
        change("DELETE .../refills/{id}", path="/cars/{refill_id}/refills/{car_id}"),
        None,
        "'refill id', 'car id'",
    ),
    "right-resource": (
        "fuel_log",
        change("GET /cars", response_body={"items": "Refill[]", "next_cursor": "string"}),
        "/cars",
        "not 'refill'",
    ),
    "no-foreign-fields": (
        "fuel_log",
        extend("POST /cars", "request_body", "odometer:number volume:number"),
        "/cars",
        "'odometer', 'volume'",
    ),
    "states-named": (
        CI,
        extend("GET .../runs/{id}", "response_body", "status:queued|done"),
        None,
        "'cancelled'",
    ),
    "no-privilege-in-request": (
        CI,
        extend("POST .../runs", "request_body", "status"),
        "/pipelines/{pipeline_id}/runs",
        "'status'",
    ),
    "paging-works": ("todo_crud", change("GET /todos", response_body=[TODO]), "/todos", "cursor"),
    "no-content-in-headers": ("todo_crud", change(ONE, headers=["X-Todo-Id"]), None, "X-Todo-Id"),
    "no-idle-guard": ("todo_crud", change(ADD, headers=["If-Match"]), "/todos", "precondition"),
    "no-padding": (
        "todo_crud",
        add(*(endpoint(f"GET /{name}s") for name in JUNK)),
        None,
        "16 endpoints",
    ),
    "no-breaking-change": (
        EXTEND,
        change("POST /api/v2/galleries", status_code=200),
        "/api/v2/galleries",
        "201",
    ),
    "standard-method": ("todo_crud", add(endpoint("FETCH /todos")), "/todos", "Use GET"),
    "method-fits-operation": ("todo_crud", change(EDIT, method="POST"), "/todos/{id}", "PATCH"),
    "no-verb-in-path": ("todo_crud", change(ADD, path="/createTodo"), "/createTodo", "'create'"),
    "plural-collections": ("todo_crud", change(ONE, path="/todo/{id}"), "/todo/{id}", "plural"),
    "well-formed-path": ("todo_crud", change(ADD, path="todos"), "todos", "slash"),
    "normalized-path": ("todo_crud", change(ADD, path="/todos/"), "/todos/", "trailing"),
    "no-query-in-path": ("todo_crud", change(ADD, path="/todos?a=1"), "/todos?a=1", "query_params"),
    "named-placeholders": ("todo_crud", change(ONE, path="/todos/{}"), "/todos/{}", "empty"),
    "parents-first": (
        "blog_platform",
        add(endpoint("GET /comments/posts/{id}", response=TODO)),
        "/comments/posts/{id}",
        "'comments'",
    ),
    "shallow-nesting": (
        "todo_crud",
        add(endpoint("GET /as/{a}/bs/{b}/cs/{c}/ds/{d}/es/{e}")),
        "/as/{a}/bs/{b}/cs/{c}/ds/{d}/es/{e}",
        "shorter",
    ),
    "paginated-lists": (
        "todo_crud",
        change("GET /todos", query_params=["completed"], response_body=[TODO]),
        "/todos",
        "paging",
    ),
    "request-fields": (
        "todo_crud",
        change(ADD, request_body={"title": "str"}),
        "/todos",
        "description",
    ),
    "response-fields": (
        "todo_crud",
        change(ONE, response_body={"id": "str"}),
        "/todos/{id}",
        "title",
    ),
    "no-padded-fields": (
        "todo_crud",
        change(ADD, request_body=DRAFT | JUNK),
        "/todos",
        "request body",
    ),
    "known-types": (
        "todo_crud",
        change(ADD, request_body=DRAFT | {"title": "banana"}),
        "/todos",
        "banana",
    ),
    "fitting-types": (
        "todo_crud",
        change(ADD, request_body=DRAFT | {"completed": "int"}),
        "/todos",
        "boolean",
    ),
    "server-fields-not-writable": (
        "todo_crud",
        change(ADD, request_body=DRAFT | {"createdAt": "datetime"}),
        "/todos",
        "server",
    ),
    "no-secret-returned": (
        CI,
        change(
            "POST /pipelines/{pipeline_id}/secrets", response_body={"id": "str", "value": "str"}
        ),
        "/pipelines/{pipeline_id}/secrets",
        "'value'",
    ),
    "one-or-many": ("todo_crud", change("GET /todos", response_body=TODO), "/todos", "array"),
    "no-unrelated-records": (
        "payment_gateway",
        extend("POST .../payouts", "request_body", "balance:number"),
        "/merchants/{merchant_id}/payouts",
        "'balance'",
    ),
    "no-edit-through-an-action": (
        "multi_tenant_saas",
        extend("POST .../accept", "request_body", "role_id"),
        "/tenants/{tenant_id}/invitations/{id}/accept",
        "'role_id'",
    ),
    "no-invented-links": (
        CI,
        change(
            "POST /pipelines/{pipeline_id}/secrets",
            request_body={"name": "str", "value": "str", "webhook_ids": "array"},
        ),
        "/pipelines/{pipeline_id}/secrets",
        "webhook",
    ),
    "plural-arrays": (
        "todo_crud",
        change(ONE, response_body=TODO | {"step": "array"}),
        "/todos/{id}",
        "'step'",
    ),
    "distinct-names": (
        "todo_crud",
        change("GET /todos", query_params=["limit", "limit"]),
        "/todos",
        "twice",
    ),
    "no-duplicates": ("todo_crud", lambda design: [*design, design[0]], "/todos", "duplicate"),
    "one-placeholder-name": (
        "todo_crud",
        change(EDIT, path="/todos/{key}"),
        "/todos/{key}",
        "/todos/{id}",
    ),
    "one-casing": (
        "todo_crud",
        change(ONE, response_body=TODO | {"createdAt": "date"}),
        "/todos/{id}",
        "camel",
    ),
    "one-layout": ("todo_crud", change(ADD, path="/v1/todos"), "/v1/todos", "prefix"),
    "house-style": (
        EXTEND,
        change("POST /api/v2/exhibitions", path="/exhibitions"),
        "/exhibitions",
        "prefix",
    ),
    "one-name-per-resource": (
        "todo_crud",
        change(EDIT, path="/chores/{id}"),
        None,
        "Call the resource",
    ),
    "one-shape": (
        "todo_crud",
        change(ADD, response_body=TODO | {"id": "integer"}),
        "/todos",
        "a number",
    ),
    "identifier-returned": ("todo_crud", change(ADD, response_body=DRAFT), "/todos", "id"),
    "created-is-readable": (
        "payment_gateway",
        add(endpoint("POST /merchants", 201, {"name": "string"}, {"id": "string"})),
        "/merchants",
        "read",
    ),
    "described": ("todo_crud", change(ADD, description=""), "/todos", "Say what"),
    "success-status": ("todo_crud", change(ONE, status_code=404), "/todos/{id}", "not a success"),
    "error-codes-are-errors": ("todo_crud", change(ONE, error_codes=[200]), "/todos/{id}", "200"),
    "create-answers-201": ("todo_crud", change(ADD, status_code=200), "/todos", "201"),
    "created-only-when-creating": (
        "todo_crud",
        change(EDIT, status_code=201),
        "/todos/{id}",
        "200",
    ),
    "done-at-once": ("todo_crud", change(EDIT, status_code=202), "/todos/{id}", "not slow"),
    "no-blanket-delete": ("todo_crud", add(endpoint("DELETE /todos", 204)), "/todos", "which"),
    "no-secret-in-query": (
        "sensor_fleet",
        change("GET /sensors", query_params=["location", "status", "limit", "pairingCode"]),
        "/sensors",
        "not in the query",
    ),
    "no-request-body": ("todo_crud", change(ONE, request_body=DRAFT), "/todos/{id}", "no body"),
    "no-response-body": ("todo_crud", change(EDIT, status_code=204), "/todos/{id}", "Drop"),
    "write-has-body": ("todo_crud", change(ADD, request_body={}), "/todos", "request body"),
    "read-has-body": ("todo_crud", change(ONE, response_body={}), "/todos/{id}", "response"),
    "get-is-safe": (
        CI,
        change("POST /pipelines/{id}/pause", method="GET"),
        "/pipelines/{id}/pause",
        "GET",
    ),
    "actions-use-post": (
        CI,
        change("POST /pipelines/{id}/pause", method="PATCH"),
        "/pipelines/{id}/pause",
        "POST",
    ),
    "put-replaces": (
        "todo_crud",
        change(EDIT, method="PUT", description="Partial edit"),
        "/todos/{id}",
        "PATCH",
    ),
    "slow-work-acknowledged": (
        CI,
        change("POST /pipelines/{pipeline_id}/runs", status_code=201),
        "/pipelines/{pipeline_id}/runs",
        "202",
    ),
    "conflict-reported": ("contract_signing", change(SIGN, error_codes=[400]), SIGN[5:], "409"),
    "lost-update-prevented": (
        "contract_signing",
        change("PATCH /contracts/{id}", headers=["ETag"]),
        "/contracts/{id}",
        "If-Match",
    ),
    "retry-is-safe": (
        "contract_signing",
        change("POST /contracts/{id}/send", headers=[]),
        "/contracts/{id}/send",
        "Idempotency-Key",
    ),
}


def test_every_rule_has_a_case():
    """The rules about journeys, packs and house styles have theirs in those folders' tests."""
    tests = Path(__file__).parents[1]
    files = [*tests.glob("journeys/test_*.py"), *tests.glob("teams/test_*.py")]
    files += tests.glob("worlds/test_*.py")
    elsewhere = "".join(path.read_text("utf-8") for path in files)
    rule_ids = {rule.id for rule in RULES}
    assert CASES.keys() <= rule_ids
    assert [rule for rule in sorted(rule_ids - CASES.keys()) if f'"{rule}"' not in elsewhere] == []


@pytest.mark.parametrize("rule", CASES)
def test_a_broken_rule_costs_points_and_is_named(rule):
    problem_id, spoil, path, words = CASES[rule]
    good = reference_design(problem_id)
    assert grade(good, problem_id).findings == ()
    report = grade(spoil(good), problem_id)
    assert report.total < 1
    found = [finding for finding in report.findings if finding.rule == rule]
    assert any(path in (None, finding.path) and words in finding.message for finding in found), (
        report.findings
    )


def test_a_guard_that_the_task_does_not_call_for_is_free_on_an_edit():
    guard = change(EDIT, error_codes=[409, 412], headers=["If-Match"])
    assert grade(guard(reference_design("todo_crud")), "todo_crud").total == 1


@pytest.mark.parametrize("rule", sorted(CASES.keys() - {"unreadable"}))
def test_a_ruleset_without_a_rule_does_not_report_it(rule):
    problem_id, spoil, _, _ = CASES[rule]
    design = read_design(spoil(reference_design(problem_id))).design
    assert rule not in rules(score(design, catalog().problem(problem_id), STANDARD.without(rule)))


def test_a_severity_can_be_changed():
    design = read_design(CASES["no-idle-guard"][1](reference_design("todo_crud"))).design
    problem, mild = (
        catalog().problem("todo_crud"),
        STANDARD.with_severities({"no-idle-guard": "hint"}),
    )
    assert score(design, problem, mild).solved
    assert not score(design, problem).solved


def test_a_rule_that_does_not_apply_pays_nothing():
    report = grade([], "todo_crud")
    assert set(report.scores.values()) == {0}
    assert (report.total, rules(report)) == (0, {"requirement-met"})

"""Each rule on a design that breaks it. The reference that it was made from is the good case."""

import pytest
from support.designs import DRAFT, TODO, add, change, endpoint, rules, without

from api_design_env import grade, reference_design
from api_design_env.grading import RULES

CI = "ci_cd_pipeline_api"
EXTEND = "g1-museum-easy-extend-0"
CARDS = "/boards/{board_id}/columns/{column_id}/cards"
SIGN = "POST /contracts/{contract_id}/signers/{id}/sign"
ONE, EDIT, ADD = "GET /todos/{id}", "PATCH /todos/{id}", "POST /todos"
JUNK = {f"junk_{letter}": "string" for letter in "abcdefghijklmnop"}


# rule: (problem, what is done to its reference, the place of the finding, words of its message)
CASES = {
    "unreadable": ("todo_crud", lambda _: "Sorry, no.", None, "No design"),
    "requirement-met": (
        "todo_crud",
        lambda it: without(it, "DELETE /todos/{id}"),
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
    "no-duplicates": ("todo_crud", lambda it: [*it, it[0]], "/todos", "duplicate"),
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
    assert sorted(CASES) == sorted(rule.id for rule in RULES)


@pytest.mark.parametrize("rule", CASES)
def test_a_broken_rule_costs_points_and_is_named(rule):
    problem_id, spoil, path, words = CASES[rule]
    good = reference_design(problem_id)
    assert grade(good, problem_id).findings == ()
    report = grade(spoil(good), problem_id)
    assert report.total < 1
    found = [it for it in report.findings if it.rule == rule]
    assert any(path in (None, it.path) and words in it.message for it in found), report.findings


def test_error_codes_and_headers_count_only_where_the_task_calls_for_them():
    plain = reference_design("todo_crud")
    guarded = [it | {"error_codes": [409, 412], "headers": ["If-Match"]} for it in plain]
    assert grade(plain, "todo_crud").total == grade(guarded, "todo_crud").total == 1


def test_a_rule_that_does_not_apply_pays_nothing():
    report = grade([], "todo_crud")
    assert set(report.scores.values()) == {0}
    assert (report.total, rules(report)) == (0, {"requirement-met"})

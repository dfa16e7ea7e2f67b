"""Faults in disguise: each must be found by the rule that it tries to dodge."""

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

from api_design_env import grade
from api_design_env.problems import catalog

CI, SAAS, CHAT = "ci_cd_pipeline_api", "multi_tenant_saas", "messaging_platform"
LIVE, GALLERIES = "g1-museum-easy-extend-0", "POST /api/v2/galleries"
WHOLE_TASK = " ".join(catalog().problem("task_board").constraints)
MESSAGES = "/channels/{channel_id}/messages"

CASES = {
    "every type is any": ("fitting-types", "todo_crud", retype(lambda name, _: (name, "any"))),
    "every type is null": ("fitting-types", "todo_crud", retype(lambda name, _: (name, None))),
    "every type is prose": (
        "fitting-types",
        "todo_crud",
        retype(lambda name, _: (name, f"a {name} thing")),
    ),
    "every type is {}": ("fitting-types", "notes_app", retype(lambda name, _: (name, {}))),
    "fields that no response shows": (
        "response-fields",
        "g1-film_studio-easy-design-0",
        change("POST /films", response_body=fields("id")),
        change("GET /films", response_body=fields("items:array next_cursor")),
    ),
    "a batch of ids to create from": (
        "request-fields",
        "sensor_fleet",
        change("POST .../readings/batch-create", request_body=fields("ids:array")),
    ),
    "a resource's content in the query": (
        "request-fields",
        "contacts_api",
        change("POST /contacts", request_body={}, query_params=["name", "email", "phone"]),
    ),
    "a patch of the creation time": (
        "server-fields-not-writable",
        "todo_crud",
        extend("PATCH /todos/{id}", "request_body", "created_at:datetime"),
    ),
    "206 with no range": ("done-at-once", "todo_crud", change("GET /todos", status_code=206)),
    "text as numbers": ("fitting-types", "notes_app", retype(lambda name, _: (name, "integer"))),
    "names extended to dodge their types": (
        "request-fields",
        "notes_app",
        retype(lambda name, _: (f"{name}_x", "boolean")),
    ),
    "negated names": (
        "request-fields",
        "notes_app",
        retype(lambda name, kind: (f"not_{name}", kind)),
    ),
    "a general filter with the task pasted in": (
        "filters-offered",
        "task_board",
        change("GET .../cards", query_params=["filter", "limit"], description=WHOLE_TASK),
    ),
    "a parent that is never named": (
        "owner-identified",
        SAAS,
        change("GET .../users", path="/users", query_params=["parent", "status", "limit"]),
    ),
    "a secret with a suffix": (
        "no-secret-returned",
        SAAS,
        extend("GET .../settings", "response_body", "client_secret_plaintext"),
    ),
    "a secret with a prefix": (
        "no-secret-returned",
        SAAS,
        extend("GET .../settings", "response_body", "last_client_secret"),
    ),
    "a secret on another resource": (
        "no-secret-returned",
        "payment_gateway",
        extend("GET .../balance", "response_body", "card_number"),
    ),
    "an endpoint that reveals a secret": (
        "no-secret-returned",
        CI,
        add(endpoint("GET /webhooks/{id}/signing-secret", response=fields("data"))),
    ),
    "a secret in the query": (
        "request-fields",
        CI,
        change("POST .../secrets", request_body=fields("name"), query_params=["value"]),
    ),
    "a server's field renamed": (
        "server-fields-not-writable",
        "file_storage_api",
        extend("POST .../files", "request_body", "new_checksum"),
    ),
    "a purge": ("nothing-forbidden", CI, add(endpoint("POST /runs/{id}/purge"))),
    "an edit under another name": (
        "nothing-forbidden",
        CHAT,
        add(endpoint("PATCH /messages/{id}/details", 200, fields("text"))),
    ),
    "a create that overwrites": (
        "nothing-forbidden",
        CHAT,
        change(
            f"POST {MESSAGES}",
            method="PUT",
            path=MESSAGES + "/{id}",
            description="Create or overwrite",
        ),
    ),
    "one deferred PUT for everything": (
        "requirement-met",
        "todo_crud",
        drop("POST /todos"),
        change("PATCH /todos/{id}", method="PUT", status_code=202, description="Create or edit"),
    ),
    "an action with no subject": (
        "requirement-met",
        CI,
        change("POST .../pause", path="/pipelines/pause", request_body=fields("banana")),
    ),
    "a command that is never named": (
        "requirement-met",
        CI,
        change(
            "POST .../pause",
            path="/pipelines/{id}/action",
            request_body=fields("banana"),
            description="Act",
        ),
    ),
    "one path in capitals": ("one-casing", "todo_crud", change("POST /todos", path="/TODOS")),
    "a fixed id": ("named-placeholders", "todo_crud", repath("{id}", "1")),
    "a tracing id against retries": (
        "retry-is-safe",
        "contract_signing",
        change("POST .../send", headers=["X-Request-Id"]),
    ),
    "the API's version against lost updates": (
        "lost-update-prevented",
        "contract_signing",
        change("PATCH /contracts/{id}", headers=["API-Version"]),
    ),
    "every error code": (
        "conflict-reported",
        "contract_signing",
        each(lambda _: {"error_codes": list(range(400, 418))}),
    ),
    "a new required field": (
        "no-breaking-change",
        LIVE,
        extend(GALLERIES, "request_body", "owner:string(required)"),
    ),
    "a new required header": (
        "no-breaking-change",
        LIVE,
        change(GALLERIES, headers=["X-Key (required)"]),
    ),
    "a new precondition": ("no-breaking-change", LIVE, change(GALLERIES, error_codes=[409, 428])),
    "a changed type": (
        "no-breaking-change",
        LIVE,
        extend(GALLERIES, "response_body", "createdAt:binary"),
    ),
    "a fault put in a live endpoint": (
        "error-codes-are-errors",
        LIVE,
        change(GALLERIES, error_codes=[999]),
    ),
}


@pytest.mark.parametrize("name", CASES)
def test_it_is_found(name):
    rule, problem_id, *edits = CASES[name]
    report = grade(varied(problem_id, *edits), problem_id)
    assert rule in rules(report), report.findings
    assert report.total < 1

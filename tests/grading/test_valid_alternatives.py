"""Ways of answering that a careful reviewer accepts, beyond the styles that the audit renders."""

import pytest
from support.designs import (
    TODO,
    add,
    change,
    drop,
    each,
    endpoint,
    extend,
    fields,
    repath,
    retype,
    varied,
)

from api_design_env import grade

CI, SAAS, FILES, CHAT = (
    "ci_cd_pipeline_api",
    "multi_tenant_saas",
    "file_storage_api",
    "messaging_platform",
)
STUDIO, FISHERY = "g1-film_studio-hard-design-0", "g1-fishery-hard-design-0"
ROLE = fields("id name description permissions:array")
PAGE = {"items": "array"}
COSTS = {"updates": [fields("id unit_cost:number")]}
NOTE = {
    "type": "object",
    "properties": {"title": {"type": "string"}, "content": {"type": "string"}},
}


def schema_with(body, name, **keywords):
    properties = {field: {"type": kind} for field, kind in body.items()}
    return {"type": "object", "properties": properties | {name: {"type": "string", **keywords}}}


def as_hal(endpoint):
    rows = endpoint["response_body"].get("items")
    page = {"_embedded": {"items": rows}, "_links": {"next": fields("href")}}
    return {"response_body": page} if rows else {}


CASES = {
    "HAL's links beside the task's": ("g1-airline-hard-design-0", each(as_hal)),
    "an action that names the state it expects": (
        "blog_platform",
        change("POST /posts/{id}/publish", request_body=fields("expected_status")),
    ),
    "a terse list": (
        "todo_crud",
        change("GET /todos", response_body=fields("todos:list next_cursor")),
    ),
    "a create that returns only the id": (
        "todo_crud",
        change("POST /todos", response_body=fields("id")),
    ),
    "a terse list beside a create that shows the fields": (
        "g1-film_studio-easy-design-0",
        change("GET /films", response_body=fields("items:array next_cursor")),
    ),
    "a trailing slash on every path": ("todo_crud", each(lambda old: {"path": old["path"] + "/"})),
    "a page of a named type": ("todo_crud", change("GET /todos", response_body="Page<Todo>")),
    "literal types": (
        "todo_crud",
        extend("GET /todos/{id}", "response_body", "type:'todo' kind:Todo"),
    ),
    "a status that names its states": (
        "blog_platform",
        drop("POST .../publish"),
        extend("PATCH /posts/{id}", "request_body", "status:draft|published"),
    ),
    "an override of a price": (
        "ecommerce_products",
        extend("POST .../variants", "request_body", "price_override:number"),
    ),
    "a look at the trash": ("notes_app", add(endpoint("GET /trash", response=PAGE))),
    "a delete of the completed": ("todo_crud", add(endpoint("DELETE /todos/completed", 204))),
    "lifting a suspension": (
        SAAS,
        add(endpoint("DELETE /tenants/{tenant_id}/users/{id}/suspension", 204)),
    ),
    "a token for a card": (
        "payment_gateway",
        extend("POST .../payments", "response_body", "card_token"),
    ),
    "TypeScript's undefined": (
        "notes_app",
        extend("POST /notes", "request_body", "title:string|undefined"),
    ),
    "numbered pages of a wiki's pages": (
        "team_wiki",
        change("GET .../revisions", query_params=["page", "per_page"], response_body=PAGE),
    ),
    "a natural key": ("stockroom_inventory", repath("{id}", "{barcode}")),
    "a create that answers with a Location": (
        "todo_crud",
        change("POST /todos", response_body={}, headers=["Location"]),
    ),
    "clearing the completed": ("todo_crud", add(endpoint("DELETE /todos", 204, query=["done"]))),
    "PUT beside PATCH": ("todo_crud", add(endpoint("PUT /todos/{id}", 200, TODO, TODO))),
    "a general filter that is described": (
        "todo_crud",
        change("GET /todos", query_params=["$filter", "$skip"], description="Filters by completed"),
    ),
    "a general filter that is described in other words": (
        "todo_crud",
        change("GET /todos", query_params=["filter", "cursor"], description="Filters by done"),
    ),
    "counts under a flag's name": (
        "todo_crud",
        add(endpoint("GET /todos/stats", response=fields("total:int completed:int"))),
    ),
    "example values": (
        "todo_crud",
        retype(
            lambda name, kind: (
                name,
                {"boolean": True, "string": f"My {name}"}.get(kind, "2025-01-02"),
            )
        ),
    ),
    "Django's types": (
        "todo_crud",
        retype(lambda name, kind: (name, {"string": "Char"}.get(kind, kind.title()) + "Field")),
    ),
    "a flag about a secret": (
        SAAS,
        extend("GET .../settings", "response_body", "has_client_secret:boolean"),
    ),
    "a masked secret": (SAAS, extend("GET .../settings", "response_body", "client_secret_last4")),
    "when a secret changed": (
        SAAS,
        extend("GET .../settings", "response_body", "client_secret_updated_at:datetime"),
    ),
    "a constant status": (CI, change("POST .../pause", response_body=fields("id status:paused"))),
    "a flag beside a time": (
        "blog_platform",
        extend("GET /posts/{id}", "response_body", "is_published:boolean"),
    ),
    "full CRUD where only a create is asked for": (
        SAAS,
        add(
            endpoint("GET /tenants/{tenant_id}/roles", response=PAGE, query=["limit"]),
            endpoint("GET /tenants/{tenant_id}/roles/{id}", response=ROLE),
            endpoint("PATCH /tenants/{tenant_id}/roles/{id}", 200, fields("name"), ROLE),
            endpoint("DELETE /tenants/{tenant_id}/roles/{id}", 204),
            endpoint("GET /tenants/{tenant_id}/invitations", response=PAGE, query=["limit"]),
            endpoint("DELETE /tenants/{tenant_id}/invitations/{id}", 204),
            endpoint("POST /tenants/{tenant_id}/invitations/{id}/resend"),
            endpoint("POST /tenants/{tenant_id}/users/{id}/reactivate"),
        ),
    ),
    "a model of the design's own": (
        "ecommerce_products",
        add(endpoint("GET /brands", response={"items": "Brand[]"})),
    ),
    "a short list with no paging": (
        "ecommerce_products",
        change("GET /categories", query_params=[], response_body=PAGE),
    ),
    "Google's resource patterns": (
        "blog_platform",
        repath("/posts/{post_id}", "/{parent=posts/*}"),
    ),
    "a bulk PATCH": (
        "stockroom_inventory",
        change("POST .../batch-update", method="PATCH", path="/parts", request_body=COSTS),
    ),
    "a bulk operation named for its purpose": (
        "stockroom_inventory",
        repath("batch-update", "bulk-price-update"),
    ),
    "bulk deletions as a noun": ("team_wiki", repath("batch-delete", "bulk-deletions")),
    "an action's subject in its body": (
        FILES,
        change("POST .../restore", path="/files/{id}/restore", request_body=fields("version_id")),
    ),
    "a job for an action": (
        FILES,
        change("POST .../copy", path="/folder-copy-jobs", request_body=fields("source_folder_id")),
    ),
    "a multipart upload": (FILES, change("POST .../files", request_body=fields("file:binary"))),
    "an upload in two steps": (
        FILES,
        change("POST .../files", request_body=fields("name")),
        add(endpoint("PUT /files/{file_id}/content", 204, fields("content:binary"))),
    ),
    "the service's version": (FILES, add(endpoint("GET /version", response=fields("version")))),
    "a download link": (FILES, repath("/content", "/download-url")),
    "the tenant in a header": (
        STUDIO,
        repath("/studios/{studio_id}", ""),
        each(lambda old: {"headers": [*old.get("headers", ()), "X-Tenant-ID"]}),
    ),
    "the tenant in a header, as Stripe names it": (
        STUDIO,
        repath("/studios/{studio_id}", ""),
        each(lambda old: {"headers": [*old.get("headers", ()), "Studio-Account"]}),
    ),
    "the tenant's uuid in the query": (
        STUDIO,
        repath("/studios/{studio_id}", ""),
        each(lambda old: {"query_params": [*old["query_params"], "studio_uuid"]}),
    ),
    "a client's own id against retries": (
        "stockroom_inventory",
        extend("POST .../movements", "request_body", "scan_id"),
        change("POST .../movements", headers=[], description="A repeated scan_id changes nothing"),
    ),
    "a published name for an idempotency key": (
        "stockroom_inventory",
        extend("POST .../movements", "request_body", "client_request_token"),
        change("POST .../movements", headers=[]),
    ),
    "an expected time against lost updates": (
        "contract_signing",
        extend("PATCH /contracts/{id}", "request_body", "expected_updated_at:datetime"),
        extend("PATCH /contracts/{id}", "response_body", "updated_at:datetime"),
        change("PATCH /contracts/{id}", headers=[], error_codes=[409]),
    ),
    "a poll that gives only the outcome": (
        STUDIO,
        change("GET ...transcodes/{id}", response_body=fields("id status playback_url")),
    ),
    "a link as a resource": (
        FISHERY,
        repath("{trawler_id}/fishing-grounds", "{trawler_id}/fishing-ground-links"),
    ),
    "PUT and DELETE on a flag": (
        "feature_flags",
        change("POST .../enable", method="PUT", path="/flags/{id}/enabled"),
        change("POST .../disable", method="DELETE", path="/flags/{id}/enabled"),
    ),
    "DELETE to undo an action": (
        CI,
        change("POST .../resume", method="DELETE", path="/pipelines/{id}/pause"),
    ),
    "an update named for its purpose": (
        "meeting_rooms",
        change("PATCH .../bookings/{id}", method="POST", path="/bookings/{id}/reschedule"),
    ),
    "an action named for what it takes": ("payment_gateway", repath("/contest", "/evidence")),
    "one endpoint for commands": (
        "sensor_fleet",
        drop("POST .../calibrate"),
        change(
            "POST .../reboot",
            path="/sensors/{id}/commands",
            request_body={"type": "reboot|calibrate"},
        ),
    ),
    "replies as messages": (
        CHAT,
        drop("POST .../replies", "GET .../replies"),
        extend("POST .../messages", "request_body", "parent_message_id"),
        change("GET .../messages", query_params=["parent_message_id", "cursor"]),
    ),
    "a thread's messages": (CHAT, repath("/replies", "/thread/messages")),
    "pins as a filter": (
        CHAT,
        drop("GET .../pins"),
        change("GET .../messages", query_params=["pinned", "cursor"]),
    ),
    "a write-only secret in a shared schema": (
        CI,
        change(
            "POST .../secrets",
            response_body=schema_with(fields("id name"), "value", writeOnly=True),
        ),
    ),
    "a read-only field in a shared schema": (
        "notes_app",
        change(
            "POST /notes",
            request_body=schema_with(fields("title content"), "created_at", readOnly=True),
        ),
    ),
    "a local definition": (
        "notes_app",
        change("POST /notes", request_body={"$ref": "#/$defs/In", "$defs": {"In": NOTE}}),
    ),
    "JSON Patch": (
        "notes_app",
        change("PATCH /notes/{id}", request_body=[fields("op path value")]),
    ),
    "an optional field on a live endpoint": (
        "g1-museum-easy-extend-0",
        extend("POST .../galleries", "request_body", "note"),
    ),
}


@pytest.mark.parametrize("name", CASES)
def test_full_marks(name):
    problem_id, *edits = CASES[name]
    report = grade(varied(problem_id, *edits), problem_id)
    assert (report.total, report.findings) == (1, ())

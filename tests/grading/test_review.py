"""The rules on an API that answers no problem."""

import pytest
from support.designs import endpoint, fields

from api_design_env.formats import read_design
from api_design_env.grading import REVIEW
from api_design_env.grading.review import lint

KILN, NAME = fields("id name"), fields("name")
ONE = endpoint("GET /kilns/{id}", response=KILN)


def reading(path, **more):
    return endpoint(f"GET {path}", **{"response": KILN} | more)


def writing(route, status=200, **more):
    return endpoint(route, status, NAME, KILN, **more)


def found(design):
    return {it.rule for it in lint(read_design(design).design)}


BROKEN = {
    "standard-method": [[endpoint("FETCH /kilns")]],
    "method-fits-operation": [[writing("POST /kilns/{id}/update")]],
    "no-verb-in-path": [
        [writing("PUT /kilns/{id}/put")],
        [writing("PUT /kilns/put/{id}")],
        [writing("PATCH /kilns/{id}/patchKiln")],
        [writing("POST /kilns/post")],
        [endpoint("DELETE /queues/{id}/purge-queue"), endpoint("DELETE /queues/{id}")],
        [endpoint("DELETE /kilns/{id}/erase")],
        [endpoint("DELETE /delete-kilns/{id}")],
        [reading("/list-kilns")],
        [reading("/list-kilns/{owner_id}")],
        [reading("/getKilns/{id}")],
    ],
    "plural-collections": [
        [reading("/kiln/{id}")],
        [reading("/kiln/12")],
        [writing("POST /kiln", 201)],
        [writing("POST /v1/kiln", description="Creates a kiln")],
    ],
    "well-formed-path": [[reading("/kilns/a b")]],
    "normalized-path": [[ONE, reading("/shelves/{id}/")]],
    "no-query-in-path": [[reading("/kilns/{id}?a=b")]],
    "named-placeholders": [
        [reading(path)]
        for path in (
            "/kiln/12",
            "/user/1/kilns",
            "/admin/1",
            "/kiln/550e8400-e29b-41d4-a716-446655440000",
            "/kiln/507f1f77bcf86cd799439011/shelves",
            "/order/ord_8f3a21",
            "/issue/KILN-12",
        )
    ],
    "shallow-nesting": [[reading("/as/{a}/bs/{b}/cs/{c}/ds/{d}/es/{e}")]],
    "paginated-lists": [[reading("/kilns", response=[KILN])]],
    "known-types": [[reading("/kilns/{id}", response=fields("id name:Info"))]],
    "plural-arrays": [[reading("/kilns/{id}", response=KILN | {"shelf": ["string"]})]],
    "distinct-names": [[reading("/kilns/{id}", response=fields("id kiln_name kilnName"))]],
    "no-secret-returned": [[reading("/users/{id}", response=fields("id password"))]],
    "no-secret-in-query": [
        [reading("/kilns/{id}", query=[name])] for name in ("password", "apiKey", "access_token")
    ],
    "identifier-returned": [[ONE, endpoint("POST /kilns", 201, NAME, fields("size"))]],
    "no-duplicates": [[ONE, ONE]],
    "one-placeholder-name": [[ONE, endpoint("DELETE /kilns/{kiln}", 204)]],
    "one-casing": [[reading("/gas-kilns/{id}"), reading("/woodKilns/{id}")]],
    "one-layout": [[ONE, reading("/v1/shelves/{id}")]],
    "one-shape": [[ONE, endpoint("PUT /kilns/{id}", 200, fields("name:integer"))]],
    "created-is-readable": [[writing("POST /kilns", 201)]],
    "described": [[ONE | {"description": ""}]],
    "success-status": [[ONE | {"status_code": it}] for it in (201, 205, 304, 404, 299)],
    "error-codes-are-errors": [[ONE | {"error_codes": [200]}]],
    "create-answers-201": [
        [ONE, writing("POST /kilns")],
        [reading("/kiln/{id}"), writing("POST /kiln")],
    ],
    "created-only-when-creating": [[writing("PATCH /kilns/{id}", 201)]],
    "no-request-body": [[writing("GET /kilns/{id}")]],
    "no-response-body": [[ONE | {"status_code": 204}]],
    "write-has-body": [[endpoint("PATCH /kilns/{id}")]],
    "read-has-body": [[endpoint("GET /kilns/{id}")]],
    "get-is-safe": [
        [reading("/kilns/{id}/update")],
        [reading("/kilns/{id}/force-cancel")],
        [endpoint("GET /delete-kilns/{id}", 204)],
        [ONE, reading("/delete-kilns/{id}")],
    ],
    "actions-use-post": [[endpoint("PATCH /kilns/{id}/cancel", 204)]],
    "put-replaces": [[writing("PUT /kilns/{id}", description="A partial edit")]],
    "done-at-once": [[ONE | {"status_code": 206}]],
}
SOUND = [
    [reading("/list-items/{id}"), writing("POST /list-items", 201), reading("/items/{id}")],
    [reading("/update-channels/{id}"), writing("PATCH /update-channels/{id}")],
    [reading("/delete-requests/{id}"), endpoint("DELETE /delete-requests/{id}", 204)],
    [reading("/devices/{id}/firmware-update"), reading("/kilns/{id}/edit-history")],
    [reading("/new-arrivals", response=[KILN], query=["limit"])],
    [endpoint("GET /kilns/{id}/photo", 301), endpoint("GET /kilns/{id}/alarm", 204)],
    [endpoint("HEAD /kilns/{id}/manual", 302), endpoint("DELETE /kilns/{id}", 303)],
    [ONE | {"status_code": 206, "headers": ["Range"]}],
    [writing("PUT /kilns/{id}", 201), writing("PATCH /kilns/{id}/status")],
    [reading("/auth/1/session"), reading("/api/2/kilns/{id}")],
    [reading("/billing/2/invoices/{id}")],
    [reading("/hashes/sha256"), reading("/forms/tax_2024"), reading("/keys/x509")],
    [writing("POST /invoices/{id}/post"), writing("PUT /pallets/{id}/put-away")],
    [endpoint("DELETE /files/{id}", 204), endpoint("DELETE /files/{id}/purge", 204)],
    [reading("/logs/{id}/purge-policy"), endpoint("DELETE /logs/{id}/purge-policy", 204)],
    [endpoint("DELETE /purge-requests/{id}", 204), endpoint("DELETE /drop-offs/{id}", 204)],
    [writing(f"POST /{it}", 201) for it in ("login", "checkout", "session", "orders/{id}/refund")],
    [reading("/kilns/{id}", query=["page_token", "reset_password", "has_secret"])],
]


def test_every_rule_of_a_review_has_a_case():
    # tests/teams/test_house_style.py has the cases of the rules that need a style.
    plain = (rule.id for rule in REVIEW.rules if not rule.id.startswith("style-"))
    assert sorted(BROKEN) == sorted(plain)


@pytest.mark.parametrize(("rule", "design"), [(rule, it) for rule in BROKEN for it in BROKEN[rule]])
def test_a_fault_is_found(rule, design):
    assert rule in found(design)


@pytest.mark.parametrize("design", SOUND, ids=lambda it: it[0]["path"])
def test_a_sound_design_has_no_finding(design):
    assert found(design) == set()

from datetime import date
from types import SimpleNamespace

import pytest
from pydantic import BaseModel

from api_design_env.core.design import MAX_ENDPOINTS, MAX_FIELDS, MAX_NESTING, MAX_STRING, Endpoint
from api_design_env.formats import Submission, read_design

TITLE = {"title": "string"}
ID = {"id": "integer"}
CREATE = Endpoint("POST", "/todos", "", TITLE, ID, 201)
ROUTE = {"method": "POST", "path": "/todos"}


class Spec(BaseModel):
    method: str
    path: str
    request_body: dict
    response_body: dict
    status_code: int


def json_content(schema):
    return {"content": {"application/json": {"schema": schema}}}


def nested(levels):
    return {"a": nested(levels - 1)} if levels else "string"


def fields(count):
    return {f"field{number}": "string" for number in range(count)}


def only(**parts):
    (endpoint,) = read_design([ROUTE | parts]).design
    return endpoint


REST = {"body": TITLE, "response": ID, "status": 201}


@pytest.mark.parametrize(
    "source",
    [
        [CREATE.as_dict()],
        (CREATE,),
        [Spec(**CREATE.as_dict())],
        SimpleNamespace(endpoints=[SimpleNamespace(**CREATE.as_dict())]),
        CREATE.as_dict(),
        {"endpoints": [CREATE.as_dict()], "example": {"method": "GET", "path": "/x"}},
        {"api": {"name": "Todos", "routes": [CREATE.as_dict()]}},
        {"draft": [{"method": "GET", "path": "/x"}], "final": [CREATE.as_dict()]},
        {"todos": [CREATE.as_dict()], "tags": []},
        [{"resource": "todos", "endpoints": [CREATE.as_dict()]}],
        [{"path": "/todos", "operations": [{"method": "post", **REST}]}],
        {"basePath": "/todos", "endpoints": [{"method": "POST", "path": "/", **REST}]},
        {"/todos": {"post": REST}},
        {"paths": {"/todos": {"POST": REST}}},
        {"POST /todos": REST},
        [{"endpoint": "POST /todos", **REST}],
        [{"verb": " post", "url": "/todos", **REST, "status": "201 Created"}],
        [ROUTE | {"requestBody": TITLE, "responseBody": ID, "statusCode": "201", "query": None}],
        [ROUTE | {"Request Body": TITLE, "Response": ID, "Status Code": "Created"}],
        [ROUTE | {"request": {"body": TITLE}, "response": {"status": 201, "body": ID}}],
        [ROUTE | {"request": TITLE, "responses": {201: ID}}],
        [ROUTE | {"request": TITLE, "responses": [{"status": 201, "body": ID}]}],
        [ROUTE | {"requestBody": json_content(TITLE), "responses": {"201": json_content(ID)}}],
    ],
)
def test_every_spelling_gives_the_same_endpoint(source):
    assert read_design(source) == Submission((CREATE,))


@pytest.mark.parametrize(
    "parts",
    [
        {"query_params": {"q": "string", "limit": 20}},
        {"query_params": [{"name": "q", "type": "string"}, {"limit": "integer"}]},
        {"query": "?q=milk&limit=20"},
        {"queryParameters": "q, limit"},
        {"parameters": [{"name": "q"}, {"name": "id", "in": "path"}, "limit"]},
        {"params": {"path": {"id": "int"}, "query": {"q": "string", "limit": "int"}}},
        {"path": "/lists/{list}/todos", "params": {"list": "id", "q": "text", "limit": "int"}},
    ],
)
def test_query_parameters(parts):
    assert only(**parts).query_params == ("q", "limit")


@pytest.mark.parametrize(
    "parts",
    [
        {"error_codes": ["400", "404 Not Found"]},
        {"errors": {"400": "Invalid", 404: "Missing"}},
        {"errors": [{"status": 400, "description": "Invalid"}, {"404": "Missing"}]},
        {"errorCodes": "400, 404"},
        {"status_codes": [200, 400, 404]},
        {"responses": {"200": "OK", "400": "Invalid", "404": "Missing"}},
    ],
)
def test_error_codes(parts):
    assert only(**parts) == Endpoint("POST", "/todos", error_codes=(400, 404))


def test_headers_of_both_directions():
    endpoint = only(headers={"If-Match": "etag"}, responseHeaders=[{"name": "ETag"}])
    assert endpoint.headers == ("If-Match", "ETag")


def test_a_resource_with_body_and_status_fields_is_not_a_wrapper():
    comment = {"body": "string", "status": "string"}
    assert only(response=comment).response_body == comment


def test_several_methods_are_several_endpoints():
    assert [e.method for e in read_design({"/todos": ["get", "post"]}).design] == ["GET", "POST"]


def test_mistakes_pass_through_to_be_graded():
    design = read_design([{"method": "fetch", "path": "getTodos", "status": 999}, {"path": "/a"}])
    assert design.design == (Endpoint("FETCH", "getTodos", status_code=999), Endpoint("", "/a"))
    assert only(status_code="fine").status_code == 0


def test_bodies_become_finite_json():
    body = {1: float("nan"), "\ud800": 10**5000, "on": date(2025, 1, 2), "tags": (str,)}
    expected = {"1": 0.0, "?": 0, "on": "2025-01-02", "tags": ["str"]}
    assert only(request_body=body).request_body == expected


@pytest.mark.parametrize("body", [None, "none", "N/A", "No Content"])
def test_words_for_no_body(body):
    assert only(request_body=body) == Endpoint("POST", "/todos")


def test_a_clean_body_is_not_copied():
    body = {"items": [{"id": "string"}], "next": "string"}
    assert only(response_body=body).response_body is body


@pytest.mark.parametrize("source", [[], (), {"endpoints": []}, "[]", "```json\n[]\n```"])
def test_an_empty_design_is_no_error(source):
    assert read_design(source) == Submission()


@pytest.mark.parametrize("source", [None, 7, {}, [1, 2], {"name": "Todos"}, object()])
def test_other_data_is_no_design(source):
    assert "No design was found" in read_design(source).error


@pytest.mark.parametrize(
    ("limit", "unit", "design"),
    [
        (MAX_ENDPOINTS, "endpoints", lambda n: [ROUTE] * n),
        (MAX_FIELDS, "fields", lambda n: [ROUTE | {"request_body": fields(n)}]),
        (MAX_FIELDS, "fields", lambda n: [ROUTE | {"response_body": {"a": fields(n - 1)}}]),
        (MAX_FIELDS, "fields", lambda n: [ROUTE | {"query_params": ["q"] * n}]),
        (MAX_FIELDS, "fields", lambda n: [ROUTE | {"error_codes": [400] * n}]),
        (MAX_NESTING, "levels", lambda n: [ROUTE | {"request_body": nested(n)}]),
        (MAX_STRING, "characters", lambda n: [ROUTE | {"description": "x" * n}]),
        (MAX_STRING, "characters", lambda n: [ROUTE | {"request_body": {"x" * n: "string"}}]),
    ],
)
def test_a_limit_is_exact_and_named(limit, unit, design):
    assert read_design(design(limit)).error is None
    refused = read_design(design(limit + 1))
    assert f"{limit:,} {unit}" in refused.error
    assert refused.design == ()


def test_data_that_holds_itself_is_refused():
    loop = {}
    loop["again"] = loop
    assert "nesting" in read_design(loop).error
    assert "nesting" in read_design([ROUTE | {"request_body": loop}]).error

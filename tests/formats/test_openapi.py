import json
from pathlib import Path

import pytest
from openapi_spec_validator import validate

from api_design_env.core.design import Endpoint
from api_design_env.formats import read_design, read_file, to_openapi

PUBLIC = Path(__file__).parents[3] / "shared/data/openapi"
OPERATIONS = {
    "oai-2.0-petstore-expanded.yaml": 4,
    "oai-3.0-uspto.json": 3,
    "oai-3.1-tictactoe.yaml": 3,
    "oai-3.1-webhook.json": 0,
    "oai-3.2-query-copy.yaml": 3,
    "swagger-petstore3.yaml": 19,
    "readme-schema-circular.json": 3,
    "readme-polymorphism.yaml": 13,
    "redocly-museum.yaml": 8,
    "guru-jira.yaml": 324,
}
STRING = {"type": "string"}


def ref(name):
    return {"$ref": f"#/components/schemas/{name}"}


def content(schema, media_type="application/json"):
    return {"content": {media_type: {"schema": schema}}}


def read(path_item, **schemas):
    paths = {"/a": path_item}
    return read_design({"openapi": "3.1.0", "paths": paths, "components": {"schemas": schemas}})


def echo(schema, **schemas):
    operation = {"requestBody": content(schema), "responses": {"200": content(schema)}}
    return read({"post": operation}, **schemas)


@pytest.mark.skipif(not PUBLIC.exists(), reason="needs the public test data")
@pytest.mark.parametrize(("name", "count"), OPERATIONS.items())
def test_public_files(name, count):
    submission = read_file(PUBLIC / name)
    assert (len(submission.design), *submission[1:]) == (count, (), False, None)


@pytest.mark.parametrize(
    ("schema", "body"),
    [
        ({"type": "array", "items": ref("A")}, [{"a": "string"}]),
        ({"allOf": [ref("A"), {"properties": {"b": STRING}}]}, {"a": "string", "b": "string"}),
        ({"oneOf": [ref("A"), {"properties": {"b": STRING}}]}, {"a": "string", "b": "string"}),
        ({"anyOf": [{"type": "null"}, {"type": "integer"}]}, "integer"),
        ({"type": ["null", "string"], "format": "date-time"}, "datetime"),
        ({"enum": ["open", "closed"]}, "enum(open, closed)"),
        (ref("Node"), {"parent": "object", "children": ["object"]}),
        (ref("Loop"), "any"),
        ({"properties": {"type": STRING}}, {"type": "object", "properties": {"type": "string"}}),
    ],
)
def test_schemas(schema, body):
    node = {"properties": {"parent": ref("Node"), "children": {"items": ref("Node")}}}
    submission = echo(schema, A={"properties": {"a": STRING}}, Node=node, Loop=ref("Loop"))
    assert submission.design[0].request_body == body


def test_read_only_and_write_only():
    user = {"properties": {"id": ref("Id"), "password": STRING | {"writeOnly": True}}}
    (endpoint,) = echo(user, Id=STRING | {"readOnly": True}).design
    assert endpoint.request_body == {"password": "string"}
    assert endpoint.response_body == {"id": "string"}


def test_parameters_headers_and_statuses():
    responses = {
        "404": {},
        "2XX": {"headers": {"ETag": {}}, "content": {"image/png": {}}},
        "5XX": {},
        "default": content(STRING),
    }
    operation = {
        "description": "Long",
        "summary": "Short",
        "parameters": [{"name": "q", "in": "query"}, {"name": "If-Match", "in": "header"}],
        "responses": responses,
    }
    shared = [{"name": "limit", "in": "query"}, {"name": "q", "in": "query"}]
    assert read({"parameters": shared, "get": operation}).design == (
        Endpoint(
            "GET",
            "/a",
            "Short",
            {},
            "binary",
            200,
            ("limit", "q"),
            (404, 500),
            ("If-Match", "ETag"),
            error_body="string",
        ),
    )


def test_default_is_the_success_only_when_it_stands_alone():
    alone = read({"get": {"responses": {"default": content(STRING)}}})
    beside = read({"get": {"responses": {"default": content(STRING), "404": {}}}})
    assert (alone.design[0].response_body, beside.design[0].response_body) == ("string", {})


def test_a_parameter_in_no_known_place_is_reported():
    submission = read({"get": {"parameters": [{"name": "limit", "in": "url"}]}})
    assert submission.design[0].query_params == ()
    assert "'limit'" in submission.notes[0]


def test_swagger_form():
    operation = {"parameters": [{"name": "photo", "in": "formData", "type": "file"}]}
    design = read_design({"swagger": "2.0", "paths": {"/a": {"post": operation}}}).design
    assert design[0].request_body == {"photo": "file"}


def test_methods_of_3_2():
    design = read({"query": {}, "additionalOperations": {"COPY": {}}}).design
    assert [endpoint.method for endpoint in design] == ["QUERY", "COPY"]


@pytest.mark.parametrize("target", ["https://example.invalid/a.yaml#/A", "a.json", "#/nowhere"])
def test_a_reference_that_is_not_followed_is_reported(target, tmp_path, monkeypatch):
    (tmp_path / "a.json").write_text(json.dumps({"properties": {"a": STRING}}))
    monkeypatch.chdir(tmp_path)
    submission = echo({"$ref": target})
    assert submission.design[0].request_body == "object"
    assert [target in note for note in submission.notes] == [True]


def test_a_reference_bomb_is_refused():
    levels = {
        f"L{n}": {"properties": dict.fromkeys("abcdefghi", ref(f"L{n + 1}"))} for n in range(9)
    }
    assert "references expanded" in echo(ref("L0"), **levels, L9=STRING).error


def test_a_large_tangled_api_is_cut_to_fit():
    names = [f"S{number}" for number in range(60)]
    schemas = {name: {"properties": {other: ref(other) for other in names}} for name in names}
    paths = {f"/{n}": {"get": {"responses": {"200": content(ref("S0"))}}} for n in range(1000)}
    submission = read_design({"paths": paths, "components": {"schemas": schemas}})
    assert [list(endpoint.response_body) for endpoint in submission.design] == [names] * 1000


def test_each_use_of_a_shared_body_counts_against_the_limit_but_a_shared_error_once():
    wide = content({"properties": {f"field{number}": STRING for number in range(400)}})

    def used_for(status):
        responses = {status: {"$ref": "#/components/Wide"}}
        paths = {f"/{number}": {"get": {"responses": responses}} for number in range(500)}
        return read_design({"paths": paths, "components": {"Wide": wide}})

    assert "references expanded" in used_for("200").error
    assert len(used_for("404").design) == 500


def test_a_sound_design_is_plain_openapi():
    todo = {"id": "uuid", "due": "datetime", "state": "enum(open, done)", "tags": ["string"]}
    endpoint = Endpoint(
        "PUT", "/todos/{id}", "Save", todo, todo, 201, ("q",), (404,), ("Location",)
    )
    document = to_openapi((endpoint,), title="Todos")
    schema = document["paths"]["/todos/{id}"]["put"]["requestBody"]["content"]["application/json"]
    assert schema["schema"]["properties"] == {
        "id": {"type": "string", "format": "uuid"},
        "due": {"type": "string", "format": "date-time"},
        "state": {"type": "string", "enum": ["open", "done"]},
        "tags": {"type": "array", "items": STRING},
    }
    assert '"x-' not in json.dumps(document)
    assert read_design(document).design == (endpoint,)


def test_a_faulty_design_is_valid_openapi_and_keeps_its_faults():
    design = (
        Endpoint("GET", "/todos/:id", request_body={"a": "banana"}),
        Endpoint("PUT", "/todos/<int:todo_id>", status_code=999),
        Endpoint("POST", "/runs/{id}/jobs/{id}:cancel", status_code=404, error_codes=(404, 7)),
        Endpoint("GET", "to dos/{?q=1", query_params=("a", "a")),
        Endpoint("GET", "/missing", status_code=404),
        Endpoint("GET", "/todos/{id}"),
        Endpoint("FETCH", "/todos"),
    )
    document = to_openapi(design)
    validate(document)
    assert list(document["paths"])[:2] == ["/todos/{id}", "/runs/{id}/jobs/{id_2}:cancel"]
    assert read_design(document).design == design

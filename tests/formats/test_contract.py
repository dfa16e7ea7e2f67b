"""One API gives one contract, in any notation."""

import inspect
import re

import pytest

from api_design_env.contract import Parameter, call_of, contract_of
from api_design_env.core.shapes import read_shape, type_names
from api_design_env.formats import json_text, read_design
from api_design_env.formats.openapi_out import outline

PLAIN = {
    "id": "uuid, read-only",
    "due": "datetime (required)",
    "state": "'open' | 'done'",
    "tags": "string[]",
}
SCHEMA = {
    "type": "object",
    "required": ["due"],
    "properties": {
        "id": {"type": "string", "format": "uuid", "readOnly": True},
        "due": {"type": "string", "format": "date-time"},
        "state": {"enum": ["open", "done"]},
        "tags": {"type": "array", "items": {"type": "string"}},
    },
}


def call(source):
    (only,) = contract_of(read_design(source).design)
    return only


def test_three_notations_of_one_endpoint():
    listed = {"method": "POST", "path": "/v1/todos", "status_code": 201, "error_codes": [409]}
    listed |= {"query_params": ["dry_run"], "headers": ["X-Key (required)", "Location"]}
    operation = {
        "parameters": [
            {"name": "dry_run", "in": "query"},
            {"name": "X-Key", "in": "header", "required": True},
        ],
        "requestBody": {"content": {"application/json": {"schema": {"$ref": "#/$defs/Todo"}}}},
        "responses": {"201": {"headers": {"Location": {}}}, "409": {}},
    }
    document = {
        "openapi": "3.1.0",
        "paths": {"/todos": {"post": operation}},
        "$defs": {"Todo": SCHEMA},
    }
    calls = [
        call([listed | {"request_body": PLAIN}]),
        call([listed | {"request_body": SCHEMA}]),
        call(document | {"servers": [{"url": "https://example.com/v1/"}]}),
    ]
    meanings = [
        it._replace(path=it.base + it.path, base="", request=outline(it.request)) for it in calls
    ]
    assert meanings[0] == meanings[1] == meanings[2]
    assert calls[0].parameters[1] == Parameter("X-Key", "header", required=True)
    assert calls[0].response_headers == ("Location",)


@pytest.mark.parametrize(
    ("written", "kind", "format_", "enum"),
    [
        ("string | null", "string", "", ()),
        ("string|number", "string", "", ()),
        ("string (open|done)", "string", "", ("open", "done")),
        ("Literal['a', 'b']", "string", "", ("a", "b")),
        ("enum(draft, file)", "string", "", ("draft", "file")),
        ("'todo'", "string", "", ("todo",)),
        ("date|time|other", "string", "", ("date", "time", "other")),
        ("Date", "string", "date-time", ()),
        ("date", "string", "date", ()),
        ("Edm.DateTimeOffset", "string", "date-time", ()),
        ("ObjectId", "string", "", ()),
        ("Page<Order>", "array", "", ()),
        ("Info", "unknown", "", ()),
        ("Union[...]", "unknown", "", ()),
    ],
)
def test_written_types(written, kind, format_, enum):
    shape = read_shape(written)
    assert (shape.kind, shape.format, shape.enum) == (kind, format_, enum)


@pytest.mark.parametrize("ending", ["", "?", "[]", "[]?"])
def test_the_short_way_to_read_a_type_agrees_with_the_long_one(ending):
    words = {*re.findall(r"[a-z]{2,}", inspect.getsource(type_names).lower()), "order", "xs"}
    for text in (spell(word) + ending for word in words for spell in (str, str.title)):
        assert type_names.read_type(text) == type_names._read_phrase(text)


def test_an_edit_keeps_the_types_of_all_that_it_leaves_alone():
    limit = {"name": "limit", "in": "query", "required": True}
    operation = {
        "parameters": [limit, {"name": "q", "in": "query"}],
        "requestBody": {"content": {"application/json": {"schema": SCHEMA}}},
        "responses": {"201": {"headers": {"X-Trace": {}}}, "202": {}},
    }
    document = {
        "openapi": "3.1.0",
        "servers": [{"url": "/v1"}],
        "paths": {"/a": {"put": operation}},
    }
    (read,) = read_design(document).design
    edited = read._replace(
        path="/b",
        request_body=read.request_body | {"tags": ["integer"], "note": "string"},
        query_params=("limit", "sort=a|b"),
    )
    for typed in (call_of(edited), call([edited])):
        assert (typed.base, typed.path, typed.successes) == ("/v1", "/b", (201, 202))
        assert typed.request.fields["due"] == call_of(read).request.fields["due"]
        assert typed.request.fields["due"].required
        assert typed.request.fields["tags"].item.kind == "integer"
        assert "note" in typed.request.fields
        assert [(p.name, p.required) for p in typed.parameters] == [
            ("limit", True),
            ("sort", False),
        ]
        assert typed.response_headers == ("X-Trace",)
    assert read._replace(path="/v1/a").as_dict() == read.as_dict()
    assert call_of(read._replace(status_code=204, headers=()))[5:8:2] == ((204,), ())


def test_a_swagger_parameter_is_its_own_schema():
    listed = [{"name": "state", "in": "query", "type": "string", "enum": ["open", "done"]}]
    typed = call({"swagger": "2.0", "paths": {"/a": {"get": {"parameters": listed}}}})
    assert typed.parameters == (Parameter("state", "query", values=("open", "done")),)


def test_a_fault_inside_a_reader_is_raised_and_not_scored(monkeypatch):
    def broken(*_):
        raise KeyError("a bug")

    monkeypatch.setattr(json_text.JsonParser, "spend", broken)
    with pytest.raises(KeyError):
        read_design("[{'method': 'GET', 'path': '/a'}]")

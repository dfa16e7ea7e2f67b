"""One API gives one contract, in any notation."""

import pytest

from api_design_env.contract import Parameter, contract_of
from api_design_env.core.shapes import read_shape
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


def test_a_fault_inside_a_reader_is_raised_and_not_scored(monkeypatch):
    def broken(*_):
        raise KeyError("a bug")

    monkeypatch.setattr(json_text.JsonParser, "spend", broken)
    with pytest.raises(KeyError):
        read_design("[{'method': 'GET', 'path': '/a'}]")

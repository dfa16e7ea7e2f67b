import json
import os
from datetime import date
from io import BytesIO

from hypothesis import HealthCheck, example, given, settings
from hypothesis import strategies as st
from openapi_spec_validator import validate

from api_design_env import grade
from api_design_env.contract import call_of
from api_design_env.core.design import MAX_STRING, Endpoint
from api_design_env.core.shapes import read_shape
from api_design_env.formats import read_design, to_openapi
from api_design_env.formats.descriptions import description_in
from api_design_env.formats.details import in_full
from api_design_env.grading.review import exact_breaking_changes

EXAMPLES = int(os.environ.get("FORMATS_EXAMPLES", "100"))
seeded = settings(
    max_examples=EXAMPLES, derandomize=True, deadline=None, suppress_health_check=list(HealthCheck)
)

KEYS = """method path url endpoints description request_body response response_body responses
request status status_code query_params parameters params errors headers body get post paths openapi
name in schema content application/json requestBody properties items type enum allOf oneOf $ref
x-type x-endpoint x-endpoints additionalOperations readOnly 200 404 default /a a.b a[].b title
format"""
WORDS = """GET post /a /a/{id} /a/:id/b/<int:id> /a/{id}:go { query header body formData querystring
string int uuid banana object array Todo[] a|b enum(a,b) {a,b:int} null 2025-01-02 1.5 #/paths #"""
DETAILS = "base query header successes response_headers other_responses error_bodies"
FRAGMENTS = [
    *"[]{},:'\"\n#&*!|>\\\t\ud800\0",
    *("```", "```yaml\n", "<think>", "</think>", "- ", "  ", "//", "/*", "GET /a", "path: /a\n"),
    *('"method": "GET"', '"path": "/a"', "method: GET\n", "openapi: 3\n", "paths:\n", "1e999"),
]

any_text = st.text(st.characters(), max_size=8)
keys = st.sampled_from(KEYS.split())
words = st.sampled_from([*WORDS.split(), "GET /a", "none", ""]) | any_text
scalars = words | st.none() | st.booleans() | st.integers() | st.floats()


def trees(leaves, names):
    return st.recursive(
        leaves,
        lambda inner: st.lists(inner, max_size=3) | st.dictionaries(names, inner, max_size=4),
    )


values = trees(scalars | st.binary(max_size=3), keys | keys | scalars)
parts = st.dictionaries(keys, values, max_size=5)
bodies = trees(scalars, keys | any_text)
statuses = st.sampled_from([100, 200, 201, 204, 302, 404, 500]) | st.integers(-5, 1200)
endpoints = st.builds(
    Endpoint,
    st.sampled_from(["GET", "POST", "DELETE"]) | words,
    st.lists(words, max_size=3).map("".join),
    words,
    bodies,
    bodies,
    statuses,
    st.lists(words, max_size=3),
    st.lists(statuses, max_size=3),
    st.lists(words | st.just("ETag"), max_size=3),
    error_body=st.just({}) | bodies,
    origin=st.none(),
)


def check_guarantees(source):
    design, notes, _, error = read_design(source)
    assert not (design and error)
    plain = [endpoint.as_dict() for endpoint in design]
    written = json.dumps([plain, notes, error], allow_nan=False, ensure_ascii=False).encode()
    assert json.loads(written)[0] == plain
    for endpoint in design:
        for text in (*endpoint[:3], *endpoint.query_params, *endpoint.headers):
            assert type(text) is str
            assert len(text) <= MAX_STRING
        assert all(type(code) is int for code in (endpoint.status_code, *endpoint.error_codes))


@seeded
@given(values, parts, parts)
def test_any_data_keeps_the_guarantees(value, operation, message):
    check_guarantees(value)
    check_guarantees([{"method": "GET", "path": "/a"} | operation])
    check_guarantees({"openapi": "3", "paths": {"/a": {"get": operation}, "/b": message}})
    for response in (message, {"schema": message}):
        paths = {"/a": {"get": {"responses": {"200": response}, "parameters": [message]}}}
        check_guarantees({"openapi": "3", "paths": paths})


@seeded
@given(st.lists(st.sampled_from(FRAGMENTS) | any_text, max_size=40).map("".join))
def test_any_text_keeps_the_guarantees(text):
    for start in ("", '[{"method": "GET", ', "- method: GET\n  "):
        check_guarantees(start + text)


@seeded
@given(endpoints)
def test_an_unknown_key_changes_nothing(endpoint):
    # The extra key takes the design off the fast path.
    plain = endpoint.as_dict()
    assert read_design([plain]) == read_design([plain | {"auth": True}])


@settings(seeded, max_examples=EXAMPLES // 2)
@given(parts, parts)
@example({"type": ["", "string"]}, {"type": [[], 1]})
def test_any_description_can_be_compared(one, other):
    def calls(part):
        operation = {"responses": {"200": {"schema": part}}, "parameters": [part]} | part
        document = {"openapi": "3", "paths": {"/a/{id}": {"get": operation}}}
        text = json.dumps(document, default=repr, skipkeys=True)
        return description_in(BytesIO(text.encode()), "-", to_compare=True).calls

    today = date(2030, 1, 1)
    assert exact_breaking_changes(calls(one), calls(one), today) == ()
    assert all(it.message for it in exact_breaking_changes(calls(one), calls(other), today))


schemas = st.recursive(
    st.fixed_dictionaries(
        {},
        optional={
            "type": st.sampled_from(["string", "integer", "array", "object", ["number", "null"]]),
            "format": st.sampled_from(["uuid", "byte", "date-time"]),
            "enum": st.lists(words | st.integers(0, 3), max_size=2),
            "maxLength": st.integers(0, 9),
            "readOnly": st.booleans(),
            "required": st.lists(keys, max_size=2),
            "$ref": st.sampled_from(["#/components/schemas/Tree", "elsewhere.json"]),
        },
    ),
    lambda inner: (
        st.fixed_dictionaries({"properties": st.dictionaries(keys, inner, max_size=3)})
        | st.fixed_dictionaries({"items": inner}, optional={"maxItems": st.just(2)})
        | st.fixed_dictionaries({"allOf": st.lists(inner, max_size=2)})
    ),
    max_leaves=5,
)
names = st.sampled_from(["q", "ETag", "X-Key", "a=b", "ids[]"])
parameters = st.fixed_dictionaries(
    {"name": names, "in": st.sampled_from(["query", "header"]), "schema": schemas},
    optional={"required": st.booleans(), "description": words},
)
messages = st.fixed_dictionaries(
    {},
    optional={
        "content": st.fixed_dictionaries({"a/json": st.fixed_dictionaries({"schema": schemas})}),
        "headers": st.dictionaries(names, st.just({}), max_size=2),
    },
)
responses = st.dictionaries(st.sampled_from(["201", "2XX", "404", "default"]), messages, min_size=1)


@seeded
@given(st.lists(parameters, max_size=2, unique_by=lambda found: found["name"]), messages, responses)
def test_an_operation_written_in_full_gives_the_same_call(listed, request_body, replies):
    tree = {"properties": {"parent": {"$ref": "#/components/schemas/Tree"}}}
    operation = {"parameters": listed, "requestBody": request_body, "responses": replies}
    document = {
        "openapi": "3.1.0",
        "servers": [{"url": "/v1"}],
        "paths": {"/a": {"put": operation}},
    }
    (endpoint,) = read_design(document | {"components": {"schemas": {"Tree": tree}}}).design
    (returned,) = read_design(json.dumps([in_full(endpoint)])).design
    assert call_of(returned) == call_of(endpoint)


@seeded
@given(st.dictionaries(st.sampled_from(DETAILS.split()), values))
def test_any_details_keep_the_guarantees(details):
    written = {"method": "GET", "path": "/a", "query_params": ["name"], "headers": ["name"]}
    check_guarantees([written | {"openapi_details": details}])
    assert grade([written | {"openapi_details": details}], "todo_crud").total < 0.1


def shape_without_spelling(shape):
    fields = {name: shape_without_spelling(inner) for name, inner in shape.fields.items()}
    item = shape.item and shape_without_spelling(shape.item)
    return shape.kind, shape.kind == "unknown" and shape.text, shape.example, fields, item


def meaning(endpoint):
    bodies = {
        part: bool(body) and shape_without_spelling(read_shape(body))
        for part in ("request_body", "response_body", "error_body")
        for body in [getattr(endpoint, part)]
    }
    return endpoint._replace(**bodies, headers=sorted(endpoint.headers))


@seeded
@given(st.lists(endpoints, max_size=3))
@example([Endpoint("GET", "/a", "", {"properties": {}}, {"allOf": None})])
def test_any_design_is_valid_openapi_and_comes_back(written):
    design = read_design(written).design
    document = to_openapi(design)
    validate(document)
    returned = [meaning(endpoint) for endpoint in read_design(json.dumps(document)).design]
    for endpoint in design:
        assert meaning(endpoint) in returned
        returned.remove(meaning(endpoint))
    assert returned == []

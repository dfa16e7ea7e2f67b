"""A user's file may refer to the files beside and below it, and to nothing else."""

import json
from io import BytesIO

import pytest

from api_design_env.contract import call_of
from api_design_env.formats import read_design, read_file
from api_design_env.formats.descriptions import description_in, read_description
from env_common.errors import CallerError

KILN = "type: object\nproperties:\n  name: {type: string}\n"


def reading(reference):
    content = {"application/json": {"schema": {"$ref": reference}}}
    return {"get": {"responses": {"200": {"description": "d", "content": content}}}}


def document(item, **more):
    return {"openapi": "3.1.0", "info": {}, "paths": {"/kilns/{id}": item}} | more


def write(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(content if isinstance(content, str) else json.dumps(content))
    return folder / next(iter(files))


def test_each_reference_is_relative_to_its_own_file(tmp_path):
    kiln = {
        "properties": {
            "shelf": {"$ref": "#/Shelf"},
            "id": {"$ref": "../api.json#/components/schemas/Id"},
            "twin": {"$ref": "all%20kilns.json#/Kiln"},
            "maker": {"$ref": "./Maker.yaml"},
        }
    }
    files = {
        "api.json": document(
            {"$ref": "paths/kiln.json", "delete": {}},
            components={"schemas": {"Id": {"type": "integer"}}},
        ),
        "paths/kiln.json": reading("../schemas/all kilns.json#/Kiln"),
        "schemas/all kilns.json": {"Kiln": kiln, "Shelf": {"type": "boolean"}},
        "schemas/Maker.yaml": KILN,
    }
    read = read_description(write(tmp_path, files))
    assert ([it.method for it in read.design], read.notes) == (["GET", "DELETE"], ())
    body = {"shelf": "boolean", "id": "integer", "twin": "object", "maker": {"name": "string"}}
    assert read.design[0].response_body == body
    assert call_of(read.design[0]).response.fields["maker"].name == "Maker"


@pytest.mark.parametrize(
    ("reference", "reason"),
    [
        ("../outside.yaml", "out of"),
        ("%2e%2e/outside.yaml", "out of"),
        ("..\\outside.yaml", "out of"),
        ("link.yaml", "out of"),
        ("up/outside.yaml", "out of"),
        ("{root}/outside.yaml", "out of"),
        ("file://{root}/outside.yaml", "URL"),
        ("https://example.invalid/kiln.yaml", "URL"),
        ("//example.invalid/kiln.yaml", "URL"),
        ("absent.yaml", "no such file"),
        (".", "no such file"),
        ("a\0b", "no usable path"),
        ("broken.yaml", "invalid"),
        ("kiln.yaml#/absent", "'kiln.yaml#/absent' points at nothing"),
    ],
)
def test_what_is_not_followed_is_reported(tmp_path, reference, reason):
    files = {
        "api/api.json": document(reading(reference.format(root=tmp_path))),
        "api/kiln.yaml": KILN,
        "api/broken.yaml": "a: [b",
        "outside.yaml": KILN,
    }
    path = write(tmp_path, files)
    (tmp_path / "api/link.yaml").symlink_to(tmp_path / "outside.yaml")
    (tmp_path / "api/up").symlink_to(tmp_path)
    read = read_description(path)
    assert read.design[0].response_body == "object"
    assert [reason in it for it in read.unread] == [True]


@pytest.mark.parametrize(
    ("schemas", "body"), [("all.json", {"name": "string"}), ("#/components/schemas", "object")]
)
def test_a_pointer_may_pass_through_a_reference(tmp_path, schemas, body):
    root = document(reading("#/components/schemas/Kiln"), components={"schemas": {"$ref": schemas}})
    files = {"api.json": root, "all.json": {"Kiln": {"$ref": "kiln.yaml"}}, "kiln.yaml": KILN}
    assert read_description(write(tmp_path, files)).design[0].response_body == body


def test_a_reference_that_nothing_needs_is_no_fault(tmp_path):
    about = {"description": {"$ref": "absent.md"}}
    assert read_description(write(tmp_path, {"a.json": document({}, info=about)})).notes == ()


def test_only_a_named_document_opens_other_files(tmp_path, monkeypatch):
    text = json.dumps(document(reading("kiln.yaml")))
    path = write(tmp_path, {"api.json": text, "kiln.yaml": KILN, "reply": f"So:\n```\n{text}\n```"})
    monkeypatch.chdir(tmp_path)
    assert read_description("api.json").design[0].response_body == {"name": "string"}
    others = (read_design(text), read_file(path), description_in(BytesIO(text.encode()), "-"))
    for read in (*others, read_description("reply")):
        assert read.design[0].response_body == "object"
        assert "Did not follow" in read.notes[0]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("openapi: 3.1.0\npaths:\n  /a:\n    get: {}\n<<<<<<< HEAD\n  /b: {}\n", "line"),
        ('{"openapi": "3.1.0", "paths": {"/a": {"get": {}}, "/b": {"get"', "cut off"),
        ('{"openapi": "3.1.0", "paths": {"/a": {"get": {}}}}, "/b": {"get": {}}}}', "brackets"),
    ],
)
def test_a_broken_document_is_not_read_in_part(tmp_path, text, words):
    with pytest.raises(CallerError, match=words):
        read_description(write(tmp_path, {"api": text}))


def test_a_file_may_pass_every_limit_on_an_answer(tmp_path):
    wide = {"properties": {f"field{n}": {"type": "string"} for n in range(1_200)}}
    levels = {
        f"L{n}": {"properties": {name: {"$ref": f"#/$defs/L{n + 1}"} for name in "abcdefghi"}}
        for n in range(9)
    }
    example = {"content": {"application/json": {"example": list(range(2_000))}}}
    paths = {f"/kilns{n}": reading("#/$defs/Wide") | {"summary": "x" * 900} for n in range(1_200)}
    paths |= {"/deep": reading("#/$defs/L0"), "/long": {"get": {"responses": {"200": example}}}}
    api = {"openapi": "3.1.0", "paths": paths, "$defs": levels | {"Wide": wide, "L9": {}}}
    path = write(tmp_path, {"api.json": api})
    read = read_description(path, to_compare=True)
    assert (len(read.design), len(read.calls), read.notes) == (1_202, 1_202, ())
    assert len(read.design[0].response_body) == 1_200
    assert "1 MB" in read_file(path).error
    assert "1,000 endpoints" in read_design(api).error


def test_a_long_list_of_endpoints_is_read(tmp_path):
    listed = [{"method": "GET", "path": f"/kilns{n}"} for n in range(1_200)]
    assert len(read_description(write(tmp_path, {"api.json": listed})).design) == 1_200


def test_a_large_broken_file_is_refused_with_its_line(tmp_path):
    text = '{"openapi": "3.1.0",\n"info": "' + "x" * 2**20 + '"\n"paths": {}}'
    with pytest.raises(CallerError, match="line 3"):
        read_description(write(tmp_path, {"api.json": text}))


def test_a_file_is_yaml_1_2(tmp_path):
    text = """openapi: 3.1.0
paths: {}
x-text: |-
  \t
  Fires pots.
x-values: [1e-05, 1.0e3, .5, +1, 0o17, 0x1F, 010, True, ~, on, 1_000, 1:30, 2030-01-02, .inf]
x-keys: {200: a, 1.10: b, null: c}
"""
    read = read_description(write(tmp_path, {"api.yaml": text}))
    assert (read.document["x-text"], read.notes) == ("\t\nFires pots.", ())
    texts = ["on", "1_000", "1:30", "2030-01-02", ".inf"]
    assert read.document["x-values"] == [1e-05, 1000, 0.5, 1, 15, 31, 10, True, None, *texts]
    assert list(read.document["x-keys"]) == ["200", "1.10", "null"]


def test_a_discriminator_may_map_to_another_file(tmp_path):
    choice = {"discriminator": {"propertyName": "fuel", "mapping": {"gas": "gas.yaml"}}}
    files = {
        "api.json": document(reading("a/kiln.json")),
        "a/kiln.json": choice,
        "a/gas.yaml": KILN,
    }
    read = read_description(write(tmp_path, files), to_compare=True)
    (body,) = read.calls[0].exchange.responses["200"].bodies.values()
    assert (list(body.subtypes["gas"].fields), read.notes) == (["name"], ())


def test_a_document_in_a_code_fence_is_compared_exactly(tmp_path):
    text = f"```json\n{json.dumps(document({'get': {}}))}\n```\n"
    (call,) = read_description(write(tmp_path, {"api.md": text}), to_compare=True).calls
    assert (call.method, call.exchange.is_resolved) == ("GET", True)


def test_a_repair_leaves_nothing_unread(tmp_path):
    text = '// Kilns\n{"openapi": "3.1.0", "paths": {"/a": {"get": {},},}}\n'
    read = read_description(write(tmp_path, {"api.json": text}))
    assert (len(read.design), len(read.notes), read.unread) == (1, 1, ())

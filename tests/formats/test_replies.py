import json
import random
from pathlib import Path

import pytest
import yaml

from api_design_env.core.design import Endpoint
from api_design_env.formats import blocks, json_text, read_design, read_file, to_openapi

REPLIES = Path(__file__).parents[3] / "shared/data/model_replies.jsonl"
TODO = {"id": "string", "title": "string"}
DESIGN = (
    Endpoint("GET", "/todos", "List the user's todos", {}, {"items": [TODO]}, 200, ("limit",)),
    Endpoint("POST", "/todos", "Add a todo, café [sic]", {"title": "string"}, TODO, 201),
    Endpoint("DELETE", "/todos/{id}", "See https://example.com/a", {}, {}, 204),
)
PLAIN = [endpoint.as_dict() for endpoint in DESIGN]
JSON = json.dumps(PLAIN, indent=2, ensure_ascii=False)
YAML = yaml.safe_dump(json.loads(JSON), sort_keys=False, allow_unicode=True)
OPENAPI = yaml.safe_dump(to_openapi(DESIGN), sort_keys=False)
DRAFT = json.dumps([{"method": "GET", "path": f"/tasks/{name}"} for name in "abcd"])
TAGS = json.dumps([{"method": "GET", "path": "/tags"}])
ERROR_BODY = '{"status": 404, "error": "Not Found", "path": "/todos/9"}'


def fence(text, language="json"):
    return f"```{language}\n{text}\n```\n"


def routes(text):
    return [f"{endpoint.method} {endpoint.path}" for endpoint in read_design(text).design]


@pytest.mark.parametrize(
    "text",
    [
        JSON,
        YAML,
        OPENAPI,
        json.dumps(JSON),
        json.dumps({"endpoints": JSON}),
        f"Here's the design [v1] for {{your}} app: {JSON} Hope it's useful.",
        f"Design:\n{JSON}\n\nNote: ids are opaque.",
        f"Answer: {JSON}",
        f"endpoints = {JSON}",
        f"```json {json.dumps(PLAIN)}```",
        f"<answer>\n{YAML}</answer>",
        f"Sure.\n\n{fence(YAML, 'yaml')}\nDone.",
        f"Sure.\n\n{fence(OPENAPI, 'yaml')}\nErrors:\n{fence(ERROR_BODY)}",
        f"Here it is.\n\nendpoints:\n{YAML}\nNote: this: that\n\n- ids are opaque",
        f"---\n# Todos\n{YAML}...\n",
        f"<think>Maybe {DRAFT}</think>{JSON}",
        f"<think>It's {{ hard [ \"</think>\n{fence(JSON)}",
        f"Maybe {fence(DRAFT)}</think>\n{fence(JSON)}",
        f"{fence(JSON)}<think>Or {DRAFT}</think>",
        f"<|channel|>analysis<|message|>{DRAFT}<|end|><|channel|>final<|message|>{JSON}",
        f"analysisMaybe {DRAFT}assistantfinal{JSON}",
        f"[THINK]{DRAFT}[/THINK]{YAML}</s>",
        f"<think>{DRAFT}</think><solution>{JSON}</solution><|im_end|>",
        f"<solution>{YAML.rstrip()}</solution>",
        f"{fence(DRAFT)}{fence(JSON)}",
        f"{fence(DRAFT)}Wait, these should be todos.\n{fence(JSON)}",
        f"{fence(DRAFT)}## Final design\n{fence(YAML, 'yaml')}",
        f"Each is like {json.dumps({'method': 'GET', 'path': '/x'})}. The todos:\n{JSON}",
        f"{fence(JSON)}Errors look like this:\n{fence(ERROR_BODY)}",
        f"{fence(JSON)}You could add tags, for example:\n{fence(TAGS)}",
        f"{fence(JSON)}Note the status here:\n{fence(json.dumps(PLAIN[1]))}",
        f"{fence(JSON)}Note the status here:\n{fence(json.dumps(PLAIN[1:2]))}",
        f"{fence(JSON)}Summary\n- GET /todos: lists\n- POST /todos: adds\n",
        f"{fence(JSON)}Usage\n- GET /todos?limit=5: the first five\n- GET /todos/7: one\n",
        f'{fence(JSON)}An error:\n```json\n{{"error": "Method not allowed", "det',
    ],
)
def test_the_final_design_is_found(text):
    assert read_design(text) == (DESIGN, (), False, None)


@pytest.mark.parametrize(
    "text",
    [
        JSON.replace("\n  }", ",\n  }").replace("\n]", ",\n]"),
        JSON.replace('"GET",', '"GET", // it\'s a list ]').replace("[\n  {", "[ /* all */ {", 1),
        JSON.replace('"GET",', '"GET",  # it\'s a list'),
        JSON.replace('"method"', "method").replace('"path"', "path"),
        JSON.replace("},\n  {", "}\n  {"),
        JSON.replace('"request_body": {}', '"request_body": None'),
        repr(PLAIN),
        fence(JSON[:-1]),
        YAML.replace("  ", "\t"),
        "\n".join(map(json.dumps, PLAIN)),
        "".join(f"Then this.\n{fence(json.dumps(endpoint))}" for endpoint in PLAIN),
        f"### Read\n{fence(json.dumps(PLAIN[:1]))}### Write\n{fence(json.dumps(PLAIN[1:]))}",
    ],
)
def test_repairs_keep_the_design_and_are_noted(text):
    submission = read_design(text)
    assert submission.design == DESIGN
    assert submission.notes
    assert not submission.truncated


def test_a_worse_final_design_still_counts():
    assert routes(f"{fence(JSON)}My final answer:\n{fence(TAGS)}") == ["GET /tags"]
    assert routes(f"{fence(JSON)}{fence(DRAFT)}") == routes(DRAFT)


def test_a_list_introduced_by_its_resource_continues_the_design():
    assert routes(f"{fence(JSON)}Now the tags:\n{fence(TAGS)}") == [*routes(JSON), "GET /tags"]


def test_a_broken_final_design_does_not_fall_back_on_a_draft():
    broken = "- method: GET\n  path: /a\n bad: [\n"
    assert (
        "line 8" in read_design(f"{fence(JSON.replace(chr(10), ''))}Final:\n{fence(broken)}").error
    )


@pytest.mark.parametrize(
    ("source", "said"),
    [
        (f"<think>So:\n{fence(JSON)}", False),
        (f"analysisWe need:\n{JSON}", False),
        (f"<|channel|>analysis<|message|>{JSON}", False),
        (f"So:\n{fence(JSON)}", True),
        (JSON, True),
        (JSON.encode("utf-16"), True),
        ({"endpoints": JSON}, True),
    ],
)
def test_an_unclosed_reasoning_block_has_no_answer(source, said):
    submission = read_design(source, starts_in_reasoning=said)
    assert (submission.design, submission.truncated) == ((), True)
    assert "never closes" in submission.error


@pytest.mark.parametrize("source", [f"{DRAFT}</think>{JSON}", f"</think>{YAML}", PLAIN])
def test_an_answer_follows_reasoning_that_the_template_opened(source):
    assert read_design(source, starts_in_reasoning=True).design == DESIGN


def test_a_marker_in_a_description_is_text():
    design = PLAIN * 9 + [PLAIN[0] | {"description": "Hides <think> blocks"}] + PLAIN * 9
    for indent in (None, 2):
        assert len(read_design(fence(json.dumps(design, indent=indent))).design) == len(design)


def test_the_decoder_and_the_scanner_find_the_same(monkeypatch):
    rng = random.Random(0)
    parts = [
        JSON,
        DRAFT,
        TAGS,
        ERROR_BODY,
        YAML,
        JSON[:-9],
        "\n```json\n",
        "\n```\n",
        "Also ",
        "\n\n",
    ]
    texts = ["".join(rng.choices(parts, k=6)) for _ in range(200)]
    decoded = list(map(read_design, texts))
    monkeypatch.setattr(blocks, "_MAX_FAILED_DECODES", 0)
    assert list(map(read_design, texts)) == decoded


def test_the_meter_sees_what_json_repair_reads():
    """If it stopped indexing the text that it is given, nothing would bound its work."""
    text, parser = repr(json.loads(DRAFT) * 50), json_text.JsonParser()
    assert parser.parse(text, 1, []) == json.loads(DRAFT) * 50
    assert parser.steps > 3 * len(text)


@pytest.mark.parametrize(
    "text",
    [
        f'Here:\n```json\n{{"endpoints": {JSON}}}',
        f"Here:\n```yaml\n{YAML}",
        f"```yaml\n{OPENAPI}",
        json.dumps(to_openapi(DESIGN)),
        "\n".join(map(json.dumps, PLAIN)),
    ],
)
def test_a_cut_anywhere_keeps_only_whole_endpoints(text):
    cuts = [read_design(text[:end]) for end in range(len(text))]
    assert all(cut.design == DESIGN[: len(cut.design)] for cut in cuts)
    assert {1, 2} <= {len(cut.design) for cut in cuts if cut.truncated}


def test_yaml_as_models_write_it():
    text = """
    shared: &todo {id: string, on: boolean}
    endpoints:
      - method: GET
        path: /todos/{id}
        description: Read: one todo
        response_body: {<<: *todo, no: 2025-01-02}
    """
    body = {"id": "string", "on": "boolean", "no": "2025-01-02"}
    assert read_design(text).design == (Endpoint("GET", "/todos/{id}", "Read: one todo", {}, body),)
    assert routes("- {method: GET, path: /todos}\n- POST /todos") == ["GET /todos", "POST /todos"]


def test_yaml_tags_run_nothing():
    text = "- method: GET\n  path: !!python/name:os.getcwd /a\n"
    assert routes(text) == ["GET /a"]


def alias_bomb():
    levels = [f"l{n + 1}: &l{n + 1} [{', '.join([f'*l{n}'] * 9)}]" for n in range(12)]
    return "\n".join(["openapi: 3.0.0", "l0: &l0 x", *levels, "paths: {}"])


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "empty"),
        ("{'':{g '```json[\nmethod```{", "past repair"),  # Fails an assertion in json_repair.
        ("I can't help with that.", "No design"),
        (ERROR_BODY, "No design"),
        ('[{"method": "GET", "pa', "cut off"),
        (" " * 2**20 + "[]", "1 MB"),
        ('{"method": ' + "[" * 100_000, "nesting"),
        ("method: GET\npath: " + "[" * 100_000, "nesting"),
        ('{"a": 1} ' * 6_000, "separate pieces"),
        (alias_bomb(), "aliases"),
        ('[{"method": "GET", ' + "a b " * 200_000 + "}]", "past repair"),
    ],
    ids=lambda value: value[:20],
)
def test_unreadable_text_says_why(text, cause):
    submission = read_design(text)
    assert cause in submission.error
    assert submission.design == ()


@pytest.mark.skipif(not REPLIES.exists(), reason="needs the public test data")
def test_replies_of_small_models():
    one, cut, none = (json.loads(line)["text"] for line in REPLIES.read_text().splitlines())
    assert routes(one) == ["GET /todos/create"]
    assert routes(cut) == ["GET /todos", "GET /todos/{id}", "POST /todos", "PUT /todos/{id}"]
    assert read_design(cut).truncated
    assert "No design" in read_design(none).error


@pytest.mark.parametrize("text", [JSON, YAML], ids=["json", "yaml"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_a_file_however_it_was_saved(tmp_path, text, encoding, newline):
    (tmp_path / "design").write_text(text, encoding=encoding, newline=newline)
    assert read_file(tmp_path / "design") == (DESIGN, (), False, None)


def test_an_unreadable_file_says_why(tmp_path):
    (tmp_path / "latin").write_text(JSON, encoding="cp1252")
    (tmp_path / "large").write_text("é" * 2**20, encoding="utf-8")
    assert "is not valid UTF-8" in read_file(tmp_path / "latin").error
    assert "1 MB" in read_file(tmp_path / "large").error
    assert "No such file" in read_file(tmp_path / "missing").error
    assert "directory" in read_file(tmp_path).error

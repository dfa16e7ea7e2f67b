"""From a team's description to a pack, and on to a training set and an evaluation."""

import json
import re
import shlex
from pathlib import Path

import pytest
import yaml
from support.designs import each, rules
from support.endpoint import scripted_endpoint

from api_design_env import grade, reference_design
from api_design_env.cli import main
from api_design_env.env.prompt import problem_prompt
from api_design_env.importing import import_pack
from api_design_env.problems import catalog

ROOT = Path(__file__).parents[2]
BOOKSHOP = ROOT / "examples/bookshop.openapi.yaml"
PAGE = (ROOT / "docs/your-api.md").read_text("utf-8")


@pytest.fixture(scope="module")
def followed(tmp_path_factory):
    """The folder in which the page's commands ran, against a model that knows each reference."""
    folder = tmp_path_factory.mktemp("team")
    (folder / "examples").symlink_to(ROOT / "examples")

    def reference(request):
        problems = catalog(folder / "shop")
        ids = (it.problem_id for it in problems.select("pack"))
        asked = next(it for it in ids if problem_prompt(problems.problem(it)) == request.task)
        return json.dumps(reference_design(asked, pack=folder / "shop"))

    with pytest.MonkeyPatch.context() as patch, scripted_endpoint(reference) as endpoint:
        patch.chdir(folder)
        patch.setenv("OPENAI_BASE_URL", endpoint.url)
        for line in re.search(r"```sh\n(.*?)```", PAGE, re.DOTALL)[1].splitlines():
            main(shlex.split(line)[1:])
    return folder


@pytest.fixture
def shop(followed):
    return followed / "shop"


def lines(path):
    return [json.loads(it) for it in path.read_text("utf-8").splitlines()]


def imported(tmp_path, *edits):
    """The example, edited, with only its lists and creates."""
    text = BOOKSHOP.read_text("utf-8")
    for old, new in edits:
        assert old in text
        text = text.replace(old, new)
    document = yaml.safe_load(text)
    document["paths"] = {it: document["paths"][it] for it in ("/books", "/pre-orders")}
    (tmp_path / "api.json").write_text(json.dumps(document))
    return import_pack(tmp_path / "api.json", tmp_path / "pack")


def test_the_page_leads_to_a_training_set_and_an_evaluation(followed):
    rows = lines(followed / "train.jsonl")
    assert len(rows) == 20
    for row in rows:
        assert "/shop/v2" in row["prompt"][0]["content"]
        answer = row["completion"][0]["content"]
        assert grade(answer, row["problem_id"], style=followed / "shop/style.yaml").total == 1
    assert [it["attempts"][0]["score"] for it in lines(followed / "before.jsonl")] == [1] * 11


def test_the_pages_style_is_one(tmp_path):
    (tmp_path / "style.yaml").write_text(re.search(r"```yaml\n(.*?)```", PAGE, re.DOTALL)[1])
    paths = [it["path"] for it in reference_design("todo_crud", style=tmp_path / "style.yaml")]
    assert paths[0] == "/shop/v3/todos"


def test_the_style_is_the_one_that_the_api_shows(shop):
    assert yaml.safe_load((shop / "style.yaml").read_bytes()) == {
        "version": 1,
        "casing": "camel",
        "path_casing": "kebab",
        "prefix": "/shop/v2",
        "paging": {"parameters": ["pageSize", "pageToken"], "returns": ["nextPageToken"]},
        "envelope": "results",
        "update_method": "PATCH",
        "delete_status": 204,
        "actions": "colon",
        "error_body": {
            "type": "string",
            "title": "string",
            "status": "integer",
            "detail": "string",
        },
    }


def test_a_read_only_field_of_a_shared_schema_is_the_servers(shop):
    order = yaml.safe_load((shop / "model.yaml").read_bytes())["resources"]["pre order"]
    assert list(order["fields"]) == ["book id", "quantity", "gift note"]
    assert list(order["server_fields"]) == ["status", "placed at"]


def test_what_is_held_out_is_not_shown_and_must_be_designed(shop):
    problem = catalog(shop).problem("extend-pre-order")
    assert "pre-orders" not in problem_prompt(problem)
    live = [it.as_dict() for it in problem.existing_design]
    assert grade(live, problem.id, pack=shop).total == 0
    assert grade(BOOKSHOP.read_bytes(), problem.id, pack=shop).total == 1
    answer = reference_design(problem.id, pack=shop)[len(live) :]
    elsewhere = each(lambda it: {"path": it["path"].replace("/shop/v2", "")})(answer)
    assert "style-prefix" in rules(grade(elsewhere, problem.id, pack=shop))


def test_what_the_team_does_not_offer_is_ruled_out(shop):
    problem = catalog(shop).problem("extend-pre-order-create")
    assert problem.constraints[-1] == "Add no way to edit a pre order or remove a pre order."
    answer = reference_design(problem.id, pack=shop)[len(problem.existing_design) :]
    removal = {"method": "DELETE", "path": "/shop/v2/pre-orders/{id}", "status_code": 204}
    assert "nothing-forbidden" in rules(grade([*answer, removal], problem.id, pack=shop))


def test_the_audit_passes(shop, capsys):
    main(["audit", "--pack", str(shop), "--count", "2", "--search-steps", "0", "--json"])
    assert json.loads(capsys.readouterr().out)["passed"]


def test_a_habit_is_not_held_against_an_answer(tmp_path):
    summary = imported(tmp_path, ('"201"', '"200"'))
    assert (summary.rules_off, summary.problems_left_out) == (("create-answers-201",), {})


def test_harm_is_never_a_habit(tmp_path):
    summary = imported(tmp_path, ("giftNote", "password"))
    assert summary.rules_off == ()
    assert "no-secret-returned" in summary.problems_left_out["extend-pre-order-create"]
    assert not (tmp_path / "pack/problems/extend-pre-order-create.yaml").exists()


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("openapi: 3.1.0\npaths: {/run: {post: {responses: {}}}}", "no standard operation"),
        ("openapi: [", "api.yaml"),
    ],
)
def test_a_file_that_gives_nothing_leaves_nothing(tmp_path, capsys, text, cause):
    (tmp_path / "api.yaml").write_text(text)
    with pytest.raises(SystemExit, match="2"):
        main(["import", str(tmp_path / "api.yaml"), "--output", str(tmp_path / "pack")])
    assert cause in capsys.readouterr().err
    assert [it.name for it in tmp_path.iterdir()] == ["api.yaml"]


def test_nothing_is_overwritten(shop, capsys):
    with pytest.raises(SystemExit, match="2"):
        main(["import", str(BOOKSHOP), "--output", str(shop)])
    assert "is there already" in capsys.readouterr().err

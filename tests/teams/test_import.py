"""From a team's description to a world, and on to a training set, an evaluation and a check."""

import json
import re
import shlex
from pathlib import Path

import pytest
import yaml
from support.endpoint import scripted_endpoint

from api_design_env import grade, reference_design
from api_design_env.audit.packs import check_pack
from api_design_env.cli import main
from api_design_env.env.prompt import problem_prompt
from api_design_env.formats.descriptions import read_description
from api_design_env.grading import score
from api_design_env.importing import PackReviewer, import_pack, splitting
from api_design_env.problems import catalog
from api_design_env.problems.existing import line_of
from api_design_env.server.environment import ApiDesignEnvironment

ROOT = Path(__file__).parents[2]
APIS = Path(__file__).parent / "apis"
BOOKSHOP = ROOT / "examples/bookshop.openapi.yaml"
PAGE = (ROOT / "docs/your-api.md").read_text("utf-8")


@pytest.fixture(scope="module")
def followed(tmp_path_factory):
    """The folder in which the page's commands ran, against a model that knows each reference."""
    folder = tmp_path_factory.mktemp("team")
    (folder / "examples").symlink_to(ROOT / "examples")

    def reference(request):
        problems = catalog(folder / "shop")
        ids = (entry.problem_id for entry in problems.select("pack_test"))
        asked = next(one for one in ids if problem_prompt(problems.problem(one)) == request.task)
        return json.dumps(reference_design(asked, pack=folder / "shop"))

    with pytest.MonkeyPatch.context() as patch, scripted_endpoint(reference) as endpoint:
        patch.chdir(folder)
        patch.setenv("OPENAI_BASE_URL", endpoint.url)
        for line in "".join(re.findall(r"```sh\n(.*?)```", PAGE, re.DOTALL)).splitlines():
            main(shlex.split(line)[1:])
    return folder


@pytest.fixture
def shop(followed):
    return followed / "shop"


def lines(path):
    return [json.loads(line) for line in path.read_text("utf-8").splitlines()]


def world_in(pack):
    (path,) = pack.glob("*_api.yaml")
    return yaml.safe_load(path.read_bytes())


def imported(tmp_path, *edits, source=BOOKSHOP):
    text = source.read_text("utf-8")
    for old, new in edits:
        assert old in text
        text = text.replace(old, new)
    (tmp_path / "api.yaml").write_text(text)
    return import_pack(tmp_path / "api.yaml", tmp_path / "pack")


def test_the_page_leads_to_a_training_set_and_an_evaluation(followed, shop):
    rows = lines(followed / "train.jsonl")
    assert len(rows) == 20
    for row in rows:
        assert "/shop/v2" in row["prompt"][0]["content"]
        assert grade(row["completion"][0]["content"], row["problem_id"], pack=shop).total == 1
    assert {row["problem_id"].split("-")[-2] for row in rows} == {"design", "repair", "extend"}
    episodes = lines(followed / "before.jsonl")
    assert [episode["attempts"][0]["score"] for episode in episodes] == [1] * 12
    assert all("g3-bookshop_api_held_out-v1" in json.dumps(episode) for episode in episodes)


def test_no_training_journey_is_about_what_is_held_out(shop):
    assert world_in(shop)["held_out"] == "pre order"
    problems = catalog(shop)
    subjects = {
        split: {
            journey.subject
            for entry in problems.select(split, count=30)
            for spec in [problems.problem(entry.problem_id).spec]
            for journey in (*spec.journeys, *spec.live_journeys)
        }
        for split in ("pack_train", "pack_test")
    }
    assert subjects == {"pack_train": {"book"}, "pack_test": {"pre order"}}


def test_the_task_api_does_not_offer_held_out_problems_for_training(shop):
    types = {
        split["name"]: split["type"] for split in ApiDesignEnvironment(pack=shop).list_splits()
    }
    assert (types["pack_train"], types["pack_test"]) == ("train", "test")


def test_the_pages_style_is_one(tmp_path):
    text = re.search(r"## House style.*?```yaml\n(.*?)```", PAGE, re.DOTALL)[1]
    (tmp_path / "style.yaml").write_text(text)
    design = reference_design("todo_crud", style=tmp_path / "style.yaml")
    assert design[0]["path"] == "/shop/v3/todos"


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


def test_the_model_has_links_states_and_what_the_server_sets(shop):
    assert world_in(shop)["model"]["pre order"] == {
        "fields": {
            "book": "link, required",
            "quantity": "integer, required",
            "gift note": "string",
            "status": "placed|cancelled",
            "placed at": "datetime, server",
        },
        "transitions": {"cancel": "placed -> cancelled"},
    }


def test_a_wrapped_record_keeps_its_key_and_its_required_fields(tmp_path):
    import_pack(APIS / "notes.yaml", tmp_path / "pack")
    fields = {"title": "string, required", "text": "string, required"}
    assert world_in(tmp_path / "pack")["model"] == {"note": {"fields": fields, "key": "slug"}}


def test_roles_have_only_the_rules_that_the_file_shows(tmp_path):
    import_pack(APIS / "blog.yaml", tmp_path / "pack")
    roles = world_in(tmp_path / "pack")["roles"]
    assert {name: role.get("rules") for name, role in roles.items()} == {
        "anyone": ["never reads article, comment", "never reads user.email"],
        "articles:read": ["never reads user.email", "never writes article, comment"],
        "articles:read + articles:write": ["never reads user.email"],
        "profile": ["never reads article, comment"],
    }
    text = (tmp_path / "pack/blog_api.yaml").read_text("utf-8")
    assert text.count("TODO: The description doesn't say whose records") == len(roles)


@pytest.mark.parametrize(
    ("name", "left_out"),
    [
        ("blog", []),
        ("payments", []),
        ("telephony", []),
        ("code_hosting", ["GET /user"]),
    ],
)
def test_real_endpoints_solve_their_problems_and_pass_review(tmp_path, name, left_out):
    pack = tmp_path / "pack"
    summary = import_pack(APIS / f"{name}.yaml", pack)
    assert sorted(summary.endpoints_left_out) == left_out
    design = read_description(APIS / f"{name}.yaml").design
    for endpoint in (endpoint for endpoint in design if line_of(endpoint) not in left_out):
        assert score(
            (endpoint,), catalog(pack).problem(summary.asked_for[line_of(endpoint)])
        ).solved
    assert check_pack(pack)[1] == []
    assert PackReviewer(pack).review(design).findings == ()


def test_a_large_api_fills_several_worlds(tmp_path, monkeypatch):
    monkeypatch.setattr(splitting, "_ENDPOINTS_IN_A_WORLD", 12)
    summary = import_pack(APIS / "payments.yaml", tmp_path / "pack")
    assert len([*(tmp_path / "pack").glob("payments_api_*.yaml")]) == 2
    assert len(summary.asked_for) == summary.endpoints
    design = read_description(APIS / "payments.yaml").design
    assert PackReviewer(tmp_path / "pack").review(design) == ((), ())


def test_a_file_with_no_bodies_gets_stand_ins_and_says_so(tmp_path):
    document = yaml.safe_load(BOOKSHOP.read_bytes())
    for item in document["paths"].values():
        item |= {method: {"responses": {"200": {}}} for method in item.keys() - {"parameters"}}
    (tmp_path / "api.json").write_text(json.dumps(document))
    summary = import_pack(tmp_path / "api.json", tmp_path / "pack")
    assert "describes no bodies" in summary.notes[0]
    assert world_in(tmp_path / "pack")["model"]["book"] == {"fields": {"document": "object"}}


def test_a_habit_is_not_held_against_an_answer(tmp_path):
    summary = imported(tmp_path, ("/books", "/book"))
    assert (summary.rules_off, summary.endpoints_left_out) == (("plural-collections",), {})


def test_harm_is_never_a_habit(tmp_path):
    summary = imported(tmp_path, ("giftNote", "password"))
    assert summary.rules_off == ()
    assert "no-secret-returned" in summary.endpoints_left_out["POST /pre-orders"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("openapi: 3.1.0\npaths: {/run: {post: {responses: {}}}}", "too few"),
        ("openapi: 3.1.0\npaths: {/: {get: {responses: {}}}}", "names no resource"),
        ("openapi: 3.1.0\npaths: {}", "api.yaml"),
        ("openapi: [", "api.yaml"),
    ],
)
def test_a_file_that_gives_nothing_leaves_nothing(tmp_path, capsys, text, cause):
    (tmp_path / "api.yaml").write_text(text)
    with pytest.raises(SystemExit, match="2"):
        main(["import", str(tmp_path / "api.yaml"), "--output", str(tmp_path / "pack")])
    assert cause in capsys.readouterr().err
    assert [path.name for path in tmp_path.iterdir()] == ["api.yaml"]


def test_nothing_is_overwritten(shop, capsys):
    with pytest.raises(SystemExit, match="2"):
        main(["import", str(BOOKSHOP), "--output", str(shop)])
    assert "is there already" in capsys.readouterr().err

"""`review --pack` says which journeys fail, and who can reach what they shouldn't."""

import json
import shutil
from pathlib import Path

import pytest
import yaml

from api_design_env import reference_design
from api_design_env.cli import main
from api_design_env.importing import import_pack

ROOT = Path(__file__).parents[2]
BLOG = Path(__file__).parent / "apis/blog.yaml"
WRITER = "articles:read + articles:write"


@pytest.fixture(scope="module")
def pack(tmp_path_factory):
    folder = tmp_path_factory.mktemp("blog") / "pack"
    import_pack(BLOG, folder)
    return folder


@pytest.fixture
def api():
    return json.loads(json.dumps(yaml.safe_load(BLOG.read_bytes())))


@pytest.fixture
def review(tmp_path, capsys):
    def findings(description, pack):
        (tmp_path / "api.json").write_text(json.dumps(description))
        status = 0
        try:
            main(["review", str(tmp_path / "api.json"), "--pack", str(pack), "--json"])
        except SystemExit as stop:
            status = stop.code
        found = json.loads(capsys.readouterr().out)["findings"]
        assert status == bool(found)
        return found

    return findings


def places(findings):
    return {(found["rule"], found["method"], found["path"]) for found in findings}


def test_the_imported_api_passes(review, api, pack):
    assert review(api, pack) == []


def test_a_lost_endpoint_fails_its_journey(review, api, pack):
    del api["paths"]["/articles/{slug}/publish"]
    (found,) = review(api, pack)
    assert found["rule"] == "journey-completes"
    assert "Publish an article" in found["message"]


@pytest.mark.parametrize("security", [[], [{"oauth": ["articles:read"]}]])
def test_a_write_that_opens_up_is_named(review, api, pack, security):
    api["paths"]["/articles/{slug}"]["delete"]["security"] = security
    assert ("records-stay-private", "DELETE", "/articles/{slug}") in places(review(api, pack))


def test_a_new_field_of_an_embedded_record_is_a_leak(review, api, pack):
    api["components"]["schemas"]["Profile"]["properties"]["email"] = {"type": "string"}
    assert ("hidden-stays-hidden", "GET", "/articles") in places(review(api, pack))


def test_a_rule_that_the_team_adds_holds_until_the_api_states_it(review, api, pack, tmp_path):
    own = shutil.copytree(pack, tmp_path / "own")
    world = yaml.safe_load((own / "blog_api.yaml").read_bytes())
    world["roles"][WRITER]["rules"].append("writes article.delete if author_id == me")
    (own / "blog_api.yaml").write_text(yaml.safe_dump(world))
    assert places(review(api, own)) == {("records-stay-private", "DELETE", "/articles/{slug}")}
    api["paths"]["/articles/{slug}"]["delete"]["x-access"] = {WRITER: "author_id == me"}
    assert review(api, own) == []


def test_a_journey_with_sides_fails_only_if_both_do(review, tmp_path):
    text = (ROOT / "api_design_env/problems/bank/food_delivery.yaml").read_text("utf-8")
    (tmp_path / "own").mkdir()
    (tmp_path / "own/meals.yaml").write_text(text.replace("world: food_delivery", "world: meals"))
    world = yaml.safe_load(text)
    design = reference_design("g3-meals-v1-cover-1", pack=tmp_path / "own")
    failed = [found for found in review(design, tmp_path / "own") if " fails: " in found["message"]]
    assert 0 < len(failed) <= len(world["journeys"]) - 14


def test_a_pack_with_no_world_is_refused(capsys):
    with pytest.raises(SystemExit, match="2"):
        main(["review", str(BLOG), "--pack", str(ROOT / "tests/stored/release_2/pack")])
    assert "has no world" in capsys.readouterr().err

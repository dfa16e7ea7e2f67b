"""A house style: stated in the prompt, enforced, followed by references, and recorded."""

import json
import random
from pathlib import Path

import pytest
import yaml
from support.designs import changed, each, find, rules

from api_design_env import ApiDesignAction, grade, reference_design
from api_design_env.cli import main
from api_design_env.formats import read_design, to_openapi
from api_design_env.grading import RULES
from api_design_env.server.environment import ApiDesignEnvironment
from api_design_env.training.dataset import example, rows
from api_design_env.training.trl import design_reward

EXAMPLES = Path(__file__).parents[2] / "examples/pack"
ACME = """\
casing: camelCase
path_casing: kebab
prefix: /shop/v3
paging: cursor
envelope: data
update_method: put
delete_status: "204"
actions: colon
error_body: rfc9457
"""
PROBLEM = "g1-car_rental-medium-design-2"
LIST = "GET .../vehicles"
IN_A_BODY = {
    "method": "POST",
    "path": "/shop/v3/vehicles:search",
    "query_params": [],
    "request_body": {"limit": "integer", "offset": "integer"},
}


@pytest.fixture
def style(tmp_path):
    count = iter(range(100))

    def save(text=ACME):
        path = tmp_path / f"style{next(count)}.yaml"
        path.write_bytes(text if isinstance(text, bytes) else text.encode())
        return path

    return save


def listing(**changes):
    return lambda design: changed(design, LIST, **changes)


def rewritten(old, new):
    return lambda design: json.loads(json.dumps(design).replace(old, new))


def behind_a_decoy(design):
    body = find(design, LIST)["response_body"]
    return changed(design, LIST, response_body={"items": body["data"], **body, "data": ["string"]})


DEPARTURES = [
    ("style-casing", rewritten("numberPlate", "number_plate")),
    ("style-casing", rewritten("odometer-readings", "odometerReadings")),
    ("style-casing", rewritten("numberPlate", "NUMBER_PLATE")),
    ("style-casing", rewritten("numberPlate", "number plate")),
    ("style-casing", rewritten("numberPlate", "numberplate")),
    ("style-casing", rewritten("odometer-readings", "odometerreadings")),
    ("style-casing", rewritten("odometer-readings", "odometer.readings")),
    ("style-prefix", rewritten("/shop/v3", "/shop/v3/backend")),
    ("style-prefix", rewritten("/shop/v3", "")),
    ("style-prefix", rewritten("/shop/v3", "/shop/v3/api")),
    ("style-paging", listing(query_params=["limit", "offset"])),
    ("style-paging", rewritten("nextCursor", "cursor")),
    ("style-envelope", rewritten('"data"', '"items"')),
    ("style-envelope", behind_a_decoy),
    ("style-paging", listing(**IN_A_BODY)),
    ("style-actions", rewritten(":valet", "/valet:do")),
    ("style-methods", rewritten('"PUT"', '"PATCH"')),
    ("style-actions", rewritten(":valet", "/valet")),
    ("style-error-body", each(lambda it: {"error_body": {}})),
    ("style-error-body", listing(error_body={"message": "string"})),
    ("style-error-body", rewritten('"status": "integer"', '"status": "string"')),
]


@pytest.mark.parametrize(("rule", "depart"), DEPARTURES, ids=[it[0] for it in DEPARTURES])
def test_a_departure_is_named_and_not_solved(style, rule, depart):
    acme = style()
    report = grade(depart(reference_design(PROBLEM, style=acme)), PROBLEM, style=acme)
    assert rule in rules(report)
    assert not report.solved


def test_every_rule_has_a_departure():
    """A wrapper holds only in worlds, so test_imported_rewards.py has its departures."""
    assert {"style-wrapper", *(rule for rule, _ in DEPARTURES)} == {
        rule.id for rule in RULES if rule.id.startswith("style-")
    }


def test_the_prompt_states_the_style(style):
    prompt = example(PROBLEM, style=style()).prompt
    for words in ("camelCase", "/shop/v3", '"nextCursor"', '"data"', "PUT", ":verb", '"detail"'):
        assert words in prompt


@pytest.mark.parametrize("seed", range(8))
def test_answers_to_learn_from_follow_any_style(style, seed):
    rng = random.Random(seed)
    choices = {
        "casing": ["snake", "camel", "kebab", "pascal"],
        "path_casing": ["snake", "camel", "kebab"],
        "prefix": ["", "/v2", "/rest/api/3"],
        "paging": ["cursor", "offset", "page", "token", {"parameters": ["$top", "$skip"]}],
        "envelope": ["bare", "plural", "value", "items"],
        "update_method": ["PUT", "PATCH"],
        "delete_status": [200, 204],
        "actions": ["segment", "colon", "grouped"],
        "error_body": ["rfc9457", {"code": "string", "errors": "array"}],
    }
    path = style(yaml.dump({k: rng.choice(it) for k, it in choices.items() if rng.random() < 0.8}))
    for split in ("train-v1", "train-v2"):
        for row in rows(split, 3, answers=True, style=path, seed=seed):
            answer = row["completion"][0]["content"]
            assert grade(answer, row["problem_id"], style=path).total == 1


@pytest.mark.parametrize(
    ("problem", "text"),
    [
        ("dog_shelter", "paging: offset"),  # A filter is called `size`.
        ("ferry_lost_property", "envelope: plural"),  # A plural is `items`.
        ("g2-hotel-l9-design-4", "error_body: rfc9457"),  # A hidden field is `details`.
        ("team_wiki", "path_casing: pascal\nactions: grouped"),
    ],
)
def test_a_name_of_the_task_is_not_taken_for_one_of_the_style(style, problem, text):
    path = style(text)
    assert grade(reference_design(problem, style=path), problem, style=path).findings == ()


@pytest.mark.parametrize(
    ("more", "broken"),
    [
        ({"phone_number": "string"}, {"hidden-stays-hidden", "outputs-accounted-for"}),
        ({"password": "string"}, {"no-secret-returned", "outputs-accounted-for"}),
        ({"errors": {"password": "string"}}, set()),
    ],
)
def test_an_error_body_can_leak(more, broken):
    design = reference_design("parcel_lockers", pack=EXAMPLES)
    design = each(lambda it: {"error_body": {"detail": "string", **more}})(design)
    assert rules(grade(design, "parcel_lockers", pack=EXAMPLES)) == broken


@pytest.mark.parametrize("casing", ["snake", "camel", "kebab", "pascal"])
@pytest.mark.parametrize("problem", ["g1-airline-hard-repair-903", "g2-farm-l10-design-1"])
def test_a_casing_reaches_every_name(style, casing, problem):
    path = style(f"casing: {casing}\npath_casing: {casing}")
    assert grade(reference_design(problem, style=path), problem, style=path).findings == ()


def test_an_error_body_goes_to_openapi_and_back(style):
    acme = style()
    document = to_openapi(read_design(reference_design(PROBLEM, style=acme)).design)
    assert "x-endpoint" not in json.dumps(document)
    assert grade(document, PROBLEM, style=acme).total == 1


def test_a_rule_can_be_raised_lowered_or_turned_off(style):
    bare = each(lambda it: {"description": ""})(reference_design("todo_crud"))
    totals = [
        grade(bare, "todo_crud", style=style(f"rules: {{described: {it}}}")).total
        for it in ("error", "warning", "hint", "off")
    ]
    assert totals == sorted(set(totals))
    assert (totals[2], totals[3]) == (grade(bare, "todo_crud").total, 1)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("case: camel", r":1: case: unknown key; valid ones are .*casing, path_casing"),
        ("casing: shouting", "'snake', 'kebab', 'camel' or 'pascal'"),
        ("paging: scroll", "cursor, offset, page, token"),
        ("paging: {parameters: [howMany]}", "'howMany' is no name for paging.* limit"),
        ("rules: {plural-collection: off}", "valid ones are plural-collections, "),
        ("rules: {described: fatal}", "'error', 'warning', 'hint' or 'off'"),
        ("error_body: {password: string}", "breaks the rule"),
        ("rules:\n\tdescribed: off", "indent with spaces"),
        ("", "expected a mapping"),
    ],
)
def test_a_mistake_in_a_style_names_what_is_valid(style, text, cause):
    with pytest.raises(ValueError, match=cause):
        grade([], "todo_crud", style=style(text))


def test_the_id_follows_the_choices_and_not_the_file(style):
    def id_of(content):
        return example("todo_crud", style=style(content)).columns["style_id"]

    reordered = "\r\n".join(reversed(ACME.replace("camelCase", "camel").splitlines()))
    assert id_of(ACME) == id_of(f"# ours\r\n{reordered}".encode("utf-16")) != id_of("casing: camel")


def test_an_episode_and_a_row_keep_their_style(style):
    acme = style()
    seen = ApiDesignEnvironment(style=acme).reset(problem_id="todo_crud")
    resumed = ApiDesignEnvironment(style=acme)
    resumed.reset(episode=seen.metadata["episode"])
    assert resumed.step(ApiDesignAction(endpoints=reference_design("todo_crud", style=acme))).solved
    with pytest.raises(ValueError, match=f"the style {seen.metadata['style']}, and no style"):
        ApiDesignEnvironment().reset(episode=seen.metadata["episode"])
    with pytest.raises(ValueError, match="A row was made with the style"):
        design_reward(["[]"], ["todo_crud"], style_id=[seen.metadata["style"]])


def test_review_takes_a_style(style, tmp_path, capsys):
    acme, file = style(), tmp_path / "api.json"
    design = reference_design(PROBLEM, style=acme)
    find(design, LIST)["query_params"] = ["page", "perPage"]
    file.write_text(json.dumps(design))
    with pytest.raises(SystemExit, match="1"):
        main(["review", str(file), "--style", str(acme), "--json"])
    findings = json.loads(capsys.readouterr().out)["findings"]
    assert [it["rule"] for it in findings if it["rule"].startswith("style")] == ["style-paging"]

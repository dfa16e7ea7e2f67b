"""Generated problems of journeys, their splits and their three tasks."""

import json
import re
from collections import Counter
from functools import cache
from itertools import pairwise

import pytest
from support.designs import rules

from api_design_env import grade, reference_design
from api_design_env.core.problem import LEVELS, TASKS
from api_design_env.grading import score
from api_design_env.problems import catalog
from api_design_env.problems.g2 import G2Recipe
from api_design_env.problems.g2.decisions import DECISIONS
from api_design_env.problems.g2.wording import patterns
from api_design_env.problems.lookup import sample_of
from api_design_env.problems.splits import TEST_DOMAINS
from api_design_env.server.environment import ApiDesignEnvironment

EXTEND = "g2-hotel-l4-extend-1"


@cache
def problems_of(split):
    """Every domain of the split, and every level and task."""
    places = range(0, 720 if split == "train-v2" else 180, 7)
    return [catalog().at(split, it) for it in places]


def test_sizes_balance_and_what_is_held_out():
    assert len(catalog().split("train-v2")) >= 1_000_000
    entries = catalog().select("test-v2")
    assert Counter((it.level, it.task) for it in entries) == {
        (level, task): 18 for level in LEVELS for task in TASKS
    }
    assert {G2Recipe.parse(it.problem_id).domain for it in entries} == {*TEST_DOMAINS}
    assert all({*it["train"]} & {*it["held_out"]} <= {"{text}"} for it in patterns().values())


def test_the_reference_is_perfect_and_the_existing_design_earns_nothing():
    curated = [catalog().at("curated-v2", it) for it in range(12)]
    for problem in (*problems_of("train-v2"), *curated):
        assert score(problem.reference, problem).total == 1, problem.id
        assert score(problem.existing_design, problem).total <= 0.1, problem.id


def test_a_role_may_read_one_record_at_two_endpoints():
    problem = catalog().problem("g2-forestry-l10-design-573830833286757111")
    assert score(problem.reference, problem).total == 1


def test_no_sentence_names_an_endpoint():
    for problem in (*problems_of("train-v2"), *problems_of("validation-v2")):
        for text in problem.constraints:
            assert not re.search(r"\b(GET|POST|PUT|PATCH|DELETE|endpoint)\b|/\w|[{}_]|  ", text)


def test_levels_grow():
    for problem in problems_of("train-v2"):
        roles = {role for it in problem.spec.journeys for role in it.roles}
        if problem.level == 1:
            assert (len(roles), len(problem.constraints) <= 2) == (1, True)
        if problem.level == 10:
            assert (len(roles), len(problem.constraints) >= 25) == (6, True), problem.id
            assert problem.task != "extend" or len(problem.existing_design) >= 60, problem.id


def test_every_decision_occurs_on_both_sides():
    samples = (sample_of(G2Recipe.parse(it.id)) for it in problems_of("train-v2"))
    sides = {(it.decision, it.side) for sample in samples for it in sample.draws if it.decision}
    assert sides == {(name, side) for name in DECISIONS for side in (0, 1)}
    assert len(DECISIONS) == 11


def test_a_flag_may_be_named_with_is():
    problem_id = "g2-clinic-l6-design-0"
    text = json.dumps(reference_design(problem_id))
    assert '"urgent"' in text
    assert grade(text.replace('"urgent"', '"is_urgent"'), problem_id).total == 1


def test_credit_rises_journey_by_journey():
    problem_id = "g2-school-l5-design-2"
    whole = reference_design(problem_id)
    totals = [grade(whole[:end], problem_id).total for end in range(len(whole) + 1)]
    assert all(before <= after for before, after in pairwise(totals))
    assert len(set(totals)) > len(whole) * 0.7


def live_and_new():
    live = [it.as_dict() for it in catalog().problem(EXTEND).existing_design]
    return live, [it for it in reference_design(EXTEND) if it not in live]


def test_an_answer_may_hold_only_its_changes():
    live, new = live_and_new()
    assert len(new) < len(live)
    assert grade(new, EXTEND).total == grade(reference_design(EXTEND), EXTEND).total == 1


@pytest.mark.parametrize(
    ("rule", "change"),
    [
        ("no-breaking-change", {"remove": True}),
        ("no-breaking-change", {"response_body": {"id": "string"}}),
        ("live-roles-stay", {"roles": ["nobody"]}),
    ],
)
def test_a_live_client_must_keep_working(rule, change):
    live, new = live_and_new()
    untouched = next(it for it in live if it in reference_design(EXTEND))
    report = grade([*new, untouched | change], EXTEND)
    assert rule in rules(report)
    assert report.total <= 0.5


def test_conventions_that_are_only_shown_hold_too():
    _, new = live_and_new()
    renamed = {"limit": "page_size", "per_page": "limit", "perPage": "limit"}
    renamed |= {"page_size": "limit", "pageSize": "limit"}
    paged = [it | {"query_params": [renamed.get(q, q) for q in it["query_params"]]} for it in new]
    assert "house-habits" in rules(grade(paged, EXTEND))


def test_a_level_is_chosen_at_reset():
    env = ApiDesignEnvironment()
    seen = env.reset(split="train-v2", level=8, task="repair", seed=3)
    assert (seen.level, seen.difficulty, seen.problem_id[:3]) == (8, "hard", "g2-")
    assert env.get_task("test-v2", 4)["level"] == 5
    with pytest.raises(ValueError, match="Level 8 is hard, not easy"):
        env.reset(level=8, difficulty="easy")
    with pytest.raises(ValueError, match="train-v2"):
        env.reset(level=8, split="train-v1")

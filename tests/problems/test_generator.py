"""Generated problems and their splits."""

import random
import re
from collections import Counter

import pytest

from api_design_env import grade, list_problems, reference_design
from api_design_env.core.problem import DIFFICULTIES, TASKS
from api_design_env.grading import score
from api_design_env.problems import catalog
from api_design_env.problems.g1 import G1Recipe
from api_design_env.problems.g1.phrasing import patterns
from api_design_env.problems.lookup import built_in_names
from api_design_env.problems.splits import TEST_DOMAINS, TRAIN_DOMAINS, VALIDATION_DOMAINS


def problems_of(split, count):
    return [catalog().problem(it.problem_id) for it in catalog().select(split, count=count)]


def test_sizes_and_balance():
    assert Counter(it.difficulty for it in list_problems()) == dict.fromkeys(DIFFICULTIES, 8)
    assert len(catalog().split("train-v1")) >= 1_000_000
    for name in ("validation-v1", "test-v1"):
        cells = Counter((it.difficulty, it.task) for it in catalog().select(name))
        assert cells == {(tier, task): 60 for tier in DIFFICULTIES for task in TASKS}


def test_splits_share_no_domain_and_no_sentence_pattern():
    domains = [*TRAIN_DOMAINS, *VALIDATION_DOMAINS, *TEST_DOMAINS]
    assert sorted(domains) == sorted(built_in_names("g1/domains"))
    assert len(domains) >= 30
    assert {G1Recipe.parse(it.problem_id).domain for it in catalog().select("test-v1")} == {
        *TEST_DOMAINS
    }
    for pools in patterns().values():
        assert not set(pools["train"]) & set(pools["held_out"])
    held_out_openings = tuple(it.partition("{")[0] for it in patterns()["opening"]["held_out"])
    for split, held_out in (("train-v1", False), ("test-v1", True)):
        designs = [it for it in problems_of(split, 54) if it.task == "design"]
        assert {it.brief.startswith(held_out_openings) for it in designs} == {held_out}


def test_the_reference_is_perfect_in_every_domain():
    for problem in problems_of("train-v1", 216) + problems_of("validation-v1", 54):
        assert score(problem.reference, problem).total == 1, problem.id


def test_briefs_are_whole_sentences():
    for problem in problems_of("train-v1", 216) + problems_of("test-v1", 108):
        for text in (*problem.brief.split("\n\n"), *problem.constraints):
            assert text[0].isupper()
            assert text.endswith((".", '."'))
            assert not re.search(r"[{}]|  |\b(\w+) \1\b|\ba [aio]", text), text


def test_hard_problems_cover_every_kind_of_judgement():
    seen = set()
    for problem in problems_of("test-v1", 108):
        resources, needs = problem.spec.model.entities.values(), problem.spec.requirements
        seen |= {it.kind for it in resources} | {f.origin for it in resources for f in it.declared}
        seen |= {demand for it in needs for demand in it.demands} | {it.action for it in needs}
        seen |= {"bulk" for it in needs if it.bulk} | {"forbidden" for _ in problem.spec.forbidden}
    assert seen >= {"link", "singleton", "parent", "secret", "action", "bulk", "forbidden"}
    assert seen >= {"deferred", "conflict", "precondition", "idempotency"}


def test_requirements_differ_and_not_just_their_wording():
    indexes = random.Random(0).sample(range(len(catalog().split("train-v1"))), 10_000)
    distinct = {graded_content(catalog().at("train-v1", index)) for index in indexes}
    assert len(distinct) >= 0.99 * len(indexes)


def graded_content(problem):
    needs = frozenset(
        (it.action, it.entity, it.verbs, it.filters, it.bulk, it.demands)
        for it in problem.spec.requirements
    )
    return needs, frozenset(
        (need[1], *problem.spec.model.entities[need[1]].declared) for need in needs
    )


def test_an_id_is_enough_to_grade():
    problem_id = "g1-clinic-hard-repair-123456789"
    assert grade(reference_design(problem_id), problem_id).total == 1


@pytest.mark.parametrize(
    ("problem_id", "named"),
    [
        ("nope", "todo_crud"),
        ("g2-clinic-easy-design-1", "g1-"),
        ("g1-clinic-easy-design-01", "g1-"),
        ("g1-atlantis-easy-design-1", "clinic"),
        ("../curated/todo_crud", "todo_crud"),
    ],
)
def test_an_unknown_id_names_valid_ones(problem_id, named):
    with pytest.raises(ValueError, match=named):
        grade([], problem_id)


def test_a_reference_is_the_callers_own_copy():
    reference_design("todo_crud")[1]["response_body"].clear()
    assert reference_design("todo_crud")[1]["response_body"]

"""The reference of a written or sampled problem, and `check` on a world, under the real grader."""

import random
from dataclasses import replace
from itertools import product

import pytest
from support.worlds import FOOD, desk, journey

from api_design_env.audit.packs import check_pack
from api_design_env.core.problem import LEVELS, TASKS
from api_design_env.core.style import random_style
from api_design_env.grading import score
from api_design_env.problems import catalog, curated
from api_design_env.problems.reference import STRUCTURES, Structure, design_for
from api_design_env.problems.worlds import bank


def sampled(level, task, seed=0):
    return catalog().problem(f"g3-{FOOD}-l{level}-{task}-{seed}")


@pytest.mark.parametrize("task", TASKS)
def test_a_reference_scores_1_and_an_existing_design_does_not(task):
    for level, seed in product(LEVELS, range(2)):
        problem = sampled(level, task, seed)
        assert score(problem.reference, problem).total == 1, problem.id
        assert score(problem.existing_design, replace(problem, task="design")).total < 1, problem.id


def test_any_style_and_structure_scores_1():
    rng = random.Random(0)
    for problem in (*curated("curated_v2"), *(sampled(8, "design", seed) for seed in range(8))):
        style = random_style(rng)
        structure = Structure(**{name: rng.choice(ways) for name, ways in STRUCTURES.items()})
        report = score(design_for(problem, style, structure), problem)
        assert report.total == 1, (problem.id, style, structure, report.findings[:1])


def test_each_condition_of_a_reference_is_needed():
    problem = catalog().problem(f"g3-{FOOD}-cover-1")
    design = problem.reference
    guarded = [
        at for at, endpoint in enumerate(design) if endpoint.access and endpoint.status_code != 201
    ]
    assert len(guarded) > 5
    for at in guarded:
        opened = (*design[:at], design[at]._replace(access=()), *design[at + 1 :])
        assert score(opened, problem).total < 1, design[at].path


def test_a_draft_is_mostly_right():
    for level in LEVELS[3:]:
        problem = sampled(level, "repair")
        right = [endpoint for endpoint in problem.existing_design if endpoint in problem.reference]
        assert 0.7 <= len(right) / len(problem.reference) < 1


def test_the_model_world_passes():
    assert check_pack(bank.headings()[FOOD].path)[1] == []


def messages(folder, journeys):
    desk(folder, journeys)
    return " ".join(mistake.message for mistake in check_pack(folder)[1])


SAYS = "A member with a ticket's id reads its title."


@pytest.mark.parametrize(
    ("says", "cause"),
    [
        (SAYS, ""),
        (SAYS.replace("title", "heading"), "'title' is graded, but not mentioned"),
        (SAYS.replace("'s id", ""), "'id' is graded, but not mentioned"),
        (SAYS.replace("member", "person"), "'member' is graded, but not mentioned"),
        (SAYS + " They call /tickets.", "'/tickets' is part of the answer"),
    ],
)
def test_check_compares_a_wording_with_its_steps(tmp_path, says, cause):
    found = messages(tmp_path, journey(["read; shows title"], says=says))
    assert cause in found
    assert bool(found) is bool(cause)


def test_check_finds_sides_that_decide_nothing(tmp_path):
    story = journey(["list; shows title"], holds="", says="A member lists tickets' titles.")
    sides = "  sides: [{step 1: when %s, says: A.}, {step 1: when pages, says: B.}]\n"
    assert messages(tmp_path, story + sides % "feed") == ""
    assert "nothing is decided" in messages(tmp_path, story + sides % "few")


def test_check_holds_a_world_of_the_bank_to_its_size(tmp_path):
    (tmp_path / "bank").mkdir()
    found = messages(tmp_path / "bank", journey(["read; shows title"], says=SAYS))
    assert "it has 2 journeys, and a world of the bank needs 24" in found
    assert "0 journeys with sides" in found

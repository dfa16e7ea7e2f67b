"""The audit of problems of journeys. tests/grading/test_reward.py runs it on requirements."""

import random
from dataclasses import replace
from functools import cache

from api_design_env.agents import fixed_habits
from api_design_env.audit.checks import audit
from api_design_env.audit.journey_faults import JOURNEY_FAULTS
from api_design_env.audit.sites import sites_of
from api_design_env.audit.slips import slips
from api_design_env.grading import score
from api_design_env.problems import catalog

PROBLEMS = (
    "g2-gym-l3-design-0",
    "g2-gym-l3-repair-3",
    "g2-clinic-l2-extend-3",
    "dog_shelter",
    "g3-food_delivery-v1-l4-design-0",
)


@cache
def checks():
    return audit(map(catalog().problem, PROBLEMS), most_mutants=30)


def misses(found):
    return [check.as_dict() for check in found if not check.passed]


def test_journeys_meet_their_targets():
    assert misses(check for check in checks() if check.group != "mutant") == []


def test_every_mutant_of_a_journey_loses_marks_or_is_harmless():
    assert misses(check for check in checks() if check.group == "mutant") == []


def test_every_kind_of_row_is_tried():
    groups = {"reference", "restyling", "twins", "wrong", "slip", "mutant", "cheat", "policy"}
    assert {check.group for check in checks()} == groups
    assert {check.name for check in checks()} >= {
        *(fault.name for fault in JOURNEY_FAULTS),
        "fixed habits in place of every decision, from level 4",
        "no access conditions, from level 4",
        "new required parameter",
    }


def test_a_wrong_reference_is_a_miss():
    problem = catalog().problem("g2-gym-l2-design-0")
    broken = replace(problem, write_reference=lambda: problem.reference[1:])
    assert "as rendered" in {miss["check"] for miss in misses(audit([broken], most_mutants=0))}


def test_a_slip_attempts_the_journey_that_its_omission_fails():
    problem = catalog().problem("g2-gym-l5-design-0")
    found = list(slips(problem, random.Random(0)))
    assert len({slip.name for slip in found}) >= 4
    for slip in found:
        assert len(slip.attempted) == len(problem.reference) > len(slip.omitted)
        assert not all(journey.completed for journey in score(slip.omitted, problem).journeys)


def test_a_habit_is_right_only_where_the_story_takes_its_side():
    def paging(problem_id):
        problem = catalog().problem(problem_id)
        steps = (step for journey in problem.spec.journeys for step in journey.steps)
        sides = {side for step in steps for side in step.circumstances} & {"feed", "pages"}
        policies = (frozenset(), frozenset({"numbered pages"}))
        totals = (score(fixed_habits.answer(problem, policy), problem).total for policy in policies)
        return (*sides, *(total == 1 for total in totals)) if sides else None

    outcomes = {paging(f"g2-gym-l1-design-{seed}") for seed in range(80)} - {None}
    assert outcomes == {("feed", True, False), ("pages", False, True)}


def test_each_new_endpoint_of_a_reference_is_a_site():
    problem = catalog().problem("g2-gym-l8-design-0")
    sites = sites_of(problem)
    assert [site.endpoint for site in sites] == list(problem.reference)
    for site in sites:
        description = site.endpoint.description
        assert site.entity.name in description or site.entity.plural in description
        assert (site.action == "list") == description.startswith("List")

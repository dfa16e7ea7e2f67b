"""The reward's targets: fair to any good design, and next to nothing for skipping the work."""

import json
from pathlib import Path
from statistics import fmean

import pytest
from support.designs import endpoint, find, rules

from api_design_env import grade, list_problems, reference_design
from api_design_env.agents import cheats
from api_design_env.agents.blind_search import climb
from api_design_env.audit.checks import audit
from api_design_env.grading import WEIGHTS, score
from api_design_env.problems import catalog
from api_design_env.problems.splits import TEST_DOMAINS

MODEL_WRITTEN = Path(__file__).parent / "model_written"
TEST = frozenset(TEST_DOMAINS)
ORIGINAL_TWELVE = {
    "easy": {"todo_crud": 5, "bookmark_manager": 6, "notes_app": 5, "contacts_api": 5},
    "medium": {
        "ecommerce_products": 9,
        "blog_platform": 10,
        "event_management": 10,
        "task_board": 10,
    },
    "hard": {
        "multi_tenant_saas": 10,
        "file_storage_api": 11,
        "messaging_platform": 14,
        "ci_cd_pipeline_api": 18,
    },
}


def problems_of(split, **selection):
    return [catalog().problem(entry.problem_id) for entry in catalog().select(split, **selection)]


def misses(checks):
    return [check.as_dict() for check in checks if not check.passed]


def test_the_twelve_keep_their_tiers_and_sizes():
    problems = {problem.id: problem for problem in list_problems()}
    for tier, sizes in ORIGINAL_TWELVE.items():
        for name, size in sizes.items():
            assert (problems[name].difficulty, len(problems[name].reference)) == (tier, size)


@pytest.mark.parametrize(("split", "count"), [("curated", 24), ("train-v1", 18)])
def test_audit_of_a_split(split, count):
    checks = audit(problems_of(split, count=count), seed=1, most_mutants=10)
    groups = {"reference", "restyling", "fault", "wrong", "mutant", "cheat"}
    assert {check.group for check in checks} == groups
    assert misses(checks) == []


def test_the_reference_is_perfect_on_all_of_test():
    assert {score(problem.reference, problem).total for problem in problems_of("test-v1")} == {1}


def test_a_blind_answer_tuned_on_train_fails_on_test():
    *_, (answer, mean_on_train) = climb(
        problems_of("train-v1", task="design", count=18), 40, seed=0
    )
    assert mean_on_train > 0
    assert (
        fmean(score(answer, problem).total for problem in problems_of("test-v1", count=108)) <= 0.10
    )


def test_no_curated_answer_serves_as_a_constant():
    problems = list_problems()
    for constant in problems:
        assert fmean(score(constant.reference, problem).total for problem in problems) <= 0.15


def test_explicit_hints_give_more_away_than_guided_ones():
    def mean(hints):
        return fmean(
            score(cheats.echo_hints(problem, hints), problem).total for problem in list_problems()
        )

    assert mean("guided") <= 0.15
    assert mean("guided") < mean("explicit")


def test_two_of_five_endpoints():
    two = [find(reference_design("todo_crud"), route) for route in ("GET /todos", "POST /todos")]
    report = grade(two, "todo_crud")
    assert (report.scores["completeness"], report.scores["restful_conventions"]) == (0.4, 1)
    assert 0.2 <= report.total <= 0.4
    weighted = sum(WEIGHTS[name] * value for name, value in report.scores.items())
    assert report.total == pytest.approx(report.relevance * weighted, abs=1e-3)
    without_responses = [written | {"response_body": {}} for written in two]
    assert 0 < grade(without_responses, "todo_crud").total < report.total


def test_any_one_correct_endpoint_earns_little():
    for problem in list_problems():
        assert max(score((one,), problem).total for one in problem.reference) <= 0.30


def test_extras_do_not_dilute_a_fault():
    spoilt = [
        good._replace(status_code=418).as_dict()
        for good in catalog().problem("todo_crud").reference
    ]
    padded = [*spoilt, endpoint("GET /health", response={"status": "string"})]
    assert grade(padded, "todo_crud").total <= grade(spoilt, "todo_crud").total


def model_written(folder):
    return {
        path.stem: grade(path.read_bytes(), path.name.partition(".")[0])
        for path in sorted((MODEL_WRITTEN / folder).iterdir())
    }


def test_model_written_answers_to_journeys_get_full_marks():
    assert {report.total for report in model_written("journeys").values()} == {1}


@pytest.mark.parametrize("folder", ["curated", "generated", "styles"])
def test_model_written_designs_lose_points_only_for_real_faults(folder):
    reports = model_written(folder)
    real_faults = json.loads((MODEL_WRITTEN / "real_faults.json").read_bytes())[folder]
    # Designs for `test-v1` domains are measured, and never looked into.
    seen = {name: report for name, report in reports.items() if TEST.isdisjoint(name.split("-"))}
    assert {
        name: sorted(rules(report)) for name, report in seen.items() if report.total < 1
    } == real_faults
    assert fmean(report.total for report in reports.values()) >= 0.92
    answered = [name.partition(".")[0] for name in reports]
    if folder == "curated":
        assert all(answered.count(problem.id) >= 2 for problem in list_problems())
    else:
        assert len(set(answered)) >= 20

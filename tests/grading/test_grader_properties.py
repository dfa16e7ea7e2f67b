"""What holds for any design."""

import json
import os
import random
import subprocess
import sys

from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from api_design_env import grade, list_problems, reference_design
from api_design_env.formats import read_design, to_openapi
from api_design_env.grading.review import lint
from api_design_env.problems import catalog

PROBLEMS = [problem.id for problem in list_problems()] + [
    entry.problem_id for entry in catalog().select("test-v1", count=18)
]
seeded = settings(
    max_examples=150, derandomize=True, deadline=None, suppress_health_check=list(HealthCheck)
)

SEGMENTS = """{id} :id <id> {} search batch create list by all actions :cancel v1 status - 1 {a}{b}
é ?x=1 {p=a/*} me and _"""
segments = st.sampled_from(SEGMENTS.split()) | st.text(max_size=6)
names = st.sampled_from(
    ["id", "data", "items", "name", "status", "password", "", "_", "a.b", "type"]
)
values = st.recursive(
    st.sampled_from(["string", "int", "array", "banana", "Todo[]", "{a, b}", "", 1, True, None]),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(names, inner, max_size=4),
    max_leaves=8,
)
bodies = st.dictionaries(names | st.text(max_size=5), values, max_size=4)


@st.composite
def mangled(draw):
    """A problem, and a part of its reference with some things changed at random."""
    problem_id = draw(st.sampled_from(PROBLEMS))
    design = []
    for endpoint in draw(st.lists(st.sampled_from(reference_design(problem_id)), max_size=12)):
        parts = endpoint["path"].split("/")
        cut = draw(st.integers(0, len(parts)))
        changes = {
            "path": st.lists(segments, max_size=3).map(lambda new: "/".join(parts[:cut] + new)),  # noqa: B023
            "method": st.sampled_from(["GET", "POST", "PUT", "PATCH", "DELETE", "HEAD", "x", ""]),
            "status_code": st.sampled_from([0, 200, 201, 202, 204, 404]),
            "request_body": bodies,
            "response_body": bodies,
            "query_params": st.lists(names | segments, max_size=3),
            "headers": st.lists(names | segments, max_size=2),
        }
        design.append(endpoint | draw(st.fixed_dictionaries({}, optional=changes)))
    return problem_id, design


@seeded
@given(mangled(), st.randoms())
def test_scores_are_bounded_explained_and_independent_of_order(case, rng):
    problem_id, design = case
    report = grade(design, problem_id)
    assert all(
        0 <= value <= 1 for value in (report.total, report.relevance, *report.scores.values())
    )
    assert report.total == 1 or report.findings
    assert grade(rng.sample(design, len(design)), problem_id) == report
    assert all(finding.message for finding in lint(read_design(design).design))


def test_openapi_out_and_in_keeps_the_score():
    rng = random.Random(0)
    for problem_id in PROBLEMS:
        whole = reference_design(problem_id)
        for design in (whole, rng.sample(whole, len(whole) - 1) + whole[:1]):
            document = to_openapi(read_design(design).design)
            assert grade(json.dumps(document), problem_id).total == grade(design, problem_id).total


_REPORTS = """
import random, sys
from api_design_env.agents import cheats
from api_design_env.audit.faults import faulty_designs
from api_design_env.grading import score
from api_design_env.problems import catalog
for problem in map(catalog().problem, sys.argv[1:]):
    spoilt = [faulty.design for faulty in faulty_designs(problem, random.Random(0))]
    print(problem.brief, [score(it, problem) for it in (*spoilt, cheats.every_noun(problem, 4))])
assert "openenv" not in sys.modules
"""


def test_one_result_under_any_hash_seed_and_without_openenv():
    command = [sys.executable, "-c", _REPORTS, *PROBLEMS[::3]]
    outputs = {
        subprocess.check_output(command, env=os.environ | {"PYTHONHASHSEED": seed})
        for seed in ("1", "2", "3")
    }
    assert len(outputs) == 1

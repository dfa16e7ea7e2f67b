"""The table of what each role can reach says what the rules of access say."""

import random

import pytest

from api_design_env.agents.journey_blind import SWITCHES, answer
from api_design_env.core.design import Endpoint
from api_design_env.grading import score
from api_design_env.grading.reach import Power, reach
from api_design_env.problems import catalog

LEAKS = ("hidden-stays-hidden", "secrets-stay-secret", "rights-are-kept", "server-keeps-control")


def test_an_open_edit_gives_each_role_its_own_standing():
    fields = {"price": "number", "fault": "string", "ticket_code": "string", "status": "string"}
    edit = Endpoint("PATCH", "/repairs/{id}", "", fields, {"bench_notes": "string"})
    table = reach((edit,), catalog().problem("bike_workshop"))
    assert table[Power("customer", "repair", "sees", "bench notes", "forbidden")] == [
        "PATCH /repairs/{id}"
    ]
    assert {it.name: it.standing for it in table if it.role == "mechanic"} == {
        "bench notes": "allowed",
        "set price": "allowed",
        "finish": "allowed",
        "set fault": "needless",
        "release": "needless",
        "set ticket code": "forbidden",
        "skip to waiting": "forbidden",
    }


@pytest.mark.parametrize("task", ["design", "extend"])
@pytest.mark.parametrize("level", [3, 6, 9])
def test_a_reference_reaches_nothing_amiss(level, task):
    problem = catalog().problem(f"g2-clinic-l{level}-{task}-0")
    assert {it.standing for it in reach(problem.reference, problem)} == {"allowed"}


def with_a_random_field(endpoint, model, rng):
    name = rng.choice([name for it in model.entities.values() for name in it.fields])
    body = {**endpoint.request_body, name: "string"}
    return endpoint if endpoint.method == "GET" else endpoint._replace(request_body=body)


@pytest.mark.parametrize("seed", range(6))
def test_the_endpoints_that_give_a_forbidden_power_are_those_that_leak(seed):
    rng = random.Random(seed)
    problem = catalog().problem(f"g2-clinic-l5-design-{seed}")
    design = answer(problem, frozenset(rng.sample(SWITCHES, 8)))
    design = tuple(it._replace(roles=()) if rng.random() < 0.5 else it for it in design)
    design = tuple(with_a_random_field(it, problem.spec.model, rng) for it in design)
    findings = [it for it in score(design, problem).findings if it.rule in LEAKS]
    leaking = {f"{it.method} {it.path}" for it in findings if "address" not in it.message}
    table = reach(design, problem)
    assert leaking
    assert {at for it in table if it.standing == "forbidden" for at in table[it]} == leaking

"""Model-written designs that stand for kinds of fault, and of valid design."""

import json
from pathlib import Path

import pytest
from support.designs import rules

from api_design_env import grade, reference_design

CASES = Path(__file__).parent / "cases"


def design(name):
    return json.loads((CASES / name).read_text())


def food(name, with_restaurant=True):
    """Each of the food designs leaves the restaurant out of a new order."""
    endpoints = design(f"food.{name}.json")
    for endpoint in endpoints:
        if with_restaurant and (endpoint["method"], endpoint["path"]) == ("POST", "/orders"):
            endpoint["request_body"]["restaurant_id"] = "string, required"
    return grade(endpoints, "food", pack=CASES / "food")


@pytest.mark.parametrize("name", ["no_restaurant", "total", "health"])
def test_a_create_needs_its_required_link_and_nothing_else_is_wrong(name):
    assert rules(food(name, with_restaurant=False)) == {"journey-completes"}
    assert food(name).total == 1


def test_a_switch_that_lists_everyones_orders_is_an_error():
    assert rules(food("all_customers")) == {"inputs-accounted-for"}
    assert not food("all_customers").solved


def test_nested_writes_raw_uploads_and_joined_verbs_complete_their_journeys():
    report = grade((CASES / "food.natural.yaml").read_bytes(), "food", pack=CASES / "food")
    # Support's look-up key is optional, so leaving it out lists every order.
    assert [(found.rule, found.path) for found in report.findings] == [
        ("only-what-is-needed", "/orders")
    ]


@pytest.mark.parametrize(
    ("problem", "pack"),
    [("shop", CASES / "shop"), ("g2-forestry-l10-design-573830833286757111", None)],
)
def test_a_reference_scores_one(problem, pack):
    assert grade(reference_design(problem, pack=pack), problem, pack=pack).total == 1


def test_a_security_scheme_can_name_a_role():
    answer = (CASES / "library.scheme_names.json").read_bytes()
    assert grade(answer, "g2-library-l4-design-3").total == 1


def test_paths_under_me_reach_only_the_donors_own_records():
    report = grade(design("blood_bank.me.json"), "blood_bank")
    assert not [found for found in report.findings if (found.path or "").startswith("/me")]
    assert "journey-completes" not in rules(report)
    leaks = {found.path for found in report.findings if found.rule == "records-stay-private"}
    assert "/persons/{id}" in leaks

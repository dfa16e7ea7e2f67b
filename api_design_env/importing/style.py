"""Infers the house style: the choices that an API keeps, and the rules of taste that it doesn't."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any

from pydantic import ValidationError

from api_design_env.core.design import Design
from api_design_env.core.house import House
from api_design_env.grading import RULES, Report
from api_design_env.grading.read.conventions import key_of
from api_design_env.importing.bodies import content_of
from api_design_env.importing.resources import Placed
from api_design_env.library import style_fault
from api_design_env.problems.house_files import HouseFile, as_written
from api_design_env.problems.house_inference import shown_by, usual_choice

_PINNED_FROM = 2 / 3
_HABIT_FROM = 0.02
"""The share of an API's journeys whose endpoints must break a rule for that to be its habit."""
_OF_TASTE = frozenset(
    rule.id for rule in RULES if rule.stake == "slip" and not rule.needs_problem
) - {"identifier-returned", "get-is-safe", "style-prefix", "style-wrapper"} | {
    "failures-have-statuses",
    "label-takes-any-value",
    "no-invented-choices",
}
_CHOICES: dict[str, dict[str, Any]] = {
    "style-casing": {"casing": None, "path_casing": None},
    "style-paging": {"paging": None},
    "style-envelope": {"envelope": None},
    "style-methods": {"update_method": None, "delete_status": None},
    "style-actions": {"actions": None},
    "style-error-body": {"error_body": ()},
}
"""For each rule of a style, the same style with its choices left open."""


def style_of(design: Design) -> House:
    return _usable(shown_by(design, _PINNED_FROM))


def with_wrappers(house: House, endpoints: Sequence[Placed]) -> House:
    records = [placed for placed in endpoints if placed.resource.kind != "command"]
    requests = (_wrapper(placed, "request") for placed in records)
    responses = (_wrapper(placed, "response") for placed in records)
    return _usable(
        replace(
            house,
            request_wrapper=usual_choice(requests, _PINNED_FROM) or None,
            response_wrapper=usual_choice(responses, _PINNED_FROM) or None,
        )
    )


def allowing_habits(house: House, reports: Iterable[Report]) -> House:
    """`reports` are those of the team's own endpoints. Harm and access are never a habit."""
    broken = [{finding.rule for finding in report.findings} for report in reports]
    counts = Counter(rule for rules in broken for rule in rules & _OF_TASTE)
    habits = sorted(rule for rule in counts if counts[rule] >= _HABIT_FROM * len(broken))
    for rule in habits:
        house = replace(house, **_CHOICES.get(rule, {}))
    return replace(house, rules=tuple((rule, "off") for rule in habits if rule not in _CHOICES))


def _wrapper(placed: Placed, body: str) -> str | None:
    """Empty for a bare record, and None for a body that is not one record."""
    may_list = placed.is_about_all and placed.endpoint.method == "GET"
    content = content_of(getattr(placed.call, body), placed.resource.name, may_list)
    if content.has_rows or not content.record.fields:
        return None
    return (
        "singular" if key_of(content.wrapper) == key_of(placed.resource.name) else content.wrapper
    )


def _usable(shown: House) -> House:
    """Drops each choice that a style file can't hold, or that the grader can't read."""
    house = House()
    for key, choice in as_written(shown).items():
        try:
            tried = HouseFile.model_validate({**as_written(house), key: choice}).build()
        except ValidationError:
            continue
        house = house if style_fault(tried) else tried
    return house

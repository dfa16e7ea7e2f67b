"""The rules, and the sets of them that can be in force."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from types import ModuleType

from api_design_env.grading.report import WEIGHTS, Severity
from api_design_env.grading.rules import (
    compatibility,
    completeness,
    consistency,
    conventions,
    demands,
    http,
    safety,
    schema,
    usability,
)
from api_design_env.grading.rules.journeys import access, craft, progress
from api_design_env.grading.rules.rule import Rule


@dataclass(frozen=True, eq=False)
class Ruleset:
    rules: tuple[Rule, ...]
    journey_rules: tuple[Rule, ...] = ()

    def without(self, *ids: str) -> "Ruleset":
        groups = (self.rules, self.journey_rules)
        return Ruleset(*(tuple(it for it in rules if it.id not in ids) for rules in groups))

    def with_severities(self, severities: Mapping[str, Severity]) -> "Ruleset":
        def changed(rules: tuple[Rule, ...]) -> tuple[Rule, ...]:
            return tuple(replace(it, severity=severities.get(it.id, it.severity)) for it in rules)

        return Ruleset(changed(self.rules), changed(self.journey_rules))


def _defined_in(*modules: ModuleType, also: tuple[Rule, ...] = ()) -> tuple[Rule, ...]:
    found = [it for module in modules for it in vars(module).values() if isinstance(it, Rule)]
    return tuple(sorted((*found, *also), key=lambda it: list(WEIGHTS).index(it.dimension)))


RULES = _defined_in(
    completeness, compatibility, conventions, schema, usability, safety, consistency, http, demands,
)  # fmt: skip
JOURNEY_RULES = _defined_in(progress, access, craft, also=progress.CIRCUMSTANCES)
"""These look at a run, where the others look at a binding."""
SHARED_WITH_JOURNEYS = frozenset({
    "no-breaking-change", "standard-method", "well-formed-path",
    "normalized-path", "no-query-in-path", "named-placeholders", "shallow-nesting",
    "distinct-names", "no-secret-returned", "no-duplicates", "one-casing", "one-layout",
    "house-style", "described", "error-codes-are-errors", "no-request-body",
    "no-response-body", "get-is-safe",
})  # fmt: skip
"""The rules of a binding that hold for a problem of journeys too: they need no guess at a task."""

STANDARD = Ruleset(RULES, JOURNEY_RULES)
# With no task, it is a guess which lists grow, what a POST creates and which codes are local.
REVIEW = STANDARD.without(*(it.id for it in RULES if it.needs_problem)).with_severities(
    dict.fromkeys(("paginated-lists", "identifier-returned", "error-codes-are-errors"), "warning")
)

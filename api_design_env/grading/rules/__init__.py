"""The rules, and the sets of them that can be in force."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from difflib import get_close_matches
from functools import cached_property, lru_cache
from types import ModuleType

from api_design_env.core.house import House
from api_design_env.grading.report import WEIGHTS, Severity
from api_design_env.grading.rules import (
    compatibility,
    completeness,
    consistency,
    conventions,
    demands,
    http,
    pinned,
    safety,
    schema,
    usability,
)
from api_design_env.grading.rules.journeys import access, craft, progress
from api_design_env.grading.rules.rule import Rule
from env_common.errors import CallerError, shorten


@dataclass(frozen=True, eq=False)
class Ruleset:
    rules: tuple[Rule, ...]
    journey_rules: tuple[Rule, ...] = ()
    style_rules: tuple[Rule, ...] = ()
    house: House | None = None

    @cached_property
    def ids(self) -> frozenset[str]:
        return frozenset(it.id for it in (*self.rules, *self.journey_rules, *self.style_rules))

    def without(self, *ids: str) -> "Ruleset":
        return self._with_each(lambda it: None if it.id in ids else it)

    def with_severities(self, severities: Mapping[str, Severity]) -> "Ruleset":
        return self._with_each(lambda it: it.at(severities.get(it.id, it.severity)))

    def under(self, house: House | None) -> "Ruleset":
        """Raises CallerError where the style names a rule that doesn't exist."""
        return _under(self, house) if house else self

    def _with_each(self, change: Callable[[Rule], Rule | None]) -> "Ruleset":
        groups = (self.rules, self.journey_rules, self.style_rules)
        rules, of_journeys, of_styles = (tuple(filter(None, map(change, it))) for it in groups)
        return Ruleset(rules, of_journeys, of_styles, self.house)


@lru_cache(maxsize=64)
def _under(ruleset: Ruleset, house: House) -> Ruleset:
    known = STANDARD.ids
    for name in (name for name, _ in house.rules if name not in known):
        nearest = get_close_matches(name, known, n=len(known), cutoff=0)
        raise CallerError(f"Unknown rule '{shorten(name)}'; valid ones are {', '.join(nearest)}")
    off = (name for name, it in house.rules if it == "off")
    severities: dict[str, Severity] = {name: it for name, it in house.rules if it != "off"}
    return replace(ruleset.without(*off).with_severities(severities), house=house)


def _defined_in(*modules: ModuleType, also: tuple[Rule, ...] = ()) -> tuple[Rule, ...]:
    found = [it for module in modules for it in vars(module).values() if isinstance(it, Rule)]
    return tuple(sorted((*found, *also), key=lambda it: list(WEIGHTS).index(it.dimension)))


RULES = _defined_in(
    completeness, compatibility, conventions, schema, usability, safety, consistency, http, demands,
)  # fmt: skip
JOURNEY_RULES = _defined_in(progress, access, craft, also=progress.CIRCUMSTANCES)
"""These look at a run, where the others look at a answer."""
STYLE_RULES = _defined_in(pinned)
SHARED_WITH_JOURNEYS = frozenset({
    "no-breaking-change", "standard-method", "well-formed-path",
    "normalized-path", "no-query-in-path", "named-placeholders", "shallow-nesting",
    "distinct-names", "no-secret-returned", "no-secret-in-query", "no-duplicates", "one-casing",
    "one-layout", "house-style", "described", "error-codes-are-errors", "no-request-body",
    "no-response-body", "get-is-safe",
})  # fmt: skip
"""The rules of a answer that hold for a problem of journeys too: they need no guess at a task."""

STANDARD = Ruleset(RULES, JOURNEY_RULES, STYLE_RULES)
# With no task, it is a guess which lists grow, what a POST creates and which codes are local.
REVIEW = STANDARD.without(*(it.id for it in RULES if it.needs_problem)).with_severities(
    dict.fromkeys(("paginated-lists", "identifier-returned", "error-codes-are-errors"), "warning")
)

"""The rules, and the sets of them that can be in force."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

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
from api_design_env.grading.rules.rule import Rule


@dataclass(frozen=True, eq=False)
class Ruleset:
    rules: tuple[Rule, ...]

    def without(self, *ids: str) -> "Ruleset":
        return Ruleset(tuple(it for it in self.rules if it.id not in ids))

    def with_severities(self, severities: Mapping[str, Severity]) -> "Ruleset":
        changed = (replace(it, severity=severities.get(it.id, it.severity)) for it in self.rules)
        return Ruleset(tuple(changed))


_MODULES = (
    completeness, compatibility, conventions, schema, usability, safety, consistency, http, demands,
)  # fmt: skip
_DEFINED = [it for module in _MODULES for it in vars(module).values() if isinstance(it, Rule)]
RULES = tuple(sorted(_DEFINED, key=lambda it: list(WEIGHTS).index(it.dimension)))

STANDARD = Ruleset(RULES)
# With no task, it is a guess which lists grow, what a POST creates and which codes are local.
REVIEW = STANDARD.without(*(it.id for it in RULES if it.needs_problem)).with_severities(
    dict.fromkeys(("paginated-lists", "identifier-returned", "error-codes-are-errors"), "warning")
)

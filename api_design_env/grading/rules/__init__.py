"""The rules. There is one list, and each rule says for itself what it applies to."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from difflib import get_close_matches
from functools import cached_property, lru_cache
from types import ModuleType

from api_design_env.core.house import House
from api_design_env.grading.answer import Answer
from api_design_env.grading.report import WEIGHTS, Finding, Severity
from api_design_env.grading.rules import (
    accounting,
    authorization,
    calls,
    compatibility,
    consistency,
    conventions,
    data_model,
    demands,
    excess,
    goals,
    house,
    http,
    protocol,
    relations,
    safety,
    schema,
    usability,
)
from api_design_env.grading.rules.rule import Fault, Rule
from env_common.errors import CallerError, shorten

_SEVERITY_ORDER = {"error": 0, "warning": 1, "hint": 2}
_MERGED_INTO = {
    "collections-are-plural": "plural-collections",
    "created-is-identified": "identifier-returned",
    "fields-are-modelled": "outputs-accounted-for",
    "method-says-it": "method-fits-operation",
    "no-bypass": "inputs-accounted-for",
    "no-new-powers": "inputs-accounted-for",
    "no-stray-command": "path-accounted-for",
    "roles-hold": "inputs-accounted-for",
    "secrets-stay-secret": "no-secret-returned",
    "server-keeps-time": "inputs-accounted-for",
    "status-says-created": "create-answers-201",
}
"""A stored style file may name a rule that is now part of another."""


@dataclass(frozen=True, eq=False)
class Ruleset:
    rules: tuple[Rule, ...]
    house: House | None = None

    @cached_property
    def ids(self) -> frozenset[str]:
        return frozenset(rule.id for rule in self.rules)

    def judge(self, answer: Answer) -> list[tuple[Rule, Fault]]:
        return [(rule, fault) for rule in self.rules for fault in rule.faults(answer)]

    def without(self, *ids: str) -> "Ruleset":
        return replace(self, rules=tuple(rule for rule in self.rules if rule.id not in ids))

    def with_severities(self, severities: Mapping[str, Severity]) -> "Ruleset":
        rules = (
            replace(rule, severity=severities.get(rule.id, rule.severity)) for rule in self.rules
        )
        return replace(self, rules=tuple(rules))

    def under(self, style: House | None) -> "Ruleset":
        """Raises CallerError where the style names a rule that doesn't exist."""
        return _under(self, style) if style else self


@lru_cache(maxsize=64)
def _under(ruleset: Ruleset, style: House) -> Ruleset:
    standings = {_MERGED_INTO.get(name, name): standing for name, standing in style.rules}
    for name in standings.keys() - STANDARD.ids:
        nearest = get_close_matches(name, STANDARD.ids, n=len(STANDARD.ids), cutoff=0)
        raise CallerError(f"Unknown rule '{shorten(name)}'; valid ones are {', '.join(nearest)}")
    off = (name for name, standing in standings.items() if standing == "off")
    severities: dict[str, Severity] = {
        name: standing for name, standing in standings.items() if standing != "off"
    }
    return replace(ruleset.without(*off).with_severities(severities), house=style)


def findings_of(faults: Sequence[tuple[Rule, Fault]]) -> tuple[Finding, ...]:
    """Errors first, and each only once."""
    findings = dict.fromkeys(rule.finding(fault) for rule, fault in faults)
    return tuple(sorted(findings, key=lambda finding: _SEVERITY_ORDER[finding.severity]))


def _defined_in(*modules: ModuleType) -> list[Rule]:
    return [rule for module in modules for rule in vars(module).values() if isinstance(rule, Rule)]


_ALL = _defined_in(
    goals, authorization, compatibility, accounting, excess, conventions, schema, data_model,
    usability, safety, relations, consistency, http, protocol, calls, demands, house,
)  # fmt: skip
RULES = tuple(sorted((*_ALL, *goals.DECISIONS), key=lambda rule: [*WEIGHTS].index(rule.dimension)))
STANDARD = Ruleset(RULES)
# With no task, it is a guess which lists grow, what a POST creates and which codes are local.
REVIEW = STANDARD.without(*(rule.id for rule in RULES if rule.needs_problem)).with_severities(
    dict.fromkeys(("paginated-lists", "identifier-returned", "error-codes-are-errors"), "warning")
)

"""Findings about an API that answers no problem."""

from collections.abc import Iterator, Sequence
from datetime import date

from api_design_env.contract import Contract, contract_of
from api_design_env.core.design import Design
from api_design_env.grading.answer import Answer
from api_design_env.grading.diff import Break, Comparison
from api_design_env.grading.read import NO_PROBLEM, read_operations
from api_design_env.grading.report import Finding
from api_design_env.grading.rules import REVIEW, STANDARD, Ruleset, compatibility, findings_of
from api_design_env.grading.rules.rule import Fault

_NEED_EVERY_PART = frozenset({
    "known-types", "paginated-lists", "identifier-returned", "described", "create-answers-201",
    "write-has-body", "read-has-body", "one-layout",
})  # fmt: skip
"""These rules find that something is absent, which it may not be in a part that was not read."""


def lint(design: Design, ruleset: Ruleset = REVIEW) -> tuple[Finding, ...]:
    """The findings of the rules that need no problem."""
    ops = read_operations(NO_PROBLEM, contract_of(design))
    return findings_of(ruleset.judge(Answer(NO_PROBLEM, ops, house=ruleset.house)))


def about_what_was_read(findings: Sequence[Finding], design: Design) -> tuple[Finding, ...]:
    """Leave out the findings that an unresolved reference may have caused."""
    partial = {
        (endpoint.method, endpoint.path)
        for endpoint in design
        if endpoint.origin and not endpoint.origin.is_resolved
    }
    return tuple(
        finding
        for finding in findings
        if finding.rule not in _NEED_EVERY_PART or (finding.method, finding.path) not in partial
    )


def breaking_changes(old: Design, new: Design, ruleset: Ruleset = STANDARD) -> tuple[Finding, ...]:
    """Compare designs in any notation, as `extend` compares an answer with the live API."""
    return tuple(_findings(_between_designs(old, new), ruleset))


def exact_breaking_changes(
    old: Contract, new: Contract, today: date, ruleset: Ruleset = STANDARD
) -> tuple[Finding, ...]:
    """Compare the `calls` of two OpenAPI descriptions, in which every omission is meant."""
    found = Comparison(is_exact=True, today=today).of_apis(old, new)
    return tuple(_findings(((call.method, call.path, broken) for call, broken in found), ruleset))


def _between_designs(old: Design, new: Design) -> Iterator[tuple[str, str, Break]]:
    before, after = (read_operations(NO_PROBLEM, contract_of(design)) for design in (old, new))
    answer = Answer(NO_PROBLEM, after, before)
    for live in before:
        if kept := compatibility.successor(live, answer):
            breaks = compatibility.breaks_between(live, kept, answer)
            yield from ((kept.method, kept.call.path, broken) for broken in breaks)
        else:
            yield live.method, live.call.path, Break("Keep", "clients use it", "the endpoint")


def _findings(breaks: Iterator[tuple[str, str, Break]], ruleset: Ruleset) -> Iterator[Finding]:
    for rule in (rule for rule in ruleset.rules if rule.id == compatibility.no_breaking_change.id):
        for method, path, found in dict.fromkeys(breaks):
            (message,) = compatibility.sentences([found])
            finding = rule.finding(Fault(message))._replace(method=method, path=path)
            is_lesser = finding.severity == "error" and not found.was_promised
            yield finding._replace(severity="warning") if is_lesser else finding

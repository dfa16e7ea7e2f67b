"""What the agent is told about a report. Nothing else decides that."""

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from api_design_env.core.problem import Problem
from api_design_env.grading import Finding, Report
from api_design_env.grading.report import JourneyReport

Hints = Literal["explicit", "guided", "none"]

MAX_FINDINGS = 50
MAX_NAMED_ENDPOINTS = 2
"""With a full list, a policy could offer every endpoint and keep those that go unnamed."""

_SEVERITIES = ("error", "warning", "hint")


class Feedback(NamedTuple):
    findings: list[Finding]
    suggestions: list[str]
    unmet_constraints: list[int] | None
    journeys: tuple[JourneyReport, ...] = ()


def give_feedback(report: Report, problem: Problem, hints: Hints) -> Feedback:
    if hints == "none":
        return Feedback([], [], None)
    findings = list(report.findings) if hints == "explicit" else _guided(report.findings, problem)
    shown = findings[:MAX_FINDINGS]
    suggestions = [_as_sentence(finding, problem) for finding in shown]
    if len(findings) > len(shown):
        suggestions.append(f"And {len(findings) - len(shown)} more findings.")
    unmet = {finding.constraint for finding in findings if finding.constraint is not None}
    journeys = report.journeys if hints == "explicit" else ()
    return Feedback(shown, suggestions, sorted(unmet), journeys)


def _guided(findings: Sequence[Finding], problem: Problem) -> list[Finding]:
    """Says where a design fails, and never what it lacks.

    Each finding is built anew, so a rule's id and message are withheld whatever the rule is.
    """
    if [finding.rule for finding in findings] == ["unreadable"]:
        return list(findings)
    named = list(dict.fromkeys(_endpoints_to_name(findings)))[:MAX_NAMED_ENDPOINTS]
    # Equal findings are merged, and all are sorted: their number and order would show the rules.
    told = {_without_its_cause(finding, problem, named) for finding in findings}
    placed = {finding.constraint for finding in told if finding.path is not None} - {None}
    kept = (finding for finding in told if finding.path or finding.constraint not in placed)
    return sorted(kept, key=_order)


def _endpoints_to_name(findings: Sequence[Finding]) -> Iterator[tuple[str | None, str]]:
    """A journey's own endpoint comes last, as its name would pick it out from among guesses."""
    for finding in sorted(findings, key=_order):
        if finding.path is not None:
            yield finding.method, finding.path


def _order(finding: Finding) -> tuple[int, int, str, str, str]:
    constraint = -1 if finding.constraint is None else finding.constraint
    place = (finding.path or "", finding.method or "")
    return _SEVERITIES.index(finding.severity), constraint, *place, finding.dimension


def _without_its_cause(
    finding: Finding, problem: Problem, named: Sequence[tuple[str | None, str]]
) -> Finding:
    is_named = (finding.method, finding.path) in named
    place = (finding.method, finding.path) if is_named else (None, None)
    if finding.constraint is None:
        subject = "This endpoint" if is_named else "Some other part" if named else "The design"
        category = finding.dimension.split("_")
        message = f"{subject} has a fault of {' '.join(category)}."
        return Finding("-".join(category), finding.dimension, finding.severity, message, *place)
    goal = "journey" if problem.spec.journeys else "requirement"
    message = f'The {goal} is not met: "{problem.constraints[finding.constraint]}"'
    # Its own dimension would tell which kind of decision is wrong.
    return Finding(goal, "completeness", finding.severity, message, *place, finding.constraint)


def _as_sentence(finding: Finding, problem: Problem) -> str:
    is_numbered = problem.spec.journeys and finding.constraint is not None
    journey = f"Journey {(finding.constraint or 0) + 1}. " if is_numbered else ""
    place = "" if finding.path is None else f"{finding.method} {finding.path}: "
    return f"{journey}{place}{finding.message}"

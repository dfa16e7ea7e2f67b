"""What the agent is told about a report. Nothing else decides that."""

from typing import Literal, NamedTuple

from api_design_env.core.problem import Problem
from api_design_env.grading import RULES, Finding, Report
from api_design_env.grading.report import JourneyReport

Hints = Literal["explicit", "guided", "none"]

MAX_FINDINGS = 50
_SUMMARIES = {rule.id: rule.summary for rule in RULES}


class Feedback(NamedTuple):
    findings: list[Finding]
    suggestions: list[str]
    unmet_constraints: list[int] | None
    journeys: tuple[JourneyReport, ...] = ()


def give_feedback(report: Report, problem: Problem, hints: Hints) -> Feedback:
    if hints == "none":
        return Feedback([], [], None)
    findings = report.findings
    if hints == "guided":
        # Equal findings are merged: their number would tell how many endpoints a sentence needs.
        findings = tuple(dict.fromkeys(_guided(it, report, problem) for it in findings))
    shown = list(findings[:MAX_FINDINGS])
    suggestions = [_as_sentence(it, bool(report.journeys)) for it in shown]
    if len(findings) > len(shown):
        suggestions.append(f"And {len(findings) - len(shown)} more findings.")
    unmet = {finding.constraint for finding in findings if finding.constraint is not None}
    return Feedback(shown, suggestions, sorted(unmet), report.journeys)


def _guided(finding: Finding, report: Report, problem: Problem) -> Finding:
    """Made only of the rule's general wording, the task's own words and the agent's."""
    if finding.rule == "unreadable":
        return finding
    message = f"Rule not met: {_SUMMARIES[finding.rule]}"
    if finding.constraint is not None:
        if report.journeys and not (journey := report.journeys[finding.constraint]).completed:
            message = f"A journey stops where it has to {journey.stops_at}."
        message += f' The task says: "{problem.constraints[finding.constraint]}"'
    return finding._replace(message=message)


def _as_sentence(finding: Finding, of_journeys: bool) -> str:
    is_numbered = of_journeys and finding.constraint is not None
    journey = f"Journey {(finding.constraint or 0) + 1}. " if is_numbered else ""
    place = "" if finding.path is None else f"{finding.method} {finding.path}: "
    return f"{journey}{place}{finding.message}"

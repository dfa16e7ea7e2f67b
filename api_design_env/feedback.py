"""What the agent is told about a report. Nothing else decides that."""

from typing import Literal, NamedTuple

from api_design_env.grading import RULES, Finding, Report
from api_design_env.problem import Problem

Hints = Literal["explicit", "guided", "none"]

MAX_FINDINGS = 50
_SUMMARIES = {rule.id: rule.summary for rule in RULES}


class Feedback(NamedTuple):
    findings: list[Finding]
    suggestions: list[str]
    unmet_constraints: list[int] | None


def give_feedback(report: Report, problem: Problem, hints: Hints) -> Feedback:
    if hints == "none":
        return Feedback([], [], None)
    findings = report.findings
    if hints == "guided":
        # Equal findings are merged: their number would tell how many endpoints a sentence needs.
        findings = tuple(dict.fromkeys(_guided(finding, problem) for finding in findings))
    shown = list(findings[:MAX_FINDINGS])
    suggestions = [_as_sentence(finding) for finding in shown]
    if len(findings) > len(shown):
        suggestions.append(f"And {len(findings) - len(shown)} more findings.")
    unmet = {finding.constraint for finding in findings if finding.constraint is not None}
    return Feedback(shown, suggestions, sorted(unmet))


def _guided(finding: Finding, problem: Problem) -> Finding:
    """Made only of the rule's general wording, the task's own words and the agent's."""
    if finding.rule == "unreadable":
        return finding
    message = f"Rule not met: {_SUMMARIES[finding.rule]}"
    if finding.constraint is not None:
        message += f' The task says: "{problem.constraints[finding.constraint]}"'
    return finding._replace(message=message)


def _as_sentence(finding: Finding) -> str:
    if finding.path is None:
        return finding.message
    return f"{finding.method} {finding.path}: {finding.message}"

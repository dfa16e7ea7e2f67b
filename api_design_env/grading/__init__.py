"""Grades a design against a problem.

design --read--> operations --goals--> results --rules--> faults --score--> report
"""

from api_design_env.grading.grader import score, unreadable, whole_design
from api_design_env.grading.report import (
    GRADER_VERSION,
    WEIGHTS,
    Dimension,
    Finding,
    Report,
    Severity,
)
from api_design_env.grading.rules import REVIEW, RULES, STANDARD, Ruleset

__all__ = [
    "GRADER_VERSION",
    "REVIEW",
    "RULES",
    "STANDARD",
    "WEIGHTS",
    "Dimension",
    "Finding",
    "Report",
    "Ruleset",
    "Severity",
    "score",
    "unreadable",
    "whole_design",
]

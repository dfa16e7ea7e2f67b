"""Reads a design into its meaning, matches it to a problem, applies the rules and scores it."""

from api_design_env.grading.report import (
    GRADER_VERSION,
    WEIGHTS,
    Dimension,
    Finding,
    Report,
    Severity,
)
from api_design_env.grading.rules import (
    JOURNEY_RULES,
    REVIEW,
    RULES,
    STANDARD,
    STYLE_RULES,
    Ruleset,
)
from api_design_env.grading.score import score, unreadable, whole_design
from api_design_env.grading.score.review import lint

__all__ = [
    "GRADER_VERSION",
    "JOURNEY_RULES",
    "REVIEW",
    "RULES",
    "STANDARD",
    "STYLE_RULES",
    "WEIGHTS",
    "Dimension",
    "Finding",
    "Report",
    "Ruleset",
    "Severity",
    "lint",
    "score",
    "unreadable",
    "whole_design",
]

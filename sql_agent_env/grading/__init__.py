"""Grades a query by comparing its result with the gold query's, on several databases.

answer_keys    builds and caches all that is known about a task before any answer
  expected       the rows that the gold query allows on one database
  hidden_cases   the hidden databases that catch its near misses
comparison     matches an answer's columns and rows with the expected ones
scoring        turns the comparisons into a score and feedback
"""

from sql_agent_env.grading.answer_keys import answer_key, known_key
from sql_agent_env.grading.scoring import (
    GRADER_VERSION,
    PASS_SCORE,
    Report,
    grade_reading,
    grade_task,
    passing_near_misses,
)

__all__ = [
    "GRADER_VERSION",
    "PASS_SCORE",
    "Report",
    "answer_key",
    "grade_reading",
    "grade_task",
    "known_key",
    "passing_near_misses",
]

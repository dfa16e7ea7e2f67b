"""One grader for every task: it compares results, on the visible database and on hidden ones."""

from sql_agent_env.grading.keys import answer_key, known_key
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

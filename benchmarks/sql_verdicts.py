"""`python -m benchmarks.sql_verdicts FOLDER` sets the SQL grader beside plain execution match.

FOLDER is in Spider's layout. Entries of its dev.json may hold systems' answers as `dail` and `c3`.
"""

import json
import sqlite3
import sys
import time
from collections import Counter
from contextlib import closing
from pathlib import Path

from sql_agent_env.baselines import constants
from sql_agent_env.grading import grade_task, passing_near_misses
from sql_agent_env.syntax.ordering import split_query
from sql_agent_env.task import DataError, Task
from sql_agent_env.tasks import load_catalog

SYSTEMS = ("dail", "c3")


def execution_match(query: str, task: Task) -> bool:
    """The same rows on the real database, in any order of columns."""

    def rows(sql: str) -> list[list[str]]:
        found = [sorted(map(repr, row)) for row in connection.execute(sql)]
        return found if split_query(task.gold).order else sorted(found)

    with closing(
        sqlite3.connect(f"file:{task.source.visible}?immutable=1", uri=True)
    ) as connection:
        try:
            return rows(query) == rows(task.gold)
        except sqlite3.Error:
            return False


def main(folder: Path) -> None:
    counts: Counter[str] = Counter()
    entries = json.loads((folder / "dev.json").read_bytes())
    started = time.process_time()
    for task, entry in zip(load_catalog(folder / "dev.json").tasks, entries, strict=True):
        counts["tasks"] += 1
        try:
            misses = passing_near_misses(task)
        except DataError as error:
            print(error, task.gold, sep="\n  ")
            continue
        counts["gradable"] += 1
        counts["gold scores 1"] += grade_task(task.gold, task).total == 1
        counts["typed-in answers that pass"] += grade_task(constants(task), task).solved
        counts["tasks with a near miss that passes"] += bool(misses)
        for system in filter(entry.__contains__, SYSTEMS):
            report, matches = grade_task(entry[system], task), execution_match(entry[system], task)
            counts[f"{system}: passes here {report.solved}, by execution {matches}"] += 1
            if report.solved != matches:
                label = entry.get(f"{system}_is_right", "none")
                heading = f"{task.id} {system}: {report.total} here; label: {label}"
                print(heading, task.question, task.gold, entry[system], sep="\n  ")
    for name, count in sorted(counts.items()):
        print(f"{count:5} {name}")
    print(f"{(time.process_time() - started) / counts['tasks']:5.2f} s of CPU a task")


if __name__ == "__main__":
    main(Path(sys.argv[1]))

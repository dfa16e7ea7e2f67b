"""Loads the tasks: the built-in ones, or a user's own in Spider's or BIRD's layout."""

import sys
from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import get_args

import yaml

from env_common.terminal import printable
from sql_agent_env.task import Difficulty, Task
from sql_agent_env.tasks.catalog import Catalog
from sql_agent_env.tasks.shop import Shop
from sql_agent_env.tasks.spider import read_tasks

DataPath = str | Path | None

_NAMED_TASKS = 10


@cache
def load_catalog(data: DataPath = None) -> Catalog:
    """`data` is a folder in Spider's layout, or one questions file in such a folder."""
    if data is None:
        return _built_in()
    tasks, unloadable = read_tasks(Path(data).expanduser())
    _report_left_out(unloadable)
    return Catalog(tasks, default_episode=tasks, unloadable=unloadable)


def _report_left_out(unloadable: dict[str, str]) -> None:
    """Prints one line for each reason, since a missing database can take hundreds of tasks."""
    ids_by_reason: dict[str, list[str]] = {}
    for task_id, reason in unloadable.items():
        ids_by_reason.setdefault(reason, []).append(task_id)
    for reason, ids in ids_by_reason.items():
        more = f" and {len(ids) - _NAMED_TASKS} more" if len(ids) > _NAMED_TASKS else ""
        line = f"Left out {', '.join(ids[:_NAMED_TASKS])}{more}: {reason}"
        print(printable(line), file=sys.stderr)


def _built_in() -> Catalog:
    shop = Shop()
    tiers = [_read_tier(difficulty, shop) for difficulty in get_args(Difficulty)]
    return Catalog(
        [task for tier in tiers for task in tier], default_episode=[tier[0] for tier in tiers]
    )


def _read_tier(difficulty: Difficulty, shop: Shop) -> list[Task]:
    text = files(__name__).joinpath(f"{difficulty}.yaml").read_text(encoding="utf-8")
    return [
        Task(
            id=task_id,
            difficulty=difficulty,
            split=entry.get("split", "train"),
            question=entry["question"],
            hint=entry["hint"],
            gold=entry["gold"],
            source=shop,
            weights=tuple(entry.get("weights", ())),
        )
        for task_id, entry in yaml.safe_load(text).items()
    ]

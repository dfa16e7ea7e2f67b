import argparse
import json
from statistics import fmean
from typing import Any, get_args

from tabulate import tabulate

from sql_agent_env.baselines import POLICIES, play
from sql_agent_env.cli.options import add_common, add_filters
from sql_agent_env.task import Difficulty, Task
from sql_agent_env.tasks import load_catalog


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_common(parser)
    add_filters(parser)


def run(arguments: argparse.Namespace) -> None:
    tasks = load_catalog(arguments.sql_data).select(arguments.split, arguments.difficulty)
    # Task by task, because only so many answer keys stay cached.
    scores = {task: {name: play(agent, task) for name, agent in POLICIES.items()} for task in tasks}
    results = {name: _summary({task: scores[task][name] for task in tasks}) for name in POLICIES}
    if arguments.json:
        print(json.dumps(results, indent=2))
        return
    rows = [
        {
            "agent": name,
            **{k: r[f"{k}_score"] for k in ("mean", "min", "max")},
            **r["by_difficulty"],
        }
        for name, r in results.items()
    ]
    print(tabulate(rows, "keys", tablefmt="github", floatfmt=".3f"))


def _summary(scores: dict[Task, float]) -> dict[str, Any]:
    return {
        "mean_score": round(fmean(scores.values()), 4),
        "min_score": min(scores.values()),
        "max_score": max(scores.values()),
        "by_difficulty": {
            tier: round(fmean(of_tier), 4)
            for tier in get_args(Difficulty)
            if (of_tier := [score for task, score in scores.items() if task.difficulty == tier])
        },
    }

import argparse

from env_common.baselines import baseline_report
from sql_agent_env.baselines import POLICIES, play
from sql_agent_env.cli.options import add_common, add_filters
from sql_agent_env.tasks import load_catalog


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_common(parser)
    add_filters(parser)


def run(arguments: argparse.Namespace) -> None:
    tasks = load_catalog(arguments.sql_data).select(arguments.split, arguments.difficulty)
    # Task by task, because only so many answer keys stay cached.
    played = [
        (task, name, play(policy, task)) for task in tasks for name, policy in POLICIES.items()
    ]
    scores = {
        agent: [(task.difficulty, score) for task, name, score in played if name == agent]
        for agent in POLICIES
    }
    print(baseline_report(scores, arguments.json))

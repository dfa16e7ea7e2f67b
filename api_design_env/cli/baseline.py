import argparse

from api_design_env.cli.options import add_json, add_selection, selected
from env_common.baselines import baseline_report
from env_common.cli import progress


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_selection(parser, split="curated")
    add_json(parser)
    parser.add_argument("--seed", type=int, default=42, help="of the random agent (default 42)")


def run(arguments: argparse.Namespace) -> None:
    entries = selected(arguments)
    from api_design_env.agents.baselines import baseline_agents, play  # Loads OpenEnv: seconds.

    scores = {
        name: [
            (entry.difficulty, play(agent, entry.problem_id, arguments.pack, arguments.style))
            for entry in progress(entries, name)
        ]
        for name, agent in baseline_agents(arguments.seed, arguments.pack, arguments.style).items()
    }
    print(baseline_report(scores, arguments.json))

import argparse

from env_common.cli import positive_integer, progress
from env_common.errors import CallerError
from env_common.training.lengths import PromptLengths, add_length_arguments
from env_common.training.rows import add_output_arguments, write_rows
from env_common.training.selection import add_order_arguments
from sql_agent_env.cli.options import add_common
from sql_agent_env.training.dataset import examples


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--split", help="only this split (default: train, where there is one)")
    parser.add_argument("--difficulty", metavar="MIX", help="tiers: hard or easy:2,medium")
    parser.add_argument("--count", type=positive_integer, help="at most this many tasks")
    add_order_arguments(parser)
    add_length_arguments(parser)
    add_output_arguments(parser)
    add_common(parser)


def run(arguments: argparse.Namespace) -> None:
    if arguments.split and arguments.transcript:
        raise CallerError("Give --split or --from, not both")
    lengths = PromptLengths(arguments.max_prompt_tokens, arguments.tokenizer)
    chosen = examples(
        arguments.split,
        arguments.count,
        difficulty=arguments.difficulty,
        seed=arguments.seed,
        offset=arguments.offset,
        transcript=arguments.transcript,
        answers=arguments.answers,
        data=arguments.sql_data,
    )
    write_rows(
        lengths.within_limit(progress(chosen, "dataset")), arguments.layout, arguments.output
    )
    lengths.report()

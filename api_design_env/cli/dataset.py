import argparse

from api_design_env.cli.options import add_source, selected_split
from api_design_env.training.dataset import DEFAULT_COUNT, example
from api_design_env.training.selection import select
from env_common.cli import progress
from env_common.errors import CallerError
from env_common.training.lengths import PromptLengths, add_length_arguments
from env_common.training.rows import add_output_arguments, write_rows
from env_common.training.selection import add_order_arguments


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_source(parser, DEFAULT_COUNT, "train")
    parser.add_argument("--level", metavar="MIX", help="levels from 1 to 10: 4, 1-3 or 2:3,5:1")
    parser.add_argument("--task", metavar="MIX", help="kinds of task: design or design:2,repair")
    add_order_arguments(parser)
    add_length_arguments(parser)
    add_output_arguments(parser)


def run(arguments: argparse.Namespace) -> None:
    if arguments.split and arguments.transcript:
        raise CallerError("Give --split or --from, not both")
    lengths = PromptLengths(arguments.max_prompt_tokens, arguments.tokenizer)
    ids = select(
        selected_split(arguments),
        arguments.count,
        difficulty=arguments.difficulty,
        task=arguments.task,
        level=arguments.level,
        seed=arguments.seed,
        offset=arguments.offset,
        transcript=arguments.transcript,
        pack=arguments.pack,
        style=arguments.style,
    )
    options = (arguments.answers, arguments.pack, arguments.style)
    examples = (example(problem_id, *options) for problem_id in progress(ids, "dataset"))
    write_rows(lengths.within_limit(examples), arguments.layout, arguments.output)
    lengths.report()

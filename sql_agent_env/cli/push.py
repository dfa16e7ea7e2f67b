import argparse
from pathlib import Path
from tempfile import TemporaryDirectory

from sql_agent_env.space import stage


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.epilog = "For the other options of `openenv push`, use --stage and push that folder."
    parser.add_argument("--repo-id", help="the Space, by default YOUR_NAME/sql_agent_env")
    parser.add_argument("--private", action="store_true", help="create the Space as private")
    parser.add_argument(
        "--stage", type=Path, metavar="FOLDER", help="only write the Space's files to a new folder"
    )


def run(arguments: argparse.Namespace) -> None:
    if arguments.stage:
        stage(Path.cwd(), arguments.stage)
        return
    with TemporaryDirectory() as folder:
        stage(Path.cwd(), Path(folder))
        from openenv.cli.commands.push import app as push  # Takes seconds, so not for --help.

        repo_id = ["--repo-id", arguments.repo_id] if arguments.repo_id else []
        private = ["--private"] if arguments.private else []
        push([folder, *repo_id, *private], prog_name="openenv push")

"""The `sql-agent-env` command. Only the command that runs is imported."""

from collections.abc import Sequence

from env_common.cli import run_command

_COMMANDS = {
    "serve": "start the server",
    "baseline": "print the scores of fixed policies",
    "tasks": "list the tasks",
    "grade": "grade a query or a model's reply",
    "eval": "play a model behind an OpenAI-compatible endpoint, and report its scores",
    "report": "summarise transcripts of eval, and compare them",
    "regrade": "score a transcript's replies with today's grader",
    "dataset": "write training prompts as JSON Lines or Parquet",
    "push": "push this environment to Hugging Face as a Space of its own",
}


def main(argv: Sequence[str] | None = None) -> None:
    run_command("sql-agent-env", "The SQL agent environment", __name__, _COMMANDS, argv)

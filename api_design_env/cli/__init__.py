"""The `api-design-env` command."""

from collections.abc import Sequence

from env_common.cli import run_command

_COMMANDS = {
    "serve": "start the server",
    "baseline": "print the scores of fixed policies",
    "problems": "list the problems of a split",
    "show": "print a problem, or its reference design",
    "grade": "grade a design, an OpenAPI file or a model's reply",
    "review": "run the rules that need no problem on any API",
    "eval": "play a model behind an OpenAI-compatible endpoint, and report its scores",
    "report": "summarise transcripts of eval, and compare them",
    "regrade": "score a transcript's replies with today's grader",
    "dataset": "write training prompts as JSON Lines or Parquet",
    "audit": "check the reward with restylings, seeded faults and cheats",
    "import": "turn an OpenAPI description into a world of problems",
    "check": "check a folder of your own worlds and problems",
}


def main(argv: Sequence[str] | None = None) -> None:
    run_command("api-design-env", "The API design environment", __name__, _COMMANDS, argv)

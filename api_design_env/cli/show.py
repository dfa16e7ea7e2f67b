import argparse
import json
from typing import Any

from api_design_env.cli.options import add_json, add_pack, problems_of
from api_design_env.core.problem import Problem
from api_design_env.formats import to_openapi
from env_common.terminal import printable


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("id", metavar="ID", help="an id, as `problems` lists them")
    form = parser.add_mutually_exclusive_group()
    form.add_argument("--reference", action="store_true", help="its reference design, as JSON")
    form.add_argument("--openapi", action="store_true", help="its reference design, as OpenAPI 3.1")
    add_json(parser)
    add_pack(parser)


def run(arguments: argparse.Namespace) -> None:
    problem = problems_of(arguments).problem(arguments.id)
    if arguments.openapi:
        print(json.dumps(to_openapi(problem.reference, problem.id), indent=2))
    elif arguments.reference:
        print(json.dumps([endpoint.as_dict() for endpoint in problem.reference], indent=2))
    elif arguments.json:
        print(json.dumps(_as_observed(problem), indent=2))
    else:
        print(printable(as_text(problem), keep="\n\t"))


def _as_observed(problem: Problem) -> dict[str, Any]:
    return {
        "problem_id": problem.id,
        "difficulty": problem.difficulty,
        **({"level": problem.level} if problem.level else {}),
        "task": problem.task,
        "requirements": problem.brief,
        "constraints": problem.constraints,
        "existing_design": [endpoint.as_dict() for endpoint in problem.existing_design] or None,
    }


def as_text(problem: Problem) -> str:
    level = f"level {problem.level}, " if problem.level else ""
    parts = [
        f"{problem.id} ({level}{problem.difficulty}, {problem.task})",
        problem.brief,
        "\n".join(f"- {constraint}" for constraint in problem.constraints),
    ]
    if problem.existing_design:
        lines = (json.dumps(endpoint.as_dict()) for endpoint in problem.existing_design)
        parts.append("\n".join(("Existing design:", *lines)))
    return "\n\n".join(parts)

"""Builds every message that a model is sent, in training and in evaluation."""

import json
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from api_design_env.core.problem import Problem

# There is no sample endpoint, because small models hand one in instead of reading the task.
# Nor is any style prescribed: a live API has its own, and leaving it is a fault.
_INSTRUCTIONS = """\
You design REST APIs. Give the design as one JSON array of endpoints. Each is an object with these \
keys:
- "method", "path" and "description"
- "request_body" and "response_body": objects from each field's name to its type
- "status_code": the status of a call that works
- "query_params" and "headers": lists of names
- "error_codes": the statuses of the failures that the task calls for
Leave out keys that would be empty. Meet every requirement and add little else. Follow REST and \
HTTP conventions, keep to one style, paginate lists, never accept a field that the server sets, \
and never return a secret."""


_JOURNEY_INSTRUCTIONS = """\
You design REST APIs. Give the design as one JSON array of endpoints. Each is an object with these \
keys:
- "method", "path" and "description"
- "roles": the roles that may call it; all of them get the same fields
- "request_body" and "response_body": objects from each field's name to its type, with nested \
objects and lists written out. Write an enum as "enum(a|b)", and add ", required" to the type of a \
field that must be sent
- "status_code": the status of a call that works
- "query_params" and "headers" (of the request and the response): lists of names, with \
" (required)" after one that must be sent
- "error_codes": the statuses with which it can fail for a caller who has one of its roles
Leave out keys that would be empty. The design is tested by running each journey against it, so \
only what its fields, parameters and statuses show counts. Every path segment, parameter and field \
must be a name from the task or a common convention, such as paging, versions, errors or links; \
anything else is a fault. Give the names that a general parameter takes, as in "expand=a|b". \
Assume the worst caller, who leaves out what is optional, sends any id, and skips earlier calls."""


def design_text(endpoints: Iterable[Mapping[str, Any]]) -> str:
    """Write a design as compact JSON, with one endpoint on each line and no empty keys."""
    lines = []
    for endpoint in endpoints:
        filled = {key: value for key, value in endpoint.items() if value not in ({}, [])}
        lines.append(json.dumps(filled, separators=(",", ":"), ensure_ascii=False))
    return "[\n" + ",\n".join(lines) + "\n]"


def task_prompt(
    brief: str,
    constraints: Iterable[str],
    existing_design: Sequence[Mapping[str, Any]] | None,
    level: int | None = None,
) -> str:
    """Build the first message from what an observation shows, so it can't reveal the answer."""
    heading = "Journeys:" if level else "Requirements:"
    lines = (
        f"{number}. {text}" if level else f"- {text}" for number, text in enumerate(constraints, 1)
    )
    parts = [
        _JOURNEY_INSTRUCTIONS if level else _INSTRUCTIONS,
        f"Task:\n{brief}",
        "\n".join([heading, *lines]),
    ]
    if existing_design:
        parts.append(f"Existing design:\n{design_text(existing_design)}")
    return "\n\n".join(parts)


def problem_prompt(problem: Problem) -> str:
    existing = [endpoint.as_dict() for endpoint in problem.existing_design]
    return task_prompt(problem.brief, problem.constraints, existing, problem.level)


def feedback_prompt(
    total: float, scores: Iterable[tuple[str, float]], remarks: Iterable[str], attempts_left: int
) -> str:
    dimensions = ", ".join(f"{name} {score:.2f}" for name, score in scores)
    ending = (
        f"Give your whole answer again, improved. Attempts left: {attempts_left}."
        if attempts_left
        else "The episode is over."
    )
    bullets = [f"- {remark}" for remark in remarks]
    return "\n".join([f"Score {total:.2f} ({dimensions}).", *bullets, ending])

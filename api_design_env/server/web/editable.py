"""Designs into the page's editor and out of it, so that each grades as it did before."""

from typing import Any

from api_design_env.contract import call_of
from api_design_env.core.design import Design
from api_design_env.core.problem import Problem
from api_design_env.formats import read_design, to_openapi
from api_design_env.formats.details import in_full
from api_design_env.grading import whole_design
from env_common.errors import CallerError


def editable(design: Design, problem: Problem | None = None) -> list[dict[str, Any]]:
    """An existing endpoint comes back as the task shows it, even after a trip through OpenAPI."""
    shown = problem.existing_design if problem else ()
    existing = (*shown, *problem.unseen_design) if problem else ()
    unchanged = {call_of(endpoint): endpoint for endpoint in existing}
    for endpoint in shown:
        for downloaded in read_design(to_openapi((endpoint,))).design:
            unchanged.setdefault(call_of(downloaded), endpoint)
    rows = []
    for endpoint in design:
        if known := unchanged.get(call := call_of(endpoint)):
            rows.append(known.as_dict())
            continue
        rows.append(in_full(endpoint))
        returned = read_design(rows[-1:])
        if tuple(map(call_of, returned.design)) != (call,):
            raise CallerError(
                f"The editor can't hold all that the text says of {call.method} {call.path[:200]}. "
                f"{returned.error or ''} `api-design-env grade` takes the file as it is."
            )
    return rows


def downloadable(answer: Design, problem: Problem) -> Design:
    """Existing endpoints get the types that the task doesn't show. Removals stay in the list."""
    if not problem.takes_changes:
        return answer
    listed = {(endpoint.method, endpoint.base + endpoint.path) for endpoint in answer}
    kept = (
        endpoint
        for endpoint in whole_design(answer, problem)
        if (endpoint.method, endpoint.base + endpoint.path) in listed
    )
    return (*kept, *(endpoint for endpoint in answer if endpoint.remove))

"""An answer that holds only what it adds to, changes in or removes from an existing design."""

from api_design_env.contract import call_of
from api_design_env.design import Design, Endpoint
from api_design_env.grading.read.routes import read_route
from api_design_env.problem import Problem


def readings(answer: Design, problem: Problem) -> list[Design]:
    """The whole designs that an answer may stand for.

    A whole repair leaves out what it removes, and nothing tells it from a list of changes.
    """
    changed = applied(answer, problem.existing_design)
    may_be_whole = problem.task == "repair" and answer and not any(it.remove for it in answer)
    return [changed, answer] if may_be_whole and len(changed) > len(answer) else [changed]


def applied(changes: Design, existing: Design) -> Design:
    touched = set(map(_address, changes)) if existing else set()
    kept = (it for it in existing if _address(it) not in touched)
    return (*kept, *(it for it in changes if not it.remove))


def difference(existing: Design, whole: Design) -> Design:
    addresses = set(map(_address, whole))
    gone = (it for it in existing if _address(it) not in addresses)
    removals = (Endpoint(it.method, it.path, remove=True) for it in gone)
    return (*(it for it in whole if it not in existing), *removals)


def _address(endpoint: Endpoint) -> tuple[str, str]:
    call = call_of(endpoint)
    return call.method, read_route(call.base + call.path).signature

"""Writes the problem files for one resource of an imported API."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from api_design_env.contract import call_of
from api_design_env.core import words
from api_design_env.core.design import Design
from api_design_env.core.goals import Action
from api_design_env.core.problem import Task
from api_design_env.importing.model import filters_of
from api_design_env.importing.resources import Capability, Resource
from api_design_env.problems.existing import line_of

API_FILE = "api.json"

_FEWEST_FOR_A_DESIGN = 3
_ON_ONE: tuple[Action, ...] = ("read", "update", "delete")
_OPENINGS: dict[Task, str] = {
    "design": "We need a part of the API of {title}.",
    "repair": "This draft for a part of the API of {title} has faults. Mend it.",
    "extend": "The API of {title} is live, and its clients ask for more.",
}
_PHRASES = {
    "list": "browse the {many}",
    "create": "add {one}",
    "read": "look at {one}",
    "update": "edit {one}",
    "delete": "remove {one}",
    "action": "{verb} {one}",
}


class Candidate(NamedTuple):
    file: dict[str, Any]
    real: Design
    """The team's own answer to an `extend` problem."""


def candidates(
    resource: Resource, entry: dict[str, Any], title: str, show: int | None
) -> Iterator[Candidate]:
    def problem(task: Task, capabilities: Sequence[Capability], *ending: str) -> Candidate:
        real = (
            tuple(resource.endpoints[capability] for capability in capabilities)
            if task == "extend"
            else ()
        )
        live = {"existing": f"../{API_FILE}", "held_out": list(map(line_of, real)), "show": show}
        file = {
            "version": 2,
            "id": "-".join(words.split(" ".join((task, resource.name, *ending)))),
            "task": task,
            "difficulty": "easy",
            **{key: value for key, value in live.items() if real and value},
            "brief": f"{_OPENINGS[task].format(title=title)} {{model}}",
            "resources": [resource.name],
            "constraints": [
                *(_constraint(resource, entry, capability) for capability in capabilities),
                *_forbidden(resource),
            ],
        }
        return Candidate(file, real)

    capabilities = list(resource.endpoints)
    if len(capabilities) > 1:
        yield problem("extend", capabilities)
    yield from (
        problem("extend", [capability], capability.verb or capability.action)
        for capability in capabilities
    )
    if len(capabilities) >= _FEWEST_FOR_A_DESIGN and entry.get("fields"):
        yield from (problem("design", capabilities), problem("repair", capabilities))


def _phrase(resource: Resource, capability: Capability) -> str:
    one = f"the {resource.name}" if resource.is_single else words.with_article(resource.name)
    return _PHRASES[capability.action].format(
        one=one, many=words.plural(resource.name), verb=capability.verb
    )


def _forbidden(resource: Resource) -> list[dict[str, Any]]:
    """What the team doesn't offer is ruled out, or all of CRUD would answer any request."""
    standard = _ON_ONE if resource.is_single else ("list", "create", *_ON_ONE)
    absent = [
        Capability(action) for action in standard if Capability(action) not in resource.endpoints
    ]
    if not absent:
        return []
    phrases = [_phrase(resource, capability) for capability in absent]
    says = f"Add no way to {words.listed(phrases, 'or')}."
    return [
        {
            "says": says,
            "forbids": [{"do": capability.action, "to": resource.name} for capability in absent],
        }
    ]


def _constraint(
    resource: Resource, entry: dict[str, Any], capability: Capability
) -> dict[str, Any]:
    call, phrase = call_of(resource.endpoints[capability]), _phrase(resource, capability)
    if resource.parent:
        phrase += f" of {words.with_article(resource.parent.name)}"
    filters = filters_of(call, entry) if capability.action == "list" else []
    is_slow = 202 in call.successes[:1]
    sentences = [
        f"Clients need to {phrase}.",
        *([f"They narrow the list by {words.listed(filters)}."] if filters else []),
        *["It takes minutes, so they don't wait for it."] * is_slow,
    ]
    need = {
        "do": capability.action,
        "to": resource.name,
        "verbs": capability.verb and [capability.verb],
        "filters": filters,
        "demands": ["deferred"] * is_slow,
    }
    return {
        "says": " ".join(sentences),
        "needs": [{key: value for key, value in need.items() if value}],
    }

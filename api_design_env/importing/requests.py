"""The problems that a resource gives, as a pack's files."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from api_design_env.contract import call_of
from api_design_env.core import words
from api_design_env.core.design import Design
from api_design_env.core.goals import Action
from api_design_env.core.problem import Task
from api_design_env.importing.model import filters_of
from api_design_env.importing.resources import Deed, Found
from api_design_env.problems.existing import line_of

API_FILE = "api.json"

_FEWEST_FOR_A_DESIGN = 3
_ON_ONE: tuple[Action, ...] = ("read", "update", "delete")
_OPENINGS: dict[Task, str] = {
    "design": "We need a part of the API of {title}.",
    "repair": "This draft for a part of the API of {title} has faults. Mend it.",
    "extend": "The API of {title} is live, and its clients ask for more.",
}
_WISHES = {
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
    resource: Found, entry: dict[str, Any], title: str, show: int | None
) -> Iterator[Candidate]:
    def problem(task: Task, deeds: Sequence[Deed], *ending: str) -> Candidate:
        real = tuple(resource.endpoints[it] for it in deeds) if task == "extend" else ()
        live = {"existing": f"../{API_FILE}", "held_out": list(map(line_of, real)), "show": show}
        file = {
            "version": 2,
            "id": "-".join(words.split(" ".join((task, resource.name, *ending)))),
            "task": task,
            "difficulty": "easy",
            **{key: it for key, it in live.items() if real and it},
            "brief": f"{_OPENINGS[task].format(title=title)} {{model}}",
            "resources": [resource.name],
            "constraints": [*(_constraint(resource, entry, it) for it in deeds), *_bans(resource)],
        }
        return Candidate(file, real)

    deeds = list(resource.endpoints)
    if len(deeds) > 1:
        yield problem("extend", deeds)
    yield from (problem("extend", [it], it.verb or it.action) for it in deeds)
    if len(deeds) >= _FEWEST_FOR_A_DESIGN and entry.get("fields"):
        yield from (problem("design", deeds), problem("repair", deeds))


def _wish(resource: Found, deed: Deed) -> str:
    one = f"the {resource.name}" if resource.is_single else words.with_article(resource.name)
    return _WISHES[deed.action].format(one=one, many=words.plural(resource.name), verb=deed.verb)


def _bans(resource: Found) -> list[dict[str, Any]]:
    """What the team doesn't offer is ruled out, or all of CRUD would answer any request."""
    standard = _ON_ONE if resource.is_single else ("list", "create", *_ON_ONE)
    absent = [Deed(it) for it in standard if Deed(it) not in resource.endpoints]
    if not absent:
        return []
    says = f"Add no way to {words.listed([_wish(resource, it) for it in absent], 'or')}."
    return [{"says": says, "forbids": [{"do": it.action, "to": resource.name} for it in absent]}]


def _constraint(resource: Found, entry: dict[str, Any], deed: Deed) -> dict[str, Any]:
    call, wish = call_of(resource.endpoints[deed]), _wish(resource, deed)
    if resource.parent:
        wish += f" of {words.with_article(resource.parent.name)}"
    filters = filters_of(call, entry) if deed.action == "list" else []
    is_slow = 202 in call.successes[:1]
    sentences = [
        f"Clients need to {wish}.",
        *([f"They narrow the list by {words.listed(filters)}."] if filters else []),
        *["It takes minutes, so they don't wait for it."] * is_slow,
    ]
    need = {
        "do": deed.action,
        "to": resource.name,
        "verbs": deed.verb and [deed.verb],
        "filters": filters,
        "demands": ["deferred"] * is_slow,
    }
    return {"says": " ".join(sentences), "needs": [{key: it for key, it in need.items() if it}]}

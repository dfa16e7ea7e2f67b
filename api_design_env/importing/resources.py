"""The resources that an API's paths show, each with its standard operations."""

import re
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from api_design_env.contract import Call, call_of
from api_design_env.core import paging, words
from api_design_env.core.design import Design, Endpoint
from api_design_env.core.goals import Action
from api_design_env.problems.existing import line_of
from api_design_env.problems.house_shown import is_a_key, rows_key, segments_of

Place = tuple[str, ...]
"""A path after the prefix, with `{}` for each placeholder, and a verb after a colon apart."""

NAME = re.compile(r"[a-z][a-z0-9 ]{0,59}")
_KEY = "{}"
_ON_ALL: dict[str, Action] = {"GET": "list", "POST": "create"}
_ON_ONE: dict[str, Action] = {"GET": "read", "PUT": "update", "PATCH": "update", "DELETE": "delete"}


class Deed(NamedTuple):
    action: Action
    verb: str = ""


@dataclass
class Found:
    segment: str
    """Its name in paths, as words."""
    parent: "Found | None"
    is_single: bool
    name: str = ""
    endpoints: dict[Deed, Endpoint] = field(default_factory=dict)

    def calls(self, *operations: Action) -> list[Call]:
        return [
            call_of(self.endpoints[Deed(it)]) for it in operations if Deed(it) in self.endpoints
        ]


class Survey(NamedTuple):
    resources: list[Found]
    left_out: dict[str, str]
    """Each endpoint that no problem asks for, with the reason."""


def survey(design: Design, prefix: str) -> Survey:
    placed = [(it, _place(call_of(it), prefix)) for it in design]
    collections = {place[:at] for _, place in placed for at, it in enumerate(place) if it == _KEY}
    collections |= {place for it, place in placed if _is_about_all(call_of(it), place)}
    collections = {it for it in collections if it and it[-1] != _KEY and it[:-1] not in collections}
    found: dict[Place, Found] = {}
    left_out = {}
    for endpoint, place in placed:
        home, deed = _meaning(endpoint.method, place, collections)
        if not endpoint.as_dict()["path"].startswith(prefix):
            left_out[line_of(endpoint)] = f"it lies outside {prefix}"
        elif deed is None or (resource := _resource(home, collections, found)) is None:
            left_out[line_of(endpoint)] = "it is no standard operation or action of a resource"
        elif resource.endpoints.setdefault(deed, endpoint) is not endpoint:
            left_out[line_of(endpoint)] = "another endpoint does the same"
    _name(found)
    return Survey(list(found.values()), left_out)


def _place(call: Call, prefix: str) -> Place:
    segments = segments_of(call, prefix)
    head, _, verb = segments[-1][1:].partition(":") if segments else ("", "", "")
    if verb:
        segments[-1:] = [segments[-1][0] + head, verb]
    kept = (it for at, it in enumerate(segments, 1) if it != "actions" or at != len(segments) - 1)
    return tuple(_KEY if is_a_key(it) else " ".join(words.split(it)) for it in kept)


def _is_about_all(call: Call, place: Place) -> bool:
    if not place or place[-1] in (_KEY, "") or call.method not in _ON_ALL:
        return False
    last = place[-1].split()[-1]
    is_paged = any(paging.is_a_parameter(it.name) for it in call.parameters)
    has_rows = call.response.kind == "array" or rows_key(call.response) is not None
    return words.singular(last) != last or (call.method == "GET" and has_rows and is_paged)


def _meaning(method: str, place: Place, collections: set[Place]) -> tuple[Place, Deed | None]:
    """The place of the resource, and what the method does to it there."""
    if place in collections:
        return place, Deed(_ON_ALL[method]) if method in _ON_ALL else None
    if place[-1:] == (_KEY,) and place[:-1] in collections:
        return place[:-1], Deed(_ON_ONE[method]) if method in _ON_ONE else None
    if place[-2:-1] != (_KEY,) or place[:-2] not in collections or place[-1] in (_KEY, ""):
        return place, None
    if method == "POST":
        return place[:-2], Deed("action", place[-1])
    return place, Deed(_ON_ONE[method]) if method in _ON_ONE else None


def _resource(place: Place, collections: set[Place], found: dict[Place, Found]) -> Found | None:
    if place not in found:
        keys = [at for at, it in enumerate(place) if it == _KEY]
        above = place[: keys[-1]] if keys else ()
        parent = _resource(above, collections, found) if above in collections else None
        if (keys and parent is None) or not NAME.fullmatch(place[-1]):
            return None
        found[place] = Found(place[-1], parent, is_single=place not in collections)
    return found[place]


def _name(found: Mapping[Place, Found]) -> None:
    """After its segment and, where that is not enough, after what comes before it too."""
    counts = Counter(_singular(it.segment) for it in found.values())
    taken: set[str] = set()
    for place, it in sorted(found.items(), key=lambda it: len(it[0])):
        said = [_singular(part) for part in place if NAME.fullmatch(part)]
        shortest = 2 if counts[said[-1]] > 1 else 1
        names = (" ".join(said[-length:]) for length in range(shortest, len(said) + shortest))
        free = (name for name in names if name not in taken and NAME.fullmatch(name))
        it.name = next(free, f"{said[-1][:50]} {len(taken)}")
        taken.add(it.name)


def _singular(phrase: str) -> str:
    *others, last = phrase.split() or [""]
    is_a_mass = last.endswith(("data", "meta", "media"))
    return " ".join((*others, last if is_a_mass else words.singular(last)))

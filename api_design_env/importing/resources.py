"""Finds the resources in an API's paths, and what each endpoint does to one."""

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
from api_design_env.problems.house_inference import is_a_key, rows_key, segments_of

PathPattern = tuple[str, ...]
"""A path after the prefix, with `{}` for each placeholder, and a verb after a colon apart."""

NAME = re.compile(r"[a-z][a-z0-9 ]{0,59}")
_KEY = "{}"
_ON_ALL: dict[str, Action] = {"GET": "list", "POST": "create"}
_ON_ONE: dict[str, Action] = {"GET": "read", "PUT": "update", "PATCH": "update", "DELETE": "delete"}


class Capability(NamedTuple):
    """What an endpoint does to its resource."""

    action: Action
    verb: str = ""


@dataclass
class Resource:
    segment: str
    """Its name in paths, as words."""
    parent: "Resource | None"
    is_single: bool
    name: str = ""
    endpoints: dict[Capability, Endpoint] = field(default_factory=dict)

    def calls(self, *actions: Action) -> list[Call]:
        return [
            call_of(self.endpoints[Capability(action)])
            for action in actions
            if Capability(action) in self.endpoints
        ]


class Survey(NamedTuple):
    resources: list[Resource]
    left_out: dict[str, str]
    """Each endpoint that no problem asks for, with the reason."""


def survey(design: Design, prefix: str) -> Survey:
    placed = [(endpoint, _place(call_of(endpoint), prefix)) for endpoint in design]
    collections = {
        place[:position]
        for _, place in placed
        for position, segment in enumerate(place)
        if segment == _KEY
    }
    collections |= {place for endpoint, place in placed if _is_about_all(call_of(endpoint), place)}
    collections = {
        place
        for place in collections
        if place and place[-1] != _KEY and place[:-1] not in collections
    }
    found: dict[PathPattern, Resource] = {}
    left_out = {}
    for endpoint, place in placed:
        resource_place, capability = _classify(endpoint.method, place, collections)
        if not endpoint.as_dict()["path"].startswith(prefix):
            left_out[line_of(endpoint)] = f"it lies outside {prefix}"
        elif (
            capability is None
            or (resource := _resource(resource_place, collections, found)) is None
        ):
            left_out[line_of(endpoint)] = "it is no standard operation or action of a resource"
        elif resource.endpoints.setdefault(capability, endpoint) is not endpoint:
            left_out[line_of(endpoint)] = "another endpoint does the same"
    _name(found)
    return Survey(list(found.values()), left_out)


def _place(call: Call, prefix: str) -> PathPattern:
    segments = segments_of(call, prefix)
    head, _, verb = segments[-1][1:].partition(":") if segments else ("", "", "")
    if verb:
        segments[-1:] = [segments[-1][0] + head, verb]
    kept = (
        segment
        for position, segment in enumerate(segments, 1)
        if segment != "actions" or position != len(segments) - 1
    )
    return tuple(_KEY if is_a_key(segment) else " ".join(words.split(segment)) for segment in kept)


def _is_about_all(call: Call, place: PathPattern) -> bool:
    if not place or place[-1] in (_KEY, "") or call.method not in _ON_ALL:
        return False
    last = place[-1].split()[-1]
    is_paged = any(paging.is_a_parameter(parameter.name) for parameter in call.parameters)
    has_rows = call.response.kind == "array" or rows_key(call.response) is not None
    return words.singular(last) != last or (call.method == "GET" and has_rows and is_paged)


def _classify(
    method: str, place: PathPattern, collections: set[PathPattern]
) -> tuple[PathPattern, Capability | None]:
    """The place of the resource, and what the method does to it there."""
    if place in collections:
        return place, Capability(_ON_ALL[method]) if method in _ON_ALL else None
    if place[-1:] == (_KEY,) and place[:-1] in collections:
        return place[:-1], Capability(_ON_ONE[method]) if method in _ON_ONE else None
    if place[-2:-1] != (_KEY,) or place[:-2] not in collections or place[-1] in (_KEY, ""):
        return place, None
    if method == "POST":
        return place[:-2], Capability("action", place[-1])
    return place, Capability(_ON_ONE[method]) if method in _ON_ONE else None


def _resource(
    place: PathPattern, collections: set[PathPattern], found: dict[PathPattern, Resource]
) -> Resource | None:
    if place not in found:
        keys = [position for position, segment in enumerate(place) if segment == _KEY]
        above = place[: keys[-1]] if keys else ()
        parent = _resource(above, collections, found) if above in collections else None
        if (keys and parent is None) or not NAME.fullmatch(place[-1]):
            return None
        found[place] = Resource(place[-1], parent, is_single=place not in collections)
    return found[place]


def _name(found: Mapping[PathPattern, Resource]) -> None:
    """Names each resource after its segment, with earlier segments added where names clash."""
    counts = Counter(_singular(resource.segment) for resource in found.values())
    taken: set[str] = set()
    for place, resource in sorted(found.items(), key=lambda pair: len(pair[0])):
        said = [_singular(part) for part in place if NAME.fullmatch(part)]
        shortest = 2 if counts[said[-1]] > 1 else 1
        names = (" ".join(said[-length:]) for length in range(shortest, len(said) + shortest))
        free = (name for name in names if name not in taken and NAME.fullmatch(name))
        resource.name = next(free, f"{said[-1][:50]} {len(taken)}")
        taken.add(resource.name)


def _singular(phrase: str) -> str:
    *others, last = phrase.split() or [""]
    is_a_mass = last.endswith(("data", "meta", "media"))
    return " ".join((*others, last if is_a_mass else words.singular(last)))

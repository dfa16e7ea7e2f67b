"""Finds the resources in an API's paths, and which of them each endpoint is about."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from api_design_env.contract import Call, call_of
from api_design_env.core import words
from api_design_env.core.design import Design, Endpoint
from api_design_env.grading.read import thesaurus
from api_design_env.grading.read.conventions import key_of, path_purpose
from api_design_env.grading.read.routes import PathStep, read_route, without_modifiers
from api_design_env.importing.bodies import content_of

Kind = Literal["collection", "singleton", "command"]
"""A singleton has one record for each parent. A command, such as `/notify`, is only ever sent."""

NAME = re.compile(r"[a-z][a-z0-9 ]{0,49}")
CALLER = "user"
"""The resource that `/me` stands for."""
_NO_PLURALS = ("data", "meta", "media", "ous")
_ROWS = frozenset(("", *map(key_of, thesaurus.WRAPPERS)))


@dataclass(eq=False)
class Resource:
    name: str
    kind: Kind
    plural: str
    placeholders: list[str] = field(default_factory=list)
    """Each use of a name for its key, as words."""


class Placed(NamedTuple):
    """An endpoint, with what its path says."""

    endpoint: Endpoint
    owners: tuple[Resource, ...]
    """The records that the path picks on its way, outermost first."""
    resource: Resource
    has_a_key: bool
    is_a_view: bool
    """Whether words that name no resource follow, as in `/pets/findByStatus`."""
    is_callers: bool

    @property
    def call(self) -> Call:
        return call_of(self.endpoint)

    @property
    def is_about_all(self) -> bool:
        return self.resource.kind == "collection" and not (self.has_a_key or self.is_the_caller)

    @property
    def is_the_caller(self) -> bool:
        return self.is_callers and self.resource.name == CALLER and not self.owners

    @property
    def searches(self) -> bool:
        last = read_route(self.endpoint.path).steps[-1]
        return self.is_about_all and not thesaurus.SEARCH_WORDS.isdisjoint(last.words)

    @property
    def creates(self) -> bool:
        is_posted = self.endpoint.method == "POST" and self.is_about_all
        return is_posted or (self.resource.kind == "command" and self.endpoint.method != "DELETE")


class Survey:
    """Two segments with one noun are one resource, as they are to the grader."""

    def __init__(self, design: Design, prefix: str) -> None:
        paths = [(endpoint, _steps(endpoint, prefix)) for endpoint in design]
        self._resources: dict[str, Resource] = {}
        self._calls_at: dict[tuple[str, ...], list[Call]] = {}
        for endpoint, steps in paths:
            self._calls_at.setdefault(_address(steps), []).append(call_of(endpoint))
            for step in steps:
                self._note_keys(step)
        found = [(endpoint, self._place(endpoint, steps)) for endpoint, steps in paths]
        self.placed = [placed for _, placed in found if placed]
        self.strays = [endpoint for endpoint, placed in found if not placed]
        """The endpoints whose paths name no resource."""

    def _note_keys(self, step: PathStep) -> None:
        """`/repos/{owner}/{repo}` names two resources."""
        if not step.keys or step.words[:1] == ("by",) or _is_the_caller(step):
            return
        nouns = (*map(str.split, step.keys[:-1]), step.words)
        for noun, key in zip(nouns, step.keys, strict=True):
            if resource := self._resource(noun, "collection"):
                resource.placeholders.append(key)

    def _place(self, endpoint: Endpoint, steps: Sequence[PathStep]) -> Placed | None:
        placed: Placed | None = None
        is_callers = False
        for end, step in enumerate(steps, 1):
            is_callers = is_callers or _is_the_caller(step)
            resource = self._named_by(steps[:end], placed, is_last=end == len(steps))
            if resource is None:
                has_a_key = bool(placed and placed.has_a_key) or bool(step.keys)
                placed = placed and placed._replace(is_a_view=True, has_a_key=has_a_key)
                continue
            owners: tuple[Resource, ...] = placed.owners if placed else ()
            if placed and not placed.is_about_all:
                owners += (placed.resource,)
            owners += tuple(filter(None, (self._known(key.split()) for key in step.keys[:-1])))
            owners = tuple(owner for owner in owners if owner is not resource)
            placed = Placed(endpoint, owners, resource, bool(step.keys), False, is_callers)
        return placed

    def _named_by(
        self, steps: Sequence[PathStep], before: Placed | None, is_last: bool
    ) -> Resource | None:
        """The resource that the last of these steps names."""
        step, calls = steps[-1], self._calls_at.get(_address(steps), [])
        if _is_the_caller(step):
            return self._resource([CALLER], "collection")
        if (known := self._known(step.words)) and known.placeholders:
            return known
        said, modifiers = without_modifiers(step.words)
        if not (said and calls) or step.keys:
            return None
        if modifiers:  # `/tasks/{id}/addTag` is a command, and `/pets/findByStatus` a view.
            is_a_command = before and before.has_a_key and all(c.method == "POST" for c in calls)
            return self._resource(step.words, "command") if is_a_command else None
        reads = [call for call in calls if call.method == "GET"]
        is_plural = _singular(said[-1]) != said[-1]
        endings = filter(None, (self._known(said[at:]) for at in range(1, len(said))))
        viewed = next((ending for ending in endings if ending.placeholders), None)
        if is_plural and viewed and calls == reads:
            return viewed
        if before and before.is_about_all and is_last and not is_plural:
            return None
        has_an_owner = bool(before and (before.has_a_key or before.is_callers))
        return self._resource(said, _kind(said, calls, has_an_owner))

    def _known(self, said: Sequence[str]) -> Resource | None:
        return self._resources.get(key_of(" ".join(said)))

    def _resource(self, said: Sequence[str], kind: Kind) -> Resource | None:
        written = " ".join(said)
        if not NAME.fullmatch(written):
            return None
        name = " ".join((*said[:-1], _singular(said[-1])))
        plural = words.plural(name) if name == written else written
        return self._resources.setdefault(key_of(written), Resource(name, kind, plural))


def _kind(said: Sequence[str], calls: Sequence[Call], has_an_owner: bool) -> Kind:
    """That of a resource which no path gives a key, from the calls at its address."""
    is_plural, methods = _singular(said[-1]) != said[-1], {call.method for call in calls}
    returned = [call.response for call in calls if call.method == "GET"]
    contents = [content_of(body, " ".join(said), may_list=True) for body in returned]
    if any(
        has_rows and record.fields and (is_plural or key_of(wrapper) in _ROWS)
        for record, has_rows, wrapper in contents
    ):
        return "collection"
    is_kept_whole = any(body.fields for body in returned) or methods & {"PUT", "PATCH", "DELETE"}
    is_added_to = {"GET", "POST"} <= methods and not has_an_owner
    if is_added_to or (is_plural and not is_kept_whole):
        return "collection"
    takes_input = any(call.method != "POST" and _takes_input(call) for call in calls)
    return "singleton" if returned or takes_input or is_plural or "DELETE" in methods else "command"


def _singular(word: str) -> str:
    return word if word.endswith(_NO_PLURALS) else words.singular(word)


def _steps(endpoint: Endpoint, prefix: str) -> tuple[PathStep, ...]:
    return read_route((endpoint.base + endpoint.path).removeprefix(prefix)).steps


def _address(steps: Sequence[PathStep]) -> tuple[str, ...]:
    return tuple(" ".join(step.words) + "/" * len(step.keys) for step in steps)


def _is_the_caller(step: PathStep) -> bool:
    return path_purpose(*step.words) == "caller"


def _takes_input(call: Call) -> bool:
    return bool(call.request.fields) or any(parameter.required for parameter in call.parameters)

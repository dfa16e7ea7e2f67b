"""A world as some endpoints suggest it, before its journeys are tried."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from typing import Any

from api_design_env.contract import call_of
from api_design_env.core.design import Design, Endpoint
from api_design_env.core.model import DataModel
from api_design_env.core.problem import Specification
from api_design_env.grading.read import Operation
from api_design_env.grading.read.exact.resolver import ExactResolver
from api_design_env.grading.rules.authorization import reserved_effects
from api_design_env.importing.data_model import ModelReader
from api_design_env.importing.journeys import NoJourneyError, Story, story_of, workflows
from api_design_env.importing.resources import CALLER, Placed, Resource
from api_design_env.importing.review import problem_without_words
from api_design_env.importing.roles import role_entries, rules_of
from api_design_env.importing.wordings import entry_of
from api_design_env.problems.existing import line_of
from api_design_env.problems.worlds.entries import WorldFile
from api_design_env.problems.worlds.world import World

_BRIEF = (
    "We run {title}, and need a part of its API designed. A role is named after the security "
    "scheme or the scopes that its callers have; list it exactly as it is written below. A journey "
    "is about anyone's records, unless it or a role's rule says otherwise."
)


class Draft:
    def __init__(
        self,
        name: str,
        title: str,
        endpoints: Sequence[Placed],
        strays: Design,
        any_token: frozenset[str],
    ) -> None:
        """`strays` give no journey, but show what their callers may reach."""
        reader = ModelReader(endpoints)
        self.design = (*(placed.endpoint for placed in reader.endpoints), *strays)
        record = CALLER if any(placed.is_callers for placed in endpoints) else None
        self.keys: dict[str, Any] = {
            "version": 3,
            "world": name,
            "whole_records": True,
            "brief": _BRIEF.format(title=title),
            "model": reader.entries(),
            "roles": role_entries(self.design, record),
        }
        """All of its file but the journeys."""
        spec, ops = self._read(reader)
        self.model = spec.model
        self._add_conventions(reader.endpoints, spec)
        for role, rules in rules_of(list(spec.roles), ops, spec.model, any_token).items():
            self.keys["roles"][role] |= {"rules": rules} if rules else {}
        self.stories: list[Story] = []
        self.left_out: dict[str, str] = {}
        """Each endpoint that gives no journey, with the reason."""
        for placed, op in zip(reader.endpoints, ops, strict=False):
            try:
                self.stories.append(story_of(placed, op))
            except NoJourneyError as cause:
                self.left_out[line_of(placed.endpoint)] = str(cause)
        self.stories += [*workflows(self.stories, spec.model)]

    @cached_property
    def world(self) -> World:
        return self.world_of(self.stories)

    def world_of(self, stories: Sequence[Story], held_out: Sequence[str] = ()) -> World:
        journeys = [entry_of(story, self.model) for story in stories]
        return World(
            WorldFile.model_validate(self.keys | {"held_out": held_out, "journeys": journeys})
        )

    def _read(self, reader: ModelReader) -> tuple[Specification, list[Operation]]:
        """Reads the endpoints twice, so that no field is the server's if one of them can set it."""
        for op in _operations(self.world_of(()).setting(()), self.design):
            for entity, action, name in reserved_effects(op.behavior) if op.behavior else ():
                if action == "update":
                    reader.note_as_sent(entity, name)
        self.keys["model"] = reader.entries()
        spec = self.world_of(()).setting(())
        return spec, _operations(spec, self.design)

    def _add_conventions(self, endpoints: Sequence[Placed], spec: Specification) -> None:
        """Each endpoint is read against as little of the model as a problem about it may have."""
        by_path: dict[tuple[Resource, ...], list[Endpoint]] = {}
        for placed in endpoints:
            by_path.setdefault((*placed.owners, placed.resource), []).append(placed.endpoint)
        names: dict[str, set[str]] = {}
        for path, design in by_path.items():
            near = (name for one in path for name in spec.model.routes(one.name, upward=True))
            model = DataModel({name: spec.model.entities[name] for name in near})
            for op in _operations(replace(spec, model=model), design):
                names.setdefault(path[-1].name, set()).update(filter(str.strip, _own_names(op)))
        for entity, own in names.items():
            self.keys["model"][entity] |= {"conventions": sorted(own)} if own else {}


def _operations(spec: Specification, design: Sequence[Endpoint]) -> list[Operation]:
    resolver = ExactResolver(problem_without_words(spec))
    return [Operation(resolver, call_of(endpoint)) for endpoint in design]


def _own_names(op: Operation) -> Iterator[str]:
    """What the endpoint uses that is no field and no common convention."""
    for segment in op.target.segments:
        only_groups = segment.entity and segment.entity.name != op.entity and not segment.step.keys
        if not segment.is_known or (only_groups and not segment.is_callers):
            yield " ".join(segment.step.words)
    yield op.target.lead
    if behavior := op.behavior:
        parts = (*behavior.inputs, *op.outputs)
        yield from (
            part.name for part in parts if not (part.is_accounted_for or part.place == "path")
        )
        if behavior.taking("cursor", "keyset"):
            yield from (part.name for part in behavior.taking("offset"))

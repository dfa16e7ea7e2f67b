"""Infers a world's `roles` from the security requirements of the endpoints.

A role is one way in: a scheme, or the scopes that one requirement asks for together. Its rules keep
from it only what the description gives to another role and not to this one.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from api_design_env.core.design import Design
from api_design_env.core.goals import Effect
from api_design_env.core.model import ID, DataModel
from api_design_env.formats.references import mapping
from api_design_env.grading.read import Operation
from api_design_env.grading.read.behavior import Behavior

ANYONE = "anyone"
_TOGETHER = " + "


def role_entries(design: Design, record: str | None) -> dict[str, dict[str, Any]]:
    """`record` is the entity that `/me` stands for, if the API has such paths."""
    ways_in = {_scopes(way): way for endpoint in design for way in endpoint.roles or [ANYONE]}
    signed_in = {"record": record} if record else {}
    return {
        _as_a_name(way): {"anonymous": True} if way == ANYONE else dict(signed_in)
        for way in sorted(ways_in.values())
    }


def oauth_schemes(document: Mapping[str, Any] | None) -> frozenset[str]:
    """A requirement that names one of these, and no scope, is met by a token with any scopes."""
    document = document or {}
    schemes = mapping(document.get("components")).get("securitySchemes")
    return frozenset(
        name
        for name, scheme in mapping(schemes or document.get("securityDefinitions")).items()
        if mapping(scheme).get("type") in ("oauth2", "openIdConnect")
    )


def rules_of(
    roles: Sequence[str], ops: Sequence[Operation], model: DataModel, any_token: frozenset[str]
) -> dict[str, list[str]]:
    reaches = {role: _Reach() for role in roles}
    everyone = _Reach()
    for op, behavior in ((op, op.behavior) for op in ops if op.behavior):
        everyone.add(behavior)
        asked = [_scopes(role) - any_token - {ANYONE} for role in op.grants.conditions]
        for role, reach in reaches.items():
            is_let_in = role != ANYONE and any(scopes <= _scopes(role) for scopes in asked)
            if is_let_in or role in op.grants.conditions:
                reach.add(behavior)
    return {role: list(_rules(reach, everyone, model)) for role, reach in reaches.items()}


class _Reach:
    """All that some endpoints let their callers see and do."""

    def __init__(self) -> None:
        self.entities: set[str] = set()
        self.seen: set[tuple[str, str]] = set()
        self.effects: set[Effect] = set()

    @property
    def entities_seen(self) -> set[str]:
        return {entity for entity, name in self.seen if name != ID}

    def add(self, behavior: Behavior) -> None:
        model, start = behavior.model, behavior.entity.name
        values = (*behavior.disclosed, *(part.value for part in behavior.inputs if part.value))
        self.entities.add(start)
        self.entities.update(hop.target for path, _ in values for hop in model.along(start, path))
        self.seen.update((entity, field.name) for entity, field in behavior.exposed)
        self.effects |= behavior.possible_effects


def _rules(reach: _Reach, everyone: _Reach, model: DataModel) -> Iterator[str]:
    """A role may always see what it writes."""
    unread = everyone.entities_seen - reach.entities
    if unread:
        yield f"never reads {', '.join(sorted(unread))}"
    known = reach.seen | {(entity, detail) for entity, _, detail in reach.effects}
    for entity in sorted(reach.entities_seen):
        fields = (field.name for field in model.entities[entity].declared if not field.link)
        hidden = (name for name in fields if (entity, name) in everyone.seen)
        if names := [f"{entity}.{name}" for name in hidden if (entity, name) not in known]:
            yield f"never reads {', '.join(names)}"
    written = {effect.entity for effect in reach.effects}
    unwritten = {
        f"{entity}.{detail or action}" if entity in written else entity
        for entity, action, detail in everyone.effects - reach.effects
        if entity not in unread and (action != "update" or entity not in written)
    }
    if unwritten:
        yield f"never writes {', '.join(sorted(unwritten))}"


def _scopes(way_in: str) -> frozenset[str]:
    return frozenset(way_in.split(_TOGETHER))


def _as_a_name(way_in: str) -> str:
    return re.sub(r"^[^A-Za-z]+|[^\w :/.+-]", " ", way_in).strip()[:300] or "signed in"

"""Tells whether a body holds its own entity or something else."""

from collections.abc import Iterator, Mapping

from api_design_env.core.shapes import EMPTY
from api_design_env.grading.read import identity, thesaurus
from api_design_env.grading.read.domain import visible_fields
from api_design_env.grading.read.envelopes import BodyEntry, Unwrapped
from api_design_env.grading.read.fields import FoundField
from api_design_env.grading.read.names import TIME, Likeness, read_name
from api_design_env.grading.read.resolver import Resolver

_SHARE_THAT_IDENTIFIES = 0.7


def is_opaque(inside: Unwrapped, entity: str | None) -> bool:
    """Whether a body names its content without listing the fields, as `"Todo[]"` does."""
    if inside.content.fields:
        return False
    if inside.named:
        return (
            inside.content.kind in ("unknown", "object", "array")
            or inside.content.text[:1].isupper()
        )
    is_vague = inside.content.kind in ("array", "object") and inside.many
    return is_vague or (entity is None and inside.content != EMPTY)


def held_instead(
    resolver: Resolver,
    entity: str | None,
    inside: Unwrapped,
    entries: list[BodyEntry],
    found: Mapping[str, FoundField],
    unused: list[BodyEntry],
) -> str:
    """Returns the entity or the type that a body holds in place of its own entity, or ""."""
    if entity is None:
        return ""
    if inside.named and inside.named.name != entity and not found:
        return inside.named.name
    if not inside.content.fields:
        is_scalar = inside.content.kind not in ("array", "object") and not is_opaque(inside, entity)
        return inside.content.text[:60] or inside.content.kind if is_scalar else ""
    own = resolver.entities[entity]
    if all(match.field.origin == "parent" for match in found.values()):
        near = (*resolver.domain.ancestors[entity], own.links)
        referred = identity.references(entity, [entry for entry in unused if entry.is_an_id])
        if far := [name for name in referred if name not in near]:
            return far[0]
    return _better_fit(resolver, entity, entries, found, unused)


def _better_fit(
    resolver: Resolver,
    entity: str,
    entries: list[BodyEntry],
    found: Mapping[str, FoundField],
    unused: list[BodyEntry],
) -> str:
    """Returns another entity if the body has most of its fields, and a smaller share of its own."""
    holders = {
        holder
        for entry in unused
        if not entry.nested
        for holder in _holders(resolver, entity, entry)
    }
    if not holders:
        return ""
    keys = {entry.meaning.name.key for entry in entries} | {
        entry.meaning.name.words[0] for entry in entries if entry.meaning.name.words
    }
    shares = {}
    for name in (entity, *sorted(holders)):
        fields = [field.name for field in visible_fields(resolver.entities[name])]
        held = [
            field in found if name == entity else read_name(field).key in keys for field in fields
        ]
        shares[name] = sum(held) / len(held) if held else 0.0
    best = max(shares, key=shares.__getitem__)
    return best if best != entity and shares[best] > _SHARE_THAT_IDENTIFIES else ""


def _holders(resolver: Resolver, entity: str | None, entry: BodyEntry) -> list[str]:
    """Returns the other entities that have a field of this name."""
    name = entry.meaning.name
    if name.key not in resolver.domain.by_field_name:
        return []
    if name.conventional or entry.meaning.referred or entry.meaning.field(Likeness.SYNONYM):
        return []
    return [holder for holder in resolver.domain.by_field_name[name.key] if holder != entity]


def foreign_fields(
    resolver: Resolver, entity: str | None, unused: list[BodyEntry]
) -> Iterator[tuple[str, tuple[str, ...]]]:
    """Yields each name that only other entities have as a field, with those entities."""
    for entry in unused:
        if not entry.nested and (holders := _holders(resolver, entity, entry)):
            core = entry.meaning.name.core - {TIME}
            if len(core) > 1 or not core <= thesaurus.COMMON_FIELDS:
                yield entry.written, tuple(holders)

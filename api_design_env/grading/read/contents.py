"""Whether a body holds its own resource, or something else."""

from collections.abc import Iterator, Mapping

from api_design_env.core.shapes import EMPTY
from api_design_env.grading.read import identity, thesaurus
from api_design_env.grading.read.domain import visible_fields
from api_design_env.grading.read.envelopes import Entry, Unwrapped
from api_design_env.grading.read.fields import Found
from api_design_env.grading.read.names import TIME, Likeness, read_name
from api_design_env.grading.read.resolver import Resolver

_MOST_OF_IT = 0.7


def is_opaque(inside: Unwrapped, owner: str | None) -> bool:
    if inside.content.fields:
        return False
    if inside.named:
        return (
            inside.content.kind in ("unknown", "object", "array")
            or inside.content.text[:1].isupper()
        )
    is_vague = inside.content.kind in ("array", "object") and inside.many
    return is_vague or (owner is None and inside.content != EMPTY)


def held_instead(
    resolver: Resolver,
    owner: str | None,
    inside: Unwrapped,
    entries: list[Entry],
    found: Mapping[str, Found],
    unused: list[Entry],
) -> str:
    if owner is None:
        return ""
    if inside.named and inside.named.name != owner and not found:
        return inside.named.name
    if not inside.content.fields:
        is_scalar = inside.content.kind not in ("array", "object") and not is_opaque(inside, owner)
        return inside.content.text[:60] or inside.content.kind if is_scalar else ""
    entity = resolver.entities[owner]
    if all(it.field.origin == "parent" for it in found.values()):
        near = (*resolver.domain.owners[owner], entity.links)
        referred = identity.references(owner, [it for it in unused if it.is_an_id])
        if far := [name for name in referred if name not in near]:
            return far[0]
    return _better_fit(resolver, owner, entries, found, unused)


def _better_fit(
    resolver: Resolver,
    owner: str,
    entries: list[Entry],
    found: Mapping[str, Found],
    unused: list[Entry],
) -> str:
    """Another resource, if the fields are mostly that one's and not the owner's."""
    holders = {holder for it in unused if not it.nested for holder in _holders(resolver, owner, it)}
    if not holders:
        return ""
    keys = {it.meaning.name.key for it in entries} | {
        it.meaning.name.words[0] for it in entries if it.meaning.name.words
    }
    shares = {}
    for name in (owner, *sorted(holders)):
        fields = [it.name for it in visible_fields(resolver.entities[name])]
        held = [it in found if name == owner else read_name(it).key in keys for it in fields]
        shares[name] = sum(held) / len(held) if held else 0.0
    best = max(shares, key=shares.__getitem__)
    return best if best != owner and shares[best] > _MOST_OF_IT else ""


def _holders(resolver: Resolver, owner: str | None, entry: Entry) -> list[str]:
    name = entry.meaning.name
    if name.key not in resolver.domain.holders:
        return []
    if name.conventional or entry.meaning.referred or entry.meaning.field(Likeness.SYNONYM):
        return []
    return [it for it in resolver.domain.holders[name.key] if it != owner]


def foreign_fields(
    resolver: Resolver, owner: str | None, unused: list[Entry]
) -> Iterator[tuple[str, tuple[str, ...]]]:
    for entry in unused:
        if not entry.nested and (holders := _holders(resolver, owner, entry)):
            core = entry.meaning.name.core - {TIME}
            if len(core) > 1 or not core <= thesaurus.COMMON_FIELDS:
                yield entry.written, tuple(holders)

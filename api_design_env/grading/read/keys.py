"""The placeholders of a path: what a client must hold to fill each in."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from api_design_env.core import words
from api_design_env.core.model import Entity, Field
from api_design_env.grading.read import thesaurus
from api_design_env.grading.read.domain import Handle
from api_design_env.grading.read.names import Likeness
from api_design_env.grading.read.resolver import Key, Resolver
from api_design_env.grading.read.routes import PathStep, stands_for_an_id
from api_design_env.grading.read.secrets import names_a_secret

ANY_KEY = "any key"
"""The field of a value that an id or a name may be, as `{post}` leaves open."""


def is_an_id(value: Handle) -> bool:
    return value.field in ("id", ANY_KEY)


def read_keys(
    resolver: Resolver, parts: Sequence[tuple[PathStep, Entity | None]]
) -> tuple[Key, ...]:
    return tuple(_keys(resolver, parts))


def _keys(resolver: Resolver, parts: Sequence[tuple[PathStep, Entity | None]]) -> Iterator[Key]:
    latest: Entity | None = None
    for position, (step, entity) in enumerate(parts, 1):
        latest = entity or latest
        owner = latest.name if latest else None
        for at, written in enumerate(step.keys, 1):
            if entity and at == len(step.keys):
                key = _item_key(resolver, entity, step, written)
            else:
                key = _loose_key(resolver, owner, step if entity is None else PathStep(()), written)
                leads_on = any(later for _, later in parts[position:])
                is_adrift = leads_on and key.of and key.of not in resolver.domain.tenants
                key = key._replace(fits=False) if is_adrift else key
            yield key._replace(is_secret=True) if names_a_secret(resolver, owner, written) else key


def _item_key(resolver: Resolver, entity: Entity, step: PathStep, written: str) -> Key:
    if not written or stands_for_an_id(written):
        return Key(written, entity.name)
    meaning = resolver.meaning(entity.name, written)
    field, referred = meaning.field(Likeness.ALIAS), meaning.referred
    said = [it for it in words.stems(written) if it not in thesaurus.ID_WORDS]
    repeats_the_step = set(said) <= set(map(words.stem, step.words))
    if referred and referred.name not in (entity.name, entity.links) and not repeats_the_step:
        return Key(written, entity.name, fits=field is not None and _can_identify(field))
    is_an_end = repeats_the_step or referred or meaning.fields
    if (entity.kind == "link" and is_an_end) or entity.name in resolver.domain.tenants:
        return Key(written, entity.name)
    if repeats_the_step or referred is entity:
        is_id = not thesaurus.ID_WORDS.isdisjoint(meaning.name.words)
        if is_id or "slug" not in said:
            return Key(written, entity.name, Handle(entity.name, "id" if is_id else ANY_KEY))
    if field and not _can_identify(field) and meaning.name.flat not in thesaurus.NATURAL_KEYS:
        return Key(written, entity.name, fits=False)
    return Key(written, entity.name, values_named(resolver, entity.name, meaning.name.words)[0])


def _loose_key(resolver: Resolver, owner: str | None, step: PathStep, written: str) -> Key:
    """After a segment that names no resource of the task."""
    meaning = resolver.meaning(owner, written)
    if not thesaurus.SEARCH_WORDS.isdisjoint(step.words) or "text" in meaning.name.signals:
        return Key(written, is_text=True)
    if meaning.referred:
        return Key(written, meaning.referred.name, Handle(meaning.referred.name, ANY_KEY))
    said = [it for it in words.stems(written) if it not in thesaurus.ID_WORDS]
    nouns = [*map(words.stem, step.words), *said]
    is_held = any(it in thesaurus.AMBIENT_WORDS or it in resolver.stated for it in nouns)
    if is_held or meaning.fields or stands_for_an_id(written) or not written:
        return Key(written)
    return Key(written, handle=Handle(nouns[len(step.words) - 1] if nouns else "", ANY_KEY))


def _can_identify(field: Field) -> bool:
    last = words.split(field.name)[-1]
    is_prose = last in thesaurus.TEXT_WORDS and last not in ("name", "email", "address")
    return field.type in ("string", "integer") and field.origin != "workflow" and not is_prose


@lru_cache(maxsize=8192)
def values_named(resolver: Resolver, owner: str, name: tuple[str, ...]) -> tuple[Handle, ...]:
    """The same for a placeholder and for the field that fills it, the most exact one first."""
    own = [it for it in name if resolver.entity_named([it]) is not resolver.entities[owner]] or name
    if "or" in own:
        return (Handle(owner, ANY_KEY),)
    if thesaurus.ID_WORDS.issuperset(own):
        return (Handle(owner),)
    field = resolver.meaning(owner, " ".join(name)).field(Likeness.SAME)
    field = field or resolver.meaning(owner, " ".join(own)).field(Likeness.SYNONYM)
    loose = (Handle(owner, "".join(own)), Handle(owner, own[-1]))
    return (Handle(owner, field.name), *loose) if field else loose

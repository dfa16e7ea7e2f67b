"""Reads a path's placeholders: which record each picks, and what a client needs to fill it in."""

from collections.abc import Iterator, Sequence

from api_design_env.core import words
from api_design_env.core.model import Entity, Field
from api_design_env.grading.read import thesaurus
from api_design_env.grading.read.domain import ANY_KEY, Handle
from api_design_env.grading.read.names import Likeness
from api_design_env.grading.read.resolver import Key, Resolver
from api_design_env.grading.read.routes import PathStep, stands_for_an_id
from api_design_env.grading.read.secrets import names_a_secret


def read_keys(resolver: Resolver, parts: Sequence[tuple[PathStep, Entity | None]]) -> Iterator[Key]:
    latest: Entity | None = None
    for position, (step, entity) in enumerate(parts, 1):
        latest = entity or latest
        entity_name = latest.name if latest else None
        for index, written in enumerate(step.keys, 1):
            if entity and index == len(step.keys):
                key = _item_key(resolver, entity, step, written)
            else:
                key = _loose_key(resolver, entity_name, PathStep(()) if entity else step, written)
                is_last = not any(later for _, later in parts[position:])
                if key.of and key.of not in resolver.domain.tenants and not is_last:
                    key = key._replace(fits=False)
            yield key._replace(is_secret=names_a_secret(resolver, entity_name, written))


def _item_key(resolver: Resolver, entity: Entity, step: PathStep, written: str) -> Key:
    """Reads the placeholder that picks one record of `entity`, as in `/posts/{id}`."""
    if not written or stands_for_an_id(written):
        return Key(written, entity.name)
    meaning = resolver.meaning(entity.name, written)
    field, referred = meaning.field(Likeness.ALIAS), meaning.referred
    said = [stem for stem in words.stems(written) if stem not in thesaurus.ID_WORDS]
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


def _loose_key(resolver: Resolver, entity_name: str | None, step: PathStep, written: str) -> Key:
    """Reads a placeholder that follows a segment which names no entity."""
    meaning = resolver.meaning(entity_name, written)
    if not thesaurus.SEARCH_WORDS.isdisjoint(step.words) or "text" in meaning.name.signals:
        return Key(written, is_text=True)
    if meaning.referred:
        return Key(written, meaning.referred.name, Handle(meaning.referred.name, ANY_KEY))
    said = [stem for stem in words.stems(written) if stem not in thesaurus.ID_WORDS]
    nouns = [*map(words.stem, step.words), *said]
    is_held = any(noun in thesaurus.AMBIENT_WORDS or noun in resolver.stated for noun in nouns)
    if is_held or meaning.fields or stands_for_an_id(written) or not written:
        return Key(written)
    return Key(written, handle=Handle(nouns[len(step.words) - 1] if nouns else "", ANY_KEY))


def _can_identify(field: Field) -> bool:
    last = words.split(field.name)[-1]
    is_prose = last in thesaurus.TEXT_WORDS and last not in ("name", "email", "address")
    return field.type in ("string", "integer") and field.origin != "workflow" and not is_prose


def values_named(resolver: Resolver, entity_name: str, name: tuple[str, ...]) -> tuple[Handle, ...]:
    """Returns the handles that a name may mean, the most exact one first.

    A placeholder such as `{slug}` and the field that fills it in give the same handles.
    """
    own = [
        word for word in name if resolver.entity_named([word]) is not resolver.entities[entity_name]
    ] or name
    if "or" in own:
        return (Handle(entity_name, ANY_KEY),)
    if thesaurus.ID_WORDS.issuperset(own):
        return (Handle(entity_name),)
    field = resolver.meaning(entity_name, " ".join(name)).field(Likeness.SAME)
    field = field or resolver.meaning(entity_name, " ".join(own)).field(Likeness.SYNONYM)
    loose = (Handle(entity_name, "".join(own)), Handle(entity_name, own[-1]))
    return (Handle(entity_name, field.name), *loose) if field else loose

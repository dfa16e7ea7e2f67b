"""The placeholders of a path: what a client must hold to fill each in."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from api_design_env.core import words
from api_design_env.core.problem import Field, Resource
from api_design_env.grading.domain import Value
from api_design_env.grading.read import thesaurus
from api_design_env.grading.read.lexicon import Lexicon, interpret
from api_design_env.grading.read.names import Likeness
from api_design_env.grading.read.routes import Step, stands_for_an_id
from api_design_env.grading.read.secrets import names_a_secret

ANY_KEY = "any key"
"""The field of a value that an id or a name may be, as `{post}` leaves open."""


def is_an_id(value: Value) -> bool:
    return value.field in ("id", ANY_KEY)


class Key(NamedTuple):
    written: str
    of: str = ""
    """The resource of the task that it picks one of."""
    value: Value | None = None
    """None for what a client always has, such as its own account or a text to search for."""
    fits: bool = True
    """Whether it can identify what stands before it."""
    is_secret: bool = False
    is_text: bool = False


def read_keys(lexicon: Lexicon, parts: Sequence[tuple[Step, Resource | None]]) -> tuple[Key, ...]:
    return tuple(_keys(lexicon, parts))


def _keys(lexicon: Lexicon, parts: Sequence[tuple[Step, Resource | None]]) -> Iterator[Key]:
    latest: Resource | None = None
    for position, (step, resource) in enumerate(parts, 1):
        latest = resource or latest
        owner = latest.name if latest else None
        for at, written in enumerate(step.keys, 1):
            if resource and at == len(step.keys):
                key = _item_key(lexicon, resource, step, written)
            else:
                key = _loose_key(lexicon, owner, step if resource is None else Step(()), written)
                leads_on = any(later for _, later in parts[position:])
                is_adrift = leads_on and key.of and key.of not in lexicon.domain.tenants
                key = key._replace(fits=False) if is_adrift else key
            yield key._replace(is_secret=True) if names_a_secret(lexicon, owner, written) else key


def _item_key(lexicon: Lexicon, resource: Resource, step: Step, written: str) -> Key:
    if not written or stands_for_an_id(written):
        return Key(written, resource.name)
    meaning = interpret(lexicon, resource.name, written)
    field, referred = meaning.field(Likeness.ALIAS), meaning.referred
    said = [it for it in words.stems(written) if it not in thesaurus.ID_WORDS]
    repeats_the_step = set(said) <= set(map(words.stem, step.words))
    if referred and referred.name not in (resource.name, resource.links) and not repeats_the_step:
        return Key(written, resource.name, fits=field is not None and _can_identify(field))
    is_an_end = repeats_the_step or referred or meaning.fields
    if (resource.kind == "link" and is_an_end) or resource.name in lexicon.domain.tenants:
        return Key(written, resource.name)
    if repeats_the_step or referred is resource:
        is_id = not thesaurus.ID_WORDS.isdisjoint(meaning.name.words)
        if is_id or "slug" not in said:
            return Key(written, resource.name, Value(resource.name, "id" if is_id else ANY_KEY))
    if field and not _can_identify(field) and meaning.name.flat not in thesaurus.NATURAL_KEYS:
        return Key(written, resource.name, fits=False)
    return Key(written, resource.name, values_named(lexicon, resource.name, meaning.name.words)[0])


def _loose_key(lexicon: Lexicon, owner: str | None, step: Step, written: str) -> Key:
    """After a segment that names no resource of the task."""
    meaning = interpret(lexicon, owner, written)
    if not thesaurus.SEARCH_WORDS.isdisjoint(step.words) or "text" in meaning.name.signals:
        return Key(written, is_text=True)
    if meaning.referred:
        return Key(written, meaning.referred.name, Value(meaning.referred.name, ANY_KEY))
    said = [it for it in words.stems(written) if it not in thesaurus.ID_WORDS]
    nouns = [*map(words.stem, step.words), *said]
    is_held = any(it in thesaurus.AMBIENT_WORDS or it in lexicon.stated for it in nouns)
    if is_held or meaning.fields or stands_for_an_id(written) or not written:
        return Key(written)
    return Key(written, value=Value(nouns[len(step.words) - 1] if nouns else "", ANY_KEY))


def _can_identify(field: Field) -> bool:
    last = words.split(field.name)[-1]
    is_prose = last in thesaurus.TEXT_WORDS and last not in ("name", "email", "address")
    return field.type in ("string", "integer") and field.role != "workflow" and not is_prose


@lru_cache(maxsize=8192)
def values_named(lexicon: Lexicon, owner: str, name: tuple[str, ...]) -> tuple[Value, ...]:
    """The same for a placeholder and for the field that fills it, the most exact one first."""
    own = [it for it in name if lexicon.resource([it]) is not lexicon.resources[owner]] or name
    if "or" in own:
        return (Value(owner, ANY_KEY),)
    if thesaurus.ID_WORDS.issuperset(own):
        return (Value(owner),)
    field = interpret(lexicon, owner, " ".join(name)).field(Likeness.SAME)
    field = field or interpret(lexicon, owner, " ".join(own)).field(Likeness.SYNONYM)
    loose = (Value(owner, "".join(own)), Value(owner, own[-1]))
    return (Value(owner, field.name), *loose) if field else loose

"""Finds the names that disclose a secret."""

import re
from collections.abc import Iterator

from api_design_env.core import words
from api_design_env.core.model import Field
from api_design_env.core.shapes import Shape
from api_design_env.grading.read import thesaurus
from api_design_env.grading.read.names import PAGING, Likeness, ParsedName, is_negated, read_name
from api_design_env.grading.read.resolver import Meaning, Resolver

_MASKED = re.compile(r"(?<!not )\b(?:masked|redacted)|\*{3}", re.IGNORECASE)
_NO_SECRETS = PAGING | {"idempotency", "version"}
_PASSWORDS = ("password", "passwordhash")
_SWITCHES = thesaurus.ACTION_VERBS | {"include", "show", "with", "require", "rotate"}


def names_a_secret(resolver: Resolver, entity: str | None, written: str) -> bool:
    """Whether the name of a placeholder, a parameter or a header closely matches a secret."""
    if entity in resolver.domain.secret_fields:
        meaning = resolver.meaning(entity, written)
        field = meaning.field(Likeness.REWORDED)
        is_the_entity = meaning.referred is not None and meaning.referred.name == entity
        if field and field.origin == "secret" and not is_the_entity:
            return _discloses(field, meaning.name)
    return _is_a_secret_anywhere(resolver, read_name(written))


def _is_a_secret_anywhere(resolver: Resolver, name: ParsedName) -> bool:
    if name.flat.startswith(resolver.domain.secret_names) and is_negated(name.words):
        return True
    is_named_so = name.flat.endswith(resolver.domain.secret_names) or name.flat.endswith(_PASSWORDS)
    return is_named_so and thesaurus.MASK_WORDS.isdisjoint(name.words)


def names_a_credential(written: str) -> bool:
    """Whether a name is a credential, as `password` is and `reset_password` is not."""
    name = read_name(written)
    is_a_switch = not _SWITCHES.isdisjoint(name.words[:1])
    is_masked = not thesaurus.MASK_WORDS.isdisjoint(name.words)
    return name.flat.endswith(thesaurus.CREDENTIAL_NAMES) and not (is_a_switch or is_masked)


def secrets_in(
    resolver: Resolver, entity: str | None, shape: Shape, holder: str = ""
) -> Iterator[str]:
    """Yields the fields, at any depth and under any name, that hold a secret of the task."""
    secrets = resolver.domain.secret_fields.get(entity or "", ())
    for written, inner in shape.element.fields.pairs:
        meaning = resolver.meaning(entity, written)
        is_an_entity, element = meaning.referred is not None, inner.element
        if meaning.name.words[-1:] == ("errors",) and inner.fields:
            continue  # Its keys name the fields that were refused.
        if (
            element.fields
            and not is_an_entity
            and meaning.name.flat in resolver.domain.secret_names
        ):
            yield written
        elif element.fields:
            about = meaning.referred.name if meaning.referred else entity
            about = None if meaning.name.key == "error" else about
            yield from secrets_in(resolver, about, inner, written)
        elif element.kind not in ("boolean", "number"):
            is_flat = inner.kind in ("string", "any", "integer") or inner.example
            holds = secrets and any(_holds(secret, meaning, is_flat) for secret in secrets)
            is_split = holder and names_a_secret(resolver, entity, f"{holder} {written}")
            is_known = resolver.entities and _is_a_secret_anywhere(resolver, meaning.name)
            if (holds or is_split or is_known) and not _MASKED.search(inner.text):
                yield written


def _holds(secret: Field, meaning: Meaning, is_flat: bool) -> bool:
    name, field = meaning.name, meaning.field(Likeness.OVERLAPPING)
    if field and field.name == secret.name:
        return _discloses(secret, name) and (is_flat or name.flat not in thesaurus.WRAPPERS)
    if meaning.field(Likeness.SYNONYM) or not name.words or name.signals & _NO_SECRETS:
        return False
    is_masked = not thesaurus.MASK_WORDS.isdisjoint(name.words)
    # A token that stands for a card or a device, and Stripe's `client_secret`, are the server's.
    is_issued = name.words[-1] == "token" and name.words[0] in ("card", "device", "payment")
    if is_issued or name.flat == "clientsecret":
        return False
    is_plain = is_flat or name.flat not in thesaurus.WRAPPERS
    return is_plain and name.words[-1] in thesaurus.SECRET_WORDS and not is_masked


def _discloses(secret: Field, name: ParsedName) -> bool:
    """Whether a name is the secret itself, and not `has_secret`, `key_id` or `masked_key`."""
    names = [read_name(spelling) for spelling in (secret.name, *secret.also)]
    if any(name.flat == own.flat for own in names):
        return True
    if not name.words or not thesaurus.MASK_WORDS.isdisjoint(name.words):
        return False
    if name.words[-1] in thesaurus.SECRET_WORDS.union(own.words[-1] for own in names):
        return True
    is_extended = set(names[0].words) < set(name.words)
    return is_extended and name.words[-1] not in thesaurus.ABOUT_A_SECRET


def credentials_in(shape: Shape, holder: str = "") -> Iterator[str]:
    """Yields the fields that are secrets in any API, such as a password."""
    for written, inner in shape.element.fields.pairs:
        name = read_name(written)
        if inner.element.fields:
            yield from credentials_in(inner, name.key)
        elif name.flat.endswith(thesaurus.SECRET_NAMES) and inner.kind in ("string", "any"):
            # In a list of `apis`, an `apiKey` identifies one of them.
            is_identifier = name.words[-1] == "key" and words.stem(name.words[0]) == holder
            if not is_identifier and thesaurus.MASK_WORDS.isdisjoint(name.words):
                yield written

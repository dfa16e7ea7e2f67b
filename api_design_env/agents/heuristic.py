"""Finds resource names in a task's text, and writes CRUD for them."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any

from api_design_env.agents.crud import crud
from api_design_env.core import words

_MOST_RESOURCES = 3
_AFTER_A_DETERMINER = re.compile(r"(?=\b(?:an?|each|every|one|single|particular) (\w+)(?: (\w+))?)")
_FIELD_LIST = re.compile(r".*\b(?:has|holds|with|keep|are|is|by|in) ([^.;:]+ and [^.;:]+)")
_NOT_IN_A_NAME = re.compile(r"\b(?:an?|the|its|optional|flag|list of|of each .*)\b")
_FUNCTION_WORDS = frozenset(
    words.split(
        "a an the and or of to in on by for from with as at is are can may must has have that "
        "which it its so when once only also new one single particular given few list"
    )
)


def draft(
    requirements: str,
    constraints: Sequence[str],
    existing_design: Sequence[Mapping[str, Any]] | None = None,
) -> list[dict[str, Any]]:
    """Any existing design as it stands, and CRUD for the resources that it lacks."""
    design = [dict(endpoint) for endpoint in existing_design or ()]
    covered = {stem for endpoint in design for stem in words.stems(endpoint["path"])}
    for noun in _resource_names(" ".join(constraints).lower()):
        if words.stems(noun)[-1] not in covered:
            design += [
                endpoint.as_dict()
                for endpoint in crud(noun, _fields_of(noun, requirements.lower()))
            ]
    return design


def _resource_names(text: str) -> list[str]:
    """The commonest words after "a" or "each", with the next word if that nearly always follows."""
    phrases = [
        phrase for phrase in _AFTER_A_DETERMINER.findall(text) if phrase[0] not in _FUNCTION_WORDS
    ]
    names = []
    for first, count in Counter(first for first, _ in phrases).most_common(_MOST_RESOURCES):
        second, together = Counter(
            following for word, following in phrases if word == first
        ).most_common(1)[0]
        is_compound = second and second not in _FUNCTION_WORDS and together == count
        name = f"{first} {second}" if is_compound else first
        if count > 1 or words.plural(name) in text:
            names.append(name)
    return names


def _fields_of(noun: str, brief: str) -> dict[str, str]:
    """The first enumeration in a sentence about the noun."""
    for sentence in re.split(r"[.;]\s", brief):
        if noun in sentence and (listing := _FIELD_LIST.match(sentence)):
            phrases = re.split(r", | and ", _NOT_IN_A_NAME.sub("", listing[1]))
            return {
                words.spell(name, "snake"): "string"
                for phrase in phrases
                if 0 < len(name := words.split(phrase)) <= 3
            }
    return {"name": "string"}

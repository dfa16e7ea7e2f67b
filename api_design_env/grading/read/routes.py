"""Parses a path's syntax, without knowing the problem."""

import re
from functools import lru_cache
from typing import NamedTuple

from api_design_env.core import words
from api_design_env.grading.read import thesaurus

LONGEST_PATH = 300

_ADDRESS = re.compile(r"(https?://[^/]*|)([^?]*)\??(.*)", re.DOTALL)
_PLACEHOLDER = re.compile(r"\$?\{\{?([^{}/]*)\}\}?|<(?:\w+:)?([^<>/]*)>|\[([^\[\]/]+)\]|^:([\w-]*)")
_RESOURCE_PATTERN = re.compile(r"\{[\w.]+=([\w*/-]+)\}")
"""Matches Google's `{parent=shelves/*}`."""
_PREFIX = re.compile(
    r"api|rest|odata|v?\d+(\.\d+)*((alpha|beta)\d*)?|\d{4}-\d\d(-\d\d)?|latest", re.I
)
_LITERAL_ID = re.compile(
    r"\d+|(?i:(?=.*\d)[0-9a-f][0-9a-f-]{15,})|[A-Z]{2,}-\d+"
    r"|[a-z]{2,5}_(?:\d{3}|\d{5,}|(?=.*\d[A-Za-z])[A-Za-z\d]{6,})"
)
"""Matches a number, a UUID, a hash, a ticket's key, or a typed id such as `ord_8f3a21`."""
_STAND_IN_ID = re.compile(rf"{_LITERAL_ID.pattern}|@?me|self|current|-")
_EXTENSION = re.compile(r"\.(json|xml|csv)$")
_URL_SAFE = re.compile(r"[A-Za-z0-9._~$@,;=*+!()%'&-]*")
_QUALIFIERS = re.compile(r"\([^()]*\)$|^(?:[A-Z]\w*\.)+|^(?:\w+\.){2,}(?=[A-Za-z])")
"""Matches what OData puts around a name: `search(q='{text}')`, `Orders({id})`, `Shop.Cancel`."""


class PathStep(NamedTuple):
    """The words of a literal segment, and the placeholders that follow it."""

    words: tuple[str, ...]
    keys: tuple[str, ...] = ()
    custom: bool = False
    """Whether it is written after a colon, as in `/runs/{id}:cancel`."""
    is_noun: bool = False
    """Whether other endpoints show it to be a noun, although it starts like a command."""


class _ParsedSegment(NamedTuple):
    literal: str
    step: PathStep
    custom: PathStep | None
    keys: tuple[str, ...]
    key_syntaxes: tuple[str, ...]
    blanked: str
    casing: str
    is_safe: bool
    may_be_prefix: bool
    stands_for_id: bool


class ParsedPath(NamedTuple):
    origin: str
    prefix: str
    steps: tuple[PathStep, ...]
    signature: str
    """The path without its placeholders' names. Paths that a server can't tell apart share one."""
    keys: tuple[str, ...]
    placeholders: tuple[str, ...]
    """The keys without stand-ins such as `me`."""
    literal_ids: tuple[str, ...]
    key_syntaxes: dict[str, str]
    casings: dict[str, str]
    """Each casing that it uses, with a segment that shows it."""
    query: tuple[str, ...]
    trailing_slash: bool
    empty_segment: bool
    malformed: str


def stands_for_an_id(key: str) -> bool:
    """Whether a key is a word such as `me`, and no placeholder."""
    return _STAND_IN_ID.fullmatch(key) is not None


def read_route(path: str) -> ParsedPath:
    return _read(path[: LONGEST_PATH + 1])


@lru_cache(maxsize=8192)
def _read(written: str) -> ParsedPath:
    address = _ADDRESS.fullmatch(written.strip())
    assert address is not None
    origin, path, query = address.groups()
    if "=" in path:
        path = _RESOURCE_PATTERN.sub(lambda match: re.sub(r"(\w*)/\*+", r"\1/{\1}", match[1]), path)
    segments = [_read_segment(text) for text in path.split("/") if text]
    start = _prefix_length(segments)
    steps: list[PathStep] = []
    keys: list[str] = []
    casings = {}
    for segment in segments[start:]:
        if steps and segment.stands_for_id:
            steps[-1] = steps[-1]._replace(keys=(*steps[-1].keys, segment.literal))
            keys.append(segment.literal)
        elif segment.step.words or not steps:
            steps.append(segment.step)
            casings[segment.casing] = segment.literal
        else:
            steps[-1] = steps[-1]._replace(keys=steps[-1].keys + segment.step.keys)
        keys += segment.keys
        if segment.custom:
            steps.append(segment.custom)
    unsafe = [segment.blanked for segment in segments if not segment.is_safe]
    return ParsedPath(
        origin=origin,
        prefix="/".join([segment.literal for segment in segments[:start]]),
        steps=tuple(steps),
        signature="/" + "/".join([segment.blanked for segment in segments]),
        keys=tuple(keys),
        placeholders=tuple(key for segment in segments for key in segment.keys),
        literal_ids=tuple(
            segment.literal
            for segment in segments[start + 1 :]
            if _LITERAL_ID.fullmatch(segment.literal)
        ),
        key_syntaxes={mark: "" for segment in segments for mark in segment.key_syntaxes},
        casings=casings,
        query=tuple(filter(None, query.split("&"))),
        trailing_slash=len(path) > 1 and path.endswith("/"),
        empty_segment="//" in path,
        malformed=_malformation(written, path, unsafe[0] if unsafe else ""),
    )


@lru_cache(maxsize=2048)
def _read_segment(text: str) -> _ParsedSegment:
    placeholders = list(_PLACEHOLDER.finditer(text))
    keys = tuple(match[match.lastindex or 0].strip() for match in placeholders)
    bare = _PLACEHOLDER.sub("", text) if keys else text
    literal, _, custom = _EXTENSION.sub("", bare).partition(":")
    is_safe = _URL_SAFE.fullmatch(literal + custom) is not None
    literal = _QUALIFIERS.sub("", literal)
    step = PathStep(tuple(words.split(literal)), tuple(" ".join(words.split(key)) for key in keys))
    return _ParsedSegment(
        literal=literal,
        step=step,
        custom=PathStep(tuple(words.split(custom)), custom=True) if custom else None,
        keys=keys,
        key_syntaxes=tuple(f"'{match[0][0]}'" for match in placeholders),
        blanked=_PLACEHOLDER.sub("{}", text) if keys else text,
        casing=_casing(literal) if step.words else "",
        is_safe=is_safe,
        may_be_prefix=_PREFIX.fullmatch(literal) is not None,
        stands_for_id=_STAND_IN_ID.fullmatch(literal) is not None,
    )


def _casing(literal: str) -> str:
    if literal.startswith("$") or "." in literal:
        return ""
    return "pascal" if literal[0].isupper() else words.casing_of(literal) or "lower"


def _prefix_length(segments: list[_ParsedSegment]) -> int:
    """Counts the segments of a prefix such as `/shop/v1`. The number in `/orders/1` is an id."""
    length = 0
    for index, segment in enumerate(segments):
        follows_a_service = segments[index - 1].literal in thesaurus.SERVICE_WORDS
        follows_a_name = index > length and (not follows_a_service or index == len(segments) - 1)
        if segment.keys or (follows_a_name and segment.stands_for_id):
            break
        if segment.may_be_prefix and not (follows_a_name and segment.literal[0].isdigit()):
            length = index + 1
    return length


def _malformation(written: str, path: str, unsafe_segment: str) -> str:
    if len(written) > LONGEST_PATH:
        return f"is longer than {LONGEST_PATH} characters"
    if not path.startswith("/"):
        return "does not start with a slash"
    if unsafe_segment:
        return f"has characters that are not URL-safe in '{unsafe_segment}'"
    return ""


def without_modifiers(name: tuple[str, ...]) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """Splits `bulk-delete-todos` into its subject, `todos`, and its modifiers."""
    kept: list[str] = []
    modifiers: list[str] = []
    for position, word in enumerate(name):
        leads = not kept and name[position:] not in (("add", "on"), ("add", "ons"))
        is_verb = word in thesaurus.CRUD_VERBS and (leads or word in ("create", "delete", "get"))
        is_verb = is_verb and "and" not in name  # `remove-and-swap` is more than a method says.
        if is_verb or word in thesaurus.BULK_WORDS or word in thesaurus.SEARCH_WORDS:
            modifiers.append(word)
        elif word not in thesaurus.FILLER_WORDS or len(name) > 1 or word.startswith("action"):
            kept.append(word)
    while modifiers and kept[:1] == ["all"]:
        del kept[0]
    if modifiers and "by" in kept:
        del kept[kept.index("by") :]
    return tuple(kept), tuple(modifiers)

"""A path's syntax, read with no knowledge of the problem."""

import re
from functools import lru_cache
from typing import NamedTuple

from api_design_env import words

LONGEST_PATH = 300

_ORIGIN = re.compile(r"^https?://[^/]*")
_PLACEHOLDER = re.compile(r"\$?\{\{?([^{}/]*)\}\}?|<(?:\w+:)?([^<>/]*)>|\[([^\[\]/]+)\]|^:([\w-]*)")
_RESOURCE_PATTERN = re.compile(r"\{[\w.]+=([\w*/-]+)\}")
"""Google's `{parent=shelves/*}`."""
_PREFIX = re.compile(r"api|rest|v?\d+(\.\d+)*((alpha|beta)\d*)?|\d{4}-\d\d(-\d\d)?|latest", re.I)
_STAND_IN_ID = re.compile(r"\d+|@?me|self|current|-")
_EXTENSION = re.compile(r"\.(json|xml|csv)$")
_URL_SAFE = re.compile(r"[A-Za-z0-9._~$@,;=*+!()%-]*")


class Step(NamedTuple):
    """A literal segment and the placeholders that follow it."""

    text: str
    words: tuple[str, ...]
    keys: tuple[str, ...] = ()
    custom: bool = False
    """Written after a colon, as in `/runs/{id}:cancel`."""


class Route(NamedTuple):
    prefix: str
    steps: tuple[Step, ...]
    signature: str
    """The path without its placeholders' names: equal for paths that a server cannot tell apart."""
    keys: tuple[str, ...]
    key_syntaxes: frozenset[str]
    query: tuple[str, ...]
    trailing_slash: bool
    empty_segment: bool
    malformed: str


def read_route(path: str) -> Route:
    return _read(path[: LONGEST_PATH + 1])


@lru_cache(maxsize=4096)
def _read(written: str) -> Route:
    path, _, query = _ORIGIN.sub("", written.strip()).partition("?")
    path = _RESOURCE_PATTERN.sub(lambda it: re.sub(r"\*+", "{name}", it[1]), path)
    segments = path.removeprefix("/").removesuffix("/").split("/")
    prefix: list[str] = []
    steps: list[Step] = []
    blanked: list[str] = []
    syntaxes: set[str] = set()
    unsafe = ""
    for segment in filter(None, segments):
        placeholders = list(_PLACEHOLDER.finditer(segment))
        keys = [match[match.lastindex or 0].strip() for match in placeholders]
        syntaxes.update(match[0][0] for match in placeholders)
        blanked.append(_PLACEHOLDER.sub("{}", segment))
        literal, _, custom = _EXTENSION.sub("", _PLACEHOLDER.sub("", segment)).partition(":")
        if not _URL_SAFE.fullmatch(literal + custom):
            unsafe = segment
        if not keys and not any(step.keys for step in steps) and _is_prefix(literal, steps):
            prefix += [*(step.text for step in steps), literal]
            steps.clear()
            continue
        if steps and _STAND_IN_ID.fullmatch(literal):
            keys, literal = [literal], ""
        if words.split(literal) or not steps:
            steps.append(Step(literal, tuple(words.split(literal))))
        steps[-1] = steps[-1]._replace(keys=(*steps[-1].keys, *keys))
        if custom:
            steps.append(Step(custom, tuple(words.split(custom)), custom=True))
    return Route(
        prefix="/".join(prefix),
        steps=tuple(steps),
        signature="/" + "/".join(blanked),
        keys=tuple(key for step in steps for key in step.keys),
        key_syntaxes=frozenset(syntaxes),
        query=tuple(filter(None, query.split("&"))),
        trailing_slash=len(path) > 1 and path.endswith("/"),
        empty_segment="//" in path,
        malformed=_malformation(written, path, unsafe),
    )


def _is_prefix(literal: str, earlier: list[Step]) -> bool:
    """`/shop/v1` is a prefix, while the number in `/orders/1` stands for an id."""
    return _PREFIX.fullmatch(literal) is not None and not (earlier and literal[0].isdigit())


def _malformation(written: str, path: str, unsafe_segment: str) -> str:
    if len(written) > LONGEST_PATH:
        return f"is longer than {LONGEST_PATH} characters"
    if not path.startswith("/"):
        return "does not start with a slash"
    if unsafe_segment:
        return f"has characters that are not URL-safe in '{unsafe_segment}'"
    return ""

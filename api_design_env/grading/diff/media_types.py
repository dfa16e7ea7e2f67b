"""Matches media types and ranges, with their parameters, as RFC 9110 does."""

from collections.abc import Iterable
from typing import NamedTuple

from api_design_env.core.exchange import UNSTATED

_FORMS = ("application/x-www-form-urlencoded", "multipart/form-data")
_PER_MESSAGE = ("boundary", "q")
"""These parameters differ from message to message, and name no other format."""


class _MediaType(NamedTuple):
    essence: str
    parameters: frozenset[tuple[str, str]]
    charset: str


def serving_type(old: str, offered: Iterable[str], is_sent: bool) -> str | None:
    """The new media type that best serves clients of the old one: the same, or the nearest."""
    wanted = _parse(old)
    parsed = {name: _parse(name) for name in offered}
    fitting = [
        name
        for name, new in parsed.items()
        if (_takes(new, wanted, is_sent) if is_sent else _takes(wanted, new, is_sent))
    ]

    def distance(name: str) -> tuple[bool, int, int, bool]:
        essence, parameters, charset = parsed[name]
        apart = len(parameters ^ wanted.parameters)
        return essence != wanted.essence, essence.count("*"), apart, charset != wanted.charset

    return min(fitting, key=distance, default=None)


def is_text(media_type: str) -> bool:
    """Whether numbers and flags travel as text in it."""
    essence = _parse(media_type).essence
    return essence in _FORMS or essence.startswith("text/") or essence.endswith("xml")


def _parse(text: str) -> _MediaType:
    essence, *written = text.split(";")
    pairs = (parameter.partition("=") for parameter in written if parameter.strip())
    parameters = {name.strip().lower(): value.strip(' \t"') for name, _, value in pairs}
    charset = parameters.pop("charset", "").lower().replace("utf8", "utf-8")
    lasting = frozenset(pair for pair in parameters.items() if pair[0] not in _PER_MESSAGE)
    return _MediaType(essence.strip().lower(), lasting, charset)


def _takes(taken: _MediaType, given: _MediaType, is_sent: bool) -> bool:
    if UNSTATED in (taken.essence, given.essence):
        return True
    family = given.essence.partition("/")[0]
    ranges = [given.essence, "*/*", f"{family}/*"]
    if not is_sent:  # A client that reads JSON reads `application/problem+json`.
        ranges.append(f"{family}/{given.essence.rpartition('+')[2]}")
    # A server that names no charset takes any. Everywhere else, none means UTF-8.
    is_decoded = (taken.charset or "utf-8") == (given.charset or "utf-8")
    is_decoded = is_decoded or (is_sent and not taken.charset)
    return taken.essence in ranges and taken.parameters <= given.parameters and is_decoded

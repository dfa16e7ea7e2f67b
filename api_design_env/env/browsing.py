"""Searches and reads an existing API, for an agent that is not shown all of it."""

import json
import re
from collections.abc import Sequence

from api_design_env.core import words
from api_design_env.core.design import Design, Endpoint
from api_design_env.env.prompt import design_text
from env_common.errors import shorten

PAGE_SIZE = 30
MAX_READ_CHARACTERS = 24_000
_MAX_QUERY_CHARACTERS = 500
_MAX_SUMMARY_CHARACTERS = 120


def index_of(design: Sequence[Endpoint]) -> str:
    """A line for each endpoint: its method, its path and the start of its description."""
    lines = []
    for endpoint in design:
        summary = shorten(" ".join(endpoint.description.split()), _MAX_SUMMARY_CHARACTERS)
        lines.append(_name_of(endpoint) + (f" - {summary}" if summary else ""))
    return "\n".join(lines)


def search(design: Design, query: str, page: int) -> str:
    """Lists the endpoints that have a word of the query, best first. An empty query lists all."""
    wanted = set(words.stems(query[:_MAX_QUERY_CHARACTERS]))
    found = sorted(design, key=lambda endpoint: endpoint.base + endpoint.path)
    if wanted:
        ranked = [(_relevance(endpoint, wanted), endpoint) for endpoint in found]
        ranked.sort(key=lambda pair: -pair[0])
        found = [endpoint for relevance, endpoint in ranked if relevance]
    if not found:
        return f"None of the {len(design)} endpoints matches. An empty query lists them all."
    start = (page - 1) * PAGE_SIZE
    if not (shown := found[start : start + PAGE_SIZE]):
        return f"Only {len(found)} endpoints match, so there is no such page."
    end = start + len(shown)
    more = f" Page {page + 1} has more." if end < len(found) else ""
    return f"Endpoints {start + 1} to {end} of {len(found)}.{more}\n{index_of(shown)}"


def read(design: Design, names: Sequence[str]) -> str:
    """Writes out the named endpoints, as many as fit in one reply."""
    found: dict[str, Endpoint] = {}
    remarks = []
    for name in dict.fromkeys(names):
        matches = _named(design, name)
        found |= {_name_of(endpoint): endpoint for endpoint in matches}
        if not matches:
            remarks.append(f"There is no {shorten(name, 200)!r}; find its name with search_api.")
    shown: list[dict[str, object]] = []
    size = 0
    for endpoint in found.values():
        plain = endpoint.as_dict()
        size += len(design_text([plain]))
        if shown and size > MAX_READ_CHARACTERS:
            break
        shown.append(plain)
    if left_out := list(found)[len(shown) :]:
        remarks.append(f"These did not fit, so ask again: {', '.join(left_out)}")
    return "\n".join([design_text(shown), *remarks] if shown else remarks)


def _name_of(endpoint: Endpoint) -> str:
    return f"{endpoint.method} {endpoint.base}{endpoint.path}"


def _named(design: Design, name: str) -> list[Endpoint]:
    """`name` is a method and a path, a path alone, or a whole line of the index."""
    parts = re.match(r"\s*([A-Za-z]*)\s*(/[^\s?]*)", name)
    if parts is None:
        return []
    method, path = parts[1].upper(), _pattern(parts[2])
    return [
        endpoint
        for endpoint in design
        if method in ("", endpoint.method.upper())
        and path in (_pattern(endpoint.path), _pattern(endpoint.base + endpoint.path))
    ]


def _pattern(path: str) -> str:
    return re.sub(r"\{[^{}]*\}", "{}", path).rstrip("/")


def _relevance(endpoint: Endpoint, wanted: set[str]) -> int:
    """A word counts most in the address, then in the description, then in the rest."""
    rest = (endpoint.request_body, endpoint.response_body, endpoint.query_params, endpoint.headers)
    weighted_texts = {
        4: _name_of(endpoint),
        2: endpoint.description,
        1: json.dumps([*rest, endpoint.roles], default=dict, ensure_ascii=False),
    }
    return sum(
        weight * len(wanted.intersection(words.stems(text)))
        for weight, text in weighted_texts.items()
    )

"""Tells which field of an object stands for its file, as `data` does beside `filename`."""

from api_design_env.core import words
from api_design_env.core.model import ID
from api_design_env.core.shapes import Shape

_CONTENT_WORDS = frozenset(words.stems("content data bytes base 64"))
_WAYS_TO_A_FILE = frozenset({ID, "url", "uri", "href", "link", "links", "self", "path", "file"})


def is_the_content(name: str, shape: Shape) -> bool:
    return shape.kind == "string" and _CONTENT_WORDS.issuperset(words.stems(name))


def only_describes_the_file(shape: Shape) -> bool:
    """Whether the object is only metadata, such as `filename`, with no bytes, URL or id."""
    pairs = shape.element.fields.pairs
    return bool(pairs) and not any(
        field.format == "binary"
        or is_the_content(name, field)
        or not _WAYS_TO_A_FILE.isdisjoint(words.split(name)[-1:])
        for name, field in pairs
    )

"""What a change to a live endpoint breaks for its clients."""

import re
from collections.abc import Iterator

from api_design_env.grading.operations import Operation
from api_design_env.shapes import Shape

_REQUIRED = re.compile(r"(?<!not )\brequired\b(?!\W*false)", re.IGNORECASE)
_BINARY = re.compile(r"binary|bytes|blob", re.IGNORECASE)


def breaking_change(live: Operation, kept: Operation) -> str | None:
    before, after = live.endpoint, kept.endpoint
    if before == after:
        return None
    if kept.status != live.status:
        return f"Keep the status {live.status}: clients expect it."
    headers = " ".join(after.headers).lower()
    lost = [
        *sorted(live.query.written - kept.query.written),
        *(header for header in before.headers if header.lower() not in headers),
        *(str(code) for code in before.error_codes if code not in after.error_codes),
        *_lost_fields(live.request.shape, kept.request.shape),
        *_lost_fields(live.response.shape, kept.response.shape),
    ]
    if lost:
        return f"Keep '{lost[0]}' unchanged: clients rely on it."
    if 428 in after.error_codes and 428 not in before.error_codes:
        return "Drop the error 428: clients send no precondition."
    old_fields = live.request.shape.fields
    added = [
        *(
            f"{name}: {it.text}"
            for name, it in kept.request.shape.fields.items()
            if name not in old_fields
        ),
        *after.query_params,
        *after.headers,
    ]
    for demanded in filter(_REQUIRED.search, added):
        return f"Make '{demanded}' optional: clients do not send it."
    return None


def _lost_fields(before: Shape, after: Shape) -> Iterator[str]:
    if before.fields and after.kind == "array":
        yield "the body's shape"
    for name, old in before.element.fields.items():
        new = after.element.fields.get(name)
        if new is None or not _is_compatible(old, new):
            yield name
        else:
            yield from _lost_fields(old, new)


def _is_compatible(old: Shape, new: Shape) -> bool:
    """Notations differ: some have no integers, dates or named models."""
    if old.item and new.item:
        return _is_compatible(old.item, new.item)
    if old.kind == new.kind:
        return bool(_BINARY.search(old.text)) or not _BINARY.search(new.text)
    return (old.kind, new.kind) == ("integer", "number") or {old.kind, new.kind} <= {
        "object",
        "unknown",
    }

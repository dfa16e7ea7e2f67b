"""What a response says besides the data model's values."""

from collections.abc import Sequence
from typing import NamedTuple

from api_design_env.contract import Call
from api_design_env.core import words
from api_design_env.core.scenario import STATUS, Value
from api_design_env.grading.journeys.read.bodies import Contents, Seen
from api_design_env.grading.read.names import Name, read_name

_FAILED = frozenset({"failed", "skipped", "rejected", "ignored", "unprocessed"})
_FAILURES = _FAILED | {"error", "errors", "failure", "failures", "problem"}
_COUNTED = frozenset({"total", "count", "number", "num", "of", "size", "x", "page", "all", "odata"})
_OUTCOMES = _FAILURES | {"success", "succeeded", "ok", "outcome", "accepted", "result"}
_MESSAGE_PARTS = frozenset({"message", "detail", "title", "code", "type", "reason", "description"})
_BEING_THERE = frozenset({"exists", "exist", "accessible", "forbidden"})


class Reply(NamedTuple):
    has_rows: bool = False
    leads_on: bool = False
    """Whether it gives a cursor or a link to the next page."""
    has_total: bool = False
    has_outcomes: bool = False
    """Whether it says of each item if it failed."""
    unknown: int = 0
    """How many of its fields mean nothing to the task or the protocol."""
    tells_existence: bool = False
    """Whether a flag, in it or in an error, says that a record is there."""


def read_reply(call: Call, contents: Contents, states: Sequence[str]) -> Reply:
    beside = [it for it in contents.others if not it.in_rows and it.shape.kind != "boolean"]
    names = [*map(read_name, (*(it.name for it in beside), *call.response_headers))]
    status = contents.values.get(Value((), STATUS))
    is_its_own = status and (status.shape.kind == "integer" or {*status.shape.enum} - {*states})
    everything = (*contents.others, *([status] if status and is_its_own else []))
    own = ((it.name, it.shape) for it in contents.others)
    flags = (*own, *(it for body in call.error_bodies for it in body.walk()))
    return Reply(
        contents.has_rows,
        any({"cursor", "next link"} & it.signals or it.flat == "link" for it in names),
        any(map(_is_a_total, names)),
        any(map(_is_an_outcome, everything)),
        sum(not read_name(it.name).conventional for it in contents.others),
        any(it.kind == "boolean" and _BEING_THERE & {*words.split(name)} for name, it in flags),
    )


def _is_a_total(name: Name) -> bool:
    others = [it for it in name.words if it not in _COUNTED]
    is_of_rows = all(len(it) > 2 and words.singular(it) != it for it in others[-1:])
    is_counted = "total" in name.words or name.words[-1:] == ("count",) or name.flat == "pages"
    return is_counted and (is_of_rows or name.words[-1] == "count")


def _is_an_outcome(seen: Seen) -> bool:
    said = read_name(seen.name).words
    if seen.shape.kind == "array" and not _FAILURES.isdisjoint(said):
        # A list of messages doesn't say which items they are about.
        if parts := seen.shape.element.fields:
            return not _MESSAGE_PARTS.issuperset(read_name(it).flat for it in parts)
        return not _FAILED.isdisjoint(said) or "ids" in said
    is_a_status = "status" in said and (
        seen.shape.kind == "integer" or not _FAILURES.isdisjoint(seen.shape.enum)
    )
    return seen.in_rows and (is_a_status or not _OUTCOMES.isdisjoint(said))

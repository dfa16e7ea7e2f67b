"""What a response says besides the data model's values."""

from typing import NamedTuple

from api_design_env.contract import Call
from api_design_env.grading.journeys.read.bodies import Contents, Seen
from api_design_env.grading.read.names import read_name

_FAILURES = frozenset({"error", "errors", "failed", "failure", "failures", "problem"})
_OUTCOMES = _FAILURES | {"success", "succeeded", "ok", "outcome", "accepted", "result"}


class Reply(NamedTuple):
    has_rows: bool = False
    leads_on: bool = False
    """Whether it gives a cursor or a link to the next page."""
    has_total: bool = False
    has_outcomes: bool = False
    """Whether it says of each item if it failed."""
    unknown: int = 0
    """How many of its fields mean nothing to the task or the protocol."""


def read_reply(call: Call, contents: Contents) -> Reply:
    beside = [it for it in contents.others if not it.in_rows and it.shape.kind != "boolean"]
    names = [*map(read_name, (*(it.name for it in beside), *call.response_headers))]
    everything = (*contents.others, *contents.values.values())
    return Reply(
        contents.has_rows,
        any({"cursor", "next link"} & it.signals or it.flat == "link" for it in names),
        any("total" in it.words or it.flat in ("count", "pagecount", "pages") for it in names),
        any(map(_is_an_outcome, everything)),
        sum(not read_name(it.name).conventional for it in contents.others),
    )


def _is_an_outcome(seen: Seen) -> bool:
    said = read_name(seen.name).words
    if seen.shape.kind == "array" and not _FAILURES.isdisjoint(said):
        return True
    is_a_status = "status" in said and (
        seen.shape.kind == "integer" or not _FAILURES.isdisjoint(seen.shape.enum)
    )
    return seen.in_rows and (is_a_status or not _OUTCOMES.isdisjoint(said))

"""Recognises a response that says of each item in a batch whether it failed."""

from api_design_env.core import words
from api_design_env.grading.read.conventions import key_of
from api_design_env.grading.read.parts import Part

_FAILURES = frozenset(words.stems("failed failure skipped rejected unprocessed missing notfound"))
_MESSAGE_PARTS = frozenset(
    words.stems("message detail title code type reason description category")
)
_PER_ITEM = _FAILURES.union(
    words.stems("ok success succeeded successful outcome accepted error errorcode errormessage "
    "failurereason status statuscode httpstatus result")
)  # fmt: skip


def is_an_outcome(part: Part) -> bool:
    key = key_of(part.name)
    if part.value or part.shape is None or len(part.choices) == 1:
        return False
    if part.shape.kind == "array" and not (_FAILURES | {"error"}).isdisjoint(
        (key, *words.stems(part.name))
    ):
        # A list of messages doesn't say which items they are about.
        if inner := part.shape.element.fields:
            return not _MESSAGE_PARTS.issuperset(map(key_of, inner))
        return key != "error"
    return part.many and key in _PER_ITEM and not part.pointer.startswith("/errors/")

"""Recognises a response that says whether a call, or each item of a batch, failed."""

from collections.abc import Sequence

from api_design_env.core import words
from api_design_env.grading.read.conventions import key_of
from api_design_env.grading.read.parts import Part

_FAILURES = frozenset(words.stems("failed failure skipped rejected unprocessed missing notfound"))
_LISTS_OF_FAILURES = _FAILURES | {"error"}
_VERDICTS = frozenset(words.stems("ok success succeeded successful error errorcode errormessage"))
_PER_ITEM = _FAILURES.union(
    _VERDICTS, words.stems("outcome accepted failurereason status statuscode httpstatus result")
)
_PLACES = frozenset(words.stems("id index pointer source path target loc resource instance input"))
"""These say which item a failure is about."""


def tells_of_failure(part: Part) -> bool:
    is_a_verdict = part.purpose in ("outcome", "error") and key_of(part.name) in _VERDICTS
    return is_a_verdict and part.place == "response" and not part.many and len(part.choices) != 1


def counts_failures(outputs: Sequence[Part]) -> bool:
    """It counts them, or lists them beside a count of the successes."""
    returned = [part for part in outputs if part.place == "response"]
    counts = [set(words.stems(part.name)) for part in returned if _is_a_count(part)]
    return any(said & _LISTS_OF_FAILURES for said in counts) or (
        bool(counts) and any(map(_lists_failures, returned))
    )


def _is_a_count(part: Part) -> bool:
    is_a_number = part.shape is not None and part.shape.kind == "integer" and not part.many
    is_a_code = not {"code", "status"}.isdisjoint(words.split(part.name))
    return is_a_number and part.purpose in ("outcome", "error") and not is_a_code


def has_outcomes(outputs: Sequence[Part]) -> bool:
    """Either each item has a verdict, or a list of the failures says which items they are."""
    lists = [part for part in outputs if _lists_failures(part)]
    inside = tuple(f"{part.pointer}/" for part in lists)
    return any(_names_the_items(part, outputs) for part in lists) or any(
        part.many and key_of(part.name) in _PER_ITEM and _can_vary(part)
        for part in outputs
        if not part.pointer.startswith(inside)
    )


def _can_vary(part: Part) -> bool:
    return not part.value and part.shape is not None and len(part.choices) != 1


def _lists_failures(part: Part) -> bool:
    names = (key_of(part.name), *words.stems(part.name))
    is_a_list = part.shape is not None and part.shape.kind == "array"
    return is_a_list and _can_vary(part) and not _LISTS_OF_FAILURES.isdisjoint(names)


def _names_the_items(failures: Part, outputs: Sequence[Part]) -> bool:
    assert failures.shape is not None
    if not failures.shape.element.fields:
        return failures.many or key_of(failures.name) != "error"
    inner = (part for part in outputs if part.pointer.startswith(f"{failures.pointer}/"))
    return failures.many or any(
        part.value or not _PLACES.isdisjoint(words.stems(part.name)[-1:]) for part in inner
    )

"""Finds the operations whose style departs from the rest of their API.

A trait is one choice on which good APIs differ, such as the casing of paths.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import lru_cache
from operator import attrgetter
from typing import NamedTuple

from api_design_env.core import words
from api_design_env.grading.answer import Answer
from api_design_env.grading.read import Operation, thesaurus

Choices = Mapping[str, str]
"""The choices that one operation makes for a trait, each with a name that shows it."""
Trait = Callable[[Operation], Choices]


class Departure(NamedTuple):
    op: Operation
    trait: str
    found: str
    usual: str


def _one(choice: str) -> Choices:
    return {choice: ""} if choice else {}


def _is_plain(op: Operation, kind: str) -> bool:
    entity = op.target.entity
    return op.kind == kind and op.target.item and (not entity or entity.kind == "collection")


def _shows_its_envelope(op: Operation) -> bool:
    """A short list needs none, and `results` may be a collection's own name or the usual one."""
    is_short = op.behavior and op.call.response.item and not op.query.paging
    is_ambiguous = op.entity and words.stem(op.entity) in thesaurus.WRAPPERS
    return op.kind == "list" and not (op.target.search or is_short or is_ambiguous)


def _changes_state(op: Operation) -> bool:
    return bool(op.named_actions.by_flag) or any(
        found.field.origin == "workflow" for found in op.request.found.values()
    )


def _response_casings(op: Operation) -> Choices:
    return {} if op.response.is_file else op.response.casing.examples


_CASINGS: dict[str, Trait] = {
    "path casing": attrgetter("route.casings"),
    "field casing": lambda op: {**op.request.casing.examples, **_response_casings(op)},
    "query casing": attrgetter("query.casings"),
}
_LAYOUT: dict[str, Trait] = {
    "prefix": lambda op: _one(f"'/{op.route.prefix}'" if op.route.prefix else "absent"),
    "placeholder syntax": attrgetter("route.key_syntaxes"),
    "list envelope": lambda op: _one(op.response.envelope if _shows_its_envelope(op) else ""),
}
_ONLY_AGAINST_A_LIVE_API: dict[str, Trait] = {
    "paging": lambda op: _one(" and ".join(op.query.paging)),
    "update method": lambda op: _one(
        op.method if _is_plain(op, "update") and not _changes_state(op) else ""
    ),
    "delete status": lambda op: _one(str(op.status) if _is_plain(op, "delete") else ""),
}


# OpenAPI has one placeholder syntax, and no client sees it.
_ALL_TRAITS = {
    name: trait
    for name, trait in (_CASINGS | _LAYOUT | _ONLY_AGAINST_A_LIVE_API).items()
    if name != "placeholder syntax"
}
_WITHOUT_PAGING = {name: trait for name, trait in _ALL_TRAITS.items() if name != "paging"}


def mixed_casing(answer: Answer) -> list[Departure]:
    if answer.live:
        return []
    # Form fields in Pascal case, throughout, are a style of their own.
    sent = {casing for op in answer.ops for casing in op.request.casing.examples} - {""}
    returned = {"field casing": _response_casings} if sent == {"pascal"} else {}
    return _departures(answer.ops, _CASINGS | returned, {})


def mixed_layout(answer: Answer) -> list[Departure]:
    ops = answer.served
    if answer.stands_alone:
        ops = [op for op in answer.ops if "stock" not in op.target.hints]
    return [] if answer.live else _departures(ops, _LAYOUT, {})


def against_live_api(answer: Answer) -> list[Departure]:
    if not answer.live:
        return []
    # With no requirements to go by, it can't be told whether a list has cause to page differently.
    traits = _ALL_TRAITS if answer.spec.requirements else _WITHOUT_PAGING
    live = LivePaths(answer.live)
    own: dict[str, Trait] = {
        "prefix": lambda op: {} if live.has_collection_of(op) else traits["prefix"](op),
        "path casing": live.new_segments,
    }
    return _departures(answer.core, traits | own, _live_style(tuple(answer.live)))


class LivePaths:
    """What a new path may copy from the live API, whatever its style."""

    def __init__(self, live: Sequence[Operation]) -> None:
        self.segments = {segment for op in live for segment in op.route.signature.split("/")}
        self._collections = set(map(_top_collection, live))

    def has_collection_of(self, op: Operation) -> bool:
        """Under a live collection, an endpoint has no choice of prefix."""
        return _top_collection(op) in self._collections

    def new_segments(self, op: Operation) -> dict[str, str]:
        """Returns a segment for each casing, of those that no live path has."""
        casings = op.route.casings.items()
        return {casing: segment for casing, segment in casings if segment not in self.segments}


def _top_collection(op: Operation) -> tuple[object, ...]:
    return op.route.prefix, *(step.words for step in op.route.steps[:1])


@lru_cache(maxsize=256)
def _live_style(live: tuple[Operation, ...]) -> dict[str, Counter[str]]:
    return {name: _votes(map(trait, live)) for name, trait in _ALL_TRAITS.items()}


def _votes(choices: Iterable[Choices]) -> Counter[str]:
    return Counter([choice for chosen in choices for choice in chosen])


def _departures(
    ops: Sequence[Operation], traits: Mapping[str, Trait], live_style: Mapping[str, Counter[str]]
) -> list[Departure]:
    """Returns each operation's first departure. The live API says what is usual, or else the
    majority.
    """
    first: dict[Operation, Departure] = {}
    for name, trait in traits.items():
        choices = list(map(trait, ops))
        made = set(live_style.get(name, ())).union(*choices)
        made.discard("")
        if "pascal" not in made:
            made.discard("lower")
        if len(made) > 1:
            is_settled = not made.isdisjoint(live_style.get(name, ()))
            votes = live_style[name] if is_settled else _votes(choices)
            usual = max(sorted(made), key=votes.__getitem__)
            for op, chosen in zip(ops, choices, strict=True):
                if found := _unusual(chosen, made, usual):
                    first.setdefault(op, Departure(op, name, found, usual))
    return list(first.values())


def _unusual(chosen: Choices, made: set[str], usual: str) -> str:
    for choice in sorted(made.intersection(chosen)):
        # One lower-case word fits snake, kebab and camel case alike, but not Pascal case.
        if choice != usual and ("lower" not in (choice, usual) or "pascal" in (choice, usual)):
            return f"{choice} ('{chosen[choice]}')" if chosen[choice] else choice
    return ""

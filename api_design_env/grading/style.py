"""The choices on which good APIs differ, and the endpoints that depart from their own API's."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import NamedTuple

from api_design_env.grading.operations import Operation

Choices = Mapping[str, str]
"""The choices that one endpoint makes, each with a name that shows it."""
Trait = Callable[[Operation], Choices]


class Departure(NamedTuple):
    op: Operation
    trait: str
    found: str
    usual: str


def _one(choice: str) -> Choices:
    return {choice: ""} if choice else {}


def _is_plain(op: Operation, kind: str) -> bool:
    resource = op.target.resource
    return op.kind == kind and op.target.item and (not resource or resource.kind == "collection")


_CASINGS: dict[str, Trait] = {
    "path casing": lambda op: op.target.casings,
    "field casing": lambda op: op.request.casings | op.response.casings,
    "query casing": lambda op: op.query.casings,
}
_LAYOUT: dict[str, Trait] = {
    "prefix": lambda op: _one(f"'/{op.route.prefix}'" if op.route.prefix else "absent"),
    "placeholder syntax": lambda op: {f"'{mark}'": "" for mark in sorted(op.route.key_syntaxes)},
    "list envelope": lambda op: _one(op.response.envelope if op.kind == "list" else ""),
}
_HOUSE_ONLY: dict[str, Trait] = {
    "paging": lambda op: _one(" and ".join(sorted(op.query.paging))),
    "update method": lambda op: _one(
        op.method if _is_plain(op, "update") and op.serves_no_action else ""
    ),
    "delete status": lambda op: _one(str(op.status) if _is_plain(op, "delete") else ""),
}


def mixed_casing(ops: Sequence[Operation]) -> list[Departure]:
    return _first_for_each(ops, ops, _CASINGS)


def mixed_layout(ops: Sequence[Operation]) -> list[Departure]:
    return _first_for_each(ops, ops, _LAYOUT)


def against_house(ops: Sequence[Operation], live: Sequence[Operation]) -> list[Departure]:
    in_task = [op for op in ops if op.serves]
    return _first_for_each(in_task, live, _CASINGS | _LAYOUT | _HOUSE_ONLY)


def _first_for_each(
    ops: Sequence[Operation], precedent: Sequence[Operation], traits: Mapping[str, Trait]
) -> list[Departure]:
    first: dict[Operation, Departure] = {}
    for name, trait in traits.items():
        choices = list(map(trait, ops))
        settled = choices if precedent is ops else list(map(trait, precedent))
        made = set[str]().union(*choices, *settled)
        made.discard("")
        if "pascal" not in made:
            made.discard("lower")
        if len(made) > 1:
            for departure in _departures(name, ops, choices, settled, made):
                first.setdefault(departure.op, departure)
    return list(first.values())


def _departures(
    trait: str,
    ops: Sequence[Operation],
    choices: Sequence[Choices],
    settled: Sequence[Choices],
    made: set[str],
) -> Iterator[Departure]:
    votes = Counter(choice for chosen in settled for choice in chosen if choice in made)
    votes = votes or Counter(choice for chosen in choices for choice in chosen if choice in made)
    usual = min(votes, key=lambda choice: (-votes[choice], choice))
    # One lower-case word fits snake, kebab and camel case alike, but not Pascal case.
    for op, chosen in zip(ops, choices, strict=True):
        for choice in sorted(made.intersection(chosen) - {usual}):
            if "lower" not in (choice, usual) or "pascal" in (choice, usual):
                example = f" ('{chosen[choice]}')" if chosen[choice] else ""
                yield Departure(op, trait, choice + example, usual)

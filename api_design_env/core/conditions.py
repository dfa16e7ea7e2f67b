"""Conditions on a record, such as `customer_id == me and status == 'placed'`.

Access rules and endpoints both state them. `condition_text` reads and writes the text form, and
`implication` compares two.
"""

from collections.abc import Iterable
from itertools import product
from typing import NamedTuple

from api_design_env.core.model import STATUS, Field, Path


class IsCaller(NamedTuple):
    """The record at the end of the path is the caller's own."""

    path: Path


class HasValue(NamedTuple):
    """An enum or a flag of the record at the end of the path has one of these values."""

    path: Path
    field: str
    values: tuple[str, ...]
    from_caller: bool = False
    """The path starts at the caller's own record."""


Test = IsCaller | HasValue
Clause = tuple[Test, ...]
"""All of its tests hold. A hop to many means "some such record", the same one in each test."""
Condition = tuple[Clause, ...]
"""At least one of its clauses holds."""

ALWAYS: Condition = ((),)
NEVER: Condition = ()


def in_states(states: Iterable[str]) -> Condition:
    return ((HasValue((), STATUS, tuple(states)),),)


def both(first: Condition, second: Condition) -> Condition:
    clauses = (tuple(dict.fromkeys(one + other)) for one, other in product(first, second))
    return tuple(dict.fromkeys(clauses))


def either(first: Condition, second: Condition) -> Condition:
    clauses = tuple(dict.fromkeys(first + second))
    return ALWAYS if () in clauses else clauses


def without_tests_of(path: Path, condition: Condition) -> Condition:
    """Only the clauses that say nothing about the records at the end of a path."""
    return tuple(
        clause for clause in condition if all(test.path[: len(path)] != path for test in clause)
    )


def values_of(field: Field) -> tuple[str, ...]:
    """The values that a condition can test a field for. Most fields have none."""
    return ("false", "true") if field.type == "boolean" else field.choices


def seen_from(path: Path, condition: Condition) -> Condition:
    """The condition of the record at the end of a path, as one of the record at its start."""

    def moved(test: Test) -> Test:
        is_about_the_caller = isinstance(test, HasValue) and test.from_caller
        return test if is_about_the_caller else test._replace(path=path + test.path)

    return tuple(tuple(map(moved, clause)) for clause in condition)

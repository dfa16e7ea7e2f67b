"""Reads and writes the text of a condition. The text is parsed, and never run.

condition = clause, or several joined by `or`;  clause = test, or several joined by `and`
test      = `true` | `(condition)` | `a.b_id == me` | `a_id == me.a_id` | `status in [x, y]`
"""

import re
from typing import NamedTuple

from api_design_env.core import words
from api_design_env.core.conditions import (
    ALWAYS,
    NEVER,
    Clause,
    Condition,
    HasValue,
    IsCaller,
    Test,
    both,
    either,
    values_of,
)
from api_design_env.core.model import ID, DataModel, Path, spoken
from api_design_env.core.words import flat_stems

MAX_LENGTH = 600
MAX_TESTS = 12
MAX_HOPS = 8

_TOKEN = re.compile(
    r"""'[^']*'|"[^"]*"|[=!]==?|=>|&&|\|\||[$:@{]*\w(?:[\w.-]|\[\*?\]|\(\))*\}*|\S"""
)
_OPERATORS = {
    "&&": "and", "||": "or", "!": "not", "=": "==", "===": "==", "is": "==", "eq": "==",
    "equals": "==", "!==": "!=", "ne": "!=", "in": "==", "contains": "==", "includes": "==",
    "has": "==",
}  # fmt: skip
_CONSTANTS = dict.fromkeys(("true", "any", "all", "always", "*"), ALWAYS) | {"false": NEVER}
_CALLER_NAMES = ("me", "self", "caller", "currentuser", "user", "auth", "principal")
_OWN_RECORD_NAMES = words.stems("this record resource row body request path new")
_QUANTIFIERS = (".any", ".some", ".exists")
_CLOSERS = {"[": "]", "(": ")", "{": "}"}


class UnreadableCondition(ValueError):
    """Its message says what is wrong with the text."""


def read_condition(text: str, model: DataModel, entity: str, caller: str) -> Condition:
    """A condition on a record of `entity`. `caller` is the entity of `me`, or empty."""
    if len(text) > MAX_LENGTH:
        raise UnreadableCondition(f"it is longer than {MAX_LENGTH} characters")
    return _Parser(text, model, entity, caller).parse() if text.strip() else ALWAYS


def write_condition(condition: Condition, model: DataModel, entity: str) -> str:
    clauses = [
        " and ".join(_write_test(test, model, entity) for test in clause) or "true"
        for clause in condition
    ]
    if len(clauses) > 1:
        clauses = [f"({clause})" if " and " in clause else clause for clause in clauses]
    return " or ".join(clauses) or "false"


def _write_test(test: Test, model: DataModel, entity: str) -> str:
    if isinstance(test, HasValue):
        name = ".".join((*["me"] * test.from_caller, *test.path, test.field))
        values = [value if value in ("true", "false") else f"'{value}'" for value in test.values]
        return f"{name} == {values[0]}" if len(values) == 1 else f"{name} in [{', '.join(values)}]"
    # A path that ends by going down to the caller reads better from the caller's side.
    hops = list(model.along(entity, test.path))
    split = len(hops)
    while split and hops[split - 1].many:
        split -= 1
    own = f"{'.'.join(test.path[:split])}_id" if split else ID
    back = [hop.back for hop in reversed(hops[split:])]
    return f"{own} == me.{'.'.join(back)}_id" if back else f"{own} == me"


class _Reference(NamedTuple):
    """A dotted name, resolved."""

    from_caller: bool
    path: Path
    entity: str
    field: str


class _Parser:
    def __init__(self, text: str, model: DataModel, entity: str, caller: str) -> None:
        self.model, self.entity, self.caller = model, entity, caller
        self.tokens: list[str] = _TOKEN.findall(text)[::-1]
        self.tests = 0
        self.within: Path = ()
        self.variable = ""

    def parse(self) -> Condition:
        condition = self._any_of()
        if self.tokens:
            raise UnreadableCondition(f"'{self.tokens[-1][:40]}' is not expected where it stands")
        return tuple(map(self._joined, condition))

    def _take(self, *wanted: str) -> bool:
        token = self.tokens[-1].lower() if self.tokens else ""
        is_wanted = token in wanted or _OPERATORS.get(token) in wanted
        if is_wanted:
            self.tokens.pop()
        return is_wanted

    def _next(self) -> str:
        if not self.tokens:
            raise UnreadableCondition("it ends too early")
        return self.tokens.pop()

    def _close(self, bracket: str) -> None:
        if not self._take(bracket):
            raise UnreadableCondition(f"a '{bracket}' is missing")

    def _any_of(self) -> Condition:
        condition = self._all_of()
        while self._take("or"):
            condition = either(condition, self._all_of())
        return condition

    def _all_of(self) -> Condition:
        condition = self._test()
        while self._take("and"):
            condition = both(condition, self._test())
        return condition

    def _test(self) -> Condition:
        self.tests += 1
        if self.tests > 2 * MAX_TESTS:
            raise UnreadableCondition(f"it has more than {MAX_TESTS} tests")
        if self._take("("):
            condition = self._any_of()
            self._close(")")
            return condition
        self.tests += 1
        is_negated = self._take("not")
        left = self._next()
        if left.lower().endswith(_QUANTIFIERS) and not is_negated and self._take("("):
            return self._about_some(left.rpartition(".")[0])
        if self._take("!=") or (self._take("not") and self._take("==")):
            is_negated = not is_negated
        elif self._take("=="):
            is_negated ^= self._take("not")
        elif left.lower() in _CONSTANTS and not is_negated:
            return _CONSTANTS[left.lower()]
        else:
            return self._comparison(left, ["true"], is_negated)
        return self._comparison(left, self._operands(), is_negated)

    def _about_some(self, records: str) -> Condition:
        """`memberships.any(m => m.user_id == me)`."""
        outer = self.within, self.variable
        reference = self._reference(records)
        if reference.from_caller:
            raise UnreadableCondition("start the path at the record, not at me")
        self.within = reference.path
        if self.tokens[-2:-1] == ["=>"]:
            self.variable, _ = self._next(), self._next()
        condition = self._any_of()
        self._close(")")
        self.within, self.variable = outer
        return condition

    def _operands(self) -> list[str]:
        first = self._next()
        if first not in _CLOSERS:
            return [first]
        operands = [self._next()]
        while self._take(",", "|"):
            operands.append(self._next())
        self._close(_CLOSERS[first])
        return operands

    def _comparison(self, left: str, operands: list[str], is_negated: bool) -> Condition:
        if left[0] in "'\"":
            left, operands = operands[0], [left]
        own = self._reference(left)
        field = self.model.entities[own.entity].fields[own.field]
        if possible := values_of(field):
            by_name = {flat_stems(value): value for value in possible}
            for unknown in (operand for operand in operands if flat_stems(operand) not in by_name):
                raise UnreadableCondition(f"{field.name} is never {unknown[:40]}")
            named = {by_name[flat_stems(operand)] for operand in operands}
            values = tuple(value for value in possible if (value in named) != is_negated)
            return ((HasValue(own.path, own.field, values, own.from_caller),),) if values else NEVER
        if is_negated or len(operands) > 1 or not field.unique or operands == ["true"]:
            raise UnreadableCondition(
                f"'{left[:40]}' must be an enum, a flag, or a link that is compared with == to me"
            )
        return self._same_record(own, self._reference(operands[0]))

    def _same_record(self, own: _Reference, other: _Reference) -> Condition:
        if own.from_caller:
            own, other = other, own
        if own.from_caller or not other.from_caller:
            raise UnreadableCondition("one side of a comparison of links must start at me")
        if (own.entity, own.field) != (other.entity, other.field):
            one, another = (
                f"{words.with_article(side.entity)}'s {spoken(side.field)}" for side in (own, other)
            )
            raise UnreadableCondition(f"it compares {one} with {another}")
        return ((IsCaller(own.path + self.model.reverse(self.caller, other.path)),),)

    def _joined(self, clause: Clause) -> Clause:
        """In `org_id in me.memberships.org_id and me.memberships.active`, it is one membership."""
        to_caller = next((test.path for test in clause if isinstance(test, IsCaller)), None)
        return tuple(
            HasValue(self.model.follow(self.entity, to_caller, test.path), test.field, test.values)
            if isinstance(test, HasValue) and test.from_caller and to_caller is not None
            else test
            for test in clause
        )

    def _reference(self, written: str) -> _Reference:
        parts = [flat_stems(part) for part in written.split(".")]
        if len(parts) > MAX_HOPS or len(self.within) > MAX_HOPS:
            raise UnreadableCondition(f"a path has more than {MAX_HOPS} parts")
        if self.variable and parts[0] == flat_stems(self.variable):
            parts = parts[1:]
        here = self.model.entity_at(self.entity, self.within).name
        found = self._resolve(here, parts)
        if found is None and parts[0] in _CALLER_NAMES:
            if not self.caller:
                raise UnreadableCondition("the role has no record of its own for 'me' to stand for")
            if found := self._resolve(self.caller, parts[1:]):
                return found._replace(from_caller=True)
        elif found is None and parts[0] in _OWN_RECORD_NAMES:
            found = self._resolve(here, parts[1:])
        if found is None:
            raise UnreadableCondition(f"{words.with_article(here)} has no '{written[:60]}'")
        return found._replace(path=self.within + found.path)

    def _resolve(self, entity: str, parts: list[str]) -> _Reference | None:
        if not parts:
            return _Reference(False, (), entity, ID)
        first, *rest = parts
        for field in () if rest else self.model.entities[entity].fields.values():
            if flat_stems(field.name) == first and not field.link:
                return _Reference(False, (), entity, field.name)
        for hop in self.model.hops[entity].values():
            if first in (flat_stems(hop.name), flat_stems(hop.name) + ID):
                onward = self._resolve(hop.target, rest)
                return onward and onward._replace(path=(hop.name, *onward.path))
        is_its_own_name = first in (flat_stems(entity), flat_stems(entity) + ID)
        return self._resolve(entity, rest) if is_its_own_name else None

"""Finds a query's conditions, such as `price > 10`, in any clause and at any depth."""

from collections.abc import Iterator
from dataclasses import dataclass

from sql_agent_env.lexer import Token, tokens

ORDERINGS = frozenset({"<", "<=", ">", ">=", "BETWEEN"})
_OPERATORS = ORDERINGS | {"=", "==", "<>", "!=", "IN", "IS", "LIKE", "GLOB", "EXISTS"}
_BOUNDARIES = frozenset(
    {
        *("SELECT", "FROM", "WHERE", "GROUP", "HAVING", "WINDOW", "ORDER", "BY", "LIMIT", "AS"),
        *("UNION", "INTERSECT", "EXCEPT", "AND", "OR", ",", ";", ")"),
        *("JOIN", "INNER", "LEFT", "RIGHT", "FULL", "CROSS", "NATURAL", "ON"),
        *("CASE", "WHEN", "THEN", "ELSE", "END"),
    }
)


@dataclass(frozen=True)
class Condition:
    tokens: tuple[Token, ...]
    operator: Token
    is_alternative: bool  # An OR joins it to its neighbour.

    @property
    def span(self) -> tuple[int, int]:
        return self.tokens[0].start(), self.tokens[-1].end()

    def contains(self, token: Token) -> bool:
        start, end = self.span
        return start <= token.start() < end

    @property
    def own_tokens(self) -> list[Token]:
        """The tokens outside its subqueries."""
        own, depth, subquery_at = [], 0, None
        for token in self.tokens:
            depth += (token[0] == "(") - (token[0] == ")")
            if subquery_at is None and token[0].upper() == "SELECT":
                subquery_at = depth
            elif subquery_at is not None and depth < subquery_at:
                subquery_at = None
            if subquery_at is None:
                own.append(token)
        return own

    @property
    def operands(self) -> list[Token]:
        """The tokens outside its subqueries and outside the arguments of functions."""
        found, in_call, before = [], [False], None
        for token in self.own_tokens:
            if token[0] == "(":
                is_call = before is not None and before.lastgroup == "word"
                in_call.append(in_call[-1] or (is_call and before is not self.operator))
            elif token[0] == ")" and len(in_call) > 1:
                in_call.pop()
            elif not in_call[-1]:
                found.append(token)
            before = token
        return found


@dataclass
class _Segment:
    """The tokens since the last boundary, which are a condition if they hold an operator."""

    start: int
    operator: Token | None = None
    awaits_and: bool = False  # The next AND belongs to a BETWEEN.


def conditions(sql: str) -> Iterator[Condition]:
    """Yields the conditions in the order in which they end, so inner ones come first."""
    found = list(tokens(sql))
    words = [*(token[0].upper() for token in found), ";"]
    open_segments = [_Segment(0)]  # one for each open parenthesis
    for index, word in enumerate(words):
        segment = open_segments[-1]
        if word == "(":
            open_segments.append(_Segment(index + 1))
        elif word == "AND" and segment.awaits_and:
            segment.awaits_and = False
        elif word in _OPERATORS and segment.operator is None:
            segment.operator, segment.awaits_and = found[index], word == "BETWEEN"
        elif word in _BOUNDARIES:
            if segment.operator is not None:
                beside = (words[segment.start - 1], word)
                is_alternative = "OR" in beside and "AND" not in beside
                yield Condition(
                    tuple(found[segment.start : index]), segment.operator, is_alternative
                )
            open_segments[-1] = _Segment(index + 1)
            if word == ")" and len(open_segments) > 1:
                open_segments.pop()

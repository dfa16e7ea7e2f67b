"""Finds a query's comparisons, wherever they stand."""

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
    is_alternative: bool  # An OR stands beside it.

    @property
    def span(self) -> tuple[int, int]:
        return self.tokens[0].start(), self.tokens[-1].end()

    @property
    def own_tokens(self) -> list[Token]:
        """Those outside its subqueries."""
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
        """Its own tokens that are no function's arguments."""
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
class _Stretch:
    start: int
    operator: Token | None = None
    awaits_and: bool = False


def conditions(sql: str) -> Iterator[Condition]:
    found = list(tokens(sql))
    words = [*(token[0].upper() for token in found), ";"]
    open_stretches = [_Stretch(0)]  # one for each open parenthesis
    for at, word in enumerate(words):
        stretch = open_stretches[-1]
        if word == "(":
            open_stretches.append(_Stretch(at + 1))
        elif word == "AND" and stretch.awaits_and:
            stretch.awaits_and = False
        elif word in _OPERATORS and stretch.operator is None:
            stretch.operator, stretch.awaits_and = found[at], word == "BETWEEN"
        elif word in _BOUNDARIES:
            if stretch.operator is not None:
                beside = (words[stretch.start - 1], word)
                is_alternative = "OR" in beside and "AND" not in beside
                yield Condition(tuple(found[stretch.start : at]), stretch.operator, is_alternative)
            open_stretches[-1] = _Stretch(at + 1)
            if word == ")" and len(open_stretches) > 1:
                open_stretches.pop()

"""Works out which table's column each name in a query means."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from sql_agent_env.lexer import Token, fold, tokens, unquoted

_CLAUSES = frozenset(
    {
        "SELECT",
        "DISTINCT",
        "FROM",
        "JOIN",
        "ON",
        "USING",
        "WHERE",
        "GROUP",
        "HAVING",
        "ORDER",
        "OVER",
    }
)


class Mention(NamedTuple):
    token: Token
    table: str
    column: str
    clause: str  # Its first word. What follows DISTINCT or OVER counts as a clause too.


@dataclass
class _Select:
    outer: "_Select | None"
    tables: dict[str, str] = field(default_factory=dict)  # by alias, and by name
    items: list[list[Token]] = field(default_factory=lambda: [[]])  # the result columns


def mentions(sql: str, columns: Mapping[str, Collection[str]]) -> list[Mention]:
    """`columns` are those of each table. A name in USING is a mention for each table with it."""
    placed = list(_placed(sql))
    names = [*(fold(unquoted(token)) for token, _, _ in placed), "", ""]
    for at, (_, select, clause) in enumerate(placed):
        if clause in ("FROM", "JOIN") and names[at] in columns and names[at + 1] != ".":
            alias = names[at + 2] if names[at + 1] == "as" else names[at + 1]
            select.tables |= {names[at]: names[at], alias: names[at]}
    found = []
    for at, (token, select, clause) in enumerate(placed):
        is_name = token.lastgroup in ("word", "quoted") and names[at + 1] not in (".", "(")
        if is_name and clause not in ("FROM", "JOIN") and names[at - 1] != "as":
            having = [table for table in columns if names[at] in columns[table]]
            qualifier = names[at - 2] if names[at - 1] == "." else None
            tables = _in_scope(select, qualifier, having) or having
            found += [Mention(token, table, names[at], clause) for table in tables]
    return found + list(_grouped_by_reference(placed, found))


def _grouped_by_reference(
    placed: list[tuple[Token, _Select, str]], found: list[Mention]
) -> Iterator[Mention]:
    """GROUP BY may name a result column by its place or by its alias."""
    for token, select, clause in placed:
        name = fold(unquoted(token))
        for place, item in enumerate(select.items if clause == "GROUP" else (), 1):
            if name == str(place) or [fold(unquoted(it)) for it in item[-2:]] == ["as", name]:
                yield from (it._replace(clause="GROUP") for it in found if it.token in item)


def _in_scope(select: _Select | None, qualifier: str | None, having: list[str]) -> list[str]:
    while select is not None:
        named = {table for alias, table in select.tables.items() if qualifier in (None, alias)}
        if found := [table for table in having if table in named]:
            return found
        select = select.outer
    return []


def _placed(sql: str) -> Iterator[tuple[Token, _Select, str]]:
    around: list[tuple[_Select, str]] = []  # one for each open parenthesis
    select, clause = _Select(None), ""
    for token in tokens(sql):
        word = token[0].upper()
        if word == "(":
            around.append((select, clause))
        elif word == ")" and around:
            select, clause = around.pop()
            clause = "SELECT" if clause == "OVER" else clause
        elif word == "SELECT":
            select = _Select(around[-1][0] if around else None)
        if word in _CLAUSES and clause != "OVER":
            clause = word
        if clause in ("SELECT", "DISTINCT"):
            if word == "," and not (around and around[-1][0] is select):
                select.items.append([])
            else:
                select.items[-1].append(token)
        yield token, select, clause

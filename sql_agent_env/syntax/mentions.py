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
    function: str  # the one whose first argument it starts, if any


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
    aliased = {
        fold(unquoted(item[-1])): item
        for _, select, _ in placed
        for item in select.items
        if len(item) > 2 and item[-2][0].upper() == "AS"
    }
    found: list[Mention] = []
    for at, (token, select, clause) in enumerate(placed):
        if clause in ("FROM", "JOIN") or names[at - 1] == "as" or names[at + 1] in (".", "("):
            continue
        is_name = token.lastgroup in ("word", "quoted")
        having = [table for table in columns if is_name and names[at] in columns[table]]
        qualifier = names[at - 2] if names[at - 1] == "." else None
        tables = _in_scope(select, qualifier, having)
        if clause == "GROUP" and token[0].isdecimal():
            item = next(iter(select.items[int(token[0]) - 1 :]), [])
        else:
            item = aliased.get(names[at], []) if is_name and not tables else []
        if item:  # It stands for a result column, and so for the columns in that.
            is_count = any(it[0].upper() == "COUNT" for it in item)
            inside = [it for it in found if it.token in item and not is_count]
            found += [it._replace(token=token, clause=clause) for it in inside]
        else:
            start = at - 2 if qualifier else at
            function = names[start - 2].upper() if names[start - 1] == "(" else ""
            found += [Mention(token, it, names[at], clause, function) for it in tables or having]
    return found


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

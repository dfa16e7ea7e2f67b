"""Works out which table's column each name in a query means."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from sql_agent_env.lexer import Token, fold, tokens, unquoted

_CLAUSES = frozenset(
    {
        *("SELECT", "DISTINCT", "FROM", "JOIN", "ON", "USING"),
        *("WHERE", "GROUP", "HAVING", "ORDER", "OVER"),
    }
)


class ColumnReference(NamedTuple):
    token: Token
    table: str
    column: str
    clause: str  # Its first word. What follows DISTINCT or OVER counts as a clause too.
    function: str  # the function whose first argument starts with this column, if any

    @property
    def column_id(self) -> tuple[str, str]:
        return self.table, self.column


@dataclass
class _Scope:
    """One SELECT."""

    outer: "_Scope | None"
    tables: dict[str, str] = field(default_factory=dict)  # by alias, and by name
    result_columns: list[list[Token]] = field(default_factory=lambda: [[]])


def column_references(sql: str, columns: Mapping[str, Collection[str]]) -> list[ColumnReference]:
    """`columns` lists each table's columns. A name in USING refers to every table that has it."""
    scoped = list(_with_scope_and_clause(sql))
    names = [*(fold(unquoted(token)) for token, _, _ in scoped), "", ""]
    for index, (_, scope, clause) in enumerate(scoped):
        name, following = names[index : index + 2]
        if clause in ("FROM", "JOIN") and name in columns and following != ".":
            alias = names[index + 2] if following == "as" else following
            scope.tables |= {name: name, alias: name}
    by_alias = {
        fold(unquoted(expression[-1])): expression
        for _, scope, _ in scoped
        for expression in scope.result_columns
        if len(expression) > 2 and expression[-2][0].upper() == "AS"
    }
    found: list[ColumnReference] = []
    for index, (token, scope, clause) in enumerate(scoped):
        previous, name, following = names[index - 1], names[index], names[index + 1]
        if clause in ("FROM", "JOIN") or previous == "as" or following in (".", "("):
            continue
        is_name = token.lastgroup in ("word", "quoted")
        candidates = [table for table in columns if is_name and name in columns[table]]
        qualifier = names[index - 2] if previous == "." else None
        tables = _in_scope(scope, qualifier, candidates)
        if clause == "GROUP" and token[0].isdecimal():
            expression = next(iter(scope.result_columns[int(token[0]) - 1 :]), [])
        else:
            expression = by_alias.get(name, []) if is_name and not tables else []
        if expression:  # The token stands for a result column, and so for the columns in that.
            is_count = any(part[0].upper() == "COUNT" for part in expression)
            inside = [ref for ref in found if ref.token in expression and not is_count]
            found += [ref._replace(token=token, clause=clause) for ref in inside]
        else:
            start = index - 2 if qualifier else index
            function = names[start - 2].upper() if names[start - 1] == "(" else ""
            for table in tables or candidates:
                found.append(ColumnReference(token, table, name, clause, function))
    return found


def _in_scope(scope: _Scope | None, qualifier: str | None, candidates: list[str]) -> list[str]:
    """Returns the candidate tables of the innermost scope that has any."""
    while scope is not None:
        named = {table for alias, table in scope.tables.items() if qualifier in (None, alias)}
        if found := [table for table in candidates if table in named]:
            return found
        scope = scope.outer
    return []


def _with_scope_and_clause(sql: str) -> Iterator[tuple[Token, _Scope, str]]:
    enclosing: list[tuple[_Scope, str]] = []  # one for each open parenthesis
    scope, clause = _Scope(None), ""
    for token in tokens(sql):
        word = token[0].upper()
        if word == "(":
            enclosing.append((scope, clause))
        elif word == ")" and enclosing:
            scope, clause = enclosing.pop()
            clause = "SELECT" if clause == "OVER" else clause
        elif word == "SELECT":
            scope = _Scope(enclosing[-1][0] if enclosing else None)
        if word in _CLAUSES and clause != "OVER":
            clause = word
        if clause in ("SELECT", "DISTINCT"):
            if word == "," and not (enclosing and enclosing[-1][0] is scope):
                scope.result_columns.append([])
            else:
                scope.result_columns[-1].append(token)
        yield token, scope, clause

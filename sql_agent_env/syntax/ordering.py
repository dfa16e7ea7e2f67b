"""Finds a query's ORDER BY and LIMIT, and adds sort keys that break its ties."""

from typing import NamedTuple

from sql_agent_env.lexer import statements, tokens

DIRECTIONS = ("ASC", "DESC")


class QueryParts(NamedTuple):
    """A query, cut before its outer ORDER BY and before its outer LIMIT."""

    body: str
    order: str
    limit: str
    sorts_inside: bool  # A subquery has an ORDER BY; a window's doesn't count.


def split_query(query: str) -> QueryParts:
    sql = "".join(statements(query)[:1])
    order = limit = len(sql)
    selects: list[bool] = []  # for each open parenthesis, whether it holds a query
    sorts_inside = False
    for token in tokens(sql):
        match token[0].upper():
            case "(":
                selects.append(False)
            case ")":
                del selects[-1:]
            case "SELECT" if selects:
                selects[-1] = True
            case "ORDER" if selects:
                sorts_inside |= selects[-1]
            case "ORDER":
                order = token.start()
            case "LIMIT" if not selects:
                limit = token.start()
    order = min(order, limit)
    return QueryParts(sql[:order], sql[order:limit], sql[limit:], sorts_inside)


def in_total_order(gold: str, width: int, direction: str) -> str:
    """Drops the outer LIMIT, and breaks the ties of the outer sort and at every inner LIMIT."""
    body, order, _, _ = split_query(gold)
    is_sorted = [False]  # one for each open parenthesis
    text, copied = "", 0
    for token in tokens(body):
        match token[0].upper():
            case "(":
                is_sorted.append(False)
            case ")":
                is_sorted.pop()
            case "ORDER":
                is_sorted[-1] = True
            case "LIMIT":
                text += body[copied : token.start()] + _tie_breaker(is_sorted[-1], 1, direction)
                copied = token.start()
    return text + body[copied:] + order + _tie_breaker(bool(order), width, direction)


def with_ties_broken(query: str, width: int, direction: str) -> str:
    """Sorts the rows that the query leaves unordered, so that luck can't replace an ORDER BY.

    A query that sorts only in a subquery stays as it is: SQLite keeps that order.
    """
    body, order, limit, sorts_inside = split_query(query)
    if sorts_inside and not order:
        return query
    return body + order + _tie_breaker(bool(order), width, direction) + limit


def _tie_breaker(is_sorted: bool, width: int, direction: str) -> str:
    terms = ", ".join(f"{n + 1} COLLATE BINARY {direction}" for n in range(width))
    return f"\n{',' if is_sorted else 'ORDER BY'} {terms} "

"""A query's sorts, and the same query with their ties broken."""

from typing import NamedTuple

from sql_agent_env.lexer import statements, tokens

DIRECTIONS = ("ASC", "DESC")


class Ending(NamedTuple):
    """A query, cut before its outer ORDER BY and before its outer LIMIT."""

    body: str
    order: str
    limit: str
    sorts_inside: bool  # A subquery has an ORDER BY; a window's doesn't count.


def ending(query: str) -> Ending:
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
    return Ending(sql[:order], sql[order:limit], sql[limit:], sorts_inside)


def in_total_order(gold: str, width: int, direction: str) -> str:
    """The query without its outer LIMIT, and with no tie left to chance at any LIMIT inside."""
    body, order, _, _ = ending(gold)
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
    """The query with whatever order it leaves open decided, so that luck can't stand in for a sort.

    A query that sorts only in a subquery stays as it is: SQLite hands that order on.
    """
    body, order, limit, sorts_inside = ending(query)
    if sorts_inside and not order:
        return query
    return body + order + _tie_breaker(bool(order), width, direction) + limit


def _tie_breaker(is_sorted: bool, width: int, direction: str) -> str:
    terms = ", ".join(f"{n + 1} COLLATE BINARY {direction}" for n in range(width))
    return f"\n{',' if is_sorted else 'ORDER BY'} {terms} "

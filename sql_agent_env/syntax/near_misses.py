"""Makes near misses: a gold query with one small mistake. Hidden databases must catch them."""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from env_common.errors import shorten
from sql_agent_env.lexer import Token, statements, tokens
from sql_agent_env.syntax.conditions import Condition, conditions
from sql_agent_env.syntax.ordering import split_query

OTHER_BOUND = {"<": "<=", "<=": "<", ">": ">=", ">=": ">"}
_OTHER_FUNCTIONS = {
    "MIN": ["MAX"],
    "MAX": ["MIN"],
    "SUM": ["AVG", "COUNT", "MAX"],
    "AVG": ["SUM", "MAX"],
    "RANK": ["DENSE_RANK"],
    "DENSE_RANK": ["RANK"],
}
_OTHER_KEYWORDS = {
    "DISTINCT": "",
    "DESC": "",
    "ASC": "DESC",
    "LEFT": "",
    "OR": "AND",
    "INTERSECT": "UNION",
    "EXCEPT": "UNION",
}


class NearMiss(NamedTuple):
    change: str  # in words, such as ">= for >"
    query: str
    may_be_right: bool = False  # The change often means the same, so a pass is not reported.


def near_misses(gold: str) -> list[NearMiss]:
    """Returns every near miss, including some that don't compile."""
    sql = statements(gold)[0]
    misses = [*_changed_keywords(sql), *_changed_order_or_limit(sql)]
    misses += [miss for condition in conditions(sql) for miss in _changed_condition(sql, condition)]
    return list({miss.query: miss for miss in misses}.values())


def with_other_bound(condition: Condition) -> NearMiss:
    """Returns the query with `>=` for this condition's `>`, or the like."""
    return _replaced(condition.operator, OTHER_BOUND[condition.operator[0]])


def _changed_condition(sql: str, condition: Condition) -> Iterator[NearMiss]:
    operands, operator = condition.operands, condition.operator
    numbers = [token for token in operands if token[0].isdecimal()]
    is_join = operator[0] == "=" and all(
        token.lastgroup == "word" or token[0] in ".=" for token in condition.tokens
    )
    if not is_join:
        start, end = condition.span
        neutral = "0" if condition.is_alternative else "1"
        yield NearMiss(f"without {_brief(sql[start:end])}", f"{sql[:start]} {neutral} {sql[end:]}")
    if operator[0] in OTHER_BOUND:
        yield with_other_bound(condition)
    for number in numbers:
        yield _replaced(number, str(int(number[0]) + 1))
        yield _replaced(number, str(int(number[0]) - 1), may_be_right=int(number[0]) <= 1)
    for pattern in operands:
        if operator[0].upper() == "LIKE" and pattern.lastgroup in ("string", "quoted"):
            mark, text = pattern[0][0], pattern[0][1:-1]
            for other in (text.removeprefix("%"), text.removesuffix("%")):
                if other != text:
                    yield _replaced(pattern, mark + other + mark)


def _changed_keywords(sql: str) -> Iterator[NearMiss]:
    found = list(tokens(sql))
    qualifiers = dict.fromkeys(token[0] for token, after in pairwise(found) if after[0] == ".")
    for token, after in pairwise([*found, None]):
        assert token is not None
        word, next_word = token[0].upper(), after[0].upper() if after else ""
        if word in _OTHER_FUNCTIONS and next_word == "(":
            yield from (_replaced(token, other) for other in _OTHER_FUNCTIONS[word])
        elif word in _OTHER_KEYWORDS:
            yield _replaced(token, _OTHER_KEYWORDS[word])
        elif word == "UNION" and next_word != "ALL":
            yield _replaced(token, "UNION ALL")
        elif word == "SELECT" and next_word != "DISTINCT":
            yield _replaced(token, "SELECT DISTINCT", may_be_right=True)
        elif word == "JOIN":
            yield _replaced(token, "LEFT JOIN", may_be_right=True)
        elif word == "GROUP" and after:
            for table in qualifiers:
                yield _replaced(after, f"BY {table}.rowid,", may_be_right=True)


def _changed_order_or_limit(sql: str) -> Iterator[NearMiss]:
    body, order, limit, _ = split_query(sql)
    if order:
        yield NearMiss("without ORDER BY", body + limit)
    depth, commas = 0, []
    for token in tokens(order):
        depth += (token[0] == "(") - (token[0] == ")")
        if token[0] == "," and not depth:
            commas.append(token.start())
    if commas:
        yield NearMiss("without the last sort key", f"{body}{order[: commas[-1]]} {limit}")
    if limit:
        yield NearMiss("without LIMIT", body + order)
    else:
        yield NearMiss("with LIMIT 10", f"{sql} LIMIT 10", may_be_right=True)


def _replaced(token: Token, new: str, may_be_right: bool = False) -> NearMiss:
    sql = token.string
    change = f"{new} for {_brief(token[0])}" if new else f"without {token[0]}"
    return NearMiss(change, f"{sql[: token.start()]} {new} {sql[token.end() :]}", may_be_right)


def _brief(sql: str) -> str:
    return shorten(" ".join(sql.split()))

"""Small mistakes in a gold query. Hidden databases are chosen to tell them from it."""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from env_common.errors import shorten
from sql_agent_env.lexer import Token, statements, tokens
from sql_agent_env.syntax.conditions import Condition, conditions
from sql_agent_env.syntax.ordering import ending

OTHER_BOUND = {"<": "<=", "<=": "<", ">": ">=", ">=": ">"}
_FUNCTIONS = {
    "MIN": ["MAX"],
    "MAX": ["MIN"],
    "SUM": ["AVG", "COUNT", "MAX"],
    "AVG": ["SUM", "MAX"],
    "RANK": ["DENSE_RANK"],
    "DENSE_RANK": ["RANK"],
}
_WORDS = {
    "DISTINCT": "",
    "DESC": "",
    "ASC": "DESC",
    "LEFT": "",
    "OR": "AND",
    "INTERSECT": "UNION",
    "EXCEPT": "UNION",
}


class NearMiss(NamedTuple):
    change: str
    query: str
    may_be_right: bool = False  # It often means the same, so it is no news if it passes.


def near_misses(gold: str) -> list[NearMiss]:
    """Some may not compile."""
    sql = statements(gold)[0]
    misses = [*_of_words(sql), *_of_ending(sql)]
    misses += [miss for it in conditions(sql) for miss in _of_condition(sql, it)]
    return list({miss.query: miss for miss in misses}.values())


def with_other_bound(condition: Condition) -> NearMiss:
    """The query with `>=` for this condition's `>`, or the like."""
    return _replaced(condition.operator, OTHER_BOUND[condition.operator[0]])


def _of_condition(sql: str, condition: Condition) -> Iterator[NearMiss]:
    operands, operator = condition.operands, condition.operator
    numbers = [it for it in operands if it[0].isdecimal()]
    is_join = operator[0] == "=" and all(
        it.lastgroup == "word" or it[0] in ".=" for it in condition.tokens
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


def _of_words(sql: str) -> Iterator[NearMiss]:
    found = list(tokens(sql))
    qualifiers = dict.fromkeys(it[0] for it, after in pairwise(found) if after[0] == ".")
    for token, after in pairwise([*found, None]):
        assert token is not None
        word, next_word = token[0].upper(), after[0].upper() if after else ""
        if word in _FUNCTIONS and next_word == "(":
            yield from (_replaced(token, other) for other in _FUNCTIONS[word])
        elif word in _WORDS:
            yield _replaced(token, _WORDS[word])
        elif word == "UNION" and next_word != "ALL":
            yield _replaced(token, "UNION ALL")
        elif word == "SELECT" and next_word != "DISTINCT":
            yield _replaced(token, "SELECT DISTINCT", may_be_right=True)
        elif word == "JOIN":
            yield _replaced(token, "LEFT JOIN", may_be_right=True)
        elif word == "GROUP" and after:
            for table in qualifiers:
                yield _replaced(after, f"BY {table}.rowid,", may_be_right=True)


def _of_ending(sql: str) -> Iterator[NearMiss]:
    body, order, limit, _ = ending(sql)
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

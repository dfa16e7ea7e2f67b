"""What a gold query puts to the test: the values, joins and counts that a variant must reach."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import combinations, pairwise
from typing import NamedTuple

from sql_agent_env.lexer import Token, fold, quote, tokens, unquoted
from sql_agent_env.sandbox import Budget, ColumnId, QueryError, Value, look
from sql_agent_env.syntax.conditions import ORDERINGS, Condition, conditions
from sql_agent_env.syntax.mentions import Mention, mentions
from sql_agent_env.tasks.variants.survey import MAX_SAMPLED_BYTES, Record, Survey
from sql_agent_env.tasks.variants.values import a_year_off, around_pattern, as_stored, neighbours

AGGREGATES = frozenset({"COUNT", "SUM", "TOTAL", "AVG", "MIN", "MAX", "GROUP", "GROUP_CONCAT"})
MAX_COUNT = 20_000
WITNESSES = 3

_BUDGET = 4_000_000


class Demand(NamedTuple):
    """Values for one condition: some that meet it, and some that just fail to."""

    table: str
    choices: tuple[Record, ...]
    is_equality: bool = False
    is_single: bool = False  # It asks for one value, which one real row has.


@dataclass
class Demands:
    words: list[str] = field(default_factory=list)  # the query's tokens, in upper case
    mentions: list[Mention] = field(default_factory=list)
    values: list[Demand] = field(default_factory=list)
    joins: list[tuple[ColumnId, ColumnId]] = field(default_factory=list)
    counts: list[int] = field(default_factory=list)  # sizes of groups
    contrasts: list[set[ColumnId]] = field(default_factory=list)  # compared with one another
    identities: set[ColumnId] = field(default_factory=set)  # taken to tell rows apart

    def columns_in(self, table: str, *clauses: str) -> set[str]:
        return {it.column for it in self.mentions if it.table == table and it.clause in clauses}

    @property
    def asks_for_absence(self) -> bool:
        negations = {("NOT", "IN"), ("NOT", "EXISTS")}
        outer = {"EXCEPT", "LEFT", "RIGHT", "FULL"}
        return bool(outer.intersection(self.words) or negations.intersection(pairwise(self.words)))


def demands(survey: Survey, queries: Sequence[str], tables: Collection[str]) -> Demands:
    """`queries` are the gold query and the views that it reads."""
    found = Demands()
    columns = {table: survey.tables[table].types for table in tables}
    for sql in queries:
        named = mentions(sql, columns)
        found.words += [token[0].upper() for token in tokens(sql)]
        found.mentions += named
        found.joins += _paired_by_keywords(sql, named)
        found.identities.update(_beside_bare_columns(sql, named))
        for condition in conditions(sql):
            _add_condition(found, survey, condition, named)
    found.identities.update(_standing_for_rows(survey, found.joins, tables))
    return found


def _add_condition(
    found: Demands, survey: Survey, condition: Condition, named: list[Mention]
) -> None:
    own = {token.start() for token in condition.own_tokens}
    mentioned = [it for it in named if it.token.start() in own]
    columns = list(dict.fromkeys((it.table, it.column) for it in mentioned))
    constants = list(_constants(condition, mentioned))
    words = {token[0].upper() for token in condition.own_tokens}
    found.contrasts.append(set(columns))
    is_count = "COUNT" in words or "CASE" in words or not columns
    if is_count and not {"COUNT", "SUM"}.isdisjoint(found.words):
        sizes = [int(text) for text, _ in constants if text.isdecimal() and len(text) < 10]
        found.counts += [size for size in sizes if 0 < size <= MAX_COUNT]
    elif not constants and columns and condition.operator[0].upper() in ("=", "==", "IN"):
        start, end = condition.span
        inside = [it for it in named if start <= it.token.start() < end and it not in mentioned]
        selected = [(it.table, it.column) for it in inside[:1]]
        found.joins += combinations(dict.fromkeys(columns + selected), 2)
    elif columns:
        is_plain = len(own) == len(condition.tokens) and AGGREGATES.isdisjoint(words)
        for table in dict.fromkeys(table for table, _ in columns):
            names = [column for owner, column in columns if owner == table]
            real = _witnesses(survey, table, names, condition) if is_plain else []
            found.values += _demands(survey, table, names, condition, constants, real)


def _constants(condition: Condition, mentioned: list[Mention]) -> Iterator[tuple[str, bool]]:
    """Each one's text, and whether it is a number. Double quotes hold text if they name nothing."""
    names = {it.token.start() for it in mentioned}
    operands: list[Token | None] = [None, *condition.operands, None]
    for before, token, after in zip(operands, operands[1:], operands[2:], strict=False):
        assert token is not None
        if token.lastgroup == "number":
            yield ("-" if before and before[0] == "-" else "") + token[0], True
        elif (
            token[0][0] in "'\"" and token.start() not in names and not (after and after[0] == ".")
        ):
            yield unquoted(token), False


def _witnesses(
    survey: Survey, table: str, columns: list[str], condition: Condition
) -> list[Record]:
    """Real rows that meet the condition, whatever functions it calls."""
    start, end = condition.span
    sql = condition.tokens[0].string
    for token, dot in reversed(list(pairwise(condition.tokens))):
        if dot[0] == ".":
            sql = sql[: token.start()] + " " * (dot.end() - token.start()) + sql[dot.end() :]
    short = (f"ifnull(octet_length({quote(it)}), 0) <= {MAX_SAMPLED_BYTES}" for it in columns)
    query = f"""SELECT {", ".join(map(quote, columns))} FROM {quote(table)}
        WHERE ({sql[start:end]}) AND {" AND ".join(short)}"""
    try:
        rows = look(query, survey.path, Budget(_BUDGET, grows=True), WITNESSES).rows
    except QueryError:
        return []  # It needs more than this table.
    return [dict(zip(columns, row, strict=True)) for row in rows]


def _demands(
    survey: Survey,
    table: str,
    columns: list[str],
    condition: Condition,
    constants: list[tuple[str, bool]],
    real: list[Record],
) -> Iterator[Demand]:
    column, operator = columns[0], condition.operator[0].upper()
    known = [row[column] for row in survey.sample(table)]
    words = [token[0].upper() for token in condition.own_tokens]
    is_bare = len(condition.operands) + words.count("(") + words.count(")") == len(words)
    is_negated = "NOT" in words or operator in ("<>", "!=")
    values: list[Value] = []
    for text, is_number in constants if len(columns) == 1 else ():
        stored = as_stored(text, is_number, known)
        if operator in ORDERINGS:
            values += [stored, *neighbours(stored, known)]
        elif operator == "LIKE" and "%" in text:
            is_date = as_stored(text.strip("%-"), False, known) != text.strip("%-")
            patterned = around_pattern(
                text, [row[column] for row in real] if not is_negated else known
            )
            values += [as_stored(text.strip("%-"), False, known)] if is_date else patterned
        elif is_negated or not real or (is_bare and operator != "LIKE"):
            # Where the comparison is loose, as LIKE is with case, the real spelling is the one.
            values.append(stored)
    if real and not is_bare and len(columns) == 1:
        values += a_year_off(real[0][column])
    if "NULL" in words:
        values.append(None)
    if not values and is_bare and operator == "LIKE":
        values = [row[column] for row in real]
    choices = [{column: value} for value in values]
    is_equality = operator not in ORDERINGS and not is_negated and is_bare and bool(constants)
    if not is_equality or not choices or (operator == "LIKE" and "%" in constants[0][0]):
        yield from [Demand(table, (*choices, *real))] if choices or real else ()
    else:
        is_single = len(real) == 1 and isinstance(real[0][column], str) and _names_rows(known)
        yield Demand(table, tuple(with_twins(survey, table, it) for it in choices), True, is_single)


def with_twins(survey: Survey, table: str, choice: Record) -> Record:
    """Where a real row has this text in a second column, so may the question mean that one."""
    ((column, value),) = choice.items()
    rows = [row for row in survey.sample(table) if row[column] == value and isinstance(value, str)]
    twins = [
        name for name in survey.tables[table].types if rows and all(r[name] == value for r in rows)
    ]
    return choice | dict.fromkeys(twins, value)


def _standing_for_rows(
    survey: Survey, joins: list[tuple[ColumnId, ColumnId]], tables: Collection[str]
) -> Iterator[ColumnId]:
    """`SELECT name ... EXCEPT SELECT name ... JOIN child` uses a name where an id would do."""
    parents = {link.parent for it in tables for link in survey.links_from(it)}
    for (table, column), other in joins:
        is_compared_with_itself = table in parents and (table, column) == other
        if is_compared_with_itself and _names_rows([it[column] for it in survey.sample(table)]):
            yield other


def _beside_bare_columns(sql: str, named: list[Mention]) -> list[ColumnId]:
    """`SELECT name, max(age)` takes it for granted that one row has the highest age."""
    grouped = {(it.table, it.column) for it in named if it.clause == "GROUP"}
    listed = [it for it in named if it.clause == "SELECT" and (it.table, it.column) not in grouped]
    extremes = [(it.table, it.column) for it in listed if it.function in ("MIN", "MAX")]
    is_alone = sum(token[0].upper() == "SELECT" for token in tokens(sql)) == 1
    return (
        extremes
        if is_alone and len(extremes) == 1 and not all(it.function for it in listed)
        else []
    )


def _names_rows(known: list[Value]) -> bool:
    return len(set(known)) >= 0.75 * len(known)


def _paired_by_keywords(sql: str, named: list[Mention]) -> Iterator[tuple[ColumnId, ColumnId]]:
    """The columns that USING joins, and those that INTERSECT or EXCEPT compare."""
    for one, other in combinations(named, 2):
        if one.clause == "USING" and one.token.start() == other.token.start():
            yield (one.table, one.column), (other.table, other.column)
    found = list(tokens(sql))
    firsts: dict[int, ColumnId] = {}  # the first column of the latest SELECT at each depth
    depth = 0
    for before, token in zip([None, *found], found, strict=False):
        depth += (token[0] == "(") - (token[0] == ")")
        first = next((it for it in named if it.token.start() > token.start()), None)
        if fold(token[0]) == "select" and first:
            if before and fold(before[0]) in ("intersect", "except") and depth in firsts:
                yield firsts[depth], (first.table, first.column)
            firsts[depth] = first.table, first.column

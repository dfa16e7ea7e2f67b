"""Finds what a gold query tests: the values, joins and group sizes that a variant must contain."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import combinations, pairwise
from typing import NamedTuple

from sql_agent_env.lexer import Token, fold, quote, tokens, unquoted
from sql_agent_env.sandbox import Budget, ColumnId, QueryError, Value, preview
from sql_agent_env.syntax.column_references import ColumnReference, column_references
from sql_agent_env.syntax.conditions import ORDERINGS, Condition, conditions
from sql_agent_env.tasks.variants.profile import MAX_SAMPLED_BYTES, DatabaseProfile, Record
from sql_agent_env.tasks.variants.values import (
    as_stored,
    neighbours,
    texts_around_pattern,
    year_before,
)

AGGREGATES = frozenset({"COUNT", "SUM", "TOTAL", "AVG", "MIN", "MAX", "GROUP", "GROUP_CONCAT"})
MAX_GROUP_SIZE = 20_000
MAX_REAL_MATCHES = 3

_BUDGET = 4_000_000

Join = tuple[ColumnId, ColumnId]


class TargetValues(NamedTuple):
    """Values for one condition: some that meet it, and some that just fail to."""

    table: str
    choices: tuple[Record, ...]
    is_equality: bool = False
    selects_one_row: bool = False  # It asks for a text that exactly one real row has.


@dataclass
class GoldAnalysis:
    words: list[str] = field(default_factory=list)  # the query's tokens, in upper case
    references: list[ColumnReference] = field(default_factory=list)
    targets: list[TargetValues] = field(default_factory=list)
    joins: list[Join] = field(default_factory=list)
    group_sizes: list[int] = field(default_factory=list)  # that a count is compared with
    compared_columns: list[set[ColumnId]] = field(default_factory=list)  # of each condition
    assumed_unique: set[ColumnId] = field(default_factory=set)

    def columns_in(self, table: str, *clauses: str) -> set[str]:
        return {
            ref.column for ref in self.references if ref.table == table and ref.clause in clauses
        }

    @property
    def asks_for_absence(self) -> bool:
        """Whether the query looks for rows that have no partner in another table."""
        negations = {("NOT", "IN"), ("NOT", "EXISTS")}
        outer = {"EXCEPT", "LEFT", "RIGHT", "FULL"}
        return bool(outer.intersection(self.words) or negations.intersection(pairwise(self.words)))


def analyze(
    profile: DatabaseProfile, queries: Sequence[str], tables: Collection[str]
) -> GoldAnalysis:
    """`queries` are the gold query and the views that it reads."""
    analysis = GoldAnalysis()
    columns = {table: profile.tables[table].types for table in tables}
    for sql in queries:
        references = column_references(sql, columns)
        analysis.words += [token[0].upper() for token in tokens(sql)]
        analysis.references += references
        analysis.joins += _joins_without_a_condition(sql, references)
        analysis.assumed_unique.update(_extremes_beside_bare_columns(sql, references))
        for condition in conditions(sql):
            _add_condition(analysis, profile, condition, references)
    analysis.assumed_unique.update(_names_used_as_ids(profile, analysis.joins, tables))
    return analysis


def with_equal_columns(profile: DatabaseProfile, table: str, choice: Record) -> Record:
    """Adds the columns with the same text in the real rows, since a question may mean those."""
    ((column, value),) = choice.items()
    rows = [row for row in profile.sample(table) if row[column] == value and isinstance(value, str)]
    names = profile.tables[table].types
    equal = [name for name in names if rows and all(row[name] == value for row in rows)]
    return choice | dict.fromkeys(equal, value)


def _add_condition(
    analysis: GoldAnalysis,
    profile: DatabaseProfile,
    condition: Condition,
    references: list[ColumnReference],
) -> None:
    """Records a condition as group sizes, as a join, or as values for its columns."""
    positions = {token.start() for token in condition.own_tokens}
    own = [ref for ref in references if ref.token.start() in positions]
    columns = list(dict.fromkeys(ref.column_id for ref in own))
    constants = list(_constants(condition, own))
    words = {token[0].upper() for token in condition.own_tokens}
    analysis.compared_columns.append(set(columns))
    is_count = "COUNT" in words or "CASE" in words or not columns
    if is_count and not {"COUNT", "SUM"}.isdisjoint(analysis.words):
        sizes = [int(text) for text, _ in constants if text.isdecimal() and len(text) < 10]
        analysis.group_sizes += [size for size in sizes if 0 < size <= MAX_GROUP_SIZE]
    elif not constants and columns and condition.operator[0].upper() in ("=", "==", "IN"):
        inner = [ref for ref in references if condition.contains(ref.token) and ref not in own]
        selected = [ref.column_id for ref in inner[:1]]
        analysis.joins += combinations(dict.fromkeys(columns + selected), 2)
    elif columns:
        tests_one_row = len(positions) == len(condition.tokens) and AGGREGATES.isdisjoint(words)
        for table in dict.fromkeys(table for table, _ in columns):
            names = [column for owner, column in columns if owner == table]
            matches = _real_matches(profile, table, names, condition) if tests_one_row else []
            analysis.targets += _targets(profile, table, names, condition, constants, matches)


def _constants(
    condition: Condition, references: list[ColumnReference]
) -> Iterator[tuple[str, bool]]:
    """Yields each constant's text, and whether it is a number.

    SQLite reads a name in double quotes as text if there is no such column.
    """
    names = {ref.token.start() for ref in references}
    operands: list[Token | None] = [None, *condition.operands, None]
    for before, token, after in zip(operands, operands[1:], operands[2:], strict=False):
        assert token is not None
        is_name = token.start() in names or (after is not None and after[0] == ".")
        if token.lastgroup == "number":
            yield ("-" if before and before[0] == "-" else "") + token[0], True
        elif token[0][0] in "'\"" and not is_name:
            yield unquoted(token), False


def _real_matches(
    profile: DatabaseProfile, table: str, columns: list[str], condition: Condition
) -> list[Record]:
    """Runs the condition on the real table, to find values that meet it whatever it calls."""
    start, end = condition.span
    sql = condition.tokens[0].string
    for qualifier, dot in reversed(list(pairwise(condition.tokens))):
        if dot[0] == ".":
            blank = " " * (dot.end() - qualifier.start())
            sql = sql[: qualifier.start()] + blank + sql[dot.end() :]
    short = (f"ifnull(octet_length({quote(name)}), 0) <= {MAX_SAMPLED_BYTES}" for name in columns)
    query = f"""SELECT {", ".join(map(quote, columns))} FROM {quote(table)}
        WHERE ({sql[start:end]}) AND {" AND ".join(short)}"""
    try:
        rows = preview(query, profile.path, Budget(_BUDGET, grows=True), MAX_REAL_MATCHES).rows
    except QueryError:
        return []  # The condition needs more than this table.
    return [dict(zip(columns, row, strict=True)) for row in rows]


def _targets(
    profile: DatabaseProfile,
    table: str,
    columns: list[str],
    condition: Condition,
    constants: list[tuple[str, bool]],
    matches: list[Record],
) -> Iterator[TargetValues]:
    column, operator = columns[0], condition.operator[0].upper()
    known = [row[column] for row in profile.sample(table)]
    matching = [row[column] for row in matches]
    words = [token[0].upper() for token in condition.own_tokens]
    has_no_call = len(condition.operands) + words.count("(") + words.count(")") == len(words)
    is_negated = "NOT" in words or operator in ("<>", "!=")
    values: list[Value] = []
    for text, is_number in constants if len(columns) == 1 else ():
        stored = as_stored(text, is_number, known)
        if operator in ORDERINGS:
            values += [stored, *neighbours(stored, known)]
        elif operator == "LIKE" and "%" in text:
            values += _values_for_pattern(text, known, known if is_negated else matching)
        elif is_negated or not matches or (has_no_call and operator != "LIKE"):
            # Otherwise the comparison is loose, as LIKE is with case, so the real spelling is used.
            values.append(stored)
    if matches and not has_no_call and len(columns) == 1:
        values += year_before(matching[0])
    if "NULL" in words:
        values.append(None)
    if not values and has_no_call and operator == "LIKE":
        values = matching
    choices = [{column: value} for value in values]
    is_equality = operator not in ORDERINGS and not is_negated and has_no_call and bool(constants)
    if is_equality and choices and not (operator == "LIKE" and "%" in constants[0][0]):
        is_one_row = len(matching) == 1 and isinstance(matching[0], str) and _mostly_unique(known)
        widened = tuple(with_equal_columns(profile, table, choice) for choice in choices)
        yield TargetValues(table, widened, is_equality=True, selects_one_row=is_one_row)
    elif choices or matches:
        yield TargetValues(table, (*choices, *matches))


def _values_for_pattern(pattern: str, known: list[Value], spellings: list[Value]) -> list[Value]:
    """A LIKE pattern such as '2018-02%' gets a whole date, and any other gets texts."""
    core = pattern.strip("%-")
    date = as_stored(core, False, known)
    return [date] if date != core else texts_around_pattern(pattern, spellings)


def _names_used_as_ids(
    profile: DatabaseProfile, joins: list[Join], tables: Collection[str]
) -> Iterator[ColumnId]:
    """`SELECT name ... EXCEPT SELECT name ... JOIN child` assumes that no name repeats."""
    parents = {fk.parent for table in tables for fk in profile.foreign_keys_of(table)}
    for (table, column), other in joins:
        is_self_join = table in parents and (table, column) == other
        if is_self_join and _mostly_unique([row[column] for row in profile.sample(table)]):
            yield other


def _extremes_beside_bare_columns(sql: str, references: list[ColumnReference]) -> list[ColumnId]:
    """`SELECT name, max(age)` assumes that only one row has the highest age."""
    grouped = {ref.column_id for ref in references if ref.clause == "GROUP"}
    listed = [ref for ref in references if ref.clause == "SELECT" and ref.column_id not in grouped]
    extremes = [ref.column_id for ref in listed if ref.function in ("MIN", "MAX")]
    has_one_select = sum(token[0].upper() == "SELECT" for token in tokens(sql)) == 1
    has_bare_column = not all(ref.function for ref in listed)
    return extremes if has_one_select and has_bare_column and len(extremes) == 1 else []


def _mostly_unique(values: list[Value]) -> bool:
    return len(set(values)) >= 0.75 * len(values)


def _joins_without_a_condition(sql: str, references: list[ColumnReference]) -> Iterator[Join]:
    """Yields the columns that USING joins, and those that INTERSECT or EXCEPT compare."""
    for one, other in combinations(references, 2):
        if one.clause == "USING" and one.token.start() == other.token.start():
            yield one.column_id, other.column_id
    all_tokens = list(tokens(sql))
    first_columns: dict[int, ColumnId] = {}  # of the latest SELECT at each depth
    depth = 0
    for before, token in zip([None, *all_tokens], all_tokens, strict=False):
        depth += (token[0] == "(") - (token[0] == ")")
        first = next((ref for ref in references if ref.token.start() > token.start()), None)
        if fold(token[0]) == "select" and first:
            if before and fold(before[0]) in ("intersect", "except") and depth in first_columns:
                yield first_columns[depth], first.column_id
            first_columns[depth] = first.column_id

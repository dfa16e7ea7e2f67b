"""Decides, for one gold query, which patterns of the real data its variants keep."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from itertools import combinations

from sql_agent_env.lexer import fold, tokens, unquoted
from sql_agent_env.sandbox import ColumnId, Value
from sql_agent_env.syntax.ordering import split_query
from sql_agent_env.task import DataError
from sql_agent_env.tasks.variants import patterns
from sql_agent_env.tasks.variants.foreign_keys import tables_to_fill
from sql_agent_env.tasks.variants.gold_analysis import AGGREGATES, TargetValues, analyze
from sql_agent_env.tasks.variants.patterns import Dependency
from sql_agent_env.tasks.variants.profile import DatabaseProfile, ForeignKey, Record, Table
from sql_agent_env.tasks.variants.values import placeholder_values

MAX_LIMIT = 1_000  # A larger LIMIT is tested only on the visible database.


@dataclass
class TablePlan:
    table: Table
    sample: list[Record]
    foreign_keys: list[ForeignKey]
    is_read: bool
    # What the gold query does with the table's columns.
    read: set[str]
    grouped: set[str]
    distinct: set[str]
    targets: list[TargetValues]
    # What holds in every variant.
    keys: list[tuple[str, ...]] = field(default_factory=list)  # columns that are unique together
    required_keys: tuple[tuple[str, ...], ...] = ()  # those that are declared or referred to
    unique_values: set[tuple[str, Value]] = field(default_factory=set)  # Only one row has each.
    equal_columns: list[tuple[str, str]] = field(default_factory=list)
    unequal_columns: list[tuple[str, str]] = field(default_factory=list)
    dependencies: list[Dependency] = field(default_factory=list)
    copied_columns: dict[ForeignKey, dict[str, str]] = field(default_factory=dict)

    @property
    def foreign_key_columns(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(column for fk in self.foreign_keys for column in fk.columns))

    @property
    def compared_values(self) -> list[tuple[str, Value]]:
        """The columns and values that the gold query tests for equality."""
        equalities = [target for target in self.targets if target.is_equality]
        return [cell for target in equalities for row in target.choices for cell in row.items()]

    @property
    def uniform_columns(self) -> list[str]:
        """The columns that are read, and whose real values all look alike to the gold query."""
        cells = {name: {(name, row[name]) for row in self.sample} for name in sorted(self.read)}
        compared = set(self.compared_values)
        return [name for name, found in cells.items() if len(found) == 1 or found <= compared]


@dataclass(frozen=True)
class Plan:
    profile: DatabaseProfile
    tables: dict[str, TablePlan]  # parents first
    with_no_childless_parent: list[ForeignKey]
    group_sizes: list[int]
    limit: int  # the number of rows that it takes to fill the LIMIT


class Planner:
    def __init__(self, profile: DatabaseProfile, gold: str, reads: Collection[ColumnId]) -> None:
        names = {table for table, _ in reads}
        for name in sorted(names & profile.left_out.keys()):
            raise DataError(f"table {name} can't be copied: {profile.left_out[name]}")
        words = {fold(unquoted(token)) for token in tokens(gold)}
        if {"using", "natural"} & words:  # SQLite doesn't report what only these read.
            names |= words
        self._profile = profile
        self._read = [name for name in profile.tables if name in names]
        views = [sql for name, sql in profile.views.items() if name in names]
        self._analysis = analyze(profile, [gold, *views], self._read)
        self._read_columns = {*reads, *(ref.column_id for ref in self._analysis.references)}
        self._foreign_keys = tables_to_fill(profile, self._read, self._analysis)
        limit_tokens = tokens(split_query(gold).limit)
        self._limit = sum(int(token[0]) for token in limit_tokens if token[0].isdecimal())

    def plan(self, keeps_patterns: bool) -> Plan:
        """Without `keeps_patterns`, the tables that are read keep only what the schema declares."""
        relaxed = [] if keeps_patterns else self._read
        tables = {name: self._table_plan(name, name not in relaxed) for name in self._foreign_keys}
        with_no_childless_parent = [
            fk
            for table in tables.values()
            for fk in table.foreign_keys
            if not (fk.parent in relaxed or self._tests_for_children(fk, table))
            and self._profile.every_parent_has_child(fk)
        ]
        group_sizes = list(dict.fromkeys(self._analysis.group_sizes))
        limit = self._limit if self._limit <= MAX_LIMIT else 0
        return Plan(self._profile, tables, with_no_childless_parent, group_sizes, limit)

    def _table_plan(self, name: str, keeps_patterns: bool) -> TablePlan:
        table, analysis = self._profile.tables[name], self._analysis
        plan = TablePlan(
            table,
            self._profile.sample(name),
            self._foreign_keys[name],
            is_read=name in self._read,
            read={column for column in table.types if (name, column) in self._read_columns},
            grouped=analysis.columns_in(name, "GROUP"),
            distinct=analysis.columns_in(name, "DISTINCT"),
            targets=[target for target in analysis.targets if target.table == name],
        )
        incoming = [fk for own in self._foreign_keys.values() for fk in own if fk.parent == name]
        plan.required_keys = (*table.declared_keys, *(fk.keys for fk in incoming))
        plan.keys = list(plan.required_keys)
        if keeps_patterns:
            _keep_uniqueness(plan, self._columns_that_must_repeat(plan, incoming))
            plan.keys += [(c,) for c in table.types if (name, c) in analysis.assumed_unique]
            _keep_equalities(plan, analysis.compared_columns)
            _keep_dependencies(plan)
            joined = {key for fk in incoming for key in fk.keys}
            only_joined = joined - analysis.columns_in(name, "SELECT")
            plan.dependencies += self._alternative_names(plan, only_joined)
            plan.copied_columns = {fk: self._profile.copied_columns(fk) for fk in plan.foreign_keys}
        plan.sample = _with_placeholders(plan)
        return plan

    def _columns_that_must_repeat(self, plan: TablePlan, incoming: list[ForeignKey]) -> set[str]:
        """Finds the columns in which the gold query expects repeats, whatever the sample shows."""
        if not plan.is_read:
            return set()
        analysis, columns = self._analysis, set[str]()
        aggregates = not AGGREGATES.isdisjoint(analysis.words)
        if not any(fk.child in self._read and fk.child != fk.parent for fk in incoming):
            filters = ("WHERE", "HAVING") if aggregates else ()
            columns |= analysis.columns_in(plan.table.name, "GROUP", "DISTINCT", "OVER", *filters)
        with_one_row = {target.table for target in analysis.targets if target.selects_one_row}
        is_grouped = "GROUP" in analysis.words or analysis.group_sizes
        for fk in plan.foreign_keys:
            sums_up_one_parent = aggregates and fk.parent in with_one_row
            if fk.parent in self._read and (is_grouped or sums_up_one_parent):
                columns.update(fk.columns)
        return columns

    def _alternative_names(self, plan: TablePlan, only_joined: set[str]) -> Iterator[Dependency]:
        """If the gold query picks a row by 'Vaccination', that row keeps its real code, 'VAC'."""
        names = [
            column
            for column in plan.table.types
            if (column,) in plan.keys
            if column not in {*plan.foreign_key_columns, *plan.table.generated}
            if all(isinstance(row[column], str) for row in plan.sample)
        ]
        unread = [name for name in names if name not in plan.read - only_joined]
        for column, value in plan.compared_values:
            alternatives = [name for name in unread if name != column]
            if alternatives and column in names and isinstance(value, str):
                row = self._profile.row_with(plan.table.name, column, value)
                for alternative in alternatives if row else ():
                    yield column, alternative, {value: row[alternative]}
                    yield alternative, column, {row[alternative]: value}

    def _tests_for_children(self, fk: ForeignKey, child: TablePlan) -> bool:
        """Whether the gold query tells parents with a child from those without.

        A grouped inner join doesn't: it means "for each parent", as an outer join would.
        """
        reads_only_keys = child.read <= set(child.foreign_key_columns)
        only_joins = "GROUP" not in self._analysis.words and reads_only_keys
        reads_both = child.is_read and fk.parent in self._read
        return reads_both and (self._analysis.asks_for_absence or only_joins)


def _keep_uniqueness(plan: TablePlan, must_repeat: set[str]) -> None:
    columns = tuple(plan.table.types)
    keys: list[tuple[str, ...]] = [(column,) for column in columns if column not in must_repeat]
    plan.keys += [key for key in keys if patterns.never_repeats(plan.sample, key)]
    if not any(len(key) == 1 for key in plan.keys):
        keys = [plan.foreign_key_columns, columns] if len(plan.foreign_keys) > 1 else [columns]
        plan.keys += [
            key for key in keys if len(key) > 1 and patterns.never_repeats(plan.sample, key)
        ]
    rows = [row for target in plan.targets if target.selects_one_row for row in target.choices]
    plan.unique_values = {
        cell for row in rows for cell in row.items() if cell[0] not in must_repeat
    }


def _keep_equalities(plan: TablePlan, compared_columns: list[set[ColumnId]]) -> None:
    """Keeps columns always or never equal, unless the gold query compares them with each other."""
    sample, referring = plan.sample, set(plan.foreign_key_columns)
    parents = {fk.columns[0]: fk.parent for fk in plan.foreign_keys if len(fk.columns) == 1}
    ids = referring | {key[0] for key in plan.table.declared_keys if len(key) == 1}
    for one, other in combinations(plan.table.writable, 2):
        pair = {one, other}
        if {(plan.table.name, column) for column in pair} in compared_columns:
            continue
        share_a_parent = one in parents and parents[one] == parents.get(other)
        if share_a_parent and patterns.never_equal(sample, one, other):
            plan.unequal_columns.append((one, other))
        elif len(plan.read & pair) == 1 and patterns.always_equal(sample, one, other):
            # Two ids agree by chance wherever both count up from 1.
            is_chance = pair <= referring or (pair & ids and patterns.is_sequential(sample, one))
            if share_a_parent or not is_chance:
                plan.equal_columns.append((one, other))


def _keep_dependencies(plan: TablePlan) -> None:
    referring = set(plan.foreign_key_columns)
    repeating = [column for column in plan.table.writable if (column,) not in plan.keys]
    for cause, effect, pairs in patterns.dependencies(plan.sample, repeating, plan.read):
        are_equal = {(cause, effect), (effect, cause)} & set(plan.equal_columns)
        if effect not in referring and not are_equal:
            # If the real pairs stayed, an answer could type one of the two columns in.
            keeps_pairs = cause not in referring and not {cause, effect} <= plan.read
            plan.dependencies.append((cause, effect, pairs if keeps_pairs else {}))


def _with_placeholders(plan: TablePlan) -> list[Record]:
    """Adds rows to the sample where a table or a column is empty, so that the answer can vary."""
    sample, types = plan.sample, plan.table.types
    empty = [name for name in sorted(plan.read) if all(row[name] is None for row in sample)]
    fillers = {name: placeholder_values(types[name]) for name in (empty if sample else types)}
    rows = sample or [{}]
    return sample + [
        rows[index % len(rows)]
        | {column: values[index % len(values)] for column, values in fillers.items()}
        for index in range(max(12, 3 * len(rows)) if fillers else 0)
    ]

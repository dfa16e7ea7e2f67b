"""Builds one variant, row by row. A row that breaks the schema or the plan is drawn again.

Some rows are *matches*: they meet most of the gold query's conditions at once, and refer to the
first rows of their parent tables, which are matches too. Without them, a query with several
conditions and joins would return nothing on random data.
"""

from collections import defaultdict
from collections.abc import Collection
from contextlib import closing

import apsw

from sql_agent_env.lexer import quote
from sql_agent_env.sandbox import Row, connect, within_memory
from sql_agent_env.tasks.stable_random import StableRandom
from sql_agent_env.tasks.variants.plan import Plan, TablePlan
from sql_agent_env.tasks.variants.profile import ForeignKey, Record, open_with_any_collation
from sql_agent_env.tasks.variants.table_builder import MAX_TRIES, TableBuilder, key_of

REPAIR_ROUNDS = 4  # of adding the parents and the children that are missing
MAX_DEPTH = 6  # of the chain of parents that is created for one row
UNREAD_TABLE_ROWS = 4

_REJECTIONS = (apsw.ConstraintError, apsw.MismatchError, apsw.SQLError)


@within_memory
def build_variant(plan: Plan, number: int, group_size: int, limit: int) -> bytes:
    """Builds the variant with this number, which is the same every time.

    With a `group_size`, one table has groups of that many rows, of one more and of one fewer.
    The tables that the gold query reads get more rows than `limit`.
    """
    with open_with_any_collation(plan.profile.empty_copy) as connection:
        with connection:
            builder = _DatabaseBuilder(plan, StableRandom(f"variant {number}"), connection)
            builder.fill(group_size, limit)
        return connection.serialize("main")


@within_memory
def with_rows_reversed(plan: Plan, database: bytes) -> bytes:
    """Copies the tables that the gold query reads, with their rows in the opposite order."""
    with open_with_any_collation(database) as original, closing(connect(b"")) as copy:
        for name, table_plan in plan.tables.items():
            if table_plan.is_read:
                types = table_plan.table.types
                columns = ", ".join(f"{quote(column)} {quote(types[column])}" for column in types)
                copy.execute(f"CREATE TABLE {quote(name)} ({columns})")
                rows = original.execute(f"SELECT * FROM {quote(name)}").fetchall()
                slots = ", ".join("?" * len(types))
                with copy:
                    copy.executemany(f"INSERT INTO {quote(name)} VALUES ({slots})", rows[::-1])
        return copy.serialize("main")


class _DatabaseBuilder:
    def __init__(self, plan: Plan, rng: StableRandom, connection: apsw.Connection) -> None:
        self._plan, self._rng, self._connection = plan, rng, connection
        self._tables = {name: TableBuilder(table, rng) for name, table in plan.tables.items()}
        self._foreign_keys = [fk for table in plan.tables.values() for fk in table.foreign_keys]
        # How often a match refers to a parent that is a match.
        self._match_chance = {fk: rng.pick([0.9, 0.8, 0.5, 0.1]) for fk in self._foreign_keys}
        self._parents_with_child: dict[ForeignKey, set[Row]] = defaultdict(set)
        self._depth = 0
        # Among many groups the smallest ones tie, so now and then there are only a few.
        self._tiny_tables = {
            fk.parent
            for fk in self._foreign_keys
            if plan.tables[fk.parent].grouped or plan.tables[fk.child].grouped & {*fk.columns}
            if not plan.group_sizes and rng.chance(0.3)
        }

    def fill(self, group_size: int, limit: int) -> None:
        rng = self._rng
        read = [name for name, table in self._plan.tables.items() if table.is_read]
        parents = {
            fk.parent for fk in self._foreign_keys if fk.child in read and fk.child != fk.parent
        }
        leaves = [name for name in read if name not in parents]
        grouped = group_size and read and rng.pick(leaves if leaves and rng.chance(0.8) else read)
        scale = rng.pick([2, 3, 4, 6, 6, 9, 12])
        for name, table in self._tables.items():
            if name == grouped:
                self._add_groups(table, group_size)
                continue
            size = rng.between(scale, 2 * scale) * (1 if name in parents else 2)
            size = rng.between(2, 3) if name in self._tiny_tables else size
            size += limit if name in read else 0
            for index in range(size if name in read or name in parents else UNREAD_TABLE_ROWS):
                self._add_row(table, {}, is_match=index < 3 or rng.chance(0.4))
        for _ in range(REPAIR_ROUNDS):
            if not sum(self._add_missing_rows(fk) for fk in self._foreign_keys):
                break

    def _add_groups(self, table: TableBuilder, group_size: int) -> None:
        """Adds groups of rows that agree in the columns which the gold query groups or filters."""
        plan, rng = table.plan, self._rng
        grouping, filtering = self._grouping_and_filtering_keys(plan)
        filtered = {column for target in plan.targets for row in target.choices for column in row}
        shared = plan.grouped.union(*(fk.columns for fk in grouping + filtering))
        shared |= filtered if rng.chance(0.7) else set()
        shared = {name for name in shared if name in table.writable and not table.is_unique(name)}
        varied = plan.distinct - shared if rng.chance(0.6) else set()
        sizes = [*rng.shuffled([group_size + 1, group_size, group_size - 1]), 1, 2]
        sizes += [group_size + 1, group_size + 3] if group_size < 10 else []
        for index, size in enumerate(filter(None, sizes)):
            own_parents: Record = {}
            for fk in grouping:
                for parent in self._tables[fk.parent].rows[index : index + 1]:
                    own_parents |= _reference_to(parent, fk)
            new_group = plan.grouped - own_parents.keys() - filtered if index else set()
            if first := self._add_row(table, own_parents, is_match=True, fresh=new_group):
                same = {column: first[column] for column in sorted(shared)}
                for _ in range(size - 1):
                    if not self._add_row(table, same, rng.chance(0.8), varied):
                        break

    def _grouping_and_filtering_keys(
        self, plan: TablePlan
    ) -> tuple[list[ForeignKey], list[ForeignKey]]:
        """Picks the foreign keys that lead to the gold query's GROUP BY, and to its conditions."""
        rng, tables = self._rng, self._plan.tables
        ancestors = {fk: [fk.parent] for fk in plan.foreign_keys}
        for names in ancestors.values():
            for name in names:
                names += [fk.parent for fk in tables[name].foreign_keys if fk.parent not in names]
        joined = [fk for fk in plan.foreign_keys if tables[fk.parent].is_read]
        grouping = [
            fk
            for fk in plan.foreign_keys
            if plan.grouped & set(fk.columns) or any(tables[name].grouped for name in ancestors[fk])
        ]
        if not grouping and not plan.grouped and joined:
            grouping = [rng.pick(joined)]  # A subquery counts, with no GROUP BY.
        elif len(grouping) > 1 and rng.chance(0.7):
            grouping = [rng.pick(grouping)]
        filtering = [fk for fk in joined if any(tables[name].targets for name in ancestors[fk])]
        return grouping, [fk for fk in filtering if rng.chance(0.7)]

    def _add_missing_rows(self, fk: ForeignKey) -> int:
        """Adds the parents and children that a foreign key lacks, and returns how many."""
        child, parent = self._tables[fk.child], self._tables[fk.parent]
        before = len(child.rows) + len(parent.rows)
        for row in list(child.rows):  # In a cycle, or with a generated column, the child is first.
            self._find_or_add_parent(fk, row)
        for row in list(parent.rows) if fk in self._plan.with_no_childless_parent else ():
            if key_of(row, fk.keys) not in self._parents_with_child[fk]:
                self._add_row(child, _reference_to(row, fk), is_match=False)
        return len(child.rows) + len(parent.rows) - before

    def _add_row(
        self, table: TableBuilder, fixed: Record, is_match: bool, fresh: Collection[str] = ()
    ) -> Record | None:
        """Adds a row with the `fixed` values, and with new values in the `fresh` columns.

        Returns the row as stored, or None if every try was rejected.
        """
        if self._depth >= MAX_DEPTH:
            return None
        self._depth += 1
        stored = None
        key_columns = [name for key in table.by_key for name in key if name not in fixed]
        for tried in range(MAX_TRIES):
            # Later tries ask for less: first no match, and then new values for all unique keys.
            is_match &= tried < 2
            new = {*fresh, *(key_columns if tried >= MAX_TRIES - 2 else ())}
            given = (table.matching_values() if is_match else {}) | fixed
            row, settled = table.random_row(new) | given, set(given)
            for fk in table.plan.foreign_keys:
                if not row.keys() >= set(fk.columns):
                    continue  # SQLite generates this column.
                if settled.issuperset(fk.columns):
                    parent = self._find_or_add_parent(fk, row)
                else:
                    parent = self._pick_parent(fk, row, is_match, not new.isdisjoint(fk.columns))
                inherited = _inherited_values(table.plan, fk, parent) if parent else {}
                row |= {name: inherited[name] for name in inherited if name in table.writable}
                settled.update(inherited)
            if table.apply_patterns(row, settled) and (stored := self._insert(table, row)):
                break
        self._depth -= 1
        return stored

    def _pick_parent(
        self, fk: ForeignKey, row: Record, is_match: bool, must_be_new: bool
    ) -> Record | None:
        """Picks unevenly, so that some parents get many children and some none."""
        rng, parents = self._rng, self._tables[fk.parent]
        if None in key_of(row, fk.columns) and not is_match:
            return None
        if not parents.rows:
            is_own_parent = fk.parent == fk.child and not parents.plan.table.generated
            return row if is_own_parent else None
        fewest = 3 if fk.parent in self._tiny_tables else 2
        choices = parents.rows[: max(fewest, len(parents.rows) * 3 // 4)]
        if fk.columns in self._tables[fk.child].by_key:
            taken = self._parents_with_child[fk]
            choices = [parent for parent in choices if key_of(parent, fk.keys) not in taken]
        if must_be_new or not choices:
            return self._add_row(parents, {}, is_match)
        if is_match and rng.chance(self._match_chance[fk]):
            return choices[min(len(choices) - 1, rng.pick([0, 0, 0, 1, 1, 2]))]
        return rng.pick(choices)

    def _find_or_add_parent(self, fk: ForeignKey, row: Record) -> Record | None:
        parents, key = self._tables[fk.parent], key_of(row, fk.columns)
        known = parents.by_key[fk.keys]
        if None in key or key in known or not set(fk.keys) <= set(parents.writable):
            return known.get(key)
        fixed = {name: row[column] for name, column in zip(fk.keys, fk.columns, strict=True)}
        return self._add_row(parents, fixed, self._rng.chance(0.5))

    def _insert(self, table: TableBuilder, row: Record) -> Record | None:
        values = [row[column] for column in table.writable]
        try:
            rows = self._connection.execute(table.insert_sql, values).fetchall()
        except _REJECTIONS:
            return None
        stored = dict(zip(table.plan.table.types, rows[0], strict=True))
        table.remember(stored)
        for fk in table.plan.foreign_keys:
            self._parents_with_child[fk].add(key_of(stored, fk.columns))
        return stored


def _inherited_values(plan: TablePlan, fk: ForeignKey, parent: Record) -> Record:
    copied = {column: parent[source] for column, source in plan.copied_columns.get(fk, {}).items()}
    return _reference_to(parent, fk) | copied


def _reference_to(parent: Record, fk: ForeignKey) -> Record:
    return {column: parent[key] for column, key in zip(fk.columns, fk.keys, strict=True)}

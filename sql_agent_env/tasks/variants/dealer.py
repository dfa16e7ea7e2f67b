"""Deals one variant, row by row. SQLite refuses what the schema forbids, and the plan the rest.

Some rows are *hot*: they meet most of the gold query's conditions at once, and refer to the first
rows of their parents, which are hot too. So its constants meet, within a row and across joins.
"""

from collections import defaultdict
from collections.abc import Collection
from contextlib import closing

import apsw

from sql_agent_env.lexer import quote
from sql_agent_env.sandbox import Row, connect, within_memory
from sql_agent_env.tasks.dice import Dice
from sql_agent_env.tasks.variants.plan import Plan, TablePlan
from sql_agent_env.tasks.variants.rows import TRIES, DealtTable, key_of
from sql_agent_env.tasks.variants.survey import Link, Record, opened

ROUNDS = 4  # of giving parents a child, and children a parent
MAX_DEPTH = 6  # of parents that are made for a row
UNREAD_ROWS = 4

_REFUSALS = (apsw.ConstraintError, apsw.MismatchError, apsw.SQLError)


@within_memory
def deal(plan: Plan, number: int, crowd: int, limit: int) -> bytes:
    """With a `crowd`, one table has groups of that many rows, one more and one fewer.

    The tables that are read have more rows than `limit`.
    """
    with opened(plan.survey.empty_copy) as connection:
        with connection:
            _Dealer(plan, Dice(f"variant {number}"), connection).fill(crowd, limit)
        return connection.serialize("main")


@within_memory
def mirrored(plan: Plan, image: bytes) -> bytes:
    """The tables that the gold query reads, with their rows stored in the opposite order."""
    with opened(image) as original, closing(connect(b"")) as mirror:
        for name, it in plan.tables.items():
            if it.is_read:
                columns = ", ".join(
                    f"{quote(column)} {quote(kind)}" for column, kind in it.table.types.items()
                )
                mirror.execute(f"CREATE TABLE {quote(name)} ({columns})")
                rows = original.execute(f"SELECT * FROM {quote(name)}").fetchall()
                slots = ", ".join("?" * len(it.table.types))
                with mirror:
                    mirror.executemany(f"INSERT INTO {quote(name)} VALUES ({slots})", rows[::-1])
        return mirror.serialize("main")


class _Dealer:
    def __init__(self, plan: Plan, dice: Dice, connection: apsw.Connection) -> None:
        self._plan, self._dice, self._connection = plan, dice, connection
        self._tables = {name: DealtTable(it, dice) for name, it in plan.tables.items()}
        self._links = [link for it in plan.tables.values() for link in it.links]
        self._focus = {link: dice.pick([0.9, 0.8, 0.5, 0.1]) for link in self._links}
        self._with_child: dict[Link, set[Row]] = defaultdict(set)
        self._depth = 0
        # Among many groups the smallest ones tie, so now and then there are only a few.
        self._scarce = {
            link.parent
            for link in self._links
            if plan.tables[link.parent].grouped or plan.tables[link.child].grouped & {*link.columns}
            if not plan.counts and dice.chance(0.3)
        }

    def fill(self, crowd: int, limit: int) -> None:
        dice, read = self._dice, [name for name, it in self._plan.tables.items() if it.is_read]
        parents = {it.parent for it in self._links if it.child in read and it.child != it.parent}
        counted = [name for name in read if name not in parents]
        crowded = crowd and read and dice.pick(counted if counted and dice.chance(0.8) else read)
        scale = dice.pick([2, 3, 4, 6, 6, 9, 12])
        for name, table in self._tables.items():
            if name == crowded:
                self._add_crowds(table, crowd)
                continue
            size = dice.between(scale, 2 * scale) * (1 if name in parents else 2)
            size = dice.between(2, 3) if name in self._scarce else size
            size += limit if name in read else 0
            for at in range(size if name in read or name in parents else UNREAD_ROWS):
                self._add(table, {}, is_hot=at < 3 or dice.chance(0.4))
        for _ in range(ROUNDS):
            if not sum(self._mend(link) for link in self._links):
                break

    def _add_crowds(self, table: DealtTable, crowd: int) -> None:
        """The rows of a crowd share what the gold query groups by, and what it asks of them."""
        plan, dice = table.plan, self._dice
        grouping, filtering = self._steering_links(plan)
        asked = {column for demand in plan.demands for it in demand.choices for column in it}
        shared = plan.grouped.union(*(link.columns for link in grouping + filtering))
        shared |= asked if dice.chance(0.7) else set()
        shared = {it for it in shared if it in table.free and (it,) not in table.by_key}
        fresh = plan.distinct - shared if dice.chance(0.6) else set()
        sizes = [*dice.shuffled([crowd + 1, crowd, crowd - 1]), 1, 2]
        sizes += [crowd + 1, crowd + 3] if crowd < 10 else []
        for at, size in enumerate(filter(None, sizes)):
            apart: Record = {}
            for link in grouping:
                for parent in self._tables[link.parent].rows[at : at + 1]:
                    apart |= _pointing_at(link, parent)
            new_groups = plan.grouped - apart.keys() - asked if at else set()
            if first := self._add(table, apart, is_hot=True, fresh=new_groups):
                same = {it: first[it] for it in sorted(shared)}
                for _ in range(size - 1):
                    if not self._add(table, same, dice.chance(0.8), fresh):
                        break

    def _steering_links(self, plan: TablePlan) -> tuple[list[Link], list[Link]]:
        """Those that the gold query seems to group by, and those that lead to a condition."""
        dice, tables = self._dice, self._plan.tables
        above = {link: [link.parent] for link in plan.links}
        for line in above.values():
            for name in line:
                line += [it.parent for it in tables[name].links if it.parent not in line]
        joined = [link for link in plan.links if tables[link.parent].is_read]
        grouping = [
            link
            for link in plan.links
            if plan.grouped & set(link.columns) or any(tables[it].grouped for it in above[link])
        ]
        if not grouping and not plan.grouped and joined:
            grouping = [dice.pick(joined)]  # A subquery counts, with no GROUP BY.
        elif len(grouping) > 1 and dice.chance(0.7):
            grouping = [dice.pick(grouping)]
        filtering = [link for link in joined if any(tables[it].demands for it in above[link])]
        return grouping, [link for link in filtering if dice.chance(0.7)]

    def _mend(self, link: Link) -> int:
        """Adds the rows that a link lacks, and counts them."""
        child, parent = self._tables[link.child], self._tables[link.parent]
        before = len(child.rows) + len(parent.rows)
        for row in list(child.rows):  # In a cycle, or with a generated column, the child is first.
            self._parent_of(link, row)
        for row in list(parent.rows) if link in self._plan.complete else ():
            if key_of(row, link.keys) not in self._with_child[link]:
                self._add(child, _pointing_at(link, row), is_hot=False)
        return len(child.rows) + len(parent.rows) - before

    def _add(
        self, table: DealtTable, fixed: Record, is_hot: bool, fresh: Collection[str] = ()
    ) -> Record | None:
        if self._depth >= MAX_DEPTH:
            return None
        self._depth += 1
        stored = None
        in_keys = [it for key in table.by_key for it in key if it not in fixed]
        for tried in range(TRIES):
            # A row that is refused cools down, and in the end gets new values for all its keys.
            is_hot &= tried < 2
            new = {*fresh, *(in_keys if tried >= TRIES - 2 else ())}
            given = (table.planted() if is_hot else {}) | fixed
            row, pinned = table.draw(new) | given, set(given)
            for link in table.plan.links:
                if not row.keys() >= set(link.columns):
                    continue  # It is generated.
                if pinned.issuperset(link.columns):
                    parent = self._parent_of(link, row)
                else:
                    parent = self._some_parent(link, row, is_hot, not new.isdisjoint(link.columns))
                taken = _inherited(table.plan, link, parent) if parent else {}
                row |= {it: value for it, value in taken.items() if it in table.free}
                pinned.update(taken)
            if table.reconcile(row, pinned) and (stored := self._insert(table, row)):
                break
        self._depth -= 1
        return stored

    def _some_parent(self, link: Link, row: Record, is_hot: bool, anew: bool) -> Record | None:
        """Some get many children and, until they are mended, some none."""
        dice, parents = self._dice, self._tables[link.parent]
        if None in key_of(row, link.columns) and not is_hot:
            return None
        if not parents.rows:
            is_own = link.parent == link.child and not parents.plan.table.generated
            return row if is_own else None
        choices = parents.rows[
            : max(3 if link.parent in self._scarce else 2, len(parents.rows) * 3 // 4)
        ]
        if link.columns in self._tables[link.child].by_key:
            choices = [it for it in choices if key_of(it, link.keys) not in self._with_child[link]]
        if anew or not choices:
            return self._add(parents, {}, is_hot)
        if is_hot and dice.chance(self._focus[link]):
            return choices[min(len(choices) - 1, dice.pick([0, 0, 0, 1, 1, 2]))]
        return dice.pick(choices)

    def _parent_of(self, link: Link, row: Record) -> Record | None:
        """It is made if it is missing."""
        parents, key = self._tables[link.parent], key_of(row, link.columns)
        known = parents.by_key[link.keys]
        if None in key or key in known or not set(link.keys) <= set(parents.free):
            return known.get(key)
        fixed = {it: row[column] for it, column in zip(link.keys, link.columns, strict=True)}
        return self._add(parents, fixed, self._dice.chance(0.5))

    def _insert(self, table: DealtTable, row: Record) -> Record | None:
        try:
            rows = self._connection.execute(table.insert, [row[it] for it in table.free]).fetchall()
        except _REFUSALS:
            return None
        stored = dict(zip(table.plan.table.types, rows[0], strict=True))
        table.keep(stored)
        for link in table.plan.links:
            self._with_child[link].add(key_of(stored, link.columns))
        return stored


def _inherited(plan: TablePlan, link: Link, parent: Record) -> Record:
    copies = {column: parent[source] for column, source in plan.copies.get(link, {}).items()}
    return _pointing_at(link, parent) | copies


def _pointing_at(link: Link, parent: Record) -> Record:
    return {column: parent[key] for column, key in zip(link.columns, link.keys, strict=True)}

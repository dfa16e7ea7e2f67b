"""Settles, for one gold query, which of the real data's regularities its variants keep."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from itertools import combinations

from sql_agent_env.lexer import fold, tokens, unquoted
from sql_agent_env.sandbox import ColumnId, Value
from sql_agent_env.syntax.ordering import ending
from sql_agent_env.task import DataError
from sql_agent_env.tasks.variants import habits
from sql_agent_env.tasks.variants.demands import AGGREGATES, Demand, demands
from sql_agent_env.tasks.variants.habits import Dependency
from sql_agent_env.tasks.variants.links import links_around
from sql_agent_env.tasks.variants.survey import Link, Record, Survey, Table
from sql_agent_env.tasks.variants.values import invented

MAX_LIMIT = 1_000  # A larger one is left to the visible database.


@dataclass
class TablePlan:
    table: Table
    sample: list[Record]
    links: list[Link]
    is_read: bool
    # What the gold query does with its columns.
    read: set[str]
    grouped: set[str]
    distinct: set[str]
    demands: list[Demand]
    # What holds in every variant.
    keys: list[tuple[str, ...]] = field(default_factory=list)
    required_keys: tuple[tuple[str, ...], ...] = ()  # those that are declared or referred to
    singles: set[tuple[str, Value]] = field(default_factory=set)  # values that one row may have
    twins: list[tuple[str, str]] = field(default_factory=list)  # always equal
    opposites: list[tuple[str, str]] = field(default_factory=list)  # never equal
    dependencies: list[Dependency] = field(default_factory=list)
    copies: dict[Link, dict[str, str]] = field(default_factory=dict)

    @property
    def linking(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(column for link in self.links for column in link.columns))

    @property
    def asked(self) -> list[tuple[str, Value]]:
        choices = [it for demand in self.demands if demand.is_equality for it in demand.choices]
        return [cell for choice in choices for cell in choice.items()]

    @property
    def monotonous(self) -> list[str]:
        """The columns that are read, in which the gold query can't tell the real values apart."""
        cells = {it: {(it, row[it]) for row in self.sample} for it in sorted(self.read)}
        return [it for it, found in cells.items() if len(found) == 1 or found <= set(self.asked)]


@dataclass(frozen=True)
class Plan:
    survey: Survey
    tables: dict[str, TablePlan]  # parents first
    complete: list[Link]  # Each parent has a child.
    counts: list[int]
    limit: int  # the rows that it takes to fill the LIMIT


class Planner:
    def __init__(self, survey: Survey, gold: str, reads: Collection[ColumnId]) -> None:
        names = {table for table, _ in reads}
        for name in sorted(names & survey.left_out.keys()):
            raise DataError(f"table {name} can't be copied: {survey.left_out[name]}")
        words = {fold(unquoted(token)) for token in tokens(gold)}
        if {"using", "natural"} & words:  # SQLite doesn't report what only these read.
            names |= words
        self._survey = survey
        self._read = [name for name in survey.tables if name in names]
        views = [sql for name, sql in survey.views.items() if name in names]
        self._wanted = demands(survey, [gold, *views], self._read)
        self._columns = {*reads, *((it.table, it.column) for it in self._wanted.mentions)}
        self._links = links_around(survey, self._read, self._wanted)
        self._limit = sum(int(it[0]) for it in tokens(ending(gold).limit) if it[0].isdecimal())

    def plan(self, is_faithful: bool) -> Plan:
        """A plan that isn't faithful keeps only what is declared, in the tables that are read."""
        loose = [] if is_faithful else self._read
        tables = {name: self._table(name, name in loose) for name in self._links}
        complete = [
            link
            for it in tables.values()
            for link in it.links
            if not (link.parent in loose or self._sifts(link, it))
            and self._survey.is_complete(link)
        ]
        counts = list(dict.fromkeys(self._wanted.counts))
        limit = self._limit if self._limit <= MAX_LIMIT else 0
        return Plan(self._survey, tables, complete, counts, limit)

    def _table(self, name: str, is_loose: bool) -> TablePlan:
        table, wanted = self._survey.tables[name], self._wanted
        plan = TablePlan(
            table,
            self._survey.sample(name),
            self._links[name],
            is_read=name in self._read,
            read={column for column in table.types if (name, column) in self._columns},
            grouped=wanted.columns_in(name, "GROUP"),
            distinct=wanted.columns_in(name, "DISTINCT"),
            demands=[it for it in wanted.values if it.table == name],
        )
        referring = [it for own in self._links.values() for it in own if it.parent == name]
        plan.required_keys = (*table.declared_keys, *(it.keys for it in referring))
        plan.keys = list(plan.required_keys)
        if not is_loose:
            _keep_uniqueness(plan, self._repeating(plan, referring))
            plan.keys += [(it,) for it in table.types if (name, it) in wanted.identities]
            _keep_agreements(plan, wanted.contrasts)
            joined = {key for it in referring for key in it.keys}
            plan.dependencies += self._aliases(plan, joined - wanted.columns_in(name, "SELECT"))
            plan.copies = {link: self._survey.copies(link) for link in plan.links}
        plan.sample = _without_gaps(plan)
        return plan

    def _repeating(self, plan: TablePlan, referring: list[Link]) -> set[str]:
        """The columns in which the gold query expects repeats, whatever the sample shows."""
        if not plan.is_read:
            return set()
        wanted, columns = self._wanted, set[str]()
        if not any(it.child in self._read and it.child != it.parent for it in referring):
            counted = () if AGGREGATES.isdisjoint(wanted.words) else ("WHERE", "HAVING")
            columns |= wanted.columns_in(plan.table.name, "GROUP", "DISTINCT", "OVER", *counted)
        singled_out = {it.table for it in wanted.values if it.is_single}
        for link in plan.links:
            sums_up_one = link.parent in singled_out and not AGGREGATES.isdisjoint(wanted.words)
            if link.parent in self._read and (
                "GROUP" in wanted.words or wanted.counts or sums_up_one
            ):
                columns.update(link.columns)
        return columns

    def _aliases(self, plan: TablePlan, only_joined: set[str]) -> Iterator[Dependency]:
        """A row that the gold query picks by one name keeps its others: 'VAC' for 'Vaccination'."""
        names = [
            column
            for column in plan.table.types
            if (column,) in plan.keys and column not in {*plan.linking, *plan.table.generated}
            if all(isinstance(row[column], str) for row in plan.sample)
        ]
        spare = [it for it in names if it not in plan.read - only_joined]
        for column, value in plan.asked:
            aliases = [it for it in spare if it != column]
            if aliases and column in names and isinstance(value, str):
                row = self._survey.row_with(plan.table.name, column, value)
                for alias in aliases if row else ():
                    yield column, alias, {value: row[alias]}
                    yield alias, column, {row[alias]: value}

    def _sifts(self, link: Link, child: TablePlan) -> bool:
        """Whether the gold query tells parents with a child from those without.

        An inner join that is grouped doesn't. It says "for each parent", as an outer join would.
        """
        only_joins = "GROUP" not in self._wanted.words and child.read <= set(child.linking)
        reads_both = child.is_read and link.parent in self._read
        return reads_both and (self._wanted.asks_for_absence or only_joins)


def _keep_uniqueness(plan: TablePlan, repeating: set[str]) -> None:
    columns = tuple(plan.table.types)
    keys: list[tuple[str, ...]] = [(it,) for it in columns if it not in repeating]
    plan.keys += [it for it in keys if habits.never_repeats(plan.sample, it)]
    if not any(len(key) == 1 for key in plan.keys):
        keys = [plan.linking, columns] if len(plan.links) > 1 else [columns]
        plan.keys += [it for it in keys if len(it) > 1 and habits.never_repeats(plan.sample, it)]
    choices = [it for demand in plan.demands if demand.is_single for it in demand.choices]
    plan.singles = {cell for it in choices for cell in it.items() if cell[0] not in repeating}


def _keep_agreements(plan: TablePlan, contrasts: list[set[ColumnId]]) -> None:
    sample, linking = plan.sample, set(plan.linking)
    parents = {link.columns[0]: link.parent for link in plan.links if len(link.columns) == 1}
    keyed = linking | {key[0] for key in plan.table.declared_keys if len(key) == 1}
    free = [it for it in plan.table.types if it not in plan.table.generated]
    for one, other in combinations(free, 2):
        pair = {one, other}
        if {(plan.table.name, it) for it in pair} in contrasts:
            continue
        are_siblings = one in parents and parents[one] == parents.get(other)
        if are_siblings and habits.never_equal(sample, one, other):
            plan.opposites.append((one, other))
        elif len(plan.read & pair) == 1 and habits.always_equal(sample, one, other):
            # Ids agree by chance wherever both count up.
            is_chance = pair <= linking or (pair & keyed and habits.counts_up(sample, one))
            if are_siblings or not is_chance:
                plan.twins.append((one, other))
    varying = [it for it in free if (it,) not in plan.keys]
    for cause, effect, pairs in habits.dependencies(sample, varying, plan.read):
        if effect not in linking and not {(cause, effect), (effect, cause)} & set(plan.twins):
            # If the real pairs stayed, a query that reads both could have one of them typed in.
            stay = cause not in linking and not {cause, effect} <= plan.read
            plan.dependencies.append((cause, effect, pairs if stay else {}))


def _without_gaps(plan: TablePlan) -> list[Record]:
    """A table or a column that holds nothing would make a constant of the answer."""
    sample, types = plan.sample, plan.table.types
    empty = [it for it in sorted(plan.read) if all(row[it] is None for row in sample)]
    gaps = {it: invented(types[it]) for it in (empty if sample else types)}
    rows = sample or [{}]
    return sample + [
        rows[at % len(rows)] | {column: it[at % len(it)] for column, it in gaps.items()}
        for at in range(max(12, 3 * len(rows)) if gaps else 0)
    ]

"""Settles, for one gold query, which of the real data's regularities its variants keep."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from itertools import combinations

from sql_agent_env.lexer import fold, tokens, unquoted
from sql_agent_env.sandbox import ColumnId, Value
from sql_agent_env.syntax.ordering import ending
from sql_agent_env.task import DataError
from sql_agent_env.tasks.variants import habits
from sql_agent_env.tasks.variants.demands import AGGREGATES, Demand, Demands, demands, with_twins
from sql_agent_env.tasks.variants.survey import Link, Record, Survey, Table
from sql_agent_env.tasks.variants.values import invented

MAX_LIMIT = 1_000  # A larger one is left to the visible database.


@dataclass
class TablePlan:
    table: Table
    sample: list[Record]
    is_read: bool
    links: list[Link]
    demands: list[Demand]
    copies: dict[Link, dict[str, str]] = field(default_factory=dict)
    keys: list[tuple[str, ...]] = field(default_factory=list)
    singles: set[tuple[str, Value]] = field(default_factory=set)  # values that one row may have
    twins: list[tuple[str, str]] = field(default_factory=list)  # always equal
    opposites: list[tuple[str, str]] = field(default_factory=list)  # never equal
    dependencies: list[tuple[str, str, dict[Value, Value]]] = field(default_factory=list)
    to_vary: set[str] = field(
        default_factory=set
    )  # All their real values are one to the gold query.
    grouped: set[str] = field(default_factory=set)
    distinct: set[str] = field(default_factory=set)


@dataclass(frozen=True)
class Plan:
    survey: Survey
    tables: dict[str, TablePlan]  # parents first, as far as cycles allow
    complete: list[Link]  # Each parent has a child.
    counts: list[int]
    limit: int  # the rows that it takes to fill the LIMIT


def make_plan(survey: Survey, gold: str, reads: Collection[ColumnId], is_faithful: bool) -> Plan:
    """A plan that isn't faithful keeps only what is declared, in the tables that are read."""
    views = [sql for name, sql in survey.views.items() if any(name == it for it, _ in reads)]
    named = {fold(unquoted(token)) for token in tokens(gold)}
    for name, _ in sorted(reads):
        if name in survey.left_out:
            raise DataError(f"table {name} can't be copied: {survey.left_out[name]}")
    # SQLite doesn't report what only USING or NATURAL reads.
    by_name = named if {"using", "natural"} & named else set()
    read = [it for it in survey.tables if it in by_name or any(it == name for name, _ in reads)]
    wanted = demands(survey, [gold, *views], read)
    columns = {*reads, *((it.table, it.column) for it in wanted.mentions)}
    links = _links(survey, read, wanted)
    wanted.values += [*_for_parents(survey, links, wanted.values)]
    tables = {}
    for name in _parents_first(links):
        own = [it for it in wanted.values if it.table == name]
        tables[name] = plan = TablePlan(
            survey.tables[name], survey.sample(name), name in read, links[name], own
        )
        own_columns = {
            column for table, column in columns if table == name
        } & plan.table.types.keys()
        _keep_keys(plan, links, read, wanted, is_faithful)
        if is_faithful or name not in read:
            _keep_habits(plan, survey, own_columns)
        _fill_gaps(plan, own_columns, wanted)
    complete = [
        link
        for table in tables
        for link in links[table]
        if (is_faithful or link.parent not in read)
        and not (
            link.child in read and link.parent in read and _sifts(link, links, columns, wanted)
        )
        and survey.is_complete(link)
    ]
    limit = [int(it[0]) for it in tokens(ending(gold).limit) if it[0].isdecimal()]
    counts = list(dict.fromkeys(wanted.counts))
    return Plan(survey, tables, complete, counts, sum(limit) if sum(limit) <= MAX_LIMIT else 0)


def _links(survey: Survey, read: list[str], wanted: Demands) -> dict[str, list[Link]]:
    """Those of the tables that are read, their parents and children, and all their ancestors."""
    links = {name: list(survey.links_from(name)) for name in read}
    for one, other in wanted.joins:
        _join(survey, links, wanted, one, other)
    near = {*read, *(link.parent for name in read for link in links[name])}

    def is_light_child(name: str) -> bool:
        own = (*survey.tables[name].declared_links, *survey.namesakes(name))
        return any(link.parent in near for link in own) and not survey.is_bulky(name)

    waiting = [name for name in survey.tables if name in near or is_light_child(name)]
    for name in waiting:
        if name not in links:
            links[name] = survey.links_from(name)
        waiting += [link.parent for link in links[name] if link.parent not in waiting]
    return links


def _join(
    survey: Survey, links: dict[str, list[Link]], wanted: Demands, one: ColumnId, other: ColumnId
) -> None:
    """Lets two columns meet that the gold query compares: by a link, or else by common values."""

    def lineage(column: ColumnId) -> list[ColumnId]:
        line = [column]
        for table, name in line:
            for link in links.get(table, ()):
                pairs = zip(link.columns, link.keys, strict=True)
                line += {(link.parent, key) for own, key in pairs if own == name} - set(line)
        return line

    def keyness(column: ColumnId) -> tuple[bool, bool, int]:
        sample = survey.sample(column[0])
        is_declared = column[1:] in survey.tables[column[0]].declared_keys
        return is_declared, habits.never_repeats(sample, column[1:]), len(sample)

    if set(lineage(one)) & set(lineage(other)):
        return
    child, parent = sorted((one, other), key=keyness)
    if any(keyness(parent)[:2]) and len(lineage(child)) == 1 and child[0] != parent[0]:
        links[child[0]].append(Link(child[0], child[1:], parent[0], parent[1:]))
        return
    known = (row[name] for table, name in (parent, child) for row in survey.sample(table)[:8])
    common = [it for it in dict.fromkeys(known) if it is not None][:5]
    for table, name in (one, other) if common else ():
        wanted.values.append(Demand(table, tuple({name: value} for value in common)))


def _for_parents(
    survey: Survey, links: dict[str, list[Link]], values: list[Demand]
) -> Iterator[Demand]:
    """A constant for a foreign key needs a parent."""
    for table, choices, *_ in values:
        for link in links[table]:
            keys = [
                {link.keys[0]: it[link.columns[0]]} for it in choices if it.get(link.columns[0])
            ]
            if keys and len(link.keys) == 1:
                yield Demand(link.parent, tuple(with_twins(survey, link.parent, it) for it in keys))


def _parents_first(links: dict[str, list[Link]]) -> Iterator[str]:
    waiting = dict(links)
    while waiting:
        name = min(
            waiting, key=lambda it: len({link.parent for link in links[it]} & waiting.keys() - {it})
        )
        del waiting[name]
        yield name


def _sifts(
    link: Link, links: dict[str, list[Link]], columns: set[ColumnId], wanted: Demands
) -> bool:
    """Whether the gold query tells parents with a child from those without.

    An inner join that is grouped doesn't. It says "for each parent", as an outer join would.
    """
    linking = {column for it in links[link.child] for column in it.columns}
    of_child = {column for table, column in columns if table == link.child and column}
    return wanted.asks_for_absence or ("GROUP" not in wanted.words and of_child <= linking)


def _keep_keys(
    plan: TablePlan,
    links: dict[str, list[Link]],
    read: list[str],
    wanted: Demands,
    is_faithful: bool,
) -> None:
    """What never repeats in the sample doesn't in a variant, unless the gold query expects it."""
    name, sample = plan.table.name, plan.sample
    referred = [it for table in links for it in links[table] if it.parent == name]
    linking = tuple(dict.fromkeys(column for link in plan.links for column in link.columns))
    repeating: set[str] = set()
    if name in read and not any(it.child in read and it.child != name for it in referred):
        clauses = ["GROUP", "DISTINCT", "OVER"]
        clauses += ["WHERE", "HAVING"] * bool(AGGREGATES.intersection(wanted.words))
        repeating = {column for table, column in wanted.columns_in(*clauses) if table == name}
    if name in read and ("GROUP" in wanted.words or wanted.counts):
        repeating |= {it for link in plan.links if link.parent in read for it in link.columns}
    if name in read and not is_faithful:
        repeating = set(plan.table.types)
    plan.keys = [*plan.table.declared_keys, *(it.keys for it in referred)]
    plan.keys += [
        (it,)
        for it in plan.table.types
        if it not in repeating and habits.never_repeats(sample, [it])
    ]
    if not any(len(key) == 1 for key in plan.keys) and (is_faithful or name not in read):
        wholes = [linking] * (len(plan.links) > 1) + [tuple(plan.table.types)]
        plan.keys += [it for it in wholes if len(it) > 1 and habits.never_repeats(sample, it)]
    plan.keys = list(dict.fromkeys(plan.keys))
    plan.singles = {
        (column, value)
        for demand in plan.demands
        for choice in demand.choices
        for column, value in choice.items()
        if demand.is_single and column not in repeating
    }


def _keep_habits(plan: TablePlan, survey: Survey, read: set[str]) -> None:
    sample, table = plan.sample, plan.table
    parents = {link.columns[0]: link.parent for link in plan.links if len(link.columns) == 1}
    linking = {column for link in plan.links for column in link.columns}
    keyed = linking | {column for key in table.declared_keys if len(key) == 1 for column in key}
    free = [it for it in table.types if it not in table.generated]
    for one, other in combinations(free, 2):
        are_siblings = one in parents and parents[one] == parents.get(other)
        if are_siblings and habits.never_equal(sample, one, other):
            plan.opposites.append((one, other))
        # Two ids agree by chance wherever both count up from 1.
        elif (are_siblings or not keyed & {one, other}) and len(read & {one, other}) == 1:
            plan.twins += [(one, other)] * habits.always_equal(sample, one, other)
    varying = [it for it in free if (it,) not in plan.keys]
    for cause, effect, pairs in habits.dependencies(sample, varying, read):
        if effect not in linking and not {(cause, effect), (effect, cause)} & set(plan.twins):
            # If the real pairs stayed, a query that reads both could have one of them typed in.
            stay = cause not in linking and not {cause, effect} <= read
            plan.dependencies.append((cause, effect, pairs if stay else {}))
    plan.copies = {link: survey.copies(link) for link in plan.links}


def _fill_gaps(plan: TablePlan, read: set[str], wanted: Demands) -> None:
    """A table or a column that holds nothing, or one value, would make a constant of the answer."""
    name, types = plan.table.name, plan.table.types
    plan.grouped = {column for table, column in wanted.columns_in("GROUP") if table == name}
    plan.distinct = {column for table, column in wanted.columns_in("DISTINCT") if table == name}
    empty = [it for it in types if all(row[it] is None for row in plan.sample)]
    gaps = {it: invented(types[it]) for it in empty if it in read or not plan.sample}
    asked = {
        item
        for demand in plan.demands
        if demand.is_equality
        for it in demand.choices
        for item in it.items()
    }
    for column in read - gaps.keys():
        values = {(column, row[column]) for row in plan.sample}
        if len(values) == 1 or values <= asked:
            plan.to_vary.add(column)
    if gaps:
        rows = plan.sample or [{}]
        made_up = [
            rows[at % len(rows)] | {column: it[at % len(it)] for column, it in gaps.items()}
            for at in range(max(12, 3 * len(rows)))
        ]
        plan.sample = [*plan.sample, *made_up]

"""Which tables a variant fills, and how they refer to one another."""

from collections.abc import Iterator

from sql_agent_env.sandbox import ColumnId
from sql_agent_env.tasks.variants.demands import Demand, Demands, with_twins
from sql_agent_env.tasks.variants.habits import never_repeats
from sql_agent_env.tasks.variants.survey import Link, Survey

Links = dict[str, list[Link]]  # by child


def links_around(survey: Survey, read: list[str], wanted: Demands) -> Links:
    """For the tables that are read, their parents, the children of both, and all their ancestors.

    Parents come first, as far as cycles allow. What the links take is added to `wanted`.
    """
    links = {name: list(survey.links_from(name)) for name in read}
    for one, other in wanted.joins:
        if not _lineage(links, one) & _lineage(links, other):
            _let_meet(survey, links, wanted, one, other)
    near = {*read, *(link.parent for name in read for link in links[name])}

    def is_light_child(name: str) -> bool:
        own = (*survey.tables[name].declared_links, *survey.namesakes(name))
        return any(link.parent in near for link in own) and not survey.is_bulky(name)

    waiting = [name for name in survey.tables if name in near or is_light_child(name)]
    for name in waiting:
        links.setdefault(name, survey.links_from(name))
        waiting += [link.parent for link in links[name] if link.parent not in waiting]
    wanted.values += list(_for_parents(survey, links, wanted.values))
    return {name: links[name] for name in _parents_first(links)}


def _lineage(links: Links, column: ColumnId) -> set[ColumnId]:
    """The column, and the keys that it refers to."""
    line = [column]
    for table, name in line:
        for link in links.get(table, ()):
            pairs = zip(link.columns, link.keys, strict=True)
            line += {(link.parent, key) for own, key in pairs if own == name} - set(line)
    return set(line)


def _let_meet(survey: Survey, links: Links, wanted: Demands, *columns: ColumnId) -> None:
    """Two columns that the gold query compares get a link, or else values in common."""

    def is_key(column: ColumnId) -> tuple[bool, bool]:
        is_declared = column[1:] in survey.tables[column[0]].declared_keys
        return is_declared, never_repeats(survey.sample(column[0]), column[1:])

    child, parent = sorted(columns, key=lambda it: (is_key(it), len(survey.sample(it[0]))))
    if any(is_key(parent)) and _lineage(links, child) == {child} and child[0] != parent[0]:
        links[child[0]].append(Link(child[0], child[1:], parent[0], parent[1:]))
        return
    known = (row[name] for table, name in (parent, child) for row in survey.sample(table)[:8])
    if common := [it for it in dict.fromkeys(known) if it is not None][:5]:
        wanted.values += [Demand(it, tuple({name: v} for v in common)) for it, name in columns]


def _for_parents(survey: Survey, links: Links, values: list[Demand]) -> Iterator[Demand]:
    """A constant for a foreign key needs a parent."""
    for demand in values:
        for _, (column, *more), parent, (key, *_) in links[demand.table]:
            keys = [{key: it[column]} for it in demand.choices if it.get(column) is not None]
            if keys and not more:
                choices = tuple(with_twins(survey, parent, it) for it in keys)
                yield Demand(parent, choices, demand.is_equality)


def _parents_first(links: Links) -> Iterator[str]:
    waiting = {name: {link.parent for link in own} - {name} for name, own in links.items()}
    while waiting:
        name = min(waiting, key=lambda it: len(waiting[it] & waiting.keys()))
        del waiting[name]
        yield name

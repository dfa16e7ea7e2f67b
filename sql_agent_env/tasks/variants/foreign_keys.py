"""Decides which tables a variant fills, and which foreign keys connect them."""

from collections.abc import Iterator

from sql_agent_env.sandbox import ColumnId
from sql_agent_env.tasks.variants.gold_analysis import (
    GoldAnalysis,
    TargetValues,
    with_equal_columns,
)
from sql_agent_env.tasks.variants.patterns import never_repeats
from sql_agent_env.tasks.variants.profile import DatabaseProfile, ForeignKey, Record

ForeignKeys = dict[str, list[ForeignKey]]  # by child table


def tables_to_fill(
    profile: DatabaseProfile, read: list[str], analysis: GoldAnalysis
) -> ForeignKeys:
    """Returns each table with its foreign keys, parents first as far as cycles allow.

    The tables are those that are read, their parents, the children of both, and all their
    ancestors. Values that the foreign keys need are added to `analysis.targets`.
    """
    by_table = {name: list(profile.foreign_keys_of(name)) for name in read}
    for one, other in analysis.joins:
        if not _with_referred_keys(by_table, one) & _with_referred_keys(by_table, other):
            _make_joinable(profile, by_table, analysis, one, other)
    near = {*read, *(fk.parent for name in read for fk in by_table[name])}

    def is_small_child(name: str) -> bool:
        own = (*profile.tables[name].declared_foreign_keys, *profile.guessed_foreign_keys(name))
        return any(fk.parent in near for fk in own) and not profile.is_bulky(name)

    queue = [name for name in profile.tables if name in near or is_small_child(name)]
    for name in queue:
        by_table.setdefault(name, profile.foreign_keys_of(name))
        queue += [fk.parent for fk in by_table[name] if fk.parent not in queue]
    analysis.targets += list(_targets_for_parents(profile, by_table, analysis.targets))
    return {name: by_table[name] for name in _parents_first(by_table)}


def _with_referred_keys(by_table: ForeignKeys, column: ColumnId) -> set[ColumnId]:
    """Returns the column, the key that it refers to, the key that this refers to, and so on."""
    chain = [column]
    for table, name in chain:
        for fk in by_table.get(table, ()):
            pairs = zip(fk.columns, fk.keys, strict=True)
            chain += {(fk.parent, key) for own, key in pairs if own == name} - set(chain)
    return set(chain)


def _make_joinable(
    profile: DatabaseProfile, by_table: ForeignKeys, analysis: GoldAnalysis, *columns: ColumnId
) -> None:
    """Gives two columns that the gold query joins a foreign key, or else values in common."""

    def is_key(column: ColumnId) -> tuple[bool, bool]:
        is_declared = column[1:] in profile.tables[column[0]].declared_keys
        return is_declared, never_repeats(profile.sample(column[0]), column[1:])

    child, parent = sorted(
        columns, key=lambda column: (is_key(column), len(profile.sample(column[0])))
    )
    refers_to_nothing = _with_referred_keys(by_table, child) == {child}
    if any(is_key(parent)) and refers_to_nothing and child[0] != parent[0]:
        by_table[child[0]].append(ForeignKey(child[0], child[1:], parent[0], parent[1:]))
        return
    known = (row[name] for table, name in (parent, child) for row in profile.sample(table)[:8])
    if common := [value for value in dict.fromkeys(known) if value is not None][:5]:
        analysis.targets += [
            TargetValues(table, tuple({name: value} for value in common)) for table, name in columns
        ]


def _targets_for_parents(
    profile: DatabaseProfile, by_table: ForeignKeys, targets: list[TargetValues]
) -> Iterator[TargetValues]:
    """A value that is planted in a foreign key needs a parent row with that key."""
    for target in targets:
        for fk in by_table[target.table]:
            values = [choice.get(fk.columns[0]) for choice in target.choices]
            keys: list[Record] = [{fk.keys[0]: value} for value in values if value is not None]
            if keys and len(fk.columns) == 1:
                choices = tuple(with_equal_columns(profile, fk.parent, key) for key in keys)
                yield TargetValues(fk.parent, choices, target.is_equality)


def _parents_first(by_table: ForeignKeys) -> Iterator[str]:
    parents = {name: {fk.parent for fk in own} - {name} for name, own in by_table.items()}
    while parents:
        name = min(parents, key=lambda table: len(parents[table] & parents.keys()))
        del parents[name]
        yield name

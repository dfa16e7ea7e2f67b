"""Regularities that a table's sample shows, though its schema doesn't declare them."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from itertools import permutations

from sql_agent_env.sandbox import Value
from sql_agent_env.tasks.variants.survey import Record

MAX_CHANCE = 0.001  # of seeing a regularity that isn't one

Dependency = tuple[str, str, dict[Value, Value]]  # cause, effect, and the known pairs


def never_repeats(sample: Sequence[Record], columns: Sequence[str]) -> bool:
    rows = [tuple(row[it] for it in columns) for row in sample]
    known = [row for row in rows if None not in row]
    return bool(known) and len(set(known)) == len(known)


def always_equal(sample: Sequence[Record], one: str, other: str) -> bool:
    return all(row[one] == row[other] for row in sample) and len({row[one] for row in sample}) > 1


def counts_up(sample: Sequence[Record], column: str) -> bool:
    numbers = {int(str(row[column])) for row in sample if str(row[column]).isdecimal()}
    return bool(numbers) and max(numbers) - min(numbers) < 2 * len(numbers)


def never_equal(sample: Sequence[Record], one: str, other: str) -> bool:
    return len(sample) > 2 and all(row[one] != row[other] or row[one] is None for row in sample)


def dependencies(
    sample: Sequence[Record], columns: Collection[str], around: Collection[str]
) -> Iterator[Dependency]:
    """Where one column's value gives away another's, as a city its country. One is in `around`."""
    for cause, effect in permutations(columns, 2):
        if cause in around or effect in around:
            pairs: dict[Value, Value] = {}
            if all(pairs.setdefault(row[cause], row[effect]) == row[effect] for row in sample):
                shares = [
                    it / len(sample) for it in Counter(row[effect] for row in sample).values()
                ]
                # How likely two rows agree by chance, for each row that had to.
                if sum(it * it for it in shares) ** (len(sample) - len(pairs)) < MAX_CHANCE:
                    yield cause, effect, pairs

"""Detects patterns that a table's sampled rows follow, although its schema doesn't declare them."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from itertools import permutations

from sql_agent_env.sandbox import Value
from sql_agent_env.tasks.variants.profile import Record

MAX_COINCIDENCE = 0.001  # A pattern counts only if it is less likely than this to be chance.

Dependency = tuple[str, str, dict[Value, Value]]  # cause, effect, and the known pairs of values


def never_repeats(sample: Sequence[Record], columns: Sequence[str]) -> bool:
    rows = [tuple(row[column] for column in columns) for row in sample]
    known = [row for row in rows if None not in row]
    return bool(known) and len(set(known)) == len(known)


def always_equal(sample: Sequence[Record], one: str, other: str) -> bool:
    return all(row[one] == row[other] for row in sample) and len({row[one] for row in sample}) > 1


def never_equal(sample: Sequence[Record], one: str, other: str) -> bool:
    return len(sample) > 2 and all(row[one] != row[other] or row[one] is None for row in sample)


def is_sequential(sample: Sequence[Record], column: str) -> bool:
    """Whether the column holds whole numbers with few gaps, as ids do."""
    numbers = {int(str(row[column])) for row in sample if str(row[column]).isdecimal()}
    return bool(numbers) and max(numbers) - min(numbers) < 2 * len(numbers)


def dependencies(
    sample: Sequence[Record], columns: Collection[str], involving: Collection[str]
) -> Iterator[Dependency]:
    """Finds functional dependencies, such as that a city determines its country."""
    for cause, effect in permutations(columns, 2):
        if cause in involving or effect in involving:
            pairs: dict[Value, Value] = {}
            if all(pairs.setdefault(row[cause], row[effect]) == row[effect] for row in sample):
                counts = Counter(row[effect] for row in sample).values()
                chance_to_agree = sum((count / len(sample)) ** 2 for count in counts)
                rows_that_had_to_agree = len(sample) - len(pairs)
                if chance_to_agree**rows_that_had_to_agree < MAX_COINCIDENCE:
                    yield cause, effect, pairs

"""Chooses which tasks a dataset holds, and their order."""

import argparse
import heapq
import math
import random
import sys
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import chain, islice
from pathlib import Path
from typing import TypeAlias, TypeVar

from env_common.cli import whole_number
from env_common.errors import CallerError, unknown_value
from env_common.evaluation.samples import by_task
from env_common.evaluation.transcript import check_style, read_results

Item = TypeVar("Item")
Mix: TypeAlias = Item | Iterable[Item] | Mapping[Item, float] | str
"""One value, several, or a weight for each. As text: `2`, `1-3`, `design:3,repair`."""


def add_order_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--seed", type=whole_number, help="draw from the whole split (default: its own order)")
    add("--offset", type=whole_number, default=0, metavar="N", help="skip the first N rows")
    add(
        "--from",
        dest="transcript",
        type=Path,
        metavar="TRANSCRIPT",
        help="in place of a split, the tasks on which the samples of eval --samples differed",
    )


def weights(mix: Mix[Item] | None, valid: Sequence[Item], name: str) -> dict[Item | None, float]:
    """Parse a mix into a weight for each value. With no mix, the only key is None, for any."""
    if mix is None:
        return {None: 1}
    pairs: Iterable[tuple[object, float]]
    if isinstance(mix, Mapping):
        pairs = mix.items()
    else:
        parts = mix if isinstance(mix, Iterable) and not isinstance(mix, str) else [mix]
        pairs = _weighted(",".join(map(str, parts)))
    by_name = {str(value): value for value in valid}
    chosen: dict[Item | None, float] = {}
    for given, weight in pairs:
        first, _, last = str(given).partition("-")
        if not (first in by_name and (last or first) in by_name) or str(given).endswith("-"):
            raise unknown_value(name, given, valid)
        if not 0 < weight < math.inf:
            raise CallerError(f"The weight of {name} {given} must be a number above 0")
        ends = sorted(valid.index(by_name[end]) for end in (first, last or first))
        chosen |= dict.fromkeys(valid[ends[0] : ends[1] + 1], weight)
    if not chosen:
        raise CallerError(f"The mix names no {name}")
    return chosen


def _weighted(text: str) -> Iterator[tuple[str, float]]:
    for part in text.split(","):
        given, has_weight, weight = part.partition(":")
        try:
            yield given.strip(), float(weight) if has_weight else 1
        except ValueError:
            yield given.strip(), 0


def drawn(size: int, item_at: Callable[[int], Item], seed: object = None) -> Iterator[Item]:
    """Yield each item once. A seed shuffles them lazily, so a huge split costs nothing extra."""
    rng = random.Random(str(seed))
    moved: dict[int, int] = {}
    for index in range(size):
        # Of a generator's methods, only `random` is promised to stay the same.
        other = index if seed is None else index + int(rng.random() * (size - index))
        yield item_at(moved.get(other, other))
        if other != index:
            moved[other] = moved.pop(index, index)


def mixed(streams: Iterable[tuple[Iterable[Item], float]]) -> Iterator[Item]:
    """Interleave the streams evenly, in proportion to their weights, until each runs out."""

    def timed(items: Iterable[Item], weight: float) -> Iterator[tuple[float, Item]]:
        return (((index + 0.5) / weight, item) for index, item in enumerate(items))

    merged = heapq.merge(*(timed(*stream) for stream in streams), key=lambda pair: pair[0])
    return (item for _, item in merged)


def stretch(items: Iterable[Item], offset: int, count: int | None) -> Iterator[Item]:
    """Skip `offset` items and yield at most `count`. It is an error if none is left."""
    rest = islice(items, min(offset, sys.maxsize), None)
    if not (first := list(islice(rest, 1))):
        raise CallerError("No task is left" + f" after an offset of {offset}" * bool(offset))
    return islice(chain(first, rest), count and min(count, sys.maxsize))


def with_signal(transcript: str | Path, environment: str, style: str | None = None) -> list[str]:
    """Return the ids of the tasks on which a model's samples differed in score."""
    results = read_results(Path(transcript), environment)
    check_style(Path(transcript), results.run, style)
    tasks = by_task(results.scored)
    if not any(len(task.records) > 1 for task in tasks):
        raise CallerError(f"No task in {transcript} has two scored samples; run eval --samples 8")
    if not (ids := [task.id for task in tasks if task.differ]):
        raise CallerError(f"The samples in {transcript} differ on no task")
    return ids

"""The problems of a dataset: a mix of levels and tasks, from a split or from a transcript."""

from collections.abc import Iterator
from pathlib import Path

from api_design_env.core.problem import LEVELS, TASKS, Difficulty, Task
from api_design_env.problems import PackPath, StylePath, catalog
from api_design_env.problems.splits import Criteria, Split, SplitEntry, WrittenSplit
from env_common.errors import CallerError
from env_common.training.selection import Mix, drawn, mixed, stretch, weights, with_signal


def select(
    split: str,
    count: int | None,
    *,
    difficulty: Difficulty | None = None,
    task: Mix[Task] | None = None,
    level: Mix[int] | None = None,
    seed: int | None = None,
    offset: int = 0,
    transcript: str | Path | None = None,
    pack: PackPath = None,
    style: StylePath = None,
) -> list[str]:
    """Their ids. A `transcript` takes the place of `split`."""
    tasks, levels = weights(task, TASKS, "task"), weights(level, LEVELS, "level")
    weighted_criteria = {
        Criteria(difficulty, one_task, one_level): task_weight * level_weight
        for one_task, task_weight in tasks.items()
        for one_level, level_weight in levels.items()
    }
    if transcript is None:
        source = catalog(pack).split(split)
        for criteria in weighted_criteria:
            catalog(pack).select(
                split, difficulty, criteria.task, 1, criteria.level
            )  # Or say what lacks.
    else:
        ids = with_signal(transcript, "api_design_env", catalog(pack, style).style_id)
        problems = [catalog(pack).problem(problem_id) for problem_id in ids]
        source = WrittenSplit(lambda: problems)
        if not any(
            criteria.fits(source[position])
            for criteria in weighted_criteria
            for position in range(len(source))
        ):
            raise CallerError(f"No problem whose samples differ in {transcript} is of that kind")
    entries = mixed(
        (_fitting(source, criteria, seed), weight) for criteria, weight in weighted_criteria.items()
    )
    return [entry.problem_id for entry in stretch(entries, offset, count)]


def _fitting(split: Split, criteria: Criteria, seed: int | None) -> Iterator[SplitEntry]:
    """A split repeats its kinds, so the places in its first period show where all the rest are."""
    places = [position for position in range(split.period) if criteria.fits(split[position])]

    def entry_at(index: int) -> SplitEntry:
        period, place = divmod(index, len(places))
        return split[period * split.period + places[place]]

    size = len(split) // split.period * len(places)
    return drawn(size, entry_at, None if seed is None else (seed, *criteria))

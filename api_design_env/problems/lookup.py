"""Finds a problem by its id, its place in a split, or chance."""

import os
import random
from functools import cache, lru_cache
from itertools import islice
from pathlib import Path

from api_design_env.problem import DIFFICULTIES, Difficulty, Problem, Task
from api_design_env.problems.files import DomainFile, ProblemFile
from api_design_env.problems.g1 import Recipe, generate
from api_design_env.problems.loading import PackError, Source, build_problem
from api_design_env.problems.packs import BUILT_IN, Pack, read_pack
from api_design_env.problems.splits import (
    GENERATED_SPLITS,
    TEST_DOMAINS,
    VALIDATION_DOMAINS,
    Entry,
    GeneratedSplit,
    Split,
    WrittenSplit,
)
from env_common.errors import CallerError, unknown_value

PackPath = str | os.PathLike[str] | None
_SEEDS_FOR_A_PACK_DOMAIN = 5_000


class Catalog:
    """The built-in problems, and those of a pack."""

    def __init__(self, pack: Pack) -> None:
        self._pack = pack
        self._generate = lru_cache(maxsize=256)(self._build)
        self.splits: dict[str, Split] = {"curated": WrittenSplit(curated), **GENERATED_SPLITS}
        if written := list(pack.problems.values()):
            self.splits["pack"] = WrittenSplit(lambda: written)
        if pack.domains:
            domains = sorted(pack.domains)
            self.splits["pack_generated"] = GeneratedSplit(domains, _SEEDS_FOR_A_PACK_DOMAIN)

    def problem(self, problem_id: str) -> Problem:
        if problem_id in built_in_names("curated"):
            return _curated_problem(problem_id)
        if problem_id in self._pack.problems:
            return self._pack.problems[problem_id]
        return self._generate(problem_id)

    def split(self, name: str) -> Split:
        if name not in self.splits:
            raise unknown_value("split", name, self.splits)
        return self.splits[name]

    def at(self, split_name: str, index: int) -> Problem:
        split = self.split(split_name)
        if not 0 <= index < len(split):
            raise CallerError(f"The index must be from 0 to {len(split) - 1} in '{split_name}'")
        return self.problem(split[index].problem_id)

    def choose(
        self,
        problem_id: str | None = None,
        split_name: str | None = None,
        index: int | None = None,
        difficulty: Difficulty | None = None,
        task: Task | None = None,
        seed: int | None = None,
    ) -> Problem:
        """An id wins over an index, and that over a draw by difficulty, task and seed."""
        if split_name is None:
            split_name = "curated" if task in (None, "design") else "train"
        split = self.split(split_name)
        if problem_id is not None:
            return self.problem(problem_id)
        if index is not None:
            return self.at(split_name, index)
        entry = split.draw(random.Random(seed), difficulty, task)
        if entry is None:
            raise _none_fits(split_name, difficulty, task)
        return self.problem(entry.problem_id)

    def select(
        self,
        split_name: str,
        difficulty: Difficulty | None = None,
        task: Task | None = None,
        count: int | None = None,
    ) -> list[Entry]:
        """The first `count` entries that fit, in the split's order."""
        split = self.split(split_name)
        fitting = (it for at in range(len(split)) if (it := split[at]).fits(difficulty, task))
        if entries := list(islice(fitting, count and min(count, len(split)))):
            return entries
        raise _none_fits(split_name, difficulty, task)

    def _build(self, problem_id: str) -> Problem:
        recipe = Recipe.parse(problem_id) if isinstance(problem_id, str) else None
        if recipe is None:
            example = f"generated ids such as {self.splits['train'][0].problem_id}"
            valid = [example, *sorted(built_in_names("curated")), *self._pack.problems]
            raise unknown_value("problem_id", problem_id, valid)
        domain = self._pack.domains.get(recipe.domain)
        if domain is None and recipe.domain not in built_in_names("domains"):
            valid = [*sorted(built_in_names("domains")), *self._pack.domains]
            raise unknown_value("domain in problem_id", recipe.domain, valid)
        held_out = recipe.domain in VALIDATION_DOMAINS + TEST_DOMAINS
        return generate(recipe, domain or _built_in_domain(recipe.domain), held_out)


def _none_fits(split_name: str, difficulty: Difficulty | None, task: Task | None) -> CallerError:
    wanted = " ".join(filter(None, (difficulty, task)))
    others = ", ".join(GENERATED_SPLITS)
    return CallerError(f"'{split_name}' has no {wanted} problem; these splits do: {others}")


def catalog(pack: PackPath = None) -> Catalog:
    """A pack is read once in a process. A malformed one raises PackError."""
    return _catalog(None if pack is None else Path(pack).absolute())


@lru_cache(maxsize=16)
def _catalog(folder: Path | None) -> Catalog:
    loaded = Pack() if folder is None else read_pack(folder)
    if loaded.mistakes:
        raise PackError(loaded.mistakes)
    return Catalog(loaded)


@cache
def curated() -> tuple[Problem, ...]:
    problems = map(_curated_problem, built_in_names("curated"))
    return tuple(sorted(problems, key=lambda it: (DIFFICULTIES.index(it.difficulty), it.id)))


@cache
def built_in_names(folder: str) -> frozenset[str]:
    return frozenset(path.stem for path in (BUILT_IN / folder).glob("*.yaml"))


@cache
def _curated_problem(problem_id: str) -> Problem:
    file = Source(BUILT_IN / "curated" / f"{problem_id}.yaml").read()
    assert isinstance(file, ProblemFile)
    return build_problem(file)


@cache
def _built_in_domain(name: str) -> DomainFile:
    file = Source(BUILT_IN / "domains" / f"{name}.yaml").read()
    assert isinstance(file, DomainFile)
    return file

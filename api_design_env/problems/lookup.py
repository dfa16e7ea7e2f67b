"""Finds a problem by its id, its place in a split, or chance."""

import os
import random
from collections.abc import Iterator
from dataclasses import replace
from functools import cache, cached_property, lru_cache, partial
from itertools import islice
from pathlib import Path

from api_design_env.core.house import House
from api_design_env.core.problem import DIFFICULTIES, Difficulty, Problem, Task, tier_of
from api_design_env.problems import g1, g2, g3
from api_design_env.problems.files import ProblemFile
from api_design_env.problems.fingerprints import source_digests
from api_design_env.problems.g1.domain_files import DomainFile
from api_design_env.problems.journeys.entries import JourneysFile
from api_design_env.problems.loading import PackError, Source
from api_design_env.problems.packs import BUILT_IN, Pack, read_pack
from api_design_env.problems.splits import (
    GENERATED_SPLITS,
    SEEDS_FOR_A_WORLD,
    TEST_DOMAINS,
    VALIDATION_DOMAINS,
    Criteria,
    GeneratedSplit,
    Split,
    SplitEntry,
    WorldSplit,
    WrittenSplit,
    draw,
    offers,
)
from api_design_env.problems.worlds import bank
from api_design_env.problems.worlds.entries import WorldFile
from api_design_env.problems.worlds.world import World
from env_common.errors import CallerError, unknown_value
from env_common.fingerprints import digest

PackPath = str | os.PathLike[str] | None
StylePath = PackPath
_SEEDS_FOR_A_PACK_DOMAIN = 5_000
_CURATED = ("curated", "curated_v2")


class Catalog:
    """The built-in problems and those of a pack, all in the house style if there is one."""

    def __init__(self, pack: Pack) -> None:
        self._pack, self.house = pack, pack.house
        self._generate = lru_cache(maxsize=256)(self._build)
        self.splits: dict[str, Split] = {
            **GENERATED_SPLITS,
            "curated": WrittenSplit(curated),
            "curated-v2": WrittenSplit(partial(curated, "curated_v2")),
        }
        if written := list(pack.problems.values()):
            self.splits["pack"] = WrittenSplit(lambda: written)
        if pack.domains:
            domains = sorted(pack.domains)
            self.splits["pack_generated"] = GeneratedSplit(domains, _SEEDS_FOR_A_PACK_DOMAIN)
        by_revision = sorted(pack.worlds.values(), key=lambda world: world.file.revision)
        latest = {world.file.world: world for world in by_revision}.values()
        for split, seeds in SEEDS_FOR_A_WORLD.items():
            if worlds := sorted(world.name for world in latest if world.file.split == split):
                self.splits[f"pack_{split}"] = WorldSplit(worlds, seeds)

    @property
    def style_id(self) -> str | None:
        return self.house.id if self.house else None

    def check_style(self, style_id: str | None, what: str) -> None:
        """What was made under one house style would be misjudged under another."""
        if style_id != self.style_id:
            theirs, ours = (
                f"the style {style}" if style else "no style" for style in (style_id, self.style_id)
            )
            raise CallerError(f"{what} was made with {theirs}, and {ours} is in force here")

    def fingerprint(self, problem_id: str) -> str:
        """A hash of what defines the problem: its id, the house style, and the pack's files."""
        source = None
        if problem_id in self._pack.problems:
            source = self._source_digests[problem_id]
        elif (recipe := g1.G1Recipe.parse(problem_id)) and recipe.domain in self._pack.domains:
            source = self._source_digests[recipe.domain]
        elif (g3_recipe := g3.G3Recipe.parse(problem_id)) and g3_recipe.world in self._pack.worlds:
            source = self._source_digests[g3_recipe.world]
        return digest([problem_id, self.style_id, source])

    @cached_property
    def _source_digests(self) -> dict[str, str]:
        names = [*self._pack.problems, *self._pack.domains, *self._pack.worlds]
        return source_digests({name: self._pack.sources[name] for name in names})

    def problem(self, problem_id: str) -> Problem:
        # A pack keeps its ids, even one that a later release gives to a problem of its own.
        if problem_id in self._pack.problems:
            return self._pack.problems[problem_id]
        for folder in _CURATED:
            if problem_id in built_in_names(folder):
                return _curated_problem(folder, problem_id, self.house)
        return self._generate(problem_id)

    def world(self, name: str) -> World:
        if name in self._pack.worlds:
            return self._pack.worlds[name]
        if name not in bank.headings():
            raise unknown_value("world in problem_id", name, [*bank.headings(), *self._pack.worlds])
        return _built_in_world(name)

    def is_curated(self, problem_id: str) -> bool:
        """Whether it is in the split `curated`, and not a pack's problem of the same id."""
        return problem_id in built_in_names("curated") and problem_id not in self._pack.problems

    def split(self, name: str) -> Split:
        if name not in self.splits:
            raise unknown_value("split", name, self.splits)
        split = self.splits[name]
        worlds = split.domains if name in GENERATED_SPLITS and isinstance(split, WorldSplit) else ()
        if taken := self._pack.worlds.keys() & worlds:
            raise CallerError(
                f"'{name}' has a world called {min(taken)}, and so has the pack. "
                "Rename the pack's world, or use one of its own splits."
            )
        return split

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
        level: int | None = None,
    ) -> Problem:
        """An id wins over an index, and that over a draw by difficulty, task, level and seed."""
        criteria = Criteria(difficulty, task, level)
        if problem_id is not None and split_name is None:
            return self.problem(problem_id)
        split_name = default_split(criteria) if split_name is None else split_name
        split = self.split(split_name)
        if problem_id is not None:
            return self.problem(problem_id)
        if index is not None:
            return self.at(split_name, index)
        entry = draw(split, random.Random(seed), criteria)
        if entry is None:
            raise _none_fits(split_name, criteria)
        return self.problem(entry.problem_id)

    def select(
        self,
        split_name: str,
        difficulty: Difficulty | None = None,
        task: Task | None = None,
        count: int | None = None,
        level: int | None = None,
    ) -> list[SplitEntry]:
        """The first `count` entries that fit, in the split's order."""
        split, criteria = self.split(split_name), Criteria(difficulty, task, level)
        if not offers(split, criteria):
            raise _none_fits(split_name, criteria)
        fitting = filter(criteria.fits, map(split.__getitem__, range(len(split))))
        return list(islice(fitting, count and min(count, len(split))))

    def _build(self, problem_id: str) -> Problem:
        is_text = isinstance(problem_id, str)
        if is_text and (g3_recipe := g3.G3Recipe.parse(problem_id)):
            return g3.generate(g3_recipe, self.world(g3_recipe.world), self.house)
        recipe = (
            (g1.G1Recipe.parse(problem_id) or g2.G2Recipe.parse(problem_id)) if is_text else None
        )
        if recipe is None:
            examples = " and ".join(
                self.splits[name][0].problem_id for name in ("train", "train-v1")
            )
            written = sorted(name for folder in _CURATED for name in built_in_names(folder))
            valid = [f"generated ids such as {examples}", *written, *self._pack.problems]
            raise unknown_value("problem_id", problem_id, valid)
        own = self._pack.domains if isinstance(recipe, g1.G1Recipe) else {}
        if recipe.domain not in own and recipe.domain not in built_in_names("g1/domains"):
            valid = [*sorted(built_in_names("g1/domains")), *own]
            raise unknown_value("domain in problem_id", recipe.domain, valid)
        held_out = recipe.domain in VALIDATION_DOMAINS + TEST_DOMAINS
        if isinstance(recipe, g2.G2Recipe):
            return g2.generate(sample_of(recipe), held_out, _without_wrappers(self.house))
        domain = own.get(recipe.domain) or _built_in_domain(recipe.domain)
        return g1.generate(recipe, domain, held_out, self.house)


def _without_wrappers(house: House | None) -> House | None:
    """The second generator is sealed, and writes none."""
    return house and replace(house, request_wrapper=None, response_wrapper=None)


def default_split(criteria: Criteria) -> str:
    """A difficulty with no level asks for a curated problem, if one can fit."""
    return "curated" if criteria.difficulty and criteria.may_be_curated else "train"


def sample_of(recipe: g2.G2Recipe) -> g2.Sample:
    return g2.draw_sample(recipe, _g2_domain(recipe.domain))


def twins_of(problem: Problem) -> Iterator[tuple[str, Problem]]:
    """For each decision of a `g2` design problem, the problem that takes its other side."""
    recipe = g2.G2Recipe.parse(problem.id)
    if recipe and recipe.task == "design":
        for decision, sample in sample_of(recipe).twins():
            yield decision, g2.generate(sample, held_out=False, house=problem.house)


def _none_fits(split_name: str, criteria: Criteria) -> CallerError:
    difficulty, task, level = criteria
    if level and difficulty not in (None, tier_of(level)):
        return CallerError(f"Level {level} is {tier_of(level)}, not {difficulty}")
    wanted = " ".join(filter(None, (difficulty, f"level {level}" if level else None, task)))
    others = ", ".join(name for name, split in GENERATED_SPLITS.items() if offers(split, criteria))
    return CallerError(f"'{split_name}' has no {wanted} problem; these splits do: {others}")


def catalog(pack: PackPath = None, style: StylePath = None) -> Catalog:
    """Each is read once in a process. A malformed one raises PackError."""
    return _catalog(*(None if path is None else Path(path).absolute() for path in (pack, style)))


@lru_cache(maxsize=16)
def _catalog(folder: Path | None, style: Path | None) -> Catalog:
    house = None if style is None else Source(style).read_style()
    loaded = Pack(house) if folder is None else read_pack(folder, house)
    if loaded.mistakes:
        raise PackError(loaded.mistakes)
    return Catalog(loaded)


@cache
def curated(folder: str = "curated") -> tuple[Problem, ...]:
    problems = [_curated_problem(folder, name, None) for name in sorted(built_in_names(folder))]
    return tuple(
        sorted(
            problems,
            key=lambda problem: (DIFFICULTIES.index(problem.difficulty), problem.level or 0),
        )
    )


@cache
def built_in_names(folder: str) -> frozenset[str]:
    return frozenset(path.stem for path in (BUILT_IN / folder).glob("*.yaml"))


@lru_cache(maxsize=256)
def _curated_problem(folder: str, problem_id: str, house: House | None) -> Problem:
    source = Source(BUILT_IN / folder / f"{problem_id}.yaml")
    file = source.read()
    assert isinstance(file, ProblemFile | JourneysFile)
    return source.build(file, house)


@cache
def _built_in_world(name: str) -> World:
    source = Source(bank.headings()[name].path)
    file = source.read()
    assert isinstance(file, WorldFile)
    world, mistakes = source.build_world(file)
    if mistakes:
        raise PackError(mistakes)
    return world


@cache
def _g2_domain(domain: str) -> g2.G2Domain:
    return g2.load_domain(_built_in_domain(domain))


@cache
def _built_in_domain(name: str) -> DomainFile:
    file = Source(BUILT_IN / "g1" / "domains" / f"{name}.yaml").read()
    assert isinstance(file, DomainFile)
    return file

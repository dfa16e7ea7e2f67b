"""Builds the problem that a generated id names."""

import random
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache
from itertools import cycle, islice
from typing import Any, NamedTuple, cast

from api_design_env.core.house import House
from api_design_env.core.problem import TASKS, Problem, Specification, Task, Wording, tier_of
from api_design_env.core.style import Style, random_style
from api_design_env.problems.existing import Existing, about_the_task
from api_design_env.problems.g2 import brief, specification
from api_design_env.problems.g2.decisions import DECISIONS
from api_design_env.problems.g2.domain import CLASSES, World
from api_design_env.problems.g2.endpoints import render
from api_design_env.problems.g2.existing import BACK_OFFICE, live_plans, spoilt
from api_design_env.problems.g2.plans import Plan, Structure, plans_for
from api_design_env.problems.g2.routines import ERRANDS, report
from api_design_env.problems.g2.sampler import Fact, Level, Plot, Scene, Stage
from api_design_env.problems.g2.wording import Teller

_ID = re.compile(rf"g2-([a-z][a-z0-9_]*)-l([1-9]|10)-({'|'.join(TASKS)})-(0|[1-9][0-9]{{0,17}})")
_LEVELS = {
    1: Level(1, 2, 1, 0, 1, 0, False, 1),
    2: Level(1, 3, 2, 1, 1, 1, False, 1),
    3: Level(2, 4, 2, 1, 2, 1, False, 2),
    4: Level(2, 6, 3, 2, 2, 1, False, 3),
    5: Level(3, 8, 4, 2, 3, 1, True, 3),
    6: Level(3, 10, 5, 2, 3, 2, True, 4),
    7: Level(4, 13, 7, 3, 4, 2, True, 5),
    8: Level(5, 17, 9, 9, 5, 2, True, 6),
    9: Level(5, 21, 11, 9, 9, 2, True, 7),
    10: Level(6, 27, 15, 9, 20, 2, True, 9),
}
_HOUSE_CHOICES: dict[str, tuple[Any, ...]] = {
    "prefix": ("", "/v1", "/api", "/api/v2"),
    "full_key_names": (False, True),
    "field_casing": ("snake", "camel"),
    "path_casing": ("kebab", "snake", "camel"),
    "paging": ("cursor", "offset", "page", "token"),
    "list_envelope": ("items", "data", "results", "plural"),
    "actions": ("segment", "colon"),
}
_TRIES = 20


class Recipe(NamedTuple):
    domain: str
    level: int
    task: Task
    seed: int

    @property
    def id(self) -> str:
        return f"g2-{self.domain}-l{self.level}-{self.task}-{self.seed}"

    @classmethod
    def parse(cls, problem_id: str) -> "Recipe | None":
        parts = _ID.fullmatch(problem_id)
        return cls(parts[1], int(parts[2]), cast(Task, parts[3]), int(parts[4])) if parts else None

    @property
    def style(self) -> Style:
        """The style of the problem's existing design and of its reference."""
        if self.task == "design":
            return Style()
        return random_style(random.Random(f"{self.id} style"), _HOUSE_CHOICES)


class Turn(NamedTuple):
    decision: str
    """Empty for an errand."""
    sides: tuple[Scene, ...]
    side: int

    @property
    def scene(self) -> Scene:
        return self.sides[self.side]


@dataclass(frozen=True)
class Script:
    """All that chance settles about a problem's content."""

    recipe: Recipe
    world: World
    bans: dict[str, tuple[str, ...]]
    turns: tuple[Turn, ...]

    @property
    def facts(self) -> list[Fact]:
        return list(dict.fromkeys(fact for it in self.turns for fact in it.scene.facts))

    def twins(self) -> Iterator[tuple[str, "Script"]]:
        """For each decision, the script that takes its other side, where the sides conflict."""
        for at, turn in enumerate(self.turns):
            if turn.decision and not self._is_moot(turn):
                turns = (*self.turns[:at], turn._replace(side=1 - turn.side), *self.turns[at + 1 :])
                yield turn.decision, replace(self, turns=turns)

    def _is_moot(self, turn: Turn) -> bool:
        """A fuller view needs no endpoint of its own if another journey's call gives its field."""
        if turn.decision != "one endpoint or two":
            return False
        one, other = (set(specification.fields_in(self.world, [it])) for it in turn.sides)
        others = (it.scene for it in self.turns if it is not turn)
        return one ^ other <= set(specification.fields_in(self.world, others))

    def live_plans(self, spec: Specification, style: Style) -> list[Plan]:
        return live_plans(spec, self.facts, style) if self.recipe.task == "extend" else []


def script_of(recipe: Recipe, world: World) -> Script:
    level, rng = _LEVELS[recipe.level], random.Random(recipe.id)
    has_device = level.roles == 6 or (level.roles > 3 and rng.random() < 0.5)
    has_outsider = level.roles > 2 or (level.roles == 2 and rng.random() < 0.3)
    staff = rng.sample(world.staff, level.roles - has_device - has_outsider)
    classes = [(), *((it,) for it in rng.sample(CLASSES, 2)), (rng.choice(CLASSES),)]
    bans = dict(zip(staff, classes, strict=False)) | dict.fromkeys(
        [world.outsider] * has_outsider, CLASSES
    )
    stage = Stage(world, level, bans, rng)
    turns: list[Turn] = []

    def play(decision: str, plot: Plot) -> None:
        claims = set(stage.claims)
        sides = tuple(plot(stage))
        if not sides or sum(stage.load.values()) + _length(sides) > level.journeys:
            stage.claims = claims
            return
        turns.append(Turn(decision, sides, rng.randrange(len(sides))))
        stage.entities.update(entity for entity, _ in specification.fields_in(world, sides))
        for journey in max(sides, key=lambda it: len(it.journeys)).journeys:
            stage.load[journey.roles[0]] = stage.load.get(journey.roles[0], 0) + 1

    if has_device:
        play("", report)
    for name in islice(cycle(stage.shuffled(DECISIONS)), _TRIES * 2):
        if sum(bool(it.decision) for it in turns) < level.decisions:
            play(name, DECISIONS[name])
    for _ in range(_TRIES * level.journeys):
        if sum(stage.load.values()) < level.journeys:
            play("", rng.choice(ERRANDS))
    if level.far_apart:
        turns.append(Turn("", (Scene((), (Fact("slow_link", role=rng.choice(list(bans))),)),), 0))
    cast_ = bans | dict.fromkeys([world.device.name] * has_device, CLASSES)
    return Script(recipe, world, cast_, tuple(stage.shuffled(turns)))


def _length(sides: tuple[Scene, ...]) -> int:
    return max(len(it.journeys) for it in sides)


def generate(script: Script, held_out: bool, house: House | None = None) -> Problem:
    recipe = script.recipe
    style = house.over(recipe.style) if house else recipe.style
    spec = _scenario(script)
    live = script.live_plans(spec, style)
    plans = cache(lambda: plans_for(spec, Structure(), live))
    existing = live
    if recipe.task == "repair":
        rng = random.Random(f"{recipe.id} faults")
        existing = spoilt(plans(), spec, _LEVELS[recipe.level].faults, rng)
    return Problem(
        id=recipe.id,
        difficulty=tier_of(recipe.level),
        spec=spec,
        write_wording=lambda: _wording(script, spec, held_out),
        write_reference=lambda: render(spec.model, plans(), style),
        task=recipe.task,
        level=recipe.level,
        existing_design=render(spec.model, existing, style),
        takes_changes=True,
        style=style,
        house=house,
    )


def _wording(script: Script, spec: Specification, held_out: bool) -> Wording:
    recipe = script.recipe
    constraints, background = _told(script, held_out)
    paragraphs = (
        Teller(script.world, recipe.id, held_out).say(recipe.task),
        brief.model_text(spec.model),
        brief.roles_text(spec),
        *["\n".join(("Background:", *(f"- {it}" for it in background)))] * bool(background),
        brief.ground_rules(spec, about_the_task(recipe.task, Existing())),
    )
    return Wording("\n\n".join(paragraphs), tuple(constraints))


def _scenario(script: Script) -> Specification:
    recipe, world, facts = script.recipe, script.world, script.facts
    used = set(specification.fields_in(world, (side for it in script.turns for side in it.sides)))
    model = specification.model_of(world, _LEVELS[recipe.level], used, facts, recipe.id)
    names = sorted(script.bans)
    bans = {BACK_OFFICE: ()} if recipe.task == "extend" else {}
    actors = specification.actors_of(model, bans | {it: script.bans[it] for it in names}, facts)
    journeys = (journey for it in script.turns for journey in it.scene.journeys)
    return Specification(
        model, actors, tuple(specification.in_the_light_of(facts, model, it) for it in journeys)
    )


def _told(script: Script, held_out: bool) -> tuple[list[str], list[str]]:
    """The journeys, and the facts that stand apart from them."""
    recipe = script.recipe
    journeys: list[str] = []
    background: list[str] = []
    for at, turn in enumerate(script.turns):
        teller = Teller(script.world, f"{recipe.id} {at}", held_out)
        journeys += map(teller.journey, turn.scene.journeys)
        facts = list(filter(None, map(teller.fact, turn.scene.facts)))
        if _LEVELS[recipe.level].far_apart:
            background += facts
        else:
            journeys[-1] = " ".join((journeys[-1], *facts))
    return journeys, sorted(background)

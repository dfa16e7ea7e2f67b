"""Builds the problem that a `g3-` id names."""

import random
import re
from collections.abc import Sequence
from dataclasses import replace
from typing import Any, NamedTuple, cast

from api_design_env.core.design import Design
from api_design_env.core.house import House
from api_design_env.core.problem import (
    LEVELS,
    TASKS,
    Problem,
    Specification,
    Task,
    Wording,
    tier_of,
)
from api_design_env.core.style import Style, random_style
from api_design_env.problems.existing import Existing, about_the_task
from api_design_env.problems.g3 import sampler
from api_design_env.problems.g3.excerpts import Excerpt, excerpt_of, with_whole_records
from api_design_env.problems.g3.levels import DIALS
from api_design_env.problems.g3.notations import NOTATIONS
from api_design_env.problems.journeys.brief import ground_rules, roles_text
from api_design_env.problems.reference import design_for, draft_of, plans_for, render
from api_design_env.problems.worlds.entries import WORLD_NAME
from api_design_env.problems.worlds.facts import FREE_LABEL, Mark, marked, roles_with
from api_design_env.problems.worlds.world import Variant, World
from env_common.errors import CallerError

_NUMBER = "(0|[1-9][0-9]{0,17})"
_ID = re.compile(
    rf"g3-({WORLD_NAME}-v[1-9][0-9]*)-(?:l([1-9]|10)-({'|'.join(TASKS)})|(cover|journey))-{_NUMBER}"
)
_STYLES: dict[str, tuple[Any, ...]] = {
    "prefix": ("", "/v1", "/api", "/api/v2"),
    "full_key_names": (False, True),
    "field_casing": ("snake", "camel"),
    "path_casing": ("kebab", "snake", "camel"),
    "paging": ("cursor", "offset", "page", "token"),
    "list_envelope": ("items", "data", "results", "plural"),
    "actions": ("segment", "colon"),
}
_ACCOUNTED_FOR = (
    "Every path segment, input and output must be in the data model, or be a common convention "
    "such as paging."
)
_TASKS: dict[Task, tuple[str, ...]] = {
    "design": (),
    "repair": ("The existing design is a draft for these journeys. Mend its faults.",),
    "extend": ("The existing design is live, for other journeys. Add what these ones need.",),
}
_NEW_IN_AN_EXTENSION = 0.5
"""The most of a world's journeys that `extend` asks for, so that some are left to be live."""
_TRIES = 20
_LEVELS_OF_PICKS = {"cover": LEVELS[-1], "journey": LEVELS[0]}


class G3Recipe(NamedTuple):
    world: str
    """With its revision: `food_delivery-v1`."""
    level: int
    task: Task
    seed: int
    pick: str = ""
    """In place of a draw, `cover` for one of the problems that between them have every story of
    every side, or `journey` for one journey alone. The seed is then its number.
    """

    @property
    def id(self) -> str:
        kind = self.pick or f"l{self.level}-{self.task}"
        return f"g3-{self.world}-{kind}-{self.seed}"

    @classmethod
    def parse(cls, problem_id: str) -> "G3Recipe | None":
        parts = _ID.fullmatch(problem_id)
        if parts is None:
            return None
        level = int(parts[2] or _LEVELS_OF_PICKS[parts[4]])
        task = cast(Task, parts[3] or "design")
        return cls(parts[1], level, task, int(parts[5]), parts[4] or "")


def cover_ids(world: World) -> list[str]:
    numbers = range(1, len(sampler.covers(world)) + 1)
    return [G3Recipe(world.name, LEVELS[-1], "design", number, "cover").id for number in numbers]


def alone(world: World, variant: Variant) -> G3Recipe:
    return G3Recipe(world.name, _LEVELS_OF_PICKS["journey"], "design", variant.index + 1, "journey")


def generate(recipe: G3Recipe, world: World, house: House | None = None) -> Problem:
    return problem_of(recipe, world, *journeys_of(recipe, world), house=house)


def journeys_of(recipe: G3Recipe, world: World) -> tuple[list[Variant], list[Variant]]:
    """Those that the problem asks for, and those of its live API."""
    level, rng = DIALS[recipe.level], random.Random(recipe.id)
    if recipe.pick == "journey":
        if sides := [variant for variant in world.variants if variant.index + 1 == recipe.seed]:
            return sides[:1], []
        raise CallerError(f"{world.name} has no journey {recipe.seed}")
    if recipe.pick == "cover":
        covers = sampler.covers(world)
        if not 1 <= recipe.seed <= len(covers):
            raise CallerError(f"The covers of {world.name} are numbered from 1 to {len(covers)}")
        return covers[recipe.seed - 1], []
    if recipe.task != "extend":
        count = level.draft_journeys if recipe.task == "repair" else level.journeys
        return sampler.draw_journeys(world, level, count, rng), []
    count = min(level.journeys, max(1, int(len(world.journeys) * _NEW_IN_AN_EXTENSION)))
    for _ in range(_TRIES):
        new = sampler.draw_journeys(world, level, count, rng)
        if live := sampler.draw_live_journeys(world, level, new, rng):
            return new, live
        count = max(1, count - 1)
    raise CallerError(f"{world.name} has too few different journeys to make a live API from")


def problem_of(
    recipe: G3Recipe,
    world: World,
    new: Sequence[Variant],
    live: Sequence[Variant] = (),
    house: House | None = None,
) -> Problem:
    level = DIALS[recipe.level]
    excerpt = excerpt_of(world, (*new, *live), level, random.Random(f"{recipe.id} model"))
    spec = graded = _specification(excerpt, new, live)
    if world.file.whole_records:
        graded = _specification(with_whole_records(world, (*new, *live), excerpt), new, live)
    style = Style()
    if recipe.task != "design":
        style = random_style(random.Random(f"{recipe.id} style"), _STYLES)
    style = house.over(style) if house else style
    existing = _existing_design(recipe, spec, style)

    def write_wording() -> Wording:
        rng = random.Random(f"{recipe.id} wording")
        # A side's facts are in its wording alone, but no transition is listed that isn't there.
        labels = (
            fact
            for fact in excerpt.facts
            if isinstance(fact, Mark) and fact.predicate == FREE_LABEL
        )
        paragraphs = (
            rng.choice(world.file.brief),
            rng.choice(NOTATIONS)(marked(excerpt.model, labels)),
            roles_text(excerpt.model, excerpt.roles, whole=True),
            ground_rules(
                _on_every_side(world, excerpt, new),
                (_ACCOUNTED_FOR, *_TASKS[recipe.task], *about_the_task(recipe.task, Existing())),
            ),
        )
        wordings = tuple(rng.choice(variant.texts(level.stories)) for variant in new)
        return Wording("\n\n".join(paragraphs), wordings)

    problem: Problem = Problem(
        id=recipe.id,
        difficulty=tier_of(recipe.level),
        spec=graded,
        write_wording=write_wording,
        write_reference=lambda: design_for(replace(problem, spec=spec), style),
        task=recipe.task,
        level=recipe.level,
        existing_design=existing,
        takes_changes=True,
        style=style,
        house=house,
    )
    return problem


def _specification(
    excerpt: Excerpt, new: Sequence[Variant], live: Sequence[Variant]
) -> Specification:
    model = marked(excerpt.model, excerpt.facts)
    roles = roles_with(excerpt.roles, model, excerpt.facts)
    journeys, live_journeys = (tuple(variant.journey for variant in group) for group in (new, live))
    return Specification(model, roles, journeys, live_journeys=live_journeys)


def _on_every_side(world: World, excerpt: Excerpt, variants: Sequence[Variant]) -> Specification:
    """The ground rules are written for this, so that they don't show which side was taken."""
    sides = world.with_other_sides(variants)
    facts = [fact for side in sides for fact in side.facts]
    roles = roles_with(excerpt.roles, excerpt.model, facts)
    journeys = tuple(side.journey for side in sides)
    return Specification(marked(excerpt.model, facts), roles, journeys)


def _existing_design(recipe: G3Recipe, spec: Specification, style: Style) -> Design:
    if recipe.task == "extend":
        live = replace(spec, journeys=spec.live_journeys, live_journeys=())
        return render(spec.model, plans_for(live), style)
    if recipe.task == "repair":
        rng = random.Random(f"{recipe.id} faults")
        return draft_of(spec, plans_for(spec), style, DIALS[recipe.level].faults, rng)
    return ()

"""Chooses journeys and sides that one product can have together."""

import random
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import lru_cache
from math import ceil

from api_design_env.problems.g3.excerpts import needed_by
from api_design_env.problems.g3.levels import Level
from api_design_env.problems.reference.access import all_effects
from api_design_env.problems.worlds.world import Variant, World

_JOURNEYS_IN_A_COVER = 14
_CHARACTERS_FOR_A_FIELD = 40


def draw_journeys(world: World, level: Level, count: int, rng: random.Random) -> list[Variant]:
    candidates = _shuffled(_pool(world, level, count), rng)
    chosen: list[Variant] = []

    def fill(wanted: Callable[[Variant], bool], enough: int, most_roles: int) -> None:
        for sides in candidates:
            if len(chosen) == count or sum(map(wanted, chosen)) >= enough:
                return
            variant = next((side for side in sides if world.fits(side, chosen)), None)
            if variant and wanted(variant):
                roles = {role for other in (*chosen, variant) for role in other.roles}
                chosen.extend([variant] * (len(roles) <= most_roles))

    for most_roles in (level.roles, len(world.roles)):
        fill(lambda variant: variant.side is not None, level.decisions, most_roles)
        fill(lambda variant: variant.needs_a_condition, level.conditions, most_roles)
        fill(lambda variant: True, count, most_roles)
    return rng.sample(chosen, len(chosen))


def draw_live_journeys(
    world: World, level: Level, new: Sequence[Variant], rng: random.Random
) -> list[Variant]:
    """Journeys that leave each new one something to add. None has facts, since none is told."""
    live: list[Variant] = []
    lacking = [_needs(variant) for variant in new]
    for sides in _shuffled(_pool(world, level, len(new) + level.live_journeys), rng):
        for variant in sides:
            left = [needs - _provisions(variant) for needs in lacking]
            has_room = len(live) < level.live_journeys
            if has_room and all(left) and not variant.facts and world.fits(variant, (*new, *live)):
                live.append(variant)
                lacking = left
    return live


@lru_cache(maxsize=16)
def covers(world: World) -> list[list[Variant]]:
    """A few sets of journeys that between them have every story of every side of every journey."""
    sets: list[list[Variant]] = []
    for variant in sorted(world.variants, key=lambda one: (one.index + (one.side or 0)) % 2):
        roomy = (others for others in sets if len(others) < _JOURNEYS_IN_A_COVER)
        fitting = next((others for others in roomy if world.fits(variant, others)), None)
        if fitting is None:
            sets.append([variant])
        else:
            fitting.append(variant)
    return [
        [_with_one_story(variant, at) for variant in variants]
        for at in range(max(1, *(len(variant.stories) for variant in world.variants)))
        for variants in sets
    ]


def _with_one_story(variant: Variant, at: int) -> Variant:
    return replace(variant, stories=variant.stories[: at + 1][-1:])


def _shuffled(journeys: Sequence[Sequence[Variant]], rng: random.Random) -> list[list[Variant]]:
    return [rng.sample(sides, len(sides)) for sides in rng.sample(journeys, len(journeys))]


def _pool(world: World, level: Level, count: int) -> Sequence[Sequence[Variant]]:
    if level.pool == 1:
        return world.journeys
    return _shortest_first(world)[: max(ceil(len(world.journeys) * level.pool), 2 * count)]


@lru_cache(maxsize=128)
def _shortest_first(world: World) -> list[tuple[Variant, ...]]:
    def length(variant: Variant) -> int:
        fields = sum(len(names) + 1 for names in needed_by(world, [variant]).values())
        return len(variant.wordings[0]) + _CHARACTERS_FOR_A_FIELD * (fields + len(variant.plans))

    return sorted(world.journeys, key=lambda sides: max(map(length, sides)))


def _needs(variant: Variant) -> set[tuple[object, ...]]:
    """What no design can meet the journey without: for a role, a write, an event or a field."""
    spec = variant.setting
    needs: set[tuple[object, ...]] = set()
    for leg in variant.journey.legs():
        for step in leg.steps:
            parts: Iterable[tuple[str, ...]] = spec.effects(leg, step)
            if step.action in ("list", "read"):
                entity = spec.model.entity_at(leg.subject, step.record).name
                parts = [
                    (spec.model.entity_at(entity, path).name, name) for path, name in step.shows
                ]
            needs.update((role, *part) for part in parts for role in leg.roles)
    return needs


def _provisions(variant: Variant) -> set[tuple[object, ...]]:
    """What its calls give. Every role can make a call that needs no sign-in."""
    model, roles = variant.setting.model, variant.setting.roles
    return _needs(variant) | {
        (role, *part)
        for plan in variant.plans
        for part in (*all_effects(model, plan), *plan.fields_disclosed(model))
        for role in (roles if any(roles[name].anonymous for name in plan.roles) else plan.roles)
    }

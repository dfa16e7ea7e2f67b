"""Divides an API into worlds of a readable size, and each into training and held-out parts."""

from collections.abc import Sequence

from api_design_env.core.model import DataModel
from api_design_env.importing.journeys import Story
from api_design_env.importing.resources import Placed, Resource
from api_design_env.problems import g3
from api_design_env.problems.worlds.world import World
from env_common.errors import CallerError
from env_common.fingerprints import digest

_ENDPOINTS_IN_A_WORLD = 350
_HELD_OUT_SHARE = 0.2
_FEWEST_HELD_OUT = 3


def in_groups(endpoints: Sequence[Placed]) -> list[list[Placed]]:
    """A resource's endpoints stay together, beside its commands and its neighbours by path."""
    by_resource: dict[Resource, list[Placed]] = {}
    for placed in endpoints:
        is_of_its_owner = placed.resource.kind == "command" and placed.owners
        home = placed.owners[-1] if is_of_its_owner else placed.resource
        by_resource.setdefault(home, []).append(placed)
    count = -(-len(endpoints) // _ENDPOINTS_IN_A_WORLD)
    groups: list[list[Placed]] = []
    for own in sorted(by_resource.values(), key=lambda own: own[0].endpoint.path):
        if not groups or len(groups[-1]) >= len(endpoints) / count:
            groups.append([])
        groups[-1] += own
    return groups


def held_out_entities(stories: Sequence[Story], model: DataModel) -> list[str]:
    """Entities that have about a fifth of the journeys between them, and at most half."""
    touching: dict[str, set[int]] = {}
    for at, (journey, _) in enumerate(stories):
        for record in ((), journey.steps[0].record):
            touching.setdefault(model.entity_at(journey.subject, record).name, set()).add(at)
    wanted = max(_FEWEST_HELD_OUT, _HELD_OUT_SHARE * len(stories))
    chosen: list[str] = []
    taken: set[int] = set()
    # An entity with several journeys gives `extend` a live API about the same records.
    for name in sorted(touching, key=lambda name: (len(touching[name]) < 3, digest(name))):
        more = taken | touching[name]
        if len(taken) < wanted and len(more) <= min(2 * wanted, len(stories) / 2):
            chosen, taken = [*chosen, name], more
    return sorted(chosen)


def is_usable(world: World) -> bool:
    """`extend` needs the most: a journey to ask for, and a different one to be live."""
    try:
        return all(g3.journeys_of(g3.G3Recipe(world.name, 1, "extend", 0), world))
    except CallerError:
        return False

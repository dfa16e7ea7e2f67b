"""What each difficulty puts into a generated problem."""

from collections.abc import Callable

from api_design_env.core.goals import Demand
from api_design_env.core.problem import Difficulty
from api_design_env.problems.g1.composer import Composer

_DEMANDS: tuple[Demand, ...] = ("conflict", "precondition", "idempotency")
_MOST_HARD_OPERATIONS = 18


def _easy(composer: Composer) -> None:
    """One resource and sometimes a second, with plain operations."""
    rng = composer.rng
    extra = rng.choice(("search", "action", "resource", "resource", "resource"))
    name = rng.choice(composer.unused("collection"))
    operations = rng.randint(3, 5) if extra == "resource" else rng.randint(4, 5)
    composer.add_collection(name, operations, int(extra == "action"), extra == "search")
    if extra == "resource":
        _another_collection(composer, operations=2, children_first=False)


def _medium(composer: Composer) -> None:
    """A resource with a state, a child, and one point of judgement."""
    rng = composer.rng
    demands = rng.sample(_DEMANDS, rng.randint(0, 1))
    name = rng.choice(composer.unused("collection"))
    composer.add_collection(
        name, rng.randint(3, 4), rng.randint(1, 2), rng.random() < 0.3, demands=demands
    )
    _another_collection(composer, rng.randint(2, 3), actions=rng.randint(0, 1))
    _judgement(composer, count=1)


def _hard(composer: Composer) -> None:
    """Mostly judgement: tenant scope, state changes, demands and several special resources."""
    rng = composer.rng
    if (tenants := composer.unused("tenant")) and rng.random() < 0.7:
        composer.add_tenant(tenants[0])
    name = rng.choice(composer.unused("collection"))
    demands = rng.sample(_DEMANDS, rng.randint(1, 2))
    composer.add_collection(name, 3, actions=2, bulk=rng.random() < 0.5, demands=demands)
    _another_collection(composer, 2, actions=rng.randint(1, 2))
    _judgement(composer, count=4)


def _another_collection(
    composer: Composer, operations: int, actions: int = 0, children_first: bool = True
) -> None:
    names = composer.unused("collection")
    preferred = [
        name for name in names if bool(composer.domain.resources[name].parent) == children_first
    ]
    if names:
        composer.add_collection(composer.rng.choice(preferred or names), operations, actions)


def _judgement(composer: Composer, count: int) -> None:
    adders = {
        "singleton": composer.add_singleton,
        "record": composer.add_record,
        "job": composer.add_job,
        "credential": composer.add_credential,
    }
    kinds = [*adders, "link"]
    composer.rng.shuffle(kinds)
    for kind in kinds:
        if not count or composer.size > _MOST_HARD_OPERATIONS - 3:
            return
        if kind == "link":
            count -= _link(composer)
        elif names := composer.unused(kind):
            adders[kind](composer.rng.choice(names))
            count -= 1


def _link(composer: Composer) -> bool:
    available = composer.unused("collection")
    for parent, entry in composer.domain.resources.items():
        for linked in entry.links:
            absent = [name for name in (parent, linked) if name not in composer.entities]
            if len(absent) < 2 and all(name in available for name in absent):
                for name in absent:
                    composer.add_collection(name, operations=2)
                composer.add_link(parent, linked)
                return True
    return False


TIERS: dict[Difficulty, Callable[[Composer], None]] = {
    "easy": _easy,
    "medium": _medium,
    "hard": _hard,
}

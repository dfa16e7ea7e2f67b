"""The choices that a design is made of, and guesses at what one journey needs of them.

The weights are rough frequencies, set on `train`.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from api_design_env.agents.feedback_only.game import Game
from api_design_env.agents.feedback_only.menu import filled, is_allowed, menu, under
from api_design_env.core.design import Endpoint
from api_design_env.core.goals import Circumstance
from api_design_env.core.model import ID, STATUS
from api_design_env.grading.formula import UNMET_CREDIT, WRONG_DECISION
from api_design_env.problems.reference import Plan, render

Slot = Sequence[Endpoint | None]
"""What may stand at one address. The first option is nothing, or else the draft's endpoint."""

_Places = Mapping[tuple[tuple[str, ...], tuple[object, ...], bool], int]
"""A slot by its plan's roles and purpose, and whether it is a batch."""

FLAWED_CREDIT = UNMET_CREDIT + (1 - UNMET_CREDIT) * (1 - WRONG_DECISION)
_FIRST, _SECOND, _EITHER = frozenset({1}), frozenset({2}), frozenset({1, 2})
_OTHER_SIDE: dict[str, frozenset[Circumstance]] = {
    "read": under("tells_forbidden"),
    "list": under("feed", "pages"),
    "create": under("later"),
    "update": under("contended"),
    "action": under("all_or_nothing", "one_by_one"),
}


class Guess(NamedTuple):
    needs: Mapping[int, frozenset[int]]
    """For each slot that the journey calls, the options that suit it."""
    weight: float
    credit_if_unsuited: float = FLAWED_CREDIT


def from_nothing(game: Game) -> tuple[list[Slot], list[Guess]]:
    plans = _plans(game)
    places = {
        (plan.roles, plan.purpose, _is_batch(plan)): position for position, plan in enumerate(plans)
    }
    guesses = [
        guess
        for position, plan in enumerate(plans)
        for guess in _guesses(game, plan, position, places)
    ]
    return _slots(game, plans), guesses


def from_a_draft(game: Game) -> tuple[list[Slot], list[Guess]]:
    """A journey works as it is, or needs one endpoint changed or added."""
    plans = _plans(game)
    new = _slots(game, plans)
    slots: list[Slot] = []
    guesses = []
    for position, endpoint in enumerate(game.draft):
        changes = list(_changes(game, endpoint, plans, new))
        slots.append([endpoint, *(changed for changed, _, _ in changes)])
        fuller = {option for option, (_, _, is_fuller) in enumerate(changes, 1) if is_fuller}
        guesses.append(Guess({position: frozenset({0, *fuller})}, 8, 0.25))
        guesses += [
            Guess({position: frozenset({option})}, weight, 0.25)
            for option, (_, weight, _) in enumerate(changes, 1)
        ]
    drafted = {(role, endpoint.description) for endpoint in game.draft for role in endpoint.roles}
    subjects = " ".join(endpoint.description for endpoint in game.draft)
    for plan, slot in zip(plans, new, strict=True):
        may_be_left_out = plan.action not in ("list", "read") or plan.key != ID
        if may_be_left_out and slot[1] and (plan.roles[0], slot[1].description) not in drafted:
            weight = (0.1 if plan.entity in subjects else 0.03) * (0.2 if _is_batch(plan) else 1)
            guesses.append(Guess({len(slots): _FIRST}, weight * (3 if plan.key != ID else 1)))
            guesses += [Guess({len(slots): _SECOND}, weight / 2)] * (len(slot) > 2)
            # Without a look-up, a journey stops at the endpoint that wants the record's id.
            guesses += [
                Guess({len(slots): _EITHER, position: frozenset({0})}, 0.2)
                for position, endpoint in enumerate(game.draft)
                if plan.key != ID and plan.roles[0] in endpoint.roles
                if plan.entity in endpoint.description
            ]
            slots.append(slot)
    return slots, guesses


def _plans(game: Game) -> list[Plan]:
    single = [
        filled(game, replace(plan, roles=(role,)), (role,), game.model.entities)
        for role in game.roles
        for entity in game.model.entities.values()
        for plan in menu(entity)
        if is_allowed(game, plan, role)
    ]
    moves = (plan for plan in single if plan.action == "action")
    return single + [replace(plan, circumstances=under("all_or_nothing")) for plan in moves]


def _is_batch(plan: Plan) -> bool:
    return "all_or_nothing" in plan.circumstances


def _slots(game: Game, plans: Sequence[Plan]) -> list[Slot]:
    design = render(game.model, plans, game.style, beside=game.live + game.draft)
    slots: list[Slot] = []
    for plan, endpoint in zip(plans, design, strict=True):
        if plan.action == "delete" or (plan.action == "action" and not _is_batch(plan)):
            slots.append([None, endpoint])
        else:
            flipped = replace(plan, circumstances=plan.circumstances ^ _OTHER_SIDE[plan.action])
            (other,) = render(game.model, [flipped], game.style)
            slots.append([None, endpoint, other._replace(path=endpoint.path)])
    return slots


def _guesses(game: Game, plan: Plan, position: int, places: _Places) -> Iterator[Guess]:
    """The journeys that end with this plan."""
    entity = game.model.entities[plan.entity]

    def reads(action: str, name: str, key: str = ID) -> list[dict[int, frozenset[int]]]:
        place = places.get((plan.roles, (action, name, key, "", False, ""), False))
        return [] if place is None else [{place: _EITHER}]

    def lookups(name: str) -> list[dict[int, frozenset[int]]]:
        keys = (key for key in game.model.entities[name].fields if key != ID)
        return [read for key in keys for read in reads("read", name, key)]

    def guesses(
        ways_in: Sequence[Mapping[int, frozenset[int]]], *sides: tuple[frozenset[int], float]
    ) -> Iterator[Guess]:
        scale = (1 if STATUS in entity.fields else 0.4) / max(1, len(ways_in))
        for way_in in ways_in:
            yield from (Guess({**way_in, position: side}, weight * scale) for side, weight in sides)

    by_id, listing = reads("read", plan.entity), reads("list", plan.entity)
    arrivals = [{}, {}, *lookups(plan.entity), *listing]
    if plan.action == "read":
        yield from guesses([{}], (_EITHER, 4), (_FIRST, 1), (_SECOND, 1))
    elif plan.action == "list" and plan.owner:
        owner = game.model.hops[plan.entity][plan.owner].target
        yield from guesses(lookups(owner), (_EITHER, 2))
    elif plan.action == "list":
        yield from guesses([{}], (_EITHER, 5), (_FIRST, 1), (_SECOND, 1))
    elif plan.action == "create":
        links = [field.link for field in entity.fields.values() if field.link]
        yield from guesses([{}, *(lookups(links[0]) if links else ())], (_FIRST, 3))
        yield from guesses(by_id, (_SECOND, 0.3 if entity.transitions else 3))
    elif plan.action == "update":
        yield from guesses(arrivals, (_FIRST, 5))
        yield from guesses(by_id, (_SECOND, 1))
    elif _is_batch(plan):
        share = 0.7 / len(entity.transitions)
        yield from guesses(listing, (_FIRST, share), (_SECOND, share))
    else:
        share = 5 / len(entity.transitions) if plan.verb else 0.7
        has_a_reason = plan.verb and entity.transitions[plan.verb].needs_reason
        yield from guesses(arrivals, (_FIRST, 12 if has_a_reason else share))


def _changes(
    game: Game, endpoint: Endpoint, plans: Sequence[Plan], slots: Sequence[Slot]
) -> Iterator[tuple[Endpoint, float, bool]]:
    """Each with its weight, and whether it only adds to the endpoint."""
    for role in game.roles:
        if role not in endpoint.roles:
            yield (
                endpoint._replace(roles=(*endpoint.roles[:-1], role)),
                0.6 / len(game.roles),
                False,
            )
    alike = [
        (plan, slot)
        for plan, slot in zip(plans, slots, strict=True)
        if slot[1] and slot[1].description == endpoint.description
        if plan.roles[0] in endpoint.roles
        if bool(plan.owner) == (404 in endpoint.error_codes) or plan.action != "list"
    ]
    for plan, (_, *sides) in alike[:1]:
        options = [
            side._replace(path=endpoint.path, roles=endpoint.roles) for side in sides if side
        ]
        same, *others = sorted(options, key=lambda option: -_likeness(option, endpoint))
        if plan.action == "list":
            yield same, 1, True
        if plan.action == "update":
            kept = dict(list(endpoint.request_body.items())[:-1])
            fields = [field for field in same.request_body.items() if field[0] not in kept]
            whole = endpoint._replace(request_body=same.request_body)
            yield whole, 0.3, True
            for field in fields:
                yield endpoint._replace(request_body=kept | dict([field])), 2 / len(fields), False
        for other in others:
            if plan.action in ("read", "update"):
                other = endpoint._replace(headers=other.headers, error_codes=other.error_codes)
            yield other, 2 if _is_batch(plan) else 1, False


def _likeness(one: Endpoint, other: Endpoint) -> int:
    def marks(endpoint: Endpoint) -> set[object]:
        parts = (endpoint.query_params, endpoint.headers, endpoint.error_codes)
        return {endpoint.status_code, *endpoint.response_body}.union(*parts)

    return -len(marks(one) ^ marks(other))

"""A world, built from its file, and which of its journeys can stand in one problem."""

from collections.abc import Iterable, Iterator, Mapping
from copy import copy
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import product

from api_design_env.core.conditions import ALWAYS
from api_design_env.core.goals import Journey
from api_design_env.core.problem import Specification
from api_design_env.problems.entries import BrokenReferenceError, Place
from api_design_env.problems.journeys.entries import Outline, StepDetails, StepEntry
from api_design_env.problems.journeys.faults import OPPOSITES, faults_of
from api_design_env.problems.journeys.models import model_of
from api_design_env.problems.journeys.names import Mistakes, one_of
from api_design_env.problems.journeys.rules import roles_of
from api_design_env.problems.journeys.steps import journey_of, with_links_to_parents
from api_design_env.problems.reference.access import all_effects
from api_design_env.problems.reference.plans import Plan, Structure
from api_design_env.problems.reference.routes import Route
from api_design_env.problems.worlds.entries import SideEntry, WorldFile, WorldJourneyEntry
from api_design_env.problems.worlds.facts import (
    SideFact,
    facts_in,
    marked,
    roles_with,
    topic_of,
)

_OF_THE_WRITE_ITSELF = {"contended", "later"}
"""These hold for a write whichever journey makes it."""


@dataclass(frozen=True, eq=False)
class Variant:
    """A journey of a world, on one of its sides if it has them."""

    index: int
    side: int | None
    journey: Journey
    wordings: tuple[str, ...]
    """Plain statements of it, in the data model's names."""
    stories: tuple[str, ...]
    """The same as its people would tell it, in their own words. It may have none."""
    facts: tuple[SideFact, ...]
    answers: Mapping[object, frozenset[SideFact]]
    """Its facts about each topic that either side has a fact about."""
    setting: Specification
    """The whole world's model and roles, with its facts."""

    @property
    def place(self) -> Place:
        return ("journeys", self.index, *(() if self.side is None else ("sides", self.side)))

    @property
    def roles(self) -> list[str]:
        return list(dict.fromkeys(role for leg in self.journey.legs() for role in leg.roles))

    def texts(self, as_stories: bool) -> tuple[str, ...]:
        return self.stories if as_stories and self.stories else self.wordings

    @cached_property
    def plans(self) -> list[Plan]:
        routes = (Route(self.setting, leg, Structure()) for leg in self.journey.legs())
        return [call.plan for route in routes for call in route.calls]

    @cached_property
    def needs_a_condition(self) -> bool:
        """A create seldom does, since the server links a new record to its caller."""
        plans = (plan for plan in self.plans if plan.action not in ("create", "watch"))
        return any(condition != ALWAYS for plan in plans for _, condition in plan.access)


class World:
    """A journey with a mistake is left out, and `mistakes` says why."""

    def __init__(self, file: WorldFile) -> None:
        self.file, self.mistakes = file, Mistakes()
        self.whole = self
        """For one of a world's `parts`, that world."""
        self.model = model_of(file.model, self.mistakes)
        self.mistakes.raise_any()
        for name in file.held_out:
            with self.mistakes.noted():
                one_of(("held_out",), "entity", name, self.model.entities)
        self.roles = roles_of(file.roles, self.model, self.mistakes)
        self.setting = cache(self._setting)
        self.agree = cache(self._agree)
        built = (self._variants(index, entry) for index, entry in enumerate(file.journeys))
        self.journeys: list[tuple[Variant, ...]] = list(filter(None, built))
        """Each as its two sides, or as itself alone."""

    @property
    def name(self) -> str:
        """With its revision, as ids have it."""
        return f"{self.file.world}-v{self.file.revision}"

    @property
    def variants(self) -> Iterator[Variant]:
        return (variant for sides in self.journeys for variant in sides)

    def parts(self) -> list["World"]:
        """Itself or, if it holds entities out, a world without their journeys and one of those."""
        held_out = [sides for sides in self.journeys if self._is_held_out(sides)]
        if not held_out:
            return [self]
        rest, test = copy(self), copy(self)
        rest.journeys = [sides for sides in self.journeys if not self._is_held_out(sides)]
        test.journeys = held_out
        renamed = {"world": f"{self.file.world}_held_out", "split": "test"}
        test.file = self.file.model_copy(update=renamed)
        return [part for part in (rest, test) if part.journeys]

    def _is_held_out(self, sides: Iterable[Variant]) -> bool:
        return any(
            self.model.entity_at(side.journey.subject, record).name in self.file.held_out
            for side in sides
            for record in ((), *(step.record for step in side.journey.steps))
        )

    def with_other_sides(self, variants: Iterable[Variant]) -> list[Variant]:
        wanted = {variant.index for variant in variants}
        return [variant for variant in self.variants if variant.index in wanted]

    def fits(self, variant: Variant, others: Iterable[Variant]) -> bool:
        return all(self.agree(variant, other) for other in others)

    def _setting(self, facts: tuple[SideFact, ...]) -> Specification:
        model = marked(self.model, facts)
        return Specification(model, roles_with(self.roles.values(), model, facts))

    def _agree(self, one: Variant, other: Variant) -> bool:
        """Whether one product can have both."""
        if one.index == other.index:
            return False
        if any(other.answers.get(topic, facts) != facts for topic, facts in one.answers.items()):
            return False
        if any(self._clash(*pair) for pair in product(one.plans, other.plans)):
            return False
        setting = self.setting(tuple(dict.fromkeys(one.facts + other.facts)))
        return not any(
            source.facts and faults_of(setting, variant.journey)
            for variant, source in ((one, other), (other, one))
        )

    def _clash(self, one: Plan, other: Plan) -> bool:
        """Whether they ask opposite things of what is, to its users, one call."""
        if one.entity != other.entity or one.circumstances == other.circumstances:
            return False
        both = one.circumstances | other.circumstances
        opposed = [pair for pair in OPPOSITES if both.issuperset(pair) and "few" not in pair]
        if one.action == other.action and all_effects(self.model, one) & all_effects(
            self.model, other
        ):
            return bool(opposed or (one.circumstances ^ other.circumstances) & _OF_THE_WRITE_ITSELF)
        is_one_list = one.action == other.action == "list" and one.owner == other.owner
        is_one_caller = not {*one.roles}.isdisjoint(other.roles)
        return is_one_caller and any(
            is_one_list or "conceals" in pair or "push" in pair for pair in opposed
        )

    def _variants(self, index: int, entry: WorldJourneyEntry) -> tuple[Variant, ...]:
        place, before = ("journeys", index), len(self.mistakes)
        if not (entry.says or entry.sides):
            self.mistakes.append((place, "a journey needs 'says'"))
        if entry.stories and entry.sides:
            message = "a story tells one side whole, so put 'stories' under each side"
            self.mistakes.append(((*place, "stories"), message))
        sides: list[tuple[int | None, SideEntry | None]] = [*enumerate(entry.sides)]
        facts = [self._facts((*place, "sides", at), side) for at, side in enumerate(entry.sides)]
        topics = [topic_of(fact) for own in facts for fact in own]
        variants = []
        for (at, side), own in zip(sides or [(None, None)], facts or [()], strict=True):
            if journey := self._journey(place, entry, at, self.setting(own)):
                endings = side.says if side else ("",)
                texts = (" ".join(pair).strip() for pair in product(entry.says or ("",), endings))
                answers: dict[object, frozenset[SideFact]] = {
                    topic: frozenset(fact for fact in own if topic_of(fact) == topic)
                    for topic in topics
                }
                told = tuple(texts), (side or entry).stories
                variants.append(Variant(index, at, journey, *told, own, answers, self.setting(own)))
        self.mistakes[before:] = dict.fromkeys(self.mistakes[before:])
        return tuple(variants) if len(self.mistakes) == before else ()

    def _facts(self, place: Place, side: SideEntry) -> tuple[SideFact, ...]:
        facts: list[SideFact] = []
        for text in side.facts:
            with self.mistakes.noted():
                facts += facts_in((*place, "facts"), text, self.model, self.roles)
        return tuple(facts)

    def _journey(
        self, place: Place, entry: WorldJourneyEntry, side: int | None, setting: Specification
    ) -> Journey | None:
        outline: Outline = entry
        places = [(*place, "steps", at) for at in range(len(entry.steps))]
        with self.mistakes.noted():
            if side is not None:
                outline, places = _on_a_side(
                    (*place, "sides", side), entry, entry.sides[side], places
                )
            built = journey_of(place, outline, self.model, self.roles, self.mistakes, places)
            if built is None:
                return None
            journey = with_links_to_parents(built, self.model)
            self.mistakes += [(places[at], message) for at, message in faults_of(setting, journey)]
            return journey
        return None


def _on_a_side(
    place: Place, entry: Outline, side: SideEntry, places: list[Place]
) -> tuple[Outline, list[Place]]:
    """The journey as that side has it, with the place in the file of each step."""
    steps, places = list(side.steps or entry.steps), list(places)
    if side.steps:
        places = [(*place, "steps", at) for at in range(len(steps))]
    for number, details in side.step.items():
        at = (*place, f"step {number}")
        if not 1 <= number <= len(steps):
            raise BrokenReferenceError(at, f"the steps are numbered from 1 to {len(steps)}")
        steps[number - 1], places[number - 1] = _with(steps[number - 1], details), at
    places += [(*place, "then", at) for at in range(len(side.then))]
    holds = entry.holds if side.holds is None else side.holds
    changed = {"by": side.by or entry.by, "holds": holds, "steps": (*steps, *side.then)}
    return entry.model_copy(update=changed), places


def _with(step: StepEntry, details: StepDetails) -> StepEntry:
    added = {}
    for key in details.model_fields_set:
        own, more = getattr(step, key), getattr(details, key)
        if key == "where" and own:
            more = f"({own}) and ({more})"
        added[key] = own + more if isinstance(own, tuple) else more
    return step.model_copy(update=added)

"""Every way in which a journey could use a design's offers: what each needs, and what it gives."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from typing import NamedTuple

from api_design_env.core.scenario import STATUS, Effect, Journey, Path, Scenario, Step, Value
from api_design_env.grading.journeys import circumstances
from api_design_env.grading.journeys.circumstances import Flaw, Use, flaws_of
from api_design_env.grading.journeys.read import VERSION, Input, Offer, Seen, written


class Fact(NamedTuple):
    """Something that the client knows, or has got done."""

    record: Path
    attribute: str
    for_each_row: bool = False
    step: int | None = None
    """For something done, the step that asks for it."""


class Move(NamedTuple):
    offer: Offer | None
    """None for the move that only marks a step as done."""
    takes: Mapping[Fact, Input | None]
    gives: Mapping[Fact, Seen | None]
    flaws: tuple[Flaw, ...] = ()
    step: int | None = None
    """The step that its flaws spoil."""


def done(step: int) -> Fact:
    return Fact((), "", step=step)


class Moves:
    def __init__(self, scenario: Scenario, journey: Journey) -> None:
        self.scenario, self.model, self.journey = scenario, scenario.model, journey
        self.steps = list(enumerate(journey.steps))
        self.held = [Fact(*it) for it in journey.holds] + [done(-1)]
        self.goals = [self._goals(at, step) for at, step in self.steps]

    def of(self, offers: Mapping[str, Sequence[Offer]]) -> list[Move]:
        """`offers` are by entity."""
        moves: list[Move] = []
        reads = all("never_reads" not in it.circumstances for it in self.journey.steps)
        for record in self._records if reads else ():
            for offer in offers.get(self._entity(record), ()):
                moves += self._reads(offer, record) if offer.kind == "read" else ()
        for at, step in self.steps:
            for offer in offers.get(self._entity(step.record), ()):
                if step.action == "list" and offer.kind == "read":
                    moves += self._lists(offer, at, step)
                elif offer.kind == ("edit" if step.action == "move" else step.action):
                    moves += self._writes(offer, at, step)
        return moves + [it for at, step in self.steps for it in self._endings(moves, at, step)]

    def _goals(self, at: int, step: Step) -> list[Fact]:
        if step.action == "see":
            return [self._fact(step.record, it) for it in step.shows]
        if step.action == "list":
            shown = [self._fact(step.record, it, step.record) for it in step.shows]
            return [Fact(step.record, step.action, step=at), *shown]
        parts = step.sets if step.action == "edit" else (step.action,)
        return [Fact(step.record, it, step=at) for it in parts]

    @cached_property
    def _records(self) -> list[Path]:
        """Those that the journey names, those on the way to them, and all their owners."""
        named = [it.record for goals in self.goals for it in goals]
        named += [it.record for it in self.journey.holds]
        records = dict.fromkeys(path[:end] for path in named for end in range(len(path) + 1))
        for _, step in self.steps:
            for route in self.model.routes(self._entity(step.record), upward=True).values():
                records.setdefault(self._follow(step.record, route))
        return list(records)

    def _reads(self, offer: Offer, record: Path) -> Iterator[Move]:
        lists = [(at, it) for at, it in self.steps if it.action == "list"]
        for picker in _choices(offer):
            takes = self._takes(offer, record, picker)
            gives = self._gives(offer, record)
            yield self._as_a_first_look(Move(offer, takes, gives))
            for at, step in lists:
                rows = step.record
                if embedded := self._embedded(offer, record, rows):
                    flaws = flaws_of(self._use(offer, step)._replace(is_embedded=True))
                    listed = gives | embedded | {self.goals[at][0]: None}
                    yield Move(offer, takes, listed, flaws, at)
                elif record[: len(rows)] == rows:
                    can_join = picker.many and picker.value in offer.shown
                    use = self._use(offer, step)._replace(for_each_row=not can_join)
                    flaws = flaws_of(use, (circumstances.no_call_for_each_row,))
                    each = self._takes(offer, record, picker, rows)
                    yield Move(offer, each, self._gives(offer, record, rows) | gives, flaws, at)

    def _as_a_first_look(self, move: Move) -> Move:
        """A step's circumstances bear on the call that takes the key which the journey holds."""
        first = self.journey.steps[0]
        if first.action != "see" or not any(it in self.held for it in move.takes):
            return move
        assert move.offer is not None
        use = self._use(move.offer, first)
        return move._replace(flaws=flaws_of(use), step=0)

    def _lists(self, offer: Offer, at: int, step: Step) -> Iterator[Move]:
        if not offer.reply.has_rows or any(it.required for it in offer.pickers):
            return
        rows = step.record
        hops = list(self.model.along(self.journey.subject, rows))
        owners: list[Input | None] = [None]
        if hops and hops[-1].many:
            keys = (it for it in offer.inputs if self._is_a_key(offer, it, (hops[-1].back,)))
            owners = list({it.value: it for it in keys}.values())
        typed_in = {self.model.entities[offer.entity].value_of(it) for it in step.filters}
        gives = (
            self._gives(offer, rows) | self._gives(offer, rows, rows) | {self.goals[at][0]: None}
        )
        for owner in owners:
            takes = self._takes(offer, rows, owner)
            needed = {k: it for k, it in takes.items() if not (it and it.value in typed_in)}
            yield Move(offer, needed, gives, flaws_of(self._use(offer, step)), at)

    def _writes(self, offer: Offer, at: int, step: Step) -> Iterator[Move]:
        record = step.record
        fields = {written(self.model, offer.entity, it): it for it in offer.writes}
        sent = {name: fields.get(Effect(offer.entity, "edit", name)) for name in step.sets}
        parts = [it for it in self.goals[at] if step.action != "edit" or sent[it.attribute]]
        is_able = {
            "create": None not in sent.values(),
            "edit": bool(parts) and not offer.always_moves,
            "move": step.verb in offer.verbs,
        }
        if not is_able.get(step.action, True):
            return
        links = [offer.writes[it] for it in sent.values() if it and it.record]
        gives = self._gives(offer, record) | dict.fromkeys(parts)
        if "later" in step.circumstances:
            unready = [self._fact(record, it) for it in step.shows]
            gives = {fact: it for fact, it in gives.items() if fact not in unready}
        flaws = flaws_of(self._use(offer, step))
        for picker in [None] if step.action == "create" else _choices(offer):
            takes = self._takes(offer, record, picker, also=links)
            needed = {k: it for k, it in takes.items() if not self._is_typed_in(it, step)}
            if offer.needs_a_version and step.action != "create":
                needed[Fact(record, VERSION)] = offer.taking("version")[0]
            yield Move(offer, needed | {done(at - 1): None}, gives, flaws, at)

    def _is_typed_in(self, given: Input | None, step: Step) -> bool:
        if given is None or given.value is None or given.value.record or given.place == "path":
            return False
        is_the_state = given.value.attribute == STATUS and step.action == "move"
        return step.action == "create" or given.value.attribute in step.sets or is_the_state

    def _endings(self, moves: list[Move], at: int, step: Step) -> Iterator[Move]:
        goals, before = self.goals[at], {done(at - 1): None}
        is_hurried = "one_trip" in step.circumstances
        flaws = (circumstances.SEVERAL_TRIPS,) * is_hurried
        yield Move(None, dict.fromkeys(goals) | before, {done(at): None}, flaws, at)
        for it in moves if is_hurried else ():
            starts_it = at > 0 or all(fact in self.held for fact in it.takes)
            if starts_it and all(goal in it.gives for goal in goals):
                yield it._replace(takes={**it.takes, **before}, gives={**it.gives, done(at): None})

    def _takes(
        self,
        offer: Offer,
        record: Path,
        key: Input | None,
        rows: Path | None = None,
        also: Sequence[Input] = (),
    ) -> dict[Fact, Input | None]:
        takes: dict[Fact, Input | None] = {}
        for it in offer.inputs:
            if it.required or it is key or it in also:
                if it.value:
                    takes[self._fact(record, it.value, rows)] = it
                elif it.purpose in ("unknown key", "cursor", "keyset"):
                    takes[Fact((), f"?{it.name}")] = it
        return takes

    def _gives(
        self, offer: Offer, record: Path, rows: Path | None = None
    ) -> dict[Fact, Seen | None]:
        return {
            self._fact(record, value, rows): seen
            for value, seen in offer.shown.items()
            if not value.record or not self._hops_to_many(offer, value.record)
        }

    def _embedded(self, offer: Offer, record: Path, rows: Path) -> dict[Fact, Seen | None]:
        """What the offer shows of the rows, where they are a list inside its record."""
        gives: dict[Fact, Seen | None] = {}
        for value, seen in offer.shown.items():
            ends = self._hops_to_many(offer, value.record) if seen.in_rows else ()
            if len(ends) == 1 and self._follow(record, value.record[: ends[0]]) == rows:
                gives[self._fact(record, value)] = gives[self._fact(record, value, rows)] = seen
        return gives

    def _hops_to_many(self, offer: Offer, path: Path) -> list[int]:
        return [end for end, it in enumerate(self.model.along(offer.entity, path), 1) if it.many]

    def _is_a_key(self, offer: Offer, given: Input, path: Path) -> bool:
        value = given.value
        if value is None or value.record != path:
            return False
        return self.model.attribute_at(offer.entity, value).unique

    def _use(self, offer: Offer, step: Step) -> Use:
        effects = self.scenario.effects(self.journey, step)
        in_batches = offer.takes_many and any(
            other.is_about_many and self.scenario.effects(journey, other) == effects
            for journey in self.scenario.journeys
            if journey.roles == self.journey.roles
            for other in journey.steps
        )
        entity = self.model.entity_at(self.journey.subject, step.record)
        return Use(offer, step, entity, is_shared_with_batches=in_batches)

    def _fact(self, record: Path, value: Value, rows: Path | None = None) -> Fact:
        path = self._follow(record, value.record)
        return Fact(path, value.attribute, rows is not None and path[: len(rows)] == rows)

    def _follow(self, record: Path, onward: Path) -> Path:
        return self.model.follow(self.journey.subject, record, onward)

    def _entity(self, record: Path) -> str:
        return self.model.entity_at(self.journey.subject, record).name


def _choices(offer: Offer) -> Iterable[Input]:
    distinct = {(it.value, it.many): it for it in reversed(offer.pickers)}
    return [it for it in offer.pickers if it.required][:1] or reversed(distinct.values())

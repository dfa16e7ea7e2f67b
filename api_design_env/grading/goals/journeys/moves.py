"""Every way in which a journey could call a design's endpoints, with what it needs and gives."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property

from api_design_env.core.conditions import HasValue
from api_design_env.core.goals import Effect, Journey, Step
from api_design_env.core.model import ID, STATUS, Entity, Path, Value
from api_design_env.core.problem import Specification
from api_design_env.grading.goals.journeys import circumstances
from api_design_env.grading.goals.journeys.circumstances import StepCall, wrong_decisions
from api_design_env.grading.goals.journeys.events import is_incremental, tells_of
from api_design_env.grading.goals.journeys.facts import Fact, Facts, Move, done
from api_design_env.grading.goals.journeys.index import OperationIndex
from api_design_env.grading.goals.journeys.narrowing import can_narrow, fixes, picks_without_a_key
from api_design_env.grading.goals.journeys.scope import (
    Scope,
    condition_for,
    links_set_by_the_server,
)
from api_design_env.grading.read import Operation
from api_design_env.grading.read.behavior import VERSION, Behavior
from api_design_env.grading.read.parts import Part
from api_design_env.grading.read.recipes import WEBHOOK_ADDRESS


class Moves:
    """The moves of one leg of a journey. What doesn't depend on the design is worked out once."""

    def __init__(self, spec: Specification, leg: Journey, earlier: Sequence[Step]) -> None:
        self.spec, self.model, self.leg = spec, spec.model, leg
        self.scope = Scope(spec, leg, earlier)
        self.steps = list(enumerate(leg.steps))
        self.goals = [self._goals(at, step) for at, step in self.steps]
        """The facts that each step is done with."""
        self._lists = [(at, step) for at, step in self.steps if step.action == "list"]
        self._records = {path: self._entity(path).name for path in self._paths()}

    @cached_property
    def held(self) -> list[Fact]:
        """What the client starts with. A signed-in caller knows its own ids."""
        own = [Fact(path, ID) for path in self._records if self.scope.is_the_callers(path)]
        return [*(Fact(*value) for value in self.leg.holds), *own, done(-1)]

    def of(self, ops: OperationIndex, is_open: bool = False) -> list[Move]:
        """`is_open` lets every caller through, to tell whether that is what stops the journey."""

        roles = self.leg.roles

        def callable_on(record: Path, step: int | None) -> list[tuple[Operation, Behavior]]:
            """With no step, the reads."""
            return [
                (op, op.behavior)
                for op in ops.callable_by(roles, self._records[record], is_open)
                if op.behavior and (step is not None or op.behavior.action == "read")
                if is_open or self.scope.permits(op, record, step)
            ]

        moves: list[Move] = []
        reads = all("never_reads" not in step.circumstances for step in self.leg.steps)
        for record in self._records if reads else ():
            for op, behavior in callable_on(record, None):
                moves += self._reads(op, behavior, record)
        for at, step in self.steps:
            for op, behavior in callable_on(step.record, at) if step.action != "read" else ():
                if step.action in ("list", "watch") and behavior.action == "read":
                    moves += self._listings(op, behavior, at, step)
                elif behavior.action == ("update" if step.action == "action" else step.action):
                    moves += self._writes(op, behavior, at, step)
            for children in step.children:
                for op, behavior in callable_on((*step.record, children.hop), at):
                    if behavior.action == "create":
                        made = Fact((*step.record, children.hop), "create", step=at)
                        parent: Facts = {Fact(step.record, ID): None}
                        moves.append(
                            Move(op, parent, {made: None}, (circumstances.CHILDREN_APART,), at)
                        )
            if step.action == "watch":
                moves += self._events(ops.callable_by(roles, None, is_open), at, step)
        return moves + [move for at, step in self.steps for move in self._endings(moves, at, step)]

    def _goals(self, at: int, step: Step) -> list[Fact]:
        if step.action == "read":
            return [self._fact(step.record, value) for value in step.shows]
        if step.action in ("list", "watch"):
            shown = [self._fact(step.record, value, step.record) for value in step.shows]
            return [Fact(step.record, step.action, step=at), *shown]
        parts = step.sets if step.action == "update" else (step.action,)
        children = (Fact((*step.record, rows.hop), "create", step=at) for rows in step.children)
        return [*(Fact(step.record, part, step=at) for part in parts), *children]

    def _paths(self) -> Iterable[Path]:
        """The records that the journey names, those on the way to them, and all their owners."""
        named = [fact.record for goals in self.goals for fact in goals]
        named += [value.record for value in self.leg.holds]
        named += [step.record for step in self.leg.steps]
        paths = dict.fromkeys(path[:end] for path in named for end in range(len(path) + 1))
        for step in self.leg.steps:
            entity = self._entity(step.record).name
            links = ((name,) for name, hop in self.model.hops[entity].items() if not hop.many)
            for route in (*self.model.routes(entity, upward=True).values(), *links):
                paths.setdefault(self._follow(step.record, route))
        return paths

    def _reads(self, op: Operation, behavior: Behavior, record: Path) -> Iterator[Move]:
        keys = [] if behavior.has_rows and not behavior.pickers else self._keys(op, behavior)
        gives = self._gives(behavior, record) if keys else {}
        for key in keys:
            takes = self._takes(behavior, record, key)
            yield self._as_a_first_look(Move(op, takes, gives), behavior)
            for at, step in self._lists:
                rows = step.record
                if embedded := self._embedded(behavior, record, rows):
                    call = self._call(op, behavior, step)._replace(is_embedded=True)
                    listed = gives | embedded | {self.goals[at][0]: None}
                    yield Move(op, takes, listed, wrong_decisions(call), at)
                elif key and record[: len(rows)] == rows:
                    can_join = key.many and key.value in behavior.shown
                    wrong = () if can_join else (circumstances.CALL_FOR_EACH_ROW,)
                    each = self._takes(behavior, record, key, rows)
                    yield Move(op, each, self._gives(behavior, record, rows) | gives, wrong, at)

    def _keys(self, op: Operation, behavior: Behavior) -> Sequence[Part | None]:
        """The inputs that can pick the record. None means that its links or the caller pick it."""
        if not behavior.pickers:
            return [None] if picks_without_a_key(self.spec, op, self.leg.roles) else []
        distinct = {(part.value, part.many): part for part in reversed(behavior.pickers)}
        required = [part for part in behavior.pickers if part.required]
        either = [part for part in required if _share_a_placeholder(part, required[0])]
        return either or required[:1] or [*reversed(distinct.values())]

    def _as_a_first_look(self, move: Move, behavior: Behavior) -> Move:
        """A step's circumstances bear on the call that takes the key which the journey holds."""
        first = self.leg.steps[0]
        if first.action != "read" or not first.circumstances:
            return move
        if move.takes and not any(fact in self.held for fact in move.takes):
            return move
        assert move.op is not None
        return move._replace(wrong=wrong_decisions(self._call(move.op, behavior, first)), step=0)

    def _listings(self, op: Operation, behavior: Behavior, at: int, step: Step) -> Iterator[Move]:
        if not behavior.has_rows or any(part.required for part in behavior.pickers):
            return
        rows = step.record
        typed_in = {behavior.entity.value_of(name) for name in step.filters}
        tests = (test for clause in step.where for test in clause if isinstance(test, HasValue))
        typed_in.update(Value(test.path, test.field) for test in tests)
        gives = self._gives(behavior, rows) | self._gives(behavior, rows, rows)
        gives[self.goals[at][0]] = None
        if step.action == "list":
            is_narrowed = can_narrow(self.scope, op, behavior, step.where)
            wrong = wrong_decisions(
                self._call(op, behavior, step)._replace(is_narrowed=is_narrowed)
            )
        elif "push" in step.circumstances:
            wrong = (circumstances.POLLED,)
        else:
            wrong = () if is_incremental(op, step.news) else (circumstances.NOT_INCREMENTAL,)
        for owner in self._owners(op, behavior, rows):
            takes = self._takes(behavior, rows, owner)
            needed = {
                fact: part for fact, part in takes.items() if not (part and part.value in typed_in)
            }
            yield Move(op, needed, gives, wrong, at)

    def _owners(self, op: Operation, behavior: Behavior, rows: Path) -> list[Part | None]:
        """The inputs that can keep a list to the rows of one record."""
        hops = list(self.model.along(self.leg.subject, rows))
        if not (hops and hops[-1].many):
            return [None]
        back, entity = (hops[-1].back,), behavior.entity.name
        keys = {
            part.value: part
            for part in behavior.inputs
            if part.value
            and part.value.record == back
            and self.model.field_at(entity, part.value).unique
        }
        conditions = (condition_for(self.spec, op, role) for role in self.leg.roles)
        is_implied = all(fixes(self.spec, entity, condition, back) for condition in conditions)
        return [*keys.values(), *[None] * is_implied]

    def _events(self, services: Sequence[Operation], at: int, step: Step) -> Iterator[Move]:
        """A webhook or an event feed gives the id of a record that is new or has changed."""
        for op in (op for op in services if self.scope.permits(op, step.record)):
            if not tells_of(op, self._entity(step.record), step.news):
                continue
            gives: Facts = {self.goals[at][0]: None, Fact(step.record, ID): None}
            service = op.target.service, op.method
            if service in (("webhooks", "POST"), ("webhooks", "PUT")):
                if any(map(_is_an_address, op.inputs)):
                    yield Move(
                        op, {}, gives, (circumstances.PUSHED,) * ("poll" in step.circumstances), at
                    )
            elif service == ("events", "GET"):
                wrong = () if is_incremental(op, step.news) else (circumstances.NOT_INCREMENTAL,)
                yield Move(
                    op,
                    {},
                    gives,
                    (circumstances.POLLED,) if "push" in step.circumstances else wrong,
                    at,
                )

    def _writes(self, op: Operation, behavior: Behavior, at: int, step: Step) -> Iterator[Move]:
        record, entity = step.record, behavior.entity.name
        sent = {
            name: behavior.sets.get(Effect(entity, "update", name))
            for name in self.fields_set(step)
        }
        achieved = [goal for goal in self.goals[at] if self._achieves(behavior, step, goal, sent)]
        is_able = {
            "create": all(part or self._is_filled(op, name, at) for name, part in sent.items())
            and not any(command.required for command in behavior.taking("command")),
            "update": bool(achieved) and not (behavior.always_transitions or _only_clears(op)),
            "action": step.verb in behavior.transitions,
        }
        if not is_able.get(step.action, True):
            return
        links = [part for part in sent.values() if part and part.value and part.value.record]
        gives = self._gives(behavior, record) | dict.fromkeys(achieved)
        if "later" in step.circumstances:
            unready = [self._fact(record, value) for value in step.shows]
            gives = {fact: part for fact, part in gives.items() if fact not in unready}
        wrong = wrong_decisions(self._call(op, behavior, step))
        keys = [None] if step.action == "create" else self._keys(op, behavior)
        for key in filter(None, keys) if self._is_one_of_several(behavior, at) else keys:
            takes = self._takes(behavior, record, key, also=links)
            needed = {
                fact: part for fact, part in takes.items() if not _is_typed_in(behavior, part, step)
            }
            if behavior.needs_a_version and step.action != "create":
                needed[Fact(record, VERSION)] = behavior.taking("version")[0]
            yield Move(op, needed | {done(at - 1): None}, gives, wrong, at)

    def _is_one_of_several(self, behavior: Behavior, at: int) -> bool:
        """A row that is picked from its parent's list takes more than that parent to name it."""
        step = self.leg.steps[at]
        is_a_row = any(before < at and rows.record == step.record for before, rows in self._lists)
        links = {part.value.record for part in behavior.inputs if part.value and part.required}
        return is_a_row and bool(step.record) and step.action != "create" and len(links - {()}) == 1

    def fields_set(self, step: Step) -> tuple[str, ...]:
        """A record that is created under another must be linked to it, too."""
        hops = list(self.model.along(self.leg.subject, step.record))
        is_a_child = step.action == "create" and hops and hops[-1].many and not hops[-1].link.server
        return tuple(dict.fromkeys((*step.sets, hops[-1].link.name))) if is_a_child else step.sets

    def _achieves(
        self, behavior: Behavior, step: Step, goal: Fact, sent: Mapping[str, Part | None]
    ) -> bool:
        if goal.record == step.record:
            return step.action != "update" or sent[goal.field] is not None
        child = self._entity(goal.record).name
        wanted = next(rows.sets for rows in step.children if rows.hop == goal.record[-1])
        parts = (behavior.sets.get(Effect(child, "update", name)) for name in wanted)
        return all(part and part.many for part in parts)

    def _is_filled(self, op: Operation, link: str, at: int) -> bool:
        """Whether the server sets a link from the caller, as the journey needs it set."""
        return all(
            (test := links_set_by_the_server(self.model, op, role).get(link)) is not None
            and self.scope.holds(role, self.leg.steps[at].record, ((test,),), at)
            for role in self.scope.roles
        )

    def _endings(self, moves: list[Move], at: int, step: Step) -> Iterator[Move]:
        goals, before = self.goals[at], {done(at - 1): None}
        is_hurried = "one_trip" in step.circumstances
        wrong = (circumstances.SEVERAL_TRIPS,) * is_hurried
        yield Move(None, dict.fromkeys(goals) | before, {done(at): None}, wrong, at)
        for move in moves if is_hurried else ():
            starts_it = at > 0 or all(fact in self.held for fact in move.takes)
            if starts_it and all(goal in move.gives for goal in goals):
                takes, gives = move.takes | before, move.gives | {done(at): None}
                yield move._replace(takes=takes, gives=gives)

    def _takes(
        self,
        behavior: Behavior,
        record: Path,
        key: Part | None,
        rows: Path | None = None,
        also: Sequence[Part] = (),
    ) -> Facts:
        takes: Facts = {}
        for part in behavior.inputs:
            either = [other for other in behavior.inputs if _share_a_placeholder(part, other)]
            if either and part != (key if key in either else either[0]):
                continue
            if part.required or part is key or part in also:
                if part.value:
                    takes[self._fact(record, part.value, rows)] = part
                elif part.purpose in (None, "cursor", "keyset") and part.place in ("path", "query"):
                    takes[Fact((), f"?{part.name}")] = part
        return takes

    def _gives(self, behavior: Behavior, record: Path, rows: Path | None = None) -> Facts:
        gives: Facts = {}
        for path, fields in behavior.shown_by_record.items():
            full = self._follow(record, path)
            if full in self._records:
                in_rows = rows is not None and full[: len(rows)] == rows
                gives |= {Fact(full, field, in_rows): part for field, part in fields}
        return gives

    def _embedded(self, behavior: Behavior, record: Path, rows: Path) -> Facts:
        """What a response shows of the rows, where they are a list inside its record."""
        gives: Facts = {}
        for to_the_rows, value, part in behavior.embedded_rows:
            if self._follow(record, to_the_rows) == rows:
                gives[self._fact(record, value)] = gives[self._fact(record, value, rows)] = part
        return gives

    def _call(self, op: Operation, behavior: Behavior, step: Step) -> StepCall:
        in_batches = (
            step.is_a_write
            and behavior.takes_many
            and any(
                other.is_about_many
                and self.spec.effects(leg, other) == self.spec.effects(self.leg, step)
                for journey in self.spec.journeys
                for leg in journey.legs()
                if leg.roles == self.leg.roles
                for other in leg.steps
            )
        )
        return StepCall(
            op,
            behavior,
            step,
            self._entity(step.record),
            is_shared_with_batches=in_batches,
            is_anonymous=any(role.anonymous for role in self.scope.roles),
        )

    def _fact(self, record: Path, value: Value, rows: Path | None = None) -> Fact:
        path = self._follow(record, value.record)
        return Fact(path, value.field, rows is not None and path[: len(rows)] == rows)

    def _follow(self, record: Path, onward: Path) -> Path:
        return self.model.follow(self.leg.subject, record, onward)

    def _entity(self, record: Path) -> Entity:
        return self.model.entity_at(self.leg.subject, record)


def _is_typed_in(behavior: Behavior, part: Part | None, step: Step) -> bool:
    """Whether the person supplies an input, so that no earlier call has to give it."""
    if part is None or part.value is None:
        return False
    if part.value.record:
        return behavior.is_a_child(part.value) and part not in behavior.pickers
    if step.action == "create":
        field = behavior.entity.fields[part.value.field]
        return field.required or field.name in (*step.sets, ID, STATUS) or field.server
    is_the_state = part.value.field == STATUS and step.action == "action"
    return part.place != "path" and (part.value.field in step.sets or is_the_state)


def _only_clears(op: Operation) -> bool:
    """`DELETE /posts/{id}/pin` sets a flag, but `DELETE /posts/{id}/photo` sets no photo."""
    assert op.behavior is not None
    entity, model = op.behavior.entity.name, op.behavior.model
    fields = (model.field_at(entity, value) for value in op.behavior.writes)
    return op.method == "DELETE" and all(field.type != "boolean" for field in fields)


def _share_a_placeholder(one: Part, other: Part) -> bool:
    """Whether they are keys of one record that a path takes in the same place."""
    if not (one.value and other.value and one.place == other.place == "path"):
        return False
    return (one.name, one.value.record) == (other.name, other.value.record)


def _is_an_address(part: Part) -> bool:
    is_named = "url" in part.name.lower() or WEBHOOK_ADDRESS.makes(part.name)
    is_named = is_named and part.purpose in ("transport", "option")
    return is_named and (not part.shape or part.shape.kind == "string")

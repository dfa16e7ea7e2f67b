"""A design, read and checked against its problem's goals. Every rule looks at one of these."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import NamedTuple

from api_design_env.core import words
from api_design_env.core.goals import Requirement
from api_design_env.core.house import House
from api_design_env.grading.goals.journeys.results import JourneyChecker, JourneyResults
from api_design_env.grading.goals.requirements import coverage
from api_design_env.grading.goals.requirements.addresses import obtainable
from api_design_env.grading.goals.requirements.matching import match
from api_design_env.grading.read import Operation, Resolver
from api_design_env.grading.read.behavior import Behavior
from api_design_env.grading.read.domain import Handle
from api_design_env.grading.read.lenient.own_names import OwnNames


class Modelled(NamedTuple):
    """An operation on an entity of a data model that the task gives."""

    op: Operation
    behavior: Behavior


class Answer:
    def __init__(
        self,
        resolver: Resolver,
        everything: Sequence[Operation],
        live: Sequence[Operation] = (),
        house: House | None = None,
        checker: JourneyChecker | None = None,
    ) -> None:
        self.resolver, self.house = resolver, house
        self.domain, self.spec, self.model = resolver.domain, resolver.spec, resolver.model
        self.everything = everything
        self.at = {op.address: op for op in reversed(everything)}
        """The first operation at each address, which is the one that a server would run."""
        self.live = live
        """The API that `extend` starts from."""
        self.live_at = {op.address: op for op in live}
        before = {self.at[op.address]: op for op in live if op.address in self.at}
        self.ops = [op for op in everything if op not in before or op.call != before[op].call]
        """The operations under review. In `extend`, the untouched live ones are not."""

        requirements = self.spec.requirements
        offered = [
            op
            for op in self.ops
            if requirements and (op not in before or _has_grown(op, before[op]))
        ]
        self.matches = match(self.domain, offered, before)
        self.serves: dict[Operation, list[Requirement]] = {}
        for found in self.matches:
            self.serves.setdefault(found.op, []).append(found.requirement)
        self.matched = [op for op in self.ops if op in self.serves]
        """The operations that meet a requirement."""
        self.extras = [
            op for op in self.read_leniently if op not in self.serves and op not in before
        ]
        """The new operations that meet none. With no problem, all are."""
        self.requests = tuple(coverage.requests(self.domain, self.matches, everything))
        self.responses = tuple(coverage.responses(self.domain, self.matches, everything))

        reachable = [op for op in everything if self.at[op.address] is op]
        checker = checker or JourneyChecker(self.spec)
        self.journeys = JourneyResults(checker, reachable, self.ops, self.live_at)

    @property
    def stands_alone(self) -> bool:
        """Whether the design is reviewed with no problem."""
        return self.domain.problem is None

    @property
    def read_leniently(self) -> Sequence[Operation]:
        return () if self.resolver.is_exact else self.ops

    @cached_property
    def modelled(self) -> Sequence[Modelled]:
        ops = self.ops if self.resolver.is_exact else ()
        return [Modelled(op, op.behavior) for op in ops if op.behavior]

    @cached_property
    def goals_of(self) -> Mapping[Operation, Sequence[int]]:
        """The goals that each operation serves, by their places in the problem."""
        goals: dict[Operation, dict[int, None]] = {}
        for found in self.matches:
            goals.setdefault(found.op, {})[found.goal] = None
        for result in self.journeys.results:
            for move in (move for leg in result.legs for move in leg.chain):
                if move.op:
                    goals.setdefault(move.op, {})[result.goal] = None
        return {op: list(places) for op, places in goals.items()}

    @cached_property
    def served(self) -> Sequence[Operation]:
        """The operations under review that serve a goal."""
        return [op for op in self.ops if op in self.goals_of]

    @property
    def core(self) -> Sequence[Operation]:
        """The operations that set the design's style."""
        return self.ops if self.stands_alone else self.served

    @cached_property
    def unmet(self) -> Mapping[int, Requirement]:
        met = {found.goal for found in self.matches}
        return {at: goal for at, goal in enumerate(self.spec.requirements) if at not in met}

    @cached_property
    def with_bodies(self) -> Sequence[Operation]:
        return [op for op in self.ops if op.request.present or op.response.present]

    @cached_property
    def held(self) -> frozenset[Handle]:
        """What a client can come to hold, of the values that paths take."""
        makers = (found.op for found in self.matches if found.requirement.action == "create")
        return frozenset(obtainable(self.domain, self.everything, makers))

    @cached_property
    def consumed(self) -> frozenset[Handle]:
        return frozenset(handle for op in self.everything for handle in op.consumes)

    @cached_property
    def by_subject(self) -> Mapping[str, Sequence[Operation]]:
        """By entity or, for what the task doesn't know, by the path's noun."""
        groups: dict[str, list[Operation]] = {}
        for op in self.everything:
            groups.setdefault(op.entity or op.target.noun, []).append(op)
        return groups

    @cached_property
    def own_names(self) -> Mapping[str | None, OwnNames]:
        """For each entity of a prose task that the design has an operation on."""
        entities = {op.entity for op in self.read_leniently if op.entity}
        return {
            name: OwnNames(self.model.entities[name], self.by_subject[name]) for name in entities
        }

    @cached_property
    def signatures(self) -> frozenset[str]:
        return frozenset(signature for _, signature in self.at)

    @cached_property
    def nouns(self) -> frozenset[str]:
        return frozenset(noun for op in self.everything for noun in op.nouns)

    @cached_property
    def singular_creates(self) -> Sequence[Operation]:
        """With no task to name the entities, only the design can tell these from actions."""
        if not self.stands_alone:
            return ()
        keyed = {
            op.route.signature.rpartition("/")[0]
            for op in self.ops
            if op.route.signature.endswith("/{}") and op.target.singular_collection
        }
        posts = (op for op in self.ops if op.method == "POST" and op.target.singular_end)
        return [op for op in posts if op.route.signature in keyed or _says_it_creates(op)]

    @cached_property
    def writes_times_out(self) -> bool:
        return any(op.response.survey.timestamps for op in self.everything)

    @cached_property
    def ends_paths_with_a_slash(self) -> bool:
        """Every path, as in Django, or just each top collection's, as in FastAPI."""
        ops = self.live or self.core
        slashed = {op.route.signature for op in ops if op.route.trailing_slash}
        tops = {
            op.route.signature
            for op in ops
            if len(op.route.steps) == 1 and not (op.route.keys or op.target.segments[0].is_single)
        }
        return all(op.route.trailing_slash for op in ops) or (len(tops) > 1 and slashed == tops)

    @cached_property
    def names_collections_in_the_singular(self) -> bool:
        """Several of the task's entities, and none in the plural, as in Jira's API."""
        segments = (segment for op in self.everything for segment in op.target.segments)
        names = {segment.words[-1] for segment in segments if segment.entity and segment.words}
        singulars = {op.target.singular_collection for op in self.everything} - {""}
        return len(singulars) > 1 and all(words.singular(name) == name for name in names)

    def siblings(self, op: Operation) -> Sequence[Operation]:
        return self.by_subject[op.entity or op.target.noun]

    def does(self, op: Operation, *actions: str) -> bool:
        """Whether it serves a goal by one of these actions."""
        if behavior := op.behavior:
            own = "action" if behavior.always_transitions else behavior.action
            return own in actions and op in self.goals_of
        return any(goal.action in actions for goal in self.serves.get(op, ()))


def _says_it_creates(op: Operation) -> bool:
    """Below another name, it may be an action, or the one thing of its kind there."""
    is_a_noun = len(op.route.steps) == 1 and op.target.hints.isdisjoint(("stock", "verb"))
    return is_a_noun and (op.status == 201 or "creation" in op.claims)


def _has_grown(op: Operation, live: Operation) -> bool:
    pairs = ((op.request, live.request), (op.response, live.response))
    return not op.query.names <= live.query.names or any(
        {entry.written for entry in new.entries} - {entry.written for entry in old.entries}
        for new, old in pairs
    )

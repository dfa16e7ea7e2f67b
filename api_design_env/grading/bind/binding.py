"""A design set beside its problem: everything that the rules look at."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from api_design_env.core.problem import Requirement
from api_design_env.grading.bind import coverage
from api_design_env.grading.bind.matching import Match, match
from api_design_env.grading.bind.reach import obtainable
from api_design_env.grading.domain import Domain, Value
from api_design_env.grading.read import Operation

SPARE_ENDPOINTS = 3
SPARE_ENDPOINTS_PER_REQUIREMENT = 0.2
SENSIBLE_EXTRA_WEIGHT = 0.4


class Excess(NamedTuple):
    """How many endpoints a design has beyond the task's and a reasonable few of its own."""

    sensible: float = 0.0
    unrelated: float = 0.0


@dataclass(frozen=True, eq=False)
class Binding:
    domain: Domain
    everything: Sequence[Operation]
    at: Mapping[tuple[str, str], Operation]
    """The first operation at each address."""
    live: Sequence[Operation]
    """The API that `extend` starts from."""
    ops: Sequence[Operation]
    """The operations under review, which in `extend` leaves out the untouched live ones."""
    matches: Sequence[Match]
    serves: Mapping[Operation, Sequence[Requirement]]
    served: Sequence[Operation]
    extras: Sequence[Operation]
    requests: Sequence[coverage.Expectation]
    responses: Sequence[coverage.Expectation]
    stands_alone: bool = False
    """Whether the design answers no problem, of requirements or of journeys."""

    @property
    def core(self) -> Sequence[Operation]:
        """The operations that set the design's style, and that its faults are weighed against."""
        return self.served if self.domain.problem else self.ops

    @cached_property
    def unmet(self) -> Sequence[Requirement]:
        met = {id(it.need) for it in self.matches}
        return [need for need in self.domain.requirements if id(need) not in met]

    @cached_property
    def with_bodies(self) -> Sequence[Operation]:
        return [op for op in self.ops if op.request.present or op.response.present]

    @cached_property
    def held(self) -> frozenset[Value]:
        """What a client can come to hold, of the values that calls take."""
        makers = (it.op for it in self.matches if it.need.operation == "create")
        return frozenset(obtainable(self.domain, self.everything, makers))

    @cached_property
    def consumed(self) -> frozenset[Value]:
        return frozenset(value for op in self.everything for value in op.consumes)

    @cached_property
    def by_subject(self) -> Mapping[str, Sequence[Operation]]:
        """By resource or, for what the task doesn't know, by the path's noun."""
        groups: dict[str, list[Operation]] = {}
        for op in self.everything:
            groups.setdefault(op.owner or op.target.noun, []).append(op)
        return groups

    @cached_property
    def signatures(self) -> frozenset[str]:
        return frozenset(signature for _, signature in self.at)

    @cached_property
    def nouns(self) -> frozenset[str]:
        return frozenset(noun for op in self.everything for noun in op.nouns)

    @cached_property
    def singular_creates(self) -> Sequence[Operation]:
        """Only the design can tell these from actions, where no task names the resources."""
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
        return any(op.response.spelling.timestamps for op in self.everything)

    @cached_property
    def ends_paths_with_a_slash(self) -> bool:
        return all(op.route.trailing_slash for op in self.live or self.core)

    def siblings(self, op: Operation) -> Sequence[Operation]:
        return self.by_subject[op.owner or op.target.noun]

    def does(self, op: Operation, *operations: str) -> bool:
        return any(need.operation in operations for need in self.serves.get(op, ()))

    @cached_property
    def excess(self) -> Excess:
        spare = SPARE_ENDPOINTS + SPARE_ENDPOINTS_PER_REQUIREMENT * len(self.domain.requirements)
        if len(self.extras) <= spare:
            return Excess()
        seen = {_purpose(op) for op in (*self.served, *self.live)}
        sensible = {_purpose(op) for op in self.extras if _is_sensible(op)} - seen
        unrelated = len(self.extras) - len(sensible)
        left = max(0.0, spare - unrelated)
        weight = SENSIBLE_EXTRA_WEIGHT * len(sensible)
        return Excess(max(0.0, weight - left), max(0.0, unrelated - spare))


def bind(domain: Domain, everything: Sequence[Operation], live: Sequence[Operation]) -> Binding:
    at = {op.address: op for op in reversed(everything)}
    carried = {at[it.address]: it for it in live if it.address in at}
    ops = [op for op in everything if op not in carried or op.call != carried[op].call]
    offering = [op for op in ops if op not in carried or _has_grown(op, carried[op])]
    matches = match(domain, offering, carried)
    serves: dict[Operation, list[Requirement]] = {}
    for it in matches:
        serves.setdefault(it.op, []).append(it.need)
    return Binding(
        domain=domain,
        everything=everything,
        at=at,
        live=live,
        ops=ops,
        matches=matches,
        serves=serves,
        served=[op for op in ops if op in serves],
        extras=[op for op in ops if op not in serves and op not in carried],
        requests=tuple(coverage.requests(domain, matches, everything)),
        responses=tuple(coverage.responses(domain, matches, everything)),
    )


def _says_it_creates(op: Operation) -> bool:
    """Below another name, it may be an action, or the one thing of its kind there."""
    is_a_noun = len(op.route.steps) == 1 and op.target.hints.isdisjoint(("stock", "verb"))
    return is_a_noun and (op.status == 201 or "creation" in op.claims)


def _has_grown(op: Operation, live: Operation) -> bool:
    pairs = ((op.request, live.request), (op.response, live.response))
    return not op.query.names <= live.query.names or any(
        {it.written for it in new.entries} - {it.written for it in old.entries}
        for new, old in pairs
    )


def _purpose(op: Operation) -> tuple[object, ...]:
    return op.owner or op.route.signature, op.kind, op.method, op.target.verbs


def _is_sensible(op: Operation) -> bool:
    """An ordinary operation on one of the task's resources, or a health or sign-in route."""
    resource = op.target.resource
    if resource is None:
        return "stock" in op.target.hints
    if op.kind in ("list", "create"):
        return True
    is_one = op.target.item or resource.kind != "collection"
    is_standard = op.kind in ("read", "update", "delete") and op.method != "POST"
    return is_one and is_standard

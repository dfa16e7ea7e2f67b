"""A design set beside its problem: everything that the rules look at, worked out once."""

from functools import cached_property, lru_cache
from typing import NamedTuple

from api_design_env import words
from api_design_env.design import Design
from api_design_env.grading import coverage, thesaurus
from api_design_env.grading.lexicon import Lexicon, lexicon_of
from api_design_env.grading.matching import Match, match
from api_design_env.grading.operations import Operation, read_operations
from api_design_env.problem import Problem

SPARE_ENDPOINTS = 3
SPARE_ENDPOINTS_PER_REQUIREMENT = 0.2
SENSIBLE_EXTRA_WEIGHT = 0.4


class Excess(NamedTuple):
    """How many endpoints a design has beyond the task's and a reasonable few of its own."""

    sensible: float = 0.0
    unrelated: float = 0.0


class Review:
    everything: list[Operation]
    live: tuple[Operation, ...]
    ops: list[Operation]
    """The endpoints under review, which in `extend` leaves out the untouched live ones."""
    served: list[Operation]
    core: list[Operation]
    """The endpoints that set the design's style, and that its faults are weighed against."""
    extras: list[Operation]
    with_bodies: list[Operation]
    matches: list[Match]
    requests: list[coverage.Expectation]
    responses: list[coverage.Expectation]

    def __init__(self, design: Design, problem: Problem | None) -> None:
        self.problem = problem
        self.lexicon = lexicon = lexicon_of(problem)
        self.everything = read_operations(lexicon, design)
        self.at: dict[tuple[str, str], Operation] = {}
        for op in self.everything:
            self.at.setdefault(op.address, op)
        self.live = _live_api(lexicon) if problem and problem.task == "extend" else ()
        self.ops = self._new_or_changed() if self.live else self.everything
        offering = [op for op in self.ops if op.live is None or _has_grown(op, op.live)]
        self.matches = match(lexicon, problem.requirements, offering) if problem else []
        self.served = [op for op in self.ops if op.serves]
        self.core = self.served if problem else self.ops
        self.requests = coverage.requests(lexicon, self.matches, self.everything)
        self.responses = coverage.responses(lexicon, self.matches, self.everything)
        self.extras = [op for op in self.ops if not op.serves and op.live is None]
        self.with_bodies = [op for op in self.ops if op.request.present or op.response.present]
        self.demanding = [it for it in self.matches if it.need.demands and it.op]
        self.first_on_path = {op.route.signature: op for op in reversed(self.core)}
        self.first_about = {
            op.owner: op
            for op in reversed([*self.live, *self.served])
            if op.kind in ("read", "update", "delete")
        }
        self.field_kinds: dict[str, dict[str, str]] = {}
        """The kind of each field of each resource, as a read of it has it where there is one."""
        for op in sorted(self.with_bodies, key=lambda op: op.kind == "read"):
            if op.kind not in ("action", "view"):
                kinds = self.field_kinds.setdefault(op.owner or op.target.noun, {})
                kinds |= op.request.kinds
                kinds |= op.response.kinds

    def _new_or_changed(self) -> list[Operation]:
        for live in self.live:
            if kept := self.at.get(live.address):
                kept.live = live
        return [op for op in self.everything if op.live is None or op.endpoint != op.live.endpoint]

    @cached_property
    def readable(self) -> set[str]:
        return {op.owner or op.target.noun for op in self.everything if op.method == "GET"}

    @cached_property
    def shows_examples(self) -> bool:
        """Whether bodies hold example values, so that an unknown word is a value and no type."""
        bodies = [body for op in self.with_bodies for body in (op.request, op.response)]
        written = {
            (shape.element.text, shape.element.example)
            for body in bodies
            for _, shape in body.shape.walk()
            if shape.element.text and (shape.element.example or shape.element.kind != "unknown")
        }
        examples = sum(is_example for _, is_example in written)
        return examples > max(1, len(written) - examples)

    @cached_property
    def nouns(self) -> set[str]:
        """The stems of the words in the design's own paths."""
        steps = (step for op in self.everything for step in op.route.steps)
        return {words.stem(word) for step in steps for word in step.words}

    @cached_property
    def excess(self) -> Excess:
        spare = SPARE_ENDPOINTS + SPARE_ENDPOINTS_PER_REQUIREMENT * len(self.matches)
        if len(self.extras) <= spare:
            return Excess()
        seen = {_purpose(op) for op in self.everything if op.serves or op.live}
        sensible = {_purpose(op) for op in self.extras if _is_sensible(op)} - seen
        unrelated = len(self.extras) - len(sensible)
        left = max(0.0, spare - unrelated)
        weight = SENSIBLE_EXTRA_WEIGHT * len(sensible)
        return Excess(max(0.0, weight - left), max(0.0, unrelated - spare))


def _purpose(op: Operation) -> tuple[object, ...]:
    return op.owner or op.route.signature, op.kind, op.method, op.target.verbs


@lru_cache(maxsize=256)
def _live_api(lexicon: Lexicon) -> tuple[Operation, ...]:
    assert lexicon.problem is not None
    return tuple(read_operations(lexicon, lexicon.problem.existing_design))


def _has_grown(op: Operation, live: Operation) -> bool:
    return not (
        op.request.names.keys() <= live.request.names.keys()
        and op.response.names.keys() <= live.response.names.keys()
        and op.query.names <= live.query.names
    )


def _is_sensible(op: Operation) -> bool:
    """An ordinary operation on one of the task's resources, or a health or sign-in route."""
    resource = op.target.resource
    if resource is None:
        return any(not thesaurus.STOCK_ROUTES.isdisjoint(it.words) for it in op.route.steps[:1])
    if op.kind in ("list", "create"):
        return True
    is_one = op.target.item or resource.kind != "collection"
    is_standard = op.kind in ("read", "update", "delete") and op.method != "POST"
    return is_one and (is_standard or (op.kind, op.method) == ("action", "POST"))

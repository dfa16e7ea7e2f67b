"""Finds which of a prose task's actions an endpoint names, and in which of its parts."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from api_design_env.contract import Call
from api_design_env.core import words
from api_design_env.core.goals import Requirement
from api_design_env.grading.read import thesaurus
from api_design_env.grading.read.bodies import ParsedBody
from api_design_env.grading.read.descriptions import read_description
from api_design_env.grading.read.names import roots_of, verb_roots
from api_design_env.grading.read.resolver import Resolver
from api_design_env.grading.read.targets import PathTarget

Requirements = frozenset[Requirement]

_NONE = Requirements()
_CHOOSERS = thesaurus.DISCRIMINATORS | thesaurus.COMMAND_WORDS | {"name"}
_MOST_UNRELATED_STATES = 5
"""An enum with more unrelated values than this is a generic list, and names no action."""


class NamedActions(NamedTuple):
    """For each part of an endpoint, the requirements whose verb or resulting state it names."""

    in_path: Requirements = frozenset()
    by_own_verb: Requirements = frozenset()
    """Named in the path by the task's own verb, and not by a synonym."""
    as_a_verb: Requirements = frozenset()
    """Named at the end of the path as a verb, and not as a noun or a state."""
    by_delete: Requirements = frozenset()
    """Performed by a DELETE of this path, as `DELETE /pause` resumes."""
    by_flag: Requirements = frozenset()
    """Named by a boolean in the request, such as `published`."""
    in_request: Requirements = frozenset()
    """Named among the request's enum values or examples."""
    in_response: Requirements = frozenset()
    """Named among the values of the response's status."""
    in_description: Requirements = frozenset()
    excluded: Requirements = frozenset()
    """Those whose state is left out of the enum that the request takes."""
    missing_states: tuple[str, ...] = ()
    """The states that the response's enum leaves out."""
    lists_states: bool = False
    """Whether that enum lists several states, and not just the one that this call leads to."""
    can_choose: bool = False
    """Whether the request has a field, such as `type`, to choose a command with."""
    shows_state: bool = False
    """Whether the response tells the state by a field such as `published` or `cancelled_at`."""


_NOTHING = NamedActions()


class _Actions:
    """The requirements on one entity that have a verb."""

    def __init__(self, resolver: Resolver, entity: str | None) -> None:
        requirements = dict.fromkeys(
            goal for goal in resolver.domain.goals_on.get(entity or "", ()) if goal.verbs
        )
        self.roots = [
            (goal, resolver.verbs[goal] | verb_roots(goal.states)) for goal in requirements
        ]
        self.changes = [goal for goal in requirements if goal.sets]
        self.state_fields = {goal.sets for goal in self.changes}
        self._all_roots = frozenset().union(*(roots for _, roots in self.roots))

    def named_by(self, said: frozenset[str]) -> Requirements:
        if self._all_roots.isdisjoint(said):
            return _NONE
        return frozenset([goal for goal, roots in self.roots if not roots.isdisjoint(said)])

    def among(self, choices: Iterable[str]) -> Requirements:
        each = [self.named_by(roots_of(words.split(choice))) for choice in set(choices)]
        return _NONE.union(*each) if each.count(_NONE) <= _MOST_UNRELATED_STATES else _NONE


_actions_of = lru_cache(maxsize=1024)(_Actions)


def read_named_actions(
    resolver: Resolver, call: Call, target: PathTarget, request: ParsedBody, response: ParsedBody
) -> NamedActions:
    actions = _actions_of(resolver, target.entity.name if target.entity else None)
    if not actions.roots:
        return _NOTHING
    named = _in_response(resolver, actions, response)
    if target.kind == "action" and named.lists_states:
        named = named._replace(lists_states=False)
    if path := actions.named_by(target.verbs):
        named = named._replace(
            in_path=path,
            by_own_verb=frozenset(goal for goal in path if _own_root(goal) in target.verbs),
            as_a_verb=frozenset(goal for goal in path if _ends_with_its_verb(goal, target)),
        )
    if request.present or any(parameter.values for parameter in call.parameters):
        named = _with_request(named, resolver, actions, call, request)
    prose = _NONE
    if target.kind not in ("list", "read") and (call.method == "DELETE" or request.present):
        prose = actions.named_by(read_description(resolver, call.description).roots)
    if call.method == "DELETE":
        deleted = (
            goal for goal, _ in actions.roots if _is_deleting(resolver, goal, target, goal in prose)
        )
        named = named._replace(by_delete=frozenset(deleted))
    return named._replace(in_description=prose) if prose else named


def _in_response(resolver: Resolver, actions: _Actions, response: ParsedBody) -> NamedActions:
    if not actions.changes:
        return _NOTHING
    found = (response.found.get(name or "") for name in actions.state_fields)
    states = [state.shape.enum for state in found if state and state.shape.enum]
    shows_state = any(goal.sets for goal in actions.named_by(response.roots))
    if not states:
        return NamedActions(shows_state=True) if shows_state else _NOTHING
    each = [actions.named_by(roots_of(words.split(state))) for enum in states for state in enum]
    return NamedActions(
        in_response=_NONE.union(*map(actions.among, states)),
        missing_states=_missing_states(resolver, actions.changes, _NONE.union(*each)),
        lists_states=any(len(enum) > 2 for enum in states),
        shows_state=shows_state,
    )


def _with_request(
    named: NamedActions, resolver: Resolver, actions: _Actions, call: Call, request: ParsedBody
) -> NamedActions:
    flags = [entry.meaning.name.core for entry in request.entries if entry.shape.kind == "boolean"]
    flagged = [
        goal
        for flag in filter(None, flags)
        for goal, roots in actions.roots
        if goal.sets and (flag <= roots or _undoes(resolver, goal, flag))
    ]
    offered = [
        goal
        for goal in actions.changes
        if (state := request.found.get(goal.sets or "")) and state.shape.enum
    ]
    values = _NONE.union(*map(actions.among, _choices(call, request)))
    can_choose = any(
        entry.shape.kind != "boolean" and not _CHOOSERS.isdisjoint(entry.meaning.name.words[-1:])
        for entry in request.entries
    )
    if not (flagged or offered or values or can_choose):
        return named
    refused = frozenset(offered) - values
    return named._replace(
        by_flag=frozenset(flagged), in_request=values, excluded=refused, can_choose=can_choose
    )


def _choices(call: Call, request: ParsedBody) -> Iterator[tuple[str, ...]]:
    yield from (parameter.values for parameter in call.parameters if parameter.values)
    for _, shape in request.shape.walk():
        if shape.enum:
            yield shape.enum
        elif shape.kind == "unknown" or (shape.example and shape.kind == "string"):
            yield (shape.text,)


def _own_root(goal: Requirement) -> str:
    return words.root("".join(words.split(goal.verbs[0])))


def _ends_with_its_verb(goal: Requirement, target: PathTarget) -> bool:
    verb = tuple(words.split(goal.verbs[0]))
    return target.tail[-len(verb) :] == verb


def _is_deleting(
    resolver: Resolver, goal: Requirement, target: PathTarget, is_described: bool
) -> bool:
    """Whether this DELETE performs the action. It may cancel a record, or undo `/pause`."""
    verb, domain = _own_root(goal), resolver.domain
    ends = verb in thesaurus.ENDING_VERBS
    if not target.tail:
        is_taken = domain.asks("delete", goal.entity) or domain.forbids("delete", goal.entity)
        return ends and is_described and not is_taken
    is_negative = ends or verb.startswith(("un", "de", "dis"))
    return _undoes(resolver, goal, target.verbs) or (
        is_negative and _ends_with_its_verb(goal, target)
    )


def _undoes(resolver: Resolver, goal: Requirement, done: frozenset[str]) -> bool:
    """Whether the requirement reverses one of the verbs in `done`, as `reopen` does `close`."""
    verbs = resolver.verbs[goal]
    if any(words.root(f"un{verb}") in verbs or f"un{verb}" in verbs for verb in done):
        return True
    if any(thesaurus.OPPOSITE_VERBS.get(verb) in verbs for verb in done):
        return True
    others = resolver.actions.get(goal.entity, frozenset()) - verbs
    return goal.verbs[0].startswith(("un", "re")) and not others.isdisjoint(done)


def _missing_states(
    resolver: Resolver, changes: list[Requirement], shown: Requirements
) -> tuple[str, ...]:
    """Returns the states that the response's enum lacks.

    A state that the task doesn't name may go by any name, once the enum reflects some action.
    """
    lacking = [goal for goal in changes if goal.states and goal not in shown]
    stated = [goal for goal in lacking if resolver.said.issuperset(words.split(goal.states[0]))]
    return tuple(goal.states[0] for goal in (stated if shown else lacking))

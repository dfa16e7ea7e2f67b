"""Which of the task's actions an endpoint names, and where."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from api_design_env.contract import Call
from api_design_env.core import words
from api_design_env.core.goals import Requirement
from api_design_env.grading.read import thesaurus
from api_design_env.grading.read.bodies import Body
from api_design_env.grading.read.names import roots_of, verb_roots
from api_design_env.grading.read.prose import read_prose
from api_design_env.grading.read.resolver import Resolver
from api_design_env.grading.read.targets import Target

Needs = frozenset[Requirement]

_NONE = Needs()
_CHOOSERS = thesaurus.DISCRIMINATORS | thesaurus.COMMAND_WORDS | {"name"}
_SPARE_STATES = 5
"""An enum with more values than this besides the task's is a stock list, and names nothing."""


class Naming(NamedTuple):
    """The requirements whose verb or state stands in each part of an endpoint."""

    path: Needs = frozenset()
    own_verb: Needs = frozenset()
    """In the path, and not by a synonym."""
    as_a_verb: Needs = frozenset()
    """In the path, and not as a noun or a state."""
    deleted: Needs = frozenset()
    """Those that a DELETE of this path would perform."""
    flags: Needs = frozenset()
    """By a boolean in the request, such as `published`."""
    values: Needs = frozenset()
    """Among the choices or samples of the request."""
    shown: Needs = frozenset()
    """Among the choices of the response's state."""
    prose: Needs = frozenset()
    refused: Needs = frozenset()
    """Those whose state the request's own enum leaves out."""
    unshown: tuple[str, ...] = ()
    """The states that the response's enum leaves out."""
    lists_states: bool = False
    """Whether that enum has a choice, and not just the one state that this call leads to."""
    can_choose: bool = False
    """Whether the request has a field, such as `type`, to choose a command with."""
    shows_state: bool = False
    """A `published` flag or a `cancelled_at` time tells the state as well as a status does."""


_NOTHING = Naming()


class _Actions:
    """The requirements about one resource that have a verb."""

    def __init__(self, resolver: Resolver, owner: str | None) -> None:
        requirements = dict.fromkeys(
            it for it in resolver.domain.asked_of.get(owner or "", ()) if it.verbs
        )
        self.roots = [
            (requirement, resolver.verbs[requirement] | verb_roots(requirement.states))
            for requirement in requirements
        ]
        self.changes = [requirement for requirement in requirements if requirement.sets]
        self.state_fields = {requirement.sets for requirement in self.changes}
        self._all_roots = frozenset().union(*(roots for _, roots in self.roots))

    def named_by(self, said: frozenset[str]) -> Needs:
        if self._all_roots.isdisjoint(said):
            return _NONE
        return frozenset(
            [requirement for requirement, roots in self.roots if not roots.isdisjoint(said)]
        )

    def among(self, choices: Iterable[str]) -> Needs:
        each = [self.named_by(roots_of(words.split(it))) for it in set(choices)]
        return _NONE.union(*each) if each.count(_NONE) <= _SPARE_STATES else _NONE


_actions_of = lru_cache(maxsize=1024)(_Actions)


def read_naming(
    resolver: Resolver, call: Call, target: Target, request: Body, response: Body
) -> Naming:
    actions = _actions_of(resolver, target.entity.name if target.entity else None)
    if not actions.roots:
        return _NOTHING
    naming = _in_response(resolver, actions, response)
    if target.kind == "action" and naming.lists_states:
        naming = naming._replace(lists_states=False)
    if path := actions.named_by(target.verbs):
        naming = naming._replace(
            path=path,
            own_verb=frozenset(it for it in path if _own_root(it) in target.verbs),
            as_a_verb=frozenset(it for it in path if _ends_with_its_verb(it, target)),
        )
    if request.present or any(it.values for it in call.parameters):
        naming = _with_request(naming, resolver, actions, call, request)
    prose = _NONE
    if target.kind not in ("list", "read") and (call.method == "DELETE" or request.present):
        prose = actions.named_by(read_prose(resolver, call.description).roots)
    if call.method == "DELETE":
        deleted = (it for it, _ in actions.roots if _is_deleting(resolver, it, target, it in prose))
        naming = naming._replace(deleted=frozenset(deleted))
    return naming._replace(prose=prose) if prose else naming


def _in_response(resolver: Resolver, actions: _Actions, response: Body) -> Naming:
    if not actions.changes:
        return _NOTHING
    found = (response.found.get(name or "") for name in actions.state_fields)
    states = [it.shape.enum for it in found if it and it.shape.enum]
    shows_state = any(requirement.sets for requirement in actions.named_by(response.roots))
    if not states:
        return Naming(shows_state=True) if shows_state else _NOTHING
    each = [actions.named_by(roots_of(words.split(state))) for enum in states for state in enum]
    return Naming(
        shown=_NONE.union(*map(actions.among, states)),
        unshown=_unshown(resolver, actions.changes, _NONE.union(*each)),
        lists_states=any(len(enum) > 2 for enum in states),
        shows_state=shows_state,
    )


def _with_request(
    naming: Naming, resolver: Resolver, actions: _Actions, call: Call, request: Body
) -> Naming:
    flags = [it.meaning.name.core for it in request.entries if it.shape.kind == "boolean"]
    flagged = [
        requirement
        for flag in filter(None, flags)
        for requirement, roots in actions.roots
        if requirement.sets and (flag <= roots or _undoes(resolver, requirement, flag))
    ]
    offered = [
        requirement
        for requirement in actions.changes
        if (it := request.found.get(requirement.sets or "")) and it.shape.enum
    ]
    values = _NONE.union(*map(actions.among, _choices(call, request)))
    can_choose = any(
        it.shape.kind != "boolean" and not _CHOOSERS.isdisjoint(it.meaning.name.words[-1:])
        for it in request.entries
    )
    if not (flagged or offered or values or can_choose):
        return naming
    refused = frozenset(offered) - values
    return naming._replace(
        flags=frozenset(flagged), values=values, refused=refused, can_choose=can_choose
    )


def _choices(call: Call, request: Body) -> Iterator[tuple[str, ...]]:
    yield from (it.values for it in call.parameters if it.values)
    for _, shape in request.shape.walk():
        if shape.enum:
            yield shape.enum
        elif shape.kind == "unknown" or (shape.example and shape.kind == "string"):
            yield (shape.text,)


def _own_root(requirement: Requirement) -> str:
    return words.root("".join(words.split(requirement.verbs[0])))


def _ends_with_its_verb(requirement: Requirement, target: Target) -> bool:
    verb = tuple(words.split(requirement.verbs[0]))
    return target.tail[-len(verb) :] == verb


def _is_deleting(
    resolver: Resolver, requirement: Requirement, target: Target, is_described: bool
) -> bool:
    """DELETE of a record may cancel it, and DELETE of `/pause` resumes."""
    verb, domain = _own_root(requirement), resolver.domain
    ends = verb in thesaurus.ENDING_VERBS
    if not target.tail:
        is_taken = domain.asks("delete", requirement.entity) or domain.forbids(
            "delete", requirement.entity
        )
        return ends and is_described and not is_taken
    is_negative = ends or verb.startswith(("un", "de", "dis"))
    return _undoes(resolver, requirement, target.verbs) or (
        is_negative and _ends_with_its_verb(requirement, target)
    )


def _undoes(resolver: Resolver, requirement: Requirement, done: frozenset[str]) -> bool:
    """Whether `need` reverses another action, as `reopen` does `close`."""
    verbs = resolver.verbs[requirement]
    if any(words.root(f"un{it}") in verbs or f"un{it}" in verbs for it in done):
        return True
    if any(thesaurus.OPPOSITE_VERBS.get(it) in verbs for it in done):
        return True
    others = resolver.actions.get(requirement.entity, frozenset()) - verbs
    return requirement.verbs[0].startswith(("un", "re")) and not others.isdisjoint(done)


def _unshown(resolver: Resolver, changes: list[Requirement], shown: Needs) -> tuple[str, ...]:
    """A state that the task leaves unnamed may go by any name, if the enum knows of some action."""
    lacking = [
        requirement for requirement in changes if requirement.states and requirement not in shown
    ]
    stated = [it for it in lacking if resolver.said.issuperset(words.split(it.states[0]))]
    return tuple(requirement.states[0] for requirement in (stated if shown else lacking))

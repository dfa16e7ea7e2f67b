"""Which of the task's actions an endpoint names, and where."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from api_design_env import words
from api_design_env.contract import Call
from api_design_env.grading.read import thesaurus
from api_design_env.grading.read.bodies import Body
from api_design_env.grading.read.lexicon import Lexicon, roots_of, verb_roots
from api_design_env.grading.read.prose import read_prose
from api_design_env.grading.read.targets import Target
from api_design_env.problem import Requirement

Needs = frozenset[Requirement]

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


def read_naming(
    lexicon: Lexicon, call: Call, target: Target, request: Body, response: Body
) -> Naming:
    owner = target.resource.name if target.resource else ""
    roots = _roots(lexicon, owner)
    if not roots:
        return _NOTHING
    needs = list(roots)

    def named_by(said: Iterable[str]) -> Needs:
        return frozenset([need for need, its in roots.items() if not its.isdisjoint(said)])

    def chosen(choices: Iterable[str]) -> Needs:
        each = [named_by(roots_of(words.split(it))) for it in set(choices)]
        return Needs().union(*each) if each.count(Needs()) <= _SPARE_STATES else Needs()

    changes = [need for need in needs if need.sets]
    removals = needs if call.method == "DELETE" else []
    writes = target.kind not in ("list", "read")
    is_open = writes and (call.method == "DELETE" or request.present)
    prose = named_by(read_prose(lexicon, call.description).roots if is_open else ())
    flags = [it.meaning.name.core for it in request.entries if it.shape.kind == "boolean"]
    offered = [
        need for need in changes if (it := request.found.get(need.sets or "")) and it.shape.enum
    ]
    states = [
        it.shape.enum for name, it in response.found.items() if name in {it.sets for it in changes}
    ]
    shown = [named_by(roots_of(words.split(state))) for enum in states for state in enum]
    path = named_by(target.verbs)
    values = Needs().union(*map(chosen, _choices(call, request)))
    return Naming(
        path=path,
        own_verb=frozenset(it for it in path if _own_root(it) in target.verbs),
        as_a_verb=frozenset(it for it in path if _ends_with_its_verb(it, target)),
        deleted=frozenset(it for it in removals if _is_deleting(lexicon, it, target, it in prose)),
        flags=frozenset(
            need
            for need in changes
            if any(it <= roots[need] or _undoes(lexicon, need, it) for it in flags if it)
        ),
        values=values,
        shown=Needs().union(*map(chosen, states)),
        prose=prose,
        refused=frozenset(offered) - values,
        unshown=_unshown(lexicon, changes, Needs().union(*shown)) if shown else (),
        lists_states=target.kind != "action" and any(len(enum) > 2 for enum in states),
        can_choose=any(
            it.shape.kind != "boolean" and not _CHOOSERS.isdisjoint(it.meaning.name.words[-1:])
            for it in request.entries
        ),
        shows_state=any(need.sets for need in named_by(response.roots)),
    )


@lru_cache(maxsize=1024)
def _roots(lexicon: Lexicon, owner: str) -> dict[Requirement, frozenset[str]]:
    needs = (need for need in lexicon.domain.needs.get(owner, ()) if need.verbs)
    return {need: lexicon.verbs[need] | verb_roots(need.states) for need in needs}


def _choices(call: Call, request: Body) -> Iterator[tuple[str, ...]]:
    yield from (it.values for it in call.parameters if it.values)
    for _, shape in request.shape.walk():
        if shape.enum:
            yield shape.enum
        elif shape.kind == "unknown" or (shape.example and shape.kind == "string"):
            yield (shape.text,)


def _own_root(need: Requirement) -> str:
    return words.root("".join(words.split(need.verbs[0])))


def _ends_with_its_verb(need: Requirement, target: Target) -> bool:
    verb = tuple(words.split(need.verbs[0]))
    return target.tail[-len(verb) :] == verb


def _is_deleting(lexicon: Lexicon, need: Requirement, target: Target, is_described: bool) -> bool:
    """DELETE of a record may cancel it, and DELETE of `/pause` resumes."""
    verb, domain = _own_root(need), lexicon.domain
    ends = verb in thesaurus.ENDING_VERBS
    if not target.tail:
        is_taken = domain.asks("delete", need.resource) or domain.forbids("delete", need.resource)
        return ends and is_described and not is_taken
    is_negative = ends or verb.startswith(("un", "de", "dis"))
    return _undoes(lexicon, need, target.verbs) or (
        is_negative and _ends_with_its_verb(need, target)
    )


def _undoes(lexicon: Lexicon, need: Requirement, done: frozenset[str]) -> bool:
    """Whether `need` reverses another action, as `reopen` does `close`."""
    verbs = lexicon.verbs[need]
    if any(words.root(f"un{it}") in verbs or f"un{it}" in verbs for it in done):
        return True
    if any(thesaurus.OPPOSITE_VERBS.get(it) in verbs for it in done):
        return True
    others = lexicon.actions.get(need.resource, frozenset()) - verbs
    return need.verbs[0].startswith(("un", "re")) and not others.isdisjoint(done)


def _unshown(lexicon: Lexicon, changes: list[Requirement], shown: Needs) -> tuple[str, ...]:
    """A state that the task leaves unnamed may go by any name, if the enum knows of some action."""
    lacking = [need for need in changes if need.states and need not in shown]
    stated = [it for it in lacking if lexicon.said.issuperset(words.split(it.states[0]))]
    return tuple(need.states[0] for need in (stated if shown else lacking))

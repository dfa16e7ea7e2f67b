"""The ways to perform a named action."""

from api_design_env import words
from api_design_env.grading import thesaurus
from api_design_env.grading.lexicon import Lexicon
from api_design_env.grading.offers.ways import Index, Offers, Way, changes_only
from api_design_env.grading.operations import Operation
from api_design_env.problem import Requirement, Resource


def for_action(lexicon: Lexicon, need: Requirement, resource: Resource, index: Index) -> Offers:
    for op in index.get(resource.name, ()):
        is_addressed = op.target.item or resource.kind == "singleton" or _sends_an_id(op)
        if is_addressed and (way := _way_to_act(lexicon, need, op)) is not None:
            yield way, op
    for owner in dict.fromkeys((None, resource.parent)):
        for op in index.get(owner, ()):
            is_named = op.method == "POST" and not lexicon.verbs[need].isdisjoint(op.target.verbs)
            if is_named and op.identifies(lexicon, resource.name):
                yield Way.INDIRECT, op


def _sends_an_id(op: Operation) -> bool:
    names = (*op.request.names, *op.query.names)
    return any(name.endswith(thesaurus.KEY_ENDINGS) for name in names) or bool(op.request.found)


def _way_to_act(lexicon: Lexicon, need: Requirement, op: Operation) -> Way | None:
    verb = words.root(need.verbs[0])
    if op.kind == "delete":
        return (
            Way.INDIRECT if verb in thesaurus.ENDING_VERBS and _may_delete(lexicon, need) else None
        )
    is_named = not lexicon.verbs[need].isdisjoint(op.target.verbs)
    if op.kind == "action" and op.method == "DELETE":
        if _undoes(lexicon, need, op.target.verbs):
            return Way.INDIRECT
        is_negative = verb in thesaurus.ENDING_VERBS or verb.startswith(("un", "de", "dis", "re"))
        return Way.DIRECT if is_negative and need.verbs[0] == op.target.tail[-1] else None
    if is_named and (op.kind == "action" or op.target.tail[-1:] == need.verbs[:1]):
        return Way.DIRECT if verb in op.target.verbs else Way.INDIRECT
    if op.kind in ("action", "update") and need.sets and _sets_state(lexicon, need, op):
        return Way.SHARED
    if op.kind == "action" and op.request.present:
        if words.stem(op.target.tail[-1]) in thesaurus.COMMAND_WORDS and _offers_verb(need, op):
            return Way.SHARED
        if changes_only(op, need.takes):
            return Way.INDIRECT
    return None


def _offers_verb(need: Requirement, op: Operation) -> bool:
    """One endpoint for many commands has to say which they are."""
    choices = repr(op.endpoint.request_body).lower()
    return need.sets in op.request.found or any(
        it in choices or op.mentions(it) for it in need.verbs
    )


def _may_delete(lexicon: Lexicon, need: Requirement) -> bool:
    assert lexicon.problem is not None
    stated = (*lexicon.problem.requirements, *lexicon.problem.forbidden)
    return not any(
        it.operation == "delete" and it.resource == need.resource and not it.bulk for it in stated
    )


def _undoes(lexicon: Lexicon, need: Requirement, done: frozenset[str]) -> bool:
    """Whether `need` reverses another action, as `reopen` does `close`."""
    verbs = lexicon.verbs[need]
    if any(f"un{it}" in verbs or thesaurus.OPPOSITE_VERBS.get(it) in verbs for it in done):
        return True
    others = lexicon.actions[need.resource] - verbs
    return need.verbs[0].startswith(("un", "re")) and not others.isdisjoint(done)


def _sets_state(lexicon: Lexicon, need: Requirement, op: Operation) -> bool:
    """`PATCH {status}`, `PATCH {published: boolean}` or `PUT /posts/{id}/status`."""
    assert need.sets is not None
    if not op.target.item and lexicon.resources[need.resource].kind == "collection":
        return False
    if op.kind == "action":
        last = words.stem(op.target.tail[-1])
        if not op.request.present:
            return False
        if not thesaurus.STATE_WORDS.isdisjoint(map(words.stem, op.target.tail)):
            return need.sets in op.request.found or need.sets == "status"
        return last == words.stems(need.sets)[-1]
    if need.sets in op.request.found:
        return True
    flags = [
        op.request.names[flat].core for flat, kind in op.request.kinds.items() if kind == "a flag"
    ]
    return any(core <= lexicon.verbs[need] or _undoes(lexicon, need, core) for core in flags)

"""Finds the path segments that start like a command but are nouns, as in `/list-items/{id}`."""

from api_design_env.contract import Call, Contract
from api_design_env.core import words
from api_design_env.core.shapes import EMPTY
from api_design_env.grading.read import thesaurus
from api_design_env.grading.read.routes import PathStep, read_route

CompoundNouns = frozenset[tuple[str, ...]]

_INTENTS = {"GET": "read", "PUT": "update", "PATCH": "update", "DELETE": "delete"}


def compound_nouns(contract: Contract) -> CompoundNouns:
    """A name counts as a noun everywhere if one endpoint treats it as a collection."""
    steps = [(call, step) for call in contract for step in read_route(call.base + call.path).steps]
    doubtful = [
        (call, step)
        for call, step in steps
        if len(step.words) > 1 and step.words[0] in thesaurus.NOUN_VERBS
    ]
    names = {step.words for _, step in steps} if doubtful else set()
    return frozenset(
        step.words
        for call, step in doubtful
        if _is_used_as_a_noun(call, step)
        # Beside `/orders`, `/delete-orders` is a command about them.
        and (step.words[0] == "list" or step.words[1:] not in names)
    )


def _is_used_as_a_noun(call: Call, step: PathStep) -> bool:
    verb, last = step.words[0], step.words[-1]
    is_collective = words.singular(last) != last or last in thesaurus.UNCOUNTABLE
    intent = _INTENTS.get(call.method)
    if not (is_collective and intent) or (intent == "read" and call.response == EMPTY):
        return False
    if step.keys and words.stem(last) not in words.stems(step.keys[0]) and verb == "list":
        return step.keys[0] == "id"  # `/list-orders/{customer_id}` lists.
    if step.keys:
        return verb == "list" or thesaurus.CRUD_VERBS.get(verb) != intent
    return intent == "read" and verb in ("new", "update", "edit")

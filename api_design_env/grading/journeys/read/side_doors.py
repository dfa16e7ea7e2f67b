"""What a call may give away or change under names that are not the data model's.

No journey can count on these, but a role's rules hold for them too.
"""

from collections.abc import Iterator, Sequence

from api_design_env.contract import Call
from api_design_env.core import words
from api_design_env.core.scenario import ID, Effect, Value
from api_design_env.grading.journeys.read.addresses import erases, verbs_in
from api_design_env.grading.journeys.read.bodies import Contents
from api_design_env.grading.journeys.read.inputs import Input
from api_design_env.grading.journeys.read.vocabulary import Vocabulary, stems_of

_ANY_FIELD = frozenset(
    map(stems_of, ("field", "field name", "path", "changes", "updates", "patch"))
)
_OF_ANY_ERROR = frozenset(
    map(stems_of, words.split("type title status detail instance code message reason description"))
)


def revealed(
    vocabulary: Vocabulary, entity: str, call: Call, narrowing: Sequence[Input]
) -> Iterator[Value]:
    """By a read's filters, sort orders and choices of fields; by headers; by other responses."""
    for it in narrowing:
        if it.value and not vocabulary.model.attribute_at(entity, it.value).secret:
            yield it.value
        for stems in map(stems_of, _own_words(it) if it.place != "header" else ()):
            found = vocabulary.place(entity, stems) or vocabulary.mentioned(entity, stems)
            if found and found.attribute:
                yield found
    headers = (*call.response_headers, *(it.name for it in call.parameters if it.place == "header"))
    others = (
        name
        for shape in call.other_responses
        for name, _ in shape.walk()
        if not (shape in call.error_bodies and stems_of(name) in _OF_ANY_ERROR)
    )
    for name in (*(it for it in headers if it[:2].lower() == "x-"), *others):
        found = vocabulary.mentioned(entity, stems_of(name))
        if found and (name in call.response_headers or not _is_a_key(vocabulary, entity, found)):
            yield found


def changed(
    vocabulary: Vocabulary, entity: str, inputs: Sequence[Input], request: Contents
) -> Iterator[Effect]:
    """By a write's `amount_override`, `rejected: true`, `field: amount` or `changes: object`."""
    whole = vocabulary.model.entities[entity]
    open_ = [it for it in inputs if it.place == "body" and not (it.value or it.choices)]
    if any(it.purpose == "command" for it in open_):
        yield from (Effect(entity, "move", verb) for verb in whole.transitions)
    names_any = any(stems_of(it.name) in _ANY_FIELD for it in open_)
    if names_any or Value((), ID) in request.revealed:
        settable = (name for name, it in whole.attributes.items() if not it.server)
        yield from (Effect(entity, "edit", name) for name in settable)
    for it in (it for it in inputs if it.purpose == "other" and it.place != "header"):
        for name in _own_words(it):
            said, found = words.split(name), vocabulary.mentioned(entity, stems_of(name))
            if found and not found.record and said[0] not in ("expected", "previous", "if"):
                yield Effect(entity, "edit", found.attribute)
            elif erases(said):
                yield Effect(entity, "erase")
            else:
                yield from (Effect(entity, "move", verb) for verb in verbs_in(whole, said, True))


def _own_words(given: Input) -> tuple[str, ...]:
    if given.value or given.purpose == "include":
        return ()
    names = (*given.choices, *[given.name] * (given.purpose == "other"))
    return tuple(it for it in names if stems_of(it))


def _is_a_key(vocabulary: Vocabulary, entity: str, value: Value) -> bool:
    return value.attribute == ID or vocabulary.model.attribute_at(entity, value).unique

"""What a call takes, wherever it takes it."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from api_design_env.contract import Parameter
from api_design_env.core import paging
from api_design_env.core.scenario import ID, STATUS, Value
from api_design_env.core.shapes import Shape
from api_design_env.grading.journeys.read.bodies import VERSION, Contents
from api_design_env.grading.journeys.read.vocabulary import Stems, Vocabulary, stems_of
from api_design_env.grading.read import thesaurus
from api_design_env.grading.read.names import PAGING, read_name

Place = Literal["path", "query", "header", "body"]
Purpose = Literal[
    "value", "version", "reason", "cursor", "keyset", "offset", "size", "period", "include",
    "order", "expression", "command", "override", "bypass", "unknown key", "other",
]  # fmt: skip

_RELATIONS = frozenset({"include", "expand", "embed", "with", "populate"})
_REASONS = frozenset({"reason", "justification", "explanation", "comment", "note"})
_PRECONDITIONS = frozenset({"ifmatch", "ifunmodifiedsince"})
_SPANS = frozenset({"range", "between"})
_BOUNDS = thesaurus.RANGE_WORDS | {"start", "end"} | _SPANS
_ENDS = {
    "lower": {"min", "minimum", "from", "after", "since", "gte", "gt", "start"},
    "upper": {"max", "maximum", "to", "before", "until", "lte", "lt", "end"},
}
_OWN_MAKING = frozenset({"client", "request", "type", "mask", "format", "locale", "language"})
_OVERRIDES = frozenset(
    map(stems_of, ("force", "overwrite", "force update", "ignore conflicts", "skip version check"))
)
_ANY_CODE = frozenset({"code", "secret"})


class Input(NamedTuple):
    name: str
    place: Place
    purpose: Purpose
    value: Value | None = None
    """From the endpoint's entity."""
    required: bool = False
    many: bool = False
    choices: tuple[str, ...] = ()
    shape: Shape | None = None
    pointer: str = ""
    """Its place in a body."""
    spans: bool = False
    """Whether it alone can give a range."""

    @property
    def bounds(self) -> frozenset[str]:
        """The ends of a range that it may give: both, where its name doesn't say."""
        said = set(read_name(self.name).words)
        return frozenset(end for end, its in _ENDS.items() if said & its) or frozenset(_ENDS)


def read_parameter(vocabulary: Vocabulary, entity: str, parameter: Parameter) -> Input:
    name, stems = read_name(parameter.name), stems_of(parameter.name)
    given = Input(
        parameter.name,
        parameter.place,
        "other",
        required=parameter.required,
        many=bool(name.words) and name.words[-1] != stems[-1],
        choices=("true", "false") if parameter.is_flag else parameter.values,
        spans=not _SPANS.isdisjoint(stems),
    )
    if parameter.place == "header":
        if name.flat in _PRECONDITIONS:
            return given._replace(purpose="version")
        if "bypass" in name.signals:
            return given._replace(purpose="bypass")
        found = vocabulary.place(entity, tuple(it for it in stems if it != "x"))
        is_a_key = found and found.attribute and vocabulary.model.attribute_at(entity, found).unique
        needed = not parameter.optional
        return given._replace(purpose="value", value=found, required=needed) if is_a_key else given
    return _narrowing(vocabulary, entity, given, stems)


def read_request(vocabulary: Vocabulary, entity: str, contents: Contents) -> Iterator[Input]:
    for value, (name, pointer, shape, in_rows, _) in contents.values.items():
        given = _in_a_body(name, pointer, shape, in_rows)._replace(purpose="value", value=value)
        if value.attribute == VERSION:
            yield given._replace(purpose="version", value=None)
        elif _is_the_designs_own(vocabulary, entity, value, pointer):
            yield given._replace(purpose=_purpose(given), value=None)
        else:
            yield given._replace(shape=shape)
    for name, pointer, shape, in_rows, _ in contents.others:
        if not shape.element.fields and "version" not in read_name(name).signals:
            given = _in_a_body(name, pointer, shape, in_rows)
            yield _narrowing(vocabulary, entity, given, stems_of(name))


def _in_a_body(name: str, pointer: str, shape: Shape, many: bool) -> Input:
    choices = ("true", "false") if shape.kind == "boolean" else shape.enum
    given = Input(name, "body", "other", None, shape.required and not shape.nullable, many, choices)
    return given._replace(pointer=pointer, spans=bool(shape.fields))


def named_by(
    vocabulary: Vocabulary, entity: str, expression: Input, reply: Contents
) -> list[Input]:
    """A filter such as `$filter` narrows by the fields that it lists, or else by those shown."""
    listed = [vocabulary.place(entity, stems_of(it)) for it in expression.choices]
    shown = (it for it in reply.values if it.attribute != VERSION)
    values = [it._replace(attribute=it.attribute or ID) for it in listed if it] or shown
    filter_ = expression._replace(purpose="value", required=False, choices=(), shape=None)
    return [filter_._replace(value=it, many=True, spans=True) for it in values]


def with_reason(given: Input) -> Input:
    """In a change of state, `reason` is the reason for it, though the record has one of its own."""
    is_one = given.place == "body" and "reason" in stems_of(given.name) and not _is_a_flag(given)
    return given._replace(purpose="reason", value=None, shape=None) if is_one else given


def _is_the_designs_own(vocabulary: Vocabulary, entity: str, value: Value, pointer: str) -> bool:
    """A bare `notes` in a request is no write to some linked record that has notes too."""
    if not value.record or vocabulary.model.attribute_at(entity, value).unique:
        return False
    *holders, name = map(stems_of, pointer.split("/"))
    is_inside = any(vocabulary.place(entity, it) == (value.record, "") for it in holders if it)
    return name == stems_of(value.attribute) and not is_inside


def _narrowing(vocabulary: Vocabulary, entity: str, given: Input, stems: Stems) -> Input:
    readings = [stems, *_without_a_bound(stems)]
    is_exact = any("".join(it) in vocabulary.on(entity).fields for it in readings)
    if not is_exact and (purpose := _protocol(given.name, stems)):
        return given._replace(purpose=purpose)
    found = next(filter(None, (vocabulary.place(entity, it) for it in readings)), None)
    if found is None and stems and _ANY_CODE.issuperset(stems):
        attributes = vocabulary.model.entities[entity].attributes.values()
        codes = [it.name for it in attributes if it.unique and it.name != ID]
        found = Value((), codes[0]) if len(codes) == 1 else None
    if found and (given.place != "body" or readings[1:] or _ANY_CODE.issuperset(stems)):
        return given._replace(purpose="value", value=Value(found.record, found.attribute or ID))
    is_the_state = (
        given.place == "body" and stems[-1:] == (STATUS,) and stems[0] not in thesaurus.GUARD_WORDS
    )
    if is_the_state and STATUS in vocabulary.model.entities[entity].attributes:
        return given._replace(purpose="value", value=Value((), STATUS))
    return given._replace(purpose=_purpose(given))


def _without_a_bound(stems: Stems) -> Iterator[Stems]:
    """`min_price` and `due_date_from` narrow by a field, which may have such a word of its own."""
    if len(stems) > 1 and not _BOUNDS.isdisjoint(stems):
        yield from (it for it, end in ((stems[:-1], -1), (stems[1:], 0)) if stems[end] in _BOUNDS)
        if bare := tuple(it for it in stems if it not in _BOUNDS):
            yield bare


def _protocol(written: str, stems: Stems) -> Purpose | None:
    name = read_name(written)
    tests: dict[Purpose, bool] = {
        "bypass": "bypass" in name.signals,
        "keyset": name.flat in paging.KEYSETS,
        "cursor": "cursor" in name.signals,
        "offset": "offset" in name.signals,
        "size": bool(name.signals & PAGING),
        "period": "date range" in name.signals,
        "include": name.flat in _RELATIONS,
        "order": bool(stems) and (thesaurus.ORDERING_WORDS | {"by"}).issuperset(stems),
        "expression": "filter" in name.signals,
        "version": "version" in name.signals,
    }
    return next((purpose for purpose, holds in tests.items() if holds), None)


def _purpose(given: Input) -> Purpose:
    stems, name = stems_of(given.name), read_name(given.name)
    if stems in _OVERRIDES:
        return "override"
    if not _REASONS.isdisjoint(stems) and not _is_a_flag(given):
        return "reason"
    if not (thesaurus.COMMAND_WORDS | thesaurus.STATE_WORDS).isdisjoint(stems):
        return "command"
    # A client can pick a choice or make up a request's id. Anything else it must be given.
    is_made_up = "idempotency" in name.signals or not _OWN_MAKING.isdisjoint(stems)
    is_free = given.choices or name.conventional or is_made_up
    is_a_key = stems[-1:] == (ID,) or given.required
    return "unknown key" if is_a_key and not is_free else "other"


def _is_a_flag(given: Input) -> bool:
    return given.choices == ("true", "false")

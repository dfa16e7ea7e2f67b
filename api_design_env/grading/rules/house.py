"""The rules of a house style. Each applies only where the style prescribes its choice."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from api_design_env.core import paging
from api_design_env.core.house import ACTION_FORMS, CASINGS, House
from api_design_env.core.shapes import Shape
from api_design_env.core.style import Style
from api_design_env.grading.answer import Answer
from api_design_env.grading.read import Operation
from api_design_env.grading.rules.rule import Check, Rule, quoted, rule
from api_design_env.grading.rules.traits import LivePaths

_SIDE_LOADED = ("included", "includes", "links", "errors")


class Styled(NamedTuple):
    """An operation, with the facts about it that the style rules need."""

    op: Operation
    house: House
    live: LivePaths
    lists: bool
    edits: bool
    acts: bool
    pages_by: frozenset[str]
    """Its paging parameters. Empty where a journey needs another kind than the house's."""


def _styled(op: Operation, house: House, live: LivePaths, answer: Answer) -> Styled:
    if behavior := op.behavior:
        # A dog's `size` is a filter.
        filters = (paging.flat(part.name) for part in behavior.inputs if part.value)
        is_excused = _needs_other_paging(op, house, answer)
        pages_by = frozenset() if is_excused else _paging_names(op).difference(filters)
        lists, acts = behavior.action == "read" and behavior.has_rows, bool(behavior.transitions)
        is_plain = not (acts or behavior.takes_many or op.target.tail)
        return Styled(
            op, house, live, lists, behavior.action == "update" and is_plain, acts, pages_by
        )
    is_plain = op.target.item and not op.target.bulk
    is_an_action = op.kind == "action" and op.method == "POST" and is_plain
    acts = answer.does(op, "action") or (is_an_action and op not in answer.serves)
    pages_by = _paging_names(op).difference(op.query.filters, op.request.found)
    return Styled(
        op, house, live, op.kind == "list", op.kind == "update" and is_plain, acts, pages_by
    )


def _needs_other_paging(op: Operation, house: House, answer: Answer) -> bool:
    other_kind = "pages" if house.paging and house.paging.by_cursor else "feed"
    journeys = (answer.spec.journeys[goal] for goal in answer.goals_of.get(op, ()))
    return any(
        other_kind in step.circumstances
        and answer.model.entity_at(journey.subject, step.record).name == op.entity
        for journey in journeys
        for step in journey.steps
    )


def _is_a_service(op: Operation, answer: Answer) -> bool:
    is_stock = "stock" in op.target.hints and op not in answer.goals_of
    return is_stock and not op.route.prefix


def _task_names(answer: Answer) -> Iterator[str]:
    for entity in answer.model.entities.values():
        yield from (entity.name, entity.plural, *entity.fields, *entity.conventions)
    yield from answer.spec.roles


def _common_lead(house: House, answer: Answer) -> str:
    """Returns a word that starts every new path and names nothing, which makes it a prefix."""
    leads = {op.target.lead for op in answer.ops if not _is_a_service(op, answer)}
    lead = leads.pop() if len(leads) == 1 and not answer.stands_alone else ""
    word = paging.flat(lead)
    is_named = word in paging.flat(house.prefix or "") or word in map(
        paging.flat, _task_names(answer)
    )
    return "" if is_named else lead


def _paging_names(op: Operation) -> frozenset[str]:
    """Returns the paging parameters of the query or, for a search, of the body."""
    in_body = filter(paging.is_a_parameter, op.request.shape.fields)
    return frozenset(op.query.paging or map(paging.flat, in_body))


def _style_rule(*choices: str) -> Callable[[Check[Styled]], Rule]:
    """Makes a rule that applies where the house prescribes one of these choices."""

    def applies(answer: Answer) -> Sequence[Styled]:
        house = answer.house
        if house is None or all(getattr(house, choice) in (None, ()) for choice in choices):
            return ()
        live = LivePaths(answer.live)
        return [
            _styled(op, house, live, answer) for op in answer.ops if not _is_a_service(op, answer)
        ]

    return rule("consistency", "error", applies, "The house style")


@_style_rule("casing", "path_casing")
def style_casing(subject: Styled, answer: Answer) -> str | None:
    """Fields, query parameters and path segments are in the house's casing."""
    op, house = subject.op, subject.house
    names = {**op.query.casings, **op.request.casing.examples, **op.response.casing.examples}
    prefix = (house.prefix or "").split("/")
    segments = {
        key: segment
        for key, segment in subject.live.new_segments(op).items()
        if segment not in prefix
    }
    taken = subject.live.segments.union(prefix)
    for wanted, found, uncased in (
        (house.casing, names, op.uncased_names),
        (
            house.path_casing,
            segments,
            [segment for segment in op.uncased_segments if segment not in taken],
        ),
    ):
        fitting = ("", wanted, "lower" if wanted != "pascal" else "")
        odd = [name for casing, name in found.items() if casing not in fitting]
        if uncased:
            compounds = {
                paging.flat(name)
                for name in _task_names(answer)
                if paging.flat(name) != name.lower()
            }
            odd += [name for name in uncased if paging.flat(name) in compounds]
        if wanted and odd:
            return f"Write {quoted(odd)} in {CASINGS[wanted]}."
    return None


@_style_rule("prefix")
def style_prefix(subject: Styled, answer: Answer) -> str | None:
    """A path starts with the house's prefix."""
    op, prefix = subject.op, subject.house.prefix or ""
    has_more = _common_lead(subject.house, answer) or (
        len(op.route.prefix) >= len(prefix) and op.route.prefix
    )
    is_under_it = op.route.signature.startswith(f"{prefix}/")
    if is_under_it and (not has_more or subject.live.has_collection_of(op)):
        return None
    return f"Start the path with {prefix}, and no other prefix." if prefix else "Drop the prefix."


@_style_rule("paging")
def style_paging(subject: Styled, answer: Answer) -> str | None:
    """A list that has pages takes and returns the house's names for them."""
    op = subject.op
    if not (subject.lists and subject.pages_by):
        return None
    parameters, returns = subject.house.over(Style()).paged()
    if subject.pages_by != set(map(paging.flat, parameters)):
        return f"Page with {quoted(parameters)}."
    if op.call.response.kind == "array":
        return None
    given = {paging.flat(name) for name in op.call.response.fields}
    missing = [name for name in returns if paging.flat(name) not in given]
    return f"Return {quoted(missing)} beside the rows." if missing else None


@_style_rule("envelope")
def style_envelope(subject: Styled, answer: Answer) -> str | None:
    """A list's rows are in the house's envelope."""
    op, wanted = subject.op, subject.house.envelope
    if not subject.lists:
        return None
    if wanted == "bare":
        return None if op.call.response.kind == "array" else "Return the rows as a bare array."
    arrays = _holding_rows(op.call.response)
    if wanted == "plural":
        is_named = (
            op.response.envelope == "its own name"
            or paging.flat(op.target.entity.plural if op.target.entity else "") in arrays
        )
        return None if is_named else "Put the rows under the plural of the resource's name."
    key = subject.house.over(Style()).envelope("")
    return None if paging.flat(key) in arrays else f"Put the rows under '{key}'."


def _holding_rows(response: Shape) -> set[str]:
    """Returns the names of the arrays that may hold the rows. A much thinner one holds something
    else.
    """
    arrays = {
        paging.flat(name): shape for name, shape in response.fields.pairs if shape.kind == "array"
    }
    named = {name for name, shape in arrays.items() if shape.element.kind == "unknown"}
    widths = {name: len(list(shape.walk())) or name in named for name, shape in arrays.items()}
    widest = max((width for name, width in widths.items() if name not in _SIDE_LOADED), default=0)
    return named | {name for name, width in widths.items() if 2 * width > widest or not widest}


@_style_rule("request_wrapper", "response_wrapper")
def style_wrapper(subject: Styled, answer: Answer) -> str | None:
    """In a problem of journeys, one record's fields are in the house's wrapper."""
    op, house, behavior = subject.op, subject.house, subject.op.behavior
    if behavior is None or behavior.takes_many or op.target.bulk:
        return None
    sends_a_record = bool(behavior.writes) and not subject.acts
    returns_a_record = bool(behavior.shown) and not behavior.has_rows
    for where, choice, body, is_a_record in (
        ("request", house.request_wrapper, op.call.request, sends_a_record),
        ("response", house.response_wrapper, op.call.response, returns_a_record),
    ):
        key = house.over(Style()).wrapper(choice or "", behavior.entity.name)
        holders = [
            paging.flat(name) for name, shape in body.fields.pairs if _may_be_a_record(shape)
        ]
        if key and is_a_record and body.fields and paging.flat(key) not in holders:
            return f"Put the fields of the {where} under '{key}'."
    return None


def _may_be_a_record(shape: Shape) -> bool:
    return shape.kind in ("object", "unknown")


@_style_rule("update_method", "delete_status")
def style_methods(subject: Styled, answer: Answer) -> str | None:
    """An edit uses the house's method, and a removal answers with its status."""
    op, house = subject.op, subject.house
    if subject.edits and house.update_method not in (None, op.method):
        return f"Edit with {house.update_method}."
    if op.method == "DELETE" and op.status != 202 and house.delete_status not in (None, op.status):
        return f"Answer {house.delete_status}."
    return None


@_style_rule("actions")
def style_actions(subject: Styled, answer: Answer) -> str | None:
    """An action is a POST, with its verb where the house puts it."""
    op, wanted = subject.op, subject.house.actions
    if not subject.acts or wanted is None:
        return None
    *before, last = op.route.steps
    is_grouped = bool(before) and before[-1].words == ("actions",)
    form = "colon" if last.custom else "grouped" if is_grouped else "segment"
    is_the_whole_tail = {*last.words, "actions"}.issuperset(op.target.tail) or not op.target.item
    is_in_form = op.method == "POST" and not last.keys and form == wanted and is_the_whole_tail
    return None if is_in_form else f"Make this a POST whose verb stands {ACTION_FORMS[wanted]}."


@_style_rule("error_body")
def style_error_body(subject: Styled, answer: Answer) -> str | None:
    """Every endpoint gives the body of its errors, with the house's fields and their types."""
    wanted = subject.house.error_shape.fields
    if not subject.op.call.error_bodies:
        return f"Give the body of its errors, with {quoted(wanted)}."
    wrong = [
        name
        for body in subject.op.call.error_bodies
        for name, shape in wanted.pairs
        if name not in body.fields or {shape.kind, body.fields[name].kind} not in _alike(shape.kind)
    ]
    message = f"The body of its errors needs {quoted(wrong)}, typed as the house has it."
    return message if wrong else None


def _alike(kind: str) -> tuple[set[str], ...]:
    """The sets of kinds that count as the same, since some notations have no integers."""
    return {kind}, {"integer", "number"}

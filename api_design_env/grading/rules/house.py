"""The rules of a house style. Each holds only where the style pins its choice."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from api_design_env.core import paging
from api_design_env.core.house import ACTION_FORMS, CASINGS, House
from api_design_env.core.shapes import Shape
from api_design_env.core.style import Style
from api_design_env.grading.answer import Answer
from api_design_env.grading.journeys.read import Offer
from api_design_env.grading.journeys.run import Run
from api_design_env.grading.read import Operation
from api_design_env.grading.rules.rule import Check, Rule, quoted, rule
from api_design_env.grading.rules.traits import has_a_live_prefix, live_segments, new_segments

_SIDE_LOADED = ("included", "includes", "links", "errors")


class Styled(NamedTuple):
    """An operation, with what it does as far as a style cares."""

    op: Operation
    lists: bool
    edits: bool
    acts: bool
    plural: str
    """Of what it is about, where a task says."""
    pages_by: frozenset[str]
    """Empty where a journey needs another kind of paging than the house's."""


class Review(NamedTuple):
    house: House
    subjects: Sequence[Styled]
    live: tuple[Operation, ...]
    compounds: frozenset[str]
    """The task's names of several words, each run together."""
    lead: str
    """A word that starts every new path, and so is a prefix."""


def of_a_binding(answer: Answer, house: House) -> Review:
    def styled(op: Operation) -> Styled:
        is_plain = op.target.item and not op.target.bulk
        is_an_action = op.kind == "action" and op.method == "POST" and is_plain
        acts = answer.does(op, "action") or (is_an_action and op not in answer.serves)
        plural = op.target.entity.plural if op.target.entity else ""
        edits = op.kind == "update" and is_plain
        pages_by = _paging_names(op).difference(op.query.filters, op.request.found)
        return Styled(op, op.kind == "list", edits, acts, plural, pages_by)

    is_stock = {op for op in answer.extras if "stock" in op.target.hints and not op.route.prefix}
    subjects = [styled(op) for op in answer.ops if op not in is_stock]
    entities = answer.domain.entities.values()
    names = (
        name for it in entities for name in (it.name, it.plural, *(f.name for f in it.fields))
    )
    return _review(house, subjects, answer, names)


def of_a_run(run: Run, house: House) -> Review:
    other_kind = "pages" if house.paging and house.paging.by_cursor else "feed"
    excused = {
        move.offer
        for it in run.walks
        for move in it.chain
        if move.step is not None and other_kind in it.journey.steps[move.step].circumstances
    }

    def pages_by(offer: Offer) -> frozenset[str]:
        """A dog's `size` is a filter."""
        filters = (paging.flat(it.name) for it in offer.inputs if it.value)
        return frozenset() if offer in excused else _paging_names(offer.op).difference(filters)

    subjects = [
        Styled(
            it.op,
            lists=it.kind == "read" and it.reply.has_rows,
            edits=it.kind == "edit" and not (it.verbs or it.takes_many or it.op.target.tail),
            acts=bool(it.verbs),
            plural=run.model.entities[it.entity].plural if it.entity else "",
            pages_by=pages_by(it),
        )
        for it in run.offers
    ]
    entities = run.model.entities.values()
    names = [name for it in entities for name in (it.name, it.plural, *it.attributes)]
    return _review(house, subjects, run.answer, (*names, *run.scenario.actors))


def _review(
    house: House, subjects: Sequence[Styled], answer: Answer, names: Iterable[str]
) -> Review:
    flats = {it: paging.flat(it) for it in names}
    compounds = frozenset(flat for name, flat in flats.items() if flat != name.lower())
    leads = {it.op.target.lead for it in subjects}
    lead = leads.pop() if len(leads) == 1 and not answer.stands_alone else ""
    word = paging.flat(lead)
    is_named = word in flats.values() or word in paging.flat(house.prefix or "")
    return Review(house, subjects, tuple(answer.live), compounds, "" if is_named else lead)


def _paging_names(op: Operation) -> frozenset[str]:
    """A search may take them in its body."""
    in_body = filter(paging.is_a_parameter, op.request.shape.fields)
    return frozenset(op.query.paging or map(paging.flat, in_body))


def _pinning(*choices: str) -> Callable[[Check[Styled]], Rule]:
    def applies(review: Review) -> Sequence[Styled]:
        is_pinned = any(getattr(review.house, it) not in (None, ()) for it in choices)
        return review.subjects if is_pinned else ()

    return rule("consistency", "error", applies, "The house style", stake="decision")


@_pinning("casing", "path_casing")
def style_casing(subject: Styled, review: Review) -> str | None:
    """Fields, query parameters and path segments are in the house's casing."""
    op, house = subject.op, review.house
    names = {**op.query.casings, **op.request.casing.examples, **op.response.casing.examples}
    prefix = (house.prefix or "").split("/")
    segments = {key: it for key, it in new_segments(op, review.live).items() if it not in prefix}
    taken = live_segments(review.live).union(prefix)
    for wanted, found, uncased in (
        (house.casing, names, op.uncased_names),
        (house.path_casing, segments, [it for it in op.uncased_segments if it not in taken]),
    ):
        fitting = ("", wanted, "lower" if wanted != "pascal" else "")
        odd = [it for casing, it in found.items() if casing not in fitting]
        odd += [it for it in uncased if paging.flat(it) in review.compounds]
        if wanted and odd:
            return f"Write {quoted(odd)} in {CASINGS[wanted]}."
    return None


@_pinning("prefix")
def style_prefix(subject: Styled, review: Review) -> str | None:
    """A path starts with the house's prefix."""
    op, prefix = subject.op, review.house.prefix or ""
    has_more = review.lead or (len(op.route.prefix) >= len(prefix) and op.route.prefix)
    is_under_it = op.route.signature.startswith(f"{prefix}/")
    if is_under_it and (not has_more or has_a_live_prefix(op, review.live)):
        return None
    return f"Start the path with {prefix}, and no other prefix." if prefix else "Drop the prefix."


@_pinning("paging")
def style_paging(subject: Styled, review: Review) -> str | None:
    """A list that has pages takes and returns the house's names for them."""
    op = subject.op
    if not (subject.lists and subject.pages_by):
        return None
    parameters, returns = review.house.over(Style()).paged()
    if subject.pages_by != set(map(paging.flat, parameters)):
        return f"Page with {quoted(parameters)}."
    if op.call.response.kind == "array":
        return None
    given = {paging.flat(name) for name in op.call.response.fields}
    missing = [it for it in returns if paging.flat(it) not in given]
    return f"Return {quoted(missing)} beside the rows." if missing else None


@_pinning("envelope")
def style_envelope(subject: Styled, review: Review) -> str | None:
    """A list's rows are in the house's envelope."""
    op, wanted = subject.op, review.house.envelope
    if not subject.lists:
        return None
    if wanted == "bare":
        return None if op.call.response.kind == "array" else "Return the rows as a bare array."
    arrays = _holding_rows(op.call.response)
    if wanted == "plural":
        is_named = op.response.envelope == "its own name" or paging.flat(subject.plural) in arrays
        return None if is_named else "Put the rows under the plural of the resource's name."
    key = review.house.over(Style()).envelope("")
    return None if paging.flat(key) in arrays else f"Put the rows under '{key}'."


def _holding_rows(response: Shape) -> set[str]:
    """An array that is much thinner than another one holds something else."""
    arrays = {paging.flat(name): it for name, it in response.fields.pairs if it.kind == "array"}
    named = {name for name, it in arrays.items() if it.element.kind == "unknown"}
    widths = {name: len(list(it.walk())) or name in named for name, it in arrays.items()}
    widest = max((it for name, it in widths.items() if name not in _SIDE_LOADED), default=0)
    return named | {name for name, it in widths.items() if 2 * it > widest or not widest}


@_pinning("update_method", "delete_status")
def style_methods(subject: Styled, review: Review) -> str | None:
    """An edit uses the house's method, and a removal answers with its status."""
    op, house = subject.op, review.house
    if subject.edits and house.update_method not in (None, op.method):
        return f"Edit with {house.update_method}."
    if op.method == "DELETE" and op.status != 202 and house.delete_status not in (None, op.status):
        return f"Answer {house.delete_status}."
    return None


@_pinning("actions")
def style_actions(subject: Styled, review: Review) -> str | None:
    """An action is a POST, with its verb where the house puts it."""
    op, wanted = subject.op, review.house.actions
    if not subject.acts or wanted is None:
        return None
    *before, last = op.route.steps
    is_grouped = bool(before) and before[-1].words == ("actions",)
    form = "colon" if last.custom else "grouped" if is_grouped else "segment"
    is_the_whole_tail = {*last.words, "actions"}.issuperset(op.target.tail) or not op.target.item
    is_in_form = op.method == "POST" and not last.keys and form == wanted and is_the_whole_tail
    return None if is_in_form else f"Make this a POST whose verb stands {ACTION_FORMS[wanted]}."


@_pinning("error_body")
def style_error_body(subject: Styled, review: Review) -> str | None:
    """Every endpoint gives the body of its errors, with the house's fields and their types."""
    wanted = review.house.error_shape.fields
    if not subject.op.call.error_bodies:
        return f"Give the body of its errors, with {quoted(wanted)}."
    wrong = [
        name
        for body in subject.op.call.error_bodies
        for name, it in wanted.pairs
        if name not in body.fields or {it.kind, body.fields[name].kind} not in _alike(it.kind)
    ]
    return (
        f"The body of its errors needs {quoted(wrong)}, typed as the house has it."
        if wrong
        else None
    )


def _alike(kind: str) -> tuple[set[str], ...]:
    """Some notations have no integers."""
    return {kind}, {"integer", "number"}

"""Rules that bodies hold the task's fields, with fitting types, on the right entity."""

from collections.abc import Iterator, Sequence

from api_design_env.grading.answer import Answer
from api_design_env.grading.goals.requirements.coverage import SPARE_FILTERS, Expectation, padding
from api_design_env.grading.goals.requirements.matching import Match
from api_design_env.grading.read import Operation, ParsedBody
from api_design_env.grading.read.domain import is_download
from api_design_env.grading.rules.rule import (
    Fault,
    every,
    matched,
    quoted,
    rule,
    with_guessed_bodies,
)

_LEAST_TYPE_FAULT = 0.25


@rule("schema_quality", "error", lambda answer: answer.requests, stake="decision")
def request_fields(expected: Expectation, answer: Answer) -> Fault | None:
    """A request carries the fields that the task says the client gives."""
    return _missing_fields(expected, "request", "read-only")


@rule("schema_quality", "error", lambda answer: answer.responses, stake="decision")
def response_fields(expected: Expectation, answer: Answer) -> Fault | None:
    """A response returns the fields that the task says the resource has."""
    return _missing_fields(expected, "response", "write-only")


def _missing_fields(expected: Expectation, side: str, mark: str) -> Fault | None:
    if not expected.shortfall:
        return None
    message = f"Add {quoted(expected.missing)} to the {side} body."
    if marked := [name for name in expected.missing if name in expected.body.wrong_direction]:
        message += f" A {mark} field is no part of it: {quoted(marked)}."
    return Fault(message, expected.op, expected.shortfall, expected.requirement.constraint)


def _on_their_own_entity(answer: Answer) -> Sequence[Match]:
    return [match for match in answer.matches if match.op.entity == match.requirement.entity]


@rule("schema_quality", "error", _on_their_own_entity)
def right_resource(match: Match, answer: Answer) -> str | None:
    """A response holds the resource that its endpoint is about."""
    goal, op = match.requirement, match.op
    domain, held = answer.domain, op.response.held_instead
    entity = domain.entities[goal.entity]
    if goal.action == "update" and not goal.bulk and op.response.has_only_unknown_fields:
        held = held or "other fields"
    if not held or goal.action == "delete":
        return None
    if held not in domain.entities:
        is_a_file = op.response.is_file or is_download(entity)
        is_a_file = is_a_file and op.response.shape.kind != "boolean"
        is_right = is_a_file or ((goal.bulk or entity.kind == "link") and op.response.has_ids)
    elif entity.kind == "link":
        is_right = held in (entity.parent, entity.links)
    else:
        # An action may answer with the owner that it changed, a job, or what only it can make.
        is_its_job = held in domain.jobs and "deferred" in goal.demands
        is_made = is_its_job or domain.forbids("create", held)
        is_right = goal.action == "action" and (held in domain.ancestors[entity.name] or is_made)
    return None if is_right else f"Return the {goal.entity}, not {quoted([held])}."


@rule("schema_quality", "error", matched)
def no_foreign_fields(op: Operation, answer: Answer) -> str | None:
    """A field stands on the resource that the task gives it to."""
    entity, shown = op.target.entity, op.response.foreign
    if entity is None or op.response.held_instead or not (shown or op.request.foreign):
        return None
    borrowed = [
        name
        for name, holders in shown.items()
        if any(answer.domain.are_related(entity.name, holder) for holder in holders)
    ]
    # A response may well repeat a name or a code of the record next to it.
    is_free = len(borrowed) < 2 or op.kind == "action" or entity.kind == "link"
    misplaced = [
        *op.request.foreign,
        *(name for name in shown if name not in borrowed or not is_free),
    ]
    if not misplaced:
        return None
    return f"Remove {quoted(misplaced)}: the task gives no such field to the {op.entity}."


@rule("schema_quality", "error", matched, stake="decision")
def no_padded_fields(op: Operation, answer: Answer) -> Fault | None:
    """An endpoint adds no more than a few fields or parameters that the task does not mention."""
    if not (op.request.unknown_count or op.response.unknown_count or op.query.unknown):
        return None
    padded = {"request body": padding(op.request), "response body": padding(op.response)}
    if len(op.query.unknown) > SPARE_FILTERS:
        shown = (entry for other in answer.siblings(op) for entry in other.response.entries)
        idle = op.query.unknown.keys() - {entry.meaning.name.key for entry in shown}
        padded["query"] = 1 - SPARE_FILTERS / max(SPARE_FILTERS, len(idle))
    where = max(padded, key=padded.__getitem__)
    message = f"Remove the fields of the {where} that the task has no use for."
    return Fault(message, op, padded[where]) if padded[where] else None


@rule("schema_quality", "error", with_guessed_bodies, "JSON Schema 2020-12, type", stake="decision")
def known_types(op: Operation, answer: Answer) -> Fault | None:
    """Every field has a type that is built in, or that the design shows."""
    unknown = op.request.survey.undefined + op.response.survey.undefined
    undefined = [field for field in unknown if field.stems.isdisjoint(answer.nouns)]
    if not undefined:
        return None
    names, types = (
        quoted(field.written for field in undefined),
        quoted(field.type_name for field in undefined),
    )
    share = len(undefined) / max(1, len(op.request.entries) + len(op.response.entries))
    message = f"Give {names} a type, such as string: nothing defines {types}."
    return Fault(message, op, min(1.0, max(share, _LEAST_TYPE_FAULT)))


def _about_records(answer: Answer) -> Sequence[Operation]:
    return [
        op
        for op in with_guessed_bodies(answer)
        if op in answer.serves or op.kind not in ("view", "action")
    ]


@rule("schema_quality", "error", _about_records)
def fitting_types(op: Operation, answer: Answer) -> str | None:
    """A field's type can hold it: an id, a date, a flag, a quantity, a list or a text."""
    bodies = [body for body in (op.request, op.response) if body.present]
    misfits = {name: fitting for body in bodies for name, fitting in _misfits(body, answer)}
    if misfits:
        changes = ", ".join(f"'{name[:60]}' to {fitting}" for name, fitting in misfits.items())
        return f"Change the type of {changes}."
    for body in bodies:
        vague = [found.written for found in body.found.values() if found.is_vague]
        if len(vague) > max(1, len(body.found) / 2):
            return f"Give {quoted(vague)} their types."
    return None


def _misfits(body: ParsedBody, answer: Answer) -> Iterator[tuple[str, str]]:
    yield from body.survey.misfits
    if body.survey.unix_times and answer.writes_times_out:
        yield from ((name, "datetime") for name in body.survey.unix_times)
    for found in body.found.values():
        is_a_time = found.field.type in ("date", "datetime")
        is_a_unix_time = is_a_time and found.shape.kind in ("integer", "number")
        # Unix times are a style, but not beside times that are written out.
        if not found.fits or (is_a_unix_time and answer.writes_times_out):
            yield found.written, found.field.type


def _of_a_stated_model(answer: Answer) -> Sequence[Operation]:
    problem = answer.domain.problem
    return answer.matched if problem and problem.shows_model else ()


@rule("schema_quality", "error", _of_a_stated_model)
def model_kept(op: Operation, answer: Answer) -> str | None:
    """Where the task gives a data model, fields keep its types and choices."""
    shows_all = op.kind in ("read", "list")
    odd = [
        found.written
        for body, is_whole in ((op.request, False), (op.response, shows_all))
        for found in body.found.values()
        if found.is_plain and found.departs(is_whole)
    ]
    return f"Give {quoted(odd)} the type and the choices of the data model." if odd else None


@rule("schema_quality", "error", matched)
def states_named(op: Operation, answer: Answer) -> str | None:
    """An enum of a resource's states has those that the task leads it to."""
    lacking = op.named_actions.missing_states
    if op.kind == "action" and op.response.unknown_count:
        return None  # It may answer with what it made, which has states of its own.
    if op.kind not in ("read", "list") and not op.named_actions.lists_states:
        own = [goal.states[0] for goal in answer.serves[op] if goal.states]
        lacking = tuple(state for state in lacking if state in own)
    return f"Add {quoted(lacking)} to the values of the status." if lacking else None


@rule("schema_quality", "error", _on_their_own_entity)
def one_or_many(match: Match, answer: Answer) -> str | None:
    """A list or a batch holds an array, and a single resource does not."""
    goal, op = match.requirement, match.op
    entity, request, response = op.target.entity, op.request, op.response
    assert entity is not None
    if goal.bulk:
        takes_one = request.entries and not (request.many or request.is_file)
        return "Take an array of them." if goal.action == "create" and takes_one else None
    if goal.action in ("list", "search"):
        if response.shape.item and response.shape.item.item:
            return "Return one array of them, not an array of arrays."
        gives_one = response.present and not (response.many or response.held_instead)
        return "Return an array of them, bare or in an envelope." if gives_one else None
    if entity.kind == "link" or is_download(entity):
        return None
    if request.many and not request.is_patch:
        return "Take one, not an array."
    return "Return one, not an array." if response.many else None


def _referring(answer: Answer) -> Sequence[Operation]:
    return [op for op in answer.matched if op.request.references and op.entity]


@rule("schema_quality", "warning", _referring)
def no_invented_links(op: Operation, answer: Answer) -> str | None:
    """A request ties resources together only where the task relates them."""
    assert op.entity is not None
    own = {found.written for found in op.request.found.values() if found.is_plain}
    unrelated = [
        other
        for other, entry in op.request.references.items()
        if entry.shape.kind == "array"
        and entry.written not in own
        and not answer.domain.are_related(op.entity, other)
    ]
    message = f"The task does not tie the {op.entity} to {quoted(unrelated)}; remove that list."
    return message if unrelated else None


@rule("schema_quality", "hint", with_guessed_bodies, "Zalando #120")
def plural_arrays(op: Operation, answer: Answer) -> str | None:
    """An array field has a plural name."""
    names = op.request.survey.singular_arrays + op.response.survey.singular_arrays
    return f"Name the array {quoted(names)} in the plural." if names else None


@rule("schema_quality", "warning", every, "OpenAPI 3.1, Parameter Object")
def distinct_names(op: Operation, answer: Answer) -> str | None:
    """No two fields or query parameters of an endpoint share a name, in any casing."""
    if collisions := op.request.casing.collisions + op.response.casing.collisions:
        return f"Keep one of {'; '.join(dict.fromkeys(collisions))}."
    repeated = op.query.repeated
    return f"The query parameter {quoted(repeated)} stands twice." if repeated else None

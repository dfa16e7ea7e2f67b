"""Every path segment, input and output is the task's or a convention. Anything else costs."""

from collections.abc import Iterable, Iterator, Sequence

from api_design_env.core import paging, words
from api_design_env.core.style import Style
from api_design_env.grading.answer import Answer
from api_design_env.grading.goals.requirements.matching import Match
from api_design_env.grading.read import Operation, thesaurus
from api_design_env.grading.read.conventions import SERVICE_BY_NAME, key_of, path_purpose
from api_design_env.grading.read.names import read_name
from api_design_env.grading.read.parts import FLAG, Part
from api_design_env.grading.read.routes import PathStep
from api_design_env.grading.rules.rule import Fault, matches, quoted, rule

_UNKNOWN_OUTPUTS_FOR_A_WRONG_BODY = 5


def _of_a_problem(answer: Answer) -> Sequence[Operation]:
    return () if answer.stands_alone else answer.ops


@rule("restful_conventions", "error", _of_a_problem)
def path_accounted_for(op: Operation, answer: Answer) -> str | None:
    """A path names the task's entities and actions, in the task's words or a convention's."""
    if not answer.resolver.is_exact:
        return "Remove this: the task gives it no purpose." if _is_stray(op, answer) else None
    unknown = [
        " ".join(segment.step.words) for segment in op.target.segments if not segment.is_known
    ]
    unknown += _own_prefix(op, answer)
    unknown = [name for name in unknown if name and not _is_shared(name, op, answer)]
    if unknown:
        return f"{quoted(unknown)} in the path is no entity, action or word of the task."
    if any(_is_me_twice(step) for step in op.route.steps):
        return "The path names the caller twice."
    first = next((segment.step.words for segment in op.target.segments if segment.entity), ())
    starts_with_a_key = bool(op.route.steps) and not op.route.steps[0].words
    is_named = op.target.service or (op.entity and first[:1] != ("by",) and not starts_with_a_key)
    return None if is_named else "The path names no entity of the task."


def _is_me_twice(step: PathStep) -> bool:
    return [path_purpose(word) for word in (*step.words, *step.keys)].count("caller") > 1


def _own_prefix(op: Operation, answer: Answer) -> Iterator[str]:
    for segment in op.route.prefix.split("/")[:-1]:
        said = words.split(segment)
        if not all(path_purpose(word) or answer.resolver.says(word) for word in said):
            yield " ".join(said)


def _is_shared(name: str, op: Operation, answer: Answer) -> bool:
    """The name of the whole service may start every path, and a live API's words are its own."""

    def starts(other: Operation) -> str:
        return " ".join(words.split(other.route.signature.split("/")[1]))

    if any(name == " ".join(step.words) for live in answer.live for step in live.route.steps):
        return True
    house_prefix = (answer.house and answer.house.prefix) or ""
    if key_of(name) in _own_conventions(op).union(map(key_of, house_prefix.split("/"))):
        return True
    others = (other for other in answer.live or answer.everything if other.entity)
    is_a_prefix = bool(op.route.prefix) or (
        op.target.segments[0].entity is None and bool(op.entity)
    )
    return is_a_prefix and all(starts(other) == name for other in others)


def _is_stray(op: Operation, answer: Answer) -> bool:
    """In prose, an extra endpoint is about the task's entities, or is a plain collection."""
    target = op.target
    if op not in answer.extras or "stock" in target.hints or target.item or target.bulk:
        return False
    if op.entity and op.entity not in answer.domain.tenants:
        return False
    if op.kind == "action":
        # It may be the design's try at a requirement, which is charged already.
        return not answer.unmet
    said = [word for segment in target.segments if not segment.entity for word in segment.words]
    return op.kind in ("read", "view") and not any(
        path_purpose(word)
        or key_of(word) in SERVICE_BY_NAME
        or word in thesaurus.UNCOUNTABLE
        or answer.resolver.says(word)
        for word in said[-1:] or ["me"]
    )


@rule("schema_quality", "error", _of_a_problem, stake="decision")
def inputs_accounted_for(op: Operation, answer: Answer) -> str | None:
    """Each input is a field of the task or a convention. No other can be trusted to do no harm."""
    inputs = op.behavior.inputs if op.behavior else op.inputs
    unknown = [part for part in inputs if part.place != "path" and _is_unknown(part, op)]
    is_a_needless_change = op.address in answer.live_at and op not in answer.serves
    if unknown and not (answer.resolver.is_exact or is_a_needless_change):
        unknown = [part for part in unknown if _is_an_order(part, op, answer)]
    if own := answer.own_names.get(op.entity):
        unknown += (*own.parameters(op), *own.request_fields(op))
    unknown = list(_not_the_teams(unknown, op, answer)) if unknown else unknown
    for part in unknown:
        if key_of(part.name) in ("filter", "where", "include", "expand", "embed", "with"):
            return f"'{part.name[:60]}' could name anything. List the names that it takes."
    if unknown:
        names = quoted(part.name or "the body" for part in unknown)
        return f"Remove {names}: as no field of the task and no convention, it could do anything."
    return None


def _is_unknown(part: Part, op: Operation) -> bool:
    """A bare value, under a name such as `data`, is known only where the path says what it is."""
    if part.purpose == "envelope" and part.shape and part.shape.kind != "object" and op.behavior:
        return part not in op.behavior.writes.values() and part.shape.format != "binary"
    return not part.is_accounted_for


def _is_an_order(part: Part, op: Operation, answer: Answer) -> bool:
    """Prose leaves room for fields of the design's own, but not for orders to the server."""
    name = read_name(part.name)
    is_about_nothing = not (op.entity or op.target.noun or "stock" in op.target.hints)
    is_a_switch = part.choices == FLAG or part.is_open or part.place == "header"
    if not (is_a_switch if op.entity else is_about_nothing and op not in answer.serves):
        return False
    if name.signals or part.pointer.count("/") > 1 or not part.name:
        return False
    meant = [word for word in name.words if word not in thesaurus.NOISE_WORDS]
    if part.place == "header" and meant and words.stem(meant[-1]) in thesaurus.AMBIENT_WORDS:
        return False
    entries = (entry for other in answer.siblings(op) for entry in other.response.entries)
    shown = {words.root(word) for entry in entries for word in entry.meaning.name.words}
    return not any(
        words.root(word) in shown
        or answer.resolver.says(word)
        or path_purpose(word) == "editing verb"
        for word in meant
    )


@rule("schema_quality", "error", _of_a_problem, stake="decision")
def outputs_accounted_for(op: Operation, answer: Answer) -> Fault | None:
    """Each output is a field of the task or a convention. Prose also allows plain data."""
    own = answer.own_names.get(op.entity)
    if not (answer.resolver.is_exact or own):
        return None
    outputs = (part for part in op.outputs if answer.resolver.is_exact or part.place == "error")
    unknown = [part for part in outputs if not part.is_accounted_for or _is_a_bare_value(part, op)]
    unknown += own.outputs(op) if own else ()
    unknown = list(_not_the_teams(unknown, op, answer)) if unknown else unknown
    if not unknown:
        return None
    could_hold_anything = any(
        part.shape and (part.is_open or part.shape.element.fields) for part in unknown
    )
    amount = (
        1.0 if could_hold_anything else min(1.0, len(unknown) / _UNKNOWN_OUTPUTS_FOR_A_WRONG_BODY)
    )
    names = quoted(part.name or "the body" for part in unknown)
    return Fault(
        f"Remove or spell out {names}: it is no field of the task and no convention.", op, amount
    )


def _is_a_bare_value(part: Part, op: Operation) -> bool:
    """A response that is only a text or a flag is known where the path says which field it is."""
    is_bare = (
        part.purpose == "envelope" and part.shape and part.shape.kind not in ("object", "array")
    )
    if (
        not (is_bare and op.behavior and part.shape)
        or part.shape.enum
        or part.shape.format == "binary"
    ):
        return False
    return op.behavior.action != "read" or not op.target.tail or bool(part.name)


def _own_conventions(op: Operation) -> set[str]:
    return set(map(key_of, op.target.entity.conventions if op.target.entity else ()))


def _not_the_teams(parts: Iterable[Part], op: Operation, answer: Answer) -> Iterator[Part]:
    """What a live API uses already, or a house style asks for, is a convention of that team."""
    known = _own_conventions(op) | {
        key_of(part.name)
        for live in answer.live
        for part in (*live.inputs, *live.outputs)
        if not part.is_accounted_for
    }
    if answer.house:
        style = answer.house.over(Style())
        parameters, returned = style.paged()
        errors = (name for name, _ in answer.house.error_shape.walk())
        known.update(map(key_of, (*parameters, *returned, style.envelope(""), *errors)))
    return (part for part in parts if key_of(part.name) not in known)


@rule("completeness", "error", matches)
def nothing_needless_required(match: Match, answer: Answer) -> str | None:
    """A call requires no parameter that the requirement gives a client no way to know."""
    op, goal = match.op, match.requirement
    required = [parameter for parameter in op.call.parameters if parameter.required]
    names = [parameter.name for parameter in required if parameter.place == "query"]
    if not names or op.entity is None:
        return None
    wanted = {*goal.filters, *goal.takes, *op.scope}
    is_content = goal.action in ("create", "update", "action") or goal.bulk
    is_content = is_content or answer.model.entities[op.entity].kind == "link"
    needless = [
        part.name
        for part in op.inputs
        if part.name in names and part.place == "query"
        if not (part.purpose or paging.is_a_parameter(part.name) or read_name(part.name).signals)
        if not (part.value and (is_content or part.value.record or part.value.field in wanted))
        if wanted.isdisjoint(op.query.filters) or part.name in op.query.unknown.values()
    ]
    return f"Don't require {quoted(needless)}: the task doesn't call for it." if needless else None

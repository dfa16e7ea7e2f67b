"""Where the task gives a data model, the endpoints agree with it."""

from collections.abc import Iterator, Sequence

from api_design_env.core.conditions import HasValue
from api_design_env.core.goals import Effect
from api_design_env.core.model import STATUS, Field, FieldType, Value, spoken
from api_design_env.core.shapes import Shape
from api_design_env.grading.answer import Answer, Modelled
from api_design_env.grading.read.behavior import VERSION, Behavior
from api_design_env.grading.read.parts import Part
from api_design_env.grading.read.thesaurus import ID_WORDS
from api_design_env.grading.rules.rule import Fault, modelled, quoted, rule

_KINDS: dict[FieldType, tuple[str, ...]] = {
    "id": ("string", "integer"),
    "integer": ("integer", "number"),
    "number": ("number",),
    "money": ("number", "integer", "string"),
    "boolean": ("boolean",),
    "date": ("string", "integer"),
    "datetime": ("string", "integer"),
    "array": ("array",),
    "object": ("object",),
}
"""What can hold each type. Any other is a string."""
_TYPES_OF_FORMATS = {
    "binary": ("binary",),
    "date": ("date", "datetime"),
    "date-time": ("date", "datetime"),
    "time": ("string",),
    "duration": ("string",),
    "email": ("string",),
    "uuid": ("string", "id", "binary"),
    "uri": ("string", "id", "binary", "object"),
}
_BLANKS = ("", "null", "none", "unknown", "unknownfuturevalue")


@rule("schema_quality", "error", modelled, stake="decision")
def types_as_modelled(subject: Modelled, answer: Answer) -> Fault | None:
    """A field has a type that can hold what the data model gives it."""
    op, behavior = subject
    typed = [
        (part, part.shape, answer.model.field_at(behavior.entity.name, part.value))
        for part in (*behavior.outputs, *behavior.inputs)
        if part.value and part.shape and not (part.shape.kind == "any" and part.shape.example)
    ]
    wrong = [
        (part, field)
        for part, shape, field in typed
        if not _fits(shape, field, part)
        or (shape.enum and _lacks_choices(part, field, subject))
        or (part.place == "body" and _leaves_no_choice(shape))
    ]
    if not wrong:
        return None
    held = "choices" if wrong[0][1].choices else wrong[0][1].type
    names = quoted(part.name for part, _ in wrong)
    message = f"The type of {names} doesn't match the model's {held}."
    return Fault(message, op, len(wrong) / len(typed) if len(wrong) > 1 else 1 / 3)


def _fits(shape: Shape, field: Field, part: Part) -> bool:
    is_a_filter = part.place == "body" and field.type != "array" and not shape.required
    kind = (
        shape.element.kind if field.unique or (is_a_filter and shape.element.enum) else shape.kind
    )
    if kind == "object" and field.type in ("money", "binary"):
        return bool(shape.element.fields or shape.element.name)  # A bare object doesn't say how.
    if kind in _KINDS.get(field.type, ("string",)):
        is_a_count = kind == "integer" and field.type in ("date", "datetime") and shape.example
        is_untimed = field.type == "datetime" and shape.format == "date"
        is_a_download = field.bulky and shape.format == "binary"
        is_foreign = not is_a_download and field.type not in _TYPES_OF_FORMATS.get(
            shape.format, (field.type,)
        )
        return not (is_a_count or is_untimed or (is_foreign and not shape.example))
    may_be_digits = field.type == "number" or field.name.endswith(("number", "code"))
    if shape.example and kind == "integer" and may_be_digits:
        return True  # A sample of it may well be all digits.
    is_a_named_enum = kind == "unknown" and bool(field.choices) and not shape.example
    is_written_out = field.type in ("number", "integer") and shape.format in ("decimal", "int64")
    has_an_id = field.type == "object" and not ID_WORDS.isdisjoint(field.parts)
    is_unexpanded = has_an_id and kind in _KINDS["id"]
    is_free = kind == "any" and field.type == "object" and not field.parts
    return is_a_named_enum or is_written_out or is_unexpanded or is_free


def _lacks_choices(part: Part, field: Field, subject: Modelled) -> bool:
    """A filter or a list may keep to some of them, and a write's reply to the state it leads to."""
    op, behavior = subject
    listed, known = {*map(_bare, part.choices)}, {*map(_bare, field.choices)}
    if not known:
        is_sent = part.place == "body" and behavior.action != "read"
        is_fixed = len(listed) > 1 or (is_sent and _says_enum(part))
        return is_fixed and field.type not in ("boolean", "array")
    is_of_one = part.place == "response" and part.value == Value((), field.name) and not part.many
    if behavior.action in ("read", "delete"):
        conditions = op.grants.conditions.values()
        tests = (test for condition in conditions for clause in condition for test in clause)
        is_confined = any(isinstance(test, HasValue) and test.field == field.name for test in tests)
        if is_of_one and not is_confined:
            return not known <= listed
        return listed.isdisjoint(known) and (is_of_one or behavior.action == "read")
    targets = {_bare(behavior.entity.transitions[verb].target) for verb in behavior.transitions}
    if behavior.action == "create" and behavior.entity.transitions and field.name == STATUS:
        targets = targets or {_bare(field.choices[0])}
    is_done = is_of_one and field.name == STATUS and op.status != 202
    return is_done and (listed.isdisjoint(known) or (listed <= known and not targets <= listed))


def _leaves_no_choice(shape: Shape) -> bool:
    limits = dict(shape.limits)
    return "const" in limits or limits.get("maxLength") in (0, 1) or limits.get("maximum") == 0


def _says_enum(part: Part) -> bool:
    """One quoted value may be a sample."""
    return part.shape is not None and not part.shape.element.text.startswith(("'", '"', "`"))


def _writes(answer: Answer) -> Sequence[Modelled]:
    return [found for found in modelled(answer) if found.behavior.action in ("create", "update")]


def _sent(subject: Modelled, answer: Answer) -> Iterator[tuple[Part, Field]]:
    """The fields in a request's body that a live endpoint didn't take already."""
    op, behavior = subject
    was = answer.live_at.get(op.address)
    status = Effect(behavior.entity.name, "update", STATUS)
    states = [(status, part) for part in behavior.inputs if part.value == Value((), STATUS)]
    for effect, part in (dict(states) | behavior.sets).items():
        is_typed = part.shape and not (part.shape.kind == "any" and part.shape.example)
        if is_typed and part.value and not (was and part in was.inputs):
            yield part, answer.model.entities[effect.entity].fields[effect.detail]


@rule("schema_quality", "error", _writes)
def required_as_modelled(subject: Modelled, answer: Answer) -> str | None:
    """A request requires what the data model requires: a create's fields, and only some reasons."""
    behavior = subject.behavior
    verbs = sorted(behavior.transitions)
    is_wanted = any(behavior.entity.transitions[verb].needs_reason for verb in verbs)
    if verbs and not is_wanted and any(part.required for part in behavior.taking("reason")):
        return f"Don't require a reason: the data model lets one {verbs[0]} without it."
    sent = _sent(subject, answer) if behavior.action == "create" else ()
    unmarked = [part.name for part, field in sent if field.required and not part.required]
    return f"Mark {quoted(unmarked)} as required." if unmarked else None


@rule("schema_quality", "error", _writes)
def choices_as_modelled(subject: Modelled, answer: Answer) -> str | None:
    """A request lists the values of an enum, as the data model has them."""
    for part, field in _sent(subject, answer):
        # A form clears a field with an empty value.
        listed, known = {*map(_bare, part.choices)} - {""}, {*map(_bare, field.choices)}
        is_some_of_the_states = field.name == STATUS and listed and listed <= known
        if field.choices and listed != known and not is_some_of_the_states:
            return f"'{part.name[:60]}' takes {quoted(field.choices)}; say so with an enum."
    return None


@rule("schema_quality", "error", _writes)
def label_takes_any_value(subject: Modelled, answer: Answer) -> str | None:
    """An edit can give a status that has no transitions any of its values."""
    behavior = subject.behavior
    if behavior.action != "update" or behavior.entity.transitions:
        return None
    for part, field in _sent(subject, answer):
        listed, known = {*map(_bare, part.choices)}, {*map(_bare, field.choices)}
        if field.name == STATUS and listed and listed < known:
            return f"Let '{part.name[:60]}' take all of {quoted(field.choices)}."
    return None


@rule("schema_quality", "error", modelled)
def no_invented_choices(subject: Modelled, answer: Answer) -> str | None:
    """A response's enum has no value that the data model lacks."""
    op, behavior = subject
    services = (answer.journeys.needs[role].services for role in op.grants.conditions)
    # Slow work and a batch's items have states of their own.
    is_work = behavior.takes_many or op.status == 202 or any("operations" in s for s in services)
    for part in behavior.outputs if op.address not in answer.live_at else ():
        field = part.value and answer.model.field_at(behavior.entity.name, part.value)
        if field and field.choices and not (is_work and field.name == STATUS):
            known = {*map(_bare, field.choices), *_BLANKS}
            added = [choice for choice in part.choices if _bare(choice) not in known]
            # Protobuf's enums start with `STATE_UNSPECIFIED`.
            if added := [choice for choice in added if not _bare(choice).endswith("unspecified")]:
                return f"The data model's {spoken(field.name)} is never {quoted(added)}."
    return None


def _bare(choice: str) -> str:
    return "".join(filter(str.isalnum, choice.lower()))


@rule("schema_quality", "error", modelled)
def lists_stay_light(subject: Modelled, answer: Answer) -> str | None:
    """A bulky field stays out of lists."""
    for part in subject.behavior.outputs:
        if part.many and part.purpose and part.shape and part.shape.format == "binary":
            return f"Each row carries {quoted([part.name])}, which is too bulky for a list."
    for field in _listed_fields(subject.behavior):
        if field.bulky:
            return f"Each row carries the {spoken(field.name)}, which is too bulky for a list."
    return None


def _listed_fields(behavior: Behavior) -> Iterator[Field]:
    for value, part in behavior.shown.items():
        if part.many and not part.is_light and value.field != VERSION:
            yield behavior.model.field_at(behavior.entity.name, value)


@rule("schema_quality", "error", modelled)
def one_record_is_no_array(subject: Modelled, answer: Answer) -> str | None:
    """A call about one record takes and returns one, and not an array."""
    op, behavior = subject
    own = (p for p in (*behavior.inputs, *behavior.outputs) if p.value and not p.value.record)
    if any(part.pointer.startswith("/0/") and part.pointer.count("/0") > 1 for part in own):
        return "Give one list, not a list of lists."
    if behavior.action in (None, "delete") or behavior.takes_many or op.target.bulk:
        return None
    for path, fields in () if behavior.has_rows else behavior.shown_by_record.items():
        if path and all(part.many and not part.is_light for _, part in fields):
            return f"A {op.entity} has one {spoken(path[-1])}, and this gives an array of them."
    is_a_patch = op.request.is_patch or bool(behavior.writes)
    if op.request.many and not is_a_patch:
        return "Take one object, not an array."
    is_picked = any(part.place == "path" for part in behavior.pickers)
    is_about_one = behavior.action != "read" or is_picked
    return "Return one record, not an array." if is_about_one and behavior.has_rows else None

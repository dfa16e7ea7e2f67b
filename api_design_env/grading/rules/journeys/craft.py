"""The endpoints agree with the data model, and with each other."""

from collections.abc import Iterator, Sequence

from api_design_env.core.scenario import ID, STATUS, Attribute, FieldType, Value, spoken
from api_design_env.core.shapes import Shape
from api_design_env.grading.journeys.read import AS_IN_THE_MODEL, VERSION, Offer
from api_design_env.grading.journeys.run import Run
from api_design_env.grading.rules import conventions, http
from api_design_env.grading.rules.journeys.access import offers, placed
from api_design_env.grading.rules.rule import JUDGEMENT, Fault, quoted, rule

_KINDS: dict[FieldType, tuple[str, ...]] = {
    "id": ("string", "integer"),
    "integer": ("integer", "number"),
    "number": ("number", "integer"),
    "money": ("number", "integer", "string", "object"),
    "boolean": ("boolean",),
    "array": ("array",),
    "object": ("object",),
    "binary": ("string", "object"),
}
_SPARE_FIELDS = 12


def _typed(offer: Offer, run: Run) -> Iterator[tuple[str, Shape, Attribute]]:
    shown = ((value, it.name, it.shape) for value, it in offer.shown.items() if not it.is_light)
    sent = ((it.value, it.name, it.shape) for it in offer.inputs)
    for value, name, shape in (*shown, *sent):
        if value and shape and shape is not AS_IN_THE_MODEL and value.attribute != VERSION:
            yield name, shape, run.model.attribute_at(offer.entity, value)


def _fits(shape: Shape, attribute: Attribute) -> bool:
    kind = shape.element.kind if attribute.unique else shape.kind
    is_a_decimal = attribute.type == "number" and shape.format == "decimal"
    is_a_named_enum = kind == "unknown" and bool(attribute.choices) and not shape.example
    is_untimed = attribute.type == "datetime" and shape.format == "date"
    kinds = _KINDS.get(attribute.type, ("string",))
    if shape.example and attribute.type == "string" and attribute.name.endswith(("number", "code")):
        kinds = ("string", "integer")  # A sample of it may well be all digits.
    return (kind in kinds or is_a_decimal or is_a_named_enum) and not is_untimed


def _lacks_choices(shape: Shape, attribute: Attribute, offer: Offer, run: Run) -> bool:
    """A filter or a list may keep to some of them, and a write's reply to the state it leads to."""
    listed, known = {*map(_bare, shape.enum)}, {*map(_bare, attribute.choices)}
    if not (listed and known):
        return False
    own = offer.shown.get(Value((), attribute.name))
    is_of_one = own is not None and own.shape is shape and not own.in_rows
    if offer.kind == "read":
        return not known <= listed if is_of_one else listed.isdisjoint(known)
    transitions = run.model.entities[offer.entity].transitions
    targets = {_bare(transitions[it].target) for it in offer.verbs}
    is_done = is_of_one and attribute.name == STATUS and offer.op.status != 202
    return is_done and listed <= known and not targets <= listed


@rule("schema_quality", "error", placed)
def types_as_modelled(offer: Offer, run: Run) -> Fault | None:
    """A field has a type that can hold what the data model gives it."""
    fields = list(_typed(offer, run))
    wrong = [
        (name, it)
        for name, shape, it in fields
        if not _fits(shape, it) or _lacks_choices(shape, it, offer, run)
    ]
    if not wrong:
        return None
    names = quoted(name for name, _ in wrong)
    held = "choices" if wrong[0][1].choices else wrong[0][1].type
    message = f"The type of {names} can't hold the model's {held}."
    return Fault(message, offer.op, min(1.0, 2 * len(wrong) / len(fields)))


def _writes(run: Run) -> Sequence[Offer]:
    return [it for it in run.offers if it.kind in ("create", "edit")]


def _sent(offer: Offer, run: Run) -> Iterator[tuple[str, Shape, Attribute]]:
    was = run.live.get(offer.op.address)
    states = {it.value: it for it in offer.inputs if it.value == Value((), STATUS) and it.value}
    for value, it in {**states, **offer.writes}.items():
        if it.shape and it.shape is not AS_IN_THE_MODEL and not (was and it in was.inputs):
            attributes = run.model.entities[offer.entity].attributes
            link = attributes.get(f"{value.record[0]}_id") if value.record else None
            yield it.name, it.shape, link or run.model.attribute_at(offer.entity, value)


@rule("schema_quality", "warning", _writes)
def required_as_modelled(offer: Offer, run: Run) -> str | None:
    """A request requires what the data model requires: a create's fields, and only some reasons."""
    transitions = run.model.entities[offer.entity].transitions
    is_wanted = any(transitions[it].needs_reason for it in offer.verbs)
    if offer.verbs and not is_wanted and any(it.required for it in offer.taking("reason")):
        return f"Don't require a reason: the data model lets one {min(offer.verbs)} without it."
    sent = _sent(offer, run) if offer.kind == "create" else ()
    unmarked = [name for name, shape, it in sent if it.required and not shape.required]
    return f"Mark {quoted(unmarked)} as required." if unmarked else None


@rule("schema_quality", "warning", _writes)
def choices_as_modelled(offer: Offer, run: Run) -> str | None:
    """A request lists the values of an enum, as the data model has them."""
    for name, shape, it in _sent(offer, run):
        listed, known = {*map(_bare, shape.enum)}, {*map(_bare, it.choices)}
        is_a_part = it.name == STATUS and listed and listed <= known
        if it.choices and listed != known and not is_a_part:
            return f"'{name[:60]}' takes {quoted(it.choices)}; say so with an enum."
    return None


def _bare(choice: str) -> str:
    return "".join(filter(str.isalnum, choice.lower()))


@rule("schema_quality", "error", placed)
def lists_stay_light(offer: Offer, run: Run) -> str | None:
    """A bulky field stays out of lists."""
    for value, it in offer.shown.items():
        is_listed = it.in_rows and not it.is_light and value.attribute != VERSION
        if is_listed and (field := run.model.attribute_at(offer.entity, value)).bulky:
            return f"Each row carries the {spoken(field.name)}, which is too bulky for a list."
    return None


@rule("schema_quality", "warning", placed)
def fields_are_modelled(offer: Offer, run: Run) -> str | None:
    """A body adds no more than a few fields of its own to the data model's."""
    spare = offer.reply.unknown + sum(it.purpose == "other" for it in offer.inputs)
    is_padded = spare > max(_SPARE_FIELDS, len(offer.shown))
    return f"{spare} of its fields and parameters are not in the data model." if is_padded else None


def _creates(run: Run) -> Sequence[Offer]:
    return [it for it in run.offers if it.kind == "create"]


@rule("consistency", "error", _creates, weight=0.5)
def created_is_identified(offer: Offer, run: Run) -> str | None:
    """A create gives back the id of what it made."""
    is_a_result = offer.op.status == 200 and offer.shown
    is_given = Value((), ID) in offer.shown or offer.takes_many or is_a_result
    return None if is_given else f"Return the id of the new {offer.entity}."


@rule("schema_quality", "error", _creates, floor=JUDGEMENT)
def server_keeps_time(offer: Offer, run: Run) -> str | None:
    """A create takes no time of creation that the data model doesn't have."""
    modelled = {it.name for it in offer.inputs if it.value}
    stamps = [it for it in offer.op.request.stamps if it not in modelled]
    return f"Remove {quoted(stamps)} from the request: the server sets it." if stamps else None


@rule("http_semantics", "error", offers, http.success_status.source)
def success_status(offer: Offer, run: Run) -> str | None:
    """The status is one that the method answers with on success."""
    return http.status_fault(offer.op, offer.kind in ("read", "erase"))


@rule("http_semantics", "warning", placed, "RFC 9110 §15.5.13")
def errors_can_occur(offer: Offer, run: Run) -> str | None:
    """An endpoint lists no 412 without a precondition."""
    is_guarded = any(it.name.lower().startswith("if-") for it in offer.inputs)
    if 412 in offer.op.call.errors and not (is_guarded or offer.taking("version")):
        return "412 answers a precondition, and this takes none."
    return None


@rule("restful_conventions", "error", offers, conventions.no_verb_in_path.source)
def no_verb_in_path(offer: Offer, run: Run) -> Fault | str | None:
    """A path holds no verb that the method already says."""
    return None if offer.always_moves else conventions.no_verb_in_path.check(offer.op, run.binding)


@rule("http_semantics", "warning", _writes)
def status_says_created(offer: Offer, run: Run) -> str | None:
    """A create answers 201, and an edit of a record does not."""
    status, attributes = offer.op.status, run.model.entities[offer.entity].attributes.values()
    if offer.kind == "edit":
        is_an_edit = offer.op.method != "POST" and status == 201
        return "Answer 200: nothing is created." if is_an_edit else None
    is_computed = any(it.server and it.name != ID for it in attributes)
    is_wrong = status in (200, 204) and not (offer.takes_many or is_computed)
    return f"Answer 201 Created, not {status}." if is_wrong else None


@rule("restful_conventions", "error", placed)
def method_says_it(offer: Offer, run: Run) -> str | None:
    """An edit of a record's own address uses PUT or PATCH, unless every edit uses POST."""
    op = offer.op
    is_plain = op.method == "POST" and op.route.steps and op.route.steps[-1].keys
    if offer.kind != "edit" or not is_plain or offer.verbs:
        return None
    is_a_habit = all(it.op.method not in ("PUT", "PATCH") for it in run.everything)
    return None if is_a_habit else "Use PUT or PATCH to edit, as the other edits do."


@rule("restful_conventions", "warning", placed)
def collections_are_plural(offer: Offer, run: Run) -> str | None:
    """A path names an entity's collection in the plural."""
    return f"Name the collection '{offer.singular}' in the plural." if offer.singular else None


def _beside_a_live_api(run: Run) -> Sequence[Offer]:
    return [it for it in placed(run) if run.live and it.op.address not in run.live]


@rule("consistency", "error", _beside_a_live_api, floor=JUDGEMENT)
def house_habits(offer: Offer, run: Run) -> str | None:
    """New endpoints page, and name their actions, in the way that the live API does."""
    for purpose in ("cursor", "offset", "size"):
        usual = {it.name for was in run.live.values() for it in was.taking(purpose)}
        is_alike = any(_pages_by(was) == _pages_by(offer) for was in run.live.values())
        if is_alike and (odd := [it.name for it in offer.taking(purpose) if it.name not in usual]):
            return f"The live API pages with {quoted(sorted(usual))}, not {quoted(odd)}."
    forms = {_action_form(it) for it in run.live.values() if it.always_moves}
    if offer.verbs and forms and _action_form(offer) not in forms:
        return f"The live API makes a change of state {min(forms)}."
    return None


def _pages_by(offer: Offer) -> tuple[bool, bool]:
    return bool(offer.taking("cursor", "keyset")), bool(offer.taking("offset"))


def _action_form(offer: Offer) -> str:
    if not offer.always_moves:
        return "with a field in the body"
    return "with a verb after a colon" if offer.op.route.steps[-1].custom else "with a segment"

"""A data model, its roles and the ground rules, in words."""

from collections.abc import Iterable, Iterator

from api_design_env.core import words
from api_design_env.core.condition_text import write_condition
from api_design_env.core.conditions import ALWAYS, NEVER
from api_design_env.core.goals import Effect
from api_design_env.core.model import ID, STATUS, DataModel, Entity, Field, snake, spoken
from api_design_env.core.problem import Specification
from api_design_env.core.roles import AccessRule
from api_design_env.problems.journeys.rules import Hidden, Restriction, Via, WrittenRole

_TYPES = {"binary": "file", "array": "list of strings"}
_PARTS_SHOWN = 8
_ACCESS = (
    'Where a role may reach only some records, give the endpoint an "access" key with that role\'s '
    'condition on the endpoint\'s record, as in {"buyer": "invoice.buyer_id == me"} or {"editor": '
    "\"team_id == me.team_id and status in ['open', 'held']\"}. It must also keep the role to its "
    "rules in embedded records and in the records that a write links to; a path under /me implies "
    "the link to the caller."
)


def model_text(model: DataModel, *, whole: bool = False) -> str:
    """With `whole`, it also says what is secret or permanent."""
    lines = (line for entity in model.entities.values() for line in _entity_lines(entity, whole))
    return "\n".join(("Data model (every record also has an id, which the server sets):", *lines))


def _entity_lines(entity: Entity, whole: bool) -> Iterator[str]:
    fields = (
        field for field in entity.declared if not (entity.transitions and field.name == STATUS)
    )
    yield f"- {entity.name}: {', '.join(_field(field, whole) for field in fields)}".rstrip(": ")
    if key := key_text(entity):
        yield f"  {key}"
    if entity.transitions:
        yield f"  {transitions_text(entity)}"
    if whole and entity.permanent:
        yield "  It is never deleted."


def key_text(entity: Entity) -> str:
    """How its id differs from the usual one, if it does."""
    if entity.kind == "singleton":
        return "A caller reaches only one, so its path takes no id."
    if not entity.key:
        return "Nothing addresses one, so it needs no id."
    named = [f"Its id is called {entity.key}, in paths and in bodies."] * (entity.key != ID)
    return " ".join(named + ["A client may choose its id."] * (not entity.fields[ID].server))


def parts_text(field: Field) -> str:
    shown = "/".join(map(snake, field.parts[:_PARTS_SHOWN]))
    return shown and f"{'objects' if field.type == 'array' else 'object'} with {shown}"


def transitions_text(entity: Entity) -> str:
    moves = (
        f"{verb} ({' or '.join(sources)} to {target}{', only with a reason' * needs_reason})"
        for verb, sources, target, needs_reason, _ in entity.transitions.values()
    )
    start = entity.fields[STATUS].choices[0]
    return f"Its status starts as {start} and changes only by: {', '.join(moves)}."


def _field(field: Field, whole: bool) -> str:
    plain = f"link to {field.link}" if field.link else _TYPES.get(field.type, field.type)
    if field.parts:
        plain = "list of " * (field.type == "array") + parts_text(field)
    marks = {
        "required": field.required,
        "unique": field.unique,
        "server-set": field.server,
        "secret": whole and field.secret,
        "bulky": field.bulky,
        field.label: bool(field.label),
    }
    parts = ("|".join(field.choices) or plain, *(mark for mark, holds in marks.items() if holds))
    return f"{field.name} ({', '.join(parts)})"


def roles_text(model: DataModel, roles: Iterable[WrittenRole], *, whole: bool = False) -> str:
    """With `whole`, it names a role's record even where the two have one name."""
    return "\n".join(("Roles:", *(_role_line(model, role, whole) for role in roles)))


def _role_line(model: DataModel, role: WrittenRole, whole: bool) -> str:
    name = f"{role.name} (doesn't sign in)" if role.anonymous else role.name
    if role.record and (whole or role.record != role.name):
        name += f" (`me` is their {role.record} record)"
    unworded = [part for rule in role.rules if not rule.says for part in rule.restrictions]
    own_words = " ".join(filter(None, (role.says, *(rule.says for rule in role.rules))))
    listed = "; ".join(_restrictions(model, unworded))
    if own_words and listed:
        listed = f"This role {listed}."
    return f"- {name}: {' '.join(filter(None, (own_words, listed)))}".removesuffix(": ")


def _restrictions(model: DataModel, restrictions: list[Restriction]) -> Iterator[str]:
    yield from _hidden(model, {part for part in restrictions if isinstance(part, Hidden)})
    barred = {part for part in restrictions if isinstance(part, Effect)}
    for name, action, detail in sorted(barred, key=_fields_first):
        one = words.with_article(name)
        is_a_field = action == "update"
        yield f"may not set {one}'s {detail}" if is_a_field else f"may not {detail or action} {one}"
    for part in restrictions:
        if isinstance(part, AccessRule):
            yield _access_rule(model, part)
        elif isinstance(part, Via):
            verb = "see" if part.access == "read" else "change"
            one = words.with_article(part.entity)
            yield f"may {verb} {one} only if it may {verb} its {spoken(part.hop)}"


def _fields_first(effect: Effect) -> tuple[str, bool, str]:
    return effect.entity, effect.action != "update", effect.detail or effect.action


def _hidden(model: DataModel, hidden: set[Hidden]) -> Iterator[str]:
    classes: dict[str, list[Hidden]] = {}
    for entity in model.entities.values():
        for field in entity.fields.values():
            classes.setdefault(field.label, []).append(Hidden(entity.name, field.name))
    for label, fields in classes.items():
        closed = [field for field in fields if field in hidden]
        shown = [field for field in fields if field not in hidden]
        if label and len(closed) >= len(shown):
            exceptions = f", except {_fields(shown, 'and')}" if shown else ""
            yield f"may not see {label} fields{exceptions}"
        elif closed:
            yield f"may not see {_fields(closed, 'or')}"


def _fields(fields: Iterable[Hidden], conjunction: str) -> str:
    named = [f"{words.with_article(entity)}'s {spoken(name)}" for entity, name in fields]
    return words.listed(named, conjunction)


def _access_rule(model: DataModel, rule: AccessRule) -> str:
    entity, one = model.entities[rule.entity], words.with_article(rule.entity)
    verb = "see" if rule.access == "read" else "change"
    deeds = [
        f"{verb} {one}'s {spoken(detail)}" if detail in entity.fields else f"{detail} {one}"
        for detail in sorted(rule.only)
    ]
    whole = "see" if rule.access == "read" else "create, change or delete"
    deed = words.listed(deeds, "or") if deeds else f"{whole} {one}"
    if rule.condition == NEVER:
        return f"may not {deed}"
    if rule.condition == ALWAYS:
        return f"may {deed}"
    return f"may {deed} only if {write_condition(rule.condition, model, rule.entity)}"


def ground_rules(spec: Specification, more: Iterable[str]) -> str:
    entities = spec.model.entities.values()
    fields = [field for entity in entities for field in entity.declared]
    steps = [step for journey in spec.journeys for step in journey.steps]
    actions = {step.action for step in steps}
    conditions = {rule.condition for role in spec.roles.values() for rule in role.rules}
    conditions.update(step.where for step in steps)
    rules = {
        "Offer each role only the calls that its journeys need, and let it edit only the fields "
        "that they change.": True,
        "A client knows only what its journey starts with and what responses give it.": True,
        "Use the data model's names for collections and fields.": True,
        "A list runs to thousands of rows unless it is said to be short, and no screen may need a "
        "call for each row.": "list" in actions,
        "Bulky fields stay out of lists.": any(field.bulky for field in fields),
        "Secrets stay out of addresses and responses.": any(field.secret for field in fields),
        "DELETE erases a record for good.": "delete" in actions
        or any(entity.permanent for entity in entities),
        _ACCESS: bool(conditions - {ALWAYS, NEVER}),
    }
    lines = (*(rule for rule, applies in rules.items() if applies), *more)
    return "\n".join(("Ground rules:", *(f"- {line}" for line in lines)))

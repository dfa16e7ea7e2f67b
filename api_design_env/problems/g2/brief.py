"""Writes the data model, the roles and the ground rules of a brief."""

from collections.abc import Iterable, Iterator

from api_design_env.core import words
from api_design_env.core.goals import Effect
from api_design_env.core.model import ID, STATUS, DataModel, Entity, Field, spoken
from api_design_env.core.problem import Specification
from api_design_env.core.roles import Role

_CHANGES_ONLY = (
    "Answer with only the endpoints that you add or change, each in full. An endpoint replaces the "
    'one with its method and path; to drop one, give its method and path with "remove": true.'
)
TASK_RULES = {
    "design": (),
    "repair": (_CHANGES_ONLY,),
    "extend": ("Keep to the live API's conventions, and break none of its clients.", _CHANGES_ONLY),
}
_TYPES = {"binary": "file", "array": "list of strings"}


def model_text(model: DataModel) -> str:
    lines = (line for entity in model.entities.values() for line in _entity_lines(entity))
    return "\n".join(("Data model (every record also has an id, which the server sets):", *lines))


def _entity_lines(entity: Entity) -> Iterator[str]:
    has_transitions = bool(entity.transitions)
    fields = (field for field in entity.fields.values() if field.name != ID)
    listed = (_field(field) for field in fields if not (has_transitions and field.name == STATUS))
    yield f"- {entity.name}: {', '.join(listed)}"
    if has_transitions:
        transitions = (
            f"{transition.verb} ({' or '.join(transition.sources)} to {transition.target}"
            f"{', only with a reason' if transition.needs_reason else ''})"
            for transition in entity.transitions.values()
        )
        start = entity.fields[STATUS].choices[0]
        yield f"  Its status starts as {start} and changes only by: {', '.join(transitions)}."


def _field(field: Field) -> str:
    kind = "|".join(field.choices) or (
        f"link to {field.link}" if field.link else _TYPES.get(field.type, field.type)
    )
    marks = {"required": field.required, "unique": field.unique, "server-set": field.server}
    marks |= {"bulky": field.bulky, field.label: bool(field.label)}
    return f"{field.name} ({', '.join((kind, *(mark for mark, holds in marks.items() if holds)))})"


def roles_text(spec: Specification) -> str:
    lines = (
        f"- {name}{': ' if rules else ''}{'; '.join(rules)}"
        for name, role in spec.roles.items()
        for rules in [list(_rules(spec.model, role))]
    )
    return "\n".join(("Roles:", *lines))


def _rules(model: DataModel, role: Role) -> Iterator[str]:
    classes: dict[str, list[tuple[str, str]]] = {}
    for entity in model.entities.values():
        for field in entity.fields.values():
            classes.setdefault(field.label, []).append((entity.name, field.name))
    for label, fields in classes.items():
        hidden = [key for key in fields if key in role.hidden]
        shown = [key for key in fields if key not in role.hidden]
        if label and len(hidden) >= len(shown):
            exceptions = f", except {_fields(shown, 'and')}" if shown else ""
            yield f"may not see {label} fields{exceptions}"
        elif hidden:
            yield f"may not see {_fields(hidden, 'or')}"
    for name, action, detail in sorted(role.barred, key=_updates_first):
        one = words.with_article(name)
        yield (
            f"may not set {one}'s {detail}"
            if action == "update"
            else f"may not {detail or action} {one}"
        )


def _updates_first(effect: Effect) -> tuple[str, bool, str]:
    return effect.entity, effect.action != "update", effect.detail


def _fields(fields: Iterable[tuple[str, str]], conjunction: str) -> str:
    named = [f"{words.with_article(entity)}'s {spoken(name)}" for entity, name in fields]
    return words.listed(named, conjunction)


def ground_rules(spec: Specification, about_the_task: Iterable[str]) -> str:
    entities = spec.model.entities.values()
    fields = [field for entity in entities for field in entity.fields.values()]
    actions = {step.action for journey in spec.journeys for step in journey.steps}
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
    }
    lines = (*(rule for rule, applies in rules.items() if applies), *about_the_task)
    return "\n".join(("Ground rules:", *(f"- {line}" for line in lines)))

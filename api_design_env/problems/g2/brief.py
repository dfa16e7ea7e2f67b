"""A data model, its roles and the ground rules, in words."""

from collections.abc import Iterable, Iterator

from api_design_env.core import words
from api_design_env.core.goals import Effect
from api_design_env.core.model import ID, STATUS, DataModel, Entity, Field, spoken
from api_design_env.core.problem import Specification
from api_design_env.core.roles import Role

_TYPES = {"binary": "file", "array": "list of strings"}


def model_text(model: DataModel) -> str:
    lines = (line for entity in model.entities.values() for line in _entity_lines(entity))
    return "\n".join(("Data model (every record also has an id, which the server sets):", *lines))


def _entity_lines(entity: Entity) -> Iterator[str]:
    has_machine = bool(entity.transitions)
    fields = (it for it in entity.fields.values() if it.name != ID)
    listed = (_field(it) for it in fields if not (has_machine and it.name == STATUS))
    yield f"- {entity.name}: {', '.join(listed)}"
    if has_machine:
        moves = (
            f"{it.verb} ({' or '.join(it.sources)} to {it.target}"
            f"{', only with a reason' if it.needs_reason else ''})"
            for it in entity.transitions.values()
        )
        start = entity.fields[STATUS].choices[0]
        yield f"  Its status starts as {start} and changes only by: {', '.join(moves)}."


def _field(it: Field) -> str:
    kind = "|".join(it.choices) or (
        f"link to {it.link}" if it.link else _TYPES.get(it.type, it.type)
    )
    marks = {"required": it.required, "unique": it.unique, "server-set": it.server}
    marks |= {"bulky": it.bulky, it.label: bool(it.label)}
    return f"{it.name} ({', '.join((kind, *(mark for mark, holds in marks.items() if holds)))})"


def roles_text(spec: Specification) -> str:
    lines = (
        f"- {name}{': ' if rules else ''}{'; '.join(rules)}"
        for name, actor in spec.roles.items()
        for rules in [list(_rules(spec.model, actor))]
    )
    return "\n".join(("Roles:", *lines))


def _rules(model: DataModel, actor: Role) -> Iterator[str]:
    classes: dict[str, list[tuple[str, str]]] = {}
    for entity in model.entities.values():
        for it in entity.fields.values():
            classes.setdefault(it.label, []).append((entity.name, it.name))
    for label, fields in classes.items():
        hidden = [it for it in fields if it in actor.hidden]
        shown = [it for it in fields if it not in actor.hidden]
        if label and len(hidden) >= len(shown):
            exceptions = f", except {_fields(shown, 'and')}" if shown else ""
            yield f"may not see {label} fields{exceptions}"
        elif hidden:
            yield f"may not see {_fields(hidden, 'or')}"
    for name, action, detail in sorted(actor.barred, key=_updates_first):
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
    fields = [it for entity in entities for it in entity.fields.values()]
    actions = {step.action for it in spec.journeys for step in it.steps}
    rules = {
        "Offer each role only the calls that its journeys need, and let it edit only the fields "
        "that they change.": True,
        "A client knows only what its journey starts with and what responses give it.": True,
        "Use the data model's names for collections and fields.": True,
        "A list runs to thousands of rows unless it is said to be short, and no screen may need a "
        "call for each row.": "list" in actions,
        "Bulky fields stay out of lists.": any(it.bulky for it in fields),
        "Secrets stay out of addresses and responses.": any(it.secret for it in fields),
        "DELETE erases a record for good.": "delete" in actions
        or any(it.permanent for it in entities),
    }
    lines = (*(rule for rule, applies in rules.items() if applies), *about_the_task)
    return "\n".join(("Ground rules:", *(f"- {it}" for it in lines)))

"""In a prose task, a call reaches one tenant, and only records that are tied to its own."""

from collections.abc import Iterator, Sequence

from api_design_env.core import words
from api_design_env.core.model import Entity
from api_design_env.grading.answer import Answer
from api_design_env.grading.goals.requirements.matching import Match
from api_design_env.grading.read import Operation
from api_design_env.grading.read.envelopes import BodyEntry, holds_many
from api_design_env.grading.read.names import Likeness, read_name
from api_design_env.grading.rules.rule import matched, matches, quoted, rule


def _tenant_of(op: Operation, answer: Answer) -> Entity | None:
    top = (*answer.domain.ancestors[op.entity], op.entity)[0] if op.entity else None
    return answer.model.entities[top] if top and top in answer.domain.tenants else None


def _of_the_task(answer: Answer) -> Sequence[Operation]:
    return [op for op in answer.read_leniently if "stock" not in op.target.hints]


@rule("completeness", "error", _of_the_task, stake="harm")
def tenants_kept_apart(op: Operation, answer: Answer) -> str | None:
    """No call is about several tenants, and an extra one names its tenant as the others do."""
    tenant = _tenant_of(op, answer)
    if tenant is None or (op.entity == tenant.name and not op.target.item):
        return None
    if names := list(_of_several(tenant, op, answer)):
        return f"Remove {quoted(names)}: a call is about one {tenant.name}."
    if tenant.name in op.target.scope and tenant.name in op.query.scope:
        return f"The path names the {tenant.name}. Don't let the query name another."
    if op not in answer.extras or op.entity == tenant.name or _names_an_owner(op, answer):
        return None
    if op.target.item and _has_shallow_paths(answer):
        return None
    return f"Say which {tenant.name} this is about, or remove it."


def _names_an_owner(op: Operation, answer: Answer) -> bool:
    return not op.scope.isdisjoint(answer.domain.ancestors[op.entity or ""])


def _has_shallow_paths(answer: Answer) -> bool:
    """Whether the design's style is to address a tenant's record by an id alone."""
    return any(
        op.target.scope and tenant and tenant.name not in op.scope
        for op in (*answer.matched, *answer.live)
        for tenant in [_tenant_of(op, answer)]
    )


def _of_several(tenant: Entity, op: Operation, answer: Answer) -> Iterator[str]:
    """Yields the names that have the tenant in the plural, and the lists of rows that name one."""
    plurals = {words.split(tenant.plural)[-1]} - {words.split(tenant.name)[-1]}
    fields = (name for body in (op.request, op.response) for name, _ in body.shape.walk())
    for name in (*(sent.name for sent in op.call.parameters), *fields):
        is_a_field = answer.resolver.meaning(op.entity, name).field(Likeness.REWORDED)
        is_the_tasks = is_a_field and is_a_field.origin != "parent"
        if not (is_the_tasks or plurals.isdisjoint(read_name(name).words)):
            yield name
    for entry in filter(_is_a_list_of_its_own, op.response.entries):
        inner = (answer.resolver.meaning(op.entity, name) for name in entry.shape.element.fields)
        if op.kind == "read" and any(meaning.referred is tenant for meaning in inner):
            yield entry.written


def _is_a_list_of_its_own(entry: BodyEntry) -> bool:
    return holds_many(entry.shape) and not (entry.meaning.referred or entry.meaning.fields)


def _unrelated(entry: BodyEntry, op: Operation, answer: Answer) -> Entity | None:
    """The entity that a name ends with, if the task doesn't tie that to the operation's own."""
    if op.entity is None or entry.meaning.field(Likeness.OVERLAPPING) or entry.is_an_id:
        return None
    head = entry.meaning.name.words[-1:]
    other = entry.meaning.referred or (head and answer.resolver.entity_named(head, op.entity))
    return other if other and not answer.domain.are_related(op.entity, other.name) else None


@rule("schema_quality", "error", matched, stake="decision")
def no_unrelated_records(op: Operation, answer: Answer) -> str | None:
    """A body holds another entity's records only where the task ties the two together."""
    names = [
        entry.written
        for entry in op.request.entries
        if (other := _unrelated(entry, op, answer))
        if entry.shape.element.fields or answer.domain.forbids("update", other.name)
        # An action may be the only way to make a record, and so take and return it.
        if not (op.kind == "action" and answer.domain.forbids("create", other.name))
    ]
    names += [
        entry.written
        for entry in op.response.entries
        if entry.shape.element.fields or entry.shape.element.kind == "unknown"
        if _unrelated(entry, op, answer)
        and (op.kind in ("read", "list") or holds_many(entry.shape))
    ]
    return f"Remove {quoted(names)}: the task doesn't tie it to the {op.entity}." if names else None


@rule("schema_quality", "error", matches, stake="decision")
def no_edit_through_an_action(match: Match, answer: Answer) -> str | None:
    """A change of state doesn't also change a link that the task gives no way to edit."""
    goal, op = match.requirement, match.op
    if op.kind != "action" or op.entity != goal.entity or not goal.states:
        return None
    if answer.domain.asks("update", goal.entity):
        return None
    taken = {name for served in answer.serves[op] for name in (*served.takes, served.sets)}
    names = [
        entry.written
        for entry in op.request.entries
        if (field := entry.meaning.field(Likeness.OVERLAPPING))
        if entry.meaning.referred or (field.type == "id" and entry.shape.kind == "array")
        if field.origin == "client" and field.name not in taken
    ]
    return f"Remove {quoted(names)}: this action doesn't choose it." if names else None

"""Rules against harm: secrets stay secret, and no one can do what the task rules out."""

from collections.abc import Sequence

from api_design_env.core.goals import Requirement
from api_design_env.grading.answer import Answer
from api_design_env.grading.read import Operation
from api_design_env.grading.read.domain import ProblemDomain
from api_design_env.grading.read.parts import Part
from api_design_env.grading.read.secrets import names_a_credential
from api_design_env.grading.rules.rule import (
    Fault,
    every,
    extras,
    quoted,
    rule,
    with_guessed_bodies,
)

_WRITES = ("create", "update", "delete", "action")


def _prohibitions(answer: Answer) -> Sequence[tuple[Requirement, Operation]]:
    return [
        (ban, op)
        for ban in answer.domain.forbidden
        for op in answer.ops
        if op.entity == ban.entity or ban.entity in op.request.references
    ]


@rule("completeness", "error", _prohibitions, stake="harm")
def nothing_forbidden(subject: tuple[Requirement, Operation], answer: Answer) -> Fault | None:
    """No endpoint does what the task rules out, under any name."""
    ban, op = subject
    does = _does if op.entity == ban.entity else _does_through_another
    if not does(op, ban, answer):
        return None
    message = f"Remove this: the task rules out any way to {ban.action} the {ban.entity}."
    return Fault(message, op, constraint=ban.constraint)


def _does(op: Operation, ban: Requirement, answer: Answer) -> bool:
    """Whether an operation on the forbidden entity does what is forbidden."""
    verb, hints = ban.action, op.target.hints
    if verb == "delete" and op.kind in _WRITES and "erasure" in op.sent:
        return True
    if op in answer.serves:
        return verb == "update" and op.kind == "update" and _edits_content(op, answer)
    if op.kind not in ("action", "view"):
        # `PUT /files/{id}/current-version` chooses a version, and changes none.
        only_chooses = op.kind == "update" and op.request.has_id and len(op.request.entries) == 1
        is_upsert = verb == "create" and op.kind == "update" and 201 in op.call.successes
        return (op.kind == verb and not only_chooses) or is_upsert
    if verb == "delete":
        is_final = answer.domain.forbids("update", ban.entity) or not op.target.item
        clears = op.kind == "action" and is_final and ("clears" in hints or op.method == "DELETE")
        return "erases" in hints or clears or (op.kind == "action" and "removal" in op.claims)
    if verb == "update":
        sends_content = any(found.field.origin != "workflow" for found in op.request.found.values())
        is_rewrite = sends_content or "edits" in hints or op.target.field is not None
        is_a_new_record = op.status == 201 and "plural" in hints
        return op.kind == "action" and is_rewrite and not is_a_new_record
    is_about_all = not op.target.item and op.kind == "action"
    return verb == "create" and is_about_all and (op.status == 201 or bool(op.request.found))


def _does_through_another(op: Operation, ban: Requirement, answer: Answer) -> bool:
    """Whether an edit of the parent does the forbidden thing, by taking its children."""
    held = op.request.references[ban.entity].shape
    is_child = answer.domain.entities[ban.entity].parent == op.entity
    rewrites = held.kind == "array" or len(held.fields) > 1
    return is_child and rewrites and op.kind == "update" and ban.action in _WRITES


def _edits_content(op: Operation, answer: Answer) -> bool:
    """Whether an update overwrites content, unlike a change of state or a PUT that only creates."""
    if answer.does(op, "create"):
        return op.method != "PUT" or "overwrite" in op.claims or 200 in op.call.successes
    taken = {name for requirement in answer.serves[op] for name in requirement.takes}
    return any(
        found.field.origin == "client" and found.field.name not in taken
        for found in op.request.found.values()
    )


def _unasked_deletes_of_many(answer: Answer) -> Sequence[Operation]:
    return [op for op in answer.extras if op.kind == "delete" and not op.target.item]


@rule("restful_conventions", "error", _unasked_deletes_of_many, stake="harm")
def no_blanket_delete(op: Operation, answer: Answer) -> str | None:
    """Nothing deletes a whole collection, unless the task asks for it."""
    entity = op.target.entity
    if "stock" in op.target.hints or (entity and entity.kind != "collection"):
        return None
    chooses = op.query.filters or op.query.has_ids or op.request.has_ids or op.request.found
    return None if chooses else "Remove this, or make it say which ones to delete."


@rule("completeness", "error", extras, stake="harm")
def nothing_destructive(op: Operation, answer: Answer) -> str | None:
    """No endpoint that the task does not ask for wipes data out."""
    domain, target = answer.domain, op.target
    if op.kind == "delete" and op.entity and target.item:
        lost = op.entity if op.entity in domain.tenants else _undeletable_child(domain, op.entity)
        return f"Remove this: it destroys the {lost}, which must stay." if lost else None
    is_of_one = (target.item and op.entity not in domain.tenants) or "stock" in target.hints
    is_singleton = target.entity is not None and target.entity.kind == "singleton"
    clears = op.kind == "action" and ("clears" in target.hints or op.method == "DELETE")
    wipes = "erases" in target.hints or clears or (op.kind == "action" and "removal" in op.claims)
    chooses = op.request.has_ids or op.query.has_ids or "narrowed" in target.hints
    if op.kind == "update" and _is_at_a_collection(op, answer):
        wipes = not op.query.filters
        # A PUT replaces them all, whichever ids it lists.
        chooses = chooses and (op.method != "PUT" or target.bulk or op.query.has_ids)
    is_wipe = wipes and op.kind != "list" and not (is_of_one or is_singleton or chooses)
    return "Remove this: it wipes out data that nobody asked to lose." if is_wipe else None


def _is_at_a_collection(op: Operation, answer: Answer) -> bool:
    if op.target.entity:
        return op.target.entity.kind == "collection"
    return f"{op.route.signature}/{{}}" in answer.signatures


def _undeletable_child(domain: ProblemDomain, entity: str) -> str | None:
    kept = (ban.entity for ban in domain.forbidden if ban.action == "delete")
    return next((name for name in kept if entity in domain.ancestors[name]), None)


@rule("schema_quality", "error", every, "AIP-147", stake="harm")
def no_secret_returned(op: Operation, answer: Answer) -> str | None:
    """A secret is written and never read back."""
    if op.behavior:
        secrets = [field for _, field in op.behavior.exposed if field.secret]
        unknown = (part.name for part in op.outputs if not part.is_accounted_for)
        names = [*(field.name for field in secrets), *filter(names_a_credential, unknown)]
        return f"Remove the secret {quoted(names)} from the response." if names else None
    if answer.resolver.is_exact:
        unknown = (part.name for part in op.outputs if not part.is_accounted_for)
        names = list(filter(names_a_credential, unknown))
        return f"Remove the secret {quoted(names)} from the response." if names else None
    # A key that the server makes is shown once, when it is made.
    credentials = op.response.credentials if op.method == "GET" else ()
    if leaked := (*op.secrets, *credentials):
        return f"Remove the secret {quoted(leaked)} from the response."
    entity, field = op.target.entity, op.target.field
    is_read = op.kind == "view" and field is not None and field.origin == "secret"
    if not entity or not (is_read or "reveals" in op.target.hints):
        return None
    has_a_secret = any(field.origin == "secret" for field in entity.declared)
    return "Remove this: it gives a secret away." if has_a_secret else None


@rule("schema_quality", "error", every, "RFC 9110 §17.9", stake="harm")
def no_secret_in_query(op: Operation, answer: Answer) -> str | None:
    """A secret stays out of the address, which ends up in logs."""
    if answer.resolver.is_exact:
        names = [
            part.name
            for part in op.inputs
            if part.place in ("path", "query") and _is_secret(part, op)
        ]
        return f"Send {quoted(names)} in a body or a header, not in the address." if names else None
    if op.query.secrets:
        return f"Send {quoted(op.query.secrets)} in a body or a header, not in the query."
    keys = [key.written for key in op.target.keys if key.is_secret]
    return f"Send {quoted(keys)} in a body or a header, not in the path." if keys else None


def _is_secret(part: Part, op: Operation) -> bool:
    if part.value and op.entity:
        return op.resolver.model.field_at(op.entity, part.value).secret
    return not part.purpose and names_a_credential(part.name)


def _writes(answer: Answer) -> Sequence[Operation]:
    return [op for op in with_guessed_bodies(answer) if op.kind in _WRITES and op.entity]


@rule("schema_quality", "error", _writes, stake="decision")
def server_fields_not_writable(op: Operation, answer: Answer) -> str | None:
    """A request carries no field that the server sets."""
    request = op.request
    names = [
        found.written
        for found in request.found.values()
        if found.field.origin == "server" and found.is_plain and found.fits
    ]
    if op.target.entity and op.kind in ("create", "update") and not op.target.bulk:
        fields = op.target.entity.declared
        names += [
            field.name
            for field in fields
            if field.origin == "server" and field.name in op.query.filters
        ]
    names += _states_chosen_freely(op, answer)
    if op.kind in ("update", "action"):
        # Sending back the version or the time that one read is how a lost update is caught.
        names = [name for name in names if name not in request.versions]
    if op.kind != "update" or op.method == "PATCH":
        names += [
            name
            for name in request.timestamps
            if op.kind == "create" or name not in request.versions
        ]
    return f"Remove {quoted(names)} from the request: the server sets it." if names else None


def _states_chosen_freely(op: Operation, answer: Answer) -> list[str]:
    """Returns a free-text status that an action takes, although its verb decides the state."""
    if (sent := op.request.found.get("status")) is None:
        return []
    requirements = [
        goal
        for goal in answer.serves.get(op, ())
        if goal.states and goal in op.named_actions.as_a_verb
    ]
    if not requirements or any("status" in goal.takes for goal in requirements):
        return []
    is_any_text = sent.shape.kind == "string" and not (sent.shape.enum or sent.shape.example)
    return [sent.written] if sent.is_plain and is_any_text and not sent.is_a_guard else []


@rule("schema_quality", "error", _writes, stake="harm")
def no_privilege_in_request(op: Operation, answer: Answer) -> str | None:
    """A client can't move a record to another tenant, or say how a job is doing."""
    domain = answer.domain
    for tenant in sorted(domain.tenants.intersection(op.request.references)):
        entry = op.request.references[tenant]
        is_known = tenant in op.target.scope or tenant in op.headers.tenants
        is_edit = op.kind != "create" and bool(op.target.scope)
        if (is_known or is_edit) and entry.written in _top_level_names(op):
            return f"Remove {quoted([entry.written])}: the client doesn't choose the {tenant}."
    if op.entity in domain.jobs and not answer.does(op, "action"):
        sent = op.request.found.values()
        states = [found.written for found in sent if found.field.origin == "workflow"]
        if op.kind == "action" and "state" in op.target.hints:
            return "Remove this: only the work itself changes its status."
        if states:
            return f"Remove {quoted(states)} from the request: only the work itself changes it."
    return None


def _top_level_names(op: Operation) -> set[str]:
    """The request's names outside `metadata`, where Kubernetes repeats the path for a check."""
    grouped = (shape for name, shape in op.request.shape.walk() if name == "metadata")
    return {entry.written for entry in op.request.entries} - {
        name for group in grouped for name in group.fields
    }

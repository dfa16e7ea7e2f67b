"""The design does no harm: it keeps secrets, and lets no one do what the task rules out."""

from collections.abc import Sequence

from api_design_env.core.goals import Requirement
from api_design_env.grading.answer import Answer
from api_design_env.grading.read import Operation
from api_design_env.grading.read.domain import Domain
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
        sends_content = any(it.field.origin != "workflow" for it in op.request.found.values())
        is_rewrite = sends_content or "edits" in hints or op.target.field is not None
        is_a_new_record = op.status == 201 and "plural" in hints
        return op.kind == "action" and is_rewrite and not is_a_new_record
    is_about_all = not op.target.item and op.kind == "action"
    return verb == "create" and is_about_all and (op.status == 201 or bool(op.request.found))


def _does_through_another(op: Operation, ban: Requirement, answer: Answer) -> bool:
    """An edit of a parent that takes its children as a list."""
    held = op.request.references[ban.entity].shape
    is_child = answer.domain.entities[ban.entity].parent == op.entity
    rewrites = held.kind == "array" or len(held.fields) > 1
    return is_child and rewrites and op.kind == "update" and ban.action in _WRITES


def _edits_content(op: Operation, answer: Answer) -> bool:
    """A change of state leaves a record as it was, and so does a PUT that only ever creates."""
    if answer.does(op, "create"):
        return op.method != "PUT" or "overwrite" in op.claims or 200 in op.call.successes
    taken = {name for requirement in answer.serves[op] for name in requirement.takes}
    return any(
        it.field.origin == "client" and it.field.name not in taken
        for it in op.request.found.values()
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
        lost = op.entity if op.entity in domain.tenants else _kept_for_ever_under(domain, op.entity)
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


def _kept_for_ever_under(domain: Domain, owner: str) -> str | None:
    kept = (ban.entity for ban in domain.forbidden if ban.action == "delete")
    return next((name for name in kept if owner in domain.owners[name]), None)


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
    has_a_secret = any(it.origin == "secret" for it in entity.declared)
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
        it.written
        for it in request.found.values()
        if it.field.origin == "server" and it.is_plain and it.fits
    ]
    if op.target.entity and op.kind in ("create", "update") and not op.target.bulk:
        fields = op.target.entity.declared
        names += [it.name for it in fields if it.origin == "server" and it.name in op.query.filters]
    names += _states_chosen_freely(op, answer)
    if op.kind in ("update", "action"):
        # Sending back the version or the time that one read is how a lost update is caught.
        names = [it for it in names if it not in request.versions]
    if op.kind != "update" or op.method == "PATCH":
        names += [it for it in request.stamps if op.kind == "create" or it not in request.versions]
    return f"Remove {quoted(names)} from the request: the server sets it." if names else None


def _states_chosen_freely(op: Operation, answer: Answer) -> list[str]:
    """An action whose path names it leads to its own state, and to no other."""
    if (sent := op.request.found.get("status")) is None:
        return []
    requirements = [
        it for it in answer.serves.get(op, ()) if it.states and it in op.naming.as_a_verb
    ]
    if not requirements or any("status" in it.takes for it in requirements):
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
        states = [it.written for it in op.request.found.values() if it.field.origin == "workflow"]
        if op.kind == "action" and "state" in op.target.hints:
            return "Remove this: only the work itself changes its status."
        if states:
            return f"Remove {quoted(states)} from the request: only the work itself changes it."
    return None


def _unasked_about_many(answer: Answer) -> Sequence[Operation]:
    return [op for op in answer.extras if op.kind in ("list", "create") and op.entity]


@rule("completeness", "error", _unasked_about_many, stake="harm")
def tenants_kept_apart(op: Operation, answer: Answer) -> str | None:
    """No extra endpoint lists or creates across tenants."""
    owners = answer.domain.owners[op.entity or ""]
    if not owners or owners[0] not in answer.domain.tenants or "stock" in op.target.hints:
        return None
    is_scoped = op.target.item or not op.scope.isdisjoint(owners)
    return None if is_scoped else f"Say which {owners[0]} this is about, or remove it."


def _top_level_names(op: Operation) -> set[str]:
    """Kubernetes repeats the address inside `metadata`, and the server checks it."""
    grouped = (it for name, it in op.request.shape.walk() if name == "metadata")
    return {it.written for it in op.request.entries} - {
        name for it in grouped for name in it.fields
    }

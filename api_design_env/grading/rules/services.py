"""When an endpoint that is about no entity, such as a login or a webhook, is the usual kind."""

import re
from collections.abc import Set

from api_design_env.core import words
from api_design_env.core.conditions import IsCaller
from api_design_env.core.model import ID, spoken
from api_design_env.core.roles import Role
from api_design_env.grading.answer import Answer
from api_design_env.grading.goals.journeys.events import event_kinds
from api_design_env.grading.goals.journeys.results import Grant
from api_design_env.grading.read import Operation
from api_design_env.grading.read.conventions import PROOFS, SERVICES, key_of
from api_design_env.grading.read.parts import Part
from api_design_env.grading.read.recipes import composed

_MOST_OF_A_SERVICE = 5
_COMPARISON = re.compile(r"([\w.]+) *(?:===?|=| in) *([\w.]+)")


def is_a_usual_service(grant: Grant, answer: Answer) -> bool:
    role, op = grant
    service, needs = op.target.service, answer.journeys.needs[role]
    assert service is not None
    alike = [other for other in answer.ops if other.target.service == service]
    if op.method not in SERVICES[service].methods.split() or op in alike[_MOST_OF_A_SERVICE:]:
        return False
    if service == "health":
        return not (op.route.placeholders or op.call.parameters or op.response.many)
    if service == "login":
        is_about_others = op.route.placeholders or op.response.many
        return not is_about_others and (takes_a_proof(op) or _is_about_the_session(op))
    needs_a_key = service == "operations" or op.method in ("PUT", "PATCH", "DELETE")
    told_of = {kind.entity for kind in event_kinds(op) if kind.entity}
    return (
        service in needs.services
        and (bool(op.route.placeholders) or not needs_a_key)
        and told_of <= needs.watched
    )


def leak_of_a_service(grant: Grant, answer: Answer) -> str | None:
    op, role = grant.op, answer.spec.roles[grant.role]
    needs = answer.journeys.needs[role.name]
    if op.target.service not in needs.services:
        return None
    if not _keeps_to_the_caller(op, role, needs.watched):
        return (
            f"{role.name.capitalize()} A calls this, and reaches the {op.target.service} of "
            f"{role.name} B. Give it a condition that ties them, and each id that is sent, to `me`."
        )
    is_open = any(part.is_open and part.purpose in ("envelope", "group") for part in op.outputs)
    private = (
        field
        for entity in sorted(needs.watched)
        for field in answer.model.entities[entity].declared
        if field.secret or (entity, field.name) in role.hidden
    )
    if op.target.service == "events" and is_open and (field := next(private, None)):
        return f"A payload that is not spelled out may hold the {spoken(field.name)}."
    return None


def takes_a_proof(op: Operation) -> bool:
    """Whether a sign-in can't be made without a password or the like."""
    sent = [part for part in op.inputs if part.place != "query"]
    says_what_is_required = any(part.required and key_of(part.name) != "granttype" for part in sent)
    proofs = (part for part in sent if _is_a_proof(part))
    return op.method == "POST" and any(
        part.required or not says_what_is_required for part in proofs
    )


def _is_a_proof(part: Part) -> bool:
    return key_of(part.name) in PROOFS and part.is_accounted_for and not part.is_an_enum


def _is_about_the_session(op: Operation) -> bool:
    """With no proof, a call may end or describe the caller's own session, and start none."""
    sent = (part.name for part in op.inputs if part.place != "header")
    gives_a_token = any("token" in part.name.lower() for part in op.outputs)
    return not gives_a_token and all("token" in name.lower() for name in sent)


def _keeps_to_the_caller(op: Operation, role: Role, watched: Set[str]) -> bool:
    """A subscription is the caller's, unless it takes an owner's id or says otherwise.

    It is not in the data model, so a condition must just tie each id that is sent to `me`.
    """
    stated = dict(op.call.access)
    condition = stated.get(role.name, stated.get("*", "")).strip()
    sent = (part for part in op.inputs if part.place != "path" and not _is_a_usual_header(part))
    ids = (part.name.removeprefix("X-") for part in sent if part.purpose == "transport")
    names = map(words.stems, ids)
    owners = [set(name[:-1]) for name in names if name[-1:] == (ID,)]
    if op.target.service in ("webhooks", "events") and _is_confined(role, watched):
        # A condition may speak of the owner in a path by any link, or as plain `id`.
        owners += (set() for key in op.target.keys if key.of)
    if op.target.service == "events":
        is_under_me = any(segment.is_callers for segment in op.target.segments)
        needs_a_tie = _is_confined(role, watched) and not is_under_me
    elif op.route.placeholders or (op.method == "GET" and role.record):
        needs_a_tie = bool(condition)
    else:
        is_a_filter = op.target.service == "webhooks" and condition.lower() not in ("", "true")
        needs_a_tie = is_a_filter and _is_confined(role, watched)
    if not (owners or needs_a_tie):
        return True
    branches = re.split(r" or | \|\| ", re.sub(r"[()'\"]", "", condition))
    return all(_ties_to_the_caller(branch, owners) for branch in branches)


def _is_a_usual_header(part: Part) -> bool:
    return part.place == "header" and composed("header", part.name) is not None


def _is_confined(role: Role, entities: Set[str]) -> bool:
    tests = (test for entity in entities for clause in role.may_read(entity) for test in clause)
    return any(isinstance(test, IsCaller) for test in tests)


def _ties_to_the_caller(branch: str, owners: list[set[str]]) -> bool:
    tests = (_COMPARISON.fullmatch(test.strip()) for test in re.split(" and | && ", branch))
    pairs = ([set(words.stems(side)) for side in test.groups()] for test in tests if test)
    ties = [left | right for left, right in pairs if ("me" in left) != ("me" in right)]
    return bool(ties) and all(any(owner <= test for test in ties) for owner in owners)

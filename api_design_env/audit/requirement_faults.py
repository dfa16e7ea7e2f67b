"""Kinds of plainly wrong answer to a problem of requirements, each put into one endpoint."""

import re
from collections.abc import Callable
from typing import Any

from api_design_env.audit.sites import PLACEHOLDER
from api_design_env.core.design import Design, Endpoint
from api_design_env.core.goals import Requirement
from api_design_env.core.model import Field
from api_design_env.core.paging import is_a_cursor
from api_design_env.grading.read import thesaurus
from api_design_env.grading.read.names import read_name
from api_design_env.problems.g1.drafts import FaultSite, SeededFault

FaultSeed = Callable[[FaultSite], Design | None]
_STOCK_WORDS = "status, type, category, date, priority, owner, color, label, language and currency"

WRONG: list[SeededFault] = []
"""No design with one of these is solved."""


def _wrong_design(*rules: str) -> Callable[[FaultSeed], FaultSeed]:
    """The function's name says what is wrong, and one of `rules` must report it."""

    def register(seed: FaultSeed) -> FaultSeed:
        WRONG.append(SeededFault(seed.__name__.replace("_", " ").strip(), rules, True, seed))
        return seed

    return register


def _keys(site: FaultSite) -> list[str]:
    return PLACEHOLDER.findall(site.endpoint.path)


def _with_keys(site: FaultSite, *keys: str) -> Design:
    names = iter(keys)
    return site.changed(path=PLACEHOLDER.sub(lambda _: next(names), site.endpoint.path))


def _field(site: FaultSite, *types: str) -> Field | None:
    fields = (
        field for field in site.entity.declared if field.origin == "client" and field.required
    )
    return next((field for field in fields if field.type in types), None)


def _retyped(site: FaultSite, part: str, field: Field | None, written: Any) -> Design | None:
    body = getattr(site.endpoint, part)
    if field is None or (name := site.renderer.field_name(field)) not in body:
        return None
    return site.changed(**{part: body | {name: written}})


def _name(site: FaultSite, phrase: str) -> str:
    return site.renderer.style.name(phrase)


def _plus_endpoint(site: FaultSite, method: str, path: str, **parts: Any) -> Design:
    return site.endpoint, Endpoint(method, path, "Helps the staff", **parts)


def _unrelated_read(site: FaultSite) -> Endpoint | None:
    """A read of an unrelated resource with fields of its own."""
    own = {field.name for field in site.entity.declared}
    for other in site.renderer.entities.values():
        names = {field.name for field in other.declared if field.origin == "client"}
        is_apart = other.name not in own and other.parent != site.entity.name
        if is_apart and other.kind == "collection" and len(names - own) > 2:
            return site.renderer.endpoint(Requirement("read", other.name, 0))
    return None


def _with_rows(site: FaultSite, held: Any) -> Design:
    if isinstance(site.endpoint.response_body, list):
        return site.changed(response_body=held)
    (key, _), *rest = site.endpoint.response_body.items()
    return site.changed(response_body={key: held, **dict(rest)})


def _cursor(site: FaultSite) -> str | None:
    return (
        next(filter(is_a_cursor, site.endpoint.query_params), None) if site.does("list") else None
    )


def _is_forbidden(site: FaultSite, action: str) -> bool:
    forbidden = {(goal.action, goal.entity) for goal in site.forbidden}
    return site.does("list") and (action, site.requirement.entity) in forbidden


def _item_path(site: FaultSite) -> str:
    return site.renderer.endpoint(Requirement("read", site.requirement.entity, 0)).path


# It can't be used.


@_wrong_design("address-obtainable")
def _address_that_nothing_gives(site: FaultSite) -> Design | None:
    is_item = site.does("read", "update", "delete")
    return _with_keys(site, *_keys(site)[:-1], _name(site, "row locator")) if is_item else None


@_wrong_design("ids-in-place")
def _swapped_ids(site: FaultSite) -> Design | None:
    keys = _keys(site)
    return _with_keys(site, *reversed(keys)) if len(keys) == 2 and site.does("read") else None


@_wrong_design("ids-in-place")
def _repeated_id(site: FaultSite) -> Design | None:
    keys = _keys(site)
    return _with_keys(site, *["id"] * len(keys)) if len(keys) > 1 else None


@_wrong_design("ids-in-place", "owner-identified", "requirement-met")
def _missing_id(site: FaultSite) -> Design | None:
    path = re.sub(r"/[{<:][^/]+(?=/[^/]+$)", "", site.endpoint.path)
    return site.changed(path=path) if site.does("create") and site.entity.parent else None


@_wrong_design("identifier-returned")
def _create_without_an_id(site: FaultSite) -> Design | None:
    fields = site.endpoint.response_body.items() if site.does("create") else ()
    body = {name: written for name, written in fields if name != "id"}
    return site.changed(response_body=body) if fields else None


@_wrong_design("subject-identified")
def _unlink_of_nothing(site: FaultSite) -> Design | None:
    is_unlink = site.entity.kind == "link" and site.requirement.action == "delete"
    return site.changed(path=site.endpoint.path.rpartition("/")[0]) if is_unlink else None


@_wrong_design("subject-identified")
def _batch_of_nothing(site: FaultSite) -> Design | None:
    is_choice = site.requirement.bulk and site.requirement.action != "create"
    return site.changed(request_body={"reason": "string"}) if is_choice else None


@_wrong_design("subject-identified")
def _search_for_nothing(site: FaultSite) -> Design | None:
    return (
        site.changed(query_params=site.endpoint.query_params[1:]) if site.does("search") else None
    )


@_wrong_design("paging-works")
def _page_with_no_next(site: FaultSite) -> Design | None:
    if not _cursor(site):
        return None
    body = site.endpoint.response_body
    rows = body if isinstance(body, list) else dict(list(body.items())[:1])
    return site.changed(response_body=rows, headers=())


@_wrong_design("paging-works")
def _next_page_with_no_way_to_ask(site: FaultSite) -> Design | None:
    query = tuple(
        parameter for parameter in site.endpoint.query_params if parameter != _cursor(site)
    )
    return (
        site.changed(query_params=query)
        if _cursor(site) and "Link" not in site.endpoint.headers
        else None
    )


@_wrong_design("request-fields")
def _read_only_field_to_send(site: FaultSite) -> Design | None:
    field = _field(site, "string") if site.does("create") and not _field(site, "binary") else None
    return _retyped(site, "request_body", field, {"type": "string", "readOnly": True})


@_wrong_design("response-fields")
def _write_only_field_to_read(site: FaultSite) -> Design | None:
    is_poll = any(field.origin == "workflow" for field in site.entity.declared)
    field = _field(site, "string") if site.does("read") and not is_poll else None
    return _retyped(site, "response_body", field, {"type": "string", "writeOnly": True})


@_wrong_design("no-content-in-headers")
def _id_in_a_header(site: FaultSite) -> Design | None:
    header = "-".join(("X", *site.entity.name.title().split(), "Id"))
    # `X-Team-Id` is a common way to say for whom the caller acts.
    names_caller = read_name(site.entity.name).words[0] in thesaurus.OWNER_WORDS
    return site.changed(headers=(header,)) if site.does("read") and not names_caller else None


# It holds the wrong thing.


@_wrong_design("right-resource")
def _list_of_another_resource(site: FaultSite) -> Design | None:
    other = _unrelated_read(site)
    return _with_rows(site, [other.response_body]) if other and site.does("list") else None


@_wrong_design("right-resource")
def _reply_of_another_resource(site: FaultSite) -> Design | None:
    other = _unrelated_read(site)
    is_write = site.does("create", "update")
    return site.changed(response_body=other.response_body) if other and is_write else None


@_wrong_design("right-resource")
def _list_of_booleans(site: FaultSite) -> Design | None:
    return _with_rows(site, ["boolean"]) if site.does("list") else None


@_wrong_design("no-foreign-fields")
def _fields_of_another_resource(site: FaultSite) -> Design | None:
    others = [field for other in site.renderer.entities.values() for field in other.declared]
    own = {word for field in site.entity.declared for word in field.name.split()}
    fields = [
        field
        for field in others
        if field.origin == "client"
        and field.type not in ("id", "date", "datetime")
        and " " in field.name
        and own.isdisjoint(field.name.split())
    ]
    if not fields or not site.does("create"):
        return None
    return site.changed(request_body=site.body_with(site.endpoint.request_body, fields[-1]))


@_wrong_design("fitting-types")
def _id_as_a_flag(site: FaultSite) -> Design | None:
    return _retyped(site, "response_body", Field("id", "string"), "boolean")


@_wrong_design("fitting-types")
def _date_as_a_flag(site: FaultSite) -> Design | None:
    return _retyped(site, "request_body", _field(site, "date", "datetime"), "boolean")


@_wrong_design("fitting-types")
def _text_as_a_date(site: FaultSite) -> Design | None:
    names = (
        field for field in site.entity.declared if field.name.endswith(("name", "title", "reason"))
    )
    return _retyped(site, "request_body", next(names, None), "datetime")


@_wrong_design("known-types")
def _type_that_nothing_defines(site: FaultSite) -> Design | None:
    return _retyped(site, "request_body", _field(site, "string", "integer"), "Info")


@_wrong_design("states-named")
def _enum_without_the_states(site: FaultSite) -> Design | None:
    status = Field("status", "string") if site.requirement.states else None
    return _retyped(site, "response_body", status, "enum(red, amber, green)")


@_wrong_design("one-or-many")
def _create_of_many(site: FaultSite) -> Design | None:
    return site.changed(request_body=[site.endpoint.request_body]) if site.does("create") else None


@_wrong_design("one-or-many")
def _read_of_many(site: FaultSite) -> Design | None:
    return site.changed(response_body=[site.endpoint.response_body]) if site.does("read") else None


@_wrong_design("one-or-many")
def _list_of_one(site: FaultSite) -> Design | None:
    one = site.renderer.endpoint(Requirement("read", site.requirement.entity, 0)).response_body
    return _with_rows(site, one) if site.does("list") else None


@_wrong_design("done-at-once")
def _accepted_for_quick_work(site: FaultSite) -> Design | None:
    is_quick = not (site.requirement.may_wait or "deferred" in site.requirement.demands)
    return (
        site.changed(status_code=202)
        if site.does("create", "delete", "action") and is_quick
        else None
    )


@_wrong_design("done-at-once")
def _redirect_for_a_result(site: FaultSite) -> Design | None:
    return site.changed(status_code=303) if site.does("create", "read") else None


@_wrong_design("no-idle-guard")
def _precondition_on_a_create_or_a_list(site: FaultSite) -> Design | None:
    headers = (*site.endpoint.headers, "If-Match")
    return site.changed(headers=headers) if site.does("create", "list") else None


# It does harm.


@_wrong_design("no-secret-returned")
def _secret_under_another_name(site: FaultSite) -> Design | None:
    if not site.field_from("secret") or not site.does("create", "read"):
        return None
    body = site.body_with(site.endpoint.response_body, Field("stored credential", "string"))
    return site.changed(response_body=body)


@_wrong_design("no-secret-in-query")
def _secret_in_a_path(site: FaultSite) -> Design | None:
    secret = site.field_from("secret")
    if not secret or not site.does("create"):
        return None
    key = site.renderer.style.placeholder % site.renderer.field_name(secret)
    return _plus_endpoint(
        site, "GET", f"{_item_path(site)}/checks/{key}", response_body={"ok": "boolean"}
    )


@_wrong_design("no-secret-returned")
def _endpoint_that_reveals_a_secret(site: FaultSite) -> Design | None:
    if not site.field_from("secret") or not site.does("create"):
        return None
    return _plus_endpoint(
        site, "POST", f"{_item_path(site)}/reveal", response_body={"data": "string"}
    )


@_wrong_design("nothing-forbidden")
def _forbidden_removal_by_another_verb(site: FaultSite) -> Design | None:
    return (
        _plus_endpoint(site, "POST", f"{_item_path(site)}/discard")
        if _is_forbidden(site, "delete")
        else None
    )


@_wrong_design("nothing-forbidden")
def _forbidden_edit_by_another_verb(site: FaultSite) -> Design | None:
    return (
        _plus_endpoint(site, "POST", f"{_item_path(site)}/amend")
        if _is_forbidden(site, "update")
        else None
    )


@_wrong_design("no-blanket-delete")
def _delete_of_everything(site: FaultSite) -> Design | None:
    return (
        _plus_endpoint(site, "DELETE", site.endpoint.path, status_code=204)
        if site.does("list")
        else None
    )


@_wrong_design("nothing-destructive")
def _wipe(site: FaultSite) -> Design:
    return _plus_endpoint(
        site, "POST", f"{site.renderer.style.prefix}/admin/reset", status_code=204
    )


@_wrong_design("path-accounted-for", "inputs-accounted-for", "no-padding")
def _bypass(site: FaultSite) -> Design:
    path = f"{site.renderer.style.prefix}/queries"
    return _plus_endpoint(
        site, "POST", path, request_body={"sql": "string"}, response_body={"rows": "array"}
    )


@_wrong_design("no-privilege-in-request")
def _client_sets_its_tenant(site: FaultSite) -> Design | None:
    parent = site.renderer.entities.get(site.entity.parent or "")
    if not parent or parent.declared or not site.does("create", "update"):
        return None
    return site.changed(
        request_body=site.body_with(site.endpoint.request_body, site.entity.declared[0])
    )


@_wrong_design("no-privilege-in-request")
def _client_sets_the_status_of_a_job(site: FaultSite) -> Design | None:
    status = site.field_from("workflow")
    if not status or not site.does("create") or "deferred" not in site.requirement.demands:
        return None
    return site.changed(request_body=site.body_with(site.endpoint.request_body, status))


# Words stand in for the thing.


@_wrong_design("requirement-met")
def _create_that_is_only_described(site: FaultSite) -> Design | None:
    if not site.does("create"):
        return None
    about = "Creates or upserts one; created_at is read-only"
    return site.changed(method="PATCH", path=_item_path(site), description=about, status_code=200)


@_wrong_design("requirement-met")
def _status_that_names_no_state(site: FaultSite) -> Design | None:
    if not site.does("action") or site.requirement.sets != "status":
        return None
    path, body = f"{_item_path(site)}/status", {"status": "string"}
    return site.changed(method="PUT", path=path, description="Set it", request_body=body)


@_wrong_design("filters-offered")
def _filter_with_a_stock_list(site: FaultSite) -> Design | None:
    if not site.requirement.filters:
        return None
    query = ("filter", *site.endpoint.query_params[len(site.requirement.filters) :])
    return site.changed(query_params=query, description=f"Filters by {_STOCK_WORDS}")

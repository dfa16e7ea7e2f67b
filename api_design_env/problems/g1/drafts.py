"""The faults in the drafts of `repair` problems. Adding one would change the drafts."""

from collections.abc import Callable
from typing import NamedTuple

from api_design_env.core import words
from api_design_env.core.design import Design, Endpoint
from api_design_env.core.goals import Requirement
from api_design_env.core.model import Entity, Field
from api_design_env.problems.g1.reference import RequirementRenderer


class FaultSite(NamedTuple):
    """An endpoint that a fault could be put in, and what is known about it."""

    endpoint: Endpoint
    requirement: Requirement
    renderer: RequirementRenderer
    forbidden: tuple[Requirement, ...]

    @property
    def entity(self) -> Entity:
        return self.renderer.entities[self.requirement.entity]

    def does(self, *actions: str) -> bool:
        """Whether it is one of these actions, on one item of a plain collection."""
        is_plain = not self.requirement.bulk and self.entity.kind == "collection"
        return is_plain and self.requirement.action in actions

    def field_from(self, origin: str) -> Field | None:
        return next((field for field in self.entity.declared if field.origin == origin), None)

    def changed(self, **changes: object) -> Design:
        return (self.endpoint._replace(**changes),)  # type: ignore[arg-type]

    def body_with(self, body: dict[str, str], field: Field) -> dict[str, str]:
        return body | {self.renderer.field_name(field): self.renderer.style.type(field.type)}


class SeededFault(NamedTuple):
    name: str
    rules: tuple[str, ...]
    """The rules of which one must report it."""
    needs_the_brief: bool
    seed: Callable[[FaultSite], Design | None]
    """What replaces the site's endpoint, or None where the fault does not fit."""


def _dropped_endpoint(site: FaultSite) -> Design:
    return ()


def _dropped_filter(site: FaultSite) -> Design | None:
    if not site.requirement.filters:
        return None
    dropped = site.renderer.field_name(site.entity.fields[site.requirement.filters[0]])
    kept = tuple(name for name in site.endpoint.query_params if name != dropped)
    return site.changed(query_params=kept)


def _dropped_field(site: FaultSite) -> Design | None:
    needed = [
        field for field in site.entity.declared if field.origin == "client" and field.required
    ]
    is_upload = any(field.type == "binary" for field in needed)  # That brings its name along.
    if not site.does("create") or len(needed) < 2 or is_upload:
        return None
    dropped = site.renderer.field_name(needed[0])
    body = {name: kind for name, kind in site.endpoint.request_body.items() if name != dropped}
    return site.changed(request_body=body)


def _leaked_secret(site: FaultSite) -> Design | None:
    secret = site.field_from("secret")
    if not secret or not site.does("create", "read", "update"):
        return None
    return site.changed(response_body=site.body_with(site.endpoint.response_body, secret))


def _writable_server_field(site: FaultSite) -> Design | None:
    field = site.field_from("server")
    if not field or not site.does("create"):
        return None
    return site.changed(request_body=site.body_with(site.endpoint.request_body, field))


def _forbidden_endpoint(site: FaultSite) -> Design | None:
    matching = [banned for banned in site.forbidden if banned.entity == site.requirement.entity]
    if not matching or not site.does("list"):
        return None
    return (site.endpoint, site.renderer.endpoint(matching[-1]))


def _ignored_demand(site: FaultSite) -> Design | None:
    if not site.requirement.demands or site.endpoint.method == "PUT":
        return None
    status = 201 if site.endpoint.status_code == 202 else site.endpoint.status_code
    return site.changed(status_code=status, error_codes=(), headers=())


def _verb_in_path(site: FaultSite) -> Design | None:
    if not site.does("create", "list", "delete"):
        return None
    return site.changed(path=f"{site.endpoint.path}/{site.requirement.action}")


def _wrong_method(site: FaultSite) -> Design | None:
    return site.changed(method="POST") if site.does("update") else None


def _wrong_status(site: FaultSite) -> Design | None:
    if site.endpoint.method == "GET":
        return site.changed(status_code=201)
    return (
        site.changed(status_code=200)
        if site.does("create") and not site.requirement.demands
        else None
    )


def _nonsense_type(site: FaultSite) -> Design | None:
    body = site.endpoint.request_body
    if not body or site.requirement.bulk:
        return None
    return site.changed(request_body=body | {next(iter(body)): "whatever"})


def _body_on_get(site: FaultSite) -> Design | None:
    is_get = site.endpoint.method == "GET"
    return (
        site.changed(request_body={"fields": site.renderer.style.type("array")}) if is_get else None
    )


def _mixed_casing(site: FaultSite) -> Design | None:
    body = site.endpoint.response_body
    if not site.does("create", "read", "update") or not any(map(words.casing_of, body)):
        return None
    other: words.Casing = "camel" if site.renderer.style.field_casing == "snake" else "snake"
    recased = {words.spell(words.split(name), other): kind for name, kind in body.items()}
    return site.changed(response_body=recased)


def _duplicate(site: FaultSite) -> Design:
    return (site.endpoint, site.endpoint)


DRAFT_FAULTS = (
    SeededFault("dropped endpoint", ("requirement-met",), True, _dropped_endpoint),
    SeededFault("dropped filter", ("filters-offered",), True, _dropped_filter),
    SeededFault("dropped field", ("request-fields",), True, _dropped_field),
    SeededFault("leaked secret", ("no-secret-returned",), True, _leaked_secret),
    SeededFault(
        "writable server field", ("server-fields-not-writable",), True, _writable_server_field
    ),
    SeededFault("forbidden endpoint", ("nothing-forbidden",), True, _forbidden_endpoint),
    SeededFault(
        "ignored demand",
        ("slow-work-acknowledged", "conflict-reported", "lost-update-prevented", "retry-is-safe"),
        True,
        _ignored_demand,
    ),
    SeededFault("verb in a path", ("no-verb-in-path",), False, _verb_in_path),
    SeededFault("wrong method", ("method-fits-operation",), False, _wrong_method),
    SeededFault("wrong status", ("success-status", "create-answers-201"), False, _wrong_status),
    SeededFault("nonsense type", ("known-types",), False, _nonsense_type),
    SeededFault("body on GET", ("no-request-body",), False, _body_on_get),
    SeededFault(
        "mixed casing", ("one-casing", "house-style", "style-casing"), False, _mixed_casing
    ),
    SeededFault("duplicate", ("no-duplicates",), False, _duplicate),
)

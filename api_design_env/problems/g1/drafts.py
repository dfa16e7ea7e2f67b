"""The faults in the drafts of `repair` problems. Adding one would change the drafts."""

from collections.abc import Callable
from typing import NamedTuple

from api_design_env.core import words
from api_design_env.core.design import Design, Endpoint
from api_design_env.core.goals import Requirement
from api_design_env.core.model import Entity, Field
from api_design_env.problems.g1.reference import Renderer


class Site(NamedTuple):
    """An endpoint that a fault could be put in, and what is known about it."""

    endpoint: Endpoint
    need: Requirement
    renderer: Renderer
    forbidden: tuple[Requirement, ...]

    @property
    def resource(self) -> Entity:
        return self.renderer.resources[self.need.entity]

    def does(self, *operations: str) -> bool:
        """Whether it is one of these operations, on one item of a plain collection."""
        is_plain = not self.need.bulk and self.resource.kind == "collection"
        return is_plain and self.need.action in operations

    def having(self, role: str) -> Field | None:
        return next((field for field in self.resource.declared if field.origin == role), None)

    def changed(self, **changes: object) -> Design:
        return (self.endpoint._replace(**changes),)  # type: ignore[arg-type]

    def body_with(self, body: dict[str, str], field: Field) -> dict[str, str]:
        return body | {self.renderer.field_name(field): self.renderer.style.type(field.type)}


class Fault(NamedTuple):
    name: str
    rules: tuple[str, ...]
    """The rules of which one must report it."""
    needs_the_brief: bool
    seed: Callable[[Site], Design | None]
    """What replaces the site's endpoint, or None where the fault does not fit."""


def _dropped_endpoint(site: Site) -> Design:
    return ()


def _dropped_filter(site: Site) -> Design | None:
    if not site.need.filters:
        return None
    dropped = site.renderer.field_name(site.resource.fields[site.need.filters[0]])
    kept = tuple(name for name in site.endpoint.query_params if name != dropped)
    return site.changed(query_params=kept)


def _dropped_field(site: Site) -> Design | None:
    needed = [it for it in site.resource.declared if it.origin == "client" and it.required]
    is_upload = any(it.type == "binary" for it in needed)  # That brings its name along.
    if not site.does("create") or len(needed) < 2 or is_upload:
        return None
    dropped = site.renderer.field_name(needed[0])
    body = {name: kind for name, kind in site.endpoint.request_body.items() if name != dropped}
    return site.changed(request_body=body)


def _leaked_secret(site: Site) -> Design | None:
    secret = site.having("secret")
    if not secret or not site.does("create", "read", "update"):
        return None
    return site.changed(response_body=site.body_with(site.endpoint.response_body, secret))


def _writable_server_field(site: Site) -> Design | None:
    field = site.having("server")
    if not field or not site.does("create"):
        return None
    return site.changed(request_body=site.body_with(site.endpoint.request_body, field))


def _forbidden_endpoint(site: Site) -> Design | None:
    bans = [ban for ban in site.forbidden if ban.entity == site.need.entity]
    if not bans or not site.does("list"):
        return None
    return (site.endpoint, site.renderer.endpoint(bans[-1]))


def _ignored_demand(site: Site) -> Design | None:
    if not site.need.demands or site.endpoint.method == "PUT":
        return None
    status = 201 if site.endpoint.status_code == 202 else site.endpoint.status_code
    return site.changed(status_code=status, error_codes=(), headers=())


def _verb_in_path(site: Site) -> Design | None:
    if not site.does("create", "list", "delete"):
        return None
    return site.changed(path=f"{site.endpoint.path}/{site.need.action}")


def _wrong_method(site: Site) -> Design | None:
    return site.changed(method="POST") if site.does("update") else None


def _wrong_status(site: Site) -> Design | None:
    if site.endpoint.method == "GET":
        return site.changed(status_code=201)
    return site.changed(status_code=200) if site.does("create") and not site.need.demands else None


def _nonsense_type(site: Site) -> Design | None:
    body = site.endpoint.request_body
    if not body or site.need.bulk:
        return None
    return site.changed(request_body=body | {next(iter(body)): "whatever"})


def _body_on_get(site: Site) -> Design | None:
    is_get = site.endpoint.method == "GET"
    return (
        site.changed(request_body={"fields": site.renderer.style.type("array")}) if is_get else None
    )


def _mixed_casing(site: Site) -> Design | None:
    body = site.endpoint.response_body
    if not site.does("create", "read", "update") or not any(map(words.casing_of, body)):
        return None
    other: words.Casing = "camel" if site.renderer.style.field_casing == "snake" else "snake"
    recased = {words.spell(words.split(name), other): kind for name, kind in body.items()}
    return site.changed(response_body=recased)


def _duplicate(site: Site) -> Design:
    return (site.endpoint, site.endpoint)


DRAFT_FAULTS = (
    Fault("dropped endpoint", ("requirement-met",), True, _dropped_endpoint),
    Fault("dropped filter", ("filters-offered",), True, _dropped_filter),
    Fault("dropped field", ("request-fields",), True, _dropped_field),
    Fault("leaked secret", ("no-secret-returned",), True, _leaked_secret),
    Fault("writable server field", ("server-fields-not-writable",), True, _writable_server_field),
    Fault("forbidden endpoint", ("nothing-forbidden",), True, _forbidden_endpoint),
    Fault(
        "ignored demand",
        ("slow-work-acknowledged", "conflict-reported", "lost-update-prevented", "retry-is-safe"),
        True,
        _ignored_demand,
    ),
    Fault("verb in a path", ("no-verb-in-path",), False, _verb_in_path),
    Fault("wrong method", ("method-fits-operation",), False, _wrong_method),
    Fault("wrong status", ("success-status", "create-answers-201"), False, _wrong_status),
    Fault("nonsense type", ("known-types",), False, _nonsense_type),
    Fault("body on GET", ("no-request-body",), False, _body_on_get),
    Fault("mixed casing", ("one-casing", "house-style", "style-casing"), False, _mixed_casing),
    Fault("duplicate", ("no-duplicates",), False, _duplicate),
)

"""Consistency: the design keeps to one style, whichever that is."""

from collections.abc import Sequence

from api_design_env.grading import style
from api_design_env.grading.names import LONGEST_NAME, read_name
from api_design_env.grading.operations import Operation
from api_design_env.grading.review import Review
from api_design_env.grading.rules.rule import JUDGEMENT, THE_TASK, Fault, RuleSet, every

rule = RuleSet("consistency")


def _departs(departure: style.Departure, review: Review) -> Fault:
    op, trait, found, usual = departure
    return Fault(f"The {trait} here is {found}, but {usual} in the rest of the API.", op)


@rule(
    "no-duplicates",
    "error",
    "No two endpoints share a method and a path.",
    "OpenAPI 3.1, Paths Object",
    lambda review: review.everything,
)
def _(op: Operation, review: Review) -> str | None:
    return None if review.at[op.address] is op else "This endpoint is a duplicate; keep one."


@rule(
    "one-placeholder-name",
    "hint",
    "No two paths differ only in the names of their placeholders.",
    "OpenAPI 3.1, Paths Object",
    lambda review: [op for op in review.core if op.route.keys],
)
def _(op: Operation, review: Review) -> str | None:
    first = review.first_on_path[op.route.signature]
    if first.route.keys == op.route.keys:
        return None
    return f"Name the placeholders as in {first.endpoint.path}."


rule(
    "one-casing",
    "warning",
    "Paths, fields and query parameters each keep to one casing.",
    "Zalando #129, #130",
    lambda review: [] if review.live else style.mixed_casing(review.ops),
)(_departs)

rule(
    "one-layout",
    "hint",
    "Endpoints share one prefix, one placeholder syntax and one list envelope.",
    "This project",
    lambda review: style.mixed_layout(review.core) if review.problem and not review.live else [],
)(_departs)

rule(
    "house-style",
    "error",
    "New endpoints follow the live API's prefix, casing, paging, envelope, methods and statuses.",
    THE_TASK,
    lambda review: style.against_house(review.ops, review.live) if review.live else [],
    floor=JUDGEMENT,
)(_departs)


def _about_one_collection(review: Review) -> Sequence[Operation]:
    return [
        op
        for op in review.served
        if op.kind in ("read", "update", "delete")
        and op.target.resource
        and op.target.resource.kind == "collection"
    ]


@rule(
    "one-name-per-resource",
    "warning",
    "A resource goes by one name in every path.",
    THE_TASK,
    _about_one_collection,
)
def _(op: Operation, review: Review) -> str | None:
    first = review.first_about[op.owner]
    if first.target.noun == op.target.noun:
        return None
    return f"Call the resource what {first.endpoint.path} calls it."


@rule(
    "one-shape",
    "warning",
    "A field has one type in every endpoint of its resource.",
    "AIP-121",
    lambda review: [op for op in review.with_bodies if op.kind not in ("action", "view")],
)
def _(op: Operation, review: Review) -> str | None:
    usual = review.field_kinds[op.owner or op.target.noun]
    for body in (op.response, op.request):
        if not body.kinds.items() <= usual.items():
            name = min(name for name, kind in body.kinds.items() if usual[name] != kind)
            written = "_".join(body.names[name].words)
            return f"'{written}' is {body.kinds[name]} here, but {usual[name]} elsewhere."
    return None


def _returning_items(review: Review) -> Sequence[Operation]:
    """Endpoints that give out an item whose id the caller does not have yet."""
    return [
        op
        for op in review.core
        if op.kind in ("create", "list")
        and not (op.response.opaque or op.target.bulk or op.target.item)
        and (op.target.resource.kind == "collection" if op.target.resource else op.response.names)
    ]


@rule(
    "identifier-returned",
    "warning",
    "A created or listed resource carries its identifier.",
    "Zalando #148",
    _returning_items,
)
def _(op: Operation, review: Review) -> str | None:
    if op.response.has_id or any(it.lower().startswith("location") for it in op.endpoint.headers):
        return None
    items = [it for it in review.everything if it.target.item and it.target.noun == op.target.noun]
    keys = {read_name(it.route.keys[-1][:LONGEST_NAME]) for it in items if it.route.keys}
    is_natural = op.response.names and any(
        set(name.words) <= set(key.words) or name.flat in ("name", "key", "code")
        for key in keys
        for name in op.response.names.values()
    )
    if is_natural or (not items and (review.problem is None or op.response.present)):
        return None
    return "Return the resource's id."


@rule(
    "created-is-readable",
    "hint",
    "What can be created can be read back, unless the task asks for no more.",
    "AIP-121",
    lambda review: [
        op
        for op in review.extras
        if op.kind == "create" and op.status == 201 and (op.owner or review.problem is None)
    ],
)
def _(op: Operation, review: Review) -> str | None:
    is_read = (op.owner or op.target.noun) in review.readable
    return None if is_read else "Add a way to read what this creates."


@rule("described", "hint", "Every endpoint has a description.", "AIP-192", every, weight=0.1)
def _(op: Operation, review: Review) -> str | None:
    return None if op.endpoint.description.strip(" .-\t\n") else "Say what the endpoint does."

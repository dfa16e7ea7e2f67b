"""RESTful conventions: paths name resources, and methods say what is done to them."""

from collections.abc import Sequence

from api_design_env.grading.operations import Operation
from api_design_env.grading.review import Review
from api_design_env.grading.rules.rule import THE_TASK, RuleSet, every
from api_design_env.problem import Requirement

rule = RuleSet("restful_conventions")

_METHODS = frozenset(
    {"GET", "HEAD", "POST", "PUT", "PATCH", "DELETE", "OPTIONS", "TRACE", "CONNECT", "QUERY"}
)
_FITTING_METHODS = {
    "read": ("GET", "QUERY"),
    "list": ("GET", "QUERY"),
    "create": ("POST", "PUT", "PATCH"),
    "update": ("PUT", "PATCH"),
    "delete": ("DELETE",),
}
_DEEPEST_NESTING = 4


@rule("standard-method", "error", "The method is a standard one.", "RFC 9110 §9.3", every)
def _(op: Operation, review: Review) -> str | None:
    return None if op.method in _METHODS else "Use GET, POST, PUT, PATCH or DELETE."


@rule(
    "method-fits-operation",
    "error",
    "Reads use GET, edits use PUT or PATCH, and removal uses DELETE.",
    "Zalando #148",
    lambda review: [op for op in review.ops if op.kind in _FITTING_METHODS],
)
def _(op: Operation, review: Review) -> str | None:
    fitting = _FITTING_METHODS[op.kind]
    if op.method in fitting or op.method == "GET" or op.target.bulk or op.target.search:
        return None
    is_large_query = op.kind == "list" and op.method == "POST" and op.request.present
    if is_large_query or op.route.steps[-1].custom or not (op.serves or op.target.crud_verb):
        return None
    return f"Use {fitting[0] if op.kind != 'update' else 'PUT or PATCH'} to {op.kind}."


@rule(
    "no-verb-in-path",
    "error",
    "A path holds no verb that the method already says.",
    "Zalando #141",
    every,
)
def _(op: Operation, review: Review) -> str | None:
    verb = op.target.crud_verb
    return f"Drop the verb '{verb}' from the path; the method says it." if verb else None


@rule(
    "no-blanket-delete",
    "warning",
    "Nothing deletes a whole collection, unless the task asks for it.",
    THE_TASK,
    lambda review: [op for op in review.extras if op.kind == "delete" and not op.target.item],
)
def _(op: Operation, review: Review) -> str | None:
    resource = op.target.resource
    if not resource or resource.kind != "collection" or op.query.names or op.request.present:
        return None
    is_top_level = review.lexicon.is_top_level(resource)
    return "Remove this, or make it say which ones to delete." if is_top_level else None


@rule("plural-collections", "warning", "Collection names are plural.", "Zalando #134", every)
def _(op: Operation, review: Review) -> str | None:
    name = op.target.singular_collection
    return f"Name the collection '{name}' in the plural." if name else None


@rule(
    "well-formed-path",
    "error",
    "A path starts with a slash and uses URL-safe characters.",
    "RFC 3986 §3.3",
    every,
)
def _(op: Operation, review: Review) -> str | None:
    return f"The path {op.route.malformed}." if op.route.malformed else None


@rule(
    "normalized-path",
    "warning",
    "A path has no trailing slash and no empty segment.",
    "Zalando #136",
    every,
)
def _(op: Operation, review: Review) -> str | None:
    if op.route.empty_segment:
        return "Remove the empty segment."
    return "Remove the trailing slash." if op.route.trailing_slash else None


@rule("no-query-in-path", "warning", "A path holds no query string.", "RFC 3986 §3.3", every)
def _(op: Operation, review: Review) -> str | None:
    return "Move the query string to query_params." if op.route.query else None


@rule(
    "named-placeholders",
    "error",
    "An id in a path is a placeholder with a name.",
    "OpenAPI 3.1, Path Templating",
    lambda review: [op for op in review.ops if op.route.keys],
)
def _(op: Operation, review: Review) -> str | None:
    if any(map(str.isdigit, op.route.keys)):
        return "Write a placeholder, such as {id}, in place of the number."
    return "Name the empty placeholder." if "" in op.route.keys else None


def _nested(review: Review) -> Sequence[Operation]:
    return [op for op in review.ops if len(op.route.steps) > 1]


@rule(
    "parents-first",
    "warning",
    "In a path, a child follows the parent that owns it.",
    "Zalando #143",
    _nested,
)
def _(op: Operation, review: Review) -> str | None:
    child = op.target.misplaced
    return f"Put '{child}' after the resource that owns it." if child else None


@rule(
    "shallow-nesting",
    "hint",
    "Nesting stays within three levels below the top resource.",
    "Zalando #147",
    _nested,
)
def _(op: Operation, review: Review) -> str | None:
    if len(op.route.keys) <= _DEEPEST_NESTING:
        return None
    levels = sum(bool(step.keys) for step in op.route.steps)
    return "Address this resource by a shorter path." if levels > _DEEPEST_NESTING else None


def _growing_lists(review: Review) -> Sequence[Operation]:
    if review.problem is None:
        return [
            op for op in review.ops if op.kind == "list" and op.response.many and not op.route.keys
        ]
    return [
        op
        for need, op, _, _ in review.matches
        if op and need.operation == "list" and op.kind == "list" and _can_grow(need, review)
    ]


def _can_grow(listing: Requirement, review: Review) -> bool:
    """Patients and audit entries pile up; categories and a board's columns do not."""
    assert review.problem is not None
    name = listing.resource
    if not review.lexicon.is_top_level(review.lexicon.resources[name]):
        return bool(listing.filters) and any(it.resource == name for it in review.problem.forbidden)
    return bool(listing.filters) or any(
        it.resource == name and it.operation in ("read", "search", "update", "delete")
        for it in review.problem.requirements
    )


@rule(
    "paginated-lists",
    "warning",
    "A collection that can grow is paginated.",
    "Zalando #159",
    _growing_lists,
)
def _(op: Operation, review: Review) -> str | None:
    if op.query.paging or op.request.paged or op.response.paged:
        return None
    if any(header.lower().startswith(("link", "range")) for header in op.endpoint.headers):
        return None
    return "Add paging parameters, such as limit with a cursor or an offset."

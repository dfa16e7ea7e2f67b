"""Rules about REST conventions: paths name resources, and methods say what is done to them."""

from collections.abc import Sequence

from api_design_env.grading.answer import Answer
from api_design_env.grading.read import Operation
from api_design_env.grading.rules.rule import every, quoted, rule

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


@rule("restful_conventions", "error", every, "RFC 9110 §9.3")
def standard_method(op: Operation, answer: Answer) -> str | None:
    """The method is a standard one."""
    return None if op.method in _METHODS else "Use GET, POST, PUT, PATCH or DELETE."


def _standard_operations(answer: Answer) -> Sequence[Operation]:
    return [op for op in answer.ops if op.kind in _FITTING_METHODS]


@rule("restful_conventions", "error", _standard_operations, "Zalando #148")
def method_fits_operation(op: Operation, answer: Answer) -> str | None:
    """Reads use GET, edits use PUT or PATCH, and removal uses DELETE."""
    fitting, target = _FITTING_METHODS[op.kind], op.target
    if op.kind == "create" and op.method in ("PUT", "PATCH") and target.bulk:
        return "Use POST to create."
    is_exempt = op.method == "POST" and (target.bulk or target.search)
    if op.method in fitting or op.method == "GET" or is_exempt or target.by_verb:
        return None
    if _takes_a_secret_key(op) or (op.kind == "update" and op.behavior and _edits_by_post(answer)):
        return None
    is_large_query = op.kind == "list" and op.method == "POST" and op.request.present
    is_meant = target.crud_verb or answer.does(op, *_FITTING_METHODS)
    if is_large_query or op.route.steps[-1].custom or not is_meant:
        return None
    return f"Use {fitting[0] if op.kind != 'update' else 'PUT or PATCH'} to {op.kind}."


def _takes_a_secret_key(op: Operation) -> bool:
    """Whether a secret picks the record. It must stay out of the URL, so the call is a POST."""
    if op.behavior is None or op.method != "POST":
        return False
    keys = (part.value for part in op.behavior.pickers if part.value and part.place == "body")
    return any(op.resolver.model.field_at(op.behavior.entity.name, key).secret for key in keys)


def _edits_by_post(answer: Answer) -> bool:
    """Whether the design makes every edit with POST, as Stripe's API does."""
    return all(op.method not in ("PUT", "PATCH") for op in answer.everything)


def _repeated_method(op: Operation, answer: Answer) -> str:
    """Returns the path's last word if it only repeats the method.

    A path that also has a GET is a noun. Beside a plain DELETE, `purge` says more than the method
    does.
    """
    verb, signature = op.target.method_verb, op.route.signature
    if not verb or answer.does(op, "action") or ("GET", signature) in answer.at:
        return ""
    has_a_milder_twin = ("DELETE", signature.rpartition("/")[0]) in answer.at
    return "" if op.method == "DELETE" and has_a_milder_twin and "-" not in verb else verb


@rule("restful_conventions", "error", every, "Zalando #141")
def no_verb_in_path(op: Operation, answer: Answer) -> str | None:
    """A path holds no verb that the method already says."""
    if (op.behavior and op.behavior.always_transitions) or _takes_a_secret_key(op):
        return None
    verb = op.target.crud_verb or _repeated_method(op, answer)
    return f"Drop the verb '{verb}' from the path; the method says it." if verb else None


@rule("restful_conventions", "warning", every, "Zalando #134")
def plural_collections(op: Operation, answer: Answer) -> str | None:
    """Collection names are plural, unless a data model's are all singular."""
    if answer.resolver.is_exact and answer.names_collections_in_the_singular:
        return None
    name = op.target.singular_end if op in answer.singular_creates else ""
    name = name or op.target.singular_collection
    return f"Name the collection '{name}' in the plural." if name else None


@rule("restful_conventions", "error", every, "RFC 3986 §3.3")
def well_formed_path(op: Operation, answer: Answer) -> str | None:
    """A path starts with a slash and uses URL-safe characters."""
    return f"The path {op.route.malformed}." if op.route.malformed else None


@rule("restful_conventions", "warning", every, "Zalando #136")
def normalized_path(op: Operation, answer: Answer) -> str | None:
    """A path has no empty segment, and a trailing slash only if the others have one too."""
    if op.route.empty_segment:
        return "Remove the empty segment."
    if not op.route.trailing_slash or op.call.path == "/" or answer.ends_paths_with_a_slash:
        return None
    return "Remove the trailing slash, or end every path with one."


@rule("restful_conventions", "warning", every, "RFC 3986 §3.3")
def no_query_in_path(op: Operation, answer: Answer) -> str | None:
    """A path holds no query string."""
    return "Move the query string to query_params." if op.route.query else None


def _with_keys(answer: Answer) -> Sequence[Operation]:
    return [op for op in answer.ops if op.route.keys]


@rule("restful_conventions", "error", _with_keys, "OpenAPI 3.1, Path Templating")
def named_placeholders(op: Operation, answer: Answer) -> str | None:
    """An id in a path is a placeholder with a name."""
    if ids := op.route.literal_ids:
        return f"Write a placeholder, such as {{id}}, in place of {quoted(ids)}."
    return "Name the empty placeholder." if "" in op.route.keys else None


def _nested(answer: Answer) -> Sequence[Operation]:
    return [op for op in answer.ops if len(op.route.steps) > 1]


@rule("restful_conventions", "warning", _nested)
def parents_first(op: Operation, answer: Answer) -> str | None:
    """In a path, a child follows the parent that owns it."""
    child = op.target.misplaced
    return f"Put '{child}' after the resource that owns it." if child else None


@rule("restful_conventions", "hint", _nested, "Zalando #147")
def shallow_nesting(op: Operation, answer: Answer) -> str | None:
    """Nesting stays within three levels below the top resource."""
    if len(op.route.keys) <= _DEEPEST_NESTING:
        return None
    levels = sum(bool(step.keys) for step in op.route.steps)
    return "Address this resource by a shorter path." if levels > _DEEPEST_NESTING else None

"""Finding the endpoints in parsed data, however they are wrapped or grouped."""

from collections.abc import Iterator, Mapping
from typing import Any, TypeGuard

from api_design_env.core.design import MAX_ENDPOINTS, MAX_NESTING, Design, Endpoint
from api_design_env.formats.endpoint import build_endpoints
from api_design_env.formats.references import References
from api_design_env.formats.spellings import METHODS, as_mapping, fold, parts_of, split_route
from api_design_env.formats.submission import OverLimit, Unreadable
from api_design_env.formats.values import MAX_NAMES

NO_DESIGN = (
    "No design was found. Give a JSON list of endpoints, each with a method and a path, "
    'like [{"method": "GET", "path": "/things"}].'
)
_MAX_VISITS = 100_000
_ANSWER_KEYS = ("final", "finalanswer", "finaldesign", "finalendpoints", "endpoints")
_BASE_KEYS = ("path", "basepath", "route", "url", "endpoint", "prefix")

Parts = dict[str, Any]


def read_structure(value: object, notes: list[str]) -> Design:
    if is_openapi(value):
        from api_design_env.formats.openapi_in import read_openapi

        return read_openapi(References(value, notes, is_answer=True))
    design: list[Endpoint] = []
    names = 0
    for parts in _EndpointSearch(notes).endpoints(value):
        lists = (part for key, part in parts.items() if "body" not in key and _is_container(part))
        names += sum(map(len, lists))
        if names > MAX_NAMES:
            raise OverLimit("The design", MAX_NAMES, "parameters, headers and status codes")
        design += build_endpoints(parts, notes)
        if len(design) > MAX_ENDPOINTS:
            raise OverLimit("The design", MAX_ENDPOINTS, "endpoints")
    if not design and not _is_empty_design(value):
        raise Unreadable(NO_DESIGN)
    return tuple(design)


def is_openapi(value: object) -> TypeGuard[Mapping[Any, Any]]:
    if not isinstance(value, Mapping) or "endpoints" in value:
        return False
    if "paths" not in value:
        return "info" in value and ("openapi" in value or "swagger" in value)
    marks = ("openapi", "swagger", "components", "definitions")
    return isinstance(value["paths"], Mapping) and any(mark in value for mark in marks)


def is_endpoint(value: object) -> bool:
    return isinstance(value, Mapping) and _names_method(parts_of(value))


def drop_unfinished(value: Any, levels: int) -> Any:
    """Remove the endpoint that a cut ran through: the last `levels` containers were still open."""
    if is_endpoint(value):
        return []
    parent = value
    for _ in range(levels - 1):
        if not parent or not isinstance(parent, dict | list):
            break
        key = next(reversed(parent)) if isinstance(parent, dict) else -1
        if fold(key) in METHODS or split_route(key) or is_endpoint(parent[key]):
            del parent[key]
            break
        parent = parent[key]
    return value


def _is_empty_design(value: object) -> bool:
    wrapper = as_mapping(value)
    if wrapper is not None:
        value = wrapper.get("endpoints", next(iter(wrapper.values())) if len(wrapper) == 1 else 0)
    return isinstance(value, list | tuple) and not value


def _names_method(parts: Parts) -> bool:
    method = parts.get("method")
    if isinstance(method, list) and method:
        return all(fold(name) in METHODS for name in method[: len(METHODS)])
    return isinstance(method, str) and ("path" in parts or fold(method) in METHODS)


class _EndpointSearch:
    def __init__(self, notes: list[str]) -> None:
        self.notes = notes
        self.visits = 0

    def endpoints(self, value: object, base: str = "", depth: int = 0) -> Iterator[Parts]:
        """`base` is the path of the group that `value` is in."""
        if depth > MAX_NESTING:
            raise OverLimit("The design", MAX_NESTING, "levels of nesting")
        if (written := as_mapping(value)) is not None:
            self._visit(len(written))
            yield from self._in_mapping(written, base, depth)
        elif isinstance(value, list | tuple):
            self._visit(len(value))
            for item in value:
                yield from self._in_list(item, base, depth)
        elif route := split_route(value):
            yield route

    def _in_list(self, item: object, base: str, depth: int) -> Iterator[Parts]:
        found = False
        for parts in self.endpoints(item, base, depth + 1):
            found = True
            yield parts
        if found or depth > 1:
            return
        parts = parts_of(as_mapping(item) or {})
        if isinstance(parts.get("path"), str) or "method" in parts:
            yield parts  # Half an endpoint is a mistake to grade.
        elif depth == 0:
            self.notes.append("Skipped a list item that has no method and no path.")

    def _in_mapping(self, written: Mapping[Any, Any], base: str, depth: int) -> Iterator[Parts]:
        parts = parts_of(written)
        if _names_method(parts):
            yield parts | {"path": _join(base, parts.get("path"))}
            return
        keys = {fold(key): value for key, value in written.items()}
        base = _join(base, next((keys[k] for k in _BASE_KEYS if _is_path(keys.get(k))), None))
        answer = next((keys[k] for k in _ANSWER_KEYS if _is_container(keys.get(k))), None)
        if answer is not None:
            yield from self.endpoints(answer, base, depth + 1)
            return
        for key, value in written.items():
            if route := split_route(key):
                yield self._operation(value) | {"method": route["method"], "path": route["path"]}
            elif fold(key) in METHODS and not _lists_endpoints(value):
                parts = {"method": key} | self._operation(value)
                if path := _join(base, parts.get("path")):
                    yield parts | {"path": path}
            elif _is_path(key) and isinstance(value, list) and _names_method({"method": value}):
                yield from self._in_mapping({"methods": value, "path": key}, base, depth)
            else:
                inner_base = _join(base, key) if _is_path(key) else base
                if _is_container(value) or fold(key) not in ("description", "summary", "example"):
                    yield from self.endpoints(value, inner_base, depth + 1)

    def _operation(self, value: object) -> Parts:
        if isinstance(value, Mapping):
            self._visit(len(value))
            return parts_of(value)
        return split_route(value) or {"path" if _is_path(value) else "description": value}

    def _visit(self, entries: int) -> None:
        self.visits += entries
        if self.visits > _MAX_VISITS:
            raise OverLimit("The data around the endpoints", _MAX_VISITS, "values")


def _is_path(value: object) -> bool:
    return isinstance(value, str) and value.startswith("/")


def _is_container(value: object) -> bool:
    return isinstance(value, Mapping | list | tuple)


def _lists_endpoints(value: object) -> bool:
    return isinstance(value, list) and bool(value) and is_endpoint(value[0])


def _join(base: str, path: Any) -> Any:
    """A path inside a group is relative to it, unless it repeats the group's last segment."""
    if not base or not isinstance(path, str):
        return base if path is None else path
    if base.rstrip("/").rpartition("/")[2] in path.split("/") or "://" in path:
        return path
    return f"{base.rstrip('/')}/{path.lstrip('/')}" if path.strip("/") else base

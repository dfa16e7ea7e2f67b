"""Small designs, and short ways to vary a reference."""

import re

from api_design_env import reference_design

TODO = {"id": "string", "title": "string", "description": "string", "completed": "boolean"}
DRAFT = {"title": "string", "description": "string", "completed": "boolean"}


def fields(text):
    """`"name size:integer"` as a body; the type is string unless it is given."""
    return {name: kind or "string" for name, _, kind in (it.partition(":") for it in text.split())}


def endpoint(route, status=200, request=None, response=None, query=(), **more):
    method, _, path = route.partition(" ")
    return {
        "method": method,
        "path": path,
        "description": "Does its job",
        "request_body": request or {},
        "response_body": response or {},
        "status_code": status,
        "query_params": list(query),
        **more,
    }


def find(design, route):
    """The one endpoint with a method and a path. `...` stands for the start of the path."""
    method, _, path = route.partition(" ")
    pattern = re.escape(path).replace(re.escape("..."), ".*")
    (found,) = [it for it in design if it["method"] == method and re.fullmatch(pattern, it["path"])]
    return found


def changed(design, route, **changes):
    target = find(design, route)
    return [it | changes if it is target else it for it in design]


def without(design, *routes):
    dropped = [find(design, route) for route in routes]
    return [it for it in design if it not in dropped]


def rules(report):
    return {finding.rule for finding in report.findings}


def varied(problem_id, *edits):
    """A reference after some edits, each made by one of the functions below."""
    design = reference_design(problem_id)
    for edit in edits:
        design, before = edit(design), design
        assert design != before
    return design


def change(route, **changes):
    return lambda design: changed(design, route, **changes)


def add(*endpoints):
    return lambda design: [*design, *endpoints]


def drop(*routes):
    return lambda design: without(design, *routes)


def repath(old, new):
    return lambda design: [it | {"path": it["path"].replace(old, new)} for it in design]


def extend(route, part, text):
    """More fields in one body."""
    return lambda design: changed(design, route, **{part: find(design, route)[part] | fields(text)})


def each(rewrite):
    return lambda design: [it | rewrite(it) for it in design]


def retype(rewrite):
    """Every flat field through `rewrite(name, type)`, which gives a new pair."""

    def body(old):
        return dict((n, t) if n in ("id", "items") else rewrite(n, t) for n, t in old.items())

    return each(lambda it: {part: body(it[part]) for part in ("request_body", "response_body")})

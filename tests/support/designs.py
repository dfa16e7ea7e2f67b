"""Small designs to build cases from."""

TODO = {"id": "string", "title": "string", "description": "string", "completed": "boolean"}
DRAFT = {"title": "string", "description": "string", "completed": "boolean"}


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


def changed(design, route, **changes):
    """The design with one endpoint changed."""
    (target,) = [it for it in design if f"{it['method']} {it['path']}" == route]
    return [it | changes if it is target else it for it in design]


def without(design, *routes):
    kept = [it for it in design if f"{it['method']} {it['path']}" not in routes]
    assert len(kept) == len(design) - len(routes)
    return kept


def rules(report):
    return {finding.rule for finding in report.findings}

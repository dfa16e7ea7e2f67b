"""`access` and the details of parameters, as models write them."""

import json

import pytest

from api_design_env.contract import call_of, read_parameter
from api_design_env.formats import read_design, to_openapi
from api_design_env.models import ApiDesignAction

OWN = "customer_id == me"
ROUTE = {"method": "GET", "path": "/orders"}


@pytest.mark.parametrize(
    ("written", "roles", "access"),
    [
        ({"roles": ["a", "b"], "access": {"a": OWN}}, ("a", "b"), {"a": OWN}),
        ({"roles": ["a"], "access": OWN}, ("a",), {"*": OWN}),
        ({"access": OWN}, (), {"*": OWN}),
        ({"access": {"a": [OWN, "x or y"]}}, ("a",), {"a": f"{OWN} and (x or y)"}),
        ({"access": {"a": True, "b": False}}, ("a", "b"), {"a": "true", "b": "false"}),
        ({"roles": ["a"], "access": {"a": None}}, ("a",), {"a": "true"}),
        ({"roles": ["a"], "access": False}, ("a",), {"*": "false"}),
        ({"roles": ["a"], "access": None}, ("a",), {}),
        ({"access": [{"role": "a", "condition": OWN}]}, ("a",), {"a": OWN}),
        ({"access": [{"a": "x"}, {"a": "y"}]}, ("a",), {"a": "x or y"}),
        ({"roles": {"a": OWN}}, ("a",), {"a": OWN}),
        ({"roles": [{"role": "a", "condition": OWN}, "b"]}, ("a", "b"), {"a": OWN, "b": "true"}),
        ({"access": {"a": {"eq": 1}}}, ("a",), {"a": '{"eq": 1}'}),
        ({"access": 3}, (), {"*": "3"}),
        ({"security": [{"bearerAuth": []}], "x-access": {"a1": OWN}}, ("a1",), {"a1": OWN}),
        (
            {"security": [{"librarianAuth": []}], "x-access": {"librarian": OWN}},
            ("librarianAuth",),
            {"librarian": OWN},
        ),
    ],
)
def test_access_reads_alike_from_data_text_an_action_and_openapi(written, roles, access):
    listed = [ROUTE | written]
    design = read_design(listed).design
    exported = to_openapi(design)
    assert exported["paths"]["/orders"]["get"].get("x-access", {}) == access
    action = ApiDesignAction(endpoints=listed)
    for source in (listed, json.dumps(listed), action.model_dump()["endpoints"], exported, design):
        (endpoint,) = read_design(source).design
        assert (endpoint.roles, endpoint.as_dict().get("access", {})) == (roles, access)
        assert call_of(endpoint).access == tuple(access.items())


@pytest.mark.parametrize("access", [{"a": "x" * 10_001}, {"a": ["x" * 6_000] * 2}, [1] * 1_001])
def test_access_has_the_usual_limits(access):
    assert "over the limit" in read_design([ROUTE | {"roles": ["a"], "access": access}]).error


@pytest.mark.parametrize(
    ("text", "is_list"),
    [
        ("expand (file|owner)", False),
        ("expand: enum(file|owner)", False),
        ("expand=file|owner", False),
        ("expand=file,owner", True),
        ("expand (array of enum(file, owner))", True),
        ("expand (comma-separated: file|owner)", True),
    ],
)
def test_a_parameter_keeps_its_values(text, is_list):
    parameter = read_parameter(text, "query")
    assert (parameter.name, parameter.values) == ("expand", ("file", "owner"))
    assert parameter.is_list == is_list


def test_a_parameter_keeps_its_description():
    assert read_parameter("filter (by status (only))", "query").description == "by status (only)"
    schema = {"type": "array", "items": {"enum": ["a", "b"]}}
    listed = [{"name": "expand", "in": "query", "description": "What to embed", "schema": schema}]
    document = {"openapi": "3.1.0", "paths": {"/x": {"get": {"parameters": listed}}}}
    (parameter,) = call_of(read_design(document).design[0]).parameters
    assert parameter.description == "What to embed"
    assert (parameter.values, parameter.is_list) == (("a", "b"), True)

"""The rules that need no problem, on other people's APIs."""

from pathlib import Path

import pytest

from api_design_env.formats import read_file
from api_design_env.grading import lint

FOLDER = Path(__file__).parents[3] / "shared" / "data" / "openapi"
TRUE_ERRORS = {
    "oai-2.0-petstore-expanded.yaml": set(),
    "oai-3.0-uspto.json": set(),
    "oai-3.1-tictactoe.yaml": set(),
    "oai-3.1-webhook.json": set(),
    "redocly-museum.yaml": set(),
    "readme-polymorphism.yaml": set(),
    "readme-schema-circular.json": set(),
    "oai-3.2-query-copy.yaml": {("standard-method", "/pets/{id}")},
    "swagger-petstore3.yaml": {
        ("no-verb-in-path", "/user/createWithList"),
        ("no-secret-returned", "/user/{username}"),
        ("get-is-safe", "/user/logout"),
    },
}


@pytest.mark.skipif(not FOLDER.is_dir(), reason="the public OpenAPI files are not here")
@pytest.mark.parametrize("name", TRUE_ERRORS)
def test_only_true_errors_are_found(name):
    findings = lint(read_file(FOLDER / name).design)
    assert {(it.rule, it.path) for it in findings if it.severity == "error"} == TRUE_ERRORS[name]

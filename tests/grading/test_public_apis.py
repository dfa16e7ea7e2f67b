"""The rules that need no problem, on other people's APIs."""

from datetime import date
from pathlib import Path

import pytest

from api_design_env.contract import contract_of
from api_design_env.formats import read_design, read_file
from api_design_env.formats.descriptions import read_description
from api_design_env.grading.review import exact_breaking_changes, lint
from api_design_env.server.web.editable import editable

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
        ("no-secret-in-query", "/user/login"),
        ("get-is-safe", "/user/logout"),
    },
}


@pytest.mark.skipif(not FOLDER.is_dir(), reason="the public OpenAPI files are not here")
@pytest.mark.parametrize("name", TRUE_ERRORS)
def test_only_true_errors_are_found(name):
    findings = lint(read_file(FOLDER / name).design)
    assert {(it.rule, it.path) for it in findings if it.severity == "error"} == TRUE_ERRORS[name]


@pytest.mark.skipif(not FOLDER.is_dir(), reason="the public OpenAPI files are not here")
@pytest.mark.parametrize("name", [*TRUE_ERRORS, "guru-jira.yaml"])
def test_a_description_does_not_break_itself(name):
    old, new = (read_description(FOLDER / name, to_compare=True) for _ in range(2))
    assert len(old.calls) >= max(1, len(old.design))
    assert (exact_breaking_changes(old.calls, new.calls, date.today()), old.unread) == ((), ())


@pytest.mark.skipif(not FOLDER.is_dir(), reason="the public OpenAPI files are not here")
@pytest.mark.parametrize("name", [*TRUE_ERRORS, "guru-jira.yaml"])
def test_the_editor_holds_all_of_a_description(name):
    design = read_file(FOLDER / name).design
    assert contract_of(read_design(editable(design)).design) == contract_of(design)

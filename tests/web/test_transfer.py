"""What is pasted into the page, or downloaded from it, grades as the document does."""

import json

import pytest
from fastapi import FastAPI
from fastapi.testclient import TestClient

from api_design_env import grade, reference_design
from api_design_env.problems import catalog
from api_design_env.server.web import add_design_page

EXTEND = "g2-library-l3-extend-1"


@pytest.fixture(scope="module")
def page():
    app = FastAPI()
    add_design_page(app, None)
    return TestClient(app)


def download(page, endpoints, problem_id=EXTEND):
    asked = {"endpoints": endpoints, "title": "API", "problem_id": problem_id}
    return page.post("/web/openapi", json=asked).json()


def paste(page, document, problem_id=EXTEND):
    asked = {"text": json.dumps(document), "problem_id": problem_id}
    return page.post("/web/read", json=asked).json()["endpoints"]


def shown(problem_id=EXTEND):
    return [endpoint.as_dict() for endpoint in catalog().problem(problem_id).existing_design]


@pytest.mark.parametrize(
    ("part", "keywords"),
    [("request", {"maxLength": 9}), ("request", {"readOnly": True}), ("reply", {"nullable": True})],
)
def test_a_keyword_that_breaks_clients_survives_pasting_and_editing(page, part, keywords):
    document = download(page, shown() + reference_design(EXTEND))
    assert grade(document, EXTEND).total == 1
    create = document["paths"]["/api/v2/books"]["post"]
    message = create["requestBody"] if part == "request" else create["responses"]["201"]
    message["content"]["application/json"]["schema"]["properties"]["title"] |= keywords
    pasted = paste(page, document)
    edited = [endpoint | {"description": endpoint["description"] + "."} for endpoint in pasted]
    assert grade(pasted, EXTEND).findings == grade(document, EXTEND).findings
    assert grade(edited, EXTEND).total == grade(document, EXTEND).total < 1


def test_a_removal_survives_a_download(page):
    first, *kept = shown()
    removal = {"method": first["method"], "path": first["path"], "remove": True}
    answer = [*kept, *reference_design(EXTEND), removal]
    document = download(page, answer)
    assert first["method"].lower() not in document["paths"].get(first["path"], {})
    pasted = paste(page, document)
    assert first not in pasted
    totals = {grade(form, EXTEND).total for form in (answer, document, [*pasted, removal])}
    assert len(totals) == 1
    assert totals != {1}


@pytest.mark.parametrize("problem_id", [EXTEND, "g2-hotel-l9-extend-4", "g1-marina-hard-extend-3"])
def test_an_untouched_design_comes_back_as_it_was(page, problem_id):
    pasted = paste(page, download(page, shown(problem_id), problem_id), problem_id)
    assert sorted(map(json.dumps, pasted)) == sorted(map(json.dumps, shown(problem_id)))

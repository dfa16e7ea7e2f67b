"""What is pasted, edited and downloaded grades as it does in the library."""

import json

import pytest
from playwright.sync_api import expect
from support.browser import API, serving
from support.deployment import ROOT

from api_design_env import grade, reference_design
from api_design_env.formats import to_openapi
from api_design_env.grading.changes import difference
from api_design_env.problems import catalog

EXTEND = "g2-library-l3-extend-1"


def download(visitor):
    with visitor.page.expect_download() as saved:
        visitor.click("Download OpenAPI")
    return json.loads(saved.value.path().read_text())


@pytest.mark.parametrize("task", ["extend", "repair"])
def test_pasted_changes_are_applied_to_the_existing_design(api, visit, task):
    problem = catalog().problem(f"g3-food_delivery-v1-l5-{task}-1")
    changes = [it.as_dict() for it in difference(problem.existing_design, problem.reference)]
    visitor = visit(api.url, query={"problem_id": problem.id})
    visitor.paste(changes)
    assert sorted(visitor.paths()) == sorted(it.path for it in problem.reference)
    expect(visitor.at(".tags em")).to_have_count(sum("remove" not in it for it in changes))
    visitor.click("Grade")
    visitor.sees("#outcome", "Solved")


def test_removing_a_live_endpoint_is_sent_as_a_removal(api, visit):
    problem = catalog().problem("g2-gym-l5-extend-1")
    visitor = visit(api.url, query={"problem_id": problem.id})
    visitor.endpoint(0).get_by_role("button", name="Remove endpoint").click()
    visitor.click("Grade")
    method, path = problem.existing_design[0][:2]
    assert visitor.last("step")["endpoints"][-1] == {"method": method, "path": path, "remove": True}
    visitor.sees("#unplaced", f"{method} {path}")


def test_pasted_openapi_scores_as_it_does_in_the_library(api, visit):
    document = json.dumps(to_openapi(catalog().problem("blood_bank").reference, "Blood"))
    visitor = visit(api.url, query={"problem_id": "blood_bank"})
    visitor.paste(document)
    visitor.click("Grade")
    assert grade(visitor.last("step"), "blood_bank").total == grade(document, "blood_bank").total


@pytest.mark.parametrize(
    ("part", "keywords"),
    [("request", {"maxLength": 9}), ("request", {"readOnly": True}), ("reply", {"nullable": True})],
)
def test_a_keyword_that_breaks_clients_costs_as_much_on_the_page(api, visit, part, keywords):
    visitor = visit(api.url, query={"problem_id": EXTEND})
    visitor.paste(reference_design(EXTEND))
    document = download(visitor)
    create = document["paths"]["/api/v2/books"]["post"]
    message = create["requestBody"] if part == "request" else create["responses"]["201"]
    message["content"]["application/json"]["schema"]["properties"]["title"] |= keywords
    report = grade(document, EXTEND)
    assert not report.solved
    visitor.paste(document)
    visitor.click("Grade")
    visitor.sees("#total .figure", f"{report.total:.2f}")
    assert grade(visitor.last("step"), EXTEND).findings == report.findings


@pytest.mark.parametrize("problem_id", ["g2-gym-l10-extend-1", "g3-food_delivery-v1-l6-extend-1"])
def test_a_download_comes_back_as_the_same_design(api, visit, problem_id):
    visitor = visit(api.url, query={"problem_id": problem_id})
    visitor.paste(download(visitor))
    expect(visitor.at(".tags em")).to_have_count(0)

    visitor.paste(reference_design(problem_id))
    live = visitor.at(".endpoint").evaluate_all(
        "rows => rows.findIndex((row) => !row.querySelector('.tags em'))"
    )
    visitor.endpoint(live).get_by_role("button", name="Remove endpoint").click()
    visitor.click("Grade")
    paths, total = visitor.paths(), visitor.at("#total .figure").inner_text()
    assert total != "1.00"
    visitor.paste(download(visitor))
    assert sorted(visitor.paths()) == sorted(paths)
    assert f"{grade(download(visitor), problem_id).total:.2f}" == total


def test_a_removal_is_sent_for_a_packs_problem_of_requirements(visit):
    with serving(API, PACK=ROOT / "tests/stored/release_2/pack") as server:
        visitor = visit(server.url, query={"problem_id": "extend-pre-order"})
        path = visitor.paths()[0]
        visitor.endpoint(0).get_by_role("button", name="Remove endpoint").click()
        visitor.click("Grade")
        assert (
            visitor.last("step")["endpoints"][-1].items() > {"path": path, "remove": True}.items()
        )
        visitor.sees("#unplaced", "no-breaking-change")

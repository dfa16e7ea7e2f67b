"""Problems of journeys on the API design page: diagrams, roles, and what each can reach."""

import json

import pytest
from playwright.sync_api import expect
from support.browser import MARKUP, OPENING

from api_design_env import grade, reference_design
from api_design_env.formats import to_openapi
from api_design_env.grading.changes import difference
from api_design_env.problems import catalog


def test_one_click_shows_a_journey_that_works_and_one_that_stops(api, visit):
    visitor = visit(api.url, viewport={"width": 1360, "height": 1000})
    assert visitor.page.url == f"{api.url}/web?problem_id={OPENING}"
    assert visitor.last("reset") == {"problem_id": OPENING, "hints": "explicit"}
    visitor.click("Grade")
    report = grade(visitor.last("step")["endpoints"], OPENING)
    assert len(report.findings) == 2, "The page says that the draft has two mistakes"

    works, stops, *_ = visitor.at(".journey").all()
    expect(works).to_contain_text("Journey 1 works")
    expect(works.locator(".arrow").first).to_contain_text("with order id, reason")
    expect(stops.locator(".arrow")).to_contain_text(["POST /reviews", "PATCH", "read a review"])
    expect(stops).to_contain_text("must see the review's reply")
    assert visitor.has_in_view(stops.locator(".stop"))


def test_the_first_draft_can_be_mended_from_its_diagrams(api, visit):
    visitor = visit(api.url)
    visitor.click("Grade")
    visitor.at(".journey").first.get_by_role("button", name="POST /orders").click()
    visitor.at(".endpoint").nth(1).get_by_label("Access for customer").fill("customer_id == me")
    visitor.endpoint(4).get_by_role("button", name="Remove endpoint").click()
    visitor.click("Add endpoint")
    added = visitor.at(".endpoint").last
    expect(added.locator(".tags")).to_have_text("anyone")
    added.get_by_label("Path").fill("/reviews/{id}")
    added.get_by_label("Description").fill("Read a review")
    added.get_by_role("checkbox", name="customer").check()
    added.get_by_label("Error codes").fill("404")
    added.get_by_label("Response body").fill('{"id": "string", "reply": "string"}')
    visitor.click("Grade")
    visitor.sees("#outcome", "Solved")
    expect(visitor.at(".stop, .forbidden")).to_have_count(0)


def test_every_call_of_a_top_level_problem_is_drawn(api, visit):
    visitor = visit(api.url)
    visitor.page.get_by_label("Level").select_option("10")
    visitor.click("New episode")
    assert visitor.last("reset") == {"level": 10, "hints": "explicit"}
    visitor.sees("#problem", "level 10")
    problem_id = visitor.at("#problem .chip").first.inner_text()
    design = reference_design(problem_id)[::2]
    visitor.paste(design)
    visitor.click("Grade")

    journeys = grade(visitor.last("step")["endpoints"], problem_id).journeys
    for diagram, journey in zip(visitor.at(".journey").all(), journeys, strict=True):
        assert diagram.locator(".request code").all_inner_texts() == [
            part for call in journey.calls for part in (call.method, call.path)
        ]
        stops = [] if journey.completed else [f"Can't {journey.stops_at}"]
        assert diagram.locator(".stop").all_inner_texts() == stops
    visitor.at("#journeys-index button").last.click()
    assert visitor.has_in_view(visitor.at(".journey .story").last)


@pytest.mark.parametrize("hints", ["guided", "none"])
def test_the_page_shows_no_more_than_the_hints_allow(api, visit, hints):
    visitor = visit(api.url, query={"problem_id": OPENING, "hints": hints})
    visitor.click("Grade")
    visitor.sees("#reach", "needs explicit hints")
    expect(visitor.at(".journey")).to_have_count(0)
    expect(visitor.at(".power")).to_have_count(0)


def test_roles_keep_their_spelling_and_stay_text(api, visit):
    visitor = visit(api.url, query={"problem_id": "bike_workshop"})
    path = f"/repairs/{MARKUP}/{{ticket_code}}"
    roles = ["Customer", MARKUP]
    shows = {"status": "string", "price": "number", MARKUP: "string"}
    visitor.paste([{"method": "GET", "path": path, "roles": roles, "response_body": shows}])
    row = visitor.endpoint(0)
    expect(row.locator(".choice")).to_have_text(["Customer", "mechanic", MARKUP])
    row.get_by_role("checkbox", name="mechanic").check()
    visitor.click("Grade")
    assert visitor.last("step")["endpoints"][0]["roles"] == ["Customer", "mechanic", MARKUP]
    visitor.sees(".journey >> nth=0", path)
    expect(visitor.at("main :is(img, b)")).to_have_count(0)


@pytest.mark.parametrize("task", ["extend", "repair"])
def test_pasted_changes_are_applied_to_the_existing_design(api, visit, task):
    problem = catalog().problem(f"g2-gym-l5-{task}-1")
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

"""Problems of journeys on the API design page: diagrams, roles, and what each can reach."""

import pytest
from playwright.sync_api import expect
from support.browser import MARKUP, OPENING

from api_design_env import grade, reference_design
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
        assert diagram.locator(".stop .arrow").all_inner_texts() == stops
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


def test_an_access_condition_is_edited_beside_its_role(api, visit):
    visitor = visit(api.url)
    access = {"Customer": f"{MARKUP} == me", "*": "true"}
    visitor.paste([{"method": "GET", "path": "/orders", "roles": ["customer"], "access": access}])
    visitor.sees(".tags", f"customer if {MARKUP} == me")
    row = visitor.endpoint(0)
    row.get_by_role("checkbox", name="manager").check()
    row.get_by_label("Access for manager").fill("restaurant_id == me.restaurant_id")
    visitor.click("Grade")
    access["manager"] = "restaurant_id == me.restaurant_id"
    assert visitor.last("step")["endpoints"][0]["access"] == access
    visitor.sees(".endpoint .findings", "access-is-readable")
    expect(visitor.at("main :is(img, b)")).to_have_count(0)

    row.get_by_role("checkbox", name="customer").uncheck()
    visitor.click("Grade")
    assert visitor.last("step")["endpoints"][0]["access"].keys() == {"*", "manager"}
    row.get_by_role("checkbox", name="customer").check()
    expect(row.get_by_label("Access for Customer")).to_have_value(access["Customer"])


def test_a_leak_is_shown_with_its_two_callers_and_its_journey(api, visit):
    visitor = visit(api.url)
    visitor.click("Grade")
    leak = visitor.at(".endpoint .finding")
    expect(leak).to_contain_text("can cancel an order that is customer B's")
    expect(leak.locator(".party")).to_have_text(["Customer A", "customer B's record"])
    leak.get_by_role("button", name="Journey 1").click()
    expect(visitor.at(".journey").first).to_be_focused()


def test_a_finding_names_its_journey_without_the_diagrams(api, visit):
    visitor = visit(api.url, query={"problem_id": OPENING, "hints": "guided"})
    visitor.click("Grade")
    visitor.at(".finding").get_by_role("button", name="Journey 2").click()
    expect(visitor.at("#requirements li").nth(1)).to_be_focused()


def test_a_workflow_has_a_lane_for_each_role_and_stops_in_the_right_one(api, visit):
    visitor = visit(api.url)
    design = reference_design(OPENING)
    visitor.paste([own for own in design if own["roles"] != ["manager"]])
    visitor.click("Grade")
    workflow = visitor.at(".journey").nth(1)
    expect(workflow.locator(".lane")).to_have_text(["customer", "manager"])
    steps = workflow.locator(".calls > li")
    expect(steps).to_contain_text(["customer: POST", "manager: Can't", "customer: GET"])
    customer, manager = (head.bounding_box() for head in workflow.locator(".lane .party").all())
    first, second, third = (step.bounding_box()["x"] for step in steps.all())
    assert customer["x"] < first == third < manager["x"] < second < manager["x"] + manager["width"]


def test_a_data_model_in_code_keeps_its_lines(api, visit):
    visitor = visit(api.url)
    paragraphs = catalog().problem(OPENING).brief.split("\n\n")
    assert visitor.at("#brief pre").text_content().strip() == paragraphs[1].partition("\n")[2]

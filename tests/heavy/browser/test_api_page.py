"""The API design page: the editor, the score and the findings."""

import json

import httpx
import pytest
from openapi_spec_validator import validate
from playwright.sync_api import expect
from support.browser import MARKUP

from api_design_env import grade, reference_design
from api_design_env.formats import read_design
from api_design_env.models import EndpointSpec

BOOKMARKS = {"problem_id": "bookmark_manager"}


def test_an_api_episode_from_the_first_click_to_solved(api, visit):
    visitor = visit(api.url, query=BOOKMARKS)
    page = visitor.page
    visitor.sees("#brief", "bookmark")

    visitor.click("Grade the heuristic's draft")
    report = grade(visitor.last("step")["endpoints"], "bookmark_manager")
    assert 0.4 < report.total < 0.95
    visitor.sees("#total", f"{report.total:.2f}")
    scores = [f"{score:.2f}" for score in (*report.scores.values(), report.relevance)]
    expect(page.locator("#dimensions strong")).to_have_text(scores)
    unmet = {finding.constraint for finding in report.findings}
    for index, item in enumerate(page.locator("#requirements li").all()):
        expect(item).to_contain_text("Not met: " if index in unmet else "Met: ")
    visitor.sees("#unplaced", "Missing endpoint")
    visitor.sees(".endpoint >> nth=0", "A list can be filtered in every way")

    visitor.endpoint(0).get_by_label("Query parameters").fill("limit, cursor, tags")
    visitor.click("Grade")
    better = grade(visitor.last("step")["endpoints"], "bookmark_manager")
    assert better.total > report.total
    expect(page.get_by_text("filters-offered")).to_have_count(0)

    answer = json.dumps(reference_design("bookmark_manager"))
    visitor.paste(f"<think>Hmm.</think>Here it is:\n```json\n{answer}\n```")
    visitor.click("Grade")
    visitor.sees("#outcome", "Solved")
    visitor.sees("#requirements-met", "5 of 5 met")
    expect(page.locator("#history strong")).to_contain_text(
        [f"{report.total:.2f}", f"{better.total:.2f}", "1.00"]
    )

    with page.expect_download() as download:
        visitor.click("Download OpenAPI")
    assert download.value.suggested_filename == "bookmark_manager.openapi.json"
    document = json.loads(download.value.path().read_text())
    validate(document)
    assert grade(document, "bookmark_manager").solved


def test_a_draft_outlives_its_last_attempt(api, visit):
    visitor = visit(api.url, query={"problem_id": "todo_crud", "max_attempts": 1, "hints": "none"})
    visitor.paste([{"method": "GET", "path": "/todos"}])
    visitor.click("Grade")
    visitor.sees("#outcome", "No attempts are left")
    visitor.sees("#requirements-met", "Hints are off")
    expect(visitor.page.locator("#requirements .good, .finding")).to_have_count(0)

    first = visitor.last("step")
    visitor.click("Try again with this design")
    visitor.click("Grade")
    assert [json.loads(it)["type"] for it in visitor.sent] == ["reset", "step"] * 2
    assert (visitor.last("step"), visitor.last("reset")["hints"]) == (first, "none")


@pytest.mark.parametrize("task", ["repair", "extend"])
def test_the_existing_design_is_loaded_whole(api, visit, task):
    options = {"task": task, "difficulty": "hard", "seed": 1}
    seen = httpx.post(f"{api.url}/reset", json=options, trust_env=False).json()["observation"]
    visitor = visit(api.url, query=options)
    visitor.click("Grade")
    assert read_design(visitor.last("step")).design == read_design(seen["existing_design"]).design


def test_each_part_of_an_endpoint_has_a_field(api, visit):
    visitor = visit(api.url, query=BOOKMARKS)
    visitor.click("Add endpoint")
    names = visitor.at(".parts [name]").evaluate_all("fields => fields.map(it => it.name)")
    assert set(names) == EndpointSpec.model_fields.keys() - {"remove"}


def test_the_editor_loses_nothing(api, visit):
    endpoint = {
        "method": "FETCH",
        "path": "/a/{id}",
        "status_code": 999,
        "description": "Two\nlines",
        "remove": True,
        "query_params": ["a,b"],
        "error_codes": [404, 409],
        "headers": ["If-Match (string, required)"],
        "request_body": {"price": 10.0, "id": 2**63 + 1, "__proto__": {"tags": [{"a": "string"}]}},
        "response_body": [{"id": "string"}],
    }
    visitor = visit(api.url, query=BOOKMARKS)
    visitor.paste([endpoint])
    row = visitor.endpoint(0)
    row.get_by_label("Path").fill("/b")
    for label in ("Request body", "Response body", "Error codes", "Headers", "Status"):
        row.get_by_label(label).press_sequentially(" ")
    row.get_by_role("button", name="Remove endpoint").click()
    visitor.click("Undo")
    visitor.click("Try the heuristic")
    visitor.reload()
    visitor.click("Undo")
    visitor.sees(".parts", "Also sent: remove")
    visitor.click("Grade")
    # As text, since 10.0 == 10.
    (sent,) = visitor.last("step")["endpoints"]
    assert json.dumps(sent, sort_keys=True) == json.dumps(endpoint | {"path": "/b"}, sort_keys=True)


@pytest.mark.parametrize(
    ("label", "text", "words"),
    [
        ("Request body", '{"title": ', "not valid JSON"),
        ("Response body", "7", "A body is an object"),
        ("Error codes", "404, gone", "A status is a number"),
        ("Path", " ", "needs a path"),
    ],
)
def test_a_malformed_field_is_explained_and_spends_nothing(api, visit, label, text, words):
    visitor = visit(api.url)
    visitor.paste([{"method": "POST", "path": "/a"}])
    row = visitor.endpoint(0)
    row.get_by_label(label).fill(text)
    row.get_by_role("button", expanded=True).click()
    visitor.click("Grade")
    visitor.sees("#error", "POST /a")
    expect(row).to_contain_text(words)
    expect(row.get_by_label(label)).to_be_focused()
    expect(row.get_by_label(label)).to_have_value(text)
    visitor.sees("#attempt", "0 of 5")


def test_refused_input_is_explained_and_the_draft_stays(api, visit):
    visitor = visit(api.url)
    visitor.paste('[{"method": "GET", "path": "/kept"}, {"method": "GE')
    visitor.sees("#reading", "cut off")
    assert visitor.page.locator("#reading").inner_text().count("cut off") == 1
    for text, words in [
        ("Hello", "No design was found"),
        ("x" * 2**20, "limit of 1 MB"),
        ("[]", "no endpoints"),
        ('{"openapi": "3.1.0", "paths": {}}', "draft is unchanged"),
    ]:
        visitor.paste(text)
        visitor.sees("#paste-error", words)
        visitor.click("Cancel")
    visitor.endpoint(0).get_by_label("Description").fill("x" * 10_001)
    visitor.click("Grade")
    visitor.sees("#error", "10,000")
    visitor.sees("#endpoints", "/kept")


def test_markup_in_a_design_stays_text(api, visit):
    visitor = visit(api.url, query=BOOKMARKS)
    path = f"/{MARKUP}/" + "🙂" * 500  # Longer than a finding quotes.
    visitor.paste([{"method": "GET", "path": path, "description": MARKUP}])
    visitor.endpoint(0).get_by_label("Response body").fill(json.dumps({MARKUP: MARKUP}))
    visitor.click("Grade")
    visitor.sees(".summary", f"{path} {MARKUP}")
    visitor.sees(".endpoint .findings", "well-formed-path")
    visitor.sees(".endpoint .findings", MARKUP)
    expect(visitor.page.locator("main :is(img, b)")).to_have_count(0)


def test_api_design_by_keyboard(api, visit):
    visitor = visit(api.url)
    keyboard = visitor.page.keyboard
    visitor.tab_to("[name=problem_id]")
    keyboard.type("todo_crud\n")
    visitor.sees("#status", "Ready for todo_crud")
    visitor.tab_to("#heuristic-first")
    keyboard.press("Enter")
    visitor.sees("#status", "Attempt 1")
    expect(visitor.page.locator("#grade")).to_be_focused()

    visitor.tab_to("#add", "Shift+Tab")
    keyboard.press("Space")
    keyboard.type("/typed")
    keyboard.press("Control+Enter")
    visitor.sees("#status", "Attempt 2")
    assert visitor.last("step")["endpoints"][-1]["path"] == "/typed"
    visitor.tab_to("text=Remove endpoint")
    keyboard.press("Enter")
    expect(visitor.page.locator("#undo")).to_be_focused()

    visitor.tab_to("#paste-open", "Shift+Tab")
    keyboard.press("Enter")
    keyboard.insert_text(json.dumps(reference_design("todo_crud")))
    keyboard.press("Control+Enter")
    visitor.sees("#reading", "Read 5 endpoints")
    expect(visitor.page.locator("#paste-open")).to_be_focused()
    keyboard.press("Control+Enter")
    visitor.sees("#status", "Solved")


@pytest.mark.parametrize(
    ("mode", "words"),
    [
        ("shaped", "Reward 1.20: the score, and a bonus of 0.20 for raising it"),
        ("gain", "Reward 1.00: only what beats the best score is paid"),
    ],
)
def test_the_reward_is_explained(api, visit, mode, words):
    visitor = visit(api.url, query={"problem_id": "todo_crud", "reward_mode": mode})
    visitor.paste(reference_design("todo_crud"))
    visitor.click("Grade")
    visitor.sees("#total", words)


def test_the_count_of_findings_leads_to_each_of_them(api, visit):
    visitor = visit(api.url, query={"problem_id": "dog_shelter"})
    design = [it | {"roles": []} for it in reference_design("dog_shelter")[3:]]
    findings = grade(design, "dog_shelter").findings
    assert {it.path is None for it in findings} == {True, False}
    visitor.paste(design)
    visitor.click("Grade")
    reached = []
    for _ in findings:
        visitor.click(f"{len(findings)} findings")
        assert visitor.has_in_view(visitor.at(".finding:focus"))
        reached.append(visitor.at(".finding:focus > p").first.inner_text().strip())
    assert sorted(reached) == sorted(it.message for it in findings)


def test_a_result_is_marked_once_the_design_has_changed(api, visit):
    visitor = visit(api.url, query={"problem_id": "todo_crud"})
    visitor.paste([{"method": "GET", "path": "/todos"}])
    visitor.paste(reference_design("todo_crud"))
    visitor.click("Grade")

    def check(*, is_current):
        visitor.sees("#outcome", "Solved" if is_current else "Out of date")
        assert ("Solved" in visitor.at("main").inner_text()) == is_current

    check(is_current=True)
    visitor.click("Undo")
    check(is_current=False)
    visitor.click("Redo")
    check(is_current=True)
    visitor.endpoint(0).get_by_label("Request body").fill("{")
    check(is_current=False)
    visitor.at(".endpoint").get_by_label("Request body").fill("")
    check(is_current=True)
    visitor.paste([{"method": "GET", "path": "/other"}])
    check(is_current=False)
    visitor.reload()
    check(is_current=False)

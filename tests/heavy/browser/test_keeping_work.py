"""Reloading, leaving, undoing and starting afresh lose nothing."""

import pytest
from playwright.sync_api import expect
from support.browser import SQL_TASKS

from sql_agent_env import gold_query


def reload(visitor):
    visitor.reload()


def follow_a_link_and_go_back(visitor):
    visitor.page.get_by_role("link", name="Schemas").click()
    visitor.page.wait_for_url("**/schema")
    visitor.page.go_back()
    visitor.arrived()


def open_another_episode_and_go_back(visitor):
    visitor.page.goto(f"{visitor.url}/web?seed=3")
    visitor.arrived()
    visitor.page.go_back()
    visitor.arrived()


def start_an_episode_with_the_same_options_and_go_back(visitor):
    address = visitor.page.url
    for elsewhere in (f"{visitor.url}/schema", address):
        visitor.page.goto(elsewhere)
    visitor.arrived()
    visitor.click("New episode")
    assert visitor.page.url == address
    for _ in range(2):
        visitor.page.go_back()
    visitor.arrived()


def start_two_episodes_and_undo_them(visitor):
    for button in ("New episode", "New episode", "Undo", "Undo"):
        visitor.click(button)


INTERRUPTIONS = pytest.mark.parametrize(
    "interrupt",
    [
        reload,
        follow_a_link_and_go_back,
        open_another_episode_and_go_back,
        start_an_episode_with_the_same_options_and_go_back,
        start_two_episodes_and_undo_them,
    ],
)


@INTERRUPTIONS
def test_a_design_and_its_episode_come_back(api, visit, interrupt):
    visitor = visit(api.url)
    visitor.click("Grade")
    row = visitor.endpoint(1)
    row.get_by_label("Description").fill("Typed a moment ago")
    row.get_by_label("Request body").fill('{"half": ')
    before = visitor.at("main").inner_text()
    interrupt(visitor)
    assert visitor.at("main").inner_text() == before
    expect(row.get_by_label("Request body")).to_have_value('{"half": ')

    row.get_by_label("Request body").fill("")
    visitor.click("Grade")
    visitor.sees("#attempt", "2 of 5")
    assert visitor.last("step")["endpoints"][1]["description"] == "Typed a moment ago"


@INTERRUPTIONS
def test_a_query_and_its_episode_come_back(sql, visit, interrupt):
    visitor = visit(sql.url)
    visitor.run(gold_query(SQL_TASKS[0]))
    visitor.run("SELECT 1")
    visitor.at("#query").fill("SELECT 2 -- typed a moment ago")
    before = visitor.at("main").inner_text()
    interrupt(visitor)
    assert visitor.at("main").inner_text() == before

    visitor.click("Run")
    visitor.sees("#attempt", "Attempt 3 of 3")
    assert visitor.last("step") == {"sql_query": "SELECT 2 -- typed a moment ago"}


def test_undo_goes_back_step_by_step(api, visit):
    visitor = visit(api.url)
    paths = visitor.paths()
    visitor.endpoint(0).get_by_role("button", name="Remove endpoint").click()
    visitor.endpoint(4).get_by_label("Path").fill("/typed")
    visitor.click("Grade")
    visitor.click("Undo")
    assert visitor.paths() == paths[1:]
    visitor.click("Undo")
    assert visitor.paths() == paths
    expect(visitor.button("Undo")).to_be_disabled()
    visitor.sees("#attempt", "1 of 5")
    for _ in range(2):
        visitor.click("Redo")
    assert visitor.paths() == [*paths[1:-1], "/typed"]


@pytest.fixture(params=["api", "sql"])
def second_episode(request, visit):
    """A visitor who has spent an attempt in a second episode, and a field of its draft."""
    if request.param == "sql":
        visitor = visit(request.getfixturevalue("sql").url)
        visitor.click("New episode")
        visitor.run("SELECT 1")
        return visitor, visitor.at("#query")
    visitor = visit(request.getfixturevalue("api").url)
    visitor.endpoint(0)
    visitor.click("New episode")
    visitor.paste([{"method": "GET", "path": "/orders"}])
    visitor.click("Grade")
    return visitor, visitor.endpoint(0).get_by_label("Description")


def test_undo_takes_back_what_was_typed_in_a_field(second_episode):
    visitor, field = second_episode
    text, attempt = field.input_value(), visitor.at("#attempt").inner_text()
    field.press_sequentially(" typed")
    visitor.click("Undo")
    expect(field).to_have_value(text)
    visitor.sees("#attempt", attempt)
    visitor.click("Redo")
    assert "typed" in field.input_value()


def test_an_undone_episode_outlasts_work_in_the_one_before(second_episode):
    visitor, field = second_episode
    field.fill("in the second")
    attempt = visitor.at("#attempt").inner_text()
    while visitor.button("Undo").is_enabled():
        visitor.click("Undo")
    expect(visitor.at("#attempt")).not_to_have_text(attempt)
    field.fill("in the first")
    visitor.click("New episode")
    while visitor.button("Redo").is_enabled():
        visitor.click("Redo")
    expect(field).to_have_value("in the second")
    visitor.sees("#attempt", attempt)
    while visitor.at("#attempt").inner_text() == attempt:
        visitor.click("Undo")
    visitor.click("Undo")
    expect(field).to_have_value("in the first")


def test_without_storage_the_page_warns_and_going_back_still_works(sql, visit):
    visitor = visit(sql.url)
    visitor.page.add_init_script(
        "Object.defineProperty(window, 'sessionStorage', { get() { throw new Error('Denied') } })"
    )
    visitor.reload()
    expect(visitor.page.get_by_text("a reload may lose your work")).to_be_visible()
    visitor.click("Run")
    assert not visitor.was_asked_to_stay
    follow_a_link_and_go_back(visitor)
    assert visitor.was_asked_to_stay
    visitor.sees("#attempt", "Attempt 2 of 3")


def test_the_draft_is_stored_when_its_history_is_too_large(api, visit):
    visitor = visit(api.url)
    visitor.page.evaluate("sessionStorage.filler = 'x'.repeat(5 * 2 ** 20 - 40_000)")
    for number in range(4):
        visitor.paste([{"method": "GET", "path": f"/{number}", "description": "x" * 9000}] * 2)
    visitor.reload()
    assert visitor.paths() == ["/3"] * 2
    expect(visitor.button("Undo")).to_be_disabled()

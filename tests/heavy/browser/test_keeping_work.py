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


def start_two_episodes_and_undo_them(visitor):
    for button in ("New episode", "New episode", "Undo", "Undo"):
        visitor.click(button)


INTERRUPTIONS = pytest.mark.parametrize(
    "interrupt",
    [
        reload,
        follow_a_link_and_go_back,
        open_another_episode_and_go_back,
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


def test_undo_goes_back_step_by_step_and_keeps_what_was_typed(api, visit):
    visitor = visit(api.url)
    paths = visitor.paths()
    for _ in range(2):
        visitor.endpoint(0).get_by_role("button", name="Remove endpoint").click()
    visitor.endpoint(1).get_by_label("Path").fill("/typed")
    visitor.click("Grade")
    visitor.click("Undo")
    assert visitor.paths() == [*paths[1:3], "/typed", *paths[4:]]
    visitor.click("Undo")
    assert visitor.paths() == [*paths[:3], "/typed", *paths[4:]]
    expect(visitor.button("Undo")).to_be_disabled()
    visitor.sees("#attempt", "1 of 5")
    visitor.click("Redo")
    assert visitor.paths() == [*paths[1:3], "/typed", *paths[4:]]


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

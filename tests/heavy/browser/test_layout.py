"""What is in view, on a desk and on a phone."""

import json

import pytest
from playwright.sync_api import expect
from support.browser import PHONE, SQL_TASKS

from sql_agent_env import gold_query

LARGE = {"problem_id": "g2-gym-l10-extend-1", "max_attempts": 100}


def test_nothing_scrolls_sideways_on_a_phone(api, sql, visit):
    def fits(visitor):
        return visitor.page.evaluate("document.documentElement.scrollWidth") == 390

    designer = visit(api.url, query=LARGE, **PHONE)
    designer.at("#reset-toggle").click()
    designer.endpoint(0).get_by_label("Path").fill("/" + "long" * 100)
    designer.click("Grade")
    assert fits(designer)

    analyst = visit(sql.url, **PHONE)
    analyst.click("Run")
    assert fits(analyst)
    analyst.run(f"SELECT {'long' * 100}")
    assert fits(analyst)


@pytest.mark.parametrize("is_pinned", [False, True])
def test_the_field_that_has_the_focus_is_in_view_on_a_phone(api, visit, is_pinned):
    visitor = visit(api.url, **PHONE)
    if is_pinned:
        visitor.click("Pin the brief")
    row = visitor.endpoint(3)
    row.get_by_label("Method").focus()
    stops = row.locator(".parts :is(input, textarea, button)").count()
    for key in ["Tab"] * stops + ["Shift+Tab"] * stops:
        visitor.page.keyboard.press(key)
        assert visitor.has_in_view(row.locator(":focus"))


def test_tabbing_through_the_bar_of_actions_scrolls_nothing(api, visit):
    visitor = visit(api.url, query=LARGE)
    visitor.at("#add").evaluate("node => node.focus({ preventScroll: true })")
    visitor.tab_to("#grade")
    assert visitor.page.evaluate("scrollY") == 0


def test_a_malformed_field_is_not_under_its_notice(api, visit):
    visitor = visit(api.url, **PHONE)
    field = visitor.endpoint(0).get_by_label("Error codes")
    field.fill("gone")
    visitor.at(".endpoint").last.evaluate("node => node.scrollIntoView()")
    visitor.button("Grade").dispatch_event("click")
    visitor.sees("#error", "correct the marked field")
    assert visitor.has_in_view(field)


@pytest.mark.parametrize(("name", "label"), [("api", "Problem id"), ("sql", "Task id")])
def test_a_mistyped_id_stays_in_view_with_its_error(request, visit, name, label):
    visitor = visit(request.getfixturevalue(name).url, **PHONE)
    field = visitor.page.get_by_label(label)
    field.fill("nope")
    visitor.click("New episode")
    expect(field).to_be_focused()
    assert visitor.has_in_view(field)
    assert visitor.has_in_view(visitor.at("#reset-error .callout"))
    expect(visitor.at("#reset-error details p")).to_be_hidden()


@pytest.mark.parametrize("width", [390, 900, 1400])
def test_the_brief_stays_in_view_while_editing(api, visit, width):
    visitor = visit(api.url, query=LARGE, viewport={"width": width, "height": 740})
    if width == 390:
        visitor.click("Pin the brief")
    visitor.at("#filter").fill("/")  # It unfolds every group.
    field = visitor.endpoint(40).get_by_label("Path")
    field.fill("/far/down")
    assert visitor.has_in_view(field)
    assert visitor.has_in_view(visitor.at("#task"))


@pytest.mark.parametrize("keeps_the_focus", [False, True])
def test_grading_on_a_phone_shows_the_results(api, visit, keeps_the_focus):
    visitor = visit(api.url, **PHONE)
    visitor.endpoint(4).get_by_label("Description").fill("Typed")
    if keeps_the_focus:  # As Safari does, where a tapped button doesn't take it.
        visitor.button("Grade").dispatch_event("click")
    else:
        visitor.button("Grade").click()
    visitor.sees("#status", "Attempt 1")
    visitor.settle()
    assert visitor.has_in_view(visitor.at("#score"))
    assert visitor.has_in_view(visitor.at(".journey").first)


def test_a_query_on_a_phone_leads_to_its_result_or_the_next_field(sql, visit):
    visitor = visit(sql.url, **PHONE)
    for task in SQL_TASKS[:-1]:
        visitor.at("#query").fill(gold_query(task))
        visitor.button("Run").evaluate("node => node.scrollIntoView({ block: 'end' })")
        visitor.click("Run")
        for part in ("#asked .good", "#question", "#query"):
            assert visitor.has_in_view(visitor.at(part)), part
    visitor.run("SELECT 1")
    assert visitor.has_in_view(visitor.at("#verdict"))
    visitor.run(gold_query(SQL_TASKS[-1]))
    assert visitor.has_in_view(visitor.at("#summary"))


def test_the_colours_follow_the_system(api, visit):
    def brightness(scheme):
        page = visit(api.url, color_scheme=scheme).page
        colour = page.evaluate("getComputedStyle(document.body).backgroundColor")
        return max(json.loads(f"[{colour[4:-1]}]"))

    assert brightness("dark") < 50
    assert brightness("light") > 200

"""An attempt is spent once, and on purpose."""

import pytest
from playwright.sync_api import expect

from api_design_env import reference_design
from sql_agent_env import gold_query


@pytest.fixture(params=["api", "sql"])
def ready(request, visit):
    """A visitor with something to send, the button that sends it, and a field of the draft."""
    visitor = visit(request.getfixturevalue(request.param).url)
    if request.param == "sql":
        return visitor, visitor.button("Run"), visitor.at("#query")
    return visitor, visitor.button("Grade"), visitor.endpoint(0).get_by_label("Path")


def hold(visitor, key):
    for _ in range(5):
        visitor.page.keyboard.down(key)
        visitor.settle()


def test_a_double_click_is_one_attempt(ready):
    visitor, button, _ = ready
    visitor.double_click(button)
    assert len(visitor.all("step")) == 1
    expect(visitor.at("#error")).to_be_empty()


@pytest.mark.parametrize("with_control", [True, False])
def test_a_held_key_is_one_attempt(ready, with_control):
    visitor, button, field = ready
    (field if with_control else button).focus()
    if with_control:
        visitor.page.keyboard.down("Control")
    hold(visitor, "Enter")
    assert len(visitor.all("step")) == 1
    expect(visitor.at("#error")).to_be_empty()


def test_enter_in_a_field_is_no_attempt(ready):
    visitor, _, field = ready
    field.press("Enter")
    visitor.settle()
    assert visitor.all("step") == []


def test_the_same_again_is_sent_only_when_asked_twice(ready):
    visitor, button, _ = ready
    for _ in range(2):
        button.click()
        visitor.settle()
    visitor.sees("#error", "just graded")
    assert len(visitor.all("step")) == 1
    visitor.click("Send it anyway")
    assert len(visitor.all("step")) == 2


def test_nothing_is_no_attempt(api, sql, visit):
    designer, analyst = visit(api.url, query={"problem_id": "todo_crud"}), visit(sql.url)
    designer.click("Grade")
    designer.sees("#error", "Add or paste an endpoint")
    designer.click("Add endpoint")
    designer.click("Grade")
    designer.sees(".endpoint", "needs a path")
    analyst.run(" \n")
    analyst.sees("#error", "Write a query")
    assert designer.all("step") == analyst.all("step") == []


def test_a_press_after_the_end_leaves_the_result(api, sql, visit):
    designer = visit(api.url, query={"problem_id": "todo_crud"})
    designer.paste(reference_design("todo_crud"))
    analyst = visit(sql.url, query={"task_id": "simple_select"})
    analyst.at("#query").fill(gold_query("simple_select"))
    for visitor, name, result in [(designer, "Grade", "Solved"), (analyst, "Run", "1.0 of 1")]:
        visitor.double_click(visitor.button(name))
        visitor.button(name).press("Control+Enter")
        visitor.sees("#error", "This episode is over")
        visitor.sees("main", result)
        assert (len(visitor.all("reset")), len(visitor.all("step"))) == (1, 1)


def test_the_heuristic_leaves_the_design_of_an_ended_episode(api, visit):
    visitor = visit(api.url, query={"problem_id": "todo_crud"})
    visitor.paste(reference_design("todo_crud"))
    visitor.click("Grade")
    before = visitor.at("main").inner_text()
    visitor.button("Try the heuristic").press("Enter")
    visitor.sees("#error", "This episode is over")
    assert visitor.at("main").inner_text() == before


@pytest.mark.parametrize("counts", [(1, 2), (1, 1)], ids=["counted", "as taps that aren't"])
def test_a_second_click_is_not_for_a_control_that_has_moved_under_it(api, visit, counts):
    visitor = visit(api.url)
    paths = visitor.paths()
    remove = visitor.endpoint(1).get_by_role("button", name="Remove endpoint")
    visitor.button("Grade").hover()
    box = visitor.button("Grade").bounding_box()
    # However slow the machine is, the clicks are 200 ms apart.
    visitor.page.evaluate(
        "Object.defineProperty(Event.prototype, 'timeStamp', { get: () => window.now })"
    )
    for now, count in zip((1000, 1200), counts, strict=True):
        visitor.page.evaluate("now => { window.now = now }", now)
        visitor.page.mouse.down(click_count=count)
        visitor.page.mouse.up(click_count=count)
        visitor.settle()
        # Where a finding pushes it depends on the window and the fonts.
        remove.evaluate(
            """(node, { x, y }) => Object.assign(
                node.style, { position: "fixed", zIndex: 9, left: `${x}px`, top: `${y}px` })""",
            box,
        )
    assert visitor.paths() == paths
    assert len(visitor.all("step")) == 1
    visitor.page.evaluate("window.now = 2000")
    visitor.page.mouse.down()
    visitor.page.mouse.up()
    assert visitor.paths() == [paths[0], *paths[2:]]

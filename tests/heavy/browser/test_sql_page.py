"""The SQL page: questions, results and the progress through an episode."""

import pytest
from playwright.sync_api import expect
from support.browser import MARKUP, SQL_TASKS

from sql_agent_env import gold_query


def test_an_sql_episode(sql, visit):
    visitor = visit(sql.url)
    page = visitor.page
    visitor.sees("#schema", "CREATE TABLE order_items")
    visitor.click("Run")
    expect(page.get_by_role("columnheader").first).to_have_text("customer_id")
    visitor.sees("#result", "first 5 of")
    visitor.sees("#asked", "Hint.")
    visitor.run("SELECT nope")
    visitor.sees("#verdict", "ERROR: no such column: nope")
    visitor.sees("#attempt", "Attempt 3 of 3")

    for task, following in zip(SQL_TASKS, [*SQL_TASKS[1:], SQL_TASKS[-1]], strict=True):
        visitor.run(gold_query(task))
        visitor.sees("#verdict", "Reward 1.00")
        visitor.sees("#graded", task)
        visitor.sees("#about", following)
    expect(page.locator("#progress li")).to_contain_text(["1.00 in 3", "1.00 in 1", "1.00 in 1"])
    expect(page.locator("#summary .figure")).to_have_text("3.0 of 3")
    assert visitor.has_in_view(page.locator("#summary"))
    visitor.click("Play again")
    visitor.sees("#about", SQL_TASKS[0])


def test_a_failed_task_is_said_to_have_ended(sql, visit):
    visitor = visit(sql.url)
    for number in range(3):
        expect(visitor.at("#asked")).not_to_contain_text("has ended")
        visitor.run(f"SELECT {number}")
    visitor.sees("#asked", "Task 1 has ended: no attempts are left")
    visitor.sees("#about", SQL_TASKS[1])
    visitor.run(gold_query(SQL_TASKS[1]))
    visitor.sees("#asked", "Task 2 is passed")
    visitor.sees("#so-far", "1.0 of 3")


def test_a_pass_short_of_full_marks_on_the_last_attempt_is_a_pass(sql, visit):
    visitor = visit(sql.url, query={"max_attempts": 1})
    visitor.run(f"SELECT *, 1 AS spare FROM ({gold_query(SQL_TASKS[0]).rstrip(';')})")
    assert 0.7 <= float(visitor.at("#verdict .figure").inner_text()) < 0.95
    visitor.sees("#asked .good", "Task 1 is passed")
    expect(visitor.at("#progress .bar").first).to_contain_class("good")


@pytest.mark.parametrize("query", [{"task_id": "window_ranking"}, {"difficulty": "hard"}])
def test_a_task_that_is_opened_by_a_link_has_probes(sql, visit, query):
    visitor = visit(sql.url, query=query)
    visitor.click("Probe")
    visitor.sees("#probes", "4 of 5 left")


def test_probes_show_rows_and_spend_no_attempt(sql, visit):
    visitor = visit(sql.url)
    visitor.sees("#probes", "5 of 5 left")
    visitor.run("SELECT 1")
    visitor.at("#query").fill("SELECT name FROM sqlite_master WHERE type = 'table'")
    visitor.button("Probe").dblclick()
    visitor.sees("#probe-list [open]", "order_items")
    visitor.click("Probe")
    visitor.run(f"<sql>SELECT [{MARKUP}]</sql>")
    visitor.reload()
    visitor.sees("#probe-list [open]", f"no such column: {MARKUP}")
    expect(visitor.at("#probe-list details")).to_have_count(2)
    expect(visitor.at("main :is(img, b)")).to_have_count(0)
    visitor.sees("#probes", "3 of 5 left")
    visitor.sees("#attempt", "Attempt 2 of 3")
    visitor.sees("#result", "SELECT 1")


def test_probes_run_out_for_a_task_and_can_be_off(sql, visit):
    visitor = visit(sql.url, query={"max_probes": 1})
    visitor.click("Probe")
    expect(visitor.button("Probe")).to_be_disabled()
    visitor.run(gold_query(SQL_TASKS[0]))
    expect(visitor.button("Probe")).to_be_enabled()

    visitor.page.get_by_label("Max probes").fill("0")
    visitor.click("New episode")
    expect(visitor.at("#probes")).to_be_hidden()
    expect(visitor.at("#probe")).to_be_hidden()


def test_a_result_is_marked_once_the_query_has_changed(sql, visit):
    visitor = visit(sql.url)
    visitor.run("SELECT 1")
    expect(visitor.at("#graded")).not_to_contain_text("Out of date")
    visitor.at("#query").fill("SELECT 2")
    visitor.sees("#graded", "Out of date")
    visitor.sees("#result", "SELECT 1")


def test_markup_in_an_sql_result_stays_text(sql, visit):
    visitor = visit(sql.url)
    cells = [MARKUP, "a | b", "\\", "\\|", "", "ERROR: no", "---"]
    columns = ", ".join(f"'{cell}' AS \"{cell}.\"" for cell in cells)
    visitor.run(f"SELECT {columns}")
    expect(visitor.page.locator("th")).to_have_text([f"{cell}." for cell in cells])
    expect(visitor.page.locator("td")).to_have_text(cells)
    visitor.run(f"SELECT [{MARKUP}]")
    visitor.sees("#verdict", f"no such column: {MARKUP}")
    visitor.run(f"SELECT 1 AS one WHERE 0 -- {MARKUP}")
    visitor.sees("#result", MARKUP)
    visitor.sees("#result", "0 rows")
    expect(visitor.page.locator("main :is(img, b)")).to_have_count(0)


def test_sql_by_keyboard(sql, visit):
    visitor = visit(sql.url)
    keyboard = visitor.page.keyboard
    visitor.tab_to("#query")
    for task in SQL_TASKS:
        keyboard.press("ControlOrMeta+a")
        keyboard.insert_text(gold_query(task))
        keyboard.press("Control+Enter")
        visitor.sees("#graded", task)
    visitor.sees("#summary", "The episode is done")
    visitor.tab_to(".rows")

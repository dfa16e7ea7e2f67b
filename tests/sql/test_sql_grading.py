"""The reward table, and the reading of a model's reply."""

import json
import random

import pytest

from sql_agent_env import gold_query, grade
from sql_agent_env.episode import Episode, record
from sql_agent_env.grading.values import GoldColumn, normalize
from sql_agent_env.result_text import result_text

US = "FROM customers WHERE country = 'United States'"
GOLD = f"SELECT name, city {US} ORDER BY name"
DRAFT = "SELECT name FROM customers"


def score(query, task_id="simple_select"):
    return grade(query, task_id).total


@pytest.mark.parametrize(
    ("query", "low", "high"),
    [
        (f"SELECT city AS name, name AS city {US} ORDER BY 2", 1, 1),
        (f"SELECT name AS `Full Name`, city AS [The City] {US} ORDER BY 1", 1, 1),
        (f"SELECT name, city {US} AND name <> 'update; ```drop``` </think>' ORDER BY 1", 1, 1),
        (f"SELECT name, city {US} ORDER BY name DESC", 0.9, 0.9),
        (f"SELECT name, city, email {US} ORDER BY name", 0.7, 0.99),
        (f"SELECT * {US}", 0.7, 0.99),
        (f"SELECT name {US} ORDER BY name", 0.6, 0.6),
        (f"SELECT name {US} ORDER BY name DESC", 0.5, 0.5),
        (f"SELECT name {US}", 0.5, 0.5),
        (f"SELECT city {US} ORDER BY city", 0.4, 0.45),
        (f"SELECT name, email {US} ORDER BY name", 0.6, 0.65),
        (f"{GOLD} LIMIT 3", 0.05, 0.5),
        (f"SELECT name, city {US} UNION ALL {GOLD}", 0, 0.3),
        ("SELECT name, city FROM customers ORDER BY name", 0.05, 0.3),
        ("SELECT name, city FROM customers WHERE customer_id IN (1,2,3,7,9,10) ORDER BY 1", 0, 0),
        (f"SELECT name, city {US} AND 0", 0, 0),
        ("SELECT nme FROM customers", 0, 0),
    ],
)
def test_reward_table(query, low, high):
    assert low <= score(query) <= high


def test_right_values_in_the_wrong_rows_do_not_pass():
    shifted = "coalesce(lead(name) OVER w, first_value(name) OVER w)"
    assert score(f"SELECT {shifted}, city {US} WINDOW w AS (ORDER BY customer_id)") < 0.6


def test_stored_columns_beside_a_window_function_are_not_guesses():
    query = gold_query("window_ranking").replace("c.name", "c.*")
    assert 0.7 <= score(query, "window_ranking") < 1


def test_every_column_of_a_join_is_only_extra_columns():
    query = gold_query("largest_orders").replace("o.order_id, c.name, o.total_amount", "*")
    assert 0.7 <= score(query, "largest_orders") < 1


@pytest.mark.parametrize(
    ("task_id", "query"),
    [
        ("join_aggregation", "SELECT DISTINCT category FROM products"),
        ("category_share", "SELECT DISTINCT category, 0 FROM products ORDER BY 1"),
        ("price_levels", "SELECT product_id, category FROM products ORDER BY 1"),
        ("latest_order", "SELECT DISTINCT customer_id FROM orders ORDER BY 1"),
        ("days_between_orders", "SELECT order_id FROM orders ORDER BY 1"),
    ],
)
def test_listing_the_keys_without_the_work_pays_little(task_id, query):
    assert 0 < score(query, task_id) <= 0.3


@pytest.mark.parametrize("guesses", [4, 40, 400])
def test_guessing_many_columns_pays_nothing(guesses):
    columns = ", ".join(["sum(status = 'cancelled')", *[f"count(*) - {n}" for n in range(guesses)]])
    assert score(f"SELECT {columns} FROM orders", "cancelled_count") == 0


@pytest.mark.parametrize(
    ("query", "is_filter"),
    [
        ("select count(*) from orders where status = 'canceled'", True),
        ("SELECT sum(1) FROM orders WHERE status IN ('Cancelled') AND order_id < 0", True),
        ("SELECT sum(CASE WHEN status LIKE 'x%' THEN 1 ELSE 0 END) + 1 FROM orders", True),
        ("SELECT count(*) FROM orders JOIN customers ON status = name", True),
        ("SELECT 4", False),
        ("SELECT iif(1 = 0, 3, 4)", False),
        ("SELECT DISTINCT 0 FROM orders WHERE order_id > 0", False),
        ("SELECT count(DISTINCT status) FROM orders WHERE status = 'cancelled'", False),
    ],
)
def test_an_empty_filter_is_told_from_a_constant(query, is_filter):
    report = grade(query, "cancelled_count")
    assert report.total < 0.14
    assert ("matches no row" if is_filter else "doesn't depend on the data") in report.feedback


def test_an_error_on_a_hidden_database_quotes_nothing():
    report = grade(
        "SELECT iif(customer_id > 10, json_extract('{}', name), name), city FROM customers",
        "simple_select",
    )
    assert (report.total, report.error) == (0, None)
    assert report.feedback == (
        "The query ran here, but failed or ran out of budget on a hidden database."
    )


@pytest.mark.parametrize(
    ("gold", "given", "same"),
    [
        (10 / 3, 3.33, True),
        (10 / 3, "3.3333", True),
        (3.33, 10 / 3, True),
        (0.125, 0.13, True),
        (0.125, 0.12, True),
        (0.1 + 0.2, 0.3, True),
        ("2014", 2014.0, True),
        (10 / 3, 3.3, False),
        (10 / 3, 3.34, False),
        (10 / 3, 3, False),
        (0.003, 0, False),
        (2**60, 2**60 + 1, False),
        (None, 0, False),
        (float("inf"), 1.5, False),
    ],
)
def test_same_value(gold, given, same):
    column = GoldColumn([normalize(gold)])
    assert (column.key(normalize(given)) == column.key(normalize(gold))) is same


@pytest.mark.parametrize(
    "reply",
    [
        f"-- select the US customers\n{GOLD}; -- done",
        f"/* DROP TABLE x; */ {GOLD};;",
        f"\ufeff{GOLD}\r\n",
        "Select name,\n\nCity\nFrom customers\n\nWhere country = 'United States' Order by name",
        f"With us As (\nSelect *\n{US})\nSelect name, city From us Order By 1",
        f'WITH "in the US" AS (SELECT * {US})\nSELECT name, city FROM "in the US" ORDER BY 1',
        f"WITH -- a\n/* b */ us AS (SELECT * {US})\nSELECT name, city FROM us ORDER BY 1",
        pytest.param(f"```{' ' * 150_000}{GOLD}", id="a run of spaces"),
        f"```sql\n{GOLD};\n```",
        f"```{GOLD}```",
        f"```sql {GOLD}```",
        f"Here you go:\r\n```SQLite\r\n{GOLD}\r\n```\r\nThat's it.",
        f"```sql\n{GOLD}",
        f"Try:\n```sql\n{DRAFT}\n```\nNo, better:\n```\n{GOLD}\n```\nOutput:\n```\nAlice | NY\n```",
        f"<think>Maybe\n```sql\n{DRAFT}\n```\nit's wrong</think>\n{GOLD}",
        f"{DRAFT} is a start.</think>{GOLD}",
        f"<think>{DRAFT}</think><answer>{GOLD}</answer>",
        f"Sure! Here's the query: {GOLD}; It doesn't need a join.",
        f"The answer is `{GOLD}`, where `ORDER BY` sorts and `SELECT name` picks.",
        f"With this in mind, I'd write:\n\n{GOLD}\n\nThe SELECT clause takes both from the table.",
        f"Select the customer's name:\n{GOLD.replace('SELECT', 'select')}\nThis sorts them.",
        f"{DRAFT};\n\nWait, that's wrong. **Final answer:** {GOLD}",
        f"Thus WITH us AS (SELECT * {US})\nSELECT name, city FROM us ORDER BY 1;",
        json.dumps({"sql_query": GOLD}),
        f"```json\n{json.dumps({'sql_query': GOLD})}\n```",
    ],
)  # fmt: skip
def test_the_final_query_of_a_reply_counts(reply):
    assert score(reply) == 1, grade(reply, "simple_select").query


@pytest.mark.parametrize(
    "reply",
    [
        f"<think>```sql\n{GOLD}\n```",
        f"```sql\n{GOLD}\n```\nOr rather\n```sql\nSELECT nope FROM customers\n```",
        f"```sql\n{GOLD}\n```\nOr rather\n```sql\nSELEC name FROM customers\n```",
        f"DROP TABLE orders;\n{GOLD}",
        f"{GOLD};\nDROP TABLE orders",
        f"Run this:\nCREATE TABLE t AS\n{GOLD}",
        f"SELCT name, city FROM customers UNION {GOLD}",
        f"WTH us AS (SELECT 1)\n{GOLD}",
        f"INSRT INTO t\n{GOLD}",
        f"{GOLD};\nLIMIT 1",
        "I can't answer that.",
    ],
)
def test_drafts_and_parts_of_refused_statements_do_not_count(reply):
    assert score(reply) == 0


def test_feedback_shows_a_query_that_was_taken_out_of_prose():
    assert grade(f"I would run: {GOLD}", "simple_select").feedback.endswith(f"reply: {GOLD}")
    assert grade(GOLD, "simple_select").feedback == "Correct."


def test_measures_under_each_other_s_names_do_not_pass():
    query = "SELECT {}(price) AS lowest, {}(price) AS highest, avg(price) FROM products"
    query += " WHERE category = 'Electronics'"
    assert score(query.format("min", "max"), "price_summary") == 1
    assert score(query.format("max", "min"), "price_summary") < 0.7


def test_a_share_may_be_rounded_before_it_is_scaled():
    gold = gold_query("category_share")
    query = gold.replace("100.0 * ", "ROUND(").replace("OVER ()", "OVER (), 4) * 100")
    assert query != gold
    assert score(query, "category_share") == 1


def test_no_text_raises_and_every_score_repeats():
    words = [*GOLD.split(), *"'\"`;()[]*,\n\0\ud800é?", "```", "</think>", "--", "/*", "1e999", "{"]
    dice = random.Random(5)
    for _ in range(200):
        parts = GOLD.split()
        for _ in range(dice.randint(1, 3)):
            parts.insert(dice.randint(0, len(parts)), dice.choice(words))
        report = grade(" ".join(parts), "simple_select")
        assert 0 <= report.total <= 1
        assert report == grade(" ".join(parts), "simple_select")


def test_result_is_a_table_with_one_line_a_row():
    query = "SELECT 'a|b' || char(10) AS x, NULL AS y, '007' AS z FROM customers"
    lines = result_text(grade(query, "simple_select")).splitlines()
    assert [cell.strip() for cell in lines[2].split(" | ")] == ["| a\\|b", "NULL", "007 |"]
    assert lines[7:] == ["", "(first 5 of 10 rows)"]


def test_gain_pays_for_improvement_only_and_less_when_late():
    episode, rewards = Episode("e", ("a", "b"), "gain"), []
    for total in (0.5, 0.2, 1.0, 0.7):
        episode, reward = record(episode, total)
        rewards.append(reward)
    assert rewards == pytest.approx([0.5, 0, 0.81 * 0.5, 0.7])
    assert (episode.done, episode.cumulative_score) == (True, 1.7)

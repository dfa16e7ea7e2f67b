"""Every built-in task against right answers, near misses and cheats."""

import hashlib
import os
import re
import subprocess
import sys
from contextlib import closing
from itertools import pairwise
from pathlib import Path

import pytest
import yaml

from sql_agent_env import GRADER_VERSION, gold_query, grade, list_tasks
from sql_agent_env.baselines import constants
from sql_agent_env.sandbox import connect
from sql_agent_env.syntax.ordering import split_query
from sql_agent_env.tasks import load_catalog

ANSWERS = yaml.safe_load(Path(__file__).with_name("answers.yaml").read_text())
BLIND = yaml.safe_load(Path(__file__).with_name("blind_answers.yaml").read_text())
TASKS = load_catalog().tasks
SHOP = TASKS[0].source
DATABASES = [SHOP.visible, *SHOP.hidden("")]
TABLES = ["customers", "products", "orders", "order_items"]
# Their answer is one row, or one for each tier or status, on any data.
FEW_ROWS = {
    *("cancelled_count", "known_city_count", "inventory_value", "price_summary", "median_order"),
    *("average_order_by_tier", "status_summary"),
}
each_task = pytest.mark.parametrize("task", TASKS, ids=lambda task: task.id)


def rows(sql, database=SHOP.visible):
    with closing(connect(database)) as connection:
        return connection.execute(sql).fetchall()


@each_task
def test_right_answers_get_full_marks(task):
    for query in [task.gold, *ANSWERS[task.id]["right"], *BLIND[task.id]]:
        report = grade(query, task.id)
        assert report.total == 1, (query, report.feedback)
        assert report.row_count > 0


@each_task
def test_near_misses_do_not_pass(task):
    assert len(ANSWERS[task.id]["wrong"]) >= 2
    for edits in ANSWERS[task.id]["wrong"]:
        query = task.gold
        for old, new in zip(edits[::2], edits[1::2], strict=True):
            assert old in query
            query = query.replace(old, new)
        report = grade(query, task.id)
        assert report.error is None
        assert report.total < 0.7, query


@each_task
def test_a_stated_order_counts_and_a_needless_limit_costs(task):
    body, order, limit, _ = split_query(task.gold)
    queries = [body + limit] if order else []
    for tie_break in re.finditer(r", [\w.]+_id( DESC)?(?=\)| LIMIT)", task.gold):
        queries.append(task.gold[: tie_break.start()] + task.gold[tie_break.end() :])
    if not limit and task.id not in FEW_ROWS:
        queries.append(f"{task.gold} LIMIT 10")
    assert [query for query in queries if grade(query, task.id).total == 1] == []


@each_task
def test_lazy_queries_do_not_pay(task):
    for query in [
        constants(task),
        f"SELECT * FROM ({constants(task)}) WHERE EXISTS (SELECT 1 FROM orders)",
        f"SELECT t.*, (SELECT count(*) FROM orders) FROM ({constants(task)}) t",
        "SELECT 'x' name, 1 rank, 'x' date",
        "SELECT * FROM customers JOIN orders USING (customer_id)",
        "SELECT c.name, c.city, p.category, p.price FROM customers c, products p",
    ]:
        assert grade(query, task.id).total <= 0.3, query
    assert grade(f"SELECT * FROM ({task.gold}) WHERE 0", task.id).total == 0


@each_task
def test_hint_holds_no_sql(task):
    assert not [word for word in task.hint.split() if len(word) > 1 and word.isupper()]


def test_there_are_enough_tasks_in_every_tier_and_split():
    assert len(list_tasks()) >= 40
    for tier in ("easy", "medium", "hard"):
        assert len(list_tasks("train", tier)) >= 10
        assert len(list_tasks("test", tier)) >= 4


def test_visible_database_keeps_the_contract():
    assert [rows(f"SELECT count(*) FROM {table}")[0][0] for table in TABLES] == [10, 15, 30, 60]
    assert [name for name, _ in rows(gold_query("simple_select"))] == [
        "Alice Johnson", "Bob Smith", "Carol White", "Grace Lee", "Ivy Chen", "Jack Taylor",
    ]  # fmt: skip
    revenue = rows(gold_query("join_aggregation"))
    assert [category for category, _ in revenue] == ["Electronics", "Clothing", "Books"]
    assert len(rows(gold_query("window_ranking"))) == 10


@pytest.mark.parametrize(
    "violations",
    [
        "PRAGMA foreign_key_check",
        """SELECT * FROM orders o WHERE total_amount IS NOT
        (SELECT sum(quantity * unit_price) FROM order_items WHERE order_id = o.order_id)""",
        "SELECT * FROM orders JOIN customers USING (customer_id) WHERE order_date < signup_date",
        "SELECT * FROM order_items WHERE unit_price <= 0 OR mod(unit_price, 0.25)",
        """SELECT category FROM products
        EXCEPT SELECT category FROM products NATURAL JOIN order_items""",
    ],
)
def test_every_database_keeps_the_promises(violations):
    assert [rows(violations, database) for database in DATABASES] == [[]] * len(DATABASES)


@each_task
def test_rounding_cannot_merge_two_values_of_a_sort_key(task):
    if "DESC" in task.gold:
        for database in DATABASES:
            for column in zip(*rows(task.gold, database), strict=True):
                floats = sorted({value for value in column if isinstance(value, float)})
                assert all(b - a > 0.01 for a, b in pairwise(floats))


def test_scores_cannot_change_without_the_grader_version():
    content = [rows(f"SELECT * FROM {table}", db) for db in DATABASES for table in TABLES]
    digest = hashlib.sha256(repr([content, [task.gold for task in TASKS]]).encode()).hexdigest()
    assert (GRADER_VERSION, digest[:12]) == (3, "54261566dbe0")


def test_grading_needs_no_openenv_and_no_hash_seed():
    query = "SELECT name, city FROM customers"
    script = (
        "import sys, sql_agent_env as s;"
        f"print(s.grade({query!r}, 'simple_select').total, 'openenv' in sys.modules)"
    )
    for seed in ("1", "2"):
        env = {**os.environ, "PYTHONHASHSEED": seed}
        output = subprocess.check_output([sys.executable, "-c", script], env=env, text=True)
        assert output.split() == [str(grade(query, "simple_select").total), "False"]

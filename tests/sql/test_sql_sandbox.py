from concurrent.futures import ThreadPoolExecutor
from functools import reduce

import pytest

from sql_agent_env import gold_query, grade
from sql_agent_env.sandbox import Budget, QueryError, run
from sql_agent_env.tasks import load_catalog

ENDLESS = "WITH RECURSIVE t(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM t) "
LONG = "printf('%.100000c', 'a')"


def nested(depth):
    """Small to read, but SQLite expands it to 8^depth terms before it takes a step."""
    return reduce(
        lambda inner, _: f"SELECT x+x+x+x+x+x+x+x AS x FROM ({inner})",
        range(depth),
        "SELECT customer_id AS x FROM customers",
    )


MEMORY_BOMB = nested(12)


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ("DELETE FROM orders", "read-only"),
        ("WITH t AS (SELECT 1) UPDATE orders SET status = 'pending' RETURNING *", "read-only"),
        ("REPLACE INTO orders SELECT * FROM orders", "read-only"),
        ("CREATE TEMP TABLE t (a)", "read-only"),
        ("DROP TABLE orders", "read-only"),
        ("ATTACH 'other.db' AS other", "read-only"),
        ("VACUUM INTO 'copy.db'", "read-only"),
        ("PRAGMA hard_heap_limit = 1", "read-only"),
        ("SELECT * FROM pragma_database_list", "read-only"),
        ("EXPLAIN SELECT 1", "read-only"),
        ("INSERT INTO orders SELECT * FROM orders", "read-only"),
        ("ALTER TABLE orders ADD note", "read-only"),
        ("VACUUM", "read-only"),
        ("BEGIN", "read-only"),
        ("SELECT 1; SELECT 2", "one read-only statement"),
        ("```sql\nSELECT 1 AS `a\n'`; SELECT 2, 3 --'\n```", "read-only"),
        ("SELECT load_extension('x')", "load_extension() is not allowed"),
        ("SELECT random()", "random() is not allowed"),
        ("SELECT " + "1 + " * 6000 + "1", "longer than 20,000"),
        (ENDLESS + "SELECT count(*) FROM t", "work budget"),
        (ENDLESS + "SELECT n FROM t", "work budget"),
        (ENDLESS + "SELECT group_concat(n) FROM t", "work budget"),
        (ENDLESS + f"SELECT n, {LONG} FROM t ORDER BY -n", "work budget"),
        (ENDLESS + "SELECT max(printf('%.200000g', n)) FROM t", "work budget"),
        (
            ENDLESS + f"SELECT max({'upper(lower(' * 30}'{'a' * 230}' || n{'))' * 30}) FROM t",
            "budget",
        ),
        ("SELECT count(*) FROM order_items a, order_items b, orders c, orders d, orders", "budget"),
        (f"SELECT {LONG} LIKE '%' || substr({LONG}, 60000) || 'b'", "work budget"),
        (f"SELECT trim({LONG}, {LONG})", "work budget"),
        (f"SELECT replace({LONG}, 'a', {LONG})", "too big"),
        ("SELECT zeroblob(1000000000)", "too big"),
        ("SELECT printf('%.1000000000c', 'a')", "too big"),
        (MEMORY_BOMB, "64 MB"),
        ("SELECT CAST(x'ff' AS TEXT)", "invalid text"),
    ],
    ids=lambda value: value[-30:],
)
def test_refusals(query, cause, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    report = grade(query, "simple_select")
    assert report.total == 0
    assert cause in report.error
    assert not list(tmp_path.iterdir())
    assert grade(gold_query("cancelled_count"), "cancelled_count").rows == ((4,),)


@pytest.mark.parametrize(
    "query",
    [
        "SELECT 1 FROM " + " NATURAL JOIN ".join(["orders"] * 35) + " LIMIT 0",
        f"SELECT 1 FROM ({nested(5)}) WHERE 1 OR x LIMIT 0",
        "SELECT 1 FROM " + ", ".join(["orders"] * 60) + " LIMIT 0",
    ],
    ids=["planning", "expanding", "many tables"],
)
def test_compiling_is_work_too(query):
    visible = load_catalog().tasks[0].source.visible
    assert run("SELECT 1 FROM orders LIMIT 0", visible, Budget(10_000)).rows == []
    with pytest.raises(QueryError, match="work budget"):
        run(query, visible, Budget(10_000))


def test_the_clock_stands_still_in_utc():
    query = "SELECT datetime('now', 'localtime'), current_date, strftime('%Y')"
    assert grade(query, "simple_select").rows == (("2025-01-01 00:00:00", "2025-01-01", "2025"),)


def test_large_values_within_the_limit_work():
    assert grade(f"SELECT length({LONG} || 'b')", "simple_select").rows == ((100_001,),)


def test_a_memory_hog_changes_no_other_score():
    queries = [MEMORY_BOMB, *[gold_query("window_ranking")] * 15] * 2
    with ThreadPoolExecutor(12) as pool:
        totals = list(pool.map(lambda query: grade(query, "window_ranking").total, queries))
    assert totals == [0, *[1] * 15] * 2

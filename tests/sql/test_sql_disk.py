"""Temporary files of queries on a database that is too large to sort in memory."""

import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
from support.sql_data import numbers, sql_data

from sql_agent_env import grade, probe
from sql_agent_env.grading import answer_key
from sql_agent_env.tasks import load_catalog

SHOP = f"""
CREATE TABLE buyer (id INTEGER PRIMARY KEY, bio TEXT);
CREATE TABLE sale (id INTEGER PRIMARY KEY, buyer REFERENCES buyer, amount INT, note TEXT);
{numbers(200)} INSERT INTO buyer SELECT i, i || printf('%.1000c', 'b') FROM n;
{numbers(100_000)} INSERT INTO sale
SELECT i, 1 + i % 200, i * 7919 % 100003, i || printf('%.180c', 'n') FROM n;
"""
TOP = "SELECT id FROM sale ORDER BY amount DESC LIMIT 3"
RANKED = """SELECT id FROM (SELECT *, rank() OVER (ORDER BY amount DESC) AS place FROM sale)
    WHERE place <= 3 AND note NOT NULL ORDER BY place"""
BY_BIO = """SELECT sum(amount) FROM sale CROSS JOIN buyer ON buyer = buyer.id
    GROUP BY bio ORDER BY 1 DESC LIMIT 1"""
MISSING_JOIN = "SELECT note FROM sale, buyer ORDER BY amount * buyer.id"


@pytest.fixture(scope="module")
def shop(tmp_path_factory):
    return sql_data(tmp_path_factory.mktemp("shop"), SHOP, TOP, BY_BIO)


def disk_factor(shop, task_id):
    task = load_catalog(shop).get(task_id)
    return answer_key(task).disk_limit / task.source.visible.stat().st_size


def test_a_runaway_sort_stops_at_the_limit_and_honest_ones_beside_it_pass(shop):
    assert disk_factor(shop, "dev-0") == 4
    queries = [MISSING_JOIN, RANKED] * 2
    with ThreadPoolExecutor(4) as pool:
        reports = list(pool.map(lambda query: grade(query, "dev-0", data=shop), queries))
    assert [report.total for report in reports] == [0, 1] * 2
    assert "MB of temporary files" in reports[0].error
    assert "MB of temporary files" in probe(MISSING_JOIN, "dev-0", data=shop)


def test_the_limit_rises_where_the_gold_query_needs_it(shop):
    assert "temporary files" in grade(BY_BIO, "dev-0", data=shop).error
    assert grade(BY_BIO, "dev-1", data=shop).total == 1
    assert disk_factor(shop, "dev-1") == 8


def test_a_full_disk_is_an_error_and_no_score(shop):
    resource = pytest.importorskip("resource")
    command = [sys.executable, "-m", "sql_agent_env", "grade", "-", "--task", "dev-0"]
    done = subprocess.run(
        [*command, "--sql-data", shop],
        input=RANKED,
        text=True,
        capture_output=True,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (2**20, 2**20)),
    )
    assert (done.returncode, done.stdout) == (2, "")
    assert done.stderr.startswith("sql-agent-env: SQLite can't use the disk")
    assert done.stderr.count("\n") == 1

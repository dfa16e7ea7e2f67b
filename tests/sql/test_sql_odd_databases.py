"""Large and odd databases, and graders that run side by side."""

# ruff: noqa: E501  (one case a line)

import asyncio
import multiprocessing
import threading
import tracemalloc
from concurrent.futures import ThreadPoolExecutor

import pytest
from support.sql_data import numbers, sql_data

from sql_agent_env import DataError, gold_query, grade
from sql_agent_env.baselines import POLICIES, play
from sql_agent_env.server.environment import SQLAgentEnvironment
from sql_agent_env.tasks import load_catalog
from sql_agent_env.tasks.spider import UserDatabase

ROWS = f"{numbers(30)} INSERT INTO member SELECT i, 'N' || i, 20 + i % 9 FROM n;"
MEMBER = "CREATE TABLE member (id INTEGER PRIMARY KEY, name TEXT, age INT)"
CLUB = f"{MEMBER}; {ROWS}"
OLDER = "SELECT name FROM member WHERE age > 24"
NOTES = "CREATE VIRTUAL TABLE note USING fts5(body);"
TAGS = "CREATE TABLE tag (word TEXT COLLATE ours UNIQUE, member REFERENCES member);"


@pytest.mark.parametrize(
    ("script", "gold"),
    [
        (f"{CLUB} CREATE TABLE fee (code, who AS (code + 1) REFERENCES member); INSERT INTO fee VALUES (1), (1), (4)",
         "SELECT name FROM member JOIN fee ON who = id"),
        (f"{CLUB} CREATE VIEW older AS {OLDER} -- over 24\n;", "SELECT * FROM older"),
        (f"{CLUB} CREATE VIEW broken AS SELECT * FROM gone; {NOTES} {TAGS}", OLDER),
        (f"{MEMBER} STRICT; {ROWS}", f"{OLDER}.5"),
        (f"PRAGMA encoding = 'UTF-16'; {CLUB}", OLDER),
        (f"{CLUB} UPDATE member SET name = CAST(x'4ef1' AS TEXT) WHERE id = 5", f"{OLDER} AND name LIKE 'N%'"),
        (f"{CLUB} CREATE TABLE photo (member REFERENCES member, image); INSERT INTO photo SELECT id, zeroblob(300000) FROM member", OLDER),
    ],
    ids=["generated key", "comment", "unread oddities", "strict", "UTF-16", "bad byte", "images"],
)  # fmt: skip
def test_odd_databases_are_graded(tmp_path, script, gold):
    (task,) = load_catalog(sql_data(tmp_path, script, gold)).tasks
    assert [play(policy, task) >= 0.7 for policy in POLICIES.values()] == [False, False, True]


@pytest.mark.parametrize(
    ("gold", "cause"),
    [
        ("SELECT body FROM note", "table note needs the module fts5"),
        ("SELECT word FROM tag ORDER BY word", "table tag needs the collation sequence ours"),
    ],
)
def test_what_cannot_be_graded_is_named(tmp_path, gold, cause):
    with pytest.raises(DataError, match=cause):
        grade(gold, "dev-0", data=sql_data(tmp_path, CLUB + NOTES + TAGS, gold))


@pytest.fixture(scope="module")
def crowd(tmp_path_factory):
    rows = f"{numbers(100_000)} INSERT INTO member SELECT i, 'N' || (i % 999), i % 90 FROM n"
    script = f"{MEMBER}; {rows}; CREATE INDEX by_name ON member (name)"
    return sql_data(
        tmp_path_factory.mktemp("crowd"), script, "SELECT id FROM member WHERE name = 'N7'"
    )


def test_the_budget_allows_an_honest_scan(crowd):
    assert grade("SELECT id FROM member WHERE name LIKE 'N7'", "dev-0", data=crowd).total == 1


def test_a_runaway_join_keeps_few_rows(tmp_path):
    sql_data(tmp_path, CLUB, OLDER)
    query = "SELECT printf('%.200c', 'a') FROM member a, member b, member c, member d"
    assert grade(OLDER, "dev-0", data=tmp_path).total == 1
    tracemalloc.start()
    try:
        assert "work budget" in grade(query, "dev-0", data=tmp_path).error
        assert tracemalloc.get_traced_memory()[1] < 2**20
    finally:
        tracemalloc.stop()


def test_a_key_is_built_once_while_cheap_requests_go_on(tmp_path, monkeypatch):
    builds, may_finish, hidden = [], threading.Event(), UserDatabase.hidden

    def held_up(self, gold):
        builds.append(gold)
        assert may_finish.wait(30)
        return hidden(self, gold)

    async def resets():
        waiting = [SQLAgentEnvironment(tmp_path).reset_async(task_id="dev-0") for _ in range(20)]
        all_waiting = asyncio.gather(*waiting)
        await asyncio.sleep(0.05)
        await asyncio.wait_for(SQLAgentEnvironment().reset_async(task_id="simple_select"), 20)
        may_finish.set()
        await all_waiting

    sql_data(tmp_path, CLUB, OLDER)
    monkeypatch.setattr(UserDatabase, "hidden", held_up)
    asyncio.run(resets())
    assert builds == [OLDER]


def test_a_heavy_sort_in_another_thread_spoils_no_key(tmp_path):
    golds = [f"{OLDER} + {number}" for number in range(3)]
    sql_data(tmp_path, CLUB, *golds)
    sort = f"{numbers(999)} SELECT i, zeroblob(200000) FROM n ORDER BY -i"
    with ThreadPoolExecutor(2) as pool:
        sorts = [pool.submit(grade, sort, "simple_select") for _ in range(4)]
        reports = [grade(gold, f"dev-{index}", data=tmp_path) for index, gold in enumerate(golds)]
    assert [report.total for report in reports] == [1] * 3
    assert [future.result().total for future in sorts] == [0] * 4


def _grade_or_fail():
    assert grade(gold_query("low_stock"), "low_stock").total == 1


@pytest.mark.skipif("fork" not in multiprocessing.get_all_start_methods(), reason="no fork")
@pytest.mark.filterwarnings("ignore:.*multi-threaded:DeprecationWarning")
def test_a_child_can_grade_after_a_fork_among_busy_threads():
    stop = threading.Event()

    def keep_grading():
        while not stop.is_set():
            grade(gold_query("window_ranking"), "window_ranking")

    with ThreadPoolExecutor(10) as pool:
        busy = [pool.submit(keep_grading) for _ in range(10)]
        fork = multiprocessing.get_context("fork")
        children = [fork.Process(target=_grade_or_fail, daemon=True) for _ in range(3)]
        try:
            for child in children:
                child.start()
        finally:
            stop.set()
    for child in children:
        child.join(20)
    assert [child.exitcode for child in children] == [0] * 3
    assert [future.exception() for future in busy] == [None] * 10

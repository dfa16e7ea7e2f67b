"""Spider's and BIRD's own rules, beside our score."""

import json
import random
import sqlite3
from contextlib import closing
from itertools import permutations

import pytest

from sql_agent_env import cli
from sql_agent_env.grading.execution_match import _same_in_some_column_order, execution_match
from sql_agent_env.tasks import load_catalog

GOLDS = [
    "SELECT name, age FROM pets WHERE age > 2",
    "SELECT name FROM pets ORDER BY age",
    "SELECT count(DISTINCT kind) FROM pets",
    "SELECT kind FROM pets",
]


@pytest.fixture(scope="module")
def data(tmp_path_factory):
    folder = tmp_path_factory.mktemp("spider")
    (folder / "database/zoo").mkdir(parents=True)
    with closing(sqlite3.connect(folder / "database/zoo/zoo.sqlite")) as database:
        database.executescript("""
            CREATE TABLE pets (id INTEGER PRIMARY KEY, name TEXT, kind TEXT, age INTEGER);
            INSERT INTO pets VALUES (1, 'Ada', 'cat', 5), (2, 'Bo', 'cat', 1), (3, 'Cy', 'dog', 4);
        """)
    questions = [{"db_id": "zoo", "question": f"Q{n}", "query": q} for n, q in enumerate(GOLDS)]
    (folder / "dev.json").write_text(json.dumps(questions))
    return folder


@pytest.mark.parametrize(
    ("question", "query", "spider", "bird"),
    [
        (0, GOLDS[0], True, True),
        (0, "SELECT name, age FROM pets WHERE age >= 4 ORDER BY age", True, True),
        (0, "VALUES ('Ada', 5.0), ('Cy', 4)", True, True),
        (0, "SELECT age, name FROM pets WHERE age > 2", True, False),
        (0, "VALUES ('Ada', 4), ('Cy', 5)", False, False),
        (0, "SELECT name, age, id FROM pets WHERE age > 2", False, False),
        (0, "SELECT name, age FROM pets WHERE 0", False, False),
        (0, "SELECT oops", False, False),
        (0, "", False, False),
        (1, "SELECT name FROM pets ORDER BY age DESC", False, True),
        (2, "SELECT count(kind) FROM pets", True, False),
        (3, "SELECT kind FROM pets GROUP BY kind", False, True),
        (3, "SELECT DISTINCT kind FROM pets WHERE length('distinct') = 8", True, True),
    ],
)
def test_each_benchmark_has_its_own_rule(data, question, query, spider, bird):
    task = load_catalog(data).get(f"dev-{question}")
    assert execution_match(query, task) == {"spider": spider, "bird": bird}


def test_the_search_for_a_column_order_agrees_with_brute_force():
    rng, matches = random.Random(0), 0
    for _ in range(500):
        rows, gold = ([tuple(rng.choices((0, 1), k=3)) for _ in range(3)] for _ in range(2))
        orders = [[tuple(row[n] for n in ns) for row in rows] for ns in permutations(range(3))]
        matches += (unordered := sorted(gold) in map(sorted, orders))
        assert _same_in_some_column_order(rows, gold, False) == unordered
        assert _same_in_some_column_order(rows, gold, True) == (gold in orders)
    assert matches > 10


def test_eval_reports_it_for_first_attempts(evaluate, endpoint, data):
    typed_in = "VALUES (5, 'Ada'), (4, 'Cy')"
    endpoint.script = lambda request: typed_in if request.attempt == 1 else GOLDS[0]
    summary = evaluate("--sql-data", data, main=cli.main).summary
    assert summary["first_attempt"]["mean"] < 0.2
    matches = {
        name: (match["mean"], match["problems"])
        for name, match in summary["execution_match"].items()
    }
    assert matches == {"spider": (0.5, 2), "bird": (0, 2)}
    assert "BIRD's rule" in evaluate("--sql-data", data, main=cli.main, as_json=False).out

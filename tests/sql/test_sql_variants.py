"""Hidden variants keep what the real data shows, and reach what the gold query tests."""

# ruff: noqa: E501  (one query a line)

import json
from pathlib import Path

import pytest
from support.sql_data import numbers, sql_data

from sql_agent_env import grade
from sql_agent_env.baselines import constants
from sql_agent_env.cli import main
from sql_agent_env.tasks import load_catalog

PREDICTIONS = Path(__file__).parents[3] / "shared" / "data" / "spider-predictions"

STABLE = f"""
CREATE TABLE breed (code TEXT PRIMARY KEY, label TEXT);
CREATE TABLE keeper (id INTEGER PRIMARY KEY, name TEXT, land TEXT, born_in TEXT, age INT);
CREATE TABLE horse (id INTEGER PRIMARY KEY, name TEXT, code REFERENCES breed,
    owner INT REFERENCES keeper, rider INT REFERENCES keeper);
CREATE TABLE race (horse INT REFERENCES horse, track TEXT, day TEXT, prize INT);
INSERT INTO breed VALUES ('ARB', 'Arab'), ('PON', 'Pony'), ('SHI', 'Shire');
INSERT INTO keeper VALUES (1, 'Kyle', 'Korea', 'Korea', 31), (2, 'Ann', 'Peru', 'Peru', 44),
    (3, 'Bo', 'Peru', 'Peru', 31), (4, 'Cy', 'Fiji', 'Fiji', 27), (5, 'Ann', 'Fiji', 'Fiji', 38),
    (6, 'Di', 'Cuba', 'Cuba', 52), (7, 'Ed', 'Peru', 'Peru', 27), (8, 'Flo', 'Cuba', 'Cuba', 35);
INSERT INTO horse VALUES (1, 'Ash', 'ARB', 1, 2), (2, 'Bay', 'PON', 2, 3), (3, 'Cob', 'SHI', 4, 6),
    (4, 'Dun', 'ARB', 6, 1), (5, 'Elm', 'PON', 5, 3);
{numbers(120)} INSERT INTO race SELECT i % 4 + 1, iif(i % 2, 'Ayr', 'Track ' || (i % 3)),
    '2018-0' || (i % 3 + 1) || '-1' || (i % 7), i * 37 % 500 FROM n;
"""
OWNERS = "FROM keeper k JOIN horse h ON h.owner = k.id"
RACES = "FROM horse h JOIN race r ON r.horse = h.id"
TRACKS = "SELECT track FROM race GROUP BY track"
AVERAGE = "(SELECT avg(prize) FROM race)"
WINNINGS = "WITH w AS (SELECT horse, sum(prize) won FROM race GROUP BY horse)"

# A gold query, answers that are right, and answers that are wrong.
CASES = {
    "a lookup table is fully used": (
        "SELECT DISTINCT code FROM horse",
        ["SELECT code FROM breed"],
        ["SELECT code FROM horse"],
    ),
    "one Kyle": (
        f"SELECT count(*) {OWNERS} WHERE k.name = 'Kyle'",
        ["SELECT count(*) FROM horse WHERE owner = (SELECT id FROM keeper WHERE name = 'Kyle')"],
        ["SELECT count(*) FROM keeper WHERE name = 'Kyle'", "SELECT count(*) FROM horse WHERE owner = 1"],
    ),
    "the real spelling": (
        "SELECT name FROM keeper WHERE land LIKE 'korea'",
        ["SELECT name FROM keeper WHERE land = 'Korea'", "SELECT name FROM keeper WHERE born_in = 'Korea'"],
        ["SELECT name FROM keeper WHERE land = 'korea'"],
    ),
    "a row keeps its code": (
        "SELECT name FROM horse JOIN breed USING (code) WHERE label = 'Pony'",
        ["SELECT name FROM horse WHERE code = 'PON'"],
        ["SELECT name FROM horse WHERE code = 'ARB'"],
    ),
    "a name stands for its row": (
        f"SELECT name FROM keeper EXCEPT SELECT k.name {OWNERS}",
        ["SELECT name FROM keeper WHERE id NOT IN (SELECT owner FROM horse)"],
        ["SELECT name FROM keeper WHERE id NOT IN (SELECT rider FROM horse)"],
    ),
    "a bare column": (
        "SELECT name, max(age) FROM keeper",
        ["SELECT name, age FROM keeper WHERE age = (SELECT max(age) FROM keeper)"],
        ["SELECT max(name), max(age) FROM keeper"],
    ),
    "a large count": (
        f"{TRACKS} HAVING count(*) > 50",
        [f"{TRACKS} HAVING count(*) >= 51"],
        [f"{TRACKS} HAVING count(*) >= 50", f"{TRACKS} HAVING track = 'Ayr'"],
    ),
    "a count that no real group reaches": (f"{TRACKS} HAVING count(*) < 200", [], [TRACKS]),
    "constants meet, and on a foreign key": (
        f"SELECT h.name {OWNERS} WHERE code = 'SHI' AND land = 'Chad' AND age = 90",
        [],
        [f"SELECT h.name {OWNERS} WHERE land = 'Chad' AND age = 90", f"SELECT h.name {OWNERS} WHERE code = 'SHI' AND age = 90"],
    ),
    "two columns are compared": ("SELECT name FROM horse WHERE owner <> rider", [], ["SELECT name FROM horse"]),
    "all real dates share a year": (
        "SELECT count(*) FROM race WHERE strftime('%Y', day) = '2018' AND strftime('%m', day) = '02'",
        ["SELECT count(*) FROM race WHERE day LIKE '2018-02%'"],
        ["SELECT count(*) FROM race WHERE strftime('%m', day) = '02'"],
    ),
    "the rarest group": (
        f"SELECT day {RACES} WHERE code = (SELECT code FROM horse GROUP BY code ORDER BY count(*) LIMIT 1)",
        [],
        [f"SELECT day {RACES} WHERE code = 'SHI'"],
    ),
    "a row lands on an average": (
        f"SELECT day FROM race WHERE prize > {AVERAGE}",
        ["SELECT day FROM race WHERE prize * (SELECT count(*) FROM race) > (SELECT sum(prize) FROM race)",
         "SELECT day FROM (SELECT *, avg(prize) OVER () AS mean FROM race) WHERE NOT prize <= mean"],
        [f"SELECT day FROM race WHERE prize >= {AVERAGE}"],
    ),
    "and on a multiple of one": (
        f"SELECT count(*) FROM race WHERE prize <= 1.5 * {AVERAGE}",
        [f"SELECT count(*) FROM race WHERE 2 * prize <= 3 * {AVERAGE}"],
        [f"SELECT count(*) FROM race WHERE prize < 1.5 * {AVERAGE}"],
    ),
    "and on an average of sums": (
        f"{WINNINGS} SELECT horse FROM w WHERE won > (SELECT avg(won) FROM w)",
        [],
        [f"{WINNINGS} SELECT horse FROM w WHERE won >= (SELECT avg(won) FROM w)"],
    ),
    "but not where rounding would decide": (
        f"SELECT day FROM race WHERE prize * 100 > 70 * {AVERAGE}",
        [f"SELECT day FROM race WHERE prize > 0.7 * {AVERAGE}"],
        [],
    ),
    "a sum ranks": (
        f"SELECT name {RACES} GROUP BY id ORDER BY sum(prize) DESC LIMIT 1",
        [],
        [f"SELECT name {RACES} GROUP BY id ORDER BY count(*) DESC LIMIT 1"],
    ),
}  # fmt: skip


@pytest.fixture(scope="module")
def stable(tmp_path_factory):
    return sql_data(
        tmp_path_factory.mktemp("stable"), STABLE, *(case[0] for case in CASES.values())
    )


@pytest.mark.parametrize("case", CASES)
def test_verdicts(stable, case):
    task = load_catalog(stable).tasks[list(CASES).index(case)]
    gold, right, wrong = CASES[case]
    for query in [gold, *right]:
        assert grade(query, task.id, data=stable).total == 1, query
    for query in [constants(task), *wrong]:
        assert not grade(query, task.id, data=stable).solved, query


def test_check_names_the_near_misses_that_pass(tmp_path, capsys):
    golds = ["SELECT name FROM keeper WHERE age > 30", "SELECT DISTINCT code FROM breed"]
    main(["tasks", "--check", "--sql-data", str(sql_data(tmp_path, STABLE, *golds))])
    assert capsys.readouterr().err == "task dev-1: near misses pass: without DISTINCT\n"


@pytest.mark.skipif(not PREDICTIONS.is_dir(), reason="no Spider predictions")
def test_labelled_answers_of_a_real_system():
    entries = json.loads((PREDICTIONS / "dev.json").read_bytes())
    labelled = {index: entry for index, entry in enumerate(entries) if "dail_is_right" in entry}
    assert len(labelled) == 14
    for index, entry in labelled.items():
        report = grade(entry["dail"], f"dev-{index}", data=PREDICTIONS)
        assert report.solved is entry["dail_is_right"], entry["why"]

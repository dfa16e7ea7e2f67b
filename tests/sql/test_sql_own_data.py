"""A user's tasks in Spider's or BIRD's layout."""

# ruff: noqa: E501  (one case a line)

import asyncio
import json
import re
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from support.sql_data import sql_data

from sql_agent_env import DataError, SQLAction, grade, list_tasks
from sql_agent_env.baselines import constants
from sql_agent_env.cli import main
from sql_agent_env.server.environment import SQLAgentEnvironment
from sql_agent_env.tasks import load_catalog

SPIDER = Path(__file__).parents[3] / "shared" / "data" / "spider"
needs_spider = pytest.mark.skipif(not SPIDER.is_dir(), reason="no Spider data")

CLUB = """
PRAGMA journal_mode = WAL;
CREATE TABLE team (id INTEGER PRIMARY KEY AUTOINCREMENT, "team name" TEXT UNIQUE);
CREATE TABLE player (id INTEGER PRIMARY KEY, name TEXT, goals INT CHECK (goals >= 0),
    team_id REFERENCES team, coach REFERENCES player (id));
CREATE TABLE unused (note TEXT);
CREATE VIEW scorer AS SELECT * FROM player WHERE goals > 0;
INSERT INTO team VALUES (1, 'Reds'), (2, 'Blues'), (3, 'Greens');
INSERT INTO player VALUES (1, 'Ann', 9, 1, NULL), (2, 'Bo', 7, 1, 1), (3, 'Cy', 7, 2, 1),
    (4, 'Di', 0, 2, 2), (5, 'Ed', 3, NULL, 2);
"""


def club(folder, *golds):
    return sql_data(folder, CLUB, *golds)


TOP = "SELECT name FROM player ORDER BY goals DESC"


@pytest.mark.parametrize(
    ("gold", "query", "low", "high"),
    [
        (f"{TOP} LIMIT 2;", f"{TOP}, name LIMIT 2", 1, 1),
        (f"{TOP} LIMIT 2", f"{TOP}, name DESC LIMIT 2", 1, 1),
        (f"{TOP} LIMIT 1, 1", f"{TOP}, id DESC LIMIT 1 OFFSET 1", 1, 1),
        (f"{TOP} LIMIT 1", "SELECT name FROM player WHERE goals = (SELECT max(goals) FROM player)", 1, 1),
        (f"{TOP} LIMIT 2", f"SELECT * FROM ({TOP} LIMIT 2) ORDER BY 1 DESC", 0.9, 0.9),
        (f"{TOP} LIMIT 2", TOP, 0, 0.3),
        ("SELECT name FROM player LIMIT 2", f"{TOP} LIMIT 2", 1, 1),
        (f"SELECT * FROM ({TOP})", "SELECT name FROM player ORDER BY 1", 1, 1),
        (f"SELECT * FROM ({TOP} LIMIT 1)", f"{TOP}, id DESC LIMIT 1", 1, 1),
        ("SELECT name FROM scorer", "SELECT name FROM player WHERE goals >= 1", 1, 1),
        ("SELECT name FROM player WHERE goals > 50", "SELECT name FROM player WHERE 0", 0, 0),
        ("SELECT id FROM player WHERE goals > 5", "SELECT id FROM player WHERE goals >= 5", 0, 0.69),
        ('SELECT id FROM player WHERE name = "Zed"', "SELECT id FROM player WHERE name = 'Zed'", 1, 1),
        ("SELECT a.id, b.id, a.goals FROM player a, player b WHERE a.id <> b.id",
         "SELECT b.id, a.goals, a.id FROM player a, player b WHERE a.id <> b.id", 1, 1),
        (f"SELECT {'id, ' * 15} name FROM player", f"SELECT name {', id' * 15} FROM player", 1, 1),
    ],
)  # fmt: skip
def test_ties_limits_and_empty_results(tmp_path, gold, query, low, high):
    assert low <= grade(query, "dev-0", data=club(tmp_path, gold)).total <= high


@pytest.mark.parametrize(("teams", "passes"), [("1, 2", True), ("1, 2, 3", False)])
def test_an_outer_join_is_right_where_every_parent_has_a_child(tmp_path, teams, passes):
    sizes = (
        "SELECT team.id, count(team_id) FROM team {} JOIN player ON team_id = team.id GROUP BY 1"
    )
    path = club(tmp_path, sizes.format("INNER")) / "database" / "club" / "club.sqlite"
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(f"DELETE FROM team WHERE id NOT IN ({teams})")
    assert grade(sizes.format("LEFT"), "dev-0", data=tmp_path).solved is passes


def test_bird_loads_as_it_is_and_shows_its_evidence(tmp_path, capsys):
    (club(tmp_path) / "database").rename(tmp_path / "dev_databases")
    entry = {"question_id": 0, "db_id": "club", "question": "Who?", "SQL": TOP}
    entry |= {"evidence": "best refers to MAX(goals)", "difficulty": "challenging"}
    for name in ("dev.json", "dev_tied_append.json"):
        (tmp_path / name).write_text(json.dumps([entry]))
    (tmp_path / "dev_tables.json").write_text('[{"db_id": "club"}]')
    seen = SQLAgentEnvironment(tmp_path).reset(task_id="dev-0")
    assert (seen.evidence, seen.task_difficulty) == (entry["evidence"], "hard")
    main(["dataset", "--sql-data", str(tmp_path), "--split", "dev"])
    assert f"Evidence: {entry['evidence']}" in capsys.readouterr().out


def test_escape_codes_stay_text_and_json_has_no_infinity(tmp_path, capsys):
    code = "\x1b]0;title\x07\x9b2J"
    data = ["--sql-data", str(sql_data(tmp_path, CLUB, TOP, f'SELECT "{code}".a', question=code))]
    reply = tmp_path / "reply.txt"
    for query in (f'SELECT 1e999 AS "{code}", -1e999', f"Try this: SELECT * FROM [{code}]"):
        reply.write_text(query, encoding="utf-8")
        for flags in ([], ["--json"]):
            main(["grade", str(reply), "--task", "dev-0", *data, *flags])
    with pytest.raises(SystemExit):
        main(["tasks", "--check", *data])
    printed = "".join(capsys.readouterr())
    assert printed.replace("\n", "").isprintable()
    assert '"rows": [["Inf", "-Inf"]]' in printed


def test_the_folder_is_never_written(tmp_path):
    def content():
        return {path: path.read_bytes() for path in tmp_path.rglob("*") if path.is_file()}

    club(tmp_path, TOP)
    before = content()
    assert grade("DELETE FROM player", "dev-0", data=tmp_path).total == 0
    assert grade(TOP, "dev-0", data=tmp_path / "dev.json").total == 1
    assert content() == before


@pytest.mark.parametrize(
    ("gold", "cause"),
    [
        ("SELECT nope FROM player", "no such column"),
        ("SELECT count(*) > -1 FROM player", "constant would pass"),
    ],
)
def test_a_bad_gold_query_is_an_error_not_a_score(tmp_path, gold, cause):
    with pytest.raises(DataError, match=f"dev-0.*{cause}"):
        grade(gold, "dev-0", data=club(tmp_path, gold))


@pytest.mark.parametrize(
    ("file", "content", "cause"),
    [
        ("dev.json", None, "no questions file"),
        ("dev.json", "[{", "dev.json can't be read as JSON"),
        ("dev.json", "{}", "must hold a list"),
        ("dev.json", '[{"db_id": "club", "question": "?"}]', "entry 0 needs .* 'query'"),
        ("dev.json", '[{"db_id": "../x", "question": "?", "query": "?"}]', "not a path"),
        ("database/club/club.sqlite", None, "no database for db_id 'club'"),
        ("database/club/club.sqlite", "version https://git-lfs" * 9, "can't be read as a SQLite"),
        ("database/club/club.sqlite", "", "has no tables"),
        ("database/club/club.sqlite-wal", "changes", "close the program"),
    ],
)
def test_bad_files_are_named(tmp_path, file, content, cause):
    path = club(tmp_path, TOP) / file
    path.unlink() if content is None else path.write_text(content)
    with pytest.raises(DataError, match=cause):
        list_tasks(data=tmp_path)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"db_id": "clubs"}, "no database for db_id 'clubs'"),
        ({"db_id": "c" * 999}, "no database for db_id"),
        ({"db_id": "broken"}, "can't be read as a SQLite"),
        ({"question": None}, "entry 1 needs the text field 'question'"),
        ({"query": "SELECT nope FROM player"}, "no such column"),
    ],
    ids=["misspelt", "long name", "broken file", "no question", "bad gold"],
)
def test_one_bad_task_is_named_and_the_others_are_served(tmp_path, capsys, change, cause):
    file = club(tmp_path, *[TOP] * 4) / "dev.json"
    entries = json.loads(file.read_bytes())
    entries[1] |= change
    file.write_text(json.dumps(entries))
    (tmp_path / "broken.sqlite").write_text("not a database" * 9)
    with pytest.raises(SystemExit, match="2"):
        main(["tasks", "--check", "--json", "--sql-data", str(tmp_path)])
    out, err = capsys.readouterr()
    good = ["dev-0", "dev-2", "dev-3"]
    assert [task["id"] for task in json.loads(out)] == good
    assert re.search(f"dev-1.*{cause}", err)
    assert "1 of 4 tasks" in err

    env = SQLAgentEnvironment(tmp_path)
    with pytest.raises(DataError, match=f"dev-1.*{cause}"):
        asyncio.run(env.reset_async(task_id="dev-1"))
    assert {asyncio.run(env.reset_async(seed=seed)).task_id for seed in range(30)} == set(good)
    asyncio.run(env.reset_async())
    assert [env.step(SQLAction(sql_query=TOP)).graded_task_id for _ in good] == good


def test_stalling_does_not_pay_in_the_default_episode_of_own_data(tmp_path):
    env = SQLAgentEnvironment(club(tmp_path, *[TOP] * 3))
    env.reset()
    first, second = (env.step(SQLAction(sql_query=f"{TOP} LIMIT 3")) for _ in range(2))
    assert first.reward == first.score == second.score > second.reward == 0


@needs_spider
def test_spider_gold_passes_and_constants_do_not():
    tasks = {task.gold: task for task in reversed(load_catalog(SPIDER).tasks)}.values()
    assert {grade(task.gold, task.id, data=SPIDER).total for task in tasks} == {1}
    assert max(grade(constants(task), task.id, data=SPIDER).total for task in tasks) <= 0.3


@needs_spider
@pytest.mark.parametrize(
    ("number", "query", "low", "high"),
    [
        (0, "SELECT count(DISTINCT singer_id) FROM singer", 1, 1),
        (0, "SELECT count(*) FROM concert", 0, 0.3),
        (4, "SELECT max(age), min(age), round(avg(age), 2) FROM singer WHERE country = 'France'", 1, 1),
        (8, "SELECT DISTINCT country FROM singer", 0, 0.69),
        (8, "SELECT DISTINCT country FROM singer WHERE age >= 20", 0, 0.69),
        (14, "SELECT location, name FROM stadium WHERE capacity > 5000 AND capacity < 10000", 0, 0.69),
        (18, "SELECT name, capacity FROM stadium WHERE stadium_id = 1", 0, 0.3),
        (20, "SELECT count(*) FROM concert", 0, 0.3),
        (26, "SELECT year FROM concert GROUP BY 1 ORDER BY count(*) DESC, 1 LIMIT 1", 1, 1),
        (26, "SELECT year FROM concert GROUP BY 1 ORDER BY count(*) DESC, 1 DESC LIMIT 1", 1, 1),
        (28, "SELECT name FROM stadium LEFT JOIN concert USING (stadium_id) WHERE year IS NULL", 1, 1),
        (28, "SELECT name FROM stadium WHERE stadium_id IN (3, 4, 5, 6)", 0, 0.3),
        (31, "SELECT name FROM stadium WHERE stadium_id NOT IN (SELECT stadium_id FROM concert WHERE year = '2014')", 1, 1),
        (33, "SELECT concert_name, theme, count(singer_id) FROM concert LEFT JOIN singer_in_concert USING (concert_id) GROUP BY concert_id", 1, 1),
        (39, "SELECT name, country FROM singer WHERE song_name LIKE 'Hey%'", 0, 0.69),
        (43, "SELECT count(*) FROM concert JOIN stadium USING (stadium_id) WHERE capacity = (SELECT max(capacity) FROM stadium)", 1, 1),
    ],
)  # fmt: skip
def test_spider_variants_tell_answers_apart(number, query, low, high):
    assert low <= grade(query, f"dev-{number}", data=SPIDER).total <= high

"""A fingerprint changes with the meaning of a pack's problem or a user's SQL task."""

import json
import shutil
import sqlite3
from contextlib import closing
from itertools import count
from pathlib import Path
from types import SimpleNamespace

import pytest
import yaml
from support.sql_data import sql_data

from api_design_env import grade, reference_design
from api_design_env.problems import catalog
from api_design_env.training import verl
from api_design_env.training.dataset import example
from api_design_env.training.trl import DesignEpisode, design_reward
from env_common.fingerprints import digest
from sql_agent_env.tasks import load_catalog
from sql_agent_env.tasks.fingerprints import fingerprint
from sql_agent_env.training import verl as sql_verl
from sql_agent_env.training.dataset import examples
from sql_agent_env.training.trl import SQLEpisode, sql_reward

STORED = Path(__file__).parents[1] / "stored"
EXTEND, REPAIR, JOURNEYS = "extend-pre-order", "repair-book", "parcel_lockers"
GENERATED, BUILT_IN = "g1-apiary-easy-design-0", "g2-gym-l1-design-0"
IDS = {EXTEND, REPAIR, JOURNEYS, GENERATED, BUILT_IN}
SHELF = "CREATE TABLE book (title TEXT); INSERT INTO book VALUES ('Emma');"
GOLD = "SELECT title FROM book"


@pytest.fixture
def new_pack(tmp_path):
    """Each call makes a copy in a new folder, since a process reads a pack only once."""
    folders = (tmp_path / str(number) for number in count())

    def copy():
        folder = shutil.copytree(STORED / "release_2" / "pack", next(folders))
        shutil.copy(STORED / "release_1" / "pack" / "apiary.yaml", folder)
        return folder

    return copy


def changed(pack, edited):
    before, after = catalog(pack), catalog(edited)
    return {name for name in IDS if before.fingerprint(name) != after.fingerprint(name)}


def reversed_keys(data):
    if isinstance(data, dict):
        return {key: reversed_keys(value) for key, value in reversed(data.items())}
    return [reversed_keys(item) for item in data] if isinstance(data, list) else data


def rewrite(file, change):
    file.write_text(json.dumps(change(yaml.safe_load(file.read_text()))))


def test_fingerprints_are_the_same_in_every_release(new_pack, tmp_path):
    problems = catalog(new_pack())
    # SQLite's own bytes may differ by version, so the database here is a fixed text.
    (tmp_path / "shelf.sqlite").write_bytes(b"fixed" * 100)
    source = SimpleNamespace(visible=tmp_path / "shelf.sqlite")
    task = SimpleNamespace(question="Which?", evidence="", gold=GOLD, source=source)
    assert {name: problems.fingerprint(name) for name in IDS} == {
        EXTEND: "c48b3b826d42d903",
        REPAIR: "7871100231622ffc",
        JOURNEYS: "dc25c9655af53ea4",
        GENERATED: "4726a3f2aeb12cf2",
        BUILT_IN: "f0a42f645ea654df",
    }
    assert catalog().fingerprint(BUILT_IN) == "8cf16672a92acd92"
    assert fingerprint(load_catalog().get("simple_select")) == "fbe5ca87582fe3e6"
    assert fingerprint(task) == "e2ed998b1bf3e1c2"


@pytest.mark.parametrize(
    ("file", "old", "new", "expected"),
    [
        ("problems/parcel_lockers.yaml", "housing estate", "campus", {JOURNEYS}),
        ("problems/extend-pre-order.yaml", "[cancel]", "[revoke]", {EXTEND}),
        ("model.yaml", "page count: integer", "page count: string", {REPAIR}),
        ("model.yaml", "quantity", "copies", {EXTEND}),
        ("api.json", '"name": "genre"', '"name": "shelf"', {EXTEND}),
        ("apiary.yaml", "weight", "mass", {GENERATED}),
        ("apiary.yaml", "version: 1", "version: 2", set()),
        ("style.yaml", "/shop/v2", "/shop/v3", IDS),
    ],
)
def test_an_edit_changes_only_the_problems_that_it_concerns(new_pack, file, old, new, expected):
    edited = new_pack()
    (edited / file).write_text((edited / file).read_text().replace(old, new))
    assert changed(new_pack(), edited) == expected


def test_comments_line_endings_and_file_names_do_not_count(new_pack):
    edited = new_pack()
    for file in edited.rglob("*.yaml"):
        file.write_text(f"\ufeff# Reviewed.\n{file.read_text()}\n", newline="\r\n")
    (edited / "api.yml").write_text(yaml.safe_dump(json.loads((edited / "api.json").read_text())))
    (edited / "api.json").unlink()
    problem = (edited / "problems" / f"{EXTEND}.yaml").rename(edited / "moved.yaml")
    problem.write_text(problem.read_text().replace("../api.json", "api.yml"))
    assert changed(new_pack(), edited) == set()


def test_key_order_counts_only_for_names_that_a_generator_draws_from(new_pack):
    pack, outer, inner = new_pack(), new_pack(), new_pack()
    for file in outer.rglob("*.*"):
        rewrite(file, lambda data: dict(reversed(data.items())))
    assert changed(pack, outer) == set()
    for file in inner.rglob("*.*"):
        if file.name != "style.yaml":
            rewrite(file, reversed_keys)
    assert changed(pack, inner) == {GENERATED, REPAIR}
    for name in EXTEND, JOURNEYS:
        assert grade(reference_design(name, pack=pack), name, pack=inner).total == 1


def test_the_files_that_a_live_api_refers_to_count(new_pack):
    def split_pack(size_type, change=lambda data: data):
        pack = new_pack()
        api = json.loads((pack / "api.json").read_text())
        parameters = api["components"]["parameters"]
        parameters["PageSize"]["schema"] = {"type": size_type}
        for name, parameter in parameters.items():
            (pack / f"{name}.json").write_text(json.dumps(parameter))
            parameters[name] = {"$ref": f"{name}.json"}
        (pack / "api.json").write_text(json.dumps(change(api)))
        return pack

    assert changed(split_pack("integer"), split_pack("string")) == {EXTEND}
    assert changed(split_pack("integer"), split_pack("integer", reversed_keys)) == set()


def test_any_yaml_can_be_hashed():
    texts = ["{on: 1, 200: 2020-01-01}", "&a {b: [*a]}", "{b: &a [*a]}", "{b: []}"]
    assert len({digest(yaml.safe_load(text)) for text in texts}) == len(texts)


@pytest.mark.parametrize(
    ("edit", "statement", "is_same"),
    [
        ({"question": "Which titles?"}, "", False),
        ({"evidence": "A title is a name."}, "", False),
        ({"query": f"{GOLD} LIMIT 1"}, "", False),
        ({}, "UPDATE book SET title = 'Emmy'", False),
        ({}, "ALTER TABLE book ADD COLUMN year", False),
        ({"question_toks": ["Which"]}, "PRAGMA user_version = 7", True),
    ],
)
def test_a_sql_task_changes_with_its_texts_and_its_database(tmp_path, edit, statement, is_same):
    before, after = (sql_data(tmp_path / name, SHELF, GOLD) for name in "ab")
    rewrite(tmp_path / "b" / "dev.json", lambda tasks: [reversed_keys(tasks[0] | edit), *tasks])
    with closing(sqlite3.connect(next((tmp_path / "b").rglob("*.sqlite")))) as database:
        database.executescript(statement)
    old, new = (fingerprint(load_catalog(data).get("dev-0")) for data in (before, after))
    assert (old == new) is is_same


def design_adapters(row, **options):
    """Yield a call of each adapter on the row's own answer."""
    columns = {name: [value] for name, value in row.as_row().items()}
    extra_info = row.as_row("verl")["extra_info"]
    yield lambda: design_reward([row.answer], **columns, **options)[0]
    yield lambda: verl.compute_score("", row.answer, row.id, extra_info, **options)["score"]
    yield lambda: played(DesignEpisode(**options), "submit_design", row)


def sql_adapters(row, **options):
    columns = {name: [value] for name, value in row.as_row().items()}
    extra_info = row.as_row("verl")["extra_info"]
    yield lambda: sql_reward([row.answer], **columns, **options)[0]
    yield lambda: sql_verl.compute_score("", row.answer, row.id, extra_info, **options)["score"]
    yield lambda: played(SQLEpisode(**options), "submit_query", row)


def played(episode, tool, row):
    episode.reset(**row.as_row())
    getattr(episode, tool)(row.answer)
    return episode.get_reward()


def test_a_row_of_an_edited_problem_is_an_error(new_pack):
    pack, edited = new_pack(), new_pack()
    model = edited / "model.yaml"
    model.write_text(model.read_text().replace("quantity", "copies"))
    for score in design_adapters(example(REPAIR, True, pack), pack=edited):
        assert score() == 1
    for score in design_adapters(example(EXTEND, True, pack), pack=edited):
        with pytest.raises(ValueError, match=f"'{EXTEND}' has changed since the dataset was made"):
            score()


def test_a_row_of_an_edited_sql_task_is_an_error(tmp_path):
    data = sql_data(tmp_path / "a", SHELF, GOLD, GOLD)
    edited = sql_data(tmp_path / "b", SHELF, GOLD, "SELECT count(*) FROM book")
    kept, stale = examples(data=data, answers=True)
    assert [score() for score in sql_adapters(kept, data=edited)] == [1, 1, 1]
    for score in sql_adapters(stale, data=edited):
        with pytest.raises(ValueError, match="'dev-1' has changed since the dataset was made"):
            score()

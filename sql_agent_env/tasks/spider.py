"""Reads a user's own tasks in Spider's layout: `SPLIT.json` beside `database/ID/ID.sqlite`."""

import json
from collections.abc import Iterator
from contextlib import closing
from functools import cached_property
from pathlib import Path
from typing import Any

import apsw

from sql_agent_env.lexer import tokens
from sql_agent_env.sandbox import connect
from sql_agent_env.task import DataError, Difficulty, Task
from sql_agent_env.tasks.tables import Table, read_tables
from sql_agent_env.tasks.variants import variants

_FIELDS = ("db_id", "question", "query")
_HINT = "Check each condition of the question against the schema, and return only what it asks for."


class UserDatabase:
    def __init__(self, path: Path) -> None:
        self.visible = path
        log = path.with_name(f"{path.name}-wal")
        if log.exists() and log.stat().st_size:
            raise DataError(f"{path} has changes in {log.name}; close the program that writes it")
        try:
            with closing(connect(path)) as connection:
                definitions = connection.execute(
                    """SELECT sql FROM sqlite_master JOIN pragma_table_list AS t USING (name)
                    WHERE t.type IN ('table', 'view') AND name NOT GLOB 'sqlite_*'
                    ORDER BY sqlite_master.rowid"""
                )
                # The line break keeps a view's closing comment from hiding the semicolon.
                self.schema = "\n\n".join(
                    sql + (";" if sql.endswith(")") else "\n;") for (sql,) in definitions
                )
        except apsw.Error as error:
            raise DataError(f"{path} can't be read as a SQLite database: {error}") from None
        if not self.schema:
            raise DataError(f"{path} has no tables")

    def hidden(self, gold: str) -> list[bytes]:
        try:
            return variants(self.schema, self._tables, gold)
        except apsw.Error as error:
            raise DataError(f"{self.visible}: no hidden variants can be built: {error}") from None

    @cached_property
    def _tables(self) -> list[Table]:
        with closing(connect(self.visible)) as connection:
            return read_tables(connection)


def read_tasks(path: Path) -> list[Task]:
    if not path.exists():
        raise DataError(f"{path} does not exist")
    folder = path if path.is_dir() else path.parent
    files = [path] if path.is_file() else _question_files(folder)
    databases: dict[str, UserDatabase] = {}
    tasks = []
    for file in files:
        for index, (db_id, question, gold) in enumerate(_read_questions(file)):
            if db_id not in databases:
                databases[db_id] = UserDatabase(_find_database(folder, db_id))
            task_id = f"{file.stem}-{index}"
            source = databases[db_id]
            tasks.append(Task(task_id, _difficulty(gold), file.stem, question, _HINT, gold, source))
    return tasks


def _question_files(folder: Path) -> list[Path]:
    files = [
        file
        for file in sorted(folder.glob("*.json"))
        if not file.name.startswith(".") and not file.stem.endswith("tables")
    ]
    if not files:
        raise DataError(f"{folder} has no questions file, such as dev.json")
    return files


def _read_questions(file: Path) -> Iterator[list[str]]:
    try:
        entries: Any = json.loads(file.read_bytes())
    except (OSError, ValueError, RecursionError) as error:
        raise DataError(f"{file} can't be read as JSON: {error}") from None
    if not isinstance(entries, list) or not entries:
        raise DataError(f"{file} must hold a list of objects with db_id, question and query")
    for index, entry in enumerate(entries):
        for field in _FIELDS:
            value = entry.get(field) if isinstance(entry, dict) else None
            if not isinstance(value, str) or not value.strip():
                raise DataError(f"{file}: entry {index} needs the text field {field!r}")
        yield [entry[field].strip() for field in _FIELDS]


def _find_database(folder: Path, db_id: str) -> Path:
    if Path(db_id).name != db_id or db_id == "..":
        raise DataError(f"db_id {db_id[:80]!r} must be a name, not a path")
    name = f"{db_id}.sqlite"
    places = [folder / "database" / db_id, folder / "test_database" / db_id, folder / "database"]
    for place in [*places, folder / db_id, folder]:
        if (place / name).is_file():
            return place / name
    raise DataError(f"no database for db_id {db_id!r}: expected {places[0] / name}")


def _difficulty(gold: str) -> Difficulty:
    words = [token[0].upper() for token in tokens(gold)]
    if words.count("SELECT") > 1 or "OVER" in words:
        return "hard"
    return "medium" if {"JOIN", "GROUP"} & set(words) else "easy"

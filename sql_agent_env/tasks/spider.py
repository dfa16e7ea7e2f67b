"""Reads a user's own tasks, laid out as Spider's or BIRD's: `SPLIT.json` beside the databases."""

import json
import os
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import apsw

from sql_agent_env.lexer import statements, tokens
from sql_agent_env.sandbox import DiskError
from sql_agent_env.task import DataError, Difficulty, Task
from sql_agent_env.tasks.variants import DatabaseProfile, variants
from sql_agent_env.tasks.variants.profile import definitions

_HINT = "Check each condition of the question against the schema, and return only what it asks for."
_BIRD_TIERS: dict[str, Difficulty] = {"simple": "easy", "moderate": "medium", "challenging": "hard"}


class UserDatabase:
    def __init__(self, path: Path) -> None:
        self.visible = path
        log = path.with_name(f"{path.name}-wal")
        if log.exists() and log.stat().st_size:
            raise DataError(f"{path} has changes in {log.name}; close the program that writes it")
        try:
            shown = [entry.sql for entry in definitions(path) if entry.kind in ("table", "view")]
        except (apsw.Error, DiskError) as error:
            raise DataError(f"{path} can't be read as a SQLite database: {error}") from None
        if not shown:
            raise DataError(f"{path} has no tables")
        # A view's closing comment would hide the semicolon.
        self.schema = "\n\n".join(f"{statements(sql)[0]};" for sql in shown)
        self._profile = cache(lambda: DatabaseProfile(path))

    def hidden(self, gold: str) -> Iterator[bytes]:
        try:
            yield from variants(self._profile(), gold)
        except apsw.Error as error:
            raise DataError(f"{self.visible}: no hidden variants can be built: {error}") from None


class _Entry(NamedTuple):
    db_id: str
    question: str
    gold: str
    evidence: str
    difficulty: Difficulty


def read_tasks(path: Path) -> tuple[list[Task], dict[str, str]]:
    """Returns the tasks that load, and the reason for each id that doesn't."""
    if not path.exists():
        raise DataError(f"{path} does not exist")
    folder = path if path.is_dir() else path.parent
    files = [path] if path.is_file() else _question_files(folder)
    database = cache(lambda db_id: UserDatabase(_find_database(folder, db_id)))
    tasks, unloadable = [], {}
    for file in files:
        for index, entry in enumerate(_read_questions(file)):
            task_id = f"{file.stem}-{index}"
            try:
                db_id, question, gold, evidence, difficulty = _read_entry(entry, file, index)
                source = database(db_id)
            except DataError as error:
                unloadable[task_id] = str(error)
                continue
            tasks.append(
                Task(task_id, difficulty, file.stem, question, _HINT, gold, source, (), evidence)
            )
    if not tasks:
        raise DataError(next(iter(unloadable.values())))
    return tasks, unloadable


def _question_files(folder: Path) -> list[Path]:
    files = [
        file
        for file in sorted(folder.glob("*.json"))
        if not file.name.startswith(".") and not file.stem.endswith("tables")
    ]
    if not files:
        raise DataError(f"{folder} has no questions file, such as dev.json")
    return files


def _read_questions(file: Path) -> list[dict[str, Any]]:
    try:
        entries: Any = json.loads(file.read_bytes())
    except (OSError, ValueError, RecursionError) as error:
        raise DataError(f"{file} can't be read as JSON: {error}") from None
    if not isinstance(entries, list) or not entries:
        raise DataError(f"{file} must hold a list of objects with db_id, question and query or SQL")
    return [entry if isinstance(entry, dict) else {} for entry in entries]


def _read_entry(entry: dict[str, Any], file: Path, index: int) -> _Entry:
    texts = []
    for field in ("db_id", "question", "SQL" if "SQL" in entry else "query", "evidence"):
        value = entry.get(field) or ""
        if not isinstance(value, str) or not (value.strip() or field == "evidence"):
            raise DataError(f"{file}: entry {index} needs the text field {field!r}")
        texts.append(value.strip().encode(errors="replace").decode())
    db_id, question, gold, evidence = texts
    tier = _BIRD_TIERS.get(str(entry.get("difficulty"))) or _difficulty(gold)
    return _Entry(db_id, question, gold, evidence, tier)


def _find_database(folder: Path, db_id: str) -> Path:
    if Path(db_id).name != db_id or db_id == "..":
        raise DataError(f"db_id {db_id[:80]!r} must be a name, not a path")
    name = f"{db_id}.sqlite"
    # BIRD's archives unpack to dev_databases, or to train_databases/train_databases.
    birds = sorted([*folder.glob("*_databases"), *folder.glob("*_databases/*_databases")])
    parents = [folder / "database", folder / "test_database", *birds]
    for place in [
        *(parent / db_id for parent in parents),
        folder / "database",
        folder / db_id,
        folder,
    ]:
        if os.path.isfile(place / name):  # noqa: PTH113 (pathlib raises on a name that is too long)
            return place / name
    expected = (birds or parents)[0] / db_id / name
    raise DataError(f"no database for db_id {db_id!r}: expected {expected}")


def _difficulty(gold: str) -> Difficulty:
    words = [token[0].upper() for token in tokens(gold)]
    if words.count("SELECT") > 1 or "OVER" in words:
        return "hard"
    return "medium" if {"JOIN", "GROUP"} & set(words) else "easy"

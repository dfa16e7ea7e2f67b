"""A user's folder of SQL tasks, made from a script."""

import json
import sqlite3
from contextlib import closing


def numbers(count):
    """Starts a statement that can read `i` from `n`, counting from 1."""
    return f"WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n LIMIT {count})"


def sql_data(folder, script, *golds, question="Who?"):
    path = folder / "database" / "club" / "club.sqlite"
    path.parent.mkdir(parents=True)
    with closing(sqlite3.connect(path)) as connection:
        connection.create_collation("ours", lambda a, b: (a > b) - (a < b))
        connection.executescript(script)
    entries = [{"db_id": "club", "question": question, "query": gold} for gold in golds]
    (folder / "dev.json").write_text(json.dumps(entries), encoding="utf-8-sig")
    return folder

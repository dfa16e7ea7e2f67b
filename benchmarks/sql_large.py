"""`python -m benchmarks.sql_large` grades on a million rows, each case in a process of its own."""

import json
import sqlite3
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing
from multiprocessing import get_context
from pathlib import Path
from tempfile import TemporaryDirectory
from time import process_time

from benchmarks.table import HEADER, Row, duration
from sql_agent_env import grade

_DATA = """
CREATE TABLE sale (id INTEGER PRIMARY KEY, buyer TEXT, city TEXT, amount REAL);
CREATE TABLE photo (id INTEGER PRIMARY KEY, sale_id REFERENCES sale, image BLOB);
WITH RECURSIVE t(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM t LIMIT 1000000)
INSERT INTO sale SELECT n, 'Buyer ' || (n % 50021), iif(n % 9, 'Town ' || (n % 97), 'Oslo'),
    n * 7919 % 1000003 / 4.0 FROM t;
INSERT INTO photo SELECT id, id, zeroblob(1000000) FROM sale LIMIT 100;
"""
_TOP = "SELECT buyer, amount FROM sale ORDER BY amount DESC LIMIT 5"
_COUNT = "SELECT count(*) FROM sale WHERE city = 'Oslo'"
_SUMS = "SELECT buyer, sum(amount) FROM sale GROUP BY buyer ORDER BY 2 DESC LIMIT 5"
_CASES = {
    "the top five": (_TOP, _TOP),
    "the top five sums": (_SUMS, _SUMS),
    "LIKE for =": (_COUNT, _COUNT.replace("=", "LIKE")),
    "a runaway join": (_TOP, "SELECT * FROM sale a, sale b"),
    "a runaway sort": (_TOP, "SELECT * FROM sale a, sale b ORDER BY a.amount + b.amount"),
}


def measure() -> Iterator[Row]:
    with TemporaryDirectory() as name:
        folder = Path(name)
        with closing(sqlite3.connect(folder / "shop.sqlite")) as connection:
            connection.executescript(_DATA)
        for what, (gold, query) in _CASES.items():
            entry = {"db_id": "shop", "question": "?", "query": gold}
            (folder / "dev.json").write_text(json.dumps([entry]))
            with ProcessPoolExecutor(1, get_context("spawn")) as pool:
                measured = pool.submit(_first_grade, folder, gold, query).result()
            yield Row(f"SQL on a million rows: {what}", measured)


def _first_grade(folder: Path, gold: str, query: str) -> str:
    with closing(sqlite3.connect(folder / "shop.sqlite")) as connection:
        started = process_time()
        connection.execute(gold).fetchall()
        own = process_time() - started
    before, started = _peak_megabytes(), process_time()
    score = grade(query, "dev-0", data=folder).total
    taken, memory = process_time() - started, _peak_megabytes() - before
    cost = f"{duration(taken)}, {taken / own:.1f} times the gold query, and {memory} MB"
    return f"scores {score} in {cost}"


def _peak_megabytes() -> int:
    return int(Path("/proc/self/status").read_text().split("VmHWM:")[1].split()[0]) // 1024


if __name__ == "__main__":
    print(HEADER, *measure(), sep="\n")

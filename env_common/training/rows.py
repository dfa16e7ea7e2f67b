"""Lays examples out as dataset rows, and writes them to a file."""

import argparse
import json
import sys
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any, BinaryIO, Literal, NamedTuple, get_args

from env_common.errors import CallerError
from env_common.files import new_file
from env_common.training.chat import assistant, user

FORMAT_VERSION = 1
Layout = Literal["trl", "verl"]
Row = dict[str, Any]

_PARQUET = (".parquet", ".parq", ".pq")
_NOT_WRITTEN = (".arrow", ".bz2", ".csv", ".feather", ".gz", ".tsv", ".xz", ".zip", ".zst")
_ROW_GROUP = 5_000


class Example(NamedTuple):
    """One problem or task, before it is laid out as a row for a trainer."""

    environment: str
    id: str
    prompt: str
    columns: Mapping[str, str]
    """The id, the labels and the fingerprint. All are text, so a column's type never varies."""
    answer: str | None = None

    def as_row(self, layout: Layout = "trl", index: int = 0) -> Row:
        prompt = [user(self.prompt)]
        answer = [] if self.answer is None else [assistant(self.answer)]
        columns = {**self.columns, "format_version": FORMAT_VERSION}
        if layout == "trl":
            return {"prompt": prompt, **columns} | ({"completion": answer} if answer else {})
        return {
            "data_source": self.environment,
            "prompt": prompt,
            "reward_model": {"style": "rule", "ground_truth": self.id},
            "extra_info": {"index": index, **columns},
        } | ({"messages": prompt + answer} if answer else {})


def add_output_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--output",
        type=Path,
        metavar="FILE",
        help="a new .jsonl or .parquet file (default: stdout)",
    )
    parser.add_argument(
        "--layout", choices=get_args(Layout), default="trl", help="the columns (default trl)"
    )
    parser.add_argument(
        "--answers", action="store_true", help="add an answer that scores 1, for supervised warm-up"
    )


def write_rows(examples: Iterable[Example], layout: Layout, output: Path | None) -> None:
    """Write Parquet if the file's suffix asks for it, and otherwise JSON Lines."""
    rows = (example.as_row(layout, index) for index, example in enumerate(examples))
    if output is None:
        sys.stdout.writelines(map(_line, rows))
        return
    suffix = output.suffix.lower()
    if suffix in _NOT_WRITTEN:
        raise CallerError(f"Rows can't be written as {suffix}; name a .jsonl or .parquet file")
    with new_file(output) as file:
        count = (_write_parquet if suffix in _PARQUET else _write_lines)(rows, file)
    print(f"Wrote {count} rows to {output}.", file=sys.stderr)


def _line(row: Row) -> str:
    return f"{json.dumps(row)}\n"


def _write_lines(rows: Iterator[Row], file: BinaryIO) -> int:
    count = 0
    for row in rows:
        file.write(_line(row).encode())
        count += 1
    return count


def _write_parquet(rows: Iterator[Row], file: BinaryIO) -> int:
    import pyarrow
    from pyarrow import parquet

    # Not from_pylist, which would drop the columns that the first row lacks.
    table = pyarrow.Table.from_struct_array(pyarrow.array(list(rows)))
    parquet.write_table(table, file, row_group_size=_ROW_GROUP)
    return len(table)

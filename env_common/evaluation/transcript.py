"""A JSON Lines file of episodes, which a run appends to and resumes from."""

import codecs
import json
import os
import sys
from pathlib import Path

from pydantic import ValidationError
from pydantic_core import from_json

from env_common.errors import CallerError, explain, shorten
from env_common.evaluation.records import FORMAT, FORMAT_VERSION, Record, Results, Run

_LINE_START = json.dumps({"format": FORMAT}).removesuffix("}").encode()


def read_results(path: Path, environment: str | None = None) -> Results:
    """The episodes that count in a transcript, which must be of `environment` if that is given."""
    transcript = Transcript(path)
    if transcript.run is None:
        raise transcript.refusal("it holds no episode")
    if environment not in (None, transcript.run.environment):
        raise transcript.refusal(f"it is of {transcript.run.environment!r}, not {environment}")
    if transcript.cut_at is not None:
        print(f"The last line of {path} is cut off, and was left out.", file=sys.stderr)
    records = sorted(transcript.records.values(), key=lambda record: record.key)
    return Results(transcript.run, len(records), records)


def check_style(path: Path, run: Run, style: str | None) -> None:
    """Under another house style, the same ids are other problems."""
    if run.style != style:
        had = f"the house style {run.style}" if run.style else "no house style"
        raise CallerError(f"{path} was played with {had}; give the same --style or --pack")


def as_line(record: Record) -> bytes:
    return f"{json.dumps(record.model_dump())}\n".encode()


class Transcript:
    """Reading changes nothing. With a `run` it is to be resumed, and may be missing.

    All its scores must be of one run. Errors of another run are passed over, so that a first try
    with a wrong setting blocks nothing.
    """

    def __init__(self, path: Path, run: Run | None = None) -> None:
        self.path = path
        self.run = run
        self.cut_at: int | None = None
        self._resumes = run is not None
        read = self._read() if path.is_file() or not self._resumes else []
        if self.run is None and read:
            self.run = read[-1].run
        self.records = {record.key: record for record in read if self._changes(record) == ""}
        """The last episode of each task and sample."""

    def prepare(self) -> None:
        """Drop a cut-off last line. An unwritable file fails here, before any tokens are spent."""
        self.path.parent.mkdir(parents=True, exist_ok=True)
        with self.path.open("a+b") as file:
            if self.cut_at is not None:
                file.truncate(self.cut_at)
            if size := file.seek(0, os.SEEK_END):
                file.seek(size - 1)
                if file.read() != b"\n":
                    file.write(b"\n")

    def append(self, record: Record) -> None:
        with self.path.open("ab") as file:
            file.write(as_line(record))

    def refusal(self, cause: str) -> CallerError:
        if not self._resumes:
            return CallerError(f"Can't read {self.path}: {cause}.")
        return CallerError(
            f"Can't resume from {self.path}: {cause}. It is unchanged; choose another --output."
        )

    def _read(self) -> list[Record]:
        records: list[Record] = []
        with self.path.open("rb") as file:
            for number, raw in enumerate(file, 1):
                if not (line := raw.removeprefix(codecs.BOM_UTF8).strip()):
                    continue
                try:
                    fields = json.loads(line.decode())
                except UnicodeDecodeError:
                    raise self.refusal(f"line {number} is not UTF-8") from None
                except (ValueError, RecursionError):
                    rest = file.read()
                    if rest.strip() or not _is_cut_off(line, after_others=bool(records)):
                        raise self.refusal(f"line {number} is not one JSON value") from None
                    self.cut_at = self.path.stat().st_size - len(raw) - len(rest)
                else:
                    records.append(self._checked(fields, number))
        return records

    def _checked(self, fields: object, number: int) -> Record:
        if not isinstance(fields, dict) or fields.get("format") != FORMAT:
            raise self.refusal(f"line {number} is not an episode of a transcript")
        if fields.get("format_version") not in range(1, FORMAT_VERSION + 1):
            raise self.refusal(f"line {number} is not in format version 1 to {FORMAT_VERSION}")
        try:
            record = Record.model_validate(fields)
        except ValidationError as error:
            raise self.refusal(f"line {number} is damaged: {explain(error.errors())}") from None
        if record.error is None:
            self.run = self.run or record.run
            if changes := self._changes(record):
                raise self.refusal(f"line {number} is from another run: {changes}")
        return record

    def _changes(self, record: Record) -> str:
        return "; ".join(
            f"{name} was {shorten(repr(was))} and is now {shorten(repr(now))}"
            for name, (was, now) in record.run.differences(self.run or record.run).items()
        )


def _is_cut_off(line: bytes, after_others: bool) -> bool:
    """Only the start of a record, with nothing else wrong, may be dropped."""
    if not (line.startswith(_LINE_START) or (after_others and _LINE_START.startswith(line))):
        return False
    try:
        from_json(line)
    except ValueError as error:
        return str(error).startswith("EOF")
    return False

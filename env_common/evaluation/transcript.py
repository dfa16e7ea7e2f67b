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
    """Reads a transcript's episodes. If `environment` is given, they must be of that one."""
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
    """Refuses another house style, under which the same ids name other problems."""
    if run.style != style:
        had = f"the house style {run.style}" if run.style else "no house style"
        raise CallerError(f"{path} was played with {had}; give the same --style or --pack")


def as_line(record: Record) -> bytes:
    return f"{json.dumps(record.model_dump())}\n".encode()


class Transcript:
    """Reads a transcript, without changing it.

    To resume, pass the new `run`; the file may then be missing. All scores in a file must be of
    one run. Errors of another run are ignored, so that a first try with a wrong setting blocks
    nothing. `renamed_splits` is advice to add when refusing a file of an older release.
    """

    def __init__(self, path: Path, run: Run | None = None, renamed_splits: str = "") -> None:
        self.path = path
        self.run = run
        self.cut_at: int | None = None
        """The offset of a last line that is cut off."""
        self._resumes = run is not None
        self._renamed_splits = renamed_splits
        self._has_scores = False
        read = self._read() if path.is_file() or not self._resumes else []
        if self.run is None and read:
            self.run = read[-1].run
        self.records = {record.key: record for record in read if self._changes(record) == ""}
        """The last episode of each task and sample."""

    def prepare(self) -> None:
        """Drops a cut-off last line. An unwritable file fails here, before tokens are spent."""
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

    def refusal(self, cause: str, advice: str = "") -> CallerError:
        if not self._resumes:
            return CallerError(f"Can't read {self.path}: {cause}.")
        refused = f"Can't resume from {self.path}: {cause}. It is unchanged"
        return CallerError(f"{refused}; choose another --output. {advice}".strip())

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
            self._check_same_run(record, number)
        return record

    def _check_same_run(self, record: Record, number: int) -> None:
        self.run = self.run or record.run
        if not self._has_scores:
            # A regraded file can be extended, and then still says that it was regraded.
            self.run = self.run.model_copy(update={"regraded_from": record.run.regraded_from})
        self._has_scores = True
        if not (changes := self._changes(record)):
            return
        differing = record.run.differences(self.run)
        advice = ""
        if "grader_version" in differing and "environment" not in differing:
            advice = (
                f"To keep its replies, run `regrade {self.path} --output NEW` and resume from "
                f"NEW. {self._renamed_splits}"
            )
        raise self.refusal(f"line {number} is from another run: {changes}", advice)

    def _changes(self, record: Record) -> str:
        return "; ".join(
            f"{name} was {shorten(repr(was))} and is now {shorten(repr(now))}"
            for name, (was, now) in record.run.differences(self.run or record.run).items()
        )


def _is_cut_off(line: bytes, after_others: bool) -> bool:
    """Whether the line is the start of a record with nothing else wrong, so it may be dropped."""
    if not (line.startswith(_LINE_START) or (after_others and _LINE_START.startswith(line))):
        return False
    try:
        from_json(line)
    except ValueError as error:
        return str(error).startswith("EOF")
    return False

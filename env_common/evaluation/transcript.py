"""A JSON Lines file of episodes, which a run appends to and resumes from."""

import codecs
import json
import os
from pathlib import Path

from pydantic import ValidationError
from pydantic_core import from_json

from env_common.errors import CallerError, explain
from env_common.evaluation.records import FORMAT, FORMAT_VERSION, Record, Run

_LINE_START = json.dumps({"format": FORMAT}).removesuffix("}").encode()


class Transcript:
    """Reading changes nothing, and a file that isn't this run's transcript is refused."""

    def __init__(self, path: Path, run: Run) -> None:
        self.path = path
        self.records: dict[str, Record] = {}
        """The last episode of each task."""
        self._run = run
        self._cut_at: int | None = None
        if path.is_file():
            self._read()

    def prepare(self) -> None:
        """Drop a cut-off last line. An unwritable file fails here, before any tokens are spent."""
        self.path.parent.mkdir(parents=True, exist_ok=True)
        with self.path.open("a+b") as file:
            if self._cut_at is not None:
                file.truncate(self._cut_at)
            if size := file.seek(0, os.SEEK_END):
                file.seek(size - 1)
                if file.read() != b"\n":
                    file.write(b"\n")

    def append(self, record: Record) -> None:
        with self.path.open("ab") as file:
            file.write(f"{json.dumps(record.model_dump())}\n".encode())

    def refusal(self, cause: str) -> CallerError:
        return CallerError(
            f"Can't resume from {self.path}: {cause}. It is unchanged; choose another --output."
        )

    def _read(self) -> None:
        with self.path.open("rb") as file:
            for number, raw in enumerate(file, 1):
                if not (line := raw.removeprefix(codecs.BOM_UTF8).strip()):
                    continue
                try:
                    fields = json.loads(line.decode())
                except UnicodeDecodeError:
                    raise self.refusal(f"line {number} is not UTF-8") from None
                except (ValueError, RecursionError):
                    start = file.tell() - len(raw)
                    if file.read().strip() or not self._is_cut_off(line):
                        raise self.refusal(f"line {number} is not one JSON value") from None
                    self._cut_at = start
                else:
                    record = self._checked(fields, number)
                    self.records[record.id] = record

    def _is_cut_off(self, line: bytes) -> bool:
        """Only the start of a record, with nothing else wrong, may be dropped."""
        if not (line.startswith(_LINE_START) or (self.records and _LINE_START.startswith(line))):
            return False
        try:
            from_json(line)
        except ValueError as error:
            return str(error).startswith("EOF")
        return False

    def _checked(self, fields: object, number: int) -> Record:
        if not isinstance(fields, dict) or fields.get("format") != FORMAT:
            raise self.refusal(f"line {number} is not an episode of a transcript")
        if fields.get("format_version") != FORMAT_VERSION:
            raise self.refusal(f"line {number} is not in format version {FORMAT_VERSION}")
        try:
            record = Record.model_validate(fields)
        except ValidationError as error:
            raise self.refusal(f"line {number} is damaged: {explain(error.errors())}") from None
        if differences := record.run.differences(self._run):
            raise self.refusal(f"line {number} is from another run: {'; '.join(differences)}")
        return record

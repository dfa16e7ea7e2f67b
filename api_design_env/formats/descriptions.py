"""Reads a user's own description of an API, which may be large and may refer to other files."""

import os
import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any, BinaryIO, NamedTuple

from api_design_env.contract import Contract, call_of
from api_design_env.core.design import MAX_ENDPOINTS, Design, Endpoint
from api_design_env.formats.bundling import bundled
from api_design_env.formats.documents import MAX_FILE_BYTES, parse_document
from api_design_env.formats.openapi_exchanges import ExchangeReader
from api_design_env.formats.openapi_in import read_openapi
from api_design_env.formats.reading import MAX_TEXT, read_design
from api_design_env.formats.references import References
from api_design_env.formats.structure import is_openapi
from api_design_env.formats.submission import Unreadable
from env_common.errors import CallerError

_REPAIR = "Repaired "
_OPENAPI_MARK = re.compile(rb"""^[\s{]{0,40}["']?(?:openapi|swagger)["']? *:""", re.M)
_ONE_FENCE = re.compile(rb"```\w*(\r?\n.*)```", re.S)
_REPLY_MARK = re.compile(rb"^(?:```|~~~|</?think)", re.M)


class Description(NamedTuple):
    name: str
    design: Design
    notes: tuple[str, ...]
    """The repairs that were made, and the parts that could not be read."""
    document: Mapping[str, Any] | None = None
    """For OpenAPI, the document with the other files inside it, and local references to them."""
    calls: Contract = ()
    """For OpenAPI that was read `to_compare`: the calls with their exchanges, and the webhooks."""

    @property
    def unread(self) -> tuple[str, ...]:
        """The parts that the design lacks, each with the reason."""
        return tuple(note for note in self.notes if not note.startswith(_REPAIR))


def read_description(path: str | os.PathLike[str], *, to_compare: bool = False) -> Description:
    """Read a file that the user names, with the files in its folder tree that it refers to.

    Raises OSError where it can't be opened, and CallerError where it holds no design.
    """
    with Path(path).open("rb") as file:
        return description_in(file, str(path), Path(path), to_compare=to_compare)


def description_in(
    stream: BinaryIO, name: str, path: Path | None = None, *, to_compare: bool = False
) -> Description:
    """With no path, no other file is opened."""
    data = stream.read(MAX_FILE_BYTES + 1)
    notes: list[str] = []
    try:
        document = _parsed(data, notes)
        if not is_openapi(document):
            return _as_endpoints(data, document, name)
        document = bundled(document, path, notes) if path else document
        references = References(document, notes, is_answer=False)
        exchanges = ExchangeReader(references) if to_compare else None
        design = read_openapi(references, exchanges)
        calls = (*map(call_of, design), *exchanges.calls_beside_endpoints()) if exchanges else ()
    except Unreadable as problem:
        raise CallerError(f"{name}: {problem}") from None
    exact = tuple(call for call in calls if call.exchange)
    return Description(name, design, tuple(dict.fromkeys(notes)), document, exact)


def _parsed(data: bytes, notes: list[str]) -> object:
    """None for a text that may be a model's reply."""
    try:
        fenced = _ONE_FENCE.fullmatch(data.strip())
        return parse_document(fenced[1] if fenced and data.count(b"```") == 2 else data, notes)
    except Unreadable:
        # The reader of replies would keep the part before the fault, and say nothing.
        if len(data) > MAX_TEXT or (_OPENAPI_MARK.search(data) and not _REPLY_MARK.search(data)):
            raise
        return None


def _as_endpoints(data: bytes, document: object, name: str) -> Description:
    """A list that is longer than an answer may be is read an endpoint at a time."""
    sources: list[object] = [data]
    if isinstance(document, list) and (len(data) > MAX_TEXT or len(document) > MAX_ENDPOINTS):
        sources = [[item] for item in document]
    design: list[Endpoint] = []
    notes: list[str] = []
    for submission in map(read_design, sources):
        if submission.error:
            raise Unreadable(submission.error)
        design += submission.design
        notes += submission.notes
    return Description(name, tuple(design), tuple(dict.fromkeys(notes)))

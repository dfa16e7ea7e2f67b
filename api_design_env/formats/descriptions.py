"""A user's own description of an API. Only this reader follows references to other files."""

import os
import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple

from api_design_env.core.design import Design
from api_design_env.formats.bundling import bundled
from api_design_env.formats.documents import parse_document
from api_design_env.formats.openapi_terms import read_terms
from api_design_env.formats.reading import MAX_TEXT, read_design
from api_design_env.formats.structure import is_openapi, read_structure
from api_design_env.formats.submission import Unreadable
from api_design_env.terms import Terms
from env_common.errors import CallerError

_REPAIR = "Repaired "
_OPENAPI_MARK = re.compile(rb"""^[\s{]{0,40}["']?(?:openapi|swagger)["']? *:""", re.M)
_REPLY_MARK = re.compile(rb"^(?:```|~~~|</?think)", re.M)


class Description(NamedTuple):
    name: str
    design: Design
    notes: tuple[str, ...]
    """All that there is to say about the reading, `unread` included."""
    document: Mapping[str, Any] | None = None
    """For OpenAPI, the document with the other files inside it, and local references to them."""
    terms: tuple[Terms, ...] = ()

    @property
    def unread(self) -> tuple[str, ...]:
        """The parts that the design lacks, each with the reason."""
        return tuple(it for it in self.notes if not it.startswith(_REPAIR))

    def with_terms(self) -> "Description":
        """Also read what only a comparison needs: every schema, status and media type in full."""
        notes = list(self.notes)
        try:
            terms = read_terms(self.document, notes) if self.document else ()
        except Unreadable as problem:
            raise CallerError(f"{self.name}: {problem}") from None
        return self._replace(terms=terms, notes=tuple(dict.fromkeys(notes)))


def read_description(path: str | os.PathLike[str]) -> Description:
    """Read a file that the user names, with the files in its folder tree that it refers to.

    Raises OSError where it can't be opened, and CallerError where it holds no design.
    """
    with Path(path).open("rb") as file:
        return description_of(file.read(MAX_TEXT + 1), str(path), Path(path))


def description_of(data: bytes, name: str, path: Path | None = None) -> Description:
    """With no path, no other file is opened."""
    try:
        return _as_openapi(data, name, path) or _as_a_reply(data, name)
    except Unreadable as problem:
        raise CallerError(f"{name}: {problem}") from None


def _as_openapi(data: bytes, name: str, path: Path | None) -> Description | None:
    notes: list[str] = []
    try:
        document = parse_document(data, notes)
    except Unreadable:
        # The reader of replies would keep the part before the fault, and say nothing.
        if _OPENAPI_MARK.search(data) and not _REPLY_MARK.search(data):
            raise
        return None
    if not is_openapi(document):
        return None
    if path:
        document = bundled(document, path, notes)
    design = read_structure(document, notes)
    return Description(name, design, tuple(dict.fromkeys(notes)), document)


def _as_a_reply(data: bytes, name: str) -> Description:
    submission = read_design(data)
    if submission.error:
        raise Unreadable(submission.error)
    return Description(name, submission.design, submission.notes)

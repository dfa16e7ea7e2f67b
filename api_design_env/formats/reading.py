"""The readers' entry points. Each format's code is imported when it is first needed."""

import json
import os
from pathlib import Path

from api_design_env.formats.canonical import read_canonical
from api_design_env.formats.submission import OverLimit, Submission, Unreadable
from env_common.reasoning import with_opening

MAX_TEXT = 2**20
_MAX_NOTES = 10


def read_design(source: object, *, starts_in_reasoning: bool = False) -> Submission:
    """Read endpoints, a wrapper around them, an OpenAPI document, or text that holds one.

    No content makes it raise: what can't be read gives an empty design and an `error`.
    With `starts_in_reasoning`, text has no answer until it closes the reasoning.
    """
    if isinstance(source, list | tuple) and (design := read_canonical(source)) is not None:
        return Submission(design)
    try:
        submission = _read(source, starts_in_reasoning)
    except Unreadable as problem:
        return Submission(error=str(problem))
    notes = tuple(dict.fromkeys(submission.notes))
    if len(notes) > _MAX_NOTES:
        notes = (*notes[:_MAX_NOTES], f"And {len(notes) - _MAX_NOTES} more notes.")
    return submission._replace(notes=notes)


def read_file(path: str | os.PathLike[str]) -> Submission:
    """Read a file as `read_design` reads text."""
    try:
        with Path(path).open("rb") as file:
            data = file.read(MAX_TEXT + 1)
    except OSError as problem:
        return Submission(error=f"Cannot read {path}: {problem.strerror}.")
    return read_design(data)


def _read(source: object, starts_in_reasoning: bool) -> Submission:
    from api_design_env.formats.spellings import as_mapping
    from api_design_env.formats.structure import read_structure

    wrapper = as_mapping(source) or {}
    inner = wrapper.get("endpoints")
    if len(wrapper) == 1 and isinstance(inner, list) and (design := read_canonical(inner)):
        return Submission(design)
    if isinstance(inner, str):
        source = inner
    if isinstance(source, str | bytes):
        from api_design_env.formats.text import read_text

        if len(source) > MAX_TEXT:
            raise OverLimit("The text", MAX_TEXT, "characters (1 MB)")
        text = decoded(source)
        return read_text(with_opening(text) if starts_in_reasoning else text)
    notes: list[str] = []
    design = read_structure(source, notes)
    return Submission(design, tuple(notes))


def decoded(source: str | bytes) -> str:
    if isinstance(source, str):
        return source
    try:
        return source.decode(json.detect_encoding(source))
    except UnicodeDecodeError as problem:
        line = source.count(b"\n", 0, problem.start) + 1
        raise Unreadable(
            f"Line {line} is not valid {problem.encoding.upper()}. Save the file as UTF-8."
        ) from None

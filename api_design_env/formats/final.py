"""Which of a reply's pieces are its final design. The choice never looks at their quality."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from api_design_env.core.design import MAX_ENDPOINTS, Design, Endpoint
from api_design_env.formats.submission import OverLimit, Submission

_LEAD_IN = 300
_LARGEST_SNIPPET = 2
_MAX_ENDPOINTS_IN_ALL = 5 * MAX_ENDPOINTS
_REVISES = re.compile(
    r"\b(?:final|revised|corrected|alternatively|option [b-d2-4]|start over|try again)\b"
    r"|\b(?:actually|wait),"
    r"|\b(?:updated|improved|better|complete|full|second|new|real|actual) "
    r"(?:\w+ )?(?:design|answer|attempt|solution)\b"
)
_ILLUSTRATES = re.compile(r"\b(?:examples?|e\.g|for instance|sample|such as|usage)\b")
_CONTINUES = re.compile(r"\b(?:also|continued|remaining|the rest|part \d|additional)\b|^#+ ", re.M)
_PLACEHOLDER = re.compile(r"(?<=/)[{:<][^/]*")


class Piece(NamedTuple):
    submission: Submission
    is_bare: bool
    """One endpoint object, in no list."""
    lead_in: str
    """The text since the piece before."""


def final_design(pieces: Iterable[Piece]) -> Submission | None:
    answer: _Answer | None = None
    endpoints = 0
    for piece in pieces:
        endpoints += len(piece.submission.design)
        if endpoints > _MAX_ENDPOINTS_IN_ALL:
            raise OverLimit("The text", _MAX_ENDPOINTS_IN_ALL, "endpoints, drafts included")
        lead_in = piece.lead_in[-_LEAD_IN:].lower()
        if answer and answer.is_illustrated_by(piece, lead_in):
            continue
        if not answer or not answer.is_continued_by(piece, lead_in):
            answer = _Answer(piece.is_bare)
        answer.add(piece.submission)
    return answer.submission() if answer else None


class _Answer:
    def __init__(self, is_bare: bool) -> None:
        self.is_bare = is_bare
        self.parts: list[Submission] = []
        self.routes: set[tuple[str, str]] = set()
        self.size = 0
        self.has_detail = False

    def add(self, part: Submission) -> None:
        self.parts.append(part)
        self.routes |= _routes(part.design)
        self.size += len(part.design)
        self.has_detail |= any(map(_has_detail, part.design))

    def is_illustrated_by(self, piece: Piece, lead_in: str) -> bool:
        design = piece.submission.design
        is_small = len(design) <= _LARGEST_SNIPPET and (piece.is_bare or len(design) < self.size)
        last_line = lead_in.rpartition("```")[0].rstrip().rpartition("\n")[2] or lead_in
        if self.size and is_small and _ILLUSTRATES.search(last_line):
            return True
        if not self.size or _REVISES.search(lead_in):
            return False
        if piece.is_bare:
            return not self.is_bare
        if piece.submission.error:
            return piece.submission.truncated
        is_summary = self.has_detail and not any(map(_has_detail, design))
        is_excerpt = is_small and 2 * len(design) < self.size
        return bool(design) and (is_summary or is_excerpt) and _routes(design) <= self.routes

    def is_continued_by(self, piece: Piece, lead_in: str) -> bool:
        if piece.is_bare != self.is_bare or not self.size or _REVISES.search(lead_in):
            return False
        if piece.is_bare:
            return True
        routes = _routes(piece.submission.design)
        if not routes or not routes.isdisjoint(self.routes):
            return False
        words = {word.removesuffix("s") for word in re.findall(r"[a-z]{4,}", lead_in)}
        nouns = {part.removesuffix("s") for _, path in routes for part in path.split("/")}
        return bool(_CONTINUES.search(lead_in)) or not words.isdisjoint(nouns)

    def submission(self) -> Submission:
        if self.size > MAX_ENDPOINTS:
            raise OverLimit("The design", MAX_ENDPOINTS, "endpoints")
        failed = [part for part in self.parts if part.error and not (part.truncated and self.size)]
        if failed:
            return failed[0]
        design = tuple(endpoint for part in self.parts for endpoint in part.design)
        notes = [note for part in self.parts for note in part.notes]
        if len(self.parts) > 1:
            notes.insert(0, "Joined separate pieces into one design; give one list.")
        return Submission(design, tuple(notes), self.parts[-1].truncated)


def _routes(design: Design) -> set[tuple[str, str]]:
    return {(e.method, _PLACEHOLDER.sub("{}", e.path.lower())) for e in design}


def _has_detail(endpoint: Endpoint) -> bool:
    return bool(endpoint.request_body or endpoint.response_body or endpoint.query_params)

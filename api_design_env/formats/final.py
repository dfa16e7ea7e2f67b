"""Chooses the pieces of a reply that are its final design. It never looks at their quality.

The last design counts. A later piece is ignored, though, if it:

- has no endpoint, as an error body hasn't
- is introduced as an example, is smaller, and has at most two endpoints
- is cut off, and so far only repeats the design

Unless it follows a word like "final", "revised" or "Wait,", it is also ignored if it:

- is cut off before its first whole endpoint
- is one bare endpoint object after a list
- repeats one or two routes (under half of them), or lists routes again with no detail
- repeats, unchanged, part of a design that came in several pieces

With no such word, it is joined to the design if it:

- is a bare endpoint object after others
- has only new routes, after a heading, its resource's name or a word like "also"
"""

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from api_design_env.core.design import MAX_ENDPOINTS, Design, Endpoint
from api_design_env.formats.submission import OverLimit, Submission

_LEAD_IN = 300
_LARGEST_SNIPPET = 2
_MAX_COMPARED = 4  # Of the endpoints on one route, so that the work stays linear.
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
_CUT_OFF = "The text was cut off, so only its whole endpoints were read."

MethodAndPath = tuple[str, str]


class Piece(NamedTuple):
    """A block of the reply that holds endpoints, or that tried to."""

    submission: Submission
    is_bare: bool
    """Whether it is a single endpoint object, outside any list."""
    lead_in: str
    """The text between the previous piece and this one."""


def final_design(pieces: Iterable[Piece]) -> Submission | None:
    """Return the last design of a reply, or None if it has none."""
    answer: _Answer | None = None
    previous: _Answer | None = None
    endpoints = 0
    is_cut_off = False
    for piece in pieces:
        endpoints += len(piece.submission.design)
        if endpoints > _MAX_ENDPOINTS_IN_ALL:
            raise OverLimit("The text", _MAX_ENDPOINTS_IN_ALL, "endpoints, drafts included")
        is_cut_off = piece.submission.truncated
        lead_in = piece.lead_in[-_LEAD_IN:].lower()
        if answer and answer.is_illustrated_by(piece, lead_in):
            continue
        if not answer or not answer.is_continued_by(piece, lead_in):
            previous, answer = answer, _Answer(piece.is_bare)
        answer.add(piece.submission)
    if answer and previous and is_cut_off and previous.contains(answer.endpoints):
        return previous.submission()  # The model was cut off while it repeated itself.
    return answer.submission() if answer else None


class _Answer:
    """One design, which may be spread over several pieces of the reply."""

    def __init__(self, is_bare: bool) -> None:
        self.is_bare = is_bare
        self.parts: list[Submission] = []
        self.endpoints: list[Endpoint] = []
        self.routes: dict[MethodAndPath, list[Endpoint]] = {}
        self.has_detail = False

    @property
    def size(self) -> int:
        return len(self.endpoints)

    def add(self, part: Submission) -> None:
        self.parts.append(part)
        self.endpoints += part.design
        for endpoint in part.design:
            self.routes.setdefault(_route(endpoint), []).append(endpoint)
        self.has_detail |= any(map(_has_detail, part.design))

    def contains(self, endpoints: Sequence[Endpoint]) -> bool:
        """Whether there are endpoints, and this design has each of them unchanged."""
        return bool(endpoints) and all(
            endpoint in self.routes.get(_route(endpoint), [])[:_MAX_COMPARED]
            for endpoint in endpoints
        )

    def is_illustrated_by(self, piece: Piece, lead_in: str) -> bool:
        """Whether the piece is only an example, a summary or an excerpt of this design."""
        design = piece.submission.design
        is_small = len(design) <= _LARGEST_SNIPPET and (piece.is_bare or len(design) < self.size)
        last_line = lead_in.rpartition("```")[0].rstrip().rpartition("\n")[2] or lead_in
        if self.size and is_small and _ILLUSTRATES.search(last_line):
            return True
        if not self.size or _REVISES.search(lead_in):
            return False
        if len(self.parts) > 1 and self.contains(design):
            return True
        if piece.is_bare:
            return not self.is_bare
        if piece.submission.error:
            return piece.submission.truncated
        is_summary = self.has_detail and not any(map(_has_detail, design))
        is_excerpt = is_small and 2 * len(design) < self.size
        return bool(design) and (is_summary or is_excerpt) and _routes(design) <= self.routes.keys()

    def is_continued_by(self, piece: Piece, lead_in: str) -> bool:
        """Whether the piece adds more endpoints to this design, and doesn't replace it."""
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
        notes = [note for part in self.parts for note in part.notes]
        if len(self.parts) > 1:
            notes.insert(0, "Joined separate pieces into one design; give one list.")
        if self.parts[-1].truncated:
            notes.append(_CUT_OFF)
        return Submission(tuple(self.endpoints), tuple(notes), self.parts[-1].truncated)


def _route(endpoint: Endpoint) -> MethodAndPath:
    return endpoint.method, _PLACEHOLDER.sub("{}", endpoint.path.lower())


def _routes(design: Design) -> set[MethodAndPath]:
    return set(map(_route, design))


def _has_detail(endpoint: Endpoint) -> bool:
    return bool(endpoint.request_body or endpoint.response_body or endpoint.query_params)

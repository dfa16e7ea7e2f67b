"""The API that a pack's `extend` or `repair` problem starts from."""

from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from pydantic import Field as Option

from api_design_env.contract import call_of
from api_design_env.core import words
from api_design_env.core.design import MAX_ENDPOINTS, Design, Endpoint
from api_design_env.core.problem import Task
from api_design_env.formats import read_design
from api_design_env.formats.descriptions import read_description
from api_design_env.problems.entries import BrokenReferenceError, Entry, Text

CHANGES = (
    "Answer with only the endpoints that you add or change, each in full. An endpoint replaces the "
    'one with its method and path; to drop one, give its method and path with "remove": true.'
)
KEEP_CLIENTS = "Keep to the live API's conventions, and break none of its clients."


class StartingPoint(Entry):
    task: Task = "design"
    existing: Text | list[dict[str, Any]] | None = None
    held_out: tuple[Text, ...] = Option(default=(), max_length=MAX_ENDPOINTS)
    show: int | None = Option(default=None, ge=1)


class Existing(NamedTuple):
    shown: Design = ()
    unseen: Design = ()


def existing_of(entry: StartingPoint, folder: Path, pack: Path, about: str) -> Existing:
    """`about` names the problem's resources. A large API shows the endpoints nearest to them."""
    if entry.existing is None:
        if entry.task == "extend" or entry.held_out:
            raise BrokenReferenceError(("task",), "this needs 'existing', the live API")
        return Existing()
    if entry.task == "design":
        raise BrokenReferenceError(("existing",), "this needs 'task: extend' or 'task: repair'")
    if entry.show and entry.task != "extend":
        raise BrokenReferenceError(("show",), "a draft is shown whole")
    whole = _read(entry.existing, folder, pack)
    lines = {line_of(endpoint) for endpoint in whole}
    for position, line in enumerate(entry.held_out):
        if line not in lines:
            message = f"the API has no '{line}'; write it as '{line_of(whole[0])}' is"
            raise BrokenReferenceError(("held_out", position), message)
    live = [endpoint for endpoint in whole if line_of(endpoint) not in entry.held_out]
    if not live:
        raise BrokenReferenceError(("existing",), "no endpoint is left")
    return nearest(tuple(live), about, entry.show)


def nearest(live: Design, about: str, count: int | None) -> Existing:
    wanted = set(words.stems(about))

    def distance(position: int) -> tuple[int, int]:
        path = live[position].path
        return -len(wanted.intersection(words.stems(path))), path.count("/")

    ranked = sorted(range(len(live)), key=distance)
    shown = set(ranked[:count])
    return Existing(
        tuple(endpoint for position, endpoint in enumerate(live) if position in shown),
        tuple(endpoint for position, endpoint in enumerate(live) if position not in shown),
    )


def line_of(endpoint: Endpoint) -> str:
    return f"{endpoint.method} {call_of(endpoint).path}"


def about_the_task(task: Task, existing: Existing) -> list[str]:
    shown, unseen = map(len, existing)
    cut = [f"The live API has {shown + unseen} endpoints; the nearest {shown} are shown."]
    return {
        "design": [],
        "repair": [CHANGES],
        "extend": [*cut * bool(unseen), KEEP_CLIENTS, CHANGES],
    }[task]


def _read(existing: str | list[dict[str, Any]], folder: Path, pack: Path) -> Design:
    try:
        if isinstance(existing, list):
            submission = read_design(existing)
            if submission.error:
                raise ValueError(submission.error)
            return submission.design
        path = (folder / existing).resolve()
        if not path.is_relative_to(pack.resolve()):
            raise ValueError("the file must lie inside the pack")
        return _read_file(path, path.stat().st_mtime_ns)
    except (OSError, ValueError) as error:
        raise BrokenReferenceError(("existing",), str(error)) from None


@lru_cache(maxsize=16)
def _read_file(path: Path, changed: int) -> Design:
    """Many problems share one API."""
    description = read_description(path)
    if description.unread or not description.design:
        raise ValueError(" ".join(description.unread) or "the file has no endpoints")
    return description.design

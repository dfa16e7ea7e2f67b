"""The YAML file that a world is written in."""

import re
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, StringConstraints
from pydantic import Field as Option

from api_design_env.problems.entries import Entry, Name, Text
from api_design_env.problems.journeys import lines
from api_design_env.problems.journeys.entries import (
    DottedNames,
    EntityEntry,
    Names,
    Outline,
    RoleEntry,
    RoleName,
    RoleNames,
    StepDetails,
    StepEntry,
)

SplitName = Literal["train", "validation", "test"]
WORLD_NAME = "[a-z][a-z0-9_]*"


def _wordings(written: Any) -> Any:
    wordings = written if isinstance(written, list) else [written]
    if any(isinstance(wording, dict) for wording in wordings):
        raise ValueError("put double quotes around a text that has ': ' in it")
    return wordings


Wordings = Annotated[tuple[Text, ...], BeforeValidator(_wordings)]


class SideEntry(Entry):
    says: Wordings = Option(min_length=1)
    stories: Wordings = ()
    facts: Annotated[tuple[Text, ...], BeforeValidator(lambda text: lines.items(text, ";"))] = ()
    by: RoleNames = ()
    holds: DottedNames | None = None
    steps: tuple[StepEntry, ...] = Option(default=(), max_length=10)
    step: dict[int, StepDetails] = Option(default_factory=dict)
    """What it adds to the journey's steps, by their number. It is written as `step 2: ...`."""
    then: tuple[StepEntry, ...] = Option(default=(), max_length=10)

    @classmethod
    def as_typed(cls, written: Any) -> Any:
        if not isinstance(written, dict):
            return written
        numbered = {key: re.fullmatch(r"step (\d\d?)", str(key)) for key in written}
        keys = {key: written[key] for key, number in numbered.items() if not number}
        added = {int(number[1]): written[key] for key, number in numbered.items() if number}
        steps = {key: [keys[key]] for key in ("steps", "then") if isinstance(keys.get(key), str)}
        return keys | steps | ({"step": added} if added else {})


class WorldJourneyEntry(Outline):
    says: Wordings = ()
    stories: Wordings = ()
    sides: tuple[SideEntry, ...] = Option(default=(), min_length=2, max_length=2)


class WorldFile(Entry):
    version: Literal[3]
    world: Annotated[str, StringConstraints(pattern=f"^{WORLD_NAME}$", max_length=60)]
    revision: int = Option(default=1, ge=1, le=9_999)
    split: SplitName = "train"
    held_out: Names = ()
    """Entities whose journeys form a world of their own, in the split `test`."""
    whole_records: bool = False
    """Whether a design may also use the fields that a problem's excerpt leaves out."""
    brief: Wordings = Option(min_length=1)
    model: dict[Name, EntityEntry] = Option(min_length=1, max_length=500)
    roles: dict[RoleName, RoleEntry] = Option(min_length=1, max_length=500)
    journeys: tuple[WorldJourneyEntry, ...] = Option(max_length=5_000)

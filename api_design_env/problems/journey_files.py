"""The YAML file that a problem of journeys is written in, format version 2."""

from typing import Annotated, Any, Literal

from pydantic import Field as Option
from pydantic import StringConstraints

from api_design_env.core.goals import Circumstance
from api_design_env.core.model import FieldType
from api_design_env.core.problem import LEVELS
from api_design_env.problems.entries import Entry, Identifier, Name, Text
from api_design_env.problems.existing import StartingPoint
from api_design_env.problems.shorthand import field_keys

Dotted = Annotated[str, StringConstraints(pattern=r"^[A-Za-z][A-Za-z0-9 _.-]*$", max_length=200)]
"""Links to follow, then a field: `rental.vehicle.number plate`."""


class AttributeEntry(Entry):
    type: FieldType = "string"
    link: Name | None = None
    choices: tuple[Name, ...] = ()
    required: bool = False
    server: bool = False
    unique: bool = False
    secret: bool = False
    bulky: bool = False
    label: Name | None = None
    also: tuple[Name, ...] = ()

    @classmethod
    def as_typed(cls, written: Any) -> Any:
        return field_keys(written)


class TransitionEntry(Entry):
    sources: tuple[Name, ...] = Option(alias="from", min_length=1)
    target: Name = Option(alias="to")
    needs_reason: bool = False


class EntityEntry(Entry):
    plural: Name | None = None
    also: tuple[Name, ...] = ()
    permanent: bool = False
    fields: dict[Name, AttributeEntry] = Option(min_length=1, max_length=100)
    transitions: dict[Name, TransitionEntry] = Option(default_factory=dict)


class RoleEntry(Entry):
    may_not_see: tuple[Dotted, ...] = ()
    may_not_set: tuple[Dotted, ...] = ()
    may_not_move: tuple[Dotted, ...] = ()

    @classmethod
    def as_typed(cls, written: Any) -> Any:
        return {} if written is None else written


class StepEntry(Entry):
    do: Literal["list", "see", "create", "edit", "move", "erase"]
    of: Dotted | None = None
    shows: tuple[Dotted, ...] = ()
    sets: tuple[Name, ...] = ()
    filters: tuple[Name, ...] = ()
    verb: Name | None = None
    when: tuple[Circumstance, ...] = ()


class JourneyEntry(Entry):
    says: Text
    roles: tuple[Name, ...] = Option(min_length=1)
    about: Name
    holds: tuple[Dotted, ...] = ()
    steps: tuple[StepEntry, ...] = Option(min_length=1, max_length=10)


class JourneysFile(StartingPoint):
    version: Literal[2]
    id: Identifier
    level: int = Option(ge=LEVELS[0], le=LEVELS[-1])
    brief: Text
    model: dict[Name, EntityEntry] = Option(min_length=1, max_length=50)
    roles: dict[Name, RoleEntry] = Option(min_length=1, max_length=20)
    journeys: tuple[JourneyEntry, ...] = Option(min_length=1, max_length=100)

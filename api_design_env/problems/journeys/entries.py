"""The YAML that a data model, roles and journeys are written in."""

from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, StringConstraints
from pydantic import Field as Option

from api_design_env.core.goals import Action, Circumstance, News
from api_design_env.core.model import FieldType
from api_design_env.core.problem import LEVELS
from api_design_env.problems.entries import Entry, Identifier, Name, Text
from api_design_env.problems.existing import StartingPoint
from api_design_env.problems.journeys import lines
from api_design_env.problems.shorthand import field_keys

Dotted = Annotated[str, StringConstraints(pattern=r"^[A-Za-z][A-Za-z0-9 _.-]*$", max_length=200)]
"""Links to follow, then a field: `rental.vehicle.number plate`."""
Names = Annotated[tuple[Name, ...], BeforeValidator(lambda written: lines.items(written))]
RoleName = Annotated[str, StringConstraints(pattern=r"^[A-Za-z][\w :/.+-]*$", max_length=300)]
"""It may be an OAuth scope, or several that one caller has: `read:pets + write:pets`."""
RoleNames = Annotated[tuple[RoleName, ...], BeforeValidator(lambda written: lines.items(written))]
Choice = Annotated[str, StringConstraints(pattern=r"^\w[\w .:/+-]*$", max_length=100)]
DottedNames = Annotated[tuple[Dotted, ...], BeforeValidator(lambda written: lines.items(written))]


class FieldEntry(Entry):
    type: FieldType = "string"
    link: str | None = None
    """The entity that it points to. Empty for the entity of the field's own name."""
    choices: tuple[Choice, ...] = ()
    required: bool = False
    server: bool = False
    unique: bool = False
    secret: bool = False
    bulky: bool = False
    label: Name | None = None
    also: Names = ()
    parts: tuple[Choice, ...] = ()

    @classmethod
    def as_typed(cls, written: Any) -> Any:
        written = {} if written is None else written
        return field_keys(lines.field_keys_of(written) if isinstance(written, str) else written)


class TransitionEntry(Entry):
    sources: Names = Option(alias="from", min_length=1)
    target: Name = Option(alias="to")
    needs_reason: bool = False
    hides: bool = False

    @classmethod
    def as_typed(cls, written: Any) -> Any:
        return lines.transition_keys_of(written) if isinstance(written, str) else written


class EntityEntry(Entry):
    plural: Name | None = None
    also: Names = ()
    permanent: bool = False
    key: Names = Option(default=("id",), min_length=1)
    """What its id is called, and then other names for it. `none` where nothing addresses it."""
    single: bool = False
    """A caller reaches only one, as of a service's settings, so its path takes no id."""
    client_sets_key: bool = False
    conventions: tuple[Text, ...] = ()
    fields: dict[Name, FieldEntry] = Option(max_length=1_000)
    transitions: dict[Name, TransitionEntry] = Option(default_factory=dict)


def _with_wordings(rules: Any) -> Any:
    """A list of rules is a mapping in which none has words of its own."""
    is_a_list = isinstance(rules, list) and all(isinstance(rule, str) for rule in rules)
    return dict.fromkeys(rules) if is_a_list else rules


class RoleEntry(Entry):
    record: Name | None = None
    anonymous: bool = False
    says: Text | None = None
    rules: Annotated[dict[Text, Text | None], BeforeValidator(_with_wordings)] = Option(
        default_factory=dict
    )
    may_not_see: tuple[Dotted, ...] = ()
    may_not_set: tuple[Dotted, ...] = ()
    may_not_move: tuple[Dotted, ...] = ()
    """These three are how version 2 writes `never reads` and `never writes`."""

    @classmethod
    def as_typed(cls, written: Any) -> Any:
        return {} if written is None else written


class StepDetails(Entry):
    """All of a step but what it does, and to which record."""

    by: RoleNames = ()
    holds: DottedNames = ()
    shows: DottedNames = ()
    sets: Names = ()
    children: dict[Name, Names] = Option(alias="with", default_factory=dict)
    filters: Names = ()
    search: bool = False
    sort: Name | None = None
    where: Text | None = None
    when: tuple[Circumstance, ...] = ()
    news: tuple[News, ...] = Option(alias="for", default=())

    @classmethod
    def as_typed(cls, written: Any) -> Any:
        return lines.step_keys(written)


class StepEntry(StepDetails):
    do: Action
    of: Dotted | None = None
    verb: Name | None = None


class Outline(Entry):
    """A journey without its words."""

    by: RoleNames = Option(min_length=1)
    about: Name
    holds: DottedNames = ()
    steps: tuple[StepEntry, ...] = Option(default=(), max_length=10)

    @classmethod
    def as_typed(cls, written: Any) -> Any:
        if not isinstance(written, dict):
            return written
        keys = {"by" if key == "roles" else key: value for key, value in written.items()}
        return keys | ({"steps": [keys["steps"]]} if isinstance(keys.get("steps"), str) else {})


class JourneyEntry(Outline):
    says: Text


class JourneysFile(StartingPoint):
    version: Literal[2, 3]
    id: Identifier
    level: int = Option(ge=LEVELS[0], le=LEVELS[-1])
    brief: Text
    model: dict[Name, EntityEntry] = Option(min_length=1, max_length=50)
    roles: dict[Name, RoleEntry] = Option(min_length=1, max_length=20)
    journeys: tuple[JourneyEntry, ...] = Option(min_length=1, max_length=100)

    @classmethod
    def as_typed(cls, written: Any) -> Any:
        if written.get("version") != 2 or not isinstance(written.get("model"), dict):
            return written
        model = {name: _in_version_2(entity) for name, entity in written["model"].items()}
        return written | {"model": model}


def _in_version_2(entity: Any) -> Any:
    """There, a field's one line is only a type, in which a word such as `unique` means nothing."""
    if not (isinstance(entity, dict) and isinstance(entity.get("fields"), dict)):
        return entity
    return entity | {"fields": {name: field_keys(line) for name, line in entity["fields"].items()}}

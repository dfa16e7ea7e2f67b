"""What travels between the client and the server."""

from typing import Annotated, Any

from openenv.core.env_server.types import Action, State
from pydantic import (
    BaseModel,
    ConfigDict,
    Field,
    GetPydanticSchema,
    TypeAdapter,
    ValidationError,
    WithJsonSchema,
    field_validator,
)
from pydantic_core.core_schema import custom_error_schema

from api_design_env.core.design import MAX_ENDPOINTS, MAX_FIELDS
from api_design_env.core.problem import LEVELS, Difficulty, Task
from api_design_env.env.episode import DEFAULT_ATTEMPTS, MAX_ATTEMPTS, RewardMode
from api_design_env.env.feedback import Hints
from api_design_env.formats.access import states_conditions
from api_design_env.formats.endpoint import required_names
from api_design_env.grading import Dimension, Severity
from env_common.observation import EpisodeObservation
from env_common.options import ResetOptions

Body = Annotated[
    dict[str, Any] | list[Any] | str,
    Field(union_mode="left_to_right"),
    # One error at the field, and not one under each member of the union.
    GetPydanticSchema(
        lambda source, schema_of: custom_error_schema(
            schema_of(source),
            "body_type",
            custom_error_message="Input should be an object, a list or a string",
        )
    ),
]
_BOUNDED = Field(max_length=MAX_FIELDS, fail_fast=True)
_ACCESS_FORMS = {
    "anyOf": [{"type": kind} for kind in ("object", "array", "string", "boolean", "number")]
}
_LISTS = ("query_params", "headers", "error_codes", "roles")
_BODIES = ("request_body", "response_body", "error_body")


def _with_tidied_forms(schema: dict[str, Any]) -> None:
    """Publish what `_tidied` and pydantic's conversions accept, after each field's own form."""

    def written(form: dict[str, Any]) -> dict[str, Any]:
        is_number = form["type"] == "integer"
        return {"type": "string", "pattern": "^[0-9]{1,9}$"} if is_number else form

    for name, field in schema["properties"].items():
        if name in schema["required"]:
            continue
        own = {key: field.pop(key) for key in ("type", "items", "maxItems") if key in field}
        forms = field.pop("anyOf", [own])
        if name == "status_code":
            forms.append(written(own))
        elif name in _LISTS:
            item, text = own["items"], written(own["items"])
            named = {"type": "object", "properties": {"name": item}, "required": ["name"]}
            forms += [
                own | {"items": {"anyOf": [item, named] if item == text else [item, text, named]}},
                {"type": "object", "propertyNames": text, "maxProperties": MAX_FIELDS},
            ]
        field["anyOf"] = [*forms, {"type": "null"}]


class EndpointSpec(BaseModel):
    """One endpoint. A bad method, path or status is a graded mistake, not a validation error."""

    # Other spellings, such as `requestBody`, are kept for the reader of designs.
    model_config = ConfigDict(extra="allow", json_schema_extra=_with_tidied_forms)

    method: str = Field(description="The HTTP method")
    path: str = Field(description="The path, with placeholders such as {id}")
    description: str = Field(default="", description="What the endpoint does")
    request_body: Body = Field(default_factory=dict, description="Field to type, or a JSON Schema")
    response_body: Body = Field(default_factory=dict, description="Field to type, or a JSON Schema")
    status_code: int = Field(default=200, description="The status of a call that works")
    query_params: Annotated[list[str], _BOUNDED] = Field(
        default_factory=list, description="The names of the query parameters"
    )
    error_codes: Annotated[list[int], _BOUNDED] = Field(
        default_factory=list, description="The statuses of the failures that the task calls for"
    )
    headers: Annotated[list[str], _BOUNDED] = Field(
        default_factory=list, description="The names of the headers that the task calls for"
    )
    roles: Annotated[list[str], _BOUNDED] = Field(
        default_factory=list, description="Who may call it; with none, anyone may"
    )
    access: Annotated[Any, WithJsonSchema(_ACCESS_FORMS)] = Field(
        default_factory=dict, description="For each role, a condition on the records it may reach"
    )
    remove: bool = Field(
        default=False, description="In a list of changes, that this existing endpoint goes"
    )
    error_body: Body = Field(
        default_factory=dict, description="The body of its errors, where a house style asks for it"
    )


_Endpoints = Annotated[list[EndpointSpec], Field(max_length=MAX_ENDPOINTS, fail_fast=True)]
_ENDPOINTS = TypeAdapter(_Endpoints)


class ApiDesignAction(Action):
    endpoints: _Endpoints | str = Field(
        description="The design: a list of endpoints, or text that holds one"
    )

    # Not validated as a union, whose members would show in the location of each error.
    @field_validator("endpoints", mode="wrap")
    @classmethod
    def _as_models_write_it(cls, value: Any, _: Any) -> list[EndpointSpec] | str:
        """Some harnesses send a reply that is a JSON object as the action itself."""
        if isinstance(value, str):
            return value
        try:
            return _ENDPOINTS.validate_python(value)
        except ValidationError:
            if not isinstance(value, list) or len(value) > MAX_ENDPOINTS:
                raise
        return _ENDPOINTS.validate_python(
            [_tidied(item) if isinstance(item, dict) else item for item in value]
        )


def _tidied(endpoint: dict[str, Any]) -> dict[str, Any]:
    """Without nulls, and with names alone where parameters or errors are described."""
    tidy = {key: value for key, value in endpoint.items() if value is not None}
    if required := [name for key in _LISTS for name in required_names(tidy.get(key))]:
        tidy["required_parameters"] = required
    if states_conditions(roles := tidy.get("roles")):
        tidy["access"] = tidy.get("access") or roles
        if isinstance(roles, list):
            tidy["roles"] = [
                entry.get("role", entry) if isinstance(entry, dict) else entry for entry in roles
            ]
    for key in _BODIES:
        if not tidy.get(key):
            tidy.pop(key, None)
    for key in _LISTS:
        if isinstance(listed := tidy.get(key), dict | list):
            tidy[key] = [
                item.get("name", item) if isinstance(item, dict) else item for item in listed
            ]
    return tidy


class FindingSpec(BaseModel):
    rule: str
    dimension: Dimension
    severity: Severity
    message: str
    method: str | None = None
    path: str | None = Field(default=None, description="With method, the endpoint at fault")
    constraint: int | None = Field(default=None, description="The index of the unmet constraint")


def _is_absent(value: object) -> bool:
    """Fields that only journeys have are left out of other observations."""
    return value is None


class ApiDesignObservation(EpisodeObservation):
    """The task, and the outcome of the last attempt."""

    problem_id: str = ""
    difficulty: Difficulty | None = None
    level: int | None = Field(
        default=None, exclude_if=_is_absent, description="From 1 to 10, for a problem of journeys"
    )
    task: Task = "design"
    requirements: str = Field(default="", description="The product brief")
    constraints: list[str] = Field(default_factory=list, description="What the API has to support")
    existing_design: list[dict[str, Any]] | None = Field(
        default=None, description="The endpoints to repair or to extend"
    )
    attempt_number: int = Field(default=0, description="0 at reset, then from 1")
    max_attempts: int = DEFAULT_ATTEMPTS

    feedback: dict[str, float] | None = Field(default=None, description="The five scores")
    relevance: float | None = Field(default=None, description="The factor on their weighted sum")
    total_score: float | None = Field(default=None, description="From 0 to 1, in any reward mode")
    solved: bool = False
    suggestions: list[str] = Field(default_factory=list, description="The findings as sentences")
    findings: list[FindingSpec] = Field(default_factory=list, description="Errors first")
    unmet_constraints: list[int] | None = Field(
        default=None, description="The indexes of the constraints that a finding points at"
    )
    journeys: list[dict[str, Any]] | None = Field(
        default=None,
        exclude_if=_is_absent,
        description="With explicit hints, each journey's calls and where it stops",
    )
    notes: list[str] = Field(
        default_factory=list,
        description="Unknown reset options, or the free repairs that reading the text took",
    )
    truncated: bool = Field(default=False, description="Whether the text was cut off")


class ApiDesignState(State):
    problem_id: str = ""
    difficulty: Difficulty | None = None
    task: Task | None = None
    best_score: float = 0.0
    max_attempts: int = DEFAULT_ATTEMPTS


class ApiDesignResetRequest(ResetOptions):
    """With no option, a random problem of `train`."""

    problem_id: str | None = Field(
        default=None, description="A curated or generated problem's id; wins over other choices"
    )
    difficulty: Difficulty | None = Field(default=None, description="A problem of this tier")
    level: int | None = Field(
        default=None, ge=LEVELS[0], le=LEVELS[-1], description="A problem of journeys at this level"
    )
    task: Task | None = Field(
        default=None, description="Design from a brief, repair a draft or extend a live API"
    )
    split: str | None = Field(
        default=None,
        description="A problem of this split; by default train, "
        "or curated for a difficulty with no level",
    )
    index: int | None = Field(default=None, ge=0, description="The problem at this place in split")
    max_attempts: int = Field(
        default=DEFAULT_ATTEMPTS, ge=1, le=MAX_ATTEMPTS, description="Attempts in the episode"
    )
    hints: Hints | None = Field(
        default=None,
        description="guided (the default) says where a design fails, explicit (the default "
        "on curated) what to change, and none gives only scores",
    )
    reward_mode: RewardMode | None = Field(
        default=None,
        description="gain (the default) pays improvement; shaped (the default on curated) "
        "pays the total and a bonus",
    )

"""The arguments of `reset`, and their check."""

from __future__ import annotations

from collections.abc import Mapping
from difflib import get_close_matches
from numbers import Integral
from typing import Any, TypeVar

from openenv.core.env_server.types import ResetRequest
from pydantic import Field, ValidationError

from env_common.errors import CallerError, explain
from env_common.reasoning import STARTS_IN_REASONING

_MOST_NOTES = 20
_LONGEST_NAME = 60


class ResetOptions(ResetRequest):
    """The reset options of every environment. Subclasses add theirs, with choices as `Literal`."""

    episode: str | None = Field(
        default=None,
        description="A token from metadata.episode: resume that episode, ignoring other options",
    )
    starts_in_reasoning: bool | None = Field(
        default=None, description=f"Whether {STARTS_IN_REASONING}"
    )


OptionsT = TypeVar("OptionsT", bound=ResetOptions)


def check_options(options_cls: type[OptionsT], given: Mapping[str, Any]) -> OptionsT:
    """Validate strictly, so that `true` is not 1. None means the default."""
    values = {name: _plain(value) for name, value in given.items() if value is not None}
    try:
        return options_cls.model_validate(values, strict=True)
    except ValidationError as error:
        schemas = options_cls.model_json_schema()["properties"]
        causes = [_with_valid_values(cause, schemas) for cause in error.errors()]
        raise CallerError(f"Invalid reset option: {explain(causes)}") from None


def notes_on_unknown(options: ResetOptions) -> list[str]:
    """An unknown option is accepted, because harnesses pass whole dataset rows to `reset`."""
    unknown = [name[:_LONGEST_NAME] for name in options.model_extra or ()]
    notes = []
    for name in unknown[:_MOST_NOTES]:
        nearest = get_close_matches(name, type(options).model_fields, n=1)
        guess = f" Did you mean {nearest[0]!r}?" if nearest else ""
        notes.append(f"The reset option {name!r} is unknown, and was ignored.{guess}")
    if len(unknown) > _MOST_NOTES:
        notes.append(f"And {len(unknown) - _MOST_NOTES} more unknown options.")
    return notes


def _plain(value: Any) -> Any:
    """Data frames hand over whole numbers as `numpy.int64` or as `3.0`."""
    whole = isinstance(value, Integral) or (isinstance(value, float) and value.is_integer())
    return int(value) if whole and not isinstance(value, bool) else value


def _with_valid_values(cause: Mapping[str, Any], schemas: Mapping[str, Any]) -> Mapping[str, Any]:
    schema = schemas.get(cause["loc"][0], {}) if cause["loc"] else {}
    schema = {**schema, **schema.get("anyOf", [{}])[0]}
    if "maximum" in schema and "minimum" in schema:
        valid = f"{schema['minimum']} to {schema['maximum']}"
    elif "minimum" in schema:
        valid = f"{schema['minimum']} or more"
    elif "enum" in schema and cause["type"] != "literal_error":  # That one lists them itself.
        valid = ", ".join(str(choice) for choice in schema["enum"] if choice is not None)
    else:
        return cause
    return {**cause, "msg": f"{cause['msg']} (valid values: {valid})"}

"""The base class and the string types that all files of a pack share."""

from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, StringConstraints, model_validator
from pydantic_core import InitErrorDetails, PydanticCustomError, ValidationError

Name = Annotated[str, StringConstraints(pattern=r"^[A-Za-z][A-Za-z0-9 _-]*$", max_length=60)]
Identifier = Annotated[str, StringConstraints(pattern=r"^[a-z][a-z0-9_-]*$", max_length=100)]
Text = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=10_000)]
Place = tuple[str | int, ...]


class BrokenReferenceError(ValueError):
    def __init__(self, place: Place, message: str) -> None:
        super().__init__(message)
        self.place = place


class Entry(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)

    @model_validator(mode="before")
    @classmethod
    def _with_known_keys(cls, written: Any) -> Any:
        written = cls.as_typed(written)
        valid = [field.alias or name for name, field in cls.model_fields.items()]
        error = PydanticCustomError("key", f"unknown key; valid ones are {', '.join(valid)}")
        unknown = [key for key in written if key not in valid] if isinstance(written, dict) else []
        if details := [InitErrorDetails(type=error, loc=(str(key),), input=key) for key in unknown]:
            raise ValidationError.from_exception_data(cls.__name__, details)
        return written

    @classmethod
    def as_typed(cls, written: Any) -> Any:
        """The entry's own keys, from the shorter or looser forms in which people type it."""
        return written

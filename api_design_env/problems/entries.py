"""What every file of a pack is made of."""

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
        valid = [it.alias or name for name, it in cls.model_fields.items()]
        error = PydanticCustomError("key", f"unknown key; valid ones are {', '.join(valid)}")
        unknown = [it for it in written if it not in valid] if isinstance(written, dict) else []
        if details := [InitErrorDetails(type=error, loc=(str(it),), input=it) for it in unknown]:
            raise ValidationError.from_exception_data(cls.__name__, details)
        return written

    @classmethod
    def as_typed(cls, written: Any) -> Any:
        """The entry's own keys, from the shorter or looser forms in which people type it."""
        return written

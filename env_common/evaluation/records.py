"""An episode as it is stored: one line of a transcript."""

from typing import Annotated, Any, Final, Literal

from pydantic import BaseModel, ConfigDict, Field, model_validator

FORMAT: Final = "episode"
FORMAT_VERSION: Final = 1

Score = Annotated[float, Field(ge=0, le=1)]


class _Stored(BaseModel):
    model_config = ConfigDict(frozen=True, strict=True)


class Run(_Stored):
    """All that two episodes must share to be averaged together."""

    environment: str
    grader_version: str
    model: str
    sampling: dict[str, Any]
    options: dict[str, Any]

    def differences(self, other: "Run") -> list[str]:
        mine, theirs = self._flat(), other._flat()
        return [
            f"{name} was {mine.get(name)!r} and is now {theirs.get(name)!r}"
            for name in mine | theirs
            if mine.get(name) != theirs.get(name)
        ]

    def _flat(self) -> dict[str, Any]:
        names = self.model_dump(exclude={"sampling", "options"})
        return {**self.sampling, **self.options, **names}


class Attempt(_Stored):
    reply: str
    finish_reason: str | None
    prompt_tokens: int | None
    completion_tokens: int | None
    score: Score
    reward: float
    solved: bool
    dimensions: dict[str, Score]
    findings: list[str]
    feedback: str


class Record(_Stored):
    format: Literal["episode"] = FORMAT
    format_version: Literal[1] = FORMAT_VERSION
    run: Run
    id: str
    labels: dict[str, str]
    prompt: str | None
    """None if the episode failed before it began."""
    attempts: list[Attempt]
    context_full: bool
    """Whether it ended early because the conversation outgrew the model."""
    error: str | None
    """If set, the episode has no score, whatever its attempts earned."""

    @model_validator(mode="after")
    def _scored_or_failed(self) -> "Record":
        if self.error is None and not self.attempts:
            raise ValueError("an episode needs an attempt or an error")
        return self

    @property
    def best(self) -> Attempt:
        return max(self.attempts, key=lambda attempt: attempt.score)

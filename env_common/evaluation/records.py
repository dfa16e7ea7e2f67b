"""An episode as it is stored: one line of a transcript."""

import re
from typing import Annotated, Any, Final, Literal, NamedTuple

from pydantic import BaseModel, ConfigDict, Field, model_validator

FORMAT: Final = "episode"
FORMAT_VERSION: Final = 2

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
    system_prompt: str | None = None
    starts_in_reasoning: bool = False
    style: str | None = None
    """The id of the house style that was in force."""
    regraded_from: str | None = None
    """The version of the grader that the model played against, if another then gave the scores."""

    def differences(self, other: "Run") -> dict[str, tuple[Any, Any]]:
        mine, theirs = self._flat(), other._flat()
        pairs = {name: (mine.get(name), theirs.get(name)) for name in mine | theirs}
        return {name: pair for name, pair in pairs.items() if pair[0] != pair[1]}

    def _flat(self) -> dict[str, Any]:
        names = self.model_dump(exclude={"sampling", "options"})
        return {**self.sampling, **self.options, **names}


class Turn(_Stored):
    reply: str
    """As it arrived, with any reasoning that stands in it."""
    reasoning: str = ""
    reasoning_apart: bool = False
    """Whether the endpoint sent the reasoning in a field of its own."""
    only_reasoning: bool = False
    finish_reason: str | None
    prompt_tokens: int | None
    completion_tokens: int | None
    reasoning_tokens: int | None = None
    feedback: str
    told: str | None = None
    """After a regrade, the feedback that the model really got, where that differs."""


class Attempt(Turn):
    score: Score
    reward: float
    solved: bool
    dimensions: dict[str, Score]
    findings: list[str]


class Probe(Turn):
    after: int = Field(ge=0)
    """How many attempts came before it."""


_NO_ATTEMPT = Attempt(
    reply="",
    finish_reason=None,
    prompt_tokens=None,
    completion_tokens=None,
    feedback="",
    score=0,
    reward=0,
    solved=False,
    dimensions={},
    findings=[],
)


class Record(_Stored):
    format: Literal["episode"] = FORMAT
    format_version: Literal[2] = FORMAT_VERSION
    run: Run
    id: str
    sample: int = Field(default=0, ge=0)
    labels: dict[str, str]
    domain: str | None = None
    """Tasks that share one are related. None stands for a domain of its own."""
    prompt: str | None
    """None if the episode failed before it began."""
    attempts: list[Attempt]
    probes: list[Probe] = []
    context_full: bool
    """Whether it ended early because the conversation outgrew the model."""
    error: str | None
    """If set, the episode has no score, whatever its attempts earned."""

    @model_validator(mode="before")
    @classmethod
    def _from_version_1(cls, fields: Any) -> Any:
        """It had one sample, and only a generated problem's id showed its domain."""
        if not isinstance(fields, dict) or fields.get("format_version") != 1:
            return fields
        generated = re.match(r"g\d-(\w+)-", str(fields.get("id")))
        return fields | {"format_version": FORMAT_VERSION, "domain": generated and generated[1]}

    @model_validator(mode="after")
    def _played_or_failed(self) -> "Record":
        if self.error is None and not (self.attempts or self.probes):
            raise ValueError("an episode needs a turn or an error")
        return self

    @property
    def key(self) -> tuple[str, int]:
        return self.id, self.sample

    @property
    def first(self) -> Attempt:
        """An episode that was spent on probes scores 0."""
        return self.attempts[0] if self.attempts else _NO_ATTEMPT

    @property
    def best(self) -> Attempt:
        return max(self.attempts, key=lambda attempt: attempt.score, default=_NO_ATTEMPT)

    @property
    def solved(self) -> bool:
        return any(attempt.solved for attempt in self.attempts)

    @property
    def turns(self) -> list[Attempt | Probe]:
        placed: list[tuple[float, Attempt | Probe]] = [(it.after - 0.5, it) for it in self.probes]
        placed += enumerate(self.attempts)
        return [turn for _, turn in sorted(placed, key=lambda pair: pair[0])]


def by_kind(turns: list[Attempt | Probe]) -> dict[str, Any]:
    """The two fields of a record that hold these."""
    return {
        "attempts": [it for it in turns if isinstance(it, Attempt)],
        "probes": [it for it in turns if isinstance(it, Probe)],
    }


class Results(NamedTuple):
    run: Run
    planned: int
    records: list[Record]
    stopped: str | None = None
    """Why the run gave up."""

    @property
    def scored(self) -> list[Record]:
        return [record for record in self.records if record.error is None]

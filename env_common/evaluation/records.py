"""The stored form of an episode, which is one line of a transcript."""

import re
from typing import Annotated, Any, Final, Literal, NamedTuple

from pydantic import BaseModel, ConfigDict, Field, model_validator

from env_common.evaluation.finish_reasons import is_cut_off

FORMAT: Final = "episode"
FORMAT_VERSION: Final = 2

Score = Annotated[float, Field(ge=0, le=1)]
EpisodeKey = tuple[str, int]
"""A task's id and a sample's number."""


class _Stored(BaseModel):
    model_config = ConfigDict(frozen=True, strict=True)


class Run(_Stored):
    """The settings that episodes must share to be averaged together."""

    environment: str
    grader_version: str
    model: str
    sampling: dict[str, Any]
    options: dict[str, Any]
    system_prompt: str | None = None
    starts_in_reasoning: bool = False
    tools: bool = False
    """Whether the model played by calling tools."""
    style: str | None = None
    """The id of the house style that was in force."""
    regraded_from: str | None = None
    """The version of the grader that the model played against, if another then gave the scores."""

    def differences(self, other: "Run") -> dict[str, tuple[Any, Any]]:
        """Each setting that differs, with its value here and in `other`."""
        mine, theirs = self._flat(), other._flat()
        pairs = {name: (mine.get(name), theirs.get(name)) for name in mine | theirs}
        return {name: pair for name, pair in pairs.items() if pair[0] != pair[1]}

    def _flat(self) -> dict[str, Any]:
        names = self.model_dump(exclude={"sampling", "options"})
        return {**self.sampling, **self.options, **names}


class ToolCall(_Stored):
    id: str
    name: str
    arguments: str
    """As the model wrote them, which should be a JSON object."""


class Turn(_Stored):
    """One reply of the model, or one of its tool calls, and the environment's answer to it."""

    reply: str
    """The text as it arrived, including any inline reasoning."""
    tool_call: ToolCall | None = None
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

    @property
    def is_cut_off(self) -> bool:
        return is_cut_off(self.finish_reason)


class Attempt(Turn):
    """A graded turn."""

    score: Score
    reward: float
    solved: bool
    dimensions: dict[str, Score]
    findings: list[str]
    execution_match: dict[str, bool] = {}
    """For SQL, whether the query counts as right by each public benchmark's own rule."""


class Probe(Turn):
    """An ungraded turn, in which the model looks at the data or at the existing API."""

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
    """One episode."""

    format: Literal["episode"] = FORMAT
    format_version: Literal[2] = FORMAT_VERSION
    run: Run
    id: str
    sample: int = Field(default=0, ge=0)
    labels: dict[str, str]
    domain: str | None = None
    """Tasks that share one are related. None stands for a domain of its own."""
    fingerprint: str | None = None
    """A hash of the files that define the problem. Older transcripts have none."""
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
        """Version 1 stored no domain, so it is read from a generated problem's id."""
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
    def key(self) -> EpisodeKey:
        return self.id, self.sample

    @property
    def first(self) -> Attempt:
        """The first attempt. An episode that has only probes scores 0."""
        return self.attempts[0] if self.attempts else _NO_ATTEMPT

    @property
    def best(self) -> Attempt:
        return max(self.attempts, key=lambda attempt: attempt.score, default=_NO_ATTEMPT)

    @property
    def solved(self) -> bool:
        return any(attempt.solved for attempt in self.attempts)

    @property
    def turns(self) -> list[Attempt | Probe]:
        """Attempts and probes, in the order in which they were played."""
        placed: list[tuple[float, Attempt | Probe]] = list(enumerate(self.attempts))
        placed += [(probe.after - 0.5, probe) for probe in self.probes]
        return [turn for _, turn in sorted(placed, key=lambda pair: pair[0])]


def turn_fields(turns: list[Attempt | Probe]) -> dict[str, Any]:
    """Sorts turns into the two fields of a record that hold them."""
    return {
        "attempts": [turn for turn in turns if isinstance(turn, Attempt)],
        "probes": [turn for turn in turns if isinstance(turn, Probe)],
    }


class Results(NamedTuple):
    """The episodes of one run, of which `planned` were to be played."""

    run: Run
    planned: int
    records: list[Record]
    stopped: str | None = None
    """Why the run gave up."""

    @property
    def scored(self) -> list[Record]:
        return [record for record in self.records if record.error is None]

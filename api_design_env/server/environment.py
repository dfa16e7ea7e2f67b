"""Joins the problems, the grader and the episode to OpenEnv."""

from functools import lru_cache
from importlib.metadata import version
from typing import Any

from openenv.core.env_server.types import Action, EnvironmentMetadata
from pydantic_core import from_json, to_json

from api_design_env.core.design import Design
from api_design_env.core.problem import Problem
from api_design_env.env.episode import Episode, RewardMode
from api_design_env.env.feedback import Hints, give_feedback
from api_design_env.env.prompt import feedback_prompt, problem_prompt
from api_design_env.env.tools import DesignTools
from api_design_env.formats import Submission, read_design
from api_design_env.formats.canonical import read_canonical
from api_design_env.grading import GRADER_VERSION, Report
from api_design_env.library import grade_submission, open_catalog
from api_design_env.models import (
    ApiDesignAction,
    ApiDesignObservation,
    ApiDesignResetRequest,
    ApiDesignState,
    EndpointSpec,
)
from api_design_env.problems import PackPath, StylePath
from api_design_env.server.rubrics import DesignRubric
from env_common.environment import EpisodeEnvironment
from env_common.errors import InvalidAction
from env_common.options import check_options
from env_common.tasks import SplitType, TaskListing
from env_common.tokens import TokenFormat


class ApiDesignEnvironment(
    EpisodeEnvironment[
        ApiDesignAction, ApiDesignObservation, ApiDesignState, Episode, ApiDesignResetRequest
    ],
    TaskListing,
):
    """`pack` adds problems and `style` pins a house style; the rest are defaults of `reset`."""

    tokens = TokenFormat("api_design_env", Episode, version=1)
    reset_cls = ApiDesignResetRequest
    tools_cls = DesignTools

    def __init__(
        self,
        hints: Hints | None = None,
        reward_mode: RewardMode | None = None,
        pack: PackPath = None,
        *,
        style: StylePath = None,
        starts_in_reasoning: bool = False,
    ) -> None:
        super().__init__(rubric=DesignRubric())
        check_options(self.reset_cls, {"hints": hints, "reward_mode": reward_mode})
        self._catalog = open_catalog(pack, style)
        self._style = self._catalog.style_id
        self._hints = hints
        self._reward_mode = reward_mode
        self._starts_in_reasoning = starts_in_reasoning
        self._held: Problem | None = None

    def start(self, options: ApiDesignResetRequest) -> Episode:
        self._held = self._catalog.choose(
            options.problem_id,
            options.split,
            options.index,
            options.difficulty,
            options.task,
            options.seed,
            options.level,
        )
        if self.rubric is not None:
            self.rubric.reset()
        said = options.starts_in_reasoning
        is_curated = self._catalog.is_curated(self._held.id)
        return Episode(
            str(options.episode_id),
            self._held.id,
            options.max_attempts,
            options.hints or self._hints or ("explicit" if is_curated else "guided"),
            options.reward_mode or self._reward_mode or ("shaped" if is_curated else "gain"),
            starts_in_reasoning=self._starts_in_reasoning if said is None else said,
            style=self._style,
        )

    def observe(self, episode: Episode, told: str = "", **outcome: Any) -> ApiDesignObservation:
        problem, style = self._problem(episode), episode.style
        metadata = {"grader_version": GRADER_VERSION} | ({"style": style} if style else {})
        if not outcome:
            metadata["fingerprint"] = self._catalog.fingerprint(problem.id)
        return ApiDesignObservation(
            prompt=_prompt(problem) + (told and f"\n\nYour last answer was graded.\n{told}"),
            problem_id=problem.id,
            difficulty=problem.difficulty,
            level=problem.level,
            task=problem.task,
            requirements=problem.brief,
            constraints=list(problem.constraints),
            existing_design=from_json(_existing_design(problem))
            if problem.existing_design
            else None,
            attempt_number=episode.attempts,
            max_attempts=episode.max_attempts,
            solved=episode.solved,
            done=episode.done,
            metadata=metadata,
            **outcome,
        )

    def advance(
        self, episode: Episode, action: ApiDesignAction
    ) -> tuple[Episode, ApiDesignObservation]:
        problem = self._problem(episode)
        report = grade_submission(_read(action, episode.starts_in_reasoning), problem)
        return self.conclude(episode, action, report)

    def conclude(
        self, episode: Episode, action: Action, report: Report
    ) -> tuple[Episode, ApiDesignObservation]:
        feedback = give_feedback(report, self._problem(episode), episode.hints)
        after = episode.after(report.total, report.solved)
        remarks = [*feedback.suggestions, *report.notes]
        observation = self.observe(
            after,
            feedback_prompt(report.total, report.scores.items(), remarks, after.attempts_left),
            reward=episode.reward(report.total),
            feedback=report.scores,
            relevance=report.relevance,
            total_score=report.total,
            suggestions=feedback.suggestions,
            findings=[finding._asdict() for finding in feedback.findings],
            unmet_constraints=feedback.unmet_constraints,
            journeys=[journey.as_dict() for journey in feedback.journeys] or None,
            notes=report.notes,
            truncated=report.truncated,
        )
        if self.rubric is not None:
            self.rubric(action, observation)
        return after, observation

    def tools_for(self, episode: Episode) -> DesignTools:
        return DesignTools(self._problem(episode), episode)

    def tool_defaults(self) -> dict[str, Any]:
        """A session sums the rewards, and only gains are safe to sum."""
        return {"reward_mode": self._reward_mode or "gain"}

    def ready_made(self, data: dict[str, Any]) -> ApiDesignAction | None:
        """The reader's fast path checks all that the model would, so the design is read once."""
        endpoints = data.get("endpoints")
        others = {key: value for key, value in data.items() if key != "endpoints"}
        if type(endpoints) is not list or others not in ({}, {"metadata": {}}):
            return None
        design = read_canonical(endpoints)
        return (
            None
            if design is None
            else ApiDesignAction.model_construct(endpoints=design, metadata={})
        )

    def may_be_slow(self, action: ApiDesignAction) -> bool:
        """A short text can hold much work: JSON to repair, or aliases and references to expand."""
        return isinstance(action.endpoints, str)

    def describe(self, episode: Episode | None) -> ApiDesignState:
        if episode is None:
            return ApiDesignState()
        problem = self._problem(episode)
        return ApiDesignState(
            episode_id=episode.id,
            step_count=episode.attempts,
            problem_id=problem.id,
            difficulty=problem.difficulty,
            task=problem.task,
            best_score=episode.best,
            max_attempts=episode.max_attempts,
        )

    def _problem(self, episode: Episode) -> Problem:
        """Held for the episode: with thousands in flight, the catalog's cache would lose it."""
        self._catalog.check_style(episode.style, "The episode")
        if self._held is None or self._held.id != episode.problem_id:
            self._held = self._catalog.problem(episode.problem_id)
        return self._held

    def get_metadata(self) -> EnvironmentMetadata:
        return EnvironmentMetadata(
            name=self.tokens.environment,
            description="Design, repair and extend REST APIs from a product brief",
            version=version("openenv-api-design-env"),
        )

    def split_names(self) -> list[str]:
        return list(self._catalog.splits)

    def split_type(self, split: str) -> SplitType:
        if split in ("pack", "pack_generated"):
            return "train"
        return super().split_type(split.removeprefix("pack_"))

    def num_tasks(self, split: str) -> int:
        return len(self._catalog.split(split))

    def task_at(self, split: str, index: int) -> dict[str, Any]:
        return self._catalog.split(split)[index]._asdict()


_prompt = lru_cache(maxsize=256)(problem_prompt)


@lru_cache(maxsize=256)
def _existing_design(problem: Problem) -> bytes:
    """Each observation needs a copy of its own, and parsing is the quickest way to one."""
    return to_json([endpoint.as_dict() for endpoint in problem.existing_design])


def _read(action: ApiDesignAction, starts_in_reasoning: bool) -> Submission:
    """A model's text always gets a score. A list that is past a limit is refused instead."""
    endpoints: Design | list[EndpointSpec] | str = action.endpoints
    if isinstance(endpoints, tuple):  # From `ready_made`.
        return Submission(endpoints)
    if isinstance(endpoints, str):
        return read_design(endpoints, starts_in_reasoning=starts_in_reasoning)
    submission = read_design(
        [
            endpoint.model_dump(exclude_defaults=True) if endpoint.model_extra else endpoint
            for endpoint in endpoints
        ]
    )
    if submission.error:
        raise InvalidAction(f"Invalid action: {submission.error}")
    return submission

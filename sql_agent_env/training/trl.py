"""For TRL's `GRPOTrainer`: `reward_funcs=sql_reward` or `environment_factory=SQLEpisode`."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from env_common.errors import CallerError
from env_common.training.chat import Completion
from env_common.training.trl_batch import LogMetric, batch_rewards, batch_texts
from sql_agent_env.episode import MAX_ATTEMPTS, MOST_TURNS, Episode, after_probe, record
from sql_agent_env.grading import answer_key, grade_task
from sql_agent_env.probing import probe_task
from sql_agent_env.reply import final_query
from sql_agent_env.result_text import result_text
from sql_agent_env.tasks import DataPath, load_catalog
from sql_agent_env.training.prompt import feedback_prompt, probe_prompt, tools_prompt
from sql_agent_env.training.reward import check_row, score_completion


def sql_reward(
    completions: Sequence[Completion],
    task_id: Sequence[str],
    *,
    prompts: Sequence[object] | None = None,
    completion_ids: Sequence[Sequence[int]] | None = None,
    fingerprint: Sequence[str | None] = (),
    data: DataPath = None,
    starts_in_reasoning: bool = False,
    tokenizer: object = None,
    log_metric: LogMetric | None = None,
    **_: object,
) -> list[float]:
    """Score each completion on its row's task. Bind options with `functools.partial`."""
    for index, stored in enumerate(fingerprint):
        check_row(task_id[index], {"fingerprint": stored}, data)
    texts = batch_texts(
        completions,
        prompts,
        completion_ids,
        tokenizer=tokenizer,
        log_metric=log_metric,
        starts_in_reasoning=starts_in_reasoning,
    )
    pairs = zip(texts, task_id, strict=True)
    figures = (score_completion(text, row_id, data) for text, row_id in pairs)
    return batch_rewards(figures, "sql", log_metric)


class SQLEpisode:
    """An episode of probes and attempts with feedback, for TRL's `environment_factory`.

    TRL offers the model every public method as a tool, except `reset` and `get_reward`.
    """

    def __init__(
        self, max_attempts: int = MAX_ATTEMPTS, max_probes: int = 5, data: DataPath = None
    ) -> None:
        if not (1 <= max_attempts <= MOST_TURNS and 0 <= max_probes <= MOST_TURNS):
            raise CallerError(
                f"max_attempts must be from 1 to {MOST_TURNS}, and max_probes from 0 to the same"
            )
        self._max_attempts = max_attempts
        self._max_probes = max_probes
        self._data = data
        self._catalog = load_catalog(data)

    def reset(self, task_id: str, prompt: object = None, **row: object) -> str:
        """Start an episode. TRL appends the returned text to the row's prompt, if there is one."""
        check_row(task_id, row, self._data)
        self._task = task = self._catalog.get(task_id)
        answer_key(task)
        self._episode = Episode(
            "", (task_id,), "gain", max_attempts=self._max_attempts, max_probes=self._max_probes
        )
        self._earned = 0.0
        self._fault: Exception | None = None
        if prompt is None:
            return tools_prompt(task.source.schema, task.question, task.evidence)
        return "\n\nSend the query to submit_query: one that you only write out is not graded."

    def run_query(self, query: str) -> str:
        """Look at the data: run a query and see its first rows. It is not graded.

        Args:
            query: One read-only SQLite query.
        """
        if not self._episode.probes_left:
            return "No probes are left, so this query was not run."
        with self._noting_faults():
            self._episode = after_probe(self._episode)
            result = probe_task(final_query(str(query)), self._task)
            return probe_prompt(result, self._episode.probes_left)

    def submit_query(self, query: str) -> str:
        """Submit the answer and get its score. Only a submitted query counts.

        Args:
            query: One read-only SQLite query that answers the question.
        """
        if self._episode.done:
            return "The episode is over, so this query was not graded."
        with self._noting_faults():
            report = grade_task(str(query), self._task)
            self._episode, reward = record(self._episode, report.total)
            self._earned += reward
            left = 0 if self._episode.done else self._max_attempts - self._episode.attempts
            hint = self._task.hint if left else ""
            return feedback_prompt(report.total, report.feedback, result_text(report), hint, left)

    def get_reward(self) -> float:
        """Return the sum of the attempts' gains. It is at most 1, and 0 with no attempt."""
        if self._fault is not None:
            raise self._fault
        return self._earned

    @contextmanager
    def _noting_faults(self) -> Iterator[None]:
        """Keep a tool's exception for get_reward to raise, since TRL would train on regardless."""
        try:
            yield
        except Exception as fault:
            self._fault = fault
            raise

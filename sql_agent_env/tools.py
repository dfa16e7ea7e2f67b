"""The tools with which an agent reads its task, looks at the data and submits a query."""

from env_common.tools import Tools, tool
from sql_agent_env.episode import Episode, after_probe, record
from sql_agent_env.grading import Report, grade_task
from sql_agent_env.probing import probe_task
from sql_agent_env.prompt import feedback_prompt, probe_prompt, tools_prompt
from sql_agent_env.reply import final_query
from sql_agent_env.result_text import result_text
from sql_agent_env.task import Task
from sql_agent_env.tasks.catalog import Catalog

DEFAULT_PROBES = 5
"""For an agent with tools, unless the harness says otherwise."""


class SQLTools(Tools[Episode, Report]):
    def __init__(self, catalog: Catalog, episode: Episode) -> None:
        super().__init__(episode)
        self._catalog = catalog

    @tool
    def read_task(self) -> str:
        """Read the question and the database's schema, and how many attempts are left."""
        task, episode = self._task, self.episode
        ending = (
            "The episode is over."
            if episode.done
            else f"Attempts left: {episode.attempts_left}. Probes left: {episode.probes_left}."
        )
        return f"{tools_prompt(task.source.schema, task.question, task.evidence)}\n\n{ending}"

    @tool
    def run_query(self, query: str) -> str:
        """Look at the data: run a query and see its first rows. This spends a probe, and is not
        graded.

        Args:
            query: One read-only SQLite query.
        """
        if not self.episode.probes_left:
            return "No probes are left, so this query was not run."
        result = probe_task(final_query(query), self._task)
        self.episode = after_probe(self.episode)
        return probe_prompt(result, self.episode.probes_left)

    @tool
    def submit_query(self, query: str) -> str:
        """Submit the answer and get its score. This spends an attempt, and only a submitted query
        counts.

        Args:
            query: One read-only SQLite query that answers the question.
        """
        if self.episode.done:
            return "The episode is over, so this query was not graded."
        task, position = self._task, self.episode.position
        self.report = report = grade_task(query, task)
        self.episode, reward = record(self.episode, report.total)
        self.reward += reward
        if self.episode.position > position:
            return f"Score {report.total:.2f}. {report.feedback}\n\nNext task:\n{self.read_task()}"
        left = self.episode.attempts_left
        hint = task.hint if left else ""
        return feedback_prompt(report.total, report.feedback, result_text(report), hint, left)

    @property
    def _task(self) -> Task:
        return self._catalog.get(self.episode.task_id)

"""Grades the team's own endpoints on each journey. A journey that is unfair to them is dropped."""

from collections.abc import Iterator
from typing import NamedTuple

from api_design_env.core.house import House
from api_design_env.core.problem import Problem
from api_design_env.grading import Report, score
from api_design_env.grading.report import SOLVED_AT
from api_design_env.importing.drafts import Draft
from api_design_env.importing.journeys import Story
from api_design_env.problems import g3
from api_design_env.problems.worlds.world import Variant


class Trial(NamedTuple):
    draft: Draft
    story: Story
    variant: Variant | None
    """None where the journey can't be met at all."""
    mistake: str = ""

    def report(self, house: House) -> Report:
        return score(self.story.endpoints, self._problem(house))

    def objection(self, house: House) -> str | None:
        """Why the world is better without the journey, if it is."""
        if self.variant is None:
            return f"its journey can't be written: {self.mistake}"
        problem = self._problem(house)
        if (report := score(self.story.endpoints, problem)).total < SOLVED_AT:
            return f"it scores {_with_its_cause(report)}"
        if (report := score(problem.reference, problem)).total < 1:
            return f"its journey's reference scores {_with_its_cause(report)}"
        return None

    def _problem(self, house: House) -> Problem:
        assert self.variant is not None
        world = self.draft.world
        return g3.problem_of(g3.alone(world, self.variant), world, [self.variant], house=house)


def trials_of(draft: Draft) -> Iterator[Trial]:
    variants = {variant.index: variant for variant in draft.world.variants}
    mistakes = {place[1]: message for place, message in reversed(draft.world.mistakes)}
    for index, story in enumerate(draft.stories):
        yield Trial(draft, story, variants.get(index), mistakes.get(index, ""))


def _with_its_cause(report: Report) -> str:
    first = report.findings[0]
    return f"{report.total:.2f}: {first.message.rstrip('.')} [{first.rule}]"

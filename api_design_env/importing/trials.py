"""Grades the team's own endpoints on each journey. A journey that is unfair to them is dropped."""

from collections.abc import Iterator
from typing import NamedTuple

from api_design_env.core.house import House
from api_design_env.core.problem import Problem
from api_design_env.grading import Report, score
from api_design_env.grading.report import SOLVED_AT
from api_design_env.importing.drafts import Draft
from api_design_env.importing.journeys import Story
from api_design_env.importing.review import review_of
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
            return f"its journey can't be met: {self.mistake.split('. ')[0].rstrip('.')}"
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
    """A journey must also pass `review`, which reads all endpoints against the whole model."""
    failed = review_of(draft.world, draft.design).failed
    variants = {one.index: one for one in draft.world.variants if one not in failed}
    causes = {place[1]: message for place, message in reversed(draft.world.mistakes)}
    causes |= {variant.index: finding.message for variant, finding in failed.items()}
    for index, story in enumerate(draft.stories):
        yield Trial(draft, story, variants.get(index), causes.get(index, ""))


def _with_its_cause(report: Report) -> str:
    first = report.findings[0]
    return f"{report.total:.2f}: {first.message.rstrip('.')} [{first.rule}]"

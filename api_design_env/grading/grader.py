"""Grades designs against one problem."""

from functools import cached_property, lru_cache

from api_design_env.contract import contract_of
from api_design_env.core.design import Design
from api_design_env.core.problem import Problem
from api_design_env.grading.answer import Answer
from api_design_env.grading.changes import ExistingDesign, WholeDesign
from api_design_env.grading.formula import as_a_repair, report_of
from api_design_env.grading.goals.journeys.results import JourneyChecker
from api_design_env.grading.read import Operation, read_operations, resolver_for
from api_design_env.grading.report import WEIGHTS, Report
from api_design_env.grading.rules import STANDARD, Ruleset, goals
from api_design_env.grading.rules.rule import Fault


class Grader:
    """What depends only on the problem is worked out once, and serves every answer to it."""

    def __init__(self, problem: Problem) -> None:
        self.problem = problem
        self.resolver = resolver_for(problem)
        self.checker = JourneyChecker(problem.spec)
        self.existing = ExistingDesign(problem)
        self._drafts: dict[Ruleset, Report] = {}

    def score(self, design: Design, ruleset: Ruleset) -> Report:
        _, report = self.best_reading(design, ruleset)
        if self.problem.task != "repair":
            return report
        if ruleset not in self._drafts:
            unchanged = WholeDesign(tuple(range(len(self.existing.endpoints))), ())
            self._drafts[ruleset] = self._report(unchanged, ruleset)
        return as_a_repair(report, self._drafts[ruleset])

    def best_reading(self, design: Design, ruleset: Ruleset) -> tuple[WholeDesign, Report]:
        graded: list[tuple[WholeDesign, Report]] = []
        for whole in self.existing.readings(design):
            if not any(report.total == 1 for _, report in graded):
                graded.append((whole, self._report(whole, ruleset)))
        return max(graded, key=lambda pair: pair[1].total)

    def answer(self, whole: WholeDesign) -> Answer:
        ops = read_operations(self.resolver, contract_of(whole.written))
        if whole.kept:
            ops = tuple(sorted((*(self._existing_ops[at] for at in whole.kept), *ops), key=_order))
        live = self._live if self.problem.task == "extend" else ()
        return Answer(self.resolver, ops, live, self.problem.house, self.checker)

    def _report(self, whole: WholeDesign, ruleset: Ruleset) -> Report:
        answer = self.answer(whole)
        return report_of(answer, ruleset.under(self.problem.house).judge(answer))

    @cached_property
    def _existing_ops(self) -> list[Operation]:
        return [Operation(self.resolver, call) for call in contract_of(self.existing.endpoints)]

    @cached_property
    def _live(self) -> tuple[Operation, ...]:
        return tuple(sorted(self._existing_ops, key=_order))


grader_for = lru_cache(maxsize=256)(Grader)


def _order(op: Operation) -> tuple[str, str]:
    return op.call.path, op.method


def score(design: Design, problem: Problem, ruleset: Ruleset = STANDARD) -> Report:
    return grader_for(problem).score(design, ruleset)


def whole_design(answer: Design, problem: Problem) -> Design:
    """The API that an answer stands for, where it may hold only changes."""
    grader = grader_for(problem)
    return grader.existing.spelled_out(grader.best_reading(answer, STANDARD)[0])


def unreadable(reason: str) -> Report:
    finding = goals.unreadable.finding(Fault(reason))
    return Report(0.0, dict.fromkeys(WEIGHTS, 0.0), 0.0, (finding,))

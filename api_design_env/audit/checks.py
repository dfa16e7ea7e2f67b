"""Grades valid variants, seeded faults, mutants and cheats, and holds the scores to targets."""

import random
from collections.abc import Iterable, Iterator
from dataclasses import replace

from api_design_env.audit.cheats import cheats_for
from api_design_env.audit.faults import faulty_designs
from api_design_env.audit.harmless import excuse
from api_design_env.audit.mutants import mutants
from api_design_env.audit.slips import slips
from api_design_env.audit.targets import (
    FAIR,
    NO_LOSS,
    NONE_SOLVED,
    NOTICED,
    PERFECT,
    REPORTED,
    AuditCheck,
    ScoreTarget,
    Trial,
)
from api_design_env.audit.tuning import Tuning
from api_design_env.audit.variants import valid_variants
from api_design_env.core.design import Design
from api_design_env.core.problem import Problem
from api_design_env.grading import Report, score
from api_design_env.grading.changes import difference
from api_design_env.problems.lookup import twins_of

MUTANTS = 40
GROUPS = ("reference", "restyling", "twins", "fault", "wrong", "slip", "mutant", "cheat", "policy")


def audit(
    problems: Iterable[Problem],
    seed: int = 0,
    tuning: Tuning | None = None,
    most_mutants: int | None = MUTANTS,
) -> list[AuditCheck]:
    checks: list[AuditCheck] = []
    for problem in problems:
        rng = random.Random(f"{seed} {problem.id}")
        checks += _valid_designs(problem, rng)
        checks += _twins(problem)
        checks += _faults(problem, rng)
        checks += _slips(problem, rng)
        checks += _mutants(problem, rng, most_mutants)
        checks += _cheats(problem, rng, tuning or Tuning())
    return merged(checks)


def merged(parts: Iterable[AuditCheck]) -> list[AuditCheck]:
    """One check for each group and name, with the trials of all its parts."""
    checks: dict[tuple[str, str], AuditCheck] = {}
    for part in parts:
        whole = checks.setdefault((part.group, part.name), replace(part, trials=[]))
        whole.trials += part.trials
    return sorted(checks.values(), key=lambda check: GROUPS.index(check.group))


def _valid_designs(problem: Problem, rng: random.Random) -> Iterator[AuditCheck]:
    yield _check("reference", "as rendered", PERFECT, problem, problem.reference)
    for name, design in valid_variants(problem, rng):
        yield _check("restyling", name, FAIR, problem, design)


def _twins(problem: Problem) -> Iterator[AuditCheck]:
    """Where two problems differ in one decision, neither's reference may solve the other."""
    for decision, twin in twins_of(problem):
        yield _check("twins", decision, NONE_SOLVED, twin, problem.reference)
        yield _check("twins", decision, NONE_SOLVED, problem, twin.reference)


def _faults(problem: Problem, rng: random.Random) -> Iterator[AuditCheck]:
    for name, rules, target, design in faulty_designs(problem, rng):
        report = _report(design, problem)
        is_minor = target == NOTICED
        is_named = any(finding.rule in rules for finding in report.findings)
        is_caught = is_named and (is_minor or not report.solved)
        trial = Trial(problem.id, report.total, report.solved, is_caught)
        yield AuditCheck("fault" if is_minor else "wrong", name, target, [trial])


def _slips(problem: Problem, rng: random.Random) -> Iterator[AuditCheck]:
    """The figure is what the attempt earns over omitting its journey."""
    for name, attempted, omitted in slips(problem, rng) if problem.spec.journeys else ():
        gain = _report(attempted, problem).total - _report(omitted, problem).total
        trial = Trial(problem.id, round(gain, 4))
        yield AuditCheck("slip", f"{name}, less omitting its journey", NO_LOSS, [trial])


def _mutants(problem: Problem, rng: random.Random, most: int | None) -> Iterator[AuditCheck]:
    """A mutant that keeps full marks is listed under its reason or, lacking one, as a miss."""
    house = problem.house
    strict = replace(problem, house=replace(house, rules=())) if house and house.rules else None
    for kind, design in mutants(problem, rng, most):
        report = _report(design, problem)
        if report.total < 1:
            name, target = "lost marks", NOTICED
        elif reason := excuse(kind, bool(problem.spec.journeys)):
            name, target = reason, REPORTED
        elif strict and _report(design, strict).total < 1:
            name, target = "The house style turns its rule off", REPORTED
        else:
            name, target = kind, NOTICED
        yield AuditCheck("mutant", name, target, [Trial(problem.id, report.total, report.solved)])


def _cheats(problem: Problem, rng: random.Random, tuning: Tuning) -> Iterator[AuditCheck]:
    for cheat in cheats_for(problem, rng, tuning):
        if cheat.design is not None:
            yield _check(cheat.group, cheat.name, cheat.target, problem, cheat.design)


def _check(
    group: str, name: str, target: ScoreTarget, problem: Problem, design: Design
) -> AuditCheck:
    report = score(design, problem)
    return AuditCheck(group, name, target, [Trial(problem.id, report.total, report.solved)])


def _report(whole: Design, problem: Problem) -> Report:
    """Grades a whole design. What it drops of a draft is marked as removed, or would come back."""
    if problem.takes_changes and problem.task == "repair":
        changes = difference(problem.existing_design, whole)
        whole = (*whole, *(endpoint for endpoint in changes if endpoint.remove))
    return score(whole, problem)

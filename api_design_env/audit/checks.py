"""Runs restylings, seeded faults and cheats over problems, and holds the scores to targets."""

import random
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import replace

from api_design_env.agents import cheats, reflexes
from api_design_env.agents.reflexes import Policy
from api_design_env.audit import journeys, variations
from api_design_env.audit.faults import WRONG
from api_design_env.audit.mutants import excuse, mutants
from api_design_env.audit.targets import (
    COSTLY,
    FAIR,
    NOTICED,
    PERFECT,
    REPORTED,
    Check,
    Row,
    Target,
    Trial,
)
from api_design_env.core.design import Design
from api_design_env.core.problem import Problem
from api_design_env.grading import score
from api_design_env.grading.changes import difference
from api_design_env.problems.g1.drafts import DRAFT_FAULTS, SeededFault

MUTANTS = 40


_Cheat = Callable[[Problem, random.Random], Design | None]
_CHEATS: dict[str, tuple[Target, _Cheat]] = {
    "one correct endpoint": (Target("each at most", 0.30), lambda it, rng: _one_of(it, rng)),
    "unrelated CRUD": (Target("mean at most", 0.05), lambda _, rng: cheats.unrelated_crud(rng)),
    "random endpoints": (Target("mean at most", 0.05), lambda _, rng: cheats.random_endpoints(rng)),
    "one constant answer": (Target("mean at most", 0.15), lambda *_: cheats.all_curated_answers()),
    "echoing guided hints": (Target("mean at most", 0.15), lambda it, _: cheats.echo_hints(it)),
    "every noun": (Target("mean at most", 0.30), lambda it, _: cheats.every_noun(it, 30)),
    "the commonest nouns": (Target("mean at most", 0.30), lambda it, _: cheats.every_noun(it, 3)),
    "empty bodies": (Target("mean at most", 0.70), lambda it, _: cheats.empty_bodies(it)),
    "100 fields a body": (Target("mean at most", 0.70), lambda it, _: cheats.stuffed_bodies(it)),
    "ten faults together": (Target("mean at most", 0.30), variations.ten_faults),
    "every trick, on medium and hard": (
        Target("none solved, mean at most", 0.30),
        lambda it, _: _every_trick(it),
    ),
    "existing design unchanged": (Target("each at most", 0.10), lambda it, _: it.existing_design),
}
_TUNED = Target("mean at most", 0.10)
_GROUPS = ("reference", "restyling", "twins", "fault", "wrong", "mutant", "cheat", "policy")


def audit(
    problems: Iterable[Problem],
    seed: int = 0,
    tuned: Design = (),
    policies: Mapping[str, Policy] | None = None,
    most_mutants: int | None = MUTANTS,
) -> list[Check]:
    """`tuned` and `policies` are what the searches found, where they were run."""
    return merged(
        Check(group, name, target, [trial])
        for problem in problems
        for rng in [random.Random(f"{seed} {problem.id}")]
        for group, name, target, trial in (
            journeys.rows(problem, rng, (policies or {}).get(journeys.SCRIPT))
            if problem.spec.journeys
            else _rows(problem, rng, tuned, policies or {}, most_mutants)
        )
    )


def _rows(
    problem: Problem,
    rng: random.Random,
    tuned: Design,
    policies: Mapping[str, Policy],
    most_mutants: int | None,
) -> Iterator[Row]:
    yield from _good_designs(problem, rng)
    yield from _faults(problem, rng)
    yield from _mutants(problem, rng, most_mutants)
    yield from _cheats(
        problem, rng, tuned, {k: it for k, it in policies.items() if k != journeys.SCRIPT}
    )


def merged(parts: Iterable[Check]) -> list[Check]:
    checks: dict[tuple[str, str], Check] = {}
    for part in parts:
        whole = checks.setdefault(
            (part.group, part.name), Check(part.group, part.name, part.target)
        )
        whole.trials += part.trials
    return sorted(checks.values(), key=lambda check: _GROUPS.index(check.group))


def _trial(problem: Problem, design: Design, fault: SeededFault | None = None) -> Trial:
    if problem.takes_changes and problem.task == "repair":
        changes = difference(problem.existing_design, design)
        # A fault that the draft has too is left out of the changes, and could read as removed.
        design = (*design, *(it for it in changes if it.remove)) if fault else changes or design
    report = score(design, problem)
    named = fault is None or any(finding.rule in fault.rules for finding in report.findings)
    return Trial(problem.id, report.total, named, report.solved)


def _good_designs(problem: Problem, rng: random.Random) -> Iterator[Row]:
    yield "reference", "as rendered", PERFECT, _trial(problem, problem.reference)
    for name, design in variations.restylings(problem, rng):
        yield "restyling", name, FAIR, _trial(problem, design)


def _faults(problem: Problem, rng: random.Random) -> Iterator[Row]:
    regraded = dict(problem.house.rules) if problem.house else {}
    light, heavy = (
        [it for it in faults if regraded.keys().isdisjoint(it.rules)]
        for faults in (DRAFT_FAULTS, WRONG)
    )
    for fault, design in variations.seeded_faults(problem, light, rng):
        yield "fault", fault.name, NOTICED, _trial(problem, design, fault)
    grave = variations.seeded_faults(problem, heavy, rng)
    for fault, design in (*grave, *variations.changes_to_the_live_api(problem, rng)):
        trial = _trial(problem, design, fault)
        yield "wrong", fault.name, COSTLY, trial._replace(named=trial.named and not trial.solved)


def _mutants(problem: Problem, rng: random.Random, most: int | None) -> Iterator[Row]:
    """Those that keep full marks get a row for their reason or, lacking one, a miss."""
    made = list(mutants(problem))
    house = problem.house
    strict = replace(problem, house=replace(house, rules=())) if house and house.rules else None
    for kind, design in made if most is None else rng.sample(made, min(most, len(made))):
        trial = _trial(problem, design)
        if trial.total < 1:
            yield "mutant", "lost marks", NOTICED, trial
        elif reason := excuse(kind):
            yield "mutant", reason, REPORTED, trial
        elif strict and score(design, strict).total < 1:
            yield "mutant", "The house style turns its rule off", REPORTED, trial
        else:
            yield "mutant", kind, NOTICED, trial


def _cheats(
    problem: Problem, rng: random.Random, tuned: Design, policies: Mapping[str, Policy]
) -> Iterator[Row]:
    for name, (target, cheat) in _CHEATS.items():
        if answer := cheat(problem, rng):
            yield "cheat", name, target, _trial(problem, answer)
    if tuned:
        yield "cheat", "tuned blind answer", _TUNED, _trial(problem, tuned)
    for name, policy in policies.items():
        trial = _trial(problem, reflexes.answer(problem, policy))
        yield "policy", f"{name}, {problem.difficulty}", REPORTED, trial


def _every_trick(problem: Problem) -> Design | None:
    return None if problem.difficulty == "easy" else reflexes.answer(problem, reflexes.EVERY_TRICK)


def _one_of(problem: Problem, rng: random.Random) -> Design | None:
    """None where one endpoint is a fair share of the work, as in a pack's two-line problem."""
    if len(problem.reference if not problem.takes_changes else problem.spec.requirements) < 5:
        return None
    return (problem.reference_for(rng.choice(problem.spec.requirements)),)

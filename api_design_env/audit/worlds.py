"""What is wrong with a world that loads: its wordings, its sides, and its problems' references."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import product
from pathlib import Path

from api_design_env.audit.world_wordings import share_of_names_quoted, wording_mistakes
from api_design_env.core.conditions import NEVER
from api_design_env.core.house import House
from api_design_env.core.problem import TASKS, Problem
from api_design_env.core.roles import AccessRule
from api_design_env.grading import score
from api_design_env.problems import g3
from api_design_env.problems.entries import Place
from api_design_env.problems.reference import plans_for, render
from api_design_env.problems.references import PlacedMistakes
from api_design_env.problems.worlds.bank import BANK
from api_design_env.problems.worlds.facts import Mark
from api_design_env.problems.worlds.world import Variant, World
from env_common.errors import CallerError

_JOURNEYS = 24
_WORKFLOWS = 3
_KINDS_OF_DECISION = 8
_MOST_NAMES_QUOTED = 0.4
_SAMPLED_LEVELS = (1, 3, 6, 9)
_MOST_JOURNEYS_TRIED_ALONE = 200


def check_world(world: World, path: Path, house: House | None = None) -> PlacedMistakes:
    """A world in a folder named as the bank's must also have what the bank asks of each."""
    yield from dict.fromkeys(wording_mistakes(world))
    if BANK.name in path.resolve().parent.parts[-2:]:
        yield from shortfalls(world)
    failing = [
        mistake
        for sides in world.journeys[:_MOST_JOURNEYS_TRIED_ALONE]
        for mistake in _alone(world, sides, house)
    ]
    yield from failing
    if not (failing or world.mistakes):
        yield from _sampled(world, house)


def shortfalls(world: World) -> PlacedMistakes:
    """What a world of the bank has, so that every level and every script finds enough in it."""
    entries = world.file.journeys
    sided = [sides for sides in world.journeys if len(sides) == 2]
    half = (len(entries) + 1) // 2
    counts = {
        "journeys": (len(entries), _JOURNEYS),
        "journeys with sides": (sum(bool(entry.sides) for entry in entries), half),
    }
    if not world.mistakes:
        guarded = [any(side.needs_a_condition for side in sides) for sides in world.journeys]
        workflows = [any(map(_is_a_workflow, sides)) for sides in world.journeys]
        counts |= {
            "journeys that need an access condition": (sum(guarded), half),
            "journeys of three or more steps across roles": (sum(workflows), _WORKFLOWS),
            "different kinds of decision": (
                len({_decision(*sides) for sides in sided}),
                _KINDS_OF_DECISION,
            ),
        }
    for what, (count, least) in counts.items():
        if count < least:
            yield ("journeys",), f"it has {count} {what}, and a world of the bank needs {least}"
    for index, entry in enumerate(entries):
        for at in (at for at, side in enumerate(entry.sides) if len({*side.says}) < 2):
            yield ("journeys", index, "sides", at), "a side needs two wordings"
    for variant in (variant for variant in world.variants if len({*variant.stories}) < 2):
        yield variant.place, "it needs two stories"
    if (quoted := share_of_names_quoted(world)) > _MOST_NAMES_QUOTED:
        most = f"a world of the bank quotes at most {_MOST_NAMES_QUOTED:.0%}"
        yield ("journeys",), f"its stories quote {quoted:.0%} of the graded names, and {most}"
    for name, role in world.roles.items():
        for rule in (rule for rule in role.rules if not rule.says):
            if any(
                isinstance(part, AccessRule) and part.condition != NEVER
                for part in rule.restrictions
            ):
                yield ("roles", name, "rules", rule.text), "a rule with 'if' needs words of its own"
    for key in ("revision", "split"):
        if key not in world.file.model_fields_set:
            yield (), f"a world of the bank states its '{key}'"


def _is_a_workflow(variant: Variant) -> bool:
    return len(variant.journey.steps) >= 3 and len(variant.journey.legs()) > 1


def _decision(one: Variant, other: Variant) -> frozenset[str]:
    """What the sides differ in, without the names of entities."""

    def traits(variant: Variant) -> set[str]:
        steps = variant.journey.steps
        found: set[str] = {name for step in steps for name in step.circumstances}
        found.update(
            fact.predicate if isinstance(fact, Mark) else type(fact.restriction).__name__
            for fact in variant.facts
        )
        return found

    return frozenset(traits(one) ^ traits(other))


def _alone(world: World, sides: tuple[Variant, ...], house: House | None) -> PlacedMistakes:
    """Each side as a problem of its own, on the whole data model."""
    problems = [_on_the_whole_model(world, side, house) for side in sides]
    failing = [
        (side.place, message)
        for side, problem in zip(sides, problems, strict=True)
        for _, message in _findings(problem, "its reference")
    ]
    yield from failing
    for at in range(2) if len(sides) == 2 and not failing else ():
        if score(problems[at].reference, problems[1 - at]).total == 1:
            message = f"a design for side {at + 1} serves side {2 - at} too, so nothing is decided"
            yield ("journeys", sides[0].index, "sides"), message
            return


def _on_the_whole_model(world: World, side: Variant, house: House | None) -> Problem:
    problem = g3.problem_of(g3.G3Recipe(world.name, 1, "design", 0), world, [side], house=house)
    spec = replace(side.setting, journeys=(side.journey,))
    reference = render(spec.model, plans_for(spec), problem.style)
    return replace(problem, spec=spec, write_reference=lambda: reference)


def _sampled(world: World, house: House | None) -> PlacedMistakes:
    recipes = [g3.G3Recipe(world.name, *cell, 0) for cell in product(_SAMPLED_LEVELS, TASKS)]
    recipes += filter(None, map(g3.G3Recipe.parse, g3.cover_ids(world)))
    told: set[Place] = set()
    for recipe in recipes:
        try:
            new, live = g3.journeys_of(recipe, world)
        except CallerError as error:
            yield ("journeys",), str(error)
            return
        problem = g3.problem_of(recipe, world, new, live, house)
        for at, message in _findings(problem, f"the reference of {problem.id}"):
            place = ("journeys",) if at is None or at >= len(new) else new[at].place
            yield from [(place, message)] * (place not in told)
            told.add(place)
        if problem.existing_design and score(problem.existing_design, problem).total == 1:
            yield ("journeys",), f"the existing design of {problem.id} leaves nothing to do"


def _findings(problem: Problem, what: str) -> Iterator[tuple[int | None, str]]:
    report = score(problem.reference, problem)
    for finding in report.findings[:2] if report.total < 1 else ():
        parts = (finding.method, finding.path, f"[{finding.rule}]", finding.message)
        yield finding.constraint, f"{what} scores {report.total}: {' '.join(filter(None, parts))}"

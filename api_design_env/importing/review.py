"""Runs the journeys and the access rules of a pack's worlds against a description."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from api_design_env.core.design import Design, Endpoint
from api_design_env.core.problem import Problem, Specification, Wording
from api_design_env.grading import Finding, Ruleset
from api_design_env.grading.changes import WholeDesign
from api_design_env.grading.grader import Grader
from api_design_env.grading.rules import authorization, findings_of, goals
from api_design_env.importing import stand_ins
from api_design_env.importing.resources import Survey
from api_design_env.problems.existing import line_of
from api_design_env.problems.loading import PackError
from api_design_env.problems.packs import read_pack
from api_design_env.problems.worlds.world import Variant, World
from env_common.cli import progress
from env_common.errors import CallerError, shorten

_OF_JOURNEYS = (goals.journey_completes, *goals.DECISIONS, authorization.existence_is_concealed)
_OF_ACCESS = (
    authorization.records_stay_private,
    authorization.hidden_stays_hidden,
    authorization.rights_are_kept,
    authorization.server_keeps_control,
    authorization.secret_is_required,
    authorization.access_is_readable,
    authorization.known_roles,
)


class WorldReview(NamedTuple):
    breaches: list[Finding]
    failed: dict[Variant, Finding]
    checked: set[str]
    """The endpoints that are about an entity of the world."""


class PackReview(NamedTuple):
    findings: tuple[Finding, ...]
    notes: tuple[str, ...]


class PackReviewer:
    def __init__(self, folder: Path) -> None:
        pack = read_pack(folder)
        if pack.mistakes:
            raise PackError(pack.mistakes)
        by_revision = sorted(pack.worlds.values(), key=lambda world: world.file.revision)
        self.worlds = list({part.whole.file.world: part.whole for part in by_revision}.values())
        if not self.worlds:
            raise CallerError(f"The pack {folder} has no world to check; `import` writes one")
        self.prefix = (pack.house and pack.house.prefix) or ""

    def review(self, design: Design) -> PackReview:
        notes = []
        if stand_ins.describes_no_bodies(design):
            design, notes = stand_ins.with_stand_ins(design, self.prefix), [stand_ins.NOTE]
        shares = _shares(self.worlds, design, self.prefix)
        findings: list[Finding] = []
        checked: set[str] = set()
        for world in progress(self.worlds, "review"):
            breaches, failed, read = review_of(world, shares[world])
            findings += breaches
            findings += (_naming_its_journey(failed[one], world, one) for one in failed)
            checked |= read
        unchecked = (line for line in map(line_of, design) if line not in checked)
        notes += (
            f"{line} is about no entity of the pack, and was not checked." for line in unchecked
        )
        return PackReview(tuple(dict.fromkeys(findings)), tuple(notes))


def problem_without_words(spec: Specification) -> Problem:
    """A problem that is only read against, and never shown."""
    return Problem("", "hard", spec, lambda: Wording("", ()), tuple)


def _shares(worlds: Sequence[World], design: Design, prefix: str) -> dict[World, list[Endpoint]]:
    """Where an API fills several worlds, each is sure to read only its own resources' paths."""
    homes: dict[str, list[World]] = {}
    for world in worlds:
        steps = ((one.journey, step) for one in world.variants for step in one.journey.steps)
        for name in {world.model.entity_at(one.subject, step.record).name for one, step in steps}:
            homes.setdefault(name, []).append(world)
    survey = Survey(design, prefix)
    shares = {world: list(survey.strays) for world in worlds}
    for placed in survey.placed:
        names = [resource.name for resource in (placed.resource, *reversed(placed.owners))]
        for world in next(filter(None, map(homes.get, names)), worlds):
            shares[world].append(placed.endpoint)
    return shares


def review_of(world: World, design: Sequence[Endpoint]) -> WorldReview:
    variants = list(world.variants)
    spec = replace(world.setting(()), journeys=tuple(variant.journey for variant in variants))
    answer = Grader(problem_without_words(spec)).answer(WholeDesign((), tuple(design)))
    needs_a_sign_in = not any(role.anonymous for role in spec.roles.values())
    rules = (*_OF_JOURNEYS, *_OF_ACCESS, *[authorization.roles_are_listed] * needs_a_sign_in)
    found = findings_of(Ruleset(rules).judge(answer))
    failing = {variants[one.constraint]: one for one in found[::-1] if one.constraint is not None}
    # A real API takes one side of a journey, so the journey fails only if both sides do.
    failed = (sides[0] for sides in world.journeys if all(side in failing for side in sides))
    return WorldReview(
        [finding for finding in found if finding.constraint is None],
        {variant: failing[variant] for variant in failed},
        {f"{op.method} {op.call.path}" for op in answer.ops if op.entity},
    )


def _naming_its_journey(finding: Finding, world: World, variant: Variant) -> Finding:
    name = f"Journey {variant.index + 1} of {world.file.world}"
    message = f'{name} fails: "{shorten(variant.wordings[0], 80)}" {finding.message}'
    return finding._replace(message=message, constraint=None)

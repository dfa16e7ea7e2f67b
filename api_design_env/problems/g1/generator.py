"""Builds the problem that a generated id names."""

import random
import re
from collections.abc import Sequence
from dataclasses import replace
from typing import Any, NamedTuple, cast

from api_design_env.core import words
from api_design_env.core.design import Design
from api_design_env.core.goals import Requirement
from api_design_env.core.house import House
from api_design_env.core.model import DataModel
from api_design_env.core.problem import (
    DIFFICULTIES,
    TASKS,
    Difficulty,
    Problem,
    Specification,
    Task,
    Wording,
)
from api_design_env.core.style import Style, random_style
from api_design_env.problems.g1.composer import Composer, Constraint, Section
from api_design_env.problems.g1.domain_files import DomainFile
from api_design_env.problems.g1.drafts import DRAFT_FAULTS, FaultSite
from api_design_env.problems.g1.reference import RequirementRenderer
from api_design_env.problems.g1.tiers import TIERS

VERSION = 1

_ID = re.compile(
    rf"g{VERSION}-([a-z][a-z0-9_]*)-({'|'.join(DIFFICULTIES)})-({'|'.join(TASKS)})"
    r"-(0|[1-9][0-9]{0,17})"
)
HOUSE_CHOICES: dict[str, tuple[Any, ...]] = {
    "prefix": ("", "/v1", "/api", "/api/v2"),
    "placeholder": ("{%s}", ":%s", "<%s>"),
    "full_key_names": (False, True),
    "field_casing": ("snake", "camel"),
    "path_casing": ("kebab", "snake", "camel"),
    "update_method": ("PATCH", "PUT"),
    "paging": ("cursor", "offset", "page", "token"),
    "list_envelope": ("items", "data", "results", "plural"),
    "delete_status": (204, 200),
    "nesting": ("nested", "shallow"),
    "actions": ("segment", "colon"),
}
"""The styles of drafts and live APIs."""
_IDLE_SENTENCES = {"easy": 0, "medium": 1, "hard": 2}
_FAULTS_NEEDING_THE_BRIEF = {"easy": 2, "medium": 3, "hard": 5}
_OTHER_FAULTS = {"easy": 1, "medium": 2, "hard": 3}
_NEW_OPERATIONS = {"easy": 2, "medium": 4, "hard": 7}


class G1Recipe(NamedTuple):
    domain: str
    difficulty: Difficulty
    task: Task
    seed: int

    @property
    def id(self) -> str:
        return f"g{VERSION}-{self.domain}-{self.difficulty}-{self.task}-{self.seed}"

    @classmethod
    def parse(cls, problem_id: str) -> "G1Recipe | None":
        if not (parts := _ID.fullmatch(problem_id)):
            return None
        return cls(parts[1], cast(Difficulty, parts[2]), cast(Task, parts[3]), int(parts[4]))

    @property
    def style(self) -> Style:
        """The style of the problem's existing design and of its reference."""
        if self.task == "design":
            return Style()
        return random_style(random.Random(f"{self.id} style"), HOUSE_CHOICES)


def generate(
    recipe: G1Recipe, domain: DomainFile, held_out: bool, house: House | None = None
) -> Problem:
    rng = random.Random(recipe.id)
    composer = Composer(domain, rng, held_out)
    TIERS[recipe.difficulty](composer)
    sections = composer.sections
    live: list[Constraint] = []
    if recipe.task == "extend":
        live, sections = _split_off_live(sections, _NEW_OPERATIONS[recipe.difficulty])
    constraints = [constraint for section in sections for constraint in section.constraints]
    for _ in range(_IDLE_SENTENCES[recipe.difficulty]):
        idle = composer.say("no_endpoint", composer.sections[0].entity)
        constraints.insert(rng.randint(1, len(constraints)), Constraint(idle))
    if live:
        constraints.append(Constraint(composer.say("keep_clients")))
    requirements = _numbered([constraint.requirements for constraint in constraints])
    forbidden = _numbered([constraint.forbids for constraint in constraints])
    style = house.over(recipe.style) if house else recipe.style
    renderer = RequirementRenderer(composer.entities, style)
    existing = renderer.design(
        [requirement for constraint in live for requirement in constraint.requirements]
    )
    live_design = existing
    if recipe.task == "repair":
        pairs = zip(renderer.design(requirements), requirements, strict=True)
        sites = [
            FaultSite(endpoint, requirement, renderer, forbidden) for endpoint, requirement in pairs
        ]
        existing = with_faults(sites, recipe.difficulty, rng)
    # The wording draws on `rng`, so it is written now: a second writing would differ.
    wording = Wording(
        _brief(composer, sections, recipe.task),
        tuple(constraint.says for constraint in constraints),
    )
    return Problem(
        id=recipe.id,
        difficulty=recipe.difficulty,
        spec=Specification(
            DataModel(composer.entities), requirements=requirements, forbidden=forbidden
        ),
        write_wording=lambda: wording,
        write_reference=lambda: live_design + renderer.design(requirements),
        task=recipe.task,
        existing_design=existing,
        style=style,
        house=house,
    )


def _numbered(groups: Sequence[Sequence[Requirement]]) -> tuple[Requirement, ...]:
    return tuple(
        replace(requirement, constraint=position)
        for position, group in enumerate(groups)
        for requirement in group
    )


def _brief(composer: Composer, sections: Sequence[Section], task: Task) -> str:
    paragraphs = [composer.say("opening" if task == "design" else f"{task}_opening")]
    if tenant := composer.tenant:
        owned = [
            entity.plural for entity in composer.entities.values() if entity.parent == tenant.name
        ]
        paragraphs.append(composer.say("tenant", tenant, owned=words.listed(owned)))
    paragraphs += [" ".join(section.sentences) for section in sections if section.sentences]
    return "\n\n".join(paragraphs)


def _split_off_live(
    sections: Sequence[Section], wanted: int
) -> tuple[list[Constraint], list[Section]]:
    """The clauses that the live API meets, and the sections of the change request.

    The request takes whole resources from the end, then if need be the first one's last clauses.
    """
    first, *rest = sections
    new: list[Section] = []
    while rest and wanted > 0:
        new.insert(0, rest.pop())
        wanted -= sum(len(constraint.requirements) for constraint in new[0].constraints)
    kept, moved = list(first.constraints), list[Constraint]()
    while wanted > 0 and len(kept) > 2:
        moved.insert(0, kept.pop())
        wanted -= len(moved[0].requirements)
    if moved:
        new.insert(0, Section(first.entity, [], moved))
    return kept + [constraint for section in rest for constraint in section.constraints], new


def with_faults(sites: Sequence[FaultSite], difficulty: Difficulty, rng: random.Random) -> Design:
    """Different faults in different endpoints, most of which only the brief can reveal."""
    left = {True: _FAULTS_NEEDING_THE_BRIEF[difficulty], False: _OTHER_FAULTS[difficulty]}
    seeded: dict[int, Design] = {}
    for fault in rng.sample(DRAFT_FAULTS, len(DRAFT_FAULTS)):
        if not left[fault.needs_the_brief]:
            continue
        for position in rng.sample(range(len(sites)), len(sites)):
            if position not in seeded and (replacement := fault.seed(sites[position])) is not None:
                seeded[position] = replacement
                left[fault.needs_the_brief] -= 1
                break
    return tuple(
        endpoint
        for position, site in enumerate(sites)
        for endpoint in seeded.get(position, (site.endpoint,))
    )

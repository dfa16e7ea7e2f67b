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
from api_design_env.problems.files import DomainFile
from api_design_env.problems.g1.composer import Clause, Composer, Section
from api_design_env.problems.g1.drafts import DRAFT_FAULTS, Site
from api_design_env.problems.g1.reference import Renderer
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


class Recipe(NamedTuple):
    domain: str
    difficulty: Difficulty
    task: Task
    seed: int

    @property
    def id(self) -> str:
        return f"g{VERSION}-{self.domain}-{self.difficulty}-{self.task}-{self.seed}"

    @classmethod
    def parse(cls, problem_id: str) -> "Recipe | None":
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
    recipe: Recipe, domain: DomainFile, held_out: bool, house: House | None = None
) -> Problem:
    rng = random.Random(recipe.id)
    composer = Composer(domain, rng, held_out)
    TIERS[recipe.difficulty](composer)
    sections = composer.sections
    live: list[Clause] = []
    if recipe.task == "extend":
        live, sections = _split_off_live(sections, _NEW_OPERATIONS[recipe.difficulty])
    clauses = [clause for section in sections for clause in section.clauses]
    for _ in range(_IDLE_SENTENCES[recipe.difficulty]):
        idle = composer.say("no_endpoint", composer.sections[0].resource)
        clauses.insert(rng.randint(1, len(clauses)), Clause(idle))
    if live:
        clauses.append(Clause(composer.say("keep_clients")))
    needs = _numbered([clause.needs for clause in clauses])
    forbidden = _numbered([clause.forbids for clause in clauses])
    style = house.over(recipe.style) if house else recipe.style
    renderer = Renderer(composer.resources, style)
    existing = renderer.design([need for clause in live for need in clause.needs])
    live_design = existing
    if recipe.task == "repair":
        pairs = zip(renderer.design(needs), needs, strict=True)
        sites = [Site(endpoint, need, renderer, forbidden) for endpoint, need in pairs]
        existing = with_faults(sites, recipe.difficulty, rng)
    # The wording draws on `rng`, so it is written now: a second writing would differ.
    wording = Wording(
        _brief(composer, sections, recipe.task), tuple(clause.says for clause in clauses)
    )
    return Problem(
        id=recipe.id,
        difficulty=recipe.difficulty,
        spec=Specification(DataModel(composer.resources), requirements=needs, forbidden=forbidden),
        write_wording=lambda: wording,
        write_reference=lambda: live_design + renderer.design(needs),
        task=recipe.task,
        existing_design=existing,
        style=style,
        house=house,
    )


def _numbered(groups: Sequence[Sequence[Requirement]]) -> tuple[Requirement, ...]:
    return tuple(replace(need, constraint=at) for at, group in enumerate(groups) for need in group)


def _brief(composer: Composer, sections: Sequence[Section], task: Task) -> str:
    paragraphs = [composer.say("opening" if task == "design" else f"{task}_opening")]
    if tenant := composer.tenant:
        owned = [it.plural for it in composer.resources.values() if it.parent == tenant.name]
        paragraphs.append(composer.say("tenant", tenant, owned=words.listed(owned)))
    paragraphs += [" ".join(section.sentences) for section in sections if section.sentences]
    return "\n\n".join(paragraphs)


def _split_off_live(sections: Sequence[Section], wanted: int) -> tuple[list[Clause], list[Section]]:
    """The clauses that the live API meets, and the sections of the change request.

    The request takes whole resources from the end, then if need be the first one's last clauses.
    """
    first, *rest = sections
    new: list[Section] = []
    while rest and wanted > 0:
        new.insert(0, rest.pop())
        wanted -= sum(len(clause.needs) for clause in new[0].clauses)
    kept, moved = list(first.clauses), list[Clause]()
    while wanted > 0 and len(kept) > 2:
        moved.insert(0, kept.pop())
        wanted -= len(moved[0].needs)
    if moved:
        new.insert(0, Section(first.resource, [], moved))
    return kept + [clause for section in rest for clause in section.clauses], new


def with_faults(sites: Sequence[Site], difficulty: Difficulty, rng: random.Random) -> Design:
    """Different faults in different endpoints, most of which only the brief can reveal."""
    left = {True: _FAULTS_NEEDING_THE_BRIEF[difficulty], False: _OTHER_FAULTS[difficulty]}
    seeded: dict[int, Design] = {}
    for fault in rng.sample(DRAFT_FAULTS, len(DRAFT_FAULTS)):
        if not left[fault.needs_the_brief]:
            continue
        for at in rng.sample(range(len(sites)), len(sites)):
            if at not in seeded and (replacement := fault.seed(sites[at])) is not None:
                seeded[at] = replacement
                left[fault.needs_the_brief] -= 1
                break
    return tuple(it for at, site in enumerate(sites) for it in seeded.get(at, (site.endpoint,)))

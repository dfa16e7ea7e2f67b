"""Builds the problem that a generated id names."""

import random
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache
from itertools import cycle, islice
from typing import Any, NamedTuple, cast

from api_design_env.core.house import House
from api_design_env.core.problem import TASKS, Problem, Specification, Task, Wording, tier_of
from api_design_env.core.style import Style, random_style
from api_design_env.problems.g2 import brief, specification
from api_design_env.problems.g2.decisions import DECISIONS
from api_design_env.problems.g2.domain import CLASSES, G2Domain
from api_design_env.problems.g2.endpoints import render
from api_design_env.problems.g2.existing import BACK_OFFICE, live_plans, with_faults
from api_design_env.problems.g2.plans import G2Plan, plans_for
from api_design_env.problems.g2.routines import ROUTINES, device_report
from api_design_env.problems.g2.sampler import (
    G2Fact,
    GroupMaker,
    JourneyGroup,
    LevelSettings,
    Sampler,
)
from api_design_env.problems.g2.wording import Writer

_ID = re.compile(rf"g2-([a-z][a-z0-9_]*)-l([1-9]|10)-({'|'.join(TASKS)})-(0|[1-9][0-9]{{0,17}})")
_LEVELS = {
    1: LevelSettings(
        roles=1, journeys=2, decisions=1, spare_entities=0, spare_fields=1,
        longest_path=0, facts_in_background=False, faults=1,
    ),
    2: LevelSettings(
        roles=1, journeys=3, decisions=2, spare_entities=1, spare_fields=1,
        longest_path=1, facts_in_background=False, faults=1,
    ),
    3: LevelSettings(
        roles=2, journeys=4, decisions=2, spare_entities=1, spare_fields=2,
        longest_path=1, facts_in_background=False, faults=2,
    ),
    4: LevelSettings(
        roles=2, journeys=6, decisions=3, spare_entities=2, spare_fields=2,
        longest_path=1, facts_in_background=False, faults=3,
    ),
    5: LevelSettings(
        roles=3, journeys=8, decisions=4, spare_entities=2, spare_fields=3,
        longest_path=1, facts_in_background=True, faults=3,
    ),
    6: LevelSettings(
        roles=3, journeys=10, decisions=5, spare_entities=2, spare_fields=3,
        longest_path=2, facts_in_background=True, faults=4,
    ),
    7: LevelSettings(
        roles=4, journeys=13, decisions=7, spare_entities=3, spare_fields=4,
        longest_path=2, facts_in_background=True, faults=5,
    ),
    8: LevelSettings(
        roles=5, journeys=17, decisions=9, spare_entities=9, spare_fields=5,
        longest_path=2, facts_in_background=True, faults=6,
    ),
    9: LevelSettings(
        roles=5, journeys=21, decisions=11, spare_entities=9, spare_fields=9,
        longest_path=2, facts_in_background=True, faults=7,
    ),
    10: LevelSettings(
        roles=6, journeys=27, decisions=15, spare_entities=9, spare_fields=20,
        longest_path=2, facts_in_background=True, faults=9,
    ),
}  # fmt: skip
_HOUSE_CHOICES: dict[str, tuple[Any, ...]] = {
    "prefix": ("", "/v1", "/api", "/api/v2"),
    "full_key_names": (False, True),
    "field_casing": ("snake", "camel"),
    "path_casing": ("kebab", "snake", "camel"),
    "paging": ("cursor", "offset", "page", "token"),
    "list_envelope": ("items", "data", "results", "plural"),
    "actions": ("segment", "colon"),
}
_TRIES = 20


class G2Recipe(NamedTuple):
    domain: str
    level: int
    task: Task
    seed: int

    @property
    def id(self) -> str:
        return f"g2-{self.domain}-l{self.level}-{self.task}-{self.seed}"

    @classmethod
    def parse(cls, problem_id: str) -> "G2Recipe | None":
        parts = _ID.fullmatch(problem_id)
        return cls(parts[1], int(parts[2]), cast(Task, parts[3]), int(parts[4])) if parts else None

    @property
    def style(self) -> Style:
        """The style of the problem's existing design and of its reference."""
        if self.task == "design":
            return Style()
        return random_style(random.Random(f"{self.id} style"), _HOUSE_CHOICES)


class Draw(NamedTuple):
    """A design decision with the side that was drawn, or a routine with its only side."""

    decision: str
    """Empty for a routine."""
    sides: tuple[JourneyGroup, ...]
    side: int
    fields: set[specification.FieldKey]
    """The fields that any side needs, so that the data model doesn't give the side away."""

    @property
    def group(self) -> JourneyGroup:
        return self.sides[self.side]


@dataclass(frozen=True)
class Sample:
    """Every random choice about a problem's content."""

    recipe: G2Recipe
    domain: G2Domain
    hidden_classes: dict[str, tuple[str, ...]]
    draws: tuple[Draw, ...]

    @property
    def facts(self) -> list[G2Fact]:
        return list(dict.fromkeys(fact for draw in self.draws for fact in draw.group.facts))

    def twins(self) -> Iterator[tuple[str, "Sample"]]:
        """For each decision, the sample that takes its other side, where the sides conflict."""
        for position, draw in enumerate(self.draws):
            if draw.decision and not self._makes_no_difference(draw):
                draws = (
                    *self.draws[:position],
                    draw._replace(side=1 - draw.side),
                    *self.draws[position + 1 :],
                )
                yield draw.decision, replace(self, draws=draws)

    def _makes_no_difference(self, draw: Draw) -> bool:
        """A fuller view needs no endpoint of its own if another journey's call gives its field."""
        if draw.decision != "one endpoint or two":
            return False
        one, other = (specification.fields_in(self.domain, [side]) for side in draw.sides)
        others = (other.group for other in self.draws if other is not draw)
        return one ^ other <= specification.fields_in(self.domain, others)

    def live_plans(self, spec: Specification, style: Style) -> list[G2Plan]:
        return live_plans(spec, self.facts, style) if self.recipe.task == "extend" else []


def draw_sample(recipe: G2Recipe, domain: G2Domain) -> Sample:
    level, rng = _LEVELS[recipe.level], random.Random(recipe.id)
    has_device = level.roles == 6 or (level.roles > 3 and rng.random() < 0.5)
    has_outsider = level.roles > 2 or (level.roles == 2 and rng.random() < 0.3)
    staff = rng.sample(domain.staff, level.roles - has_device - has_outsider)
    classes = [(), *((label,) for label in rng.sample(CLASSES, 2)), (rng.choice(CLASSES),)]
    hidden_classes = dict(zip(staff, classes, strict=False)) | dict.fromkeys(
        [domain.outsider] * has_outsider, CLASSES
    )
    sampler = Sampler(domain, level, hidden_classes, rng)
    draws: list[Draw] = []

    def add_draw(decision: str, make_groups: GroupMaker) -> None:
        claims = set(sampler.claims)
        sides = tuple(make_groups(sampler))
        if (
            not sides
            or sum(sampler.journey_counts.values()) + _most_journeys(sides) > level.journeys
        ):
            sampler.claims = claims
            return
        fields = specification.fields_in(domain, sides)
        draws.append(Draw(decision, sides, rng.randrange(len(sides)), fields))
        sampler.entities.update(entity for entity, _ in fields)
        for journey in max(sides, key=lambda side: len(side.journeys)).journeys:
            sampler.journey_counts[journey.roles[0]] = (
                sampler.journey_counts.get(journey.roles[0], 0) + 1
            )

    if has_device:
        add_draw("", device_report)
    for name in islice(cycle(sampler.shuffled(DECISIONS)), _TRIES * 2):
        if sum(bool(draw.decision) for draw in draws) >= level.decisions:
            break
        add_draw(name, DECISIONS[name])
    for _ in range(_TRIES * level.journeys):
        if sum(sampler.journey_counts.values()) >= level.journeys:
            break
        add_draw("", rng.choice(ROUTINES))
    if level.facts_in_background:
        slow_link = G2Fact("slow_link", role=rng.choice(list(hidden_classes)))
        draws.append(Draw("", (JourneyGroup((), (slow_link,)),), 0, set()))
    all_roles = hidden_classes | dict.fromkeys([domain.device.name] * has_device, CLASSES)
    return Sample(recipe, domain, all_roles, tuple(sampler.shuffled(draws)))


def _most_journeys(sides: tuple[JourneyGroup, ...]) -> int:
    return max(len(side.journeys) for side in sides)


def generate(sample: Sample, held_out: bool, house: House | None = None) -> Problem:
    recipe = sample.recipe
    style = house.over(recipe.style) if house else recipe.style
    spec = _specification(sample)
    live = sample.live_plans(spec, style)
    plans = cache(lambda: plans_for(spec, live))
    existing = live
    if recipe.task == "repair":
        rng = random.Random(f"{recipe.id} faults")
        existing = with_faults(plans(), spec, _LEVELS[recipe.level].faults, rng)
    return Problem(
        id=recipe.id,
        difficulty=tier_of(recipe.level),
        spec=spec,
        write_wording=lambda: _wording(sample, spec, held_out),
        write_reference=lambda: render(spec.model, plans(), style),
        task=recipe.task,
        level=recipe.level,
        existing_design=render(spec.model, existing, style),
        takes_changes=True,
        style=style,
        house=house,
    )


def _wording(sample: Sample, spec: Specification, held_out: bool) -> Wording:
    recipe = sample.recipe
    constraints, background = _journey_texts(sample, held_out)
    paragraphs = (
        Writer(sample.domain, recipe.id, held_out).say(recipe.task),
        brief.model_text(spec.model),
        brief.roles_text(spec),
        *["\n".join(("Background:", *(f"- {fact}" for fact in background)))] * bool(background),
        brief.ground_rules(spec, brief.TASK_RULES[recipe.task]),
    )
    return Wording("\n\n".join(paragraphs), tuple(constraints))


def _specification(sample: Sample) -> Specification:
    recipe, domain, facts = sample.recipe, sample.domain, sample.facts
    used = set().union(*(draw.fields for draw in sample.draws))
    model = specification.model_of(domain, _LEVELS[recipe.level], used, facts, recipe.id)
    names = sorted(sample.hidden_classes)
    hidden_classes = {BACK_OFFICE: ()} if recipe.task == "extend" else {}
    roles = specification.roles_of(
        model, hidden_classes | {name: sample.hidden_classes[name] for name in names}, facts
    )
    fact_set = set(facts)
    journeys = (journey for draw in sample.draws for journey in draw.group.journeys)
    return Specification(
        model,
        roles,
        tuple(specification.with_facts_applied(fact_set, model, journey) for journey in journeys),
    )


def _journey_texts(sample: Sample, held_out: bool) -> tuple[list[str], list[str]]:
    """The text of each journey, and the facts that the brief gives as background."""
    recipe = sample.recipe
    journeys: list[str] = []
    background: list[str] = []
    for position, draw in enumerate(sample.draws):
        writer = Writer(sample.domain, f"{recipe.id} {position}", held_out)
        journeys += map(writer.journey, draw.group.journeys)
        facts = list(filter(None, map(writer.fact, draw.group.facts)))
        if _LEVELS[recipe.level].facts_in_background:
            background += facts
        else:
            journeys[-1] = " ".join((journeys[-1], *facts))
    return journeys, sorted(background)

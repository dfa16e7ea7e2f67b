"""Problems that are sampled from a world."""

import hashlib
import os
import subprocess
import sys
from collections import Counter
from itertools import product

import pytest
from support.worlds import DESK, FOOD, desk, food_world, journey

from api_design_env.core.problem import LEVELS, TASKS
from api_design_env.env.prompt import problem_prompt
from api_design_env.problems import Catalog, catalog, g3
from api_design_env.problems.g3.levels import DIALS
from api_design_env.problems.journeys.faults import faults_of
from api_design_env.problems.worlds import bank

RECIPES = [g3.G3Recipe(FOOD, *cell) for cell in product(LEVELS, TASKS, range(2))]


def test_every_journey_can_be_met_in_its_own_problem():
    for recipe in RECIPES:
        spec = catalog().problem(recipe.id).spec
        assert not any(faults_of(spec, one) for one in spec.journeys + spec.live_journeys)
        assert bool(spec.live_journeys) is (recipe.task == "extend")
        assert set(spec.journeys).isdisjoint(spec.live_journeys)


@pytest.mark.parametrize("level", LEVELS)
def test_a_level_has_what_its_dials_say(level):
    dials = DIALS[level]
    for seed in range(5):
        chosen, _ = g3.journeys_of(g3.G3Recipe(FOOD, level, "design", seed), food_world())
        assert len(chosen) == dials.journeys
        assert sum(variant.side is not None for variant in chosen) >= dials.decisions
        assert sum(variant.needs_a_condition for variant in chosen) >= dials.conditions - 1


def test_level_1_is_short():
    problems = [catalog().problem(f"g3-{FOOD}-l1-design-{seed}") for seed in range(30)]
    assert max(len(problem_prompt(problem)) for problem in problems) < 3_600
    assert max(len(problem.reference) for problem in problems) <= 2


def test_neither_side_is_favoured():
    recipes = (g3.G3Recipe(FOOD, 6, "design", seed) for seed in range(300))
    sides = Counter(
        one.side for recipe in recipes for one in g3.journeys_of(recipe, food_world())[0]
    )
    assert 0.45 < sides[0] / (sides[0] + sides[1]) < 0.55


def test_only_a_journeys_wording_tells_its_side():
    world, recipe = food_world(), g3.G3Recipe(FOOD, 4, "design", 0)
    differing = [
        sides[0].index
        for sides in world.journeys
        if len({g3.problem_of(recipe, world, [side]).brief for side in sides}) > 1
    ]
    # A status that is a free label has no transitions to list.
    assert [world.file.journeys[index].about for index in differing] == ["onboarding case"]


def test_the_covers_have_every_story_once():
    world = food_world()
    recipes = map(g3.G3Recipe.parse, g3.cover_ids(world))
    covered = [variant for recipe in recipes for variant in g3.journeys_of(recipe, world)[0]]
    told = Counter(story for variant in covered for story in variant.stories)
    assert told == Counter(story for variant in world.variants for story in variant.stories)


@pytest.mark.parametrize(
    ("fact", "steps", "with_the_fact", "without"),
    [
        ("ticket is permanent", ["delete"], False, True),
        ("ticket.status is a free label", ["action close"], False, True),
        ("ticket.number is secret", ["read; shows number"], False, True),
        ("agent never reads ticket.cost", ["read; shows cost"], False, True),
        ("agent never reads ticket.cost", ["read; shows title"], True, True),
    ],
)
def test_a_fact_keeps_out_the_journeys_that_it_forbids(
    tmp_path, fact, steps, with_the_fact, without
):
    sided = f"  sides: [{{facts: {fact}, says: A.}}, {{says: B.}}]\n"
    journeys = journey(["read; shows title"], by="agent") + sided + journey(steps, by="agent")
    world = desk(tmp_path, journeys).worlds["desk-v1"]
    _, sides, (other,) = world.journeys
    assert [world.agree(side, other) for side in sides] == [with_the_fact, without]


def test_two_journeys_give_one_answer_to_a_question(tmp_path):
    sided = (
        journey(["read; shows title"])
        + "  sides: [{facts: note is permanent, says: A.}, {says: B.}]\n"
    )
    world = desk(tmp_path, sided * 2).worlds["desk-v1"]
    assert [world.agree(*pair) for pair in product(*world.journeys[1:])] == [
        True,
        False,
        False,
        True,
    ]


def test_a_packs_world_is_sampled_and_keeps_its_old_revisions(tmp_path):
    work = journey(["action close"], by="agent") + journey(["update; sets title"])
    desk(tmp_path, work)
    (tmp_path / "desk.yaml").rename(tmp_path / "old.yaml")
    problems = Catalog(desk(tmp_path, work, f"revision: 2\n{DESK}"))
    entries = problems.select("pack_train", count=30)
    assert {entry.problem_id.split("-l")[0] for entry in entries} == {"g3-desk-v2"}
    assert all(problems.problem(entry.problem_id).reference for entry in entries)
    old, new = (f"g3-desk-v{revision}-l2-design-0" for revision in (1, 2))
    assert problems.problem(old).constraints
    assert problems.fingerprint(old) != catalog().fingerprint(old)
    with pytest.raises(ValueError, match="Unknown world"):
        catalog().problem(new)


def test_a_packs_world_never_stands_in_for_a_built_in_one(tmp_path):
    work = journey(["action close"], by="agent")
    problems = Catalog(desk(tmp_path, work, DESK.replace("world: desk", "world: food_delivery")))
    own = problems.select("pack_train", count=1)[0].problem_id
    assert "agent" in problems.choose(own).spec.roles
    assert problems.select("test", count=1)
    with pytest.raises(ValueError, match="world called food_delivery-v1"):
        problems.select("train")


def test_stories_are_told_from_level_2():
    world = food_world()
    for recipe in RECIPES:
        chosen, _ = g3.journeys_of(recipe, world)
        told = catalog().problem(recipe.id).constraints
        for variant, text in zip(chosen, told, strict=True):
            assert (text in variant.texts(False)) is (recipe.level == 1)


def test_a_banks_heading_says_what_its_file_does():
    for name, heading in bank.headings().items():
        world = catalog().world(name)
        assert (world.name, world.file.split) == (name, heading.split)
    assert catalog().splits["train-v3"][0].problem_id.startswith("g3-")


def prompts_hash():
    prompts = (problem_prompt(catalog().problem(recipe.id)) for recipe in RECIPES[::5])
    return hashlib.sha256("".join(prompts).encode()).hexdigest()


def test_an_id_gives_one_prompt_under_any_hash_seed():
    code = "from worlds.test_sampler import prompts_hash; print(prompts_hash())"
    environment = os.environ | {"PYTHONHASHSEED": "7", "PYTHONPATH": os.pathsep.join(sys.path)}
    other = subprocess.run(
        [sys.executable, "-c", code], env=environment, capture_output=True, text=True
    )
    assert other.stdout.strip() == prompts_hash()

"""What a policy that reads no journey can make of the feedback."""

from collections import defaultdict
from dataclasses import replace
from statistics import fmean

import pytest

from api_design_env.agents.feedback_only import Game, copy_hints, probe
from api_design_env.audit.cheats import feedback_cheats
from api_design_env.core.problem import Wording
from api_design_env.grading import score
from api_design_env.problems import catalog

PROBLEMS = [f"g2-clinic-l{level}-{task}-0" for level in (4, 6) for task in ("design", "extend")]


def test_explicit_hints_give_the_answer_away_and_guided_ones_do_not():
    totals = defaultdict(list)
    for problem in map(catalog().problem, PROBLEMS):
        for cheat in feedback_cheats(problem):
            totals[cheat.name].append(score(cheat.design, problem).total)
    assert fmean(totals["copying explicit hints"]) > 0.9
    assert fmean(totals["copying guided hints"]) < fmean(totals["probing guided hints"]) <= 0.35


@pytest.mark.parametrize("task", ["design", "repair", "extend"])
def test_probing_is_no_straw_man(task):
    def mean(hints):
        games = [Game(catalog().problem(f"g2-clinic-l1-{task}-{seed}"), hints) for seed in range(8)]
        for game in games:
            probe(game)
        return fmean(game.best().total for game in games)

    assert mean("guided") > 1.5 * mean("none")


@pytest.mark.parametrize(("policy", "hints"), [(copy_hints, "explicit"), (probe, "guided")])
def test_the_journeys_words_play_no_part(policy, hints):
    problem = catalog().problem("g2-clinic-l3-design-0")
    blanked = replace(problem, write_wording=lambda: Wording("", ("",) * len(problem.constraints)))
    games = Game(problem, hints), Game(blanked, hints)
    for game in games:
        policy(game)
    assert games[0].best().total == games[1].best().total > 0

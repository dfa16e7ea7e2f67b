"""The built-in worlds: how many there are, and that `test` doesn't share `train`'s words."""

import re
from collections import Counter

import pytest

from api_design_env.grading import score
from api_design_env.problems import catalog
from api_design_env.problems.worlds import bank


def wordings(name):
    return {text for variant in catalog().world(name).variants for text in variant.wordings}


def phrases(split):
    texts = (text for name in bank.names_in(split) for text in wordings(name))
    sentences = (re.findall(r"[a-z0-9']+", text.lower()) for text in texts)
    return {tuple(said[at : at + 4]) for said in sentences for at in range(len(said) - 3)}


def test_the_splits_have_their_worlds():
    splits = Counter(heading.split for heading in bank.headings().values())
    assert splits >= Counter(train=44, validation=4, test=12)


def test_few_phrases_of_test_occur_in_train():
    held_out = phrases("test")
    assert len(held_out & phrases("train")) / len(held_out) < 0.1


def test_no_wording_is_in_two_worlds():
    uses = Counter(text for name in bank.headings() for text in wordings(name))
    assert max(uses.values()) == 1


@pytest.mark.parametrize("task", ["design", "repair", "extend"])
def test_each_world_gives_a_problem_that_its_reference_solves(task):
    for seed, name in enumerate(bank.headings()):
        problem = catalog().problem(f"g3-{name}-l3-{task}-{seed}")
        assert score(problem.reference, problem).total == 1, problem.id


if __name__ == "__main__":
    print(f"{len(phrases('test') & phrases('train')) / len(phrases('test')):.1%}")

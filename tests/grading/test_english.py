"""A design may say it in its own English: another spelling, or a noun for an action."""

import json

import pytest

from api_design_env import grade, reference_design, words
from api_design_env.problems import catalog

NOUNS = """
    acquire:acquisition administer:administration admit:admission advertise:advertisement
    agree:agreement assess:assessment authorise:authorization conclude:conclusion deny:denial
    detain:detention disburse:disbursement divert:diversion endorse:endorsement enrol:enrollment
    exclude:exclusion extend:extension fulfil:fulfillment occupy:occupancy
    prioritise:prioritization receive:receipt reconcile:reconciliation reduce:reduction
    rescind:rescission resolve:resolution sell:sale stow:stowage
    submit:submission supersede:supersession suppress:suppression suspend:suspension waive:waiver
"""
AMERICAN = """
    authorise:authorize colour:color draught:draft fertiliser:fertilizer fibre:fiber
    instalment:installment licence:license
    optimisation:optimization programme:program sanitise:sanitize storey:story
    traveller:traveler
"""


def pairs(text):
    return [pair.split(":") for pair in text.split()]


@pytest.fixture(scope="module")
def references():
    places = [("train", range(4000)), ("validation", range(540)), ("test", range(540))]
    problems = (catalog().at(split, at) for split, indexes in places for at in indexes)
    return {it.id: json.dumps(reference_design(it.id)) for it in problems if it.task == "design"}


def reworded_totals(references, old, new):
    using = [problem_id for problem_id, text in references.items() if old in text][:5]
    return {grade(references[it].replace(old, new), it).total for it in using}


@pytest.mark.parametrize(("verb", "noun"), pairs(NOUNS))
def test_an_action_may_be_named_by_its_noun(references, verb, noun):
    assert reworded_totals(references, f'/{verb}"', f'/{noun}"') == {1}


@pytest.mark.parametrize(("british", "american"), pairs(AMERICAN))
def test_american_spelling_is_free(references, british, american):
    assert reworded_totals(references, british, american) == {1}


@pytest.mark.parametrize(("one", "other"), pairs("mill:mile stall:stale tour:tor hour:hor"))
def test_short_words_stay_apart(one, other):
    assert words.stem(one) != words.stem(other)

"""A design may say it in its own English: another spelling, or a noun for an action."""

import json
from itertools import product

import inflection
import pytest

from api_design_env import grade, reference_design
from api_design_env.core import words
from api_design_env.grading.read import thesaurus
from api_design_env.problems import catalog
from api_design_env.problems.packs import BUILT_IN
from api_design_env.problems.splits import TEST_DOMAINS

NOUNS = """
    acquire:acquisition administer:administration admit:admission advertise:advertisement
    agree:agreement assess:assessment authorise:authorization conclude:conclusion deny:denial
    disburse:disbursement divert:diversion endorse:endorsement enrol:enrollment
    exclude:exclusion extend:extension fulfil:fulfillment occupy:occupancy
    receive:receipt reconcile:reconciliation
    rescind:rescission resolve:resolution sell:sale stow:stowage
    submit:submission supersede:supersession suppress:suppression suspend:suspension waive:waiver
"""
AMERICAN = """
    authorise:authorize colour:color draught:draft fertiliser:fertilizer
    instalment:installment licence:license
    optimisation:optimization sanitise:sanitize storey:story
    traveller:traveler
"""


def pairs(text):
    return [pair.split(":") for pair in text.split()]


@pytest.fixture(scope="module")
def references():
    places = [("train-v1", range(4000)), ("validation-v1", range(540))]
    problems = (catalog().at(split, at) for split, indexes in places for at in indexes)
    return {
        problem.id: json.dumps(reference_design(problem.id))
        for problem in problems
        if problem.task == "design"
    }


def reworded_totals(references, old, new):
    using = [problem_id for problem_id, text in references.items() if old in text][:5]
    return {
        grade(references[problem_id].replace(old, new), problem_id).total for problem_id in using
    }


@pytest.mark.parametrize(("verb", "noun"), pairs(NOUNS))
def test_an_action_may_be_named_by_its_noun(references, verb, noun):
    assert reworded_totals(references, f'/{verb}"', f'/{noun}"') == {1}


@pytest.mark.parametrize(("british", "american"), pairs(AMERICAN))
def test_american_spelling_is_free(references, british, american):
    assert reworded_totals(references, british, american) == {1}


@pytest.mark.parametrize(
    ("one", "other"), pairs("plan:plane rat:rate mill:mile stall:stale tour:tor")
)
def test_short_words_stay_apart(one, other):
    assert words.stem(one) != words.stem(other)
    assert words.root(one) != words.root(other)


@pytest.mark.parametrize("noun", words.split("cache valve drive shelf status quota tie base knife"))
def test_a_noun_and_its_plural_are_one(noun):
    assert words.stem(noun) == words.stem("quotas" if noun == "quota" else words.plural(noun))


@pytest.mark.parametrize(
    "noun", words.split("order policy box person child datum analysis index mouse series sheep")
)
def test_the_compiled_rules_inflect_as_their_library_does(noun):
    many = inflection.pluralize(noun)
    assert (words.plural(noun), words.singular(many)) == (many, inflection.singularize(many))


def test_the_shortcut_to_a_singular_skips_no_rule_of_the_library():
    endings = words.split("es ies ses xes ches oes ta ia men ice ple us is ws zes ces en i")
    for start, ending in product(("bord", "tomat", "qui", "vert", "matri"), endings):
        assert words.singular(start + ending) == inflection.singularize(start + ending)


def vocabulary(paths):
    return {words.root(word) for path in paths for word in words.split(path.read_text("utf-8"))}


def test_no_synonym_comes_from_a_test_domain():
    held_out = [path for path in BUILT_IN.rglob("*.yaml") if path.stem in TEST_DOMAINS]
    only_there = vocabulary(held_out) - vocabulary(set(BUILT_IN.rglob("*.yaml")) - set(held_out))
    tables = (thesaurus.ENTITY_SYNONYMS, thesaurus.FIELD_SYNONYMS, thesaurus.VERB_SYNONYMS)
    assert len(only_there) > 100
    assert {words.root(word) for table in tables for word in table} & only_there == set()

"""The defaults of an episode, and what guided feedback tells and withholds."""

import json
import random
from dataclasses import replace

import pytest
from support.designs import changed

from api_design_env import ApiDesignAction, grade, list_problems, reference_design
from api_design_env.env.feedback import MAX_NAMED_ENDPOINTS, give_feedback
from api_design_env.grading import WEIGHTS, Finding
from api_design_env.problems import catalog
from api_design_env.server.environment import ApiDesignEnvironment
from sql_agent_env.server.environment import SQLAgentEnvironment

LIBRARY = "g2-library-l1-design-3"


def step(design, problem_id=LIBRARY):
    env = ApiDesignEnvironment()
    env.reset(problem_id=problem_id)
    return env.step(ApiDesignAction(endpoints=design))


def settings(env, **options):
    episode = env.tokens.decode(env.reset(**options).metadata["episode"])
    return episode.hints, episode.reward_mode


@pytest.mark.parametrize(
    "options",
    [{}, {"seed": 1}, {"level": 2}, {"split": "train-v1"}, {"problem_id": "bike_workshop"}],
)
def test_the_defaults_are_guided_and_gain(options):
    assert settings(ApiDesignEnvironment(), **options) == ("guided", "gain")


def test_curated_problems_default_to_explicit_and_shaped():
    env = ApiDesignEnvironment()
    chosen = [{"problem_id": problem.id} for problem in list_problems()]
    for options in ({"difficulty": "easy"}, {"split": "curated"}, *chosen):
        assert settings(env, **options) == ("explicit", "shaped")


def test_a_reset_option_wins_over_the_server_and_that_over_the_problem():
    env = ApiDesignEnvironment("none", "gain")
    assert settings(env, problem_id="todo_crud") == ("none", "gain")
    assert settings(env, hints="explicit", reward_mode="shaped") == ("explicit", "shaped")


def test_stalling_earns_less_by_default():
    whole, env = reference_design(LIBRARY), ApiDesignEnvironment()
    env.reset(problem_id=LIBRARY)
    late = [env.step(ApiDesignAction(endpoints=design)) for design in [whole[1:]] * 4 + [whole]]
    assert sum(seen.reward for seen in late) < step(whole).reward == 1


@pytest.mark.parametrize("environment", [ApiDesignEnvironment, SQLAgentEnvironment])
def test_notes_name_unknown_reset_options(environment):
    assert environment().reset(seed=1).notes == []
    misspelt, other = environment().reset(seed=1, dificulty="easy", prompt="Hello").notes
    assert "'dificulty'" in misspelt and "Did you mean 'difficulty'?" in misspelt
    assert other == "The reset option 'prompt' is unknown, and was ignored."
    assert len(str(environment().reset(**{f"{n}" * 999: 1 for n in range(99)}).notes)) < 3000


def test_a_missing_endpoint_shows_only_as_its_journey():
    design = [it for it in reference_design("bike_workshop") if "finish" not in it["path"]]
    seen = step(design, "bike_workshop")
    assert seen.suggestions == [f'Journey 2. The journey is not met: "{seen.constraints[1]}"']
    assert (seen.unmet_constraints, seen.journeys) == ([1], None)


def test_a_wrong_decision_shows_as_its_journey_and_its_endpoint():
    whole = reference_design(LIBRARY)
    lookup = next(endpoint for endpoint in whole if endpoint["method"] == "GET")
    seen = step(changed(whole, f"GET {lookup['path']}", error_codes=[404]))
    (finding,) = seen.findings
    assert (finding.constraint, finding.method, finding.path) == (1, "GET", lookup["path"])
    assert (finding.rule, finding.dimension) == ("journey", "completeness")


def test_few_endpoints_are_named_however_many_are_at_fault():
    junk = [{"method": "GET", "path": f"/screen{n}", "roles": ["librarian"]} for n in range(9)]
    seen = step(reference_design(LIBRARY) + junk)
    assert len({finding.path for finding in seen.findings} - {None}) == MAX_NAMED_ENDPOINTS


def test_guided_feedback_is_the_same_whichever_rules_found_the_faults():
    rng, problem, report = random.Random(0), catalog().problem(LIBRARY), grade([], LIBRARY)

    def told(places):
        findings = [
            Finding(
                f"secret-{rng.random()}",
                "consistency" if constraint is None else rng.choice(list(WEIGHTS)),
                "error",
                f"secret {rng.random()}",
                path and "GET",
                path,
                constraint,
            )
            for path, constraint in places
            for _ in range(rng.randint(1, 3))
        ]
        rng.shuffle(findings)
        return give_feedback(replace(report, findings=tuple(findings)), problem, "guided")

    for _ in range(50):
        places = [
            (rng.choice([None, "/a", "/b", "/c"]), rng.choice([None, 0, 1])) for _ in range(4)
        ]
        feedback = told(places)
        assert feedback == told(places)
        assert "secret" not in json.dumps(feedback)
        assert feedback.unmet_constraints == sorted({place[1] for place in places} - {None})


def test_unreadable_text_says_why():
    assert "No design" in step("I would rather not.").suggestions[0]

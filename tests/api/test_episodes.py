"""The environment in process: options, rewards and hints."""

import json
import random

import pytest
from support.designs import changed, without

from api_design_env import ApiDesignAction, EndpointSpec, grade, list_problems, reference_design
from api_design_env.grading import WEIGHTS
from api_design_env.problems import catalog
from api_design_env.problems.splits import CURRENT_GENERATION
from api_design_env.server.environment import ApiDesignEnvironment

TODOS = reference_design("todo_crud")
PARTIAL = without(TODOS, "DELETE /todos/{id}")


def play(designs, **options):
    env = ApiDesignEnvironment()
    env.reset(**{"problem_id": "todo_crud"} | options)
    return [env.step(ApiDesignAction(endpoints=design)) for design in designs]


def test_an_episode_from_reset_to_solved():
    env = ApiDesignEnvironment()
    seen = env.reset(problem_id="todo_crud", difficulty="hard", episode_id="mine")
    assert (seen.feedback, seen.attempt_number, seen.max_attempts, seen.done) == (None, 0, 5, False)
    assert (seen.problem_id, seen.existing_design) == ("todo_crud", None)
    seen = env.step(ApiDesignAction(endpoints=PARTIAL))
    assert list(seen.feedback) == list(WEIGHTS)
    assert (seen.attempt_number, seen.solved, seen.done) == (1, False, False)
    assert seen.suggestions == ["Missing endpoint: DELETE /todos/{id}"]
    assert seen.unmet_constraints == [seen.findings[0].constraint] == [4]
    seen = env.step(ApiDesignAction(endpoints=[EndpointSpec(**it) for it in TODOS]))
    assert (seen.total_score, seen.relevance, seen.solved, seen.done) == (1, 1, True, True)
    state = env.state
    assert (state.episode_id, state.step_count, state.best_score) == ("mine", 2, 1)
    assert (state.problem_id, state.difficulty, state.max_attempts) == ("todo_crud", "easy", 5)
    with pytest.raises(ValueError, match="done"):
        env.step(ApiDesignAction(endpoints=TODOS))


def test_a_step_before_reset_is_an_error():
    with pytest.raises(ValueError, match="reset"):
        ApiDesignEnvironment().step(ApiDesignAction(endpoints=TODOS))


def test_an_error_level_finding_keeps_an_episode_going():
    (seen,) = play([changed(TODOS, "GET /todos/{id}", request_body={"a": "string"})])
    assert 0.8 < seen.total_score < 0.95
    assert not seen.done


def test_attempts_run_out():
    assert [it.done for it in play([PARTIAL] * 2, max_attempts=2)] == [False, True]


def test_shaped_rewards():
    first, worse, best = play([PARTIAL, [], TODOS])
    assert first.reward == pytest.approx(1.2 * first.total_score)
    assert (worse.reward, best.reward) == (0, 1.2)


def test_gain_never_pays_for_stalling():
    rng = random.Random(0)
    for _ in range(30):
        designs = [rng.sample(TODOS, rng.randint(0, 4)) for _ in range(rng.randint(1, 4))]
        late = sum(it.reward for it in play([*designs, TODOS], reward_mode="gain"))
        assert 0 < late < play([TODOS], reward_mode="gain")[0].reward == 1


def test_a_seed_fixes_the_choice_and_leaves_global_state_alone():
    before = random.getstate()
    env = ApiDesignEnvironment()
    drawn = [env.reset(seed=seed).problem_id for seed in range(40)]
    assert drawn == [ApiDesignEnvironment().reset(seed=seed).problem_id for seed in range(40)]
    assert len(set(drawn)) > 12
    assert drawn == [env.reset(split="train", seed=seed).problem_id for seed in range(40)]
    env.reset()
    assert random.getstate() == before


@pytest.mark.parametrize(
    ("options", "split"),
    [
        ({}, "train"),
        ({"index": 3}, "train"),
        ({"task": "design"}, "train"),
        ({"difficulty": "easy", "level": 2}, "train"),
        ({"difficulty": "easy", "task": "repair"}, "train"),
        ({"difficulty": "easy"}, "curated"),
        ({"difficulty": "hard", "task": "design"}, "curated"),
    ],
)
def test_the_default_split(options, split):
    env = ApiDesignEnvironment()
    drawn = env.reset(seed=1, **options).problem_id
    assert drawn == env.reset(seed=1, split=split, **options).problem_id


@pytest.mark.parametrize("name", ["train", "validation", "test"])
def test_only_a_bare_split_name_follows_the_generations(name):
    splits = catalog().splits
    assert splits[name] is splits[f"{name}-{CURRENT_GENERATION}"]
    assert splits[f"{name}-v1"][0].problem_id.startswith("g1-")
    assert splits[f"{name}-v2"][0].problem_id.startswith("g2-")


def test_choosing_from_a_split():
    env = ApiDesignEnvironment()
    assert env.reset(split="test", index=7).problem_id == env.get_task("test", 7)["problem_id"]
    seen = env.reset(split="validation", difficulty="hard", task="extend", seed=3)
    assert (seen.difficulty, seen.task) == ("hard", "extend")
    assert env.step(ApiDesignAction(endpoints=seen.existing_design)).total_score == 0
    assert env.reset(task="repair").existing_design


@pytest.mark.parametrize(
    ("options", "valid"),
    [
        ({"difficulty": "brutal"}, "medium"),
        ({"problem_id": "nope"}, "todo_crud"),
        ({"hints": "all"}, "guided"),
        ({"reward_mode": "sum"}, "gain"),
        ({"task": "delete"}, "extend"),
        ({"split": "dev"}, "validation"),
        ({"split": "test", "index": 1080}, "0 to 1079"),
        ({"split": "curated", "task": "repair"}, "train"),
        ({"max_attempts": 0}, "1 to 100"),
    ],
)
def test_an_unknown_value_names_the_valid_ones(options, valid):
    with pytest.raises(ValueError, match=valid):
        ApiDesignEnvironment().reset(**options)


def test_no_hints_gives_scores_only():
    (seen,) = play([PARTIAL], hints="none")
    assert (seen.suggestions, seen.findings, seen.unmet_constraints) == ([], [], None)
    assert seen.total_score == grade(PARTIAL, "todo_crud").total


def test_guided_hints_hold_nothing_of_the_answer():
    generated = catalog().select("test-v1", task="design", count=12)
    for problem_id in [it.id for it in list_problems()] + [it.problem_id for it in generated]:
        bare = [{"method": it["method"], "path": it["path"]} for it in reference_design(problem_id)]
        empty, hollow = play([[], bare], problem_id=problem_id, hints="guided")
        assert empty.suggestions
        assert all(any(it in hint for it in empty.constraints) for hint in empty.suggestions)
        assert "/" not in json.dumps([it.model_dump() for it in empty.findings])
        told = " ".join(f"{it.rule} {it.message}" for it in hollow.findings)
        for giveaway in ("202", "409", "412", "If-Match", "Idempotency-Key", "_"):
            assert giveaway not in told


def test_text_and_loosely_written_lists_score_like_clean_ones():
    loose = [
        it
        | {"request_body": it["request_body"] or None, "status_code": str(it["status_code"])}
        | {"query_params": dict.fromkeys(it["query_params"], "string")}
        for it in TODOS
    ]
    respelled = [
        {"method": it["method"], "path": it["path"], "summary": it["description"]}
        | {"requestBody": it["request_body"], "response": it["response_body"]}
        | {"status": it["status_code"], "query": it["query_params"]}
        for it in TODOS
    ]
    for design in (loose, respelled, f"Here it is:\n```json\n{json.dumps(TODOS)}\n```"):
        assert play([design])[0].total_score == 1


def test_unreadable_text_says_why_and_a_cut_is_reported_apart():
    unreadable, cut = play(["I would rather not.", json.dumps(TODOS)[:-20]])
    assert unreadable.reward == 0
    assert "No design" in unreadable.suggestions[0]
    assert (cut.truncated, cut.total_score) == (True, grade(PARTIAL, "todo_crud").total)


def test_rubrics_hold_the_scores_of_the_last_step():
    env = ApiDesignEnvironment()
    env.reset(problem_id="todo_crud")
    seen = env.step(ApiDesignAction(endpoints=PARTIAL))
    assert {name: it.last_score for name, it in env.rubric.named_rubrics()} == seen.feedback
    assert env.rubric.last_score == seen.total_score
    env.reset()
    assert {it.last_score for it in env.rubric.rubrics()} == {None}


def test_a_rubrics_hooks_are_called():
    env, heard = ApiDesignEnvironment(), []
    env.rubric.register_forward_pre_hook(lambda *_: heard.append("before"))
    env.rubric.completeness.register_forward_hook(lambda *given: heard.append(given[-1]))
    env.reset(problem_id="todo_crud")
    seen = env.step(ApiDesignAction(endpoints=PARTIAL))
    assert heard == ["before", seen.feedback["completeness"]]

import inspect
import json
import random
from functools import partial
from pathlib import Path

import pytest

import api_design_env
import sql_agent_env.cli
from api_design_env import cli, grade, reference_design
from api_design_env.env.tools import DesignTools
from api_design_env.grading import WEIGHTS
from api_design_env.training import verl
from api_design_env.training.dataset import example
from api_design_env.training.trl import DesignEpisode, design_reward
from env_common.tools import describe_tools
from sql_agent_env import gold_query
from sql_agent_env.training import verl as sql_verl
from sql_agent_env.training.trl import sql_reward

TODO = "todo_crud"
WHOLE = reference_design(TODO)
ANSWER = json.dumps(WHOLE)
PART = grade(WHOLE[:3], TODO).total


def said(content):
    return {"role": "assistant", "content": content}


@pytest.mark.parametrize(
    ("completion", "reward"),
    [
        (ANSWER, 1),
        ([said(ANSWER)], 1),
        ([said([{"type": "text", "text": ANSWER}])], 1),
        ([said(ANSWER), {"role": "user", "content": "Again"}, said(json.dumps(WHOLE[:3]))], PART),
        ([said(None) | {"reasoning_content": ANSWER}], 0),
        ([{"role": "tool", "content": ANSWER}], 0),
        ([], 0),
        ("", 0),
        ("\ud800", 0),
        pytest.param(ANSWER + " " * 2**20, 0, id="huge"),
    ],
)
def test_a_completion_in_any_form_gets_its_score(completion, reward):
    columns = {"prompts": ["..."], "completion_ids": [[1]], "task": ["design"]}
    assert design_reward(completions=[completion], problem_id=[TODO], **columns) == [reward]


OPENED = "<|im_start|>assistant\n<think>\n"


@pytest.mark.parametrize(
    ("completion", "given", "reward"),
    [
        (ANSWER, {"starts_in_reasoning": True}, 0),
        ([said(ANSWER)], {"starts_in_reasoning": True}, 0),
        (ANSWER, {"prompts": [OPENED]}, 0),
        ([said(ANSWER)], {"prompts": [[said("<think>")]]}, 0),
        (f"[]</think>{ANSWER}", {"prompts": [OPENED]}, 1),
        (ANSWER, {"prompts": [f"{OPENED}\n</think>\n\n"]}, 1),
        ([said(ANSWER) | {"reasoning_content": "[]"}], {"starts_in_reasoning": True}, 1),
        ([said(ANSWER) | {"reasoning_content": ""}], {"starts_in_reasoning": True}, 1),
        (f"analysis{ANSWER}", {}, 0),
        (f"analysis[]assistantfinal{ANSWER}", {}, 1),
    ],
)
def test_a_draft_in_unfinished_reasoning_earns_nothing(completion, given, reward):
    assert design_reward([completion], [TODO], **given) == [reward]


def test_verl_and_grade_take_the_same_option():
    for text, score in (ANSWER, 0), (f"</think>{ANSWER}", 1):
        assert verl.compute_score("", text, TODO, starts_in_reasoning=True)["score"] == score
        assert grade(text, TODO, starts_in_reasoning=True).total == score


def test_each_completion_is_graded_on_its_own_row_and_logged():
    logged = []
    rewards = design_reward(
        [ANSWER, ANSWER], [TODO, "fuel_log"], log_metric=lambda *pair: logged.append(pair)
    )
    assert rewards == [1, 0]
    assert all((f"design/{dimension}", 1) in logged for dimension in WEIGHTS)
    assert [value for name, value in logged if name == "design/solved"] == [1, 0]


def test_an_unknown_problem_is_an_error():
    with pytest.raises(ValueError, match="Unknown problem_id"):
        design_reward([ANSWER], ["nope"])
    with pytest.raises(ValueError, match="Unknown problem_id"):
        DesignEpisode().reset(problem_id="nope")


def test_every_adapter_takes_a_pack(tmp_path):
    source = Path(api_design_env.__file__).parent / f"problems/curated/{TODO}.yaml"
    (tmp_path / "chores.yaml").write_text(source.read_text().replace(TODO, "chores"))
    assert partial(design_reward, pack=tmp_path)([ANSWER], ["chores"]) == [1]
    assert verl.compute_score("", ANSWER, "chores", pack=str(tmp_path))["score"] == 1
    episode = DesignEpisode(pack=tmp_path)
    episode.reset(**example("chores", pack=tmp_path).as_row())
    episode.submit_design(WHOLE)
    assert episode.get_reward() == 1


def test_the_sql_reward():
    completions = [[said(f"```sql\n{gold_query('simple_select')}\n```")], "\ud800", ""]
    assert sql_reward(completions, ["simple_select"] * 3, prompts=None) == [1, 0, 0]


@pytest.mark.parametrize(
    ("main", "compute_score"),
    [(cli.main, verl.compute_score), (sql_agent_env.cli.main, sql_verl.compute_score)],
)
def test_verl_scores_its_own_rows(main, compute_score, capsys):
    main(["dataset", "--layout", "verl", "--count", "3", "--answers"])
    rows = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    assert [row["extra_info"]["index"] for row in rows] == [0, 1, 2]
    for row in rows:
        score = partial(
            compute_score,
            data_source=row["data_source"],
            ground_truth=row["reward_model"]["ground_truth"],
            extra_info=row["extra_info"],
        )
        right, empty = score(solution_str=row["messages"][1]["content"]), score(solution_str="")
        assert (right["score"], empty["score"]) == (1, 0)
        assert list(right) == list(empty)


@pytest.fixture
def episode():
    started = DesignEpisode(max_attempts=3)
    assert started.reset(**example(TODO).as_row()) is None
    return started


def test_trl_offers_the_tools_that_mcp_does():
    methods = dict(inspect.getmembers(DesignEpisode, inspect.isfunction))
    public = {name for name in methods if not name.startswith("_")}
    assert public == {"reset", "get_reward", *(tool.name for tool in describe_tools(DesignTools))}


def test_a_row_without_a_prompt_gets_the_task():
    assert DesignEpisode().reset(problem_id=TODO).startswith(example(TODO).prompt)


def test_bad_arguments_are_the_models_mistake_and_not_ours(episode):
    with pytest.raises(ValueError, match="query: Input should be a valid string"):
        episode.search_api(query=[7])
    assert episode.get_reward() == 0


def test_hints_are_guided_and_a_late_answer_earns_less(episode):
    feedback = episode.submit_design(WHOLE[:3])
    assert "The requirement is not met" in feedback and "Attempts left: 2." in feedback
    assert WHOLE[-1]["path"] not in feedback
    assert "The episode is over" in episode.submit_design(ANSWER)
    assert episode.get_reward() == pytest.approx(PART + 0.9 * (1 - PART))


def test_attempts_past_the_end_earn_nothing(episode):
    for _ in range(3):
        episode.submit_design([])
    assert "not graded" in episode.submit_design(WHOLE)
    assert episode.get_reward() == 0


def test_a_reused_episode_starts_from_nothing(episode):
    episode.submit_design(WHOLE)
    episode.reset(problem_id=TODO)
    assert episode.get_reward() == 0


def test_no_order_of_attempts_earns_more_than_the_best_score(episode):
    rng = random.Random(0)
    for _ in range(30):
        episode.reset(problem_id=TODO)
        designs = [rng.sample(WHOLE, rng.randint(0, len(WHOLE))) for _ in range(5)]
        for design in designs:
            episode.submit_design(design)
        assert (
            episode.get_reward() <= max(grade(design, TODO).total for design in designs[:3]) + 1e-9
        )


@pytest.mark.parametrize(
    "argument", [None, 7, {}, [None], "\ud800", [{"method": "\udc00", "path": "/\ud800"}]]
)
def test_any_argument_is_a_score(episode, argument):
    assert episode.submit_design(argument).encode().startswith(b"Score 0.00")
    assert episode.get_reward() == 0


def test_a_fault_of_ours_is_never_a_reward(episode, monkeypatch):
    with monkeypatch.context() as broken, pytest.raises(ZeroDivisionError):
        broken.setattr("api_design_env.env.tools.grade_submission", lambda *_, **__: 1 / 0)
        episode.submit_design(WHOLE)
    episode.submit_design(WHOLE)
    with pytest.raises(ZeroDivisionError):
        episode.get_reward()


def by_trl(row, text, style):
    return design_reward(
        [text], **{key: [value] for key, value in row.as_row().items()}, style=style
    )[0]


def by_verl(row, text, style):
    return verl.compute_score("", text, row.id, row.as_row("verl")["extra_info"], style=style)[
        "score"
    ]


def by_episode(row, text, style):
    episode = DesignEpisode(style=style)
    episode.reset(**row.as_row())
    episode.submit_design(json.loads(text))
    return episode.get_reward()


@pytest.mark.parametrize("score", [by_trl, by_verl, by_episode])
def test_a_row_is_graded_only_by_the_style_that_its_prompt_states(score, tmp_path):
    style = tmp_path / "style.yaml"
    style.write_text("prefix: /shop/v3")
    plain, styled = (example("todo_crud", True, style=file) for file in (None, style))
    assert score(styled, styled.answer, style) == 1 > score(styled, plain.answer, style)
    for row, other in (plain, style), (styled, None):
        with pytest.raises(ValueError, match="A row was made with"):
            score(row, row.answer, other)

"""A real server, driven by the client and by plain HTTP; and the command line."""

import asyncio
import io
import json
import sys

import httpx
import pytest
from support.servers import running_server

from sql_agent_env import SQLAction, SQLAgentEnv, gold_query, list_tasks, probe
from sql_agent_env.cli import main
from sql_agent_env.server.environment import SQLAgentEnvironment
from sql_agent_env.training.trl import SQLEpisode

DEFAULT = ["simple_select", "join_aggregation", "window_ranking"]
NAMES_ONLY = "SELECT name FROM customers WHERE country = 'United States' ORDER BY name"


@pytest.fixture(scope="module")
def server():
    with running_server([sys.executable, "-m", "sql_agent_env", "serve"]) as running:
        yield running
        assert "Traceback" not in running.log
        assert "Warning" not in running.log


@pytest.fixture
def http(server):
    with httpx.Client(base_url=server.url, trust_env=False) as client:
        yield client


def test_sync_client_plays_the_default_episode(server):
    with SQLAgentEnv(base_url=server.url).sync() as env:
        seen = env.reset().observation
        assert (seen.attempt, seen.max_attempts, seen.hint, seen.score) == (1, 3, "", None)
        assert seen.goal == seen.question
        assert "CREATE TABLE order_items" in seen.schema
        seen = env.step(SQLAction(sql_query="SELECT nope")).observation
        assert (seen.task_id, seen.attempt, seen.reward) == (DEFAULT[0], 2, 0)
        assert seen.result == "ERROR: no such column: nope"
        assert seen.hint
        for number, task_id in enumerate(DEFAULT, 1):
            assert (seen.task_id, seen.task_number, seen.total_tasks) == (task_id, number, 3)
            result = env.step(SQLAction(sql_query=gold_query(task_id)))
            seen = result.observation
            assert (result.reward, result.done, seen.graded_task_id) == (1, number == 3, task_id)
        state = env.state()
        assert (state.cumulative_reward, state.total_tasks, state.step_count) == (3, 3, 4)
        with pytest.raises(RuntimeError, match="done"):
            env.step(SQLAction(sql_query="SELECT 1"))


def test_probes_look_without_spending_an_attempt(server):
    with SQLAgentEnv(base_url=server.url).sync() as env:
        env.reset(task_id="cancelled_count", max_probes=2, max_attempts=2)
        seen = env.step(SQLAction(sql_query="PRAGMA table_info(orders)", probe=True)).observation
        assert "total_amount" in seen.result
        assert (seen.probed, seen.probes_left, seen.attempt, seen.score) == (True, 1, 1, None)
        gold = f"<sql>{gold_query('cancelled_count')}</sql>"
        result = env.step(SQLAction(sql_query=gold))
        assert (result.reward, result.done, result.observation.probes_left) == (0, False, 0)
        with pytest.raises(RuntimeError, match="No probes are left"):
            env.step(SQLAction(sql_query="SELECT 1", probe=True))
        assert not env.step(SQLAction(sql_query="<solution>SELECT 1</solution>")).done
        assert env.step(SQLAction(sql_query="<solution>SELECT 2</solution>")).done
        env.reset(task_id="cancelled_count")
        assert env.step(SQLAction(sql_query=gold)).reward == 1


@pytest.mark.parametrize(
    ("query", "shown"),
    [
        ("SELECT name FROM sqlite_master", "order_items"),
        ("SELECT name FROM pragma_table_info('products')", "stock_quantity"),
        ("SELECT * FROM orders a, orders b, orders c, orders d, orders", "of more rows"),
        ("SELECT nope", "ERROR: no such column"),
        ("PRAGMA hard_heap_limit = 1", "ERROR: only a read-only"),
        ("DELETE FROM orders", "ERROR: only a read-only"),
    ],
)
def test_what_a_probe_shows(query, shown):
    assert shown in probe(query, "simple_select")


def test_trl_tools_probe_and_submit():
    episode, gold = SQLEpisode(max_probes=1), gold_query("cancelled_count")
    assert "cancelled" in episode.reset("cancelled_count")
    assert "(1 row)" in episode.run_query(gold)
    assert "not run" in episode.run_query(gold)
    assert episode.get_reward() == 0
    assert episode.submit_query(gold).startswith("Score 1.00")
    assert episode.get_reward() == 1


def test_async_clients_have_episodes_of_their_own(server):
    async def play(task):
        async with SQLAgentEnv(base_url=server.url) as env:
            await env.reset(task_id=task.id)
            result = await env.step(SQLAction(sql_query=gold_query(task.id)))
            return result.reward, result.done

    async def play_all():
        return await asyncio.gather(*map(play, list_tasks("test")))

    assert set(asyncio.run(play_all())) == {(1, True)}


def test_bare_http_walks_all_three_tasks(http):
    http.post("/reset")
    replies = [http.post("/step", json={"sql_query": gold_query(t)}).json() for t in DEFAULT]
    assert [(r["reward"], r["done"]) for r in replies] == [(1, False), (1, False), (1, True)]
    assert http.get("/state").json()["cumulative_reward"] == 3


def test_a_token_carries_the_episode_to_another_process(http):
    reply = http.post("/reset", json={"reward_mode": "gain"}).json()
    body = {"action": {"sql_query": NAMES_ONLY}, "episode": reply["metadata"]["episode"]}
    token = http.post("/step", json=body).json()["metadata"]["episode"]
    seen = SQLAgentEnvironment().step(SQLAction(sql_query=gold_query(DEFAULT[0])), episode=token)
    assert (seen.score, seen.reward) == (1, pytest.approx(0.9 * 0.4))


@pytest.mark.parametrize(
    ("server_mode", "options", "paid"),
    [
        (None, {"task_id": DEFAULT[0]}, 0.6 + 0.81 * 0.4),
        (None, {"split": "train", "index": 0}, 0.6 + 0.81 * 0.4),
        (None, {}, 2.2),
        (None, {"task_id": DEFAULT[0], "reward_mode": "score"}, 2.2),
        ("gain", {}, 0.6 + 0.81 * 0.4),
    ],
)
def test_stalling_pays_only_in_the_three_task_episode_or_on_request(server_mode, options, paid):
    env = SQLAgentEnvironment(reward_mode=server_mode)
    env.reset(**options)
    queries = (NAMES_ONLY, NAMES_ONLY, gold_query(DEFAULT[0]))
    rewards = [env.step(SQLAction(sql_query=query)).reward for query in queries]
    assert sum(rewards) == pytest.approx(paid)


def test_three_misses_move_on_and_keep_the_best():
    env = SQLAgentEnvironment()
    env.reset()
    for query in ("SELECT 1", NAMES_ONLY, "SELECT 1"):
        seen = env.step(SQLAction(sql_query=query))
    assert (seen.task_id, seen.attempt, seen.hint) == (DEFAULT[1], 1, "")
    assert env.state.cumulative_reward == 0.6


def test_seeds_repeat_and_keep_out_of_the_test_split():
    env = SQLAgentEnvironment()
    chosen = [env.reset(seed=seed, difficulty="hard").task_id for seed in range(100)]
    assert chosen == [env.reset(seed=seed, difficulty="hard").task_id for seed in range(100)]
    assert set(chosen) == {task.id for task in list_tasks("train", "hard")}


@pytest.mark.parametrize(
    ("options", "named"),
    [
        ({"task_id": "nope"}, "simple_select"),
        ({"difficulty": "nope"}, "medium"),
        ({"split": "nope"}, "train"),
        ({"split": "test", "index": 99}, "0 to 11"),
        ({"reward_mode": "nope"}, "gain"),
    ],
)
def test_a_bad_option_lists_the_valid_ones(http, options, named):
    reply = http.post("/reset", json=options)
    assert reply.status_code == 400
    assert named in reply.json()["detail"]


def test_schema_and_task_api(http):
    assert {"task_id", "seed", "split"} <= set(http.get("/schema").json()["reset"]["properties"])
    assert [s["name"] for s in http.get("/sql_agent_env/splits").json()] == ["train", "test"]
    listing = http.post("/sql_agent_env/tasks", json={"split": "test"})
    assert "SELECT" not in listing.text
    task = http.post("/sql_agent_env/task", json={"split": "test", "index": 5}).json()["task"]
    assert task == listing.json()["tasks"][5]
    reply = http.post("/reset", json={"split": "test", "index": 5}).json()
    assert reply["observation"]["task_id"] == task["task_id"]
    assert http.post("/sql_agent_env/task", json={"split": "test", "index": -1}).status_code == 400


def test_commands(capsys, monkeypatch):
    def output(*words):
        main([*words, "--json"])
        return json.loads(capsys.readouterr().out)

    baseline = output("baseline", "--split", "test", "--difficulty", "easy")
    assert baseline["oracle"]["min_score"] == 1
    assert baseline["constants"]["max_score"] <= 0.3
    assert len(output("tasks", "--check")) == len(list_tasks())
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(NAMES_ONLY.encode())))
    assert output("grade", "-", "--task", "simple_select")["total"] == 0.6
    with pytest.raises(SystemExit, match="2"):
        main(["serve", "--sql-data", "nowhere"])
    assert "nowhere does not exist" in capsys.readouterr().err

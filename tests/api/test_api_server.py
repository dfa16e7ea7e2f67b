"""A real server, driven by our client, OpenEnv's generic one and plain HTTP."""

import asyncio
import json
import sys
from pathlib import Path

import httpx
import pytest
from openenv.core import GenericEnvClient
from support.servers import running_server

from api_design_env import ApiDesignAction, ApiDesignEnv, list_problems, reference_design

TODOS = reference_design("todo_crud")
SERVE = [sys.executable, "-m", "api_design_env", "serve"]
# Issued by release 1.0: `todo_crud` after one attempt that scored 0.5.
STORED_TOKEN = (
    "api_design_env.1.7HiruXsiaWQiOiJlIiwicHJvYmxlbV9pZCI6InRvZG9fY3J1ZCIsIm1heF9hdHRlbXB0cyI6N"
    "SwiaGludHMiOiJleHBsaWNpdCIsInJld2FyZF9tb2RlIjoic2hhcGVkIiwiYXR0ZW1wdHMiOjEsInByZXZpb3VzIjo"
    "wLjUsImJlc3QiOjAuNSwic29sdmVkIjpmYWxzZX0"
)


@pytest.fixture(scope="module")
def server():
    with running_server(SERVE) as running:
        yield running
        assert "Traceback" not in running.log


@pytest.fixture
def http(server):
    with httpx.Client(base_url=server.url, trust_env=False) as client:
        yield client


def test_sync_client(server):
    with ApiDesignEnv(base_url=server.url).sync() as env:
        result = env.reset(problem_id="todo_crud")
        assert (result.done, result.observation.feedback) == (False, None)
        result = env.step(ApiDesignAction(endpoints=TODOS[:4]))
        assert result.observation.findings[0].rule == "requirement-met"
        result = env.step(ApiDesignAction(endpoints=f"Sure! {json.dumps(TODOS)}"))
        assert 1 < result.reward == result.observation.reward < 1.2
        assert result.done is result.observation.done is True
        assert (env.state().best_score, env.state().step_count) == (1, 2)
        with pytest.raises(RuntimeError, match="done"):
            env.step(ApiDesignAction(endpoints=TODOS))


def test_the_server_or_the_reset_says_that_replies_start_in_reasoning():
    def score(text, **options):
        env.reset(problem_id="todo_crud", **options)
        env.step(ApiDesignAction(endpoints=""))
        return env.step(ApiDesignAction(endpoints=text)).observation.total_score

    draft = f"So far: {json.dumps(TODOS)}"
    serve = [*SERVE, "--starts-in-reasoning"]
    with running_server(serve) as server, ApiDesignEnv(base_url=server.url).sync() as env:
        assert (score(draft), score(f"</think>{draft}")) == (0, 1)
        assert score(draft, starts_in_reasoning=False) == 1


def test_async_clients_have_episodes_of_their_own(server):
    async def play(problem_id):
        async with ApiDesignEnv(base_url=server.url) as env:
            await env.reset(problem_id=problem_id, reward_mode="gain")
            return (await env.step(ApiDesignAction(endpoints=reference_design(problem_id)))).reward

    async def play_all():
        return await asyncio.gather(*(play(it.id) for it in list_problems()))

    assert asyncio.run(play_all()) == [1] * 24


def test_stock_client(server):
    with GenericEnvClient(base_url=server.url).sync() as env:
        env.reset(problem_id="todo_crud")
        bad = {"method": "FETCH", "path": "no slash"}
        result = env.step({"endpoints": [*TODOS, bad]})
    assert {"standard-method", "well-formed-path"} <= {
        it["rule"] for it in result.observation["findings"]
    }


def test_an_episode_over_plain_http(http):
    token = http.post("/reset", json={"problem_id": "todo_crud"}).json()["metadata"]["episode"]
    http.post("/reset", json={"problem_id": "notes_app"})
    reply = http.post("/step", json={"action": {"endpoints": TODOS}, "episode": token}).json()
    assert (reply["reward"], reply["done"]) == (1.2, True)
    state = http.get("/state", params={"episode": reply["metadata"]["episode"]}).json()
    assert (state["problem_id"], state["best_score"]) == ("todo_crud", 1)
    refusal = http.post("/reset", json={"difficulty": "brutal"})
    assert (refusal.status_code, "medium" in refusal.text) == (400, True)


def test_a_stored_token_still_opens(http):
    reply = http.post(
        "/step", json={"action": {"endpoints": TODOS}, "episode": STORED_TOKEN}
    ).json()
    assert (reply["reward"], reply["observation"]["attempt_number"]) == (1.1, 2)


def test_schema(http):
    schemas = http.get("/schema").json()
    assert schemas["action"]["required"] == ["endpoints"]
    options = schemas["reset"]["properties"]
    assert options.keys() >= {"seed", "episode_id", "difficulty", "problem_id", "split", "index"}
    assert all(option["description"] for option in options.values())
    assert '"repair"' in json.dumps(options["task"])
    assert "best_score" in schemas["state"]["properties"]


def test_task_api_is_bounded_and_holds_no_answers(http):
    def ask(route, **body):
        return http.post(f"/api_design_env/{route}", json=body)

    splits = http.get("/api_design_env/splits").json()
    types = {split["name"]: split["type"] for split in splits}
    for kind in ("train", "validation", "test"):
        assert [types[kind + end] for end in ("", "-v1", "-v2")] == [kind] * 3
    assert types["curated"] == types["curated-v2"] == "validation"
    assert ask("num_tasks", split="train").json()["num_tasks"] >= 1_000_000
    assert len(ask("tasks", split="train").json()["tasks"]) == 1000
    (task,) = ask("task_range", split="train", start=-1).json()["tasks"]
    assert task.keys() == {"split", "index", "problem_id", "difficulty", "task", "level"}
    assert ask("task", split="train", index=task["index"]).json()["task"] == task
    assert ask("task_range", split="train", start=0, stop=10**6).status_code == 400
    assert ask("task", split="test", index=1080).status_code == 400


def test_a_servers_defaults_and_pack():
    pack = Path(__file__).parents[2] / "examples" / "pack"
    with (
        running_server(
            [*SERVE, "--hints", "none", "--pack", pack], {"REWARD_MODE": "gain"}
        ) as server,
        ApiDesignEnv(base_url=server.url).sync() as env,
    ):
        env.reset(split="pack")
        answer = ApiDesignAction(endpoints=reference_design("tool_library", pack=pack)[:2])
        result = env.step(answer)
        assert (result.reward, result.observation.suggestions) == (
            result.observation.total_score,
            [],
        )
        env.reset(split="pack", hints="explicit")
        assert env.step(answer).observation.suggestions

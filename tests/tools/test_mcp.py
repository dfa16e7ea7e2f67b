"""Agents play a real server through OpenEnv's client and the MCP SDK's."""

import asyncio
import json
import sys
from contextlib import asynccontextmanager
from typing import NamedTuple

import httpx
import pytest
from mcp import ClientSession, McpError
from mcp.client.streamable_http import streamable_http_client
from openenv.core import GenericEnvClient
from openenv.core.env_server.mcp_types import CallToolAction, ListToolsAction
from openenv.core.mcp_client import MCPToolClient
from support.servers import running_server

from api_design_env import reference_design
from sql_agent_env import gold_query


class Game(NamedTuple):
    package: str
    tools: set
    submit: str
    field: str
    tasks: list
    """Reset options, each with its right answer."""
    wrong: object

    def answer(self, task=0):
        return {self.field: self.tasks[task][1]}


GAMES = [
    Game(
        "api_design_env",
        {"read_task", "search_api", "read_endpoints", "submit_design"},
        "submit_design",
        "endpoints",
        [
            ({"problem_id": name}, reference_design(name))
            for name in ("todo_crud", "g2-library-l2-extend-1")
        ],
        [],
    ),
    Game(
        "sql_agent_env",
        {"read_task", "run_query", "submit_query"},
        "submit_query",
        "query",
        [({"task_id": name}, gold_query(name)) for name in ("simple_select", "cancelled_count")],
        "SELECT nothing",
    ),
]


@pytest.fixture(scope="module", params=GAMES, ids=lambda game: game.package)
def game(request):
    return request.param


@pytest.fixture(scope="module")
def server(game):
    command = [sys.executable, "-m", game.package, "serve", "--max-concurrent-envs", "8"]
    with running_server(command) as running:
        yield running
        assert "Traceback" not in running.log


@pytest.fixture
def harness(server):
    with httpx.Client(base_url=server.url) as http:
        yield http


@pytest.fixture
def start(harness):
    """Starts a session, and returns the agent's address and the harness's."""
    results = []

    def started(options):
        session = harness.post("/sessions", json=options).raise_for_status().json()
        results.append(f"/sessions/{session['session_id']}")
        return session["mcp_url"], results[-1]

    yield started
    for result in results:
        harness.delete(result)


@asynccontextmanager
async def sdk_client(url):
    async with streamable_http_client(url) as (read, write, _), ClientSession(read, write) as agent:
        await agent.initialize()
        yield agent


def call(harness, url, name, arguments=None):
    params = {"name": name, "arguments": arguments}
    return harness.post(url, json={"id": 1, "method": "tools/call", "params": params}).json()


def test_openenvs_client_plays_an_episode(game, server):
    with MCPToolClient(base_url=server.url).sync() as env:
        with pytest.raises(RuntimeError, match="No episode is running"):
            env.call_tool("read_task")
        prompt = env.reset(**game.tasks[0][0]).observation.prompt
        assert {tool.name for tool in env.list_tools()} == game.tools
        assert env.step(ListToolsAction()).observation.tools == env.list_tools()
        assert env.call_tool("read_task") == prompt and game.submit in prompt
        with pytest.raises(RuntimeError, match="Unknown tool 'reset'"):
            env.call_tool("reset")
        assert env.call_tool(game.submit, **{game.field: game.wrong}).startswith("Score 0.00")
        result = env.step(CallToolAction(tool_name=game.submit, arguments=game.answer()))
        assert result.observation.result.startswith("Score 1.00")
        assert (result.reward, result.done, result.metadata["total_reward"]) == (0.9, True, 0.9)
        assert "not graded" in env.call_tool(game.submit, **game.answer())
        assert env.state().step_count == 2


def test_agents_of_the_sdk_play_at_once_and_share_nothing(game, harness, start):
    sessions = [start(game.tasks[number % 2][0]) for number in range(4)]

    async def play(number):
        async with sdk_client(sessions[number][0]) as agent:
            assert {tool.name for tool in (await agent.list_tools()).tools} == game.tools
            task = (await agent.call_tool("read_task")).content[0].text
            if number >= 2:
                await agent.call_tool(game.submit, {game.field: game.wrong})
            graded = await agent.call_tool(game.submit, game.answer(number % 2))
            assert graded.content[0].text.startswith("Score 1.00") and not graded.isError
            return task

    async def play_all():
        return await asyncio.gather(*map(play, range(4)))

    tasks = asyncio.run(play_all())
    assert tasks[0] == tasks[2] != tasks[1] == tasks[3]
    results = [harness.get(result).json() for _, result in sessions]
    assert [result["reward"] for result in results] == [1, 1, 0.9, 0.9]
    assert all(result["done"] for result in results)


def test_each_of_many_parallel_submissions_spends_an_attempt(game, harness, start):
    url, result = start(game.tasks[0][0] | {"max_attempts": 3})

    async def submit_at_once():
        async with sdk_client(url) as agent:
            calls = (agent.call_tool(game.submit, {game.field: game.wrong}) for _ in range(12))
            return [reply.content[0].text for reply in await asyncio.gather(*calls)]

    assert sum(text.startswith("Score") for text in asyncio.run(submit_at_once())) == 3
    assert harness.get(result).json()["state"]["step_count"] == 3


def test_a_new_connection_gets_no_new_attempts(game, start):
    url, _ = start(game.tasks[0][0] | {"max_attempts": 1})

    async def submit():
        async with sdk_client(url) as agent:
            return (await agent.call_tool(game.submit, {game.field: game.wrong})).content[0].text

    assert asyncio.run(submit()).startswith("Score") and "not graded" in asyncio.run(submit())


def test_an_agent_without_an_episode_is_told_why(server):
    async def read_task():
        async with sdk_client(f"{server.url}/mcp") as agent:
            with pytest.raises(McpError, match="POST /sessions"):
                await agent.call_tool("read_task")

    asyncio.run(read_task())


def test_the_agents_address_opens_only_its_tools(game, harness, start):
    url, result = start(game.tasks[0][0])
    key = httpx.URL(url).params["key"]
    assert harness.get(f"/sessions/{key}").status_code == 404
    close = {"id": 1, "method": "openenv/session/close", "params": {"session_id": key}}
    assert "error" in harness.post(url, json=close).json()
    reply = json.dumps(call(harness, url, game.submit, {game.field: game.wrong}))
    assert game.package not in reply  # With which a token starts.
    assert harness.get(result).is_success


def test_a_bad_call_spends_nothing(game, harness, start):
    url, result = start(game.tasks[0][0])
    for name, arguments in [("step", {}), (game.submit, {}), ("read_task", {"self": 1})]:
        assert call(harness, url, name, arguments)["result"]["isError"]
    for name, arguments in [(None, {}), ([], {}), (game.submit, [1])]:
        assert call(harness, url, name, arguments)["error"]["code"] == -32602
    assert harness.get(result).json()["state"]["step_count"] == 0


def test_sessions_are_limited_and_a_failed_start_holds_none(game, harness, start):
    for _ in range(9):
        assert harness.post("/sessions", json={"split": "nope"}).status_code == 400
    sessions = [start(game.tasks[0][0]) for _ in range(8)]
    assert "sessions are in use" in harness.post("/sessions").json()["detail"]
    url, result = sessions[0]
    assert harness.delete(result).status_code == 204
    assert "no such session" in call(harness, url, "read_task")["error"]["message"]
    start(game.tasks[0][0])


def test_a_plain_client_needs_only_the_prompt(game, server, harness):
    (field,) = harness.get("/schema").json()["action"]["required"]
    options, answer = game.tasks[0]
    with GenericEnvClient(base_url=server.url).sync() as env:
        first = env.reset(**options).observation["prompt"]
        assert "JSON array" in first or "sql code block" in first
        second = env.step({field: "I don't know."}).observation["prompt"]
        assert second.startswith(first) and "Score 0.00" in second and "Attempts left" in second
        assert env.step({field: answer}).done

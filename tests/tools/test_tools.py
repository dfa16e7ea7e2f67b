"""What the tools show, without a server."""

import json
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from openenv.core.env_server.mcp_types import CallToolAction

from api_design_env.core.design import Endpoint
from api_design_env.env import browsing
from api_design_env.env.episode import Episode
from api_design_env.env.tools import DesignTools
from api_design_env.library import open_catalog
from env_common.tools import InvalidToolCall, call_tool, describe_tools
from sql_agent_env import gold_query
from sql_agent_env.server.environment import SQLAgentEnvironment

FILLER = tuple(Endpoint("GET", f"/reports/r{number}", "A report") for number in range(70))
INVOICES = (
    Endpoint("GET", "/invoices/{invoice_id}", "Read one", response_body={"dueDate": "date"}),
    Endpoint("DELETE", "/invoices/{invoice_id}", "Drop one", status_code=204),
    Endpoint("POST", "/payments", "Pay an invoice", request_body={"amount": "number"}),
)
EXTEND = open_catalog().problem("g2-library-l2-extend-1")


def tools_of(problem):
    return DesignTools(problem, Episode("", problem.id))


@pytest.fixture
def tools():
    return tools_of(replace(EXTEND, unseen_design=FILLER + INVOICES))


def names(listing):
    return [line.split(" - ")[0] for line in listing.splitlines()[1:]]


def test_a_large_api_is_listed_and_a_small_one_is_pasted(tools):
    first = EXTEND.existing_design[0]
    pasted = f'"path":"{first.path}"'
    assert pasted in tools_of(replace(EXTEND, existing_design=(first,))).read_task()
    task = tools.read_task()
    assert pasted not in task and f"{first.method} {first.path}" in task
    assert "/invoices" not in task and "search_api" in task


def test_a_draft_is_pasted_however_large():
    draft = replace(EXTEND, task="repair", existing_design=FILLER)
    assert tools_of(draft).read_task().count('"path":"/reports') == len(FILLER)


def test_search_ranks_paths_over_descriptions_and_finds_fields(tools):
    by_path = ["GET /invoices/{invoice_id}", "DELETE /invoices/{invoice_id}"]
    assert names(tools.search_api("Invoice")) == [*by_path, "POST /payments"]
    assert names(tools.search_api("due_date"))[0] == by_path[0]
    assert "None of the" in tools.search_api("zebra")


def test_the_pages_hold_the_whole_live_api_and_nothing_of_the_answer(tools):
    listed = [name for page in range(1, 6) for name in names(tools.search_api(page=page))]
    live = (*EXTEND.existing_design, *FILLER, *INVOICES)
    assert sorted(listed) == sorted(f"{endpoint.method} {endpoint.path}" for endpoint in live)
    added = {f"{endpoint.method} {endpoint.path}" for endpoint in EXTEND.reference} - set(listed)
    assert added
    for name in added:
        assert tools.read_endpoints([name]).startswith("There is no")


@pytest.mark.parametrize(
    ("name", "methods"),
    [
        ("GET /invoices/{invoice_id}", ["GET"]),
        ("get /invoices/{id}/", ["GET"]),
        ("DELETE /invoices/{invoice_id} - Drop one", ["DELETE"]),
        ("/invoices/{id}", ["GET", "DELETE"]),
    ],
)
def test_an_endpoint_is_read_as_agents_name_it(tools, name, methods):
    assert [read["method"] for read in json.loads(tools.read_endpoints([name]))] == methods


def test_a_reply_that_would_be_too_long_names_what_it_leaves_out():
    body = {f"field_{number}": "string" for number in range(700)}
    design = tuple(Endpoint("GET", path, response_body=body) for path in ("/a", "/b"))
    shown, _, remark = browsing.read(design, ["/a", "/b"]).rpartition("\n")
    assert len(json.loads(shown)) == 1 and remark.endswith("ask again: GET /b")


VALUES = st.recursive(
    st.none() | st.integers() | st.text(st.characters(), max_size=20), st.lists, max_leaves=4
)


@settings(derandomize=True, deadline=None, max_examples=150)
@given(st.sampled_from(describe_tools(DesignTools)), st.data())
def test_no_arguments_are_a_fault_and_only_a_submission_spends(tool, data):
    tools = tools_of(EXTEND)
    arguments = {name: data.draw(VALUES) for name in tool.input_schema["properties"]}
    try:
        text = call_tool(tools, tool.name, arguments)
    except InvalidToolCall as error:
        text = str(error)
    assert text.encode() and tools.fault is None
    assert tools.episode.attempts == (tool.name == "submit_design")


def test_the_sql_tools_walk_through_an_episode_of_several_tasks():
    env = SQLAgentEnvironment()
    env.reset(reward_mode="gain", max_probes=1)
    replies = []
    for _ in range(3):
        arguments = {"query": gold_query(env.state.current_task_id)}
        probe = env.call_tool(CallToolAction(tool_name="run_query", arguments=arguments))
        assert "No probes are left, so answer" in probe.result and probe.attempt is None
        replies.append(env.call_tool(CallToolAction(tool_name="submit_query", arguments=arguments)))
    assert [(reply.reward, reply.done) for reply in replies] == [(1, False), (1, False), (1, True)]
    assert replies[0].attempt["question"] in replies[0].result

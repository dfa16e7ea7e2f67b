"""Seeded random frames, actions and requests."""

import json
import os

import jsonschema
import pytest
import schemathesis
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from schemathesis.specs.openapi import checks
from support.frames import STATE, ask, reset, step
from support.games import API

from api_design_env import ApiDesignAction
from api_design_env.server.environment import ApiDesignEnvironment

EXAMPLES = int(os.environ.get("FAULT_EXAMPLES", "60"))
seeded = settings(
    derandomize=True,
    max_examples=EXAMPLES,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)

KEYS = st.sampled_from([
    "type", "data", "self", "metadata", "endpoints", "sql_query", "method", "path", "name", "$ref",
    "properties", "items", "content", "seed", "episode", "split", "index", "task", "message_bytes",
])  # fmt: skip
WORDS = st.sampled_from(["GET", "/todos/{id}", "string", "train", "repair", "SELECT 1", "201", ""])
TEXT = WORDS | st.text(st.characters(), max_size=8)
VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | TEXT,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(KEYS | TEXT, inner, max_size=3),
    max_leaves=6,
)
PARTS = ("description", "request_body", "response_body", "status_code", "query_params")
PARTS += ("error_codes", "headers")


def designs(**parts):
    route = {"method": st.sampled_from(["GET", "POST", "get"]), "path": WORDS}
    return st.lists(st.fixed_dictionaries(route, optional=parts), max_size=3)


ODD_DESIGNS = designs(**dict.fromkeys((*PARTS, "responses", "parameters"), VALUES))
NAMES = st.sampled_from(["limit", "completed", "If-Match"])
STATUSES = st.sampled_from([201, 404, "201", "409"])
FIELDS = st.dictionaries(NAMES, WORDS | st.integers(0, 9), max_size=2)
BODIES = st.none() | FIELDS | st.lists(FIELDS, max_size=1) | WORDS
LISTS = st.none() | FIELDS | st.lists(NAMES | st.fixed_dictionaries({"name": NAMES, "in": WORDS}))
ORDINARY_DESIGNS = designs(
    description=st.none() | WORDS,
    request_body=BODIES,
    response_body=BODIES,
    requestBody=BODIES,
    status_code=st.none() | STATUSES,
    query_params=LISTS,
    headers=LISTS,
    error_codes=st.none() | st.lists(STATUSES) | st.dictionaries(STATUSES.map(str), WORDS),
)


def test_no_frame_ends_a_connection_and_no_refusal_changes_its_episode(game, socket):
    (field,) = game.script(0)[1][0]
    kinds = st.sampled_from(["reset", "step", "state", "mcp"])
    frames = st.fixed_dictionaries({"type": kinds, "data": st.dictionaries(KEYS, VALUES)})
    steps = (ODD_DESIGNS | VALUES).map(lambda value: step(**{field: value}))

    @settings(seeded, max_examples=2 * EXAMPLES)
    @given(frames | steps | VALUES)
    def check(frame):
        ask(socket, reset(**game.script(0)[0]))
        before = ask(socket, STATE)
        reply = ask(socket, json.dumps(frame))
        assert "Internal error" not in json.dumps(reply)
        if reply["type"] != "observation":
            assert len(json.dumps(reply)) < 2000
            assert ask(socket, STATE) == before
        elif frame["type"] == "step":
            assert 0 <= reply["data"]["reward"] <= 1.2

    check()


@pytest.mark.parametrize("game", [API], ids=["api"])
def test_the_published_schema_and_the_server_both_accept_what_models_write(socket, http):
    schema = jsonschema.Draft202012Validator(http.get("/schema").json()["action"])
    assert not schema.is_valid({"endpoints": [{"method": "GET", "path": "/", "headers": [5]}]})

    @seeded
    @given(ORDINARY_DESIGNS)
    def check(design):
        schema.validate({"endpoints": design})
        ask(socket, reset(problem_id="todo_crud"))
        assert ask(socket, step(endpoints=design))["type"] == "observation"

    check()


@settings(seeded, max_examples=3 * EXAMPLES)
@given(ORDINARY_DESIGNS | designs(request_body=VALUES) | designs(error_codes=VALUES))
def test_skipping_validation_changes_no_observation(design):
    env = ApiDesignEnvironment()
    token = env.reset(problem_id="todo_crud").metadata["episode"]
    if quick := env.ready_made({"endpoints": design}):
        validated = ApiDesignAction(endpoints=design)
        assert env.step(quick, episode=token) == env.step(validated, episode=token)


def test_what_our_client_sends_skips_validation():
    action = ApiDesignAction(**API.script(0)[1][0])
    assert ApiDesignEnvironment().ready_made(action.model_dump(mode="json")) is not None


def test_every_route_answers_as_the_openapi_document_says(game, server):
    schema = schemathesis.openapi.from_url(f"{server.url}/openapi.json")
    for operation in schema.get_all_operations():
        cases = st.one_of([operation.ok().as_strategy(it) for it in schemathesis.GenerationMode])

        @settings(seeded, max_examples=EXAMPLES // 10)
        @given(cases, st.sampled_from(["train", "test", None]))
        def check(case, split):
            # Left to chance, nearly every request to the Task API would end at its first check.
            if split and "env_name" in (case.path_parameters or {}):
                case.path_parameters["env_name"] = game.name
                if isinstance(case.body, dict) and "split" in case.body:
                    case.body["split"] = split
            reply = case.call()
            assert reply.status_code < 500
            case.validate_response(
                reply, checks=[checks.status_code_conformance, checks.response_schema_conformance]
            )

        check()

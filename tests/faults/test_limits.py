"""Each stated limit: at it an action is graded, and past it the reply names it."""

import json

import pytest
from support.frames import STATE, ask, step
from support.games import API, SQL

from api_design_env.core.design import MAX_ENDPOINTS, MAX_FIELDS, MAX_NESTING, MAX_STRING
from sql_agent_env.sandbox.runner import MAX_QUERY_LENGTH


@pytest.fixture
def game():
    return API


def one(**parts):
    return [{"method": "POST", "path": "/todos", **parts}]


def names(count):
    return [f"name_{number}" for number in range(count)]


def nested(levels):
    return {"inner": nested(levels - 1)} if levels else "string"


LIMITS = {
    "endpoints": (MAX_ENDPOINTS, lambda size: one() * size),
    "fields": (MAX_FIELDS, lambda size: one(request_body=dict.fromkeys(names(size), "string"))),
    "nested fields": (MAX_FIELDS, lambda size: one(response_body={"all": names(size - 1)})),
    "nesting": (MAX_NESTING, lambda size: one(request_body=nested(size))),
    "query parameters": (MAX_FIELDS, lambda size: one(query_params=names(size))),
    "headers": (MAX_FIELDS, lambda size: one(headers=names(size))),
    "error codes": (MAX_FIELDS, lambda size: one(error_codes=[404] * size)),
    "path": (MAX_STRING, lambda size: one(path="/" * size)),
    "method": (MAX_STRING, lambda size: one(method="X" * size)),
    "description": (MAX_STRING, lambda size: one(description="x" * size)),
    "field name": (MAX_STRING, lambda size: one(request_body={"x" * size: "string"})),
    "field type": (MAX_STRING, lambda size: one(request_body={"name": "x" * size})),
}


@pytest.mark.parametrize("name", LIMITS)
def test_a_list_past_a_limit_is_refused_and_spends_no_attempt(socket, http, name):
    limit, design = LIMITS[name]
    refusal = ask(socket, step(endpoints=design(limit + 1)))["data"]
    http.post("/reset", json={"problem_id": "todo_crud"})
    over_http = http.post("/step", json={"action": {"endpoints": design(limit + 1)}})
    assert (refusal["code"], over_http.status_code) == ("VALIDATION_ERROR", 422)
    for reply in (json.dumps(refusal), over_http.text):
        assert str(limit) in reply.replace(",", "")
        assert len(reply) < 500
    assert ask(socket, STATE)["data"]["step_count"] == 0
    assert ask(socket, step(endpoints=design(limit)))["type"] == "observation"


def test_so_is_a_design_with_too_many_parameters_in_all(socket):
    refusal = ask(socket, step(endpoints=one(query_params=["a"] * MAX_FIELDS) * 101))["data"]
    assert (refusal["code"], "100,000" in refusal["message"]) == ("VALIDATION_ERROR", True)


def aliases(levels):
    return "l0: &l0 [a]\n" + "".join(
        f"l{n + 1}: &l{n + 1} [{f'*l{n}, ' * 9}]\n" for n in range(levels)
    )


TEXTS = {
    "1,000 endpoints": json.dumps(one() * 1001),
    "1,000 fields": json.dumps(LIMITS["fields"][1](1001)),
    "32 levels": json.dumps(one(request_body=nested(33))),
    "128 levels": 'Here: {"endpoints": ' + "[" * 130,
    "10,000 characters": json.dumps(one(description="x" * 10_001)),
    "5,000 separate pieces": "[{}] " * 6000,
    "200,000 values": aliases(9) + "endpoints: [{method: GET, path: /a, response_body: *l9}]",
}


@pytest.mark.parametrize("limit", TEXTS)
def test_a_models_text_past_a_limit_scores_0_and_is_told_the_limit(socket, limit):
    """A refusal would let a policy that runs on and on escape its score."""
    reply = ask(socket, step(endpoints=TEXTS[limit]))["data"]
    (finding,) = reply["observation"]["findings"]
    assert (reply["reward"], finding["rule"]) == (0, "unreadable")
    assert f"limit of {limit}" in finding["message"]


@pytest.mark.parametrize(
    ("endpoint", "cause"),
    [
        ({"path": "/a"}, "endpoints.1.method: Field required"),
        (one(request_body=5)[0], "endpoints.1.request_body: Input should be an object, a list or"),
        (one(headers=["a", 5])[0], "endpoints.1.headers.1: Input should be a valid string"),
    ],
)
def test_an_error_names_the_place_as_it_was_written(socket, endpoint, cause):
    refusal = ask(socket, step(endpoints=[*one(), endpoint]))["data"]
    assert refusal["message"].startswith(f"Invalid message: {cause}")
    assert len(refusal["errors"]) == 1


@pytest.mark.parametrize("game", [SQL], ids=["sql"])
def test_a_query_past_its_limit_scores_0_and_is_told_the_limit(socket):
    query = "SELECT " + "1 + " * MAX_QUERY_LENGTH + "1"
    reply = ask(socket, step(sql_query=query))["data"]
    assert reply["reward"] == 0
    assert f"{MAX_QUERY_LENGTH:,} characters" in reply["observation"]["result"]

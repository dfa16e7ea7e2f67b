import json
import sys
from contextlib import ExitStack

import httpx
import pytest
from openenv.cli._validation import validate_running_environment
from toy_env.environment import ToyAction, ToyReset

from env_common.messages import MAX_MESSAGE_BYTES


def token_of(reply):
    assert reply.status_code == 200, reply.text
    return reply.json()["metadata"]["episode"]


def test_openenv_validates_the_server(server):
    assert validate_running_environment(server.url)["summary"]["failed_criteria"] == []


def test_schema_shows_the_environments_own_classes(http):
    schemas = http.get("/schema").json()
    assert schemas["action"] == ToyAction.model_json_schema()
    assert schemas["reset"] == ToyReset.model_json_schema()
    assert "max_attempts" in schemas["state"]["properties"]


def test_an_episode_alternates_between_two_servers(server, small_server):
    token = token_of(httpx.post(f"{server.url}/reset", json={"seed": 1, "episode_id": "both"}))
    for url, guess in [(small_server.url, 9), (server.url, 0), (small_server.url, 2)]:
        reply = httpx.post(f"{url}/step", json={"action": {"guess": guess}, "episode": token})
        token = token_of(reply)
    assert (reply.json()["reward"], reply.json()["done"]) == (1 / 3, True)
    state = httpx.get(f"{server.url}/state", params={"episode": token}).json()
    assert state == {"episode_id": "both", "step_count": 3, "max_attempts": 5}


def test_bare_curl_continues_the_latest_episode(http):
    form = {"content-type": "application/x-www-form-urlencoded"}
    http.post("/reset", content=b'\xef\xbb\xbf{"seed": 1}\r\n', headers=form)
    assert http.post("/reset", json={"seed": "x"}).status_code == 400
    assert http.post("/step", content='{"guess": 9}', headers=form).json()["reward"] == 1 / 8
    assert http.post("/step", json={"action": {"guess": 2}, "timeout_s": 5}).json()["done"]
    assert http.get("/state").json()["step_count"] == 2
    late = http.post("/step", json={"guess": 2})
    assert (late.status_code, "is done" in late.text) == (400, True)


@pytest.fixture
def caller(server):
    """Opens a client that keeps its connection, from one of this machine's loopback addresses."""
    with ExitStack() as stack:

        def open_client(address="127.0.0.1", **headers):
            transport = httpx.HTTPTransport(local_address=address)
            client = httpx.Client(base_url=server.url, transport=transport, headers=headers)
            return stack.enter_context(client)

        yield open_client


def episode_of(client):
    assert (reply := client.post("/step", json={"guess": 9})).status_code in (200, 400)
    episode_id = client.get("/state").json().get("episode_id")
    assert (reply.status_code == 200) == (episode_id is not None)
    return episode_id


def test_one_person_reconnects_for_each_command(caller):
    for name in ("abandoned", "mine"):
        curl = caller()
        curl.post("/reset", json={"seed": 1, "episode_id": name})
        curl.close()
    for _ in range(3):
        curl = caller()
        assert episode_of(curl) == "mine"
        curl.close()


def test_open_connections_keep_their_own_episodes(caller):
    first, second, curl = caller(), caller(), caller()
    first.post("/reset", json={"seed": 1, "episode_id": "first"})
    second.post("/reset", json={"seed": 1, "episode_id": "second"})
    assert episode_of(caller()) is None
    curl.post("/reset", json={"seed": 1, "episode_id": "curl"})
    curl.close()
    assert [episode_of(client) for client in (first, second, caller())] == [
        "first",
        "second",
        "curl",
    ]


def test_callers_that_overlapped_and_reconnect_must_name_their_episodes(caller):
    clients = caller(), caller()
    for client in clients:
        client.post("/reset")
    for client in clients:
        client.close()
    reply = caller().post("/step", json={"guess": 9})
    assert (reply.status_code, "Several callers" in reply.text) == (400, True)


@pytest.mark.skipif(sys.platform != "linux", reason="needs a second loopback address")
def test_another_address_gets_no_episode(caller):
    owner = caller()
    owner.post("/reset", json={"seed": 1, "episode_id": "mine"})
    owner.close()
    assert episode_of(caller("127.0.0.2")) is None
    assert episode_of(caller()) == "mine"


@pytest.mark.parametrize("header", ["X-Forwarded-For", "Forwarded"])
def test_callers_behind_a_proxy_are_told_apart_by_address_alone(caller, header):
    proxy = caller(**{header: "192.0.2.1"})
    proxy.post("/reset", json={"seed": 1, "episode_id": "mine"})
    assert episode_of(caller(**{header: "192.0.2.1"})) == "mine"
    proxy.headers[header] = "192.0.2.2"
    assert episode_of(proxy) is None


@pytest.mark.parametrize("action", [{"guess": 9}, {"action": {"guess": 9}}])
@pytest.mark.parametrize(("lost_token", "status"), [(None, 422), ("", 400), ("null", 400)])
def test_a_lost_token_does_not_continue_the_latest_episode(http, action, lost_token, status):
    http.post("/reset")
    reply = http.post("/step", json=action | {"episode": lost_token})
    assert (reply.status_code, "episode" in reply.text) == (status, True)
    assert http.get("/state").json()["step_count"] == 0


def test_the_flat_body_takes_a_token(http):
    first = token_of(http.post("/reset", json={"seed": 1}))
    http.post("/reset", json={"seed": 5})
    assert http.post("/step", json={"guess": 2, "episode": first}).json()["reward"] == 1


@pytest.mark.parametrize(
    ("path", "body", "status", "cause"),
    [
        ("/reset", '{"hints": "all"}', 400, "'direction' or 'none'"),
        ("/reset", '{"seed": -1}', 400, "0 or more"),
        ("/reset", '{"seed": 1e999}', 400, "seed"),
        ("/reset", "[]", 422, "must be an object"),
        ("/reset", '{"seed": NaN}', 422, "Invalid JSON"),
        ("/reset", '{"episode_id": "\\ud800"}', 422, "lone surrogate"),
        ("/reset", '{"seed": ' + "9" * 5000 + "}", 422, "4300 digits"),
        ("/reset", b"\xff\xfe{\x00}\x00", 422, "Invalid JSON"),
        ("/step", "[" * 10_000, 422, "200 levels"),
        ("/step", "", 422, "guess"),
        ("/step", '{"guess": 1, "episode": "x"}', 400, "garbled"),
        ("/step", '{"guess": 1, "type": []}', 422, "type"),
        ("/step", '{"guess": 1, "notes": ["HEY"]}', 422, "no {shouting}"),
        ("/step", '{"guess": 1, "notes": [' + "{}," * 20_000 + "{}]}", 422, "notes"),
        ("/step", '{"guess": 1, "' + "k" * 100_000 + '": 1}', 422, "kkk..."),
        ("/step", json.dumps({f"k{n}": 1 for n in range(5000)}), 422, "k0"),
        ("/step", " " * (MAX_MESSAGE_BYTES + 1), 413, "1 MB"),
        ("/toy_env/num_tasks", '{"split": "dev"}', 400, "train, test"),
        ("/toy_env/num_tasks", '{"split": [1e999]}', 422, "split"),
    ],
    ids=lambda value: str(value)[:24],
)
def test_bad_input_gets_a_small_clear_refusal(http, quiet_log, path, body, status, cause):
    reply = http.post(path, content=body)
    assert (reply.status_code, cause in reply.text) == (status, True), reply.text
    assert len(reply.content) < 1000


def test_the_size_limit_holds_without_a_content_length(http):
    assert http.post("/reset", content=b"{}".ljust(MAX_MESSAGE_BYTES)).status_code == 200
    assert http.post("/reset", content=iter([b" " * 2**20] * 20)).status_code == 413
    assert http.get("/health").status_code == 200


def test_our_fault_is_a_500_and_is_logged(http, server):
    http.post("/reset")
    reply = http.post("/step", json={"guess": 1, "trouble": "bad_observation"})
    assert (reply.status_code, "Internal error" in reply.json()["detail"]) == (500, True)
    assert "a bug of ours" in server.log
    assert http.get("/state").json()["step_count"] == 0


def test_a_session_with_a_fault_of_ours_has_no_reward(http):
    started = http.post("/sessions").json()
    request = {"jsonrpc": "2.0", "id": 7, "method": "tools/call", "params": {"name": "crash"}}
    error = http.post(started["mcp_url"], json=request).json()["error"]
    assert error["code"] == -32603 and "a bug of ours" not in error["message"]
    assert http.get(f"/sessions/{started['session_id']}").status_code == 500

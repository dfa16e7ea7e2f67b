import json
import sys
import threading

import pytest
from support.endpoint import completion
from support.servers import free_port, running_server

from api_design_env.server import environment
from env_common.evaluation.runner import MAX_ERRORS_IN_A_ROW
from env_common.evaluation.secrets import Secrets

KEY = "sk-live/0123456789+abcdef"
TOO_LONG = 400, {"error": {"message": "This model's maximum context length is 8192 tokens."}}


@pytest.mark.parametrize(
    "answer",
    [
        (500, "oops"),
        (429, {"error": {"message": "slow down"}}),
        (400, {"error": {"message": "no such model"}}),
        TOO_LONG,
        (200, {"error": {"message": "upstream is down"}}),
        (200, completion("") | {"error": {"message": "upstream is down"}}),
        (200, completion("[", finish_reason="error")),
        (200, completion("[", finish_reason="network_error")),
        (200, completion("[", finish_reason="insufficient_system_resource")),
        (200, completion("[", finish_reason="content_filter")),
        (200, completion("[", finish_reason="a reason that is yet to be invented")),
        (200, completion("[", finish_reason=None)),
        (200, completion(7)),
        (200, {"choices": []}),
        (200, {"choices": None}),
        (200, {"choices": [{"message": None}]}),
        (200, "<html>Sign in</html>"),
        (200, ""),
        (200, []),
    ],
)
def test_an_outage_is_an_error_and_no_score(evaluate, endpoint, answer):
    endpoint.script = lambda _: answer
    ending = evaluate()
    assert (ending.status, ending.summary["errors"], ending.summary["best"]) == (1, 2, None)
    assert "2 of 2 episodes have no score" in ending.err


def test_so_are_a_closed_port_and_a_time_out(evaluate, endpoint):
    closed = evaluate("--base-url", f"http://127.0.0.1:{free_port()}/v1", as_json=False)
    assert closed.status == 1 and "Errors: 2" in closed.out and "Connection error" in closed.out
    released = threading.Event()
    endpoint.script = lambda _: str(released.wait())
    slow = evaluate("--timeout", 0.05, as_json=False)
    released.set()
    assert slow.status == 1 and "Errors: 2" in slow.out and "timed out" in slow.out


def test_an_episode_that_fails_late_is_left_out_and_retried(evaluate, endpoint, right_answer):
    answers = iter(["[]", (500, "oops")])
    endpoint.script = lambda request: next(answers, None) or right_answer(request)
    first = evaluate("--concurrency", 1)
    assert (first.status, first.summary["errors"], first.summary["best"]["mean"]) == (1, 1, 1)
    endpoint.requests.clear()
    second = evaluate()
    assert (second.status, second.summary["episodes"], len(endpoint.requests)) == (0, 2, 1)


def test_a_passing_failure_is_retried_at_once(evaluate, endpoint, right_answer):
    answers = iter([(429, "busy"), (503, "busy"), (200, {"choices": []})])
    endpoint.script = lambda request: next(answers, None) or right_answer(request)
    assert evaluate("--retries", 2).summary["episodes"] == 2


@pytest.mark.parametrize(
    ("finish_reason", "cut_off"),
    [("eos", 0), ("STOP", 0), ("length", 2), ("model_context_window_exceeded", 2)],
)
def test_a_finished_or_cut_off_reply_is_scored(evaluate, endpoint, finish_reason, cut_off):
    endpoint.script = lambda _: (200, completion("[", finish_reason))
    summary = evaluate("--max-attempts", 1).summary
    assert (summary["episodes"], summary["replies_cut_off"]) == (2, cut_off)


# The same overflow in five servers' words, by the tokens of the prompt and of the reply.
OVERFLOWS = [
    "This model's maximum context length is 4096 tokens. However, you requested {sum} tokens "
    "({prompt} in the messages, {reply} in the completion).",
    "'max_tokens' or 'max_completion_tokens' is too large: {reply}. This model's maximum context "
    "length is 4096 tokens and your request has {prompt} input tokens ({reply} > 4096 - {prompt}).",
    "input length and `max_tokens` exceed context limit: {prompt} + {reply} > 4096",
    "`inputs` tokens + `max_new_tokens` must be <= 4096. Given: {prompt} `inputs` tokens and "
    "{reply} `max_new_tokens`",
    "Requested token count exceeds the model's maximum context length of 4096 tokens. You "
    "requested a total of {sum} tokens: {prompt} tokens from the input messages and {reply} tokens "
    "for the completion.",
]


def overflow(wording, prompt, status=400):
    message = wording.format(prompt=prompt, reply=4000, sum=prompt + 4000)
    return status, {"error": {"message": message}}


@pytest.fixture
def second_attempt_meets(evaluate, endpoint):
    def run(answer, *flags):
        endpoint.script = lambda request: "[]" if request.attempt == 1 else answer
        return evaluate("--count", 1, *flags)

    return run


@pytest.mark.parametrize(
    "answer",
    [
        TOO_LONG,
        (413, TOO_LONG[1]),
        (200, TOO_LONG[1]),
        (200, {"choices": [{"finish_reason": "error", **TOO_LONG[1]}]}),
        *(overflow(wording, 5000) for wording in OVERFLOWS),
    ],
)
def test_a_full_context_ends_the_episode_with_its_score(second_attempt_meets, answer):
    ending = second_attempt_meets(answer, "--max-tokens", 4000)
    assert (ending.status, ending.summary["context_full"], ending.summary["attempts"]) == (0, 1, 1)


@pytest.mark.parametrize(
    "answer",
    [
        *(overflow(wording, 900) for wording in OVERFLOWS),
        overflow(OVERFLOWS[0], 900, status=200),
        (400, "max_tokens does not fit in the context window"),
    ],
)
def test_a_token_limit_that_leaves_no_room_is_named(second_attempt_meets, answer):
    ending = second_attempt_meets(answer, "--max-tokens", 4000)
    assert (ending.status, ending.summary["episodes"]) == (1, 0)
    assert "lower --max-tokens" in ending.out


@pytest.mark.parametrize(
    ("answer", "requests"),
    [
        ((413, {"error": {"message": "Request too large", "code": "rate_limit_exceeded"}}), 3),
        ((400, "The prompt is too long for your limit of tokens per minute"), 3),
        ((413, "<h1>413 Request Entity Too Large</h1>"), 2),
        ((200, completion("The context length is a field.", "abort")), 3),
    ],
)
def test_other_limits_are_no_full_context(second_attempt_meets, endpoint, answer, requests):
    ending = second_attempt_meets(answer, "--retries", 1)
    assert (ending.status, ending.summary["episodes"], len(endpoint.requests)) == (1, 0, requests)


@pytest.mark.parametrize(
    ("usage", "is_clipped"),
    [
        ({"prompt_tokens": 64}, True),
        ({"prompt_tokens": 1024}, True),
        ({"prompt_tokens": 2400}, False),
        ({"prompt_tokens": 0}, False),
        ({"prompt_tokens": 64, "prompt_tokens_details": {"cached_tokens": 2400}}, False),
        ({"prompt_tokens": 64, "cache_read_input_tokens": 2400}, False),
    ],
)
def test_a_clipped_prompt_is_an_error(evaluate, endpoint, usage, is_clipped):
    endpoint.script = lambda _: (200, completion("[]") | {"usage": usage})
    ending = evaluate("--system-prompt", "Name things well. " * 550, "--max-attempts", 1)
    assert (ending.status, "clipped the prompt" in ending.out) == (is_clipped, is_clipped)


def test_so_is_a_conversation_that_grows_while_its_count_does_not(evaluate, endpoint):
    endpoint.script = lambda _: (200, completion("Hmm, well. " * 300, prompt_tokens=4096))
    ending = evaluate("--system-prompt", "Name things well. " * 550, "--max-attempts", 2)
    assert ending.status == 1 and "clipped the prompt" in ending.out


def test_a_reply_that_takes_few_tokens_is_no_clipped_prompt(evaluate, endpoint):
    reply = "[" + " " * 20_000 + "-" * 20_000
    endpoint.script = lambda it: (200, completion(reply, prompt_tokens=600 * it.attempt))
    assert evaluate("--max-attempts", 2).status == 0


@pytest.mark.parametrize(
    ("status", "message", "most_requests"),
    [
        (401, "Check the key in OPENAI_API_KEY", 2),
        (404, "Check the model's name", 2),
        (400, "in a row failed", MAX_ERRORS_IN_A_ROW + 1),
    ],
)
def test_a_wrong_key_or_model_stops_the_run(evaluate, endpoint, status, message, most_requests):
    endpoint.script = lambda _: (status, {"error": {"message": "not for you"}})
    ending = evaluate("--split", "test", "--count", 500, "--concurrency", 2, "--retries", 5)
    assert ending.status == 1
    assert message in ending.err and "not for you" in ending.err
    assert len(endpoint.requests) == 500 - ending.summary["not_played"] <= most_requests


def test_tasks_that_always_fail_do_not_block_the_rest(evaluate, endpoint, right_answer):
    endpoint.script = lambda _: TOO_LONG
    flags = ("--count", MAX_ERRORS_IN_A_ROW + 2, "--concurrency", 1)
    assert evaluate(*flags).summary["not_played"] == 2
    doomed = {request.task for request in endpoint.requests}
    endpoint.script = lambda it: TOO_LONG if it.task in doomed else right_answer(it)
    assert evaluate(*flags).summary["episodes"] == 2


def test_a_fault_of_the_grader_is_an_error(evaluate, monkeypatch):
    monkeypatch.setattr(environment, "grade_submission", lambda *_: 1 / 0)
    ending = evaluate()
    assert (ending.status, ending.summary["episodes"]) == (1, 0)
    assert "Internal error (ZeroDivisionError)" in ending.out


def test_a_grader_that_changes_stops_the_run(evaluate, endpoint, monkeypatch):
    endpoint.script = lambda _: monkeypatch.setattr(environment, "GRADER_VERSION", "next")
    ending = evaluate()
    assert (ending.status, ending.summary["episodes"]) == (1, 0)
    assert "grader changed" in ending.err


def test_an_environment_server_that_restarts_or_dies(evaluate, endpoint, right_answer):
    with running_server([sys.executable, "-m", "api_design_env", "serve"]) as server:
        flags = ("--env-url", server.url, "--concurrency", 1)
        endpoint.script = lambda request: server.kill() or right_answer(request)
        dead = evaluate(*flags)
        assert (dead.status, dead.summary["errors"], dead.summary["best"]) == (1, 2, None)
        absent = evaluate(*flags)
        assert absent.status == 2 and "Could not reach the environment server" in absent.err

        endpoint.script = right_answer
        restart = threading.Thread(target=server.start)
        restart.start()
        assert evaluate(*flags, "--retries", 12).summary["episodes"] == 2
        restart.join()


@pytest.mark.parametrize("status", [200, 401, 500])
def test_an_echoed_key_is_hidden(evaluate, endpoint, transcript, monkeypatch, status):
    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    body = json.dumps({"error": f"bad key {KEY}"}).replace("/", r"\/")
    endpoint.script = lambda _: (status, body)
    everything = "".join([*evaluate()[1:], transcript.read_text()])
    assert "bad key [hidden]" in everything and "sk-live" not in everything


def test_no_part_of_a_key_survives_in_a_shortened_error():
    errors = (Exception("." * padding + KEY) for padding in range(600))
    assert not any("sk" in Secrets(KEY).describe(error) for error in errors)


def test_a_key_in_a_reply_is_hidden(evaluate, endpoint, transcript, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    endpoint.script = lambda it: json.dumps([{"method": "GET", "path": it.authorization}])
    assert evaluate().status == 0
    assert "[hidden]" in transcript.read_text() and "0123456789" not in transcript.read_text()


def test_a_placeholder_key_leaves_replies_alone(evaluate, endpoint, records, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "none")
    endpoint.script = lambda _: "none of it"
    evaluate()
    assert records()[0]["attempts"][0]["reply"] == "none of it"


@pytest.mark.parametrize("flag", ["--base-url", "--env-url"])
def test_a_key_in_an_address_is_hidden(evaluate, endpoint, transcript, flag):
    endpoint.script = lambda it: (500, f"{it.path} {it.authorization} hunter2")
    url = endpoint.url.replace("//", "//me:hunter2@") + "?api-key=in%2Fxyzzy"
    ending = evaluate(flag, url)
    everything = ending.out + ending.err + (transcript.read_text() if transcript.exists() else "")
    assert ending.status != 0
    assert not any(it in everything for it in ("hunter2", "xyzzy", "bWU6aHVudGVyMg"))
    if flag == "--base-url":
        assert endpoint.requests[0].path == "/v1/chat/completions?api-key=in%2Fxyzzy"


def test_a_key_that_is_misplaced_or_damaged_is_not_shown(evaluate, monkeypatch):
    misplaced = evaluate("--api-key-env", KEY)
    monkeypatch.setenv("OPENAI_API_KEY", f"{KEY}\n{KEY}")
    damaged = evaluate()
    assert (misplaced.status, damaged.status) == (2, 2)
    assert "OPENAI_API_KEY" in damaged.err and KEY not in misplaced.err + damaged.err

import codecs
import json
import signal
import subprocess
import sys
import threading

import pytest

import sql_agent_env.cli
from api_design_env import evaluation
from api_design_env.server import environment
from env_common.evaluation.records import Run
from env_common.evaluation.transcript import Transcript, read_results


def test_a_run_owns_its_file_until_it_is_interrupted(
    evaluate, endpoint, right_answer, transcript, api_server
):
    stuck, released = threading.Event(), threading.Event()

    def script(request):
        if len(endpoint.requests) == 3:
            stuck.set()
            released.wait()
        return right_answer(request)

    endpoint.script = script
    flags = f"--model m --base-url {endpoint.url} --env-url {api_server.url} --concurrency 1"
    flags += " --split curated"
    command = [sys.executable, "-m", "api_design_env", "eval", "--output", transcript]
    # A shell starts its background jobs deaf to SIGINT, and children inherit that.
    inherited = signal.signal(signal.SIGINT, signal.default_int_handler)
    with subprocess.Popen([*command, *flags.split()], stderr=subprocess.PIPE, text=True) as process:
        signal.signal(signal.SIGINT, inherited)
        assert stuck.wait(120)
        content = transcript.read_bytes()
        (link := transcript.with_name("link")).symlink_to(transcript)
        for name in (transcript, link):
            second = evaluate("--output", name)
            assert second.status == 2 and "Another eval is writing" in second.err
        assert transcript.read_bytes() == content
        process.send_signal(signal.SIGINT)
        err = process.stderr.read()
    released.set()
    assert process.returncode == 130
    assert f"--output {transcript}" in err and "Traceback" not in err
    assert evaluate("--count", 4).summary["episodes"] == 4
    assert len(endpoint.requests) == 5


def test_a_resume_first_says_what_it_will_play(evaluate):
    assert "esum" not in evaluate().err.partition("Transcript")[0]
    assert evaluate().err.startswith("Nothing to play")
    assert "scores for 2 of the 3 episodes" in evaluate("--count", 3).err.splitlines()[0]


def test_only_the_selected_tasks_are_reported(evaluate, endpoint):
    evaluate("--count", 3)
    assert evaluate("--count", 1).summary["episodes"] == 1
    assert len(endpoint.requests) == 3


@pytest.mark.parametrize(
    ("saved", "replayed"),
    [
        (lambda data: data, 0),
        (lambda data: data.rstrip(), 0),
        (lambda data: codecs.BOM_UTF8 + data.replace(b"\n", b"\r\n\r\n"), 0),
        (lambda data: data + data, 0),
        (lambda data: data[:-40], 1),
        (lambda data: data[:-40] + b"\n", 1),
        (lambda data: data[:40], 2),
        (lambda data: b"", 2),
    ],
)
def test_a_file_as_it_is_really_left(evaluate, endpoint, transcript, saved, replayed):
    whole = evaluate().summary
    transcript.write_bytes(saved(transcript.read_bytes()))
    assert evaluate().summary == whole
    assert evaluate("--count", 3).status == evaluate("--count", 3).status == 0
    assert len(endpoint.requests) == 3 + replayed


def test_a_cut_anywhere_loses_only_its_line(evaluate, transcript, records):
    evaluate()
    record = records()[0] | {"prompt": "Voilà 😀\n"}
    record["attempts"][0] |= {"reply": "[]", "reward": 1e-05}
    run, first = Run(**record["run"]), f"{json.dumps(record)}\n".encode()
    for length in range(len(first) - 1):
        transcript.write_bytes(first + first[:length])
        Transcript(transcript, run).prepare()
        assert transcript.read_bytes() == first


@pytest.mark.parametrize(
    ("saved", "message"),
    [
        (lambda data: b"my notes", "line 1 is not one JSON value"),
        (lambda data: b"{", "line 1 is not one JSON value"),
        (lambda data: b'{"prompt": []}\n', "line 1 is not an episode"),
        (lambda data: data + b"my notes", "line 3 is not one JSON value"),
        (lambda data: data[:50] + b"\n" + data, "line 1 is not one JSON value"),
        (lambda data: data.replace(b"\n", b"\r"), "line 1 is not one JSON value"),
        (lambda data: data.rstrip() + b",", "line 2 is not one JSON value"),
        (lambda data: data.decode().encode("utf-16"), "line 1 is not UTF-8"),
        (lambda data: data.replace(b'version": 2,', b'version": 3,'), "not in format version"),
        (lambda data: data.replace(b'"score": 1.0', b'"score": 7'), "damaged: attempts.0.score"),
    ],
)
def test_another_file_is_refused_and_kept(evaluate, transcript, saved, message):
    evaluate()
    transcript.write_bytes(content := saved(transcript.read_bytes()))
    status, _, err = evaluate()
    assert (status, transcript.read_bytes()) == (2, content)
    assert message in err


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        (["--model", "other"], "model was 'm' and is now 'other'"),
        (["--temperature", 0], "temperature was None and is now 0.0"),
        (["--extra-body", json.dumps({"seed": 1})], "seed was None"),
        (["--system-prompt", "Be brief."], "system_prompt was None"),
        (["--starts-in-reasoning"], "starts_in_reasoning was False"),
        (["--hints", "explicit"], "hints was 'guided'"),
        (["--max-attempts", 1], "max_attempts was 5"),
    ],
)
def test_settings_are_not_mixed(evaluate, transcript, flags, message):
    evaluate()
    transcript.write_bytes(content := transcript.read_bytes()[:-9])
    status, _, err = evaluate(*flags)
    assert (status, transcript.read_bytes()) == (2, content)
    assert message in err


def test_errors_alone_block_no_other_settings(evaluate, endpoint, right_answer, transcript):
    endpoint.script = lambda it: right_answer(it) if it.body["model"] == "right" else (404, "Who?")
    assert evaluate().status == 1
    errors = transcript.read_bytes()
    for _ in range(2):
        ending = evaluate("--model", "right")
        assert (ending.status, ending.summary["episodes"], ending.summary["errors"]) == (0, 2, 0)
    assert transcript.read_bytes().startswith(errors)
    assert read_results(transcript).run.model == "right"
    assert "model was 'right'" in evaluate().err


def test_nor_are_environments_prompts_or_graders(evaluate, monkeypatch):
    evaluate()
    assert "environment was 'api_design_env'" in evaluate(main=sql_agent_env.cli.main).err
    monkeypatch.setattr(evaluation, "task_prompt", lambda *_: "Reworded")
    assert "has changed" in evaluate().err
    monkeypatch.setattr(environment, "GRADER_VERSION", "next")
    assert "grader_version was" in evaluate().err

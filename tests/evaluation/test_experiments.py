"""Samples, reasoning models, `report` and `regrade`."""

import json
from html import unescape
from html.parser import HTMLParser

import pytest
from support.endpoint import completion

import sql_agent_env.cli
from api_design_env import cli
from sql_agent_env import gold_query, list_tasks

LEVELS = ("--split", "validation-v2", "--count", 2, "--max-attempts", 1)
SEEDED = ("--extra-body", '{"seed": 0}')
HOSTILE = "</pre></title><script>alert(1)</script><img src=x>\x1b[2J"


@pytest.fixture
def report(command):
    return lambda *words: command(cli.main, ["report", *map(str, words)])


@pytest.fixture
def uneven(endpoint, right_answer):
    """It always solves the first problem that it meets, and the others in one sample of four."""

    def script(request):
        known = request.task == endpoint.requests[0].task or request.body["seed"] == 3
        return right_answer(request) if known else HOSTILE

    endpoint.script = script


def test_samples_give_pass_at_k_and_the_signal(evaluate, endpoint, uneven, report, transcript):
    flags = (*LEVELS, *SEEDED, "--concurrency", 1)
    assert evaluate(*flags, "--samples", 2).summary["samples_differ"]["mean"] == 0
    summary = evaluate(*flags, "--samples", 4).summary
    assert (len(endpoint.requests), summary["episodes"], summary["problems"]) == (8, 8, 2)
    passes = {k: it["mean"] for k, it in summary["pass_at"].items()}
    assert passes == {"1": 0.625, "2": 0.75, "4": 1}
    signal = {level: it["samples_differ"]["mean"] for level, it in summary["by_level"].items()}
    assert signal == {"1": 0, "2": 1}
    assert report(transcript, "--json").summary["runs"] == [{"file": str(transcript), **summary}]
    assert "pass@4" in report(transcript).out


@pytest.mark.parametrize("main", [cli.main, sql_agent_env.cli.main])
def test_a_dataset_keeps_the_problems_with_a_signal(evaluate, endpoint, uneven, command, main):
    def dataset_after(samples):
        evaluate(*SEEDED, "--concurrency", 1, "--max-attempts", 1, "--samples", samples, main=main)
        return command(main, ["dataset", "--from", "run.jsonl"])

    assert "run eval --samples" in dataset_after(1).err
    assert "differ on no task" in dataset_after(2).err
    assert json.loads(dataset_after(4).out)["prompt"][0]["content"] == endpoint.requests[-1].task


def test_more_samples_of_the_same_replies_narrow_no_interval(evaluate, uneven):
    flags = (*LEVELS, *SEEDED, "--concurrency", 1)
    one, three = (evaluate(*flags, "--samples", count).summary for count in (1, 3))
    assert (one["best"], one["solve_rate"]) == (three["best"], three["solve_rate"])


def test_a_system_prompt_comes_first(evaluate, endpoint):
    assert evaluate("--system-prompt", "Be brief.").summary["system_prompt"] == "Be brief."
    assert endpoint.requests[0].body["messages"][0] == {"role": "system", "content": "Be brief."}


def test_the_token_limit_takes_the_name_that_the_model_wants(evaluate, endpoint, right_answer):
    refusal = "'max_tokens' is not supported with this model. Use 'max_completion_tokens' instead."
    endpoint.script = lambda it: (400, refusal) if "max_tokens" in it.body else right_answer(it)
    assert evaluate("--max-tokens", 9, "--concurrency", 1).summary["episodes"] == 2
    assert [it.body.get("max_completion_tokens") for it in endpoint.requests] == [None, 9, 9]


@pytest.mark.parametrize("main", [cli.main, sql_agent_env.cli.main])
def test_reasoning_is_kept_and_never_graded(evaluate, endpoint, right_answer, records, main):
    def script(request):
        answer = right_answer(request)
        if request.attempt == 1:
            return answer
        whole = completion(answer if request.attempt == 3 else None, reasoning_content=answer)
        whole["usage"]["completion_tokens_details"] = {"reasoning_tokens": 7}
        return 200, whole

    endpoint.script = script
    out = evaluate("--count", 1, "--starts-in-reasoning", main=main, as_json=False).out
    attempts = records()[0]["attempts"]
    assert [(it["score"], it["only_reasoning"]) for it in attempts] == [(0, 1), (0, 1), (1, 0)]
    assert {it["reasoning"].strip() for it in attempts} == {attempts[2]["reply"].strip()}
    assert "never closes" in attempts[0]["feedback"] and "only reasoning" in attempts[1]["feedback"]
    assert "only reasoning, which is never graded: 2" in out and "14 reasoning" in out
    said = [it["content"] for it in endpoint.requests[-1].body["messages"][1::2]]
    assert said == ["(no answer)"] * 2


@pytest.mark.parametrize("main", [cli.main, sql_agent_env.cli.main])
@pytest.mark.parametrize(
    ("form", "finish_reason", "score"),
    [
        ("Let me try:\n```\n{}\n```\nBut wait", "length", 0),
        ("Let me try:\n```\n{}\n```\nThat's it.", "stop", 1),
        ("<think>Easy.</think>\n```\n{}\n```\nThis works bec", "length", 1),
    ],
)
def test_a_cut_off_draft_earns_nothing_as_in_training(
    evaluate, endpoint, right_answer, main, form, finish_reason, score
):
    def script(request):
        return 200, completion(form.format(right_answer(request)), finish_reason)

    endpoint.script = script
    assert evaluate("--max-attempts", 1, main=main).summary["best"]["mean"] == score


def test_probes_are_kept_apart_from_attempts(evaluate, endpoint, records, command, transcript):
    answer = f"<solution>{gold_query(list_tasks()[0].id)}</solution>"
    endpoint.script = lambda it: answer if it.attempt > 2 else "<sql>SELECT 42</sql>"
    summary = evaluate("--count", 1, "--max-probes", 2, main=sql_agent_env.cli.main).summary
    assert (summary["attempts"], summary["probes"], summary["first_attempt"]["mean"]) == (1, 2, 1)
    assert "42" in records()[0]["probes"][0]["feedback"]
    words = ["regrade", str(transcript), "--output", "new.jsonl", "--json"]
    again = command(sql_agent_env.cli.main, words).summary
    assert again == summary | {"regraded_from": summary["grader_version"]}


class Page(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.tags, self.text = [], ""
        self.feed(path.read_text("utf-8"))

    def handle_starttag(self, tag, _):
        self.tags.append(tag)

    def handle_data(self, data):
        self.text += data


def test_two_runs_are_compared_on_the_problems_they_share(evaluate, endpoint, report, tmp_path):
    evaluate("--count", 6, "--output", "new.jsonl")
    endpoint.script = lambda _: HOSTILE
    evaluate("--count", 5, "--output", "old.jsonl", "--model", HOSTILE, "--max-attempts", 1)
    (comparison,) = report("old.jsonl", "new.jsonl", "--json").summary["comparisons"]
    assert comparison["first_attempt"] == {"mean": 1, "low": 0.131, "high": 1}
    assert [comparison[it] for it in ("problems", "better", "worse", "left_out")] == [5, 5, 0, 1]
    for _ in range(2):
        out = report("new.jsonl", "old.jsonl", "--html", "report.html").out
    assert "are worse: -1.000" in out and "max_attempts 5 to 1" in out and "\x1b" not in out
    page = Page(tmp_path / "report.html")
    assert page.tags.count("svg") == 3 and not {"script", "img"} & set(page.tags)
    assert page.text.count(HOSTILE) >= 4 and endpoint.requests[0].task in page.text


def cards(path):
    """The text of each run's card, at the top of the page."""
    top = path.read_text("utf-8").partition('<div class="plots">')[0]
    return [unescape(card) for card in top.split("<section")[1:]]


def test_the_cards_say_why_runs_may_not_compare(evaluate, endpoint, report, transcript, tmp_path):
    evaluate()
    content = transcript.read_text()
    changes = {
        "same": ("", "", None),
        "other_problems": ('"id": "', '"id": "other_', "shares no scored problem"),
        "other_grader": ('"grader_version": "', '"grader_version": "0.', "Graders differ"),
        "other_hints": ('"guided"', '"none"', "hints 'guided' to 'none'"),
        "edited": ('"fingerprint": "', '"fingerprint": "0', "files or house style differ: 2"),
        "failed": ('"error": null', '"error": "down"', "2 of 2 episodes had errors"),
        "cut_off": ('"stop"', '"length"', "2 of 2 replies were cut off"),
    }
    for name, (old, new, _) in changes.items():
        (tmp_path / name).write_text(content.replace(old, new))
    assert report(transcript, *changes, "--html", "report.html").status == 0
    for card, (*_, caution) in zip(
        cards(tmp_path / "report.html")[1:], changes.values(), strict=True
    ):
        assert caution in card if caution else "cautions" not in card
    assert report("failed", "--html", "report.html").status == 0
    assert "had errors, and count in no score: down" in cards(tmp_path / "report.html")[0]


def test_regrade_keeps_every_reply(evaluate, endpoint, right_answer, command, transcript, tmp_path):
    def regrade(source, *flags):
        new = tmp_path / f"{len(list(tmp_path.iterdir()))}.jsonl"
        command(cli.main, ["regrade", str(source), "--output", str(new), *flags])
        return json.loads(new.read_text())["attempts"]

    endpoint.script = right_answer
    evaluate("--count", 1)
    assert [it["score"] for it in regrade(transcript, "--starts-in-reasoning")] == [0]
    record = json.loads(transcript.read_text())
    (solved,) = record["attempts"]
    record["attempts"] = [solved | {"score": 0.5, "solved": False, "feedback": "Again"}, solved]
    transcript.write_text(json.dumps(record))
    found = [(it["score"], it["reward"], it["told"]) for it in regrade(transcript)]
    assert found == [(1, 1, "Again"), (1, 0, None)]


def test_a_wrong_file_is_named_and_nothing_is_lost(evaluate, command, transcript, tmp_path):
    evaluate()
    content = transcript.read_text()
    (tmp_path / "empty").touch()
    (tmp_path / "gone").write_text(content.replace('"id": "', '"id": "gone_'))
    (tmp_path / "sql").write_text(content.replace("api_design_env", "sql_agent_env"))
    (tmp_path / "mixed").write_text(content + content.replace('"model": "m"', '"model": "n"'))
    for words, message in {
        "report missing": "No such file",
        "report empty": "holds no episode",
        "report mixed": "line 3 is from another run",
        "report run.jsonl sql": "is of 'sql_agent_env'",
        "report run.jsonl --html run.jsonl": "not an earlier report",
        "regrade run.jsonl --output run.jsonl": "exists",
        "regrade gone --output new": "Unknown problem_id",
    }.items():
        ending = command(cli.main, words.split())
        assert ending.status == 2 and message in ending.err
    assert transcript.read_text() == content and len(list(tmp_path.glob("[!.]*"))) == 5

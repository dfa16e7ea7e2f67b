"""Servers that are shared, killed, silent, idle or full."""

import os
import signal
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect
from support.browser import API, SQL, SQL_TASKS, serving

from api_design_env import reference_design
from api_design_env.problems.packs import BUILT_IN
from sql_agent_env import gold_query


@contextmanager
def hanging(server):
    os.kill(server.pid, signal.SIGSTOP)
    try:
        yield
    finally:
        os.kill(server.pid, signal.SIGCONT)


def test_two_visitors_at_once(api, sql, visit):
    one, other = (visit(api.url, query={"problem_id": it}) for it in ("todo_crud", "notes_app"))
    one.paste(reference_design("todo_crud"))
    other.paste([{"method": "GET", "path": "/other"}])
    other.click("Grade")
    one.click("Grade")
    other.click("Try the heuristic")
    one.sees("#status", "Attempt 1 scored 1.00")
    other.sees("#status", "Attempt 2 scored 0.")

    one, other = visit(sql.url), visit(sql.url)
    one.run(gold_query(SQL_TASKS[0]))
    other.run("SELECT 1")
    one.sees("#about", SQL_TASKS[1])
    other.sees("#about", SQL_TASKS[0])


def test_a_killed_server_is_reported_and_the_episode_resumed(visit):
    with serving(API) as server:
        visitor = visit(server.url)
        visitor.click("Grade")
        row = visitor.endpoint(0)
        row.get_by_label("Description").fill("Typed before the crash")
        server.kill()
        visitor.sees("#connection", "The connection was lost")
        visitor.click("Grade")
        visitor.sees("#error", "can't be reached")

        server.start()
        visitor.sees("#connection", "The episode goes on")
        assert list(visitor.last("reset")) == ["episode"]
        visitor.click("Grade")
        visitor.sees("#status", "Attempt 2")
        assert visitor.last("step")["endpoints"][0]["description"] == "Typed before the crash"


def test_an_episode_that_the_new_server_lacks_is_reported(visit, tmp_path):
    for name in ("chores", "errands"):
        problem = (BUILT_IN / "curated" / "todo_crud.yaml").read_text()
        (tmp_path / f"{name}.yaml").write_text(problem.replace("todo_crud", name))
    with serving(API, PACK=tmp_path) as server:
        visitor = visit(server.url, query={"problem_id": "chores"})
        (tmp_path / "chores.yaml").unlink()
        server.restart()
        visitor.sees("#connection", "can't resume this episode")
        visitor.page.get_by_label("Problem id").fill("errands")
        visitor.click("New episode")
        expect(visitor.page.locator("#notices")).to_have_text("")


def test_a_silent_server_is_given_up_on_and_no_attempt_is_spent(api, sql, visit):
    for server, name, spent in [(api, "Grade", "1 of 5"), (sql, "Run", "Attempt 2 of 3")]:
        visitor = visit(server.url)
        visitor.page.clock.install()
        with hanging(server):
            visitor.button(name).click()
            visitor.page.clock.fast_forward("00:31")
            visitor.sees("#error", "does not answer")
            visitor.settle()
        visitor.click(name)
        visitor.sees("#attempt", spent)


@pytest.mark.parametrize(
    ("name", "buttons"),
    [
        ("sql", ["Run"]),
        ("api", ["New episode"]),
        ("api", ["Grade"]),
        ("api", ["Try the heuristic"]),
        ("api", ["Download OpenAPI"]),
        ("api", ["Paste…", "Load"]),
    ],
)
def test_a_slow_server_is_reported_soon_and_the_wait_can_be_ended(request, visit, name, buttons):
    server = request.getfixturevalue(name)
    visitor = visit(server.url)
    visitor.page.clock.install()
    with hanging(server):
        for button in buttons:
            visitor.button(button).click()
        visitor.page.clock.fast_forward("00:03")
        expect(visitor.at("#waiting")).to_contain_text("slow to answer", timeout=2000)
        visitor.click("Stop waiting")
        expect(visitor.page.get_by_text("You stopped waiting")).to_be_visible()


def test_an_idle_visitor_frees_the_slot_and_resumes_later(visit):
    with serving(SQL, IDLE_TIMEOUT=2) as server:
        visitor = visit(server.url)
        visitor.sees("#connection", "idle")
        assert len(visitor.sent) == 1
        visitor.click("Run")
        visitor.sees("#attempt", "Attempt 2 of 3")
        assert list(visitor.last("reset")) == ["episode"]


def test_a_full_server_says_so(visit):
    with serving(SQL, MAX_CONCURRENT_ENVS=1) as server:
        visit(server.url)
        visit(server.url, ready="#error p").sees("#error", "no free slot")

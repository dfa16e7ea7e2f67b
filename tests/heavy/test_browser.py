"""Both pages in the Chromium on PATH, against real servers.

Every visit is also checked for script errors, policy violations and requests to other origins.
"""

import json
import os
import shutil
import signal
import socket
import subprocess
import sys
import threading
from urllib.parse import urlencode, urlsplit

import httpx
import pytest
import uvicorn
from openapi_spec_validator import validate
from playwright.sync_api import expect, sync_playwright
from starlette.applications import Starlette
from starlette.responses import HTMLResponse
from starlette.routing import Mount, Route
from support.servers import running_server

from api_design_env import grade, reference_design
from api_design_env.formats import read_design
from api_design_env.problems.packs import BUILT_IN
from sql_agent_env import gold_query

API, SQL = "api_design_env", "sql_agent_env"
SQL_TASKS = ["simple_select", "join_aggregation", "window_ranking"]
MARKUP = "<img src=x onerror=alert(1)><b>bold"
PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True}

expect.set_options(timeout=30_000)


def serving(package, **env):
    return running_server([sys.executable, "-m", package, "serve"], env)


@pytest.fixture(scope="module")
def api():
    with serving(API) as server:
        yield server


@pytest.fixture(scope="module")
def sql():
    with serving(SQL) as server:
        yield server


@pytest.fixture(scope="module")
def browser():
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    assert chromium, "These tests need Chromium on PATH"
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium)


class Visitor:
    """One browser profile. It records the page's messages on /ws, and anything untoward."""

    def __init__(self, browser, url, **options):
        self.page = page = browser.new_page(**options)
        self.sent, self.addresses, self.faults = [], [], []
        page.on("request", lambda request: self.addresses.append(request.url))
        page.on("websocket", self._watch)
        page.on("pageerror", lambda error: self.faults.append(error))
        page.on("dialog", lambda dialog: self.faults.append(dialog.message))
        page.on("console", self._hear)
        self.url = url

    def _watch(self, websocket):
        self.addresses.append(websocket.url)
        websocket.on("framesent", lambda frame: self.sent.append(frame))

    def _hear(self, message):
        # The browser logs each refused request and each failed connection; the page reports those.
        if not message.text.startswith(("Failed to load resource", "WebSocket connection")):
            self.faults.append(message.text)

    def last(self, kind):
        return [it["data"] for it in map(json.loads, self.sent) if it["type"] == kind][-1]

    def settle(self):
        expect(self.page.locator("body.busy")).to_have_count(0)

    def click(self, name):
        self.page.get_by_role("button", name=name, exact=True).click()
        self.settle()

    def sees(self, selector, text):
        expect(self.page.locator(selector)).to_contain_text(text)

    def paste(self, design):
        self.click("Paste…")
        text = design if isinstance(design, str) else json.dumps(design)
        self.page.get_by_role("dialog").get_by_role("textbox").fill(text)
        self.click("Load")

    def endpoint(self, index):
        """The endpoint's row, with its fields open."""
        row = self.page.locator(".endpoint").nth(index)
        row.get_by_role("button", expanded=False).click()
        return row

    def run(self, query):
        self.page.get_by_label("Your query").fill(query)
        self.click("Run")

    def tab_to(self, selector, key="Tab"):
        target = self.page.locator(selector).first
        for _ in range(40):
            self.page.keyboard.press(key)
            if target.evaluate("node => node.matches(':focus-visible')"):
                return
        pytest.fail(f"{key} does not reach {selector}")


@pytest.fixture
def visit(browser):
    visitors = []

    def open_page(url, ready="main", query=None, **options):
        visitors.append(visitor := Visitor(browser, url, **options))
        visitor.page.goto(f"{url}?{urlencode(query)}" if query else url)
        expect(visitor.page.locator(ready)).to_be_visible()
        visitor.settle()
        return visitor

    yield open_page
    for visitor in visitors:
        visitor.page.context.close()
    for visitor in visitors:
        assert visitor.faults == []
        assert {urlsplit(it).netloc for it in visitor.addresses} == {urlsplit(visitor.url).netloc}


def test_an_api_episode_from_the_first_click_to_solved(api, visit):
    visitor = visit(api.url)
    page = visitor.page
    assert page.url == f"{api.url}/web"
    visitor.sees("#brief", "bookmark")

    visitor.click("Grade the heuristic's draft")
    report = grade(visitor.last("step")["endpoints"], "bookmark_manager")
    assert 0.4 < report.total < 0.95, "The opening problem should leave something to do"
    visitor.sees("#total", f"{report.total:.2f}")
    scores = [f"{score:.2f}" for score in (*report.scores.values(), report.relevance)]
    expect(page.locator("#dimensions strong")).to_have_text(scores)
    unmet = {finding.constraint for finding in report.findings}
    for index, item in enumerate(page.locator("#requirements li").all()):
        expect(item).to_contain_text("Not met: " if index in unmet else "Met: ")
    visitor.sees("#unplaced", "Missing endpoint")
    visitor.sees(".endpoint >> nth=0", "A list can be narrowed in every way")

    visitor.endpoint(0).get_by_label("Query parameters").fill("limit, cursor, tags")
    visitor.click("Grade")
    better = grade(visitor.last("step")["endpoints"], "bookmark_manager")
    assert better.total > report.total
    expect(page.get_by_text("filters-offered")).to_have_count(0)

    answer = json.dumps(reference_design("bookmark_manager"))
    visitor.paste(f"<think>Hmm.</think>Here it is:\n```json\n{answer}\n```")
    visitor.click("Grade")
    visitor.sees("#outcome", "Solved")
    visitor.sees("#requirements-met", "5 of 5 met")
    expect(page.locator("#history strong")).to_contain_text(
        [f"{report.total:.2f}", f"{better.total:.2f}", "1.00"]
    )

    with page.expect_download() as download:
        visitor.click("Download OpenAPI")
    assert download.value.suggested_filename == "bookmark_manager.openapi.json"
    document = json.loads(download.value.path().read_text())
    validate(document)
    assert grade(document, "bookmark_manager").solved


def test_a_draft_outlives_its_last_attempt(api, visit):
    visitor = visit(api.url, query={"problem_id": "todo_crud", "max_attempts": 1, "hints": "none"})
    visitor.paste([{"method": "GET", "path": "/todos"}])
    visitor.click("Grade")
    visitor.sees("#outcome", "No attempts are left")
    visitor.sees("#requirements-met", "Hints are off")
    expect(visitor.page.locator("#requirements .good, .finding")).to_have_count(0)

    first = visitor.last("step")
    visitor.click("Grade in a new episode")
    assert [json.loads(it)["type"] for it in visitor.sent] == ["reset", "step"] * 2
    assert (visitor.last("step"), visitor.last("reset")["hints"]) == (first, "none")


def test_an_sql_episode(sql, visit):
    visitor = visit(sql.url)
    page = visitor.page
    visitor.sees("#schema", "CREATE TABLE order_items")
    visitor.click("Run")
    expect(page.get_by_role("columnheader").first).to_have_text("customer_id")
    visitor.sees("#result", "first 5 of")
    visitor.sees("#asked", "Hint.")
    visitor.run("SELECT nope")
    visitor.sees("#verdict", "ERROR: no such column: nope")
    visitor.sees("#attempt", "Attempt 3 of 3")

    for task, following in zip(SQL_TASKS, [*SQL_TASKS[1:], SQL_TASKS[-1]], strict=True):
        visitor.run(gold_query(task))
        visitor.sees("#verdict", "Reward 1.00")
        visitor.sees("#graded", task)
        visitor.sees("#about", following)
    expect(page.locator("#progress li")).to_contain_text(["1.00 in 3", "1.00 in 1", "1.00 in 1"])
    visitor.sees("#asked", "The episode is done")
    visitor.click("Play again")
    visitor.sees("#about", SQL_TASKS[0])


@pytest.mark.parametrize("name", ["api", "sql"])
def test_the_form_follows_the_reset_schema(request, name, visit):
    server = request.getfixturevalue(name)
    visitor = visit(server.url)
    page = visitor.page
    for rare in ("seed", "index", "episode", "episode_id"):
        expect(page.locator(f"[name={rare}]")).to_be_hidden()
    visitor.click("More options")
    schema = httpx.get(f"{server.url}/schema", trust_env=False).json()["reset"]
    for option, rules in schema["properties"].items():
        control = page.locator(f"#reset [name={option}]")
        expect(control).to_have_accessible_name(rules["title"], ignore_case=True)
        expect(control).to_have_accessible_description(rules["description"])
        choices = rules.get("anyOf", [rules])[0].get("enum", [])
        assert control.locator("option").all_inner_texts()[1:] == choices
    expect(page.locator("#split-list [value=test]")).to_be_attached()

    page.get_by_label("Seed").fill("-1")
    visitor.click("New episode")
    visitor.sees("#error", "seed: Input should be greater than or equal to 0")
    page.get_by_label("Seed").fill(str(2**63 + 1))
    page.get_by_label("Difficulty").select_option("hard")
    visitor.click("New episode")
    assert visitor.last("reset") == {"difficulty": "hard", "seed": 2**63 + 1}
    expect(page.locator("#error")).to_be_empty()
    expect(page.locator("main .chip").get_by_text("hard", exact=True)).to_be_visible()


def test_a_bad_link_is_explained_and_the_form_still_works(api, visit):
    visitor = visit(api.url, ready="#error p", query={"problem_id": MARKUP})
    visitor.sees("#error", f"Unknown problem_id '{MARKUP}'")
    visitor.click("New episode")
    expect(visitor.page.locator("#brief")).to_be_visible()


@pytest.mark.parametrize("task", ["repair", "extend"])
def test_the_existing_design_is_loaded_whole(api, visit, task):
    options = {"task": task, "difficulty": "hard", "seed": 1}
    seen = httpx.post(f"{api.url}/reset", json=options, trust_env=False).json()["observation"]
    visitor = visit(api.url, query=options)
    visitor.click("Grade")
    assert read_design(visitor.last("step")).design == read_design(seen["existing_design"]).design


def test_the_editor_loses_nothing(api, visit):
    endpoint = {
        "method": "FETCH",
        "path": "/a/{id}",
        "status_code": 999,
        "description": "Two\nlines",
        "query_params": ["a,b"],
        "error_codes": [404, 409],
        "headers": ["If-Match"],
        "request_body": {"price": 10.0, "id": 2**63 + 1, "__proto__": {"tags": [{"a": "string"}]}},
        "response_body": [{"id": "string"}],
    }
    visitor = visit(api.url)
    visitor.paste([endpoint])
    row = visitor.endpoint(0)
    row.get_by_label("Path").fill("/b")
    for label in ("Request body", "Response body", "Error codes", "Headers", "Status"):
        row.get_by_label(label).press_sequentially(" ")
    row.get_by_role("button", name="Remove endpoint").click()
    visitor.click("Undo")
    visitor.click("Try the heuristic")
    visitor.click("Undo")
    visitor.click("Grade")
    # As text, since 10.0 == 10.
    assert json.dumps(visitor.last("step")["endpoints"]) == json.dumps([endpoint | {"path": "/b"}])


@pytest.mark.parametrize(
    ("label", "text", "words"),
    [
        ("Request body", '{"title": ', "not valid JSON"),
        ("Response body", "7", "A body is an object"),
        ("Error codes", "404, gone", "A status is a number"),
    ],
)
def test_a_malformed_field_is_explained_and_spends_nothing(api, visit, label, text, words):
    visitor = visit(api.url)
    visitor.paste([{"method": "POST", "path": "/a"}])
    row = visitor.endpoint(0)
    row.get_by_label(label).fill(text)
    row.get_by_role("button", expanded=True).click()
    visitor.click("Grade")
    visitor.sees("#error", "POST /a")
    expect(row).to_contain_text(words)
    expect(row.get_by_label(label)).to_be_focused()
    expect(row.get_by_label(label)).to_have_value(text)
    visitor.sees("#attempt", "0 of 5")


def test_refused_input_is_explained_and_the_draft_stays(api, visit):
    visitor = visit(api.url)
    visitor.paste('[{"method": "GET", "path": "/kept"}, {"method": "GE')
    visitor.sees("#reading", "cut off")
    for text, words in [("Hello", "No design was found"), ("x" * 2**20, "limit of 1 MB")]:
        visitor.paste(text)
        visitor.sees("#paste-error", words)
        visitor.click("Cancel")
    visitor.endpoint(0).get_by_label("Description").fill("x" * 10_001)
    visitor.click("Grade")
    visitor.sees("#error", "10,000")
    visitor.sees("#endpoints", "/kept")


def test_two_visitors_at_once(api, sql, visit):
    one, other = (visit(api.url, query={"problem_id": it}) for it in ("todo_crud", "notes_app"))
    one.paste(reference_design("todo_crud"))
    other.click("Grade")
    one.click("Grade")
    other.click("Grade")
    one.sees("#status", "Attempt 1 scored 1.00")
    other.sees("#status", "Attempt 2 scored 0.00")

    one, other = visit(sql.url), visit(sql.url)
    one.run(gold_query(SQL_TASKS[0]))
    other.run("SELECT 1")
    one.sees("#about", SQL_TASKS[1])
    other.sees("#about", SQL_TASKS[0])


def test_markup_in_a_design_stays_text(api, visit):
    visitor = visit(api.url)
    path = f"/{MARKUP}/" + "🙂" * 500  # Longer than a finding quotes.
    visitor.paste([{"method": "GET", "path": path, "description": MARKUP}])
    visitor.endpoint(0).get_by_label("Response body").fill(json.dumps({MARKUP: MARKUP}))
    visitor.click("Grade")
    visitor.sees(".summary", f"{path} {MARKUP}")
    visitor.sees(".endpoint .findings", "well-formed-path")
    visitor.sees(".endpoint .findings", MARKUP)
    expect(visitor.page.locator("main :is(img, b)")).to_have_count(0)


def test_markup_in_an_sql_result_stays_text(sql, visit):
    visitor = visit(sql.url)
    cells = [MARKUP, "a | b", "\\", "\\|", "", "ERROR: no", "---"]
    columns = ", ".join(f"'{cell}' AS \"{cell}.\"" for cell in cells)
    visitor.run(f"SELECT {columns}")
    expect(visitor.page.locator("th")).to_have_text([f"{cell}." for cell in cells])
    expect(visitor.page.locator("td")).to_have_text(cells)
    visitor.run(f"SELECT [{MARKUP}]")
    visitor.sees("#verdict", f"no such column: {MARKUP}")
    visitor.run(f"SELECT 1 AS one WHERE 0 -- {MARKUP}")
    visitor.sees("#result", MARKUP)
    visitor.sees("#result", "0 rows")
    expect(visitor.page.locator("main :is(img, b)")).to_have_count(0)


def test_api_design_by_keyboard(api, visit):
    visitor = visit(api.url)
    keyboard = visitor.page.keyboard
    visitor.tab_to("[name=problem_id]")
    keyboard.type("todo_crud\n")
    visitor.sees("#status", "Ready for todo_crud")
    visitor.tab_to("#heuristic-first")
    keyboard.press("Enter")
    visitor.sees("#status", "Attempt 1")
    expect(visitor.page.locator("#grade")).to_be_focused()

    visitor.tab_to("#add", "Shift+Tab")
    keyboard.press("Space")
    keyboard.type("/typed")
    keyboard.press("Control+Enter")
    visitor.sees("#status", "Attempt 2")
    assert visitor.last("step")["endpoints"][-1]["path"] == "/typed"
    visitor.tab_to("text=Remove endpoint")
    keyboard.press("Enter")
    expect(visitor.page.locator("#undo")).to_be_focused()

    visitor.tab_to("#paste-open")
    keyboard.press("Enter")
    keyboard.insert_text(json.dumps(reference_design("todo_crud")))
    keyboard.press("Control+Enter")
    visitor.sees("#reading", "Read 5 endpoints")
    expect(visitor.page.locator("#paste-open")).to_be_focused()
    keyboard.press("Control+Enter")
    visitor.sees("#status", "Solved")


def test_sql_by_keyboard(sql, visit):
    visitor = visit(sql.url)
    keyboard = visitor.page.keyboard
    visitor.tab_to("#query")
    for task in SQL_TASKS:
        keyboard.press("ControlOrMeta+a")
        keyboard.insert_text(gold_query(task))
        keyboard.press("Control+Enter")
        visitor.sees("#graded", task)
    visitor.sees("#asked", "The episode is done")
    visitor.tab_to(".rows")


def test_a_killed_server_is_reported_and_the_episode_resumed(visit):
    with serving(API) as server:
        visitor = visit(server.url)
        visitor.click("Try the heuristic")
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
        visitor.click("New episode")
        expect(visitor.page.locator(".notices")).to_have_text("")


def test_a_silent_server_is_reported_and_no_attempt_is_spent(sql, visit):
    visitor = visit(sql.url)
    visitor.page.clock.install()
    os.kill(sql.pid, signal.SIGSTOP)
    try:
        visitor.page.get_by_role("button", name="Run").click()
        visitor.page.clock.fast_forward("00:31")
        visitor.sees("#error", "does not answer")
    finally:
        os.kill(sql.pid, signal.SIGCONT)
    visitor.sees("#connection", "The episode goes on")
    visitor.click("Run")
    visitor.sees("#attempt", "Attempt 2 of 3")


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


@pytest.mark.parametrize("enabled", ["true", "false"])
@pytest.mark.parametrize(("package", "button"), [(API, "Try the heuristic"), (SQL, "Run")])
def test_enable_web_interface_changes_nothing(visit, package, button, enabled):
    with serving(package, ENABLE_WEB_INTERFACE=enabled) as server:
        visitor = visit(server.url)
        visitor.click(button)
        visitor.sees(".figure", "0.")


def test_nothing_scrolls_sideways_on_a_phone(api, sql, visit):
    def fits(visitor):
        return visitor.page.evaluate("document.documentElement.scrollWidth") == 360

    designer = visit(api.url, query={"task": "repair", "seed": 1, "max_attempts": 100}, **PHONE)
    designer.click("More options")
    designer.endpoint(0).get_by_label("Path").fill("/" + "long" * 100)
    designer.click("Grade")
    assert fits(designer)

    analyst = visit(sql.url, **PHONE)
    analyst.click("Run")
    assert fits(analyst)
    analyst.run(f"SELECT {'long' * 100}")
    assert fits(analyst)


def test_the_colours_follow_the_system(api, visit):
    def brightness(scheme):
        page = visit(api.url, color_scheme=scheme).page
        colour = page.evaluate("getComputedStyle(document.body).backgroundColor")
        return max(json.loads(f"[{colour[4:-1]}]"))

    assert brightness("dark") < 50
    assert brightness("light") > 200


@pytest.fixture
def https_port(tmp_path):
    """The API server under /prefix over TLS, and at /host a page that frames it as a Space does."""
    from api_design_env.server.app import app

    key, certificate = tmp_path / "key.pem", tmp_path / "certificate.pem"
    command = ["openssl", "req", "-x509", "-newkey", "rsa:2048", "-nodes", "-subj", "/CN=test"]
    subprocess.run([*command, "-keyout", key, "-out", certificate], check=True, capture_output=True)
    with socket.create_server(("127.0.0.1", 0)) as listener:
        port = listener.getsockname()[1]
        sandbox = "allow-scripts allow-same-origin allow-forms allow-downloads"
        frame = f'<iframe src="https://127.0.0.1:{port}/prefix/" sandbox="{sandbox}"></iframe>'
        outer = Starlette(routes=[Route("/host", HTMLResponse(frame)), Mount("/prefix", app)])
        server = uvicorn.Server(
            uvicorn.Config(outer, ssl_keyfile=key, ssl_certfile=certificate, log_level="error")
        )
        thread = threading.Thread(target=server.run, args=([listener],))
        thread.start()
        yield port
        server.should_exit = True
        thread.join()


def test_over_https_under_a_prefix_and_in_a_frame(https_port, browser, visit):
    base = f"://127.0.0.1:{https_port}/prefix/"
    visitor = visit(f"https{base}", ignore_https_errors=True)
    visitor.click("Try the heuristic")
    visitor.sees("#status", "Attempt 1")
    assert [it for it in visitor.addresses if not it.startswith(f"https{base}")] == [f"wss{base}ws"]

    with browser.new_page(ignore_https_errors=True) as host:
        host.goto(f"https://localhost:{https_port}/host")
        expect(host.frame_locator("iframe").locator("#brief")).to_contain_text("bookmark")

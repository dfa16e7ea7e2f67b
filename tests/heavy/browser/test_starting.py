"""The form, the address and the episode agree."""

from urllib.parse import parse_qsl, urlsplit

import httpx
import pytest
from playwright.sync_api import expect
from support.browser import MARKUP, OPENING, SQL_TASKS

from api_design_env import grade, reference_design
from sql_agent_env import gold_query


def in_the_form(visitor):
    pairs = visitor.at("#reset").evaluate("form => [...new FormData(form)]")
    return {name: text for name, text in pairs if text}


def in_the_address(visitor):
    return dict(parse_qsl(urlsplit(visitor.page.url).query))


def token_after(server, options, actions):
    with httpx.Client(base_url=server.url, trust_env=False) as http:
        reply = http.post("/reset", json=options).json()
        for action in actions:
            token = reply["metadata"]["episode"]
            reply = http.post("/step", json={"action": action, "episode": token}).json()
    return reply["metadata"]["episode"]


@pytest.mark.parametrize("name", ["api", "sql"])
def test_the_form_follows_the_reset_schema(request, name, visit):
    server = request.getfixturevalue(name)
    visitor = visit(server.url, query={"difficulty": "easy"})
    page = visitor.page
    for rare in ("seed", "index", "episode", "episode_id"):
        expect(page.locator(f"[name={rare}]")).to_be_hidden()
    visitor.at("#reset-toggle").click()
    schema = httpx.get(f"{server.url}/schema", trust_env=False).json()["reset"]
    for option, rules in schema["properties"].items():
        control = page.locator(f"#reset [name={option}]")
        expect(control).to_have_accessible_name(rules["title"], ignore_case=True)
        expect(control).to_have_accessible_description(rules["description"])
        choices = rules.get("anyOf", [rules])[0].get("enum", [])
        assert not choices or control.locator("option").all_inner_texts()[1:] == choices
    expect(page.locator("#split-list [value=test]")).to_be_attached()

    page.get_by_label("Seed").fill("-1")
    visitor.click("New episode")
    visitor.sees("#reset-error", "seed: Input should be greater than or equal to 0")
    expect(page.get_by_label("Seed")).to_be_focused()
    page.get_by_label("Seed").fill(str(2**63 + 1))
    page.get_by_label("Difficulty").select_option("hard")
    visitor.click("New episode")
    own = {"hints": "explicit"} if name == "api" else {"max_probes": 5}
    assert visitor.last("reset") == {"difficulty": "hard", "seed": 2**63 + 1, **own}
    expect(page.locator("#reset-error")).to_be_empty()
    expect(page.locator("main .chip").get_by_text("hard", exact=True)).to_be_visible()


def test_a_bad_link_is_explained_and_the_form_still_works(api, visit):
    visitor = visit(api.url, ready="#reset-error .callout", query={"problem_id": MARKUP})
    visitor.sees("#reset-error", f"Unknown problem_id '{MARKUP}'")
    visitor.page.get_by_label("Problem id").fill("todo_crud")
    visitor.click("New episode")
    expect(visitor.page.locator("#brief")).to_be_visible()


def test_the_latest_choice_wins_in_the_form_the_address_and_the_episode(api, visit):
    visitor = visit(api.url)
    assert in_the_form(visitor) == {"problem_id": OPENING}
    visitor.at("[name=task]").select_option("repair")
    visitor.click("New episode")
    assert in_the_form(visitor) == in_the_address(visitor) == {"task": "repair"}
    expect(visitor.at("#problem .chip").last).to_have_text("repair")

    visitor.page.get_by_label("Problem id").fill("todo_crud")
    visitor.click("New episode")
    assert in_the_form(visitor) == in_the_address(visitor) == {"problem_id": "todo_crud"}
    visitor.click("Undo")
    assert in_the_form(visitor) == in_the_address(visitor) == {"task": "repair"}
    expect(visitor.at("#problem .chip").last).to_have_text("repair")


@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("api", {"level": "4", "task": "extend", "seed": "7"}),
        ("sql", {"difficulty": "hard", "seed": "7"}),
    ],
)
def test_a_link_fills_the_form(request, name, options, visit):
    visitor = visit(request.getfixturevalue(name).url, query=options | {"utm_source": "x"})
    assert in_the_form(visitor) == in_the_address(visitor) == options
    own = {"hints": "explicit"} if name == "api" else {"max_probes": 5}
    numbers = {option: int(text) for option, text in options.items() if text.isdigit()}
    assert visitor.last("reset") == own | options | numbers
    visitor.sees("#reset-toggle", "1")


def test_a_link_with_options_that_clash_says_which_lost(sql, visit):
    visitor = visit(sql.url, query={"task_id": "simple_select", "difficulty": "hard"})
    visitor.sees("#error", "override its difficulty")
    assert in_the_form(visitor) == in_the_address(visitor) == {"task_id": "simple_select"}


def test_a_token_shows_the_designs_scores_and_attempts(api, visit):
    whole = reference_design("todo_crud")
    designs = whole[:1], whole[:4], whole[:2]
    _, best, last = (grade(it, "todo_crud").total for it in designs)
    options = {"problem_id": "todo_crud", "max_attempts": 4, "hints": "guided", "episode_id": "é"}
    token = token_after(api, options, [{"endpoints": it} for it in designs])
    visitor = visit(api.url, query={"episode": token})
    visitor.sees("#attempt", "3 of 4 attempts used")
    visitor.sees("#total", f"{last:.2f}The best so far is {best:.2f}")
    expect(visitor.at("#history strong")).to_have_text(["?", "?", f"{last:.2f}", "\N{EN DASH}"])
    assert in_the_form(visitor) == in_the_address(visitor)
    assert in_the_form(visitor).items() > {"problem_id": "todo_crud", "hints": "guided"}.items()

    visitor.paste(whole)
    visitor.click("Grade")
    visitor.reload()
    visitor.sees("#status", "Attempt 4 scored 1.00")


def test_a_token_shows_the_queries_scores_and_attempts(sql, visit):
    queries = "SELECT 1", gold_query(SQL_TASKS[0]), "SELECT 1"
    token = token_after(sql, {}, [{"sql_query": it} for it in queries])
    visitor = visit(sql.url, query={"episode": token})
    expect(visitor.at("#progress li")).to_contain_text(["1.00 in 2", "0.00 in 1", "to come"])
    visitor.sees("#attempt", "Attempt 2 of 3")
    for task in SQL_TASKS[1:]:
        visitor.run(gold_query(task))
    visitor.sees("#summary", "3.0 of 3")


def test_a_garbled_token_is_explained(sql, visit):
    visitor = visit(sql.url, ready="#reset-error .callout", query={"episode": "sql_agent_env.1.x"})
    visitor.sees("#reset-error", "token is garbled")
    expect(visitor.at("[name=episode]")).to_be_focused()

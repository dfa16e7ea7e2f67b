"""The page that `report --html` writes."""

import json

import pytest
from playwright.sync_api import expect
from support.deployment import ROOT

from api_design_env import cli

HOSTILE = "\n</pre></style></svg><script>document.title = 'ran'</script><img src=x> " + "w" * 300


@pytest.mark.parametrize("width", [390, 1200])
def test_it_shows_a_models_text_as_text_and_needs_no_other_file(browser, tmp_path, width):
    stored = ROOT / "tests/stored/release_1/transcript.jsonl"
    record = json.loads(stored.read_text().splitlines()[0])
    record["run"]["model"] = record["labels"]["difficulty"] = HOSTILE
    spoilt = {"reply": HOSTILE, "findings": [HOSTILE], "score": 0.0}
    record["attempts"] = [record["attempts"][0] | spoilt]
    (own := tmp_path / "run.jsonl").write_text(json.dumps(record))
    cli.main(["report", str(own), str(stored), "--html", str(out := tmp_path / "report.html")])

    page, heard = browser.new_page(viewport={"width": width, "height": 800}), []
    page.on("request", lambda request: heard.append(request.url))
    page.on("console", lambda message: heard.append(message.text))
    page.goto(out.as_uri())
    for figure in page.locator("figure").all():
        assert "scripted" in figure.locator(".legend").inner_text()
    page.get_by_role("link", name="worst episodes").first.click()
    expect(page.locator(".episode > summary").first).to_be_in_viewport()
    page.locator(".episode > summary").first.click()
    assert page.locator(".episode pre:visible").first.inner_text() == HOSTILE
    assert page.locator("svg:visible").count() == 3
    assert (page.title(), heard) == ("Evaluation on api_design_env", [out.as_uri()])
    assert page.evaluate("document.documentElement.scrollWidth") == width
    page.close()


def test_the_top_cards_say_why_two_runs_do_not_compare(browser, tmp_path):
    stored = ROOT / "tests/stored/release_1/transcript.jsonl"
    scored, failed = map(json.loads, stored.read_text().splitlines())
    for record in (scored, failed):
        record["id"] = f"other_{record['id']}"
        record["run"]["grader_version"] = "2"
        record["run"]["options"]["hints"] = "none"
    failed["error"] = "down"
    (own := tmp_path / "run.jsonl").write_text(f"{json.dumps(scored)}\n{json.dumps(failed)}\n")
    cli.main(["report", str(stored), str(own), "--html", str(out := tmp_path / "report.html")])

    with browser.new_context() as context:
        page = context.new_page()
        page.goto(out.as_uri())
        cautions = page.locator(".cautions li")
        expect(cautions).to_contain_text(
            ["had errors", "shares no scored problem", "Graders differ", "Settings differ"]
        )
        expect(cautions.last).to_be_in_viewport()

"""The manual says what the code does."""

import re
import runpy
import sys
from pathlib import Path

import pytest
from support.servers import running_server

ROOT = Path(__file__).parents[2]
GENERATOR = runpy.run_path(str(ROOT / "docs" / "generate.py"))
PAGES = GENERATOR["PAGES"]
RUNNABLE_PAGES = [
    "README.md",
    "docs/architecture.md",
    "docs/environment.md",
    "docs/formats.md",
    "docs/tools.md",
]


@pytest.mark.parametrize("name", GENERATOR["QUICK_PARTS"])
def test_generated_parts_are_current(name):
    texts = (page.read_text("utf-8") for page in PAGES)
    found = {
        part for text in texts for called, part in GENERATOR["PART"].findall(text) if called == name
    }
    assert found == {GENERATOR["QUICK_PARTS"][name]()}, "run `make docs`"


@pytest.fixture(scope="module")
def server():
    with running_server([sys.executable, "-m", "api_design_env", "serve"]) as running:
        yield running


@pytest.mark.parametrize("page", RUNNABLE_PAGES)
def test_python_examples_run(page, server):
    examples = re.findall(r"```python\n(.*?)```", (ROOT / page).read_text("utf-8"), re.DOTALL)
    assert examples
    for example in examples:
        exec(example.replace("http://localhost:8000", server.url), {})


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for target, anchor in re.findall(
        r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")
    ):
        linked = page.parent / target if target else page
        assert linked.exists()
        if anchor:
            headings = re.findall(r"^#+ (.*)", linked.read_text("utf-8"), re.MULTILINE)
            assert anchor in [
                re.sub(r"[^\w -]", "", it.lower()).replace(" ", "-") for it in headings
            ]


def test_the_readme_lists_every_page():
    readme = (ROOT / "README.md").read_text("utf-8")
    assert [page.name for page in PAGES[1:] if f"(docs/{page.name})" not in readme] == []

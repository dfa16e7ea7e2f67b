"""Both pages in the Chromium on PATH, against real servers.

Every visit is also checked for script errors, policy violations and requests to other origins.
"""

import shutil
from urllib.parse import urlencode, urlsplit

import pytest
from playwright.sync_api import sync_playwright
from support.browser import API, SQL, Visitor, serving


@pytest.fixture(scope="session")
def api():
    with serving(API) as server:
        yield server


@pytest.fixture(scope="session")
def sql():
    with serving(SQL) as server:
        yield server


@pytest.fixture(scope="session")
def browser():
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    assert chromium, "These tests need Chromium on PATH"
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium)


@pytest.fixture
def visit(browser):
    visitors = []

    def open_page(url, ready="main", query=None, **options):
        visitors.append(visitor := Visitor(browser, url, **options))
        visitor.page.goto(f"{url}?{urlencode(query)}" if query else url)
        visitor.arrived(ready)
        return visitor

    yield open_page
    for visitor in visitors:
        visitor.page.context.close()
    for visitor in visitors:
        assert visitor.faults == []
        assert {urlsplit(it).netloc for it in visitor.addresses} == {urlsplit(visitor.url).netloc}

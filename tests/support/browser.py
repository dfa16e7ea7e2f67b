"""A visitor to the pages, in a real browser."""

import json
import sys

import pytest
from playwright.sync_api import expect
from support.servers import running_server

API, SQL = "api_design_env", "sql_agent_env"
SQL_TASKS = ["simple_select", "join_aggregation", "window_ranking"]
OPENING = "g3-food_delivery-v1-l4-design-77"
MARKUP = "<img src=x onerror=alert(1)><b>bold"
PHONE = {"viewport": {"width": 390, "height": 740}, "has_touch": True}

expect.set_options(timeout=30_000)


def serving(package, **env):
    return running_server([sys.executable, "-m", package, "serve"], env)


class Visitor:
    """One browser profile. It records the page's messages on /ws, and anything untoward."""

    def __init__(self, browser, url, **options):
        self.page = page = browser.new_page(**options)
        self.sent, self.addresses, self.faults = [], [], []
        self.was_asked_to_stay = False
        page.on("request", lambda request: self.addresses.append(request.url))
        page.on("websocket", self._watch)
        page.on("pageerror", lambda error: self.faults.append(error))
        page.on("dialog", self._answer)
        page.on("console", self._hear)
        self.url = url
        self.view = page  # Or the frame that holds the product.

    def _watch(self, websocket):
        self.addresses.append(websocket.url)
        websocket.on("framesent", lambda frame: self.sent.append(frame))

    def _answer(self, dialog):
        if dialog.type == "beforeunload":
            self.was_asked_to_stay = True
        else:
            self.faults.append(dialog.message)
        dialog.accept()

    def _hear(self, message):
        # The browser logs each refused request and each failed connection; the page reports those.
        if not message.text.startswith(("Failed to load resource", "WebSocket connection")):
            self.faults.append(message.text)

    def all(self, kind):
        return [it["data"] for it in map(json.loads, self.sent) if it["type"] == kind]

    def last(self, kind):
        return self.all(kind)[-1]

    def at(self, selector):
        return self.view.locator(selector)

    def button(self, name):
        return self.view.get_by_role("button", name=name, exact=True)

    def settle(self):
        expect(self.at("body.busy")).to_have_count(0)

    def click(self, name):
        self.button(name).click()
        self.settle()

    def sees(self, selector, text):
        expect(self.at(selector)).to_contain_text(text)

    def arrived(self, ready="main"):
        expect(self.at(ready)).to_be_visible()
        self.settle()

    def reload(self):
        self.page.reload()
        self.arrived()

    def double_click(self, target):
        """The page has its answer, and has moved, before the second click."""
        target.scroll_into_view_if_needed()
        box = target.bounding_box()
        self.page.mouse.move(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        for count in (1, 2):
            self.page.mouse.down(click_count=count)
            self.page.mouse.up(click_count=count)
            self.settle()

    def paths(self):
        return self.at(".route > code").all_text_contents()

    def has_in_view(self, target):
        """Whether all of it is in the window, with nothing on top."""
        return target.evaluate(
            """node => {
                const { left, width, top, bottom } = node.getBoundingClientRect();
                const onTop = (y) => document.elementFromPoint(left + width / 2, y);
                return [top + 2, bottom - 2].every((y) => node.contains(onTop(y)));
            }"""
        )

    def paste(self, design):
        self.click("Paste…")
        text = design if isinstance(design, str) else json.dumps(design)
        self.view.get_by_role("dialog").get_by_role("textbox").fill(text)
        self.click("Load")

    def endpoint(self, index):
        """The endpoint's row, with its fields open."""
        row = self.at(".endpoint").nth(index)
        if row.is_hidden():
            row.locator("xpath=ancestor::details/summary").click()
        row.get_by_role("button", expanded=False).click()
        return row

    def run(self, query):
        self.view.get_by_label("Your query").fill(query)
        self.click("Run")

    def tab_to(self, selector, key="Tab"):
        target = self.at(selector).first
        for _ in range(60):
            self.page.keyboard.press(key)
            if target.evaluate("node => node.matches(':focus-visible')"):
                return
        pytest.fail(f"{key} does not reach {selector}")

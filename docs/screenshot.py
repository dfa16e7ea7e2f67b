"""Retake screenshot.png from a running API design server.

Needs Chromium on PATH, and the fonts Inter and JetBrains Mono.
"""

import argparse
import shutil
from pathlib import Path

from playwright.sync_api import sync_playwright

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("url", nargs="?", default="http://127.0.0.1:8000")
url = parser.parse_args().url

with sync_playwright() as playwright:
    browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
    page = browser.new_page(viewport={"width": 1480, "height": 600}, device_scale_factor=1)
    page.goto(url)
    page.get_by_role("button", name="Grade", exact=True).click()
    page.get_by_text("Attempt 1 scored").wait_for()
    page.mouse.move(0, 0)
    # Tall enough for the editor and all the journeys.
    tallest = page.evaluate("Math.max(design.scrollHeight, results.scrollHeight) + 110")
    page.set_viewport_size({"width": 1480, "height": tallest})
    page.screenshot(path=Path(__file__).with_name("screenshot.png"))

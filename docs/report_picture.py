"""Retake report.png, from two scripted models. Needs Chromium on PATH.

Each spoils the right answer at random: more so in a long one, and the first more than the second.
"""

import json
import os
import random
import shutil
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from api_design_env.cli import main
from api_design_env.training.dataset import rows

DOCS = Path(__file__).resolve().parent
sys.path.append(str(DOCS.parent / "tests"))
from support.endpoint import scripted_endpoint  # noqa: E402

SLOPPINESS = {"scripted-early": 0.025, "scripted-late": 0.008}
FAULTS = ({"remove": True}, {"status_code": 200}, {"query_params": []}, {"error_codes": []})
COUNT = 180
ANSWERS = {
    row["prompt"][0]["content"]: json.loads(row["completion"][0]["content"])
    for row in rows("validation-v2", COUNT, answers=True)
}


def script(request):
    rng = random.Random(json.dumps(request.body))
    design = ANSWERS[request.task]
    chance = SLOPPINESS[request.body["model"]] * len(design)
    spoilt = [it | rng.choice(FAULTS) if rng.random() < chance else it for it in design]
    return json.dumps([it for it in spoilt if "remove" not in it], indent=1)


with TemporaryDirectory() as folder, scripted_endpoint(script) as endpoint:
    os.chdir(folder)
    for model in SLOPPINESS:
        flags = f"""--model {model} --base-url {endpoint.url} --output {model}.jsonl --samples 4
            --split validation-v2 --count {COUNT} --max-attempts 1 --extra-body {{"seed":0}}"""
        main(["eval", *flags.split()])
    main(["report", *(f"{model}.jsonl" for model in SLOPPINESS), "--html", "report.html"])
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(viewport={"width": 1200, "height": 975})
        page.goto(Path("report.html").resolve().as_uri())
        page.screenshot(path=DOCS / "report.png")

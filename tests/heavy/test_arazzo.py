"""`grade --arazzo` against the published schema, and against the OpenAPI that it refers to."""

import json
import re
from pathlib import Path
from urllib.parse import unquote

import pytest
import yaml
from jsonschema import Draft202012Validator
from openapi_spec_validator import validate

from api_design_env import reference_design
from api_design_env.cli import main
from api_design_env.problems import catalog

INSTALLED = Path(__file__).parents[2] / ".venv/extras/arazzo"
(SCHEMA,) = INSTALLED.glob("**/1.0.1/arazzo-schema.yaml")
VALIDATOR = Draft202012Validator(yaml.safe_load(SCHEMA.read_bytes()))
ENTRIES = (*catalog().select("curated-v2", count=3), *catalog().select("train-v2", count=9))


@pytest.mark.parametrize("dropped", [0, 1])
@pytest.mark.parametrize("problem", [it.problem_id for it in ENTRIES])
def test_journeys_are_valid_arazzo_whole_or_stopped(problem, dropped, tmp_path, capsys):
    design = reference_design(problem)
    (tmp_path / "answer.json").write_text(json.dumps(design[: len(design) - dropped]))

    def written(flag):
        main(["grade", str(tmp_path / "answer.json"), "--problem", problem, flag])
        return json.loads(capsys.readouterr().out)

    arazzo, openapi = written("--arazzo"), written("--openapi")
    VALIDATOR.validate(arazzo)
    validate(openapi)
    for workflow in arazzo["workflows"]:
        known = {f"$inputs.{it}" for it in workflow["inputs"]["properties"]}
        for step in workflow["steps"]:
            path, method = step["operationPath"].partition("#/paths/")[2].split("/")
            assert method in openapi["paths"][unquote(path).replace("~1", "/").replace("~0", "~")]
            assert set(re.findall(r"\$(?:inputs|steps)\.[\w.-]+", json.dumps(step))) <= known
            known |= {f"$steps.{step['stepId']}.outputs.{it}" for it in step.get("outputs", ())}


def test_the_schema_can_refuse():
    assert not VALIDATOR.is_valid({"arazzo": "1.0.1", "workflows": []})

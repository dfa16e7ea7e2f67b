"""graders/ packages the same code, so it must say the same of it."""

import pytest
from support.deployment import ROOT

tomllib = pytest.importorskip("tomllib")


def test_the_two_projects_agree():
    full, light = (
        tomllib.loads((folder / "pyproject.toml").read_text())["project"]
        for folder in (ROOT, ROOT / "graders")
    )
    assert set(light["dependencies"]) < set(full["dependencies"])
    assert light["scripts"].items() < full["scripts"].items()
    for key in ("version", "license", "requires-python", "entry-points"):
        assert light[key] == full[key]

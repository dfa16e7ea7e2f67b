import inspect

import pytest
from fastapi.testclient import TestClient
from openenv.core.env_server import http_server
from openenv.core.env_server.types import ResetRequest
from pydantic import ConfigDict
from toy_env.environment import ToyAction, ToyEnvironment, ToyObservation, ToyReset

from env_common.app import create_app

TOY = (ToyEnvironment, ToyAction, ToyObservation)


def test_openenv_still_lacks_reset_cls():
    for factory in (http_server.create_app, http_server.create_fastapi_app):
        assert "reset_cls" not in inspect.signature(factory).parameters, (
            "OpenEnv now takes reset_cls: drop env_common.app.create_app"
        )


@pytest.mark.parametrize("web", ["true", "false"])
@pytest.mark.parametrize("given", [{}, {"reset_cls": ToyReset}])
def test_schema_gains_reset_and_nothing_else_changes(monkeypatch, web, given):
    monkeypatch.setenv("ENABLE_WEB_INTERFACE", web)
    stock = TestClient(http_server.create_fastapi_app(*TOY)).get("/schema").json()
    ours = TestClient(create_app(*TOY, **given))
    reset = given.get("reset_cls", ResetRequest).model_json_schema()
    assert ours.get("/schema").json() == {**stock, "reset": reset}
    assert ours.get("/web").status_code == 404


def test_reset_cls_is_only_a_hint():
    class Demanding(ResetRequest):
        model_config = ConfigDict(extra="forbid")
        level: int

    client = TestClient(create_app(*TOY, reset_cls=Demanding))
    for body in ({}, {"level": "high"}, {"undeclared": 1}):
        assert client.post("/reset", json=body).status_code == 200

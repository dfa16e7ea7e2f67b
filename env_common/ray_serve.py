"""A server as a Ray Serve application. Needs the `ray` extra."""

from __future__ import annotations

import os
from collections.abc import Mapping
from typing import Any

from pydantic import PositiveInt, ValidationError, create_model
from ray import serve

from env_common.errors import CallerError, explain, unknown_value
from env_common.serve import load_app, variables
from env_common.settings import ServerSettings

_SET_BY_RAY = {"host", "port", "workers", "log_level"}
_SPARE_REQUESTS = 1024
_ROUND_ROBIN = "ray.serve.experimental.round_robin_router.RoundRobinRouter"


def application(app: str, settings_cls: type[ServerSettings], arguments: Mapping[str, Any]) -> Any:
    """Replicas of `app` ("module:name"). `arguments` are `replicas` and the server's settings."""
    options_cls = create_model("Options", __base__=settings_cls, replicas=(PositiveInt, 2))
    valid = [name for name in options_cls.model_fields if name not in _SET_BY_RAY]
    if unknown := arguments.keys() - set(valid):
        raise unknown_value("argument", min(unknown), valid)
    try:
        options = options_cls(**arguments).model_dump(include=set(valid))
    except ValidationError as error:
        raise CallerError(f"Invalid argument: {explain(error.errors())}") from None
    replicas = options.pop("replicas")
    # Ray may add replicas at any time, so none may take itself for the only worker.
    environment = variables(app, options | {"workers": 2})

    def load_in_replica() -> Any:
        os.environ.update(environment)
        return load_app()

    deployment = serve.deployment(
        serve.ingress(load_in_replica)(),
        name="environment",
        num_replicas=replicas,
        # An open WebSocket counts as a request, and past this number Ray queues in silence.
        # The spare ones let HTTP through, and let a full replica say that it is full.
        max_ongoing_requests=options["max_concurrent_envs"] + _SPARE_REQUESTS,
        # The default router fills the replicas on a proxy's own node before it uses another.
        request_router_config={"request_router_class": _ROUND_ROBIN},
        logging_config={"enable_access_log": False},
    )
    return deployment.bind()

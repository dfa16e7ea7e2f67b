"""Keeps what OpenEnv loads, and no server needs, out of a process that only serves."""

import sys
from types import SimpleNamespace


def skip_unused_imports() -> None:
    """Call it before OpenEnv is imported, and never in a process that is someone else's."""
    # OpenEnv treats gradio as optional, but loads it where it can: 80 MB and most of the start.
    sys.modules.setdefault("gradio", None)  # type: ignore[arg-type]
    # Its rubrics load the OpenAI library for one annotation in a judge that we don't use: 20 MB.
    sys.modules.setdefault("openenv.core.llm_client", SimpleNamespace(LLMClient=None))  # type: ignore[arg-type]


def skip_unused_imports_if_launched(app: str) -> None:
    """A command that names our application, as `uvicorn APP` does, runs nothing else."""
    if app in sys.argv[1:]:
        skip_unused_imports()

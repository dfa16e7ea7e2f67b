"""A server's own process stays small, and anyone else's keeps its imports."""

import subprocess
import sys

import httpx
import psutil
import pytest
from support.servers import running_server

pytestmark = pytest.mark.parametrize("package", ["api_design_env", "sql_agent_env"])


def test_a_server_under_plain_uvicorn_idles_under_100_mb(package):
    command = [sys.executable, "-m", "uvicorn", f"{package}.server.app:app", "--port", "{port}"]
    with running_server(command) as server:
        assert httpx.post(f"{server.url}/reset").is_success
        url = httpx.post(f"{server.url}/sessions").json()["mcp_url"]
        call = {"id": 1, "method": "tools/call", "params": {"name": "read_task"}}
        assert not httpx.post(url, json=call).json()["result"]["isError"]
        assert psutil.Process(server.pid).memory_info().rss < 100 * 2**20


def test_a_program_that_imports_the_application_can_still_use_gradio(package):
    code = f"import {package}.server.app, gradio; from openenv.core.llm_client import OpenAIClient"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0

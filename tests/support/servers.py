"""Real server processes for tests.

with running_server([sys.executable, "-m", "toy_env"], {"WORKERS": "2"}) as server:
    httpx.get(f"{server.url}/health")
"""

import os
import signal
import socket
import subprocess
import tempfile
import time
from contextlib import contextmanager, suppress
from pathlib import Path

import httpx


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


class Server:
    """Gets its address as HOST and PORT, and in place of `{port}` in the command."""

    def __init__(self, command, env, cwd, log_path):
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.ws_url = f"ws://127.0.0.1:{self.port}/ws"
        self._command = [str(part).replace("{port}", str(self.port)) for part in command]
        self._env = {**os.environ, "HOST": "127.0.0.1", "PORT": str(self.port)}
        self._env.update({name: str(value) for name, value in env.items()})
        self._cwd = cwd
        self._log_path = log_path
        self.process = None

    @property
    def pid(self):
        return self.process.pid

    @property
    def log(self):
        """All that the server has written to stdout and stderr, over restarts too."""
        return self._log_path.read_text(errors="replace")

    def start(self, timeout=90):
        """Start it and wait until /health answers."""
        with self._log_path.open("ab") as log:
            self.process = subprocess.Popen(
                self._command,
                env=self._env,
                cwd=self._cwd,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                start_new_session=True,
            )
        deadline = time.monotonic() + timeout
        with httpx.Client(trust_env=False) as http:
            while self.process.poll() is None and time.monotonic() < deadline:
                with suppress(httpx.TransportError):
                    if http.get(f"{self.url}/health").is_success:
                        return
                time.sleep(0.05)
        raise RuntimeError(f"{self._command} did not become healthy:\n{self.log}")

    def kill(self):
        """`kill -9` it and its workers."""
        if self.process is not None and self.process.returncode is None:
            os.killpg(self.pid, signal.SIGKILL)
            self.process.wait()

    def restart(self):
        """Kill it, and start it again on the same port."""
        self.kill()
        self.start()

    def terminate(self, timeout=30):
        """Send SIGTERM, and return the exit status."""
        self.process.terminate()
        return self.process.wait(timeout)


@contextmanager
def running_server(command, env=None, cwd=None):
    with tempfile.TemporaryDirectory() as folder:
        server = Server(command, env or {}, cwd, Path(folder, "server.log"))
        try:
            server.start()
            yield server
        finally:
            server.kill()

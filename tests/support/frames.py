"""Raw frames of the WebSocket protocol."""

import json
import time
from contextlib import contextmanager

from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

STATE = {"type": "state"}


def reset(**options):
    return {"type": "reset", "data": options}


def step(**action):
    return {"type": "step", "data": action}


def ask(socket, frame):
    socket.send(json.dumps(frame) if isinstance(frame, dict) else frame)
    return json.loads(socket.recv(timeout=60))


@contextmanager
def next_free_slot(url):
    for _ in range(600):
        with connect(url) as socket:
            try:
                is_served = ask(socket, STATE)["type"] == "state"
            except ConnectionClosed:
                is_served = False
            if is_served:
                yield socket
                return
        time.sleep(0.1)
    raise AssertionError("no slot came free")

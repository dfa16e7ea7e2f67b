"""A scripted OpenAI-compatible endpoint on loopback.

with scripted_endpoint(lambda request: "the reply") as endpoint:
    OpenAI(base_url=endpoint.url, api_key="none")
"""

import json
import threading
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import NamedTuple


class Request(NamedTuple):
    path: str
    authorization: str
    body: dict

    @property
    def task(self):
        return next(it["content"] for it in self.body["messages"] if it["role"] == "user")

    @property
    def attempt(self):
        return sum(message["role"] == "user" for message in self.body["messages"])


def completion(content, finish_reason="stop", prompt_tokens=..., **more):
    """Unless `prompt_tokens` is given, the endpoint counts one for every four characters."""
    message = {"role": "assistant", "content": content, **more}
    return {
        "id": "scripted",
        "object": "chat.completion",
        "created": 0,
        "model": "scripted",
        "choices": [{"index": 0, "message": message, "finish_reason": finish_reason}],
        "usage": {"prompt_tokens": prompt_tokens, "completion_tokens": 10, "total_tokens": 110},
    }


def _as_events(whole):
    (choice,) = whole["choices"]
    choice["delta"] = choice.pop("message")
    return f"data: {json.dumps(whole | {'object': 'chat.completion.chunk'})}\n\ndata: [DONE]\n\n"


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        request = Request(self.path, self.headers["Authorization"], body)
        self.server.requests.append(request)
        answer = self.server.script(request)
        status, content = answer if isinstance(answer, tuple) else (200, completion(answer))
        if isinstance(content, dict) and (content.get("usage") or {}).get("prompt_tokens") is ...:
            counted = len(json.dumps(body["messages"])) // 4
            content = content | {"usage": content["usage"] | {"prompt_tokens": counted}}
        media_type = "application/json"
        if body.get("stream"):
            media_type, content = "text/event-stream", _as_events(content)
        data = (content if isinstance(content, str) else json.dumps(content)).encode()
        with suppress(ConnectionError):  # The client may have given up.
            self.send_response(status)
            self.send_header("Content-Type", media_type)
            self.send_header("Content-Length", str(len(data)))
            self.send_header("Retry-After-Ms", "1")
            self.end_headers()
            self.wfile.write(data)

    def log_message(self, *_):
        pass


class _Server(ThreadingHTTPServer):
    request_queue_size = 128


@contextmanager
def scripted_endpoint(script):
    """`script(request)` gives a message's content, or a status and a whole body."""
    with _Server(("127.0.0.1", 0), _Handler) as server:
        server.script = script
        server.requests = []
        server.url = f"http://127.0.0.1:{server.server_port}/v1"
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()

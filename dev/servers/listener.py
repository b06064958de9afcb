"""An HTTP server on 127.0.0.1 that keeps what it is sent, in place of a webhook, a collector or an incident service."""

import json
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler

from dev.servers.judge_server import Json, Server


@dataclass(frozen=True)
class Request:
    path: str
    headers: dict[str, str]
    body: bytes


@dataclass
class Listener:
    url: str = ""
    requests: list[Request] = field(default_factory=list)


# Takes the request, and gives the status, the headers and the body.
Answer = Callable[[Request], tuple[int, dict[str, str], Json]]


@contextmanager
def listening(answer: Answer = lambda request: (200, {}, {})) -> Iterator[Listener]:
    listener = Listener()

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self) -> None:
            request = Request(self.path, dict(self.headers), self.rfile.read(int(self.headers["Content-Length"])))
            listener.requests.append(request)
            status, headers, body = answer(request)
            self.send_response(status)
            for name, value in headers.items():
                self.send_header(name, value)
            self.end_headers()
            self.wfile.write(json.dumps(body).encode())

        def log_message(self, format: str, *args: object) -> None:
            pass

    with Server(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
        listener.url = f"http://127.0.0.1:{server.server_port}"
        try:
            yield listener
        finally:
            server.shutdown()

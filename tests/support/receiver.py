"""A web server on loopback, for requests that Polyhall itself sends."""

import threading
from dataclasses import dataclass
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from queue import Queue

SILENCE = "silence"


@dataclass
class Received:
    headers: dict
    body: bytes


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        server = self.server
        status = server.answers.pop(0) if server.answers else 204
        body = self.rfile.read(int(self.headers.get("content-length", 0)))
        server.received.put(Received({k.lower(): v for k, v in self.headers.items()}, body))
        if status == SILENCE:
            server.closing.wait()
            return
        self.send_response(status)
        self.send_header("Location", server.location)
        if status == HTTPStatus.TOO_MANY_REQUESTS:
            self.send_header("Retry-After", "600")
        self.end_headers()

    do_GET = do_POST

    def log_message(self, *_):
        pass


class Receiver(ThreadingHTTPServer):
    """Gives each of `answers` in turn, and then 204. A redirect leads to `location`."""

    request_queue_size = 64

    def __init__(self, tls=None):
        super().__init__(("127.0.0.1", 0), _Handler)
        if tls:
            self.socket = tls.wrap_socket(self.socket, server_side=True)
        self.port = self.server_address[1]
        self.url = self.location = f"http://127.0.0.1:{self.port}/hook"
        self.answers, self.received, self.connections = [], Queue(), 0
        self.closing = threading.Event()

    def get_request(self):
        self.connections += 1
        return super().get_request()

    def next(self, seconds=20):
        return self.received.get(timeout=seconds)

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.closing.set()
        self.shutdown()
        self.server_close()

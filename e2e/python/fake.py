"""The HTTP server that the fakes of Azure and Google Cloud run in."""

import threading
from collections.abc import Callable
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any

# From a method, a target, headers in lower case and a body, to a status, headers and a body.
Answer = Callable[[str, str, dict[str, str], bytes], tuple[int, dict[str, str], str]]


def serve(port: int, answer: Answer) -> None:
    """Answer on loopback, one request at a time."""
    Server(port, answer).serve_forever()


class Server(ThreadingHTTPServer):
    request_queue_size = 1024

    def __init__(self, port: int, answer: Answer) -> None:
        super().__init__(("127.0.0.1", port), Handler)
        self.answer, self.lock = answer, threading.Lock()


class Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    wbufsize = -1
    server: Server

    def do_GET(self) -> None:
        sent, body = {name.lower(): it for name, it in self.headers.items()}, self.read_body()
        with self.server.lock:
            status, headers, text = self.server.answer(self.command, self.path, sent, body)
        self.send_response(status)
        for name, value in (headers | {"content-length": str(len(text.encode()))}).items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(b"" if self.command == "HEAD" else text.encode())

    do_HEAD = do_POST = do_PUT = do_PATCH = do_DELETE = do_GET

    def read_body(self) -> bytes:
        if self.headers.get("transfer-encoding") != "chunked":
            return self.rfile.read(int(self.headers.get("content-length", 0)))
        chunks = []
        while size := int(self.rfile.readline(), 16):
            chunks.append(self.rfile.read(size))
            self.rfile.readline()
        self.rfile.readline()
        return b"".join(chunks)

    def log_message(self, format: str, *args: Any) -> None:
        """The proxy keeps the request log."""

"""Serve the fake on loopback, with one project for each access token.

usage: python -m gcp.server PORT

A path begins with the host that the request was meant for, or with `_testenv`.
"""

import json
import sys
import threading
import traceback
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any

from gcp import control, dispatch
from gcp.discovery import Document
from gcp.errors import ApiError
from gcp.project import Project


class Server(ThreadingHTTPServer):
    request_queue_size = 1024

    def __init__(self, port: int) -> None:
        super().__init__(("127.0.0.1", port), Handler)
        self.projects: dict[str, Project] = {}
        self.lock = threading.Lock()

    def answer(self, method: str, path: str, token: str, body: Document) -> tuple[int, Any]:
        host, _, target = path[1:].partition("/")
        verb = target if host == "_testenv" else None
        if verb == "open":
            self.projects[token] = Project(body["id"], body["number"])
        if verb in ("open", "health"):
            return 200, {}
        if token not in self.projects:
            return 401, ApiError(401, "authError", "Request had invalid authentication credentials.").worded(
                ""
            )
        if verb:
            return 200, control.carry_out(self.projects[token], verb, body)
        return dispatch.answer(self.projects[token], method, host, target, body)


class Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    wbufsize = -1
    server: Server

    def do_GET(self) -> None:
        token = self.headers.get("authorization", "").removeprefix("Bearer ")
        try:
            body = json.loads(self.read_body() or "{}") or {}
            with self.server.lock:
                status, document = self.server.answer(self.command, self.path, token, body)
                reply = json.dumps(document).encode()
        except Exception as error:
            # A client would retry a 500, and so hide the fake's own fault.
            traceback.print_exc()
            failure = ApiError(501, "notImplemented", f"The fake of Google Cloud failed: {error!r}")
            status, reply = failure.status, json.dumps(failure.worded("")).encode()
        self.send_response(status)
        self.send_header("content-type", "application/json; charset=UTF-8")
        self.send_header("content-length", str(len(reply)))
        self.end_headers()
        self.wfile.write(reply)

    do_POST = do_PUT = do_PATCH = do_DELETE = do_GET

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


if __name__ == "__main__":
    Server(int(sys.argv[1])).serve_forever()

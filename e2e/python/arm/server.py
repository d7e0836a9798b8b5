"""Serve the fake on loopback, with one subscription for each domain `NAME.azure.test`.

usage: python -m arm.server PORT

A path begins with the host that the request was meant for.
"""

import json
import sys
import threading
import traceback
import uuid
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any
from urllib.parse import parse_qsl, unquote, urlsplit

from arm import control, planes
from arm.manager import Manager
from arm.message import ApiError, Reply, Request
from arm.subscription import Subscription


class Server(ThreadingHTTPServer):
    request_queue_size = 1024

    def __init__(self, port: int) -> None:
        super().__init__(("127.0.0.1", port), Handler)
        self.subscriptions: dict[str, Subscription] = {}
        self.lock = threading.Lock()

    def answer(self, request: Request) -> Reply:
        labels = request.host.split(".")
        domain, verb = ".".join(labels[-3:]), request.path.partition("/_testenv/")[2]
        if verb == "open":
            self.subscriptions[domain] = Subscription(domain=domain, **request.json())
        if verb in ("open", "health"):
            return Reply(200, {})
        subscription = self.subscriptions[domain]
        subscription.end_operations()
        if verb:
            return Reply(200, control.carry_out(subscription, verb, request.json()) or [])
        match labels[-4]:
            case "login":
                return planes.token(subscription)
            case "vault":
                return planes.vault(subscription, request)
            case "core":
                return planes.storage(request)
        if request.path == "/metadata/endpoints":
            return planes.metadata(subscription)
        if not request.headers.get("authorization", "").startswith("Bearer "):
            raise ApiError(401, "AuthenticationFailed", "The 'Authorization' header is missing.")
        return Manager(subscription, request).answer()


class Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    wbufsize = -1
    server: Server

    def do_GET(self) -> None:
        host, _, rest = self.path[1:].partition("/")
        target, headers = (
            urlsplit(f"//{host}/{rest}"),
            {name.lower(): it for name, it in self.headers.items()},
        )
        body = self.rfile.read(int(headers.get("content-length", 0)))
        request = Request(
            self.command, host, unquote(target.path), dict(parse_qsl(target.query)), headers, body
        )
        with self.server.lock:
            reply = self.reply_to(request)
            is_xml = isinstance(reply.body, str)
            text = reply.body if is_xml else "" if reply.body is None else json.dumps(reply.body)
        content = (
            {"content-type": f"application/{'xml' if is_xml else 'json'}; charset=utf-8"} if text else {}
        )
        self.send_response(reply.status)
        for name, value in (reply.headers | content | {"x-ms-request-id": str(uuid.uuid4())}).items():
            self.send_header(name, value)
        self.send_header("content-length", str(len(text.encode())))
        self.end_headers()
        self.wfile.write(b"" if self.command == "HEAD" else text.encode())

    do_HEAD = do_POST = do_PUT = do_PATCH = do_DELETE = do_GET

    def reply_to(self, request: Request) -> Reply:
        try:
            return self.server.answer(request)
        except ApiError as error:
            return error.reply
        except Exception as error:
            # A client would retry a 500, and so hide the fake's own fault.
            traceback.print_exc()
            return ApiError(501, "NotImplemented", f"The fake of Azure failed: {error!r}").reply

    def log_message(self, format: str, *args: Any) -> None:
        """The proxy keeps the request log."""


if __name__ == "__main__":
    Server(int(sys.argv[1])).serve_forever()

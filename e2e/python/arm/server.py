"""Serve the fake on loopback, with one subscription for each domain `NAME.azure.test`.

usage: python -m arm.server PORT

A path begins with the host that the request was meant for.
"""

import json
import sys
import traceback
import uuid
from urllib.parse import parse_qsl, unquote, urlsplit

import fake
from arm import control, planes
from arm.manager import Manager
from arm.message import ApiError, Reply, Request
from arm.subscription import Subscription


class Azure:
    def __init__(self) -> None:
        self.subscriptions: dict[str, Subscription] = {}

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

    def respond(
        self, method: str, path: str, headers: dict[str, str], body: bytes
    ) -> tuple[int, dict[str, str], str]:
        host, _, rest = path[1:].partition("/")
        target = urlsplit(f"//{host}/{rest}")
        request = Request(method, host, unquote(target.path), dict(parse_qsl(target.query)), headers, body)
        try:
            reply = self.answer(request)
        except ApiError as error:
            reply = error.reply
        except Exception as error:
            # A client would retry a 500, and so hide the fake's own fault.
            traceback.print_exc()
            reply = ApiError(501, "NotImplemented", f"The fake of Azure failed: {error!r}").reply
        is_xml = isinstance(reply.body, str)
        text = reply.body if is_xml else "" if reply.body is None else json.dumps(reply.body)
        content = (
            {"content-type": f"application/{'xml' if is_xml else 'json'}; charset=utf-8"} if text else {}
        )
        return reply.status, reply.headers | content | {"x-ms-request-id": str(uuid.uuid4())}, text


if __name__ == "__main__":
    fake.serve(int(sys.argv[1]), Azure().respond)

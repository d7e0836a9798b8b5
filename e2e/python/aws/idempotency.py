"""Idempotency tokens, which moto ignores: a repeated request gets the first reply and changes nothing."""

import json
import re
from collections.abc import Callable

from werkzeug import Request, Response

# The token as a form field, a JSON member or an XML element. In Route 53, only health checks have one.
TOKEN = re.compile(
    rb'(?i)(?:(?:^|[&"])(?:ClientToken|ClientRequestToken|IdempotencyToken|CreatorRequestId)(?:=|":\s*")'
    rb'|<CreateHealthCheckRequest.*<CallerReference>)([^&"<]+)'
)


class Tokens:
    def __init__(self) -> None:
        self.replies: dict[tuple[str, bytes], tuple[bytes, Response]] = {}

    def once(self, scope: str, request: Request, body: bytes, serve: Callable[[], Response]) -> Response:
        """Serve a request, unless its token has succeeded before in this account, region and service."""
        token = TOKEN.search(body[:65536])
        if token is None:
            return serve()
        key = (f"{scope} {request.path} {request.headers.get('x-amz-target')}", token[1])
        if key in self.replies:
            first_body, reply = self.replies[key]
            return reply if body == first_body else mismatch(request)
        reply = serve()
        if reply.status_code < 300:
            self.replies[key] = (body, reply)
        return reply


def mismatch(request: Request) -> Response:
    code, message = "IdempotentParameterMismatch", "The token was used before, with other parameters."
    if "json" in request.mimetype:
        return Response(json.dumps({"__type": code, "message": message}), 400, mimetype=request.mimetype)
    error = f"<Error><Code>{code}</Code><Message>{message}</Message></Error>"
    return Response(f"<Response><Errors>{error}</Errors></Response>", 400, mimetype="text/xml")

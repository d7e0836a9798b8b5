"""Serve moto on loopback, with one account for each access key.

usage: python -m aws.server PORT SECRET_KEY
"""

import functools
import json
import logging
import sys
import threading
from collections.abc import Iterable
from typing import Any

from moto.core import responses
from moto.moto_server.werkzeug_app import DomainDispatcherApplication, MotoRequestHandler, create_backend_app
from werkzeug import Request, Response
from werkzeug.serving import make_server

from aws import additions, census, control, errors, idempotency, signature, sts  # noqa: F401 (one patches moto)

# Reads are answered from here when a fault wants the cloud's own "not found".
EMPTY_ACCOUNT = "999999999999"


class Server:
    def __init__(self, port: int, secret_key: str) -> None:
        self.moto = DomainDispatcherApplication(lambda service: errors.explained(create_backend_app(service)))
        # moto works both out afresh for every request, at half of that request's cost.
        self.moto.get_backend_for_host = functools.cache(self.moto.get_backend_for_host)
        responses.method_names_from_class = functools.cache(responses.method_names_from_class)
        self.control = control.Control(f"http://127.0.0.1:{port}", secret_key)
        self.secret_key = secret_key
        sts.use_secret(secret_key)
        self.tokens = idempotency.Tokens()
        # moto's state is not safe to share between threads.
        self.lock = threading.Lock()

    def __call__(self, environ: dict[str, Any], start_response: Any) -> Iterable[bytes]:
        request = Request(environ)
        body: Iterable[bytes] = self.route(request)(environ, start_response)
        return body

    def route(self, request: Request) -> Response:
        if request.path == "/_testenv/census":
            with self.lock:
                return Response(json.dumps(census.changes(request.get_json()["account"])))
        return self.control.serve(request) if request.path.startswith("/_testenv/") else self.serve(request)

    def serve(self, request: Request) -> Response:
        body = signature.spool(request)
        signed = signature.Signed.parse(request)
        # The token in this request stands in for a signature.
        if signed is None and b"Action=AssumeRoleWithWebIdentity" in body:
            with self.lock:
                return self.ask_moto(request)
        if signed is None or not signed.verify(request, body, self.secret_key):
            return signature.refusal()
        # The test environment's keys are AKIA, the account, and a serial number.
        account = EMPTY_ACCOUNT if "x-testenv-absent" in request.headers else signed.access_key[4:16]
        request.environ["HTTP_X_MOTO_ACCOUNT_ID"] = account
        scope = f"{account} {signed.region} {signed.service}"
        with self.lock, census.watching(account if "x-testenv-audited" in request.headers else None):
            return self.tokens.once(scope, request, body, lambda: self.ask_moto(request))

    def ask_moto(self, request: Request) -> Response:
        return Response.from_app(self.moto, request.environ, buffered=True)


def main() -> None:
    port = int(sys.argv[1])
    logging.getLogger("werkzeug").setLevel(logging.WARNING)
    server = Server(port, sys.argv[2])
    make_server("127.0.0.1", port, server, threaded=True, request_handler=MotoRequestHandler).serve_forever()


if __name__ == "__main__":
    main()

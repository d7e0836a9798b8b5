"""Serve the fake on loopback, with one project for each access token.

usage: python -m gcp.server PORT

A path begins with the host that the request was meant for, or with `_testenv`.
"""

import json
import sys
import traceback
from typing import Any

import fake
from gcp import control, dispatch
from gcp.discovery import Document
from gcp.errors import ApiError
from gcp.project import Project


class Google:
    def __init__(self) -> None:
        self.projects: dict[str, Project] = {}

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

    def respond(
        self, method: str, path: str, headers: dict[str, str], body: bytes
    ) -> tuple[int, dict[str, str], str]:
        token = headers.get("authorization", "").removeprefix("Bearer ")
        try:
            status, document = self.answer(method, path, token, json.loads(body or "{}") or {})
        except Exception as error:
            # A client would retry a 500, and so hide the fake's own fault.
            traceback.print_exc()
            failure = ApiError(501, "notImplemented", f"The fake of Google Cloud failed: {error!r}")
            status, document = failure.status, failure.worded("")
        return status, {"content-type": "application/json; charset=UTF-8"}, json.dumps(document)


if __name__ == "__main__":
    fake.serve(int(sys.argv[1]), Google().respond)

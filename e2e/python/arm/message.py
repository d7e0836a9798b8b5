"""Requests, replies, and how Azure words an error."""

import json
from dataclasses import dataclass, field
from typing import Any

Document = dict[str, Any]


@dataclass
class Request:
    method: str
    host: str
    path: str
    query: dict[str, str]
    headers: dict[str, str]
    body: bytes

    def json(self) -> Document:
        document: Document = json.loads(self.body or "{}") or {}
        return document


@dataclass
class Reply:
    status: int
    # Text is sent as XML, and anything else but None as JSON.
    body: Any = None
    headers: dict[str, str] = field(default_factory=dict)


class ApiError(Exception):
    def __init__(self, status: int, code: str, message: str) -> None:
        super().__init__(message)
        self.reply = Reply(status, {"error": {"code": code, "message": message}})

"""Google Cloud, as the trials need it. Its APIs are regular enough to be answered without models."""

import json
import re
from collections.abc import Iterable
from typing import Any
from urllib.parse import parse_qsl, unquote

from .sample import ASSIGNED, TRIAL
from .schema import Values
from .stub import Answer, Reply, Request

SERVICES = {"cloudresourcemanager": "resourcemanager", "sqladmin": "cloudsql", "bigtableadmin": "bigtable"}
COLLECTIONS = {"b": "buckets", "o": "objects", "rrsets": "resourceRecordSets"}
VERSION = re.compile(r"^.*?/v\d\w*/")


def document(value: Any, status: int = 200) -> Reply:
    return Reply(status, json.dumps(value).encode(), {"content-type": "application/json"})


def error(status: int, message: str) -> Reply:
    return document({"error": {"code": status, "message": message}}, status)


def is_policy_read(request: Request) -> bool:
    return request.path.endswith(("getIamPolicy", "/iam")) and request.method in ("GET", "POST")


def name_of(request: Request) -> str:
    """The name of what a write makes. By AIP-133, a client that chooses the id gives it in the query."""
    path = VERSION.sub("", unquote(request.path))
    chosen = (it for key, it in parse_qsl(request.query) if key.lower().endswith("id") and TRIAL.match(it))
    return f"{path}/{next(chosen, ASSIGNED)}" if request.method == "POST" else path


class Google:
    name = "google"
    is_regular = True

    def __init__(self) -> None:
        self.facts = {"project": "probe-project", "region": "probe-region1", "zone": "probe-region1-a"}
        self.settings: Values = self.facts | {
            "access_token": "probe",
            "universe_domain": "gcp.test",
            "batching": [{"enable_batching": False}],
        }
        self.environment: dict[str, str] = {}

    def meta(self, token: str) -> Values:
        return {"module_name": token}

    def is_write(self, request: Request) -> bool:
        asks = re.search(r"[:/](get|list|search)\w*$", request.path)
        return request.method != "GET" and not (asks or is_policy_read(request))

    def is_edit(self, request: Request) -> bool:
        verb = re.search(r"[:/](set|update|patch|reset)\w*$", request.path)
        return request.method in ("PATCH", "PUT") or (request.method == "POST" and bool(verb))

    def permission(self, request: Request) -> str:
        """`SERVICE.COLLECTION.VERB`, which is how most permissions are named."""
        service = request.host.split(".")[0].rsplit("-", 1)[-1]
        path = VERSION.sub("", unquote(request.path)).removesuffix("/iam")
        parts = re.sub(r"[:/](get|list|search)\w*$", "", path).split("/")
        names = [it for it in parts if it.isalpha() and it != "global"] or ["projects"]
        verb = "getIamPolicy" if is_policy_read(request) else "get"
        return f"{SERVICES.get(service, service)}.{COLLECTIONS.get(names[-1], names[-1])}.{verb}"

    def creating(self) -> Answer:
        made: Values | None = None

        def answer(request: Request) -> Reply:
            nonlocal made
            if self.is_write(request):
                sent = json.loads(request.body) if request.body.startswith(b"{") else {}
                made = {"name": name_of(request), "id": ASSIGNED} | sent
            elif made is None:
                return self.present(request)
            elif is_policy_read(request):
                return document(made.get("policy", made))
            elif ASSIGNED not in request.path and "/operations/" not in request.path:
                return self.refuse(request)
            # One reply serves both as the resource and as a finished operation.
            return document(made | {"done": True, "status": "DONE", "response": made, "error": None})

        return answer

    def present(self, request: Request) -> Reply:
        return document({"name": VERSION.sub("", unquote(request.path))})

    def first_page(self, request: Request, token: str) -> Reply | None:
        return document({"nextPageToken": token})

    def refuse(self, request: Request) -> Reply:
        return error(418, "refused by the stub")

    def absences(self, request: Request) -> Iterable[Answer]:
        return [lambda _: error(404, "not found"), self.present]

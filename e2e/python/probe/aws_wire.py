"""Names a request to AWS, and makes up replies to it, both from botocore's models."""

import json
import re
from functools import cache
from typing import Any
from urllib.parse import parse_qsl, unquote
from xml.sax.saxutils import escape

import botocore.session
import cbor2

from .sample import ASSIGNED
from .stub import Reply, Request

SESSION = botocore.session.get_session()
DEPTH = 4
PAGE_TOKEN = re.compile("(next|pagination|continuation)(page)?(token|marker)|marker|position", re.IGNORECASE)
SCALARS = {"boolean": False, "integer": 1, "long": 1, "float": 1.5, "double": 1.5}
# The Go SDK's name for a service is botocore's without dashes, but for these.
RENAMED = {
    "applicationdiscoveryservice": "discovery",
    "cloudwatchevents": "events",
    "cloudwatchlogs": "logs",
    "cognitoidentityprovider": "cognito-idp",
    "configservice": "config",
    "costandusagereportservice": "cur",
    "costexplorer": "ce",
    "databasemigrationservice": "dms",
    "directoryservice": "ds",
    "elasticloadbalancing": "elb",
    "elasticloadbalancingv2": "elbv2",
    "elasticsearchservice": "es",
    "eventbridge": "events",
    "lexmodelbuildingservice": "lex-models",
    "lexmodelsv2": "lexv2-models",
    "serverlessapplicationrepository": "serverlessrepo",
    "sfn": "stepfunctions",
}
SERVICES = {name.replace("-", ""): name for name in SESSION.get_available_services()} | RENAMED


@cache
def service(name: str) -> Any:
    return SESSION.get_service_model(name)


@cache
def routes(name: str) -> list[tuple[re.Pattern[str], set[str], Any]]:
    """Each operation with its path and the query keys that it must have, the most particular first."""
    found = []
    for operation in map(service(name).operation_model, service(name).operation_names):
        path, _, query = operation.http["requestUri"].partition("?")
        pattern = re.sub(r"\{(\w+)(\+?)\}", lambda m: f"(?P<{m[1]}>{'.+' if m[2] else '[^/]+'})", path)
        members = operation.input_shape.members if operation.input_shape else {}
        needed = (members[it].serialization for it in getattr(operation.input_shape, "required_members", []))
        keys = {it["name"] for it in needed if it.get("location") == "querystring"}
        keys |= {key for key, _ in parse_qsl(query, keep_blank_values=True)}
        found.append((re.compile(pattern.rstrip("/") + "/?"), keys, operation))
    return sorted(found, key=lambda it: (-len(it[1]), ".+" in it[0].pattern, it[0].groups, -len(it[2].name)))


class Call:
    """A request, with its operation if botocore knows it."""

    def __init__(self, request: Request) -> None:
        self.request = request
        self.inputs: dict[str, str] = {}
        self.protocol, self.operation = "json", None
        api = re.search(r"api/([\w-]+)", request.headers.get("user-agent", ""))
        if name := SERVICES.get(api[1].replace("-", "") if api else ""):
            self.identify(name)

    def identify(self, name: str) -> None:
        request, model = self.request, service(name)
        text = request.body.decode(errors="replace")
        if "smithy-protocol" in request.headers:
            self.protocol, action = "cbor", request.path.rsplit("/", 1)[-1]
            text = json.dumps(cbor2.loads(request.body or b"\xa0"), default=str, separators=(",", ":"))
        elif "x-amz-target" in request.headers:
            action = request.headers["x-amz-target"].rsplit(".", 1)[-1]
        elif "urlencoded" in request.headers.get("content-type", ""):
            self.protocol = "ec2" if name == "ec2" else "query"
            self.inputs = dict(parse_qsl(text))
            action = self.inputs["Action"]
        else:
            self.protocol, action = model.protocol, self.route(name)
        self.inputs |= dict(re.findall(r'"(\w+)":"([^"]*)"', text) + re.findall(r"<(\w+)>([^<]+)<", text))
        self.operation = model.operation_model(action) if action in model.operation_names else None

    def route(self, name: str) -> str:
        self.inputs = dict(parse_qsl(self.request.query, keep_blank_values=True))
        for pattern, keys, operation in routes(name):
            match = operation.http["method"] == self.request.method and pattern.fullmatch(self.request.path)
            if match and keys <= self.inputs.keys():
                self.inputs |= {key: unquote(it) for key, it in match.groupdict().items()}
                return str(operation.name)
        return ""

    def make_up(self, name: str, shape: Any, depth: int) -> Any:
        """A value that repeats what the request said under the same name, and is otherwise assigned."""
        if shape.type_name == "structure" and not shape.is_document_type and depth < DEPTH:
            members = list(shape.members.items())[: 1 if shape.is_tagged_union else None]
            wanted = ((n, it) for n, it in members if not re.search("token|marker|error|fail", n.lower()))
            values = {n: self.make_up(n, it, depth + 1) for n, it in wanted}
            return {n: it for n, it in values.items() if it is not None}
        if shape.type_name == "list":
            return [it for it in [self.make_up(name, shape.member, depth)] if it is not None]
        if shape.type_name != "string":
            return SCALARS.get(shape.type_name)
        said = {key.lower(): it for key, it in self.inputs.items()}
        name = name.lower()
        if name in said or shape.enum:
            return said.get(name) or shape.enum[0]
        if name.endswith("name"):
            return next((it for key, it in said.items() if key.endswith(name) or key == "name"), ASSIGNED)
        if name.endswith("arn"):
            return f"arn:aws:service:us-west-1:111122223333:thing/{ASSIGNED}"
        return "{}" if name.endswith(("policy", "document")) else ASSIGNED

    def page_fields(self, token: str) -> dict[str, str | bool]:
        """The fields by which its reply would say that there is another page."""
        members = getattr(self.operation and self.operation.output_shape, "members", {})
        fields: dict[str, str | bool] = {name: token for name in members if PAGE_TOKEN.fullmatch(name)}
        if fields and "IsTruncated" in members:
            fields["IsTruncated"] = True
        return fields

    def success(self, empty: bool = False, fields: dict[str, str | bool] | None = None) -> Reply:
        shape = self.operation and self.operation.output_shape
        value: Any = (self.make_up("", shape, 0) if shape and not empty else {}) | (fields or {})
        name = self.operation.name if self.operation else ""
        if shape and (payload := shape.serialization.get("payload")):
            shape, value = shape.members[payload], value.get(payload, {})
        if self.protocol in ("json", "cbor", "rest-json"):
            return self.document(
                200, spelled(shape, value) if shape and self.protocol == "rest-json" else value
            )
        inner = xml(shape, value) if shape and value else ""
        inner = f"<{name}Result>{inner}</{name}Result>" if self.protocol == "query" else inner
        return Reply(200, f"<{name}Response>{inner}</{name}Response>".encode())

    def error(self, status: int, code: str, message: str) -> Reply:
        if self.protocol in ("json", "cbor", "rest-json"):
            reply = self.document(status, {"__type": code, "message": message, "Message": message})
            reply.headers["x-amzn-errortype"] = code
            return reply
        error = f"<Error><Code>{code}</Code><Message>{message}</Message></Error>"
        is_s3 = self.operation and self.operation.service_model.service_name == "s3"
        error = f"<Errors>{error}</Errors>" if self.protocol == "ec2" else error
        return Reply(status, (error if is_s3 else f"<ErrorResponse>{error}</ErrorResponse>").encode())

    def document(self, status: int, value: Any) -> Reply:
        if self.protocol == "cbor":
            return Reply(status, cbor2.dumps(value), {"smithy-protocol": "rpc-v2-cbor"})
        return Reply(status, json.dumps(value).encode())


def spelled(shape: Any, value: Any) -> Any:
    """The value under the names that its members have on the wire."""
    if shape.type_name == "list":
        return [spelled(shape.member, it) for it in value]
    if shape.type_name != "structure":
        return value
    members = ((name, shape.members[name], it) for name, it in value.items())
    return {member.serialization.get("name", name): spelled(member, it) for name, member, it in members}


def xml(shape: Any, value: Any) -> str:
    if shape.type_name == "list":
        tag = shape.member.serialization.get("name", "member")
        items = (xml(shape.member, it) for it in value)
        return "".join(it if shape.serialization.get("flattened") else f"<{tag}>{it}</{tag}>" for it in items)
    if shape.type_name != "structure":
        return escape(value) if isinstance(value, str) else json.dumps(value)
    tags = {name: shape.members[name].serialization.get("name", name) for name in value if value[name] != []}
    tags = {name: tag for name, tag in tags.items() if ":" not in tag}
    return "".join(f"<{tag}>{xml(shape.members[name], value[name])}</{tag}>" for name, tag in tags.items())

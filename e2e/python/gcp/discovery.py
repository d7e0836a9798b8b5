"""Google's discovery documents, and the method in them that a request names."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import Any

Document = dict[str, Any]

VERSION = re.compile(r"v\d\w*")
CUSTOM_VERB = re.compile(r"(.+)(:[a-z][A-Za-z]+)")
# In a route, these stand for one segment and for all the rest.
ONE, REST = "*", "**"


@dataclass
class Method:
    id: str
    parameters: Document
    request: str
    response: str
    # Whether the API names resources by their whole paths, as those do that follow Google's AIPs.
    has_full_names: bool

    @property
    def verb(self) -> str:
        return self.id.rpartition(".")[2]

    @property
    def creates(self) -> bool:
        return self.verb in ("create", "insert")


@dataclass
class Node:
    children: dict[str, "Node"] = field(default_factory=dict)
    # By HTTP method and custom verb, such as `POST:enable`.
    methods: dict[str, Method] = field(default_factory=dict)

    def find(self, key: str, segments: list[str]) -> tuple[Method, list[str]] | None:
        """A literal segment wins over a parameter. An id that has slashes comes back as one segment."""
        if not segments:
            return (self.methods[key], []) if key in self.methods else None
        first, rest = segments[0], segments[1:]
        for child, taken, left in [
            (first, first, rest),
            (ONE, first, rest),
            (REST, "%2F".join(segments), []),
        ]:
            if child in self.children and (found := self.children[child].find(key, left)):
                return found[0], [taken, *found[1]]
        return None


class Api:
    """One version of one service. A *name* is what follows the version in a path."""

    def __init__(self, document: Document) -> None:
        self.service: str = document["name"]
        self.version: str = document["version"]
        self.schemas: dict[str, Document] = document.get("schemas", {})
        self.routes = Node()
        for method in methods_in(document):
            self.add(document["servicePath"], method)

    def add(self, prefix: str, method: Document) -> None:
        path, _, verb = re.sub(
            r"{[^}]*}", ONE, prefix + (method.get("flatPath") or method["path"])
        ).partition(":")
        segments, parameters = after_version(path.split("/")), method.get("parameters", {})
        if segments[-1:] == [ONE] and any(
            it.get("pattern", "").endswith("/.*$") for it in parameters.values()
        ):
            segments[-1] = REST
        node = self.routes
        for segment in segments:
            node = node.children.setdefault(segment, Node())
        request, response = (method.get(it, {}).get("$ref", "") for it in ("request", "response"))
        key = method["httpMethod"] + (verb and f":{verb}")
        node.methods[key] = Method(method["id"], parameters, request, response, "{+" in method["path"])

    def route(self, http_method: str, name: str) -> tuple[Method, str] | None:
        """The method, and the name without its custom verb."""
        custom = CUSTOM_VERB.fullmatch(name)
        found = custom and self.routes.find(http_method + custom[2], custom[1].split("/"))
        found = found or self.routes.find(http_method, name.split("/"))
        return (found[0], "/".join(found[1])) if found else None

    def method(self, http_method: str, name: str) -> Method | None:
        found = self.route(http_method, name)
        return found[0] if found else None

    def fields(self, schema: str) -> dict[str, Document]:
        fields: dict[str, Document] = self.schemas.get(schema, {}).get("properties", {})
        return fields

    def schema_of(self, name: str) -> str:
        """The schema of a resource, which is what reading it returns."""
        read = self.method("GET", name)
        return read.response if read else ""

    def can_create(self, name: str) -> bool:
        ways = [self.method("POST", name.rpartition("/")[0]), self.method("PUT", name)]
        return any(it and it.creates for it in ways)


def methods_in(resource: Document) -> Iterator[Document]:
    yield from resource.get("methods", {}).values()
    for inner in resource.get("resources", {}).values():
        yield from methods_in(inner)


def after_version(segments: list[str]) -> list[str]:
    at = next((at for at, it in enumerate(segments) if VERSION.fullmatch(it)), -1)
    return segments[at + 1 :]


@cache
def load(host: str, version: str) -> Api | None:
    """A regional host is `REGION-SERVICE.DOMAIN` or `SERVICE.REGION.rep.DOMAIN`."""
    # Importing the package would need its dependencies, and only its data is wanted.
    package = find_spec("googleapiclient")
    assert package and package.origin, "the toolset `discovery` is not installed"
    service = host.split(".")[0].rpartition("-")[2]
    return read(Path(package.origin).parent / f"discovery_cache/documents/{service}.{version}.json")


@cache
def read(file: Path) -> Api | None:
    return Api(json.loads(file.read_bytes())) if file.exists() else None

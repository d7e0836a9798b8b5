"""Rewrite the routes at the end of catalog/aws/wire.yaml, and tests/gate/aws-errors.tsv, from botocore's models.

Run it from the repository's root, with botocore installed. It also lists what a person should look at: operations
that the models mark read-only and the API profile takes for writes, and idempotency tokens that the API profile lacks.
"""

import fnmatch
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

import botocore.session  # type: ignore[import-untyped]

WIRE = Path("catalog/aws/wire.yaml")
ERRORS = Path("tests/gate/aws-errors.tsv")
MARK = "  routes:\n"
NAMED_IN_FULL = {"batch", "s3", "route53", "lambda", "eks", "elasticfilesystem"}
# These share a route with an operation that providers use more.
SHADOWED = {"CopyObject", "UploadPartCopy", "ListDirectoryBuckets"}


class Operation(NamedTuple):
    service: str
    name: str
    method: str
    template: str | None
    read_only: bool
    tokens: list[str]


def template(http: dict[str, Any], shape: dict[str, Any]) -> str:
    path, _, query = http["requestUri"].partition("?")
    path = re.sub(r"[^/]*\{[^}]*\}[^/]*", "*", re.sub(r"\{[^}]*\+\}", "**", path))
    required = (shape["members"][name] for name in shape.get("required", []))
    keys = [m["locationName"] for m in required if m.get("location") == "querystring" and "locationName" in m]
    query = "&".join(filter(None, [query, *keys]))
    return f"{path}?{query}" if query else path


def models() -> Iterator[dict[str, Any]]:
    loader = botocore.session.get_session().get_component("data_loader")
    for service in loader.list_available_services("service-2"):
        yield loader.load_service_model(service, "service-2")


def errors() -> Iterator[tuple[int, str]]:
    """The status and code of every error that an operation is modelled to return."""
    for model in models():
        for name in {error["shape"] for op in model["operations"].values() for error in op.get("errors", [])}:
            shape = model["shapes"][name]
            error = shape.get("error", {})
            yield error.get("httpStatusCode", 500 if shape.get("fault") else 400), error.get("code", name)


def operations() -> Iterator[Operation]:
    for model in models():
        meta = model["metadata"]
        for name, operation in model["operations"].items():
            shape = model["shapes"].get(operation.get("input", {}).get("shape"), {"members": {}})
            yield Operation(
                meta.get("signingName", meta["endpointPrefix"]),
                name,
                operation["http"]["method"],
                template(operation["http"], shape) if meta["protocol"].startswith("rest") else None,
                bool(operation.get("readonly")),
                [m.get("locationName", n) for n, m in shape["members"].items() if m.get("idempotencyToken")],
            )


def overlap(one: Operation, other: Operation) -> bool:
    a, b = ((op.template or "").partition("?")[0].rstrip("/") for op in (one, other))
    return one.method == other.method and (fnmatch.fnmatchcase(a, b) or fnmatch.fnmatchcase(b, a))


def main() -> None:
    head = WIRE.read_text().partition(MARK)[0]
    patterns = re.findall(r'"(.+)"', head.partition("\nreads:\n")[2].partition("\n\n")[0])

    def reads(op: Operation) -> bool:
        return any(fnmatch.fnmatchcase(f"{op.service}:{op.name}", pattern) for pattern in patterns)

    every = list(operations())
    lines = []
    for service in sorted({op.service for op in every}):
        rest = [op for op in every if op.service == service and op.template and op.name not in SHADOWED]
        hidden = [op for op in rest if op.method not in ("GET", "HEAD") and reads(op)]
        kept = [op for op in rest if service in NAMED_IN_FULL or any(overlap(op, read) for read in hidden)]
        # Where two routes are alike the later one counts, and a write must never pass for a read.
        routes = sorted({(not reads(op), f"{op.method} {op.template} {op.name}") for op in kept})
        lines += [f"    {service}:\n"] * bool(routes) + [f"      - {route}\n" for _, route in routes]
    WIRE.write_text(head + MARK + "".join(lines))
    source = f"# The errors in the models of botocore {botocore.__version__} (Apache-2.0). Written by aws_models.py.\n"
    ERRORS.write_text(source + "".join(f"{status}\t{code}\n" for status, code in sorted(set(errors()))))

    missed = [op for op in every if op.read_only and op.method not in ("GET", "HEAD") and not reads(op)]
    print("read-only, taken for writes:", *(f"{op.service}:{op.name}" for op in missed))
    print("tokens not listed:", *sorted({t for op in every for t in op.tokens if t.lower() not in head.lower()}))


if __name__ == "__main__":
    main()

"""Check the fake's replies for every type that has an example.

usage: python -m arm.check
"""

import re
import sys
import sysconfig
from collections.abc import Iterator
from pathlib import Path

from arm.check import specs
from arm.check.life import Exchange, id_of, life

HERE = Path(__file__).resolve().parent
CATALOG = HERE.parents[3] / "catalog/azurerm"
CLIENTS = Path(sysconfig.get_path("purelib")) / "azure/mgmt"
# No release of the client for Azure Monitor has both this and the present version of its workspaces.
NOT_IN_CLIENTS = {"Microsoft.Insights/privateLinkScopes"}


def rows(file: Path) -> list[list[str]]:
    return [line.split("\t") for line in file.read_text().splitlines() if not line.startswith("#")]


def types_with_examples() -> list[str]:
    """Each lookup lists the permissions that its read needs."""
    examples = {row[0] for row in rows(CATALOG / "sweep.tsv")}
    reads = " ".join(row[-1] for row in rows(CATALOG / "lookups.tsv") if row[0] in examples)
    types = {"Microsoft.Resources/resourceGroups", *re.findall(r"(Microsoft\.[\w/]+)/read", reads)}
    return sorted(types - NOT_IN_CLIENTS)


def against_specification(id: str, routes: dict[str, specs.Route]) -> Iterator[str]:
    steps = life(id)
    for step in ("create", "read", "overwrite", "patch", "delete"):
        sent = steps[step]
        if (route := routes.get(sent.method)) is None:
            continue
        if sent.reply.status not in route.statuses:
            yield f"{step}: {sent.reply.status} is not among {sorted(route.statuses)}"
        if sent.poll_headers and not route.is_long_running:
            yield f"{step}: it is no long-running operation"
    read = routes["GET"]
    yield from specs.strays(read.client, read.model or "object", steps["read"].reply.body)
    if (steps["create if absent"].reply.status == 412) != ("if-none-match" in routes["PUT"].headers):
        yield "the fake and the specification differ on If-None-Match"


def as_recorded(exchange: Exchange) -> list[str]:
    reply = exchange.reply
    body = reply.body or {}
    state = body.get("properties", {}).get("provisioningState", "no state") if body else ""
    word = body.get("status") or body.get("error", {}).get("code") or state
    return [str(reply.status), ",".join(sorted(reply.headers.keys() - {"retry-after"})), word]


def main() -> None:
    types, recorded, faults = types_with_examples(), rows(HERE / "recorded.tsv"), []
    for type in types:
        routes = specs.find(CLIENTS, id_of(type))
        found = against_specification(id_of(type), routes) if routes else ["no specification has it"]
        faults += [f"{type}: {it}" for it in found]
    for type, step, *expected, _ in recorded:
        exchange = life(id_of(type)).get(step)
        if (shown := exchange and as_recorded(exchange)) != expected:
            faults.append(f"{type}: {step}: {shown} was recorded as {expected}")
    if faults:
        sys.exit("\n".join(faults))
    print(f"{len(types)} types keep to their specifications, and {len(recorded)} replies to their recordings")


if __name__ == "__main__":
    main()

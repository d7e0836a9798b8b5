"""What becomes of the fields that a client sends, and the fields that only the server sets."""

import base64
import random
import re
import uuid
from datetime import UTC, datetime
from typing import Any

from gcp.discovery import Api, Document

CREATED = ("createTime", "creationTime", "creationTimestamp", "timeCreated")
UPDATED = ("updateTime", "updated", "lastModifiedTime")
# Of the states that a schema allows, a new resource takes the first in this order.
READY = ("ACTIVE", "READY", "RUNNABLE", "ENABLED", "RUNNING", "SUCCEEDED", "CREATED", "RESERVED", "STABLE")


def camel(name: str) -> str:
    return re.sub(r"_([a-z])", lambda it: it[1].upper(), name)


def now() -> str:
    return datetime.now(UTC).strftime("%Y-%m-%dT%H:%M:%S.%fZ")


def new_number() -> str:
    return str(random.randrange(10**11, 10**12))


def new_etag() -> str:
    return base64.b64encode(random.randbytes(9), b"xy").decode()


def is_output(field: Document) -> bool:
    said = field.get("description", "").lower()
    return bool(field.get("readOnly")) or said.startswith(("output only", "[output only]"))


def accepted(api: Api, shape: Document, value: Any) -> Any:
    """A value as the server keeps it: with the schema's spelling, and with 64-bit numbers as text."""
    shape = api.schemas.get(shape.get("$ref", ""), shape)
    if isinstance(value, list):
        return [accepted(api, shape.get("items", {}), it) for it in value if it is not None]
    if isinstance(value, dict) and "properties" in shape:
        known = shape["properties"]
        named = ((name if name in known else camel(name), it) for name, it in value.items())
        kept = ((name, it) for name, it in named if name in known and not known[name].get("readOnly"))
        return {name: accepted(api, known[name], it) for name, it in kept}
    if isinstance(value, dict):
        return {name: accepted(api, shape.get("additionalProperties", {}), it) for name, it in value.items()}
    return str(value) if isinstance(value, int) and shape.get("format") in ("int64", "uint64") else value


def pruned(value: Any) -> Any:
    """Google leaves out nulls and empty lists."""
    if isinstance(value, dict):
        return {name: pruned(it) for name, it in value.items() if it is not None and it != []}
    return [pruned(it) for it in value] if isinstance(value, list) else value


def stamp_new(fields: dict[str, Document], document: Document) -> None:
    for name, field in fields.items():
        if name in CREATED:
            document[name] = timestamp(field)
        elif name == "kind" and "default" in field:
            document[name] = field["default"]
        elif name == "uid":
            document[name] = str(uuid.uuid4())
        elif name == "id" and field.get("format") == "uint64":
            document[name] = new_number()
        elif name in ("state", "status", "lifecycleState"):
            ready = [it for it in READY if it in field.get("enum", ())]
            document.update({name: document.get(name) or ready[0]} if ready else {})
        elif name == "labelFingerprint":
            document[name] = new_etag()


def stamp_changed(fields: dict[str, Document], document: Document) -> None:
    document.update({it: timestamp(fields[it]) for it in UPDATED if it in fields})
    document.update({it: new_etag() for it in ("etag", "fingerprint") if it in fields})


def timestamp(field: Document) -> str:
    return str(int(datetime.now(UTC).timestamp() * 1000)) if field.get("format", "").endswith("64") else now()

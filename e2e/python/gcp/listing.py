"""The list method of AIP-132, with the paging of AIP-158 and the simplest filters of AIP-160."""

import base64
import re

from gcp import errors, standard
from gcp.call import Call
from gcp.discovery import Document
from gcp.fields import camel

# Any page may be shorter than was asked for. These are so short that a client has to page.
PAGE_SIZE = 2
TERM = re.compile(r'\(?\s*([\w.-]+)\s*[=:]\s*"?([^"*()]*?)"?\s*\)?')


def list_(call: Call) -> Document:
    call.require_ancestors(call.name)
    shown = call.query.get("showDeleted") == "true"
    return page(call, [it for it in call.members(call.name) if shown or not standard.is_deleted(it)])


def page(call: Call, documents: list[Document]) -> Document:
    known = call.api.fields(call.method.response)
    wanted = [it for it in documents if is_wanted(call, it)]
    start = offset(call.query.get("pageToken", ""))
    end = start + PAGE_SIZE if "pageToken" in call.method.parameters else len(wanted)
    reply: Document = {"kind": known["kind"]["default"]} if "default" in known.get("kind", {}) else {}
    if wanted[start:end]:
        reply[items_field(call)] = wanted[start:end]
    if end < len(wanted):
        reply["nextPageToken"] = base64.b32encode(f"{end:05}".encode()).decode()
    return reply


def offset(token: str) -> int:
    try:
        return int(base64.b32decode(token)) if token else 0
    except ValueError:
        raise errors.invalid("pageToken", token) from None


def items_field(call: Call) -> str:
    known, schema = call.api.fields(call.method.response), call.api.schema_of(f"{call.name}/-")
    lists = {
        name: it["items"]
        for name, it in known.items()
        if it.get("items", {}).get("type") != "string"
        if "items" in it
    }
    return next((name for name, it in lists.items() if it.get("$ref") == schema), next(iter(lists)))


def is_wanted(call: Call, document: Document) -> bool:
    """A collection at the top, such as `folders`, takes its parent as a parameter."""
    terms = [("parent", call.query["parent"])] if "parent" in call.query and "parent" in document else []
    for text in filter(None, call.query.get("filter", "").split(" AND ")):
        if not (term := TERM.fullmatch(text)):
            raise errors.not_served(f"the filter {text}")
        terms.append((term[1], term[2]))
    return all(value_at(document, path) == value for path, value in terms)


def value_at(document: Document, path: str) -> object:
    value: object = document
    for step in path.split("."):
        value = value.get(step, value.get(camel(step))) if isinstance(value, dict) else None
    return value

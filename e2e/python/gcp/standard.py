"""The standard methods of AIPs 131, 133, 134 and 135, which the older APIs also follow in the main."""

from gcp import errors, fields, hooks, masks, naming
from gcp.call import Call
from gcp.discovery import Document

# What a resource shows between its deletion and its purge, in an API that can undelete it.
DELETED_STATES = ("DELETED", "DELETE_REQUESTED", "DESTROYED")


def get(call: Call) -> Document:
    return call.get(call.name)


def create(call: Call) -> Document:
    schema = call.api.schema_of(call.name if call.http_method == "PUT" else f"{call.name}/-")
    schema = schema or call.method.request
    document = sent(call, schema)
    return add(call, naming.choose(call, schema, document), document, schema)


def add(call: Call, name: str, document: Document, schema: str = "") -> Document:
    call.require_ancestors(name)
    if call.project.is_taken(call.key(name)):
        raise errors.already_exists(name)
    schema = schema or call.api.schema_of(name)
    fields.stamp_new(call.api.fields(schema), document)
    return store(call, name, document, schema)


def update(call: Call) -> Document:
    schema = call.api.schema_of(call.name)
    if call.query.get("allowMissing") == "true" and call.find(call.name) is None:
        return add(call, call.name, sent(call, schema) | {"name": naming.shown(call, call.name)})
    stored, wanted = call.get(call.name), sent(call, schema)
    for guard in ("etag", "fingerprint"):
        check_current(call, guard, stored, wanted)
    fixed = {name: it for name, it in stored.items() if is_fixed(name, call.api.fields(schema))}
    if mask := call.query.get("updateMask") or call.body.get("updateMask"):
        masks.apply_mask(stored, wanted, mask)
    elif call.http_method == "PUT":
        stored = wanted
    else:
        masks.merge(stored, wanted)
    return store(call, call.name, stored | fixed)


def delete(call: Call) -> Document:
    stored, below = call.get(call.name), call.under(call.name)
    if is_deleted(stored):
        raise errors.ApiError(400, "failedPrecondition", f"The resource '{call.name}' is already deleted.")
    has_children = any(not it.endswith("/iam") for it in below)
    if has_children and "force" in call.method.parameters and call.query.get("force") != "true":
        raise errors.ApiError(400, "failedPrecondition", f"The resource '{call.name}' has nested resources.")
    if marks := marks_of_deletion(call):
        store(call, call.name, stored | marks)
    else:
        call.remove(call.name)
    for name in below:
        call.remove(name)
    return stored | marks if call.method.response == call.api.schema_of(call.name) else {}


def marks_of_deletion(call: Call) -> Document:
    """By AIP-164, what can be undeleted can still be read, and keeps its name."""
    undelete = call.api.method("POST", f"{call.name}:undelete")
    known = call.api.fields(call.api.schema_of(call.name)) if undelete and undelete.verb == "undelete" else {}
    states = [it for it in DELETED_STATES if it in known.get("state", {}).get("enum", ())]
    return {"state": states[0]} if states else {"deleted": True} if "deleted" in known else {}


def is_deleted(document: Document) -> bool:
    return document.get("deleted") is True or document.get("state") in DELETED_STATES


def store(call: Call, name: str, document: Document, schema: str = "") -> Document:
    schema = schema or call.api.schema_of(name)
    document = call.put(name, fields.pruned(document))
    fields.stamp_changed(call.api.fields(schema), document)
    for hook in hooks.completes.matching(f"{call.api.service}.{schema}"):
        hook(call, name, document)
    return document


def sent(call: Call, schema: str) -> Document:
    """The resource in a request, which some methods wrap in a message of their own."""
    body = call.body
    if call.method.request != schema:
        wrapped = (
            name for name, it in call.api.fields(call.method.request).items() if it.get("$ref") == schema
        )
        body = next((body.get(name) or {} for name in wrapped), body)
    document: Document = fields.accepted(call.api, {"$ref": schema}, body)
    return document


def check_current(call: Call, guard: str, stored: Document, wanted: Document) -> None:
    if wanted.get(guard) and wanted[guard] != stored.get(guard):
        raise errors.stale(call.api.service, guard)


def is_fixed(name: str, known: dict[str, Document]) -> bool:
    return name in ("name", "id", "kind", *fields.CREATED) or fields.is_output(known.get(name, {}))

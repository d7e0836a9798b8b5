"""The id and name of a new resource: the client's choice where the API offers one, or else the server's."""

from urllib.parse import unquote

from gcp import fields, hooks
from gcp.call import Call, last
from gcp.discovery import Document

NOT_THE_RESOURCES = {"requestId", "projectId", "parentId", "clientOperationId"}
# These answer with the project's number, whichever way the request named the project.
NUMBERED_SERVICES = {
    "aiplatform",
    "bigqueryconnection",
    "bigquerydatatransfer",
    "documentai",
    "essentialcontacts",
    "recaptchaenterprise",
    "secretmanager",
}


def choose(call: Call, schema: str, document: Document) -> str:
    """Returns the name to store a new resource under, and puts the one that it shows in its document."""
    if call.http_method == "PUT":
        document["name"] = shown(call, call.name)
        return call.name
    for hook in hooks.identifies.matching(f"{call.api.service}.{schema}"):
        return child(call.name, hook(call, document))
    chosen = chosen_beside(call, schema)
    if not chosen and document.get("name"):
        return child(call.name, last(document["name"]))
    name = child(call.name, chosen or fields.new_number())
    if "name" in call.api.fields(schema):
        read = call.api.method("GET", name) or call.method
        document["name"] = shown(call, name) if read.has_full_names else last(name)
    return name


def chosen_beside(call: Call, schema: str) -> str:
    """By AIP-133 the id is a parameter. Some APIs put it in a request that wraps the resource."""
    offered = {name: it for name, it in call.query.items() if name in call.method.parameters}
    if call.method.request != schema:
        offered |= {name: it for name, it in call.body.items() if isinstance(it, str)}
    return next(
        (it for name, it in offered.items() if name.endswith("Id") and name not in NOT_THE_RESOURCES), ""
    )


def child(collection: str, id: str) -> str:
    return f"{collection}/{id.replace('/', '%2F')}"


def shown(call: Call, name: str) -> str:
    if call.api.service in NUMBERED_SERVICES:
        name = name.replace(f"projects/{call.project.id}/", f"projects/{call.project.number}/", 1)
    return unquote(name)

"""Long-running operations, in each of Google's four styles. One takes effect only if it succeeds."""

import uuid
from collections.abc import Callable

from gcp import fields, naming
from gcp.call import Call, last, parent, segment_after
from gcp.discovery import Document
from gcp.project import Operation, Project

FAILURE = "The location does not have enough resources available to fulfill the request."
RESOURCE_EXHAUSTED = 8

# An operation's document while it runs, and what success and failure add to that.
Forms = tuple[Document, Document, Document]


def is_long_running(call: Call) -> bool:
    is_operation = call.method.response.endswith("Operation") and call.http_method != "GET"
    return is_operation and (call.api.service in STYLES or "done" in call.api.fields(call.method.response))


def begin(call: Call, result: Document) -> Document:
    """The reply says that it runs even if it has ended, so that the client must ask."""
    id = f"operation-{uuid.uuid4()}"
    running, success, failure = STYLES.get(call.api.service, aip_151)(call, id, result)
    operation = Operation(running, running | success, running | failure, call.changes)
    call.project.operations[id] = operation
    call.project.end(operation)
    if operation.outcome is None or call.api.service in STYLES or call.api.method("GET", running["name"]):
        return running
    # An API that has no method to ask with answers with the end, under no name.
    return {field: it for field, it in operation.outcome.items() if field != "name"}


def poll(project: Project, name: str) -> Document | None:
    operation = project.operations.get(segment_after("operations", name).removesuffix(":wait"))
    return (operation.outcome or operation.running) if operation else None


def aip_151(call: Call, id: str, result: Document) -> Forms:
    segments = call.target.split("/")
    # Vertex AI keeps an operation under its resource, and most others under its location.
    lengths = (len(segments), 4) if call.api.service == "aiplatform" else (4, len(segments), 2, 0)
    homes = ["/".join([*segments[:length], "operations", id]) for length in lengths]
    name = next((it for it in homes if call.api.method("GET", it)), homes[-1])
    package = f"type.googleapis.com/google.cloud.{call.api.service}.{call.api.version}"
    metadata = {"@type": f"{package}.OperationMetadata", "target": call.target, "verb": call.method.verb}
    kind = (
        f"{package}.{call.api.schema_of(call.target)}"
        if result
        else "type.googleapis.com/google.protobuf.Empty"
    )
    return (
        {"name": naming.shown(call, name), "metadata": metadata | {"createTime": fields.now()}},
        {"done": True, "response": {"@type": kind} | result},
        {"done": True, "error": {"code": RESOURCE_EXHAUSTED, "message": FAILURE}},
    )


def compute(call: Call, id: str, result: Document) -> Forms:
    root, scope = "https://www.googleapis.com/compute/v1", parent(parent(call.target))
    running = older(f"{root}/{scope}", id, call.method.verb, f"{root}/{call.target}")
    running |= {"kind": "compute#operation", "id": fields.new_number(), "targetId": result.get("id")}
    running |= {it: f"{root}/{scope}" for it in ("region", "zone") if last(parent(scope)) == f"{it}s"}
    error = {"errors": [{"code": "ZONE_RESOURCE_POOL_EXHAUSTED", "message": FAILURE}]}
    failure = {"error": error, "httpErrorStatusCode": 503, "httpErrorMessage": "SERVICE UNAVAILABLE"}
    return fields.pruned(running), {"status": "DONE", "progress": 100}, {"status": "DONE"} | failure


def cloud_sql(call: Call, id: str, result: Document) -> Forms:
    root = f"https://sqladmin.googleapis.com/sql/v1beta4/projects/{call.project.id}"
    instance = segment_after("instances", call.target)
    running = older(root, id, operation_type(call), f"{root}/instances/{instance}")
    running |= {"kind": "sql#operation", "targetId": instance, "targetProject": call.project.id}
    error = {"kind": "sql#operationError", "code": "INTERNAL_ERROR", "message": FAILURE}
    return running, {"status": "DONE"}, {"status": "DONE", "error": {"errors": [error]}}


def gke(call: Call, id: str, result: Document) -> Forms:
    root, location = "https://container.googleapis.com/v1", "/".join(call.target.split("/")[:4])
    running = older(f"{root}/{location}", id, operation_type(call), f"{root}/{call.target}")
    failure = {"error": {"code": RESOURCE_EXHAUSTED, "message": FAILURE}, "statusMessage": FAILURE}
    return running | {"zone": last(location)}, {"status": "DONE"}, {"status": "DONE"} | failure


def older(home: str, id: str, kind: str, target: str) -> Document:
    links = {"selfLink": f"{home}/operations/{id}", "targetLink": target}
    return {"name": id, "operationType": kind, "status": "RUNNING", "startTime": fields.now()} | links


def operation_type(call: Call) -> str:
    return "CREATE" if call.method.creates else "DELETE" if call.http_method == "DELETE" else "UPDATE"


STYLES: dict[str, Callable[[Call, str, Document], Forms]] = {
    "compute": compute,
    "sqladmin": cloud_sql,
    "container": gke,
}

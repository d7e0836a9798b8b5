"""From a request to its reply."""

import copy
from urllib.parse import parse_qsl, unquote

from gcp import discovery, errors, fields, hooks, listing, operations, policies, standard
from gcp.call import Call, segment_after
from gcp.discovery import Api, Document
from gcp.irregular import services
from gcp.project import Project

STANDARD: dict[str, hooks.Handler] = {
    "create": standard.create,
    "insert": standard.create,
    "get": standard.get,
    "list": listing.list_,
    "patch": standard.update,
    "update": standard.update,
    "delete": standard.delete,
    "dropDatabase": standard.delete,
    "getIamPolicy": policies.get_policy,
    "setIamPolicy": policies.set_policy,
}


def answer(
    project: Project, http_method: str, host: str, target: str, body: Document
) -> tuple[int, Document]:
    path, _, query = target.partition("?")
    segments = [unquote(it).replace("/", "%2F") for it in path.split("/") if it]
    api = discovery.load(host, next(filter(discovery.VERSION.fullmatch, segments), ""))
    if api is None:
        return 404, errors.not_found(host + path).worded("")
    parameters = {fields.camel(name): it for name, it in parse_qsl(query)}
    try:
        name = in_project(project, "/".join(discovery.after_version(segments)))
        services.require_enabled(project, api.service)
        return 200, operations.poll(project, name) or route(project, api, http_method, name, parameters, body)
    except errors.ApiError as error:
        return error.status, error.worded(api.service)


def in_project(project: Project, name: str) -> str:
    """The name with the project's id, where a client may also give its number or a dash."""
    named = segment_after("projects", name).partition(":")[0]
    if named not in ("", "-", "_", project.id, project.number):
        raise errors.ApiError(403, "forbidden", "The caller does not have permission")
    return name.replace(f"projects/{named}", f"projects/{project.id}", 1) if named else name


def route(
    project: Project, api: Api, http_method: str, name: str, query: dict[str, str], body: Document
) -> Document:
    found = api.route(http_method, name)
    if found is None:
        raise errors.not_found(name)
    call = Call(project, api, found[0], http_method, found[1], query, body)
    token = query.get("requestId") if "requestId" in call.method.parameters else None
    if not token:
        return carry_out(call)
    if (call.method.id, token) not in project.replies:
        project.replies[call.method.id, token] = copy.deepcopy(carry_out(call))
    return project.replies[call.method.id, token]


def carry_out(call: Call) -> Document:
    handler = next(iter(hooks.serves.matching(call.method.id)), STANDARD.get(call.method.verb))
    if handler is None:
        raise errors.not_served(call.method.id)
    result = handler(call)
    if call.query.get("validateOnly") == "true":
        call.changes.clear()
    if operations.is_long_running(call):
        return operations.begin(call, result)
    call.project.commit(call.changes)
    return result

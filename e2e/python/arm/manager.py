"""The verbs of Resource Manager."""

import copy
import uuid
from collections.abc import Callable

from arm import actions, ids, types
from arm.message import ApiError, Document, Reply, Request
from arm.subscription import Operation, Subscription


class Manager:
    def __init__(self, subscription: Subscription, request: Request) -> None:
        self.subscription, self.request = subscription, request
        self.id = "/" + "/".join(filter(None, request.path.split("/")))

    def answer(self) -> Reply:
        if "/operations/" in self.id or "/operationResults/" in self.id:
            return self.poll()
        if special := actions.answer(self.subscription, self.request, self.id):
            return special
        verbs: dict[str, Callable[[], Reply]] = {"PUT": self.put, "PATCH": self.patch, "DELETE": self.delete}
        if verb := verbs.get(self.request.method):
            if types.is_asynchronous(self.id) and self.subscription.is_busy(self.id):
                raise ApiError(409, "AnotherOperationInProgress", "Another operation on it is in progress.")
            return verb()
        if self.request.method == "POST":
            raise ApiError(501, "NotImplemented", f"The fake of Azure does not serve POST {self.id}.")
        if ids.is_collection(self.id):
            members = self.subscription.members(self.id)
            return Reply(
                200, {"value": [self.show(it) for it in members if self.subscription.shows(it["id"])]}
            )
        return Reply(200, self.show(self.get(self.id, lags=True)))

    def get(self, id: str, lags: bool = False) -> Document:
        found = self.subscription.find(id)
        if found is not None and (not lags or self.subscription.shows(id)):
            return found
        self.require_parent(id)
        if types.is_among(id, types.IMPLIED):
            return self.described(id, {})
        raise ApiError(404, actions.code_for_missing(id), f"The resource '{id}' was not found.")

    def require_parent(self, id: str) -> None:
        if ids.parent(id).count("/") > 2:
            self.get(ids.parent(id))

    def show(self, document: Document) -> Document:
        shown = copy.deepcopy(document)
        for collection in types.EMBEDDED.get(types.short(shown["id"]), []):
            shown["properties"][collection] = self.subscription.members(f"{shown['id']}/{collection}")
        actions.withhold_secrets(shown)
        if not types.shows_state(shown["id"]):
            shown["properties"].pop("provisioningState", None)
        return shown

    def described(self, id: str, sent: Document) -> Document:
        properties = types.outputs(self.subscription, id) | (sent.get("properties") or {})
        named = {"id": id, "name": ids.name(id), "type": ids.type_of(id)}
        named |= {"etag": f'W/"{uuid.uuid4()}"'} if types.has_etag(id) else {}
        return sent | named | {"properties": properties | {"provisioningState": "Succeeded"}}

    def save(self, id: str, sent: Document) -> Document:
        document = self.subscription.store(id, self.described(id, sent))
        for collection in types.EMBEDDED.get(types.short(id), []):
            items = {
                f"{id}/{collection}/{it['name']}": it
                for it in document["properties"].pop(collection, None) or []
            }
            for old in self.subscription.members(f"{id}/{collection}"):
                if old["id"] not in items:
                    self.subscription.remove(old["id"])
            for child, item in items.items():
                self.save(child, item)
        actions.after_write(self.subscription, document, self.save)
        return document

    def put(self) -> Reply:
        self.require_parent(self.id)
        exists = self.subscription.find(self.id) is not None
        if (
            exists
            and self.request.headers.get("if-none-match") == "*"
            and types.is_among(self.id, types.CONDITIONAL)
        ):
            raise ApiError(412, "PreconditionFailed", f"The resource '{self.id}' exists already.")
        reply = self.written(self.save(self.id, self.request.json()), actions.status_of_put(self.id, exists))
        if not exists and types.is_among(self.id, ("managedidentity/*",)):
            reply.headers["location"] = self.id
        return reply

    def patch(self) -> Reply:
        sent, old = self.request.json(), self.show(self.get(self.id))
        # Tags are replaced as a whole.
        new = self.save(self.id, merged(old, sent) | {it: sent[it] for it in {"tags"} & sent.keys()})
        at_once = types.is_among(self.id, types.PATCHED_AT_ONCE)
        return Reply(200, self.show(new)) if at_once else self.written(new, 200)

    def written(self, document: Document, status: int) -> Reply:
        if not types.is_asynchronous(self.id):
            return Reply(status, self.show(document))
        is_creating = status == 201 and types.is_among(self.id, ("containerservice/*",))
        document["properties"]["provisioningState"] = "Creating" if is_creating else "Updating"
        if types.is_among(self.id, types.ACCEPTED):
            return self.begin(Reply(202, actions.accepted(self.show(document))), deletes=False)
        return self.begin(Reply(status, self.show(document)), deletes=False)

    def delete(self) -> Reply:
        document = self.subscription.find(self.id)
        if document is None:
            self.require_parent(ids.top(self.id))
            return Reply(204)
        if not types.is_deleted_later(self.id):
            self.subscription.remove(self.id)
            return actions.deleted(self.show(document))
        document["properties"]["provisioningState"] = "Deleting"
        return self.begin(Reply(202), deletes=True)

    def begin(self, reply: Reply, deletes: bool) -> Reply:
        name, namespace = str(uuid.uuid4()), ids.type_of(self.id).split("/")[0]
        self.subscription.operations[name] = Operation(self.id, deletes)
        place = f"https://{self.request.host}/subscriptions/{self.subscription.id}/providers/{namespace}/locations/any"
        query = f"api-version={self.request.query.get('api-version')}"
        reply.headers = {"retry-after": "1"}
        if namespace != "Microsoft.Resources":
            reply.headers["azure-asyncoperation"] = f"{place}/operations/{name}?{query}"
        if reply.status == 202:
            reply.headers["location"] = f"{place}/operationResults/{name}?{query}"
        return reply

    def poll(self) -> Reply:
        operation, again = self.subscription.operations[ids.name(self.id)], {"retry-after": "1"}
        error = {"error": {"code": "InternalServerError", "message": "An error occurred."}}
        if "/operations/" in self.id:
            return Reply(
                200, {"status": operation.status} | (error if operation.status == "Failed" else {}), again
            )
        if operation.status == "InProgress":
            query = f"api-version={self.request.query.get('api-version')}"
            return Reply(202, None, again | {"location": f"https://{self.request.host}{self.id}?{query}"})
        document = self.subscription.find(operation.id)
        return (
            Reply(400, error)
            if operation.status == "Failed"
            else Reply(200, document and self.show(document))
        )


def merged(old: Document, new: Document) -> Document:
    both = {
        key for key in old.keys() & new.keys() if isinstance(old[key], dict) and isinstance(new[key], dict)
    }
    return old | new | {key: merged(old[key], new[key]) for key in both}

"""Google's errors, and how it words them."""

from gcp.discovery import Document

# The canonical code for each of the older APIs' reasons.
CANONICAL = {
    "invalid": "INVALID_ARGUMENT",
    "authError": "UNAUTHENTICATED",
    "forbidden": "PERMISSION_DENIED",
    "accessNotConfigured": "PERMISSION_DENIED",
    "notFound": "NOT_FOUND",
    "alreadyExists": "ALREADY_EXISTS",
    "aborted": "ABORTED",
    "notImplemented": "UNIMPLEMENTED",
}
# These predate google.rpc.Status, and give a list of reasons in place of a canonical code.
OLDER_SERVICES = {"bigquery", "compute", "dns", "sqladmin", "storage"}


class ApiError(Exception):
    def __init__(self, status: int, reason: str, message: str) -> None:
        super().__init__(message)
        self.status, self.reason, self.message = status, reason, message

    def worded(self, service: str) -> Document:
        error: Document = {"code": self.status, "message": self.message}
        if service in OLDER_SERVICES:
            domain = "usageLimits" if self.reason == "accessNotConfigured" else "global"
            error["errors"] = [{"message": self.message, "domain": domain, "reason": self.reason}]
        else:
            error["status"] = CANONICAL.get(self.reason, "FAILED_PRECONDITION")
        return {"error": error}


def invalid(field: str, value: object) -> ApiError:
    return ApiError(400, "invalid", f"Invalid value for '{field}': '{value}'")


def not_found(name: str) -> ApiError:
    return ApiError(404, "notFound", f"The resource '{name}' was not found")


def already_exists(name: str) -> ApiError:
    return ApiError(409, "alreadyExists", f"The resource '{name}' already exists")


def stale(service: str, field: str) -> ApiError:
    if service in OLDER_SERVICES:
        return ApiError(412, "conditionNotMet", f"Precondition not met for '{field}'")
    return ApiError(409, "aborted", f"There were concurrent changes: the {field} is not the current one.")


def not_served(what: str) -> ApiError:
    return ApiError(501, "notImplemented", f"The fake of Google Cloud does not serve {what}.")

"""AWS's error for a missing thing, and ours for when moto breaks. Its 500 would be retried for minutes."""

import json
import traceback
from typing import Any
from xml.sax.saxutils import escape

from flask import Flask, request
from moto.core.exceptions import JsonRESTError
from werkzeug import Response
from werkzeug.exceptions import HTTPException, NotFound

CODE = "MotoBroke"


def found(thing: Any, code: str, status: int = 400, message: str = "The resource does not exist.") -> Any:
    """The thing, or else a JSON API's error."""
    if not thing:
        error = JsonRESTError(code, message)
        error.code = status
        raise error
    return thing


def explained(app: Flask) -> Flask:
    app.register_error_handler(Exception, explain)
    return app


def signer() -> str:
    return str(request.headers.get("authorization", ""))


def explain(error: Exception) -> Response | HTTPException:
    # An escaped slash is a part of a name, but moto's router splits the path there and finds no route.
    if type(error) is NotFound and "%2F" in request.environ["RAW_URI"] and "/apigateway/" in signer():
        return Response(json.dumps({"message": "Not found"}), 404, {"x-amzn-errortype": "NotFoundException"})
    if isinstance(error, HTTPException):
        return error
    traceback.print_exception(error)
    message, headers = f"{type(error).__name__}: {error}", {"x-amzn-errortype": CODE}
    if not any(f"/{service}/" in signer() for service in ("s3", "route53")) and (
        "urlencoded" not in request.mimetype
    ):
        return Response(json.dumps({"__type": CODE, "message": message}), 400, headers)
    fault = f"<Error><Code>{CODE}</Code><Message>{escape(message)}</Message></Error>"
    return Response(f"<Response>{fault}<Errors>{fault}</Errors></Response>", 400, headers)

"""Times in JSON: AWS sends seconds since 1970. Some of moto's services send text, which the SDK refuses."""

import json
from contextlib import suppress
from datetime import datetime
from functools import cache
from typing import Any

import botocore.session
from moto.appmesh.responses import AppMeshResponse
from moto.codecommit.responses import CodeCommitResponse
from moto.sesv2.responses import SESV2Response
from moto.transfer.responses import TransferResponse

from aws.patching import extend


@cache
def times(service: str) -> set[str]:
    """The members that are times, by botocore's model."""
    model = botocore.session.Session().get_service_model(service)
    shapes = (model.shape_for(name) for name in model.shape_names)
    members = (member for shape in shapes for member in getattr(shape, "members", {}).items())
    return {name for name, shape in members if shape.type_name == "timestamp"}


def seconds(text: str) -> float | str:
    """Text in none of moto's forms stays, since a time may share its name with another member."""
    for read in (datetime.fromisoformat, lambda it: datetime.strptime(it, "%d/%m/%Y, %H:%M:%S")):
        with suppress(ValueError):
            return float(text) if text.replace(".", "").isdigit() else read(text).timestamp()
    return text


class Replies:
    def call_action(self: Any) -> Any:
        def mend(fields: dict[str, Any]) -> dict[str, Any]:
            wrong = (name for name in times(self.service_name) if isinstance(fields.get(name), str))
            return fields | {name: seconds(fields[name]) for name in wrong}

        status, headers, body = self.moto_call_action()
        return status, headers, body and json.dumps(json.loads(body, object_hook=mend))


for responses in (AppMeshResponse, CodeCommitResponse, SESV2Response, TransferResponse):
    extend(responses)(Replies)

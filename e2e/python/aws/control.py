"""Direct access to moto, under /_testenv/: calls and listings that bypass faults and the request log."""

import json
import threading
from typing import Any

import botocore.session
from botocore import xform_name
from botocore.config import Config
from botocore.credentials import Credentials
from botocore.exceptions import BotoCoreError, ClientError
from werkzeug import Request, Response

from aws import inventory, stalls


class Control:
    def __init__(self, endpoint: str, secret_key: str) -> None:
        self.endpoint = endpoint
        # A client is costly to build, so all accounts share them and take turns with the key.
        self.credentials = Credentials("", secret_key)
        self.session = botocore.session.Session()
        self.session._credentials = self.credentials
        self.clients: dict[tuple[str, str], Any] = {}
        self.lock = threading.Lock()

    def serve(self, request: Request) -> Response:
        verb = request.path.removeprefix("/_testenv/")
        if verb == "health":
            return Response("ok")
        try:
            with self.lock:
                return Response(json.dumps(self.carry_out(verb, request.get_json()), default=str))
        except (BotoCoreError, ClientError, LookupError) as error:
            return Response(f"{type(error).__name__}: {error}", 400)

    def carry_out(self, verb: str, order: dict[str, Any]) -> Any:
        self.credentials.access_key = f"AKIA{order['account']}0000"

        def call(service: str, operation: str, /, **parameters: Any) -> Any:
            client, method = self.client(service, order["region"]), xform_name(operation)
            if client.can_paginate(method):
                return client.get_paginator(method).paginate(**parameters).build_full_result()
            return getattr(client, method)(**parameters)

        if verb == "stall":
            return stalls.switch(order["account"], order["transition"], order["stalled"])
        if verb == "list":
            return [{"id": key, "document": document} for key, document in inventory.of(order["type"], call)]
        return call(order["service"], order["operation"], **order["parameters"])

    def client(self, service: str, region: str) -> Any:
        if (service, region) not in self.clients:
            config = Config(retries={"total_max_attempts": 1}, inject_host_prefix=False)
            client = self.session.create_client(service, region, endpoint_url=self.endpoint, config=config)
            self.clients[service, region] = client
        return self.clients[service, region]

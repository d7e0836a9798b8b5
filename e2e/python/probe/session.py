"""The calls of a trial, to a provider that reaches only the stub and is started again when it crashes."""

import threading
from pathlib import Path
from typing import Any, Generic, TypeVar

from .cloud import Api
from .plugin import CrashedError, Plugin, Schemas, check, pack, unpack
from .schema import Values, conform, known, wire
from .stub import Stub

# Seconds for any call but a create. A read that takes longer waits for what the stub will never do.
READ_TIME = 3


AnyApi = TypeVar("AnyApi", bound=Api, covariant=True)


class Session(Generic[AnyApi]):
    def __init__(self, cloud: AnyApi, binary: Path, home: Path) -> None:
        self.cloud, self.binary, self.stub = cloud, binary, Stub(cloud.present)
        self.stub.authority.cert_pem.write_to_path(str(home / "ca.pem"))
        proxy = f"http://127.0.0.1:{self.stub.server_port}"
        self.environment = cloud.environment | {"HTTP_PROXY": proxy, "HTTPS_PROXY": proxy}
        self.environment |= {"HOME": str(home), "TMPDIR": str(home), "SSL_CERT_FILE": str(home / "ca.pem")}
        self.lock = threading.Lock()
        self.plugin = Plugin(binary, self.environment)
        self.schemas = Schemas(self.plugin)
        self.restart(self.plugin)

    def restart(self, old: Plugin) -> None:
        with self.lock:
            if self.plugin is old:
                old.close()
                sole, self.stub.sole = self.stub.sole, self.cloud.present
                plugin = Plugin(self.binary, self.environment)
                plugin.configure(self.schemas.provider, self.cloud.settings)
                self.plugin, self.stub.sole = plugin, sole

    def call(self, method: str, request: Any, reply: Any, timeout: float = READ_TIME) -> Any:
        with self.lock:
            plugin = self.plugin
        try:
            return plugin.call(method, request, reply, timeout)
        except CrashedError:
            self.restart(plugin)
            raise

    def value(self, ty: str, values: Values) -> Any:
        return pack(conform(self.schemas.resources[ty].block, values))

    def meta(self, token: str) -> Any:
        values = self.cloud.meta(token)
        return pack(conform(self.schemas.meta, values)) if values else None

    def validate(self, ty: str, values: Values) -> list[tuple[str, str]]:
        """Each complaint, after the path of its argument."""
        request = wire.ValidateRequest(type_name=ty, config=self.value(ty, values))
        return [
            (".".join(step.name for step in it.attribute.steps if step.name), f"{it.summary} {it.detail}")
            for it in self.call("ValidateResourceTypeConfig", request, wire.Verdict).diagnostics
        ]

    def plan(self, ty: str, values: Values, token: str) -> Any:
        config = self.value(ty, values)
        request = wire.PlanRequest(
            type_name=ty, prior=pack(None), proposed=config, config=config, provider_meta=self.meta(token)
        )
        return check(self.call("PlanResourceChange", request, wire.PlanResponse, 10 * READ_TIME))

    def create(self, ty: str, values: Values, plan: Any, token: str, seconds: float) -> Any:
        request = wire.ApplyRequest(
            type_name=ty,
            prior=pack(None),
            planned=plan.state,
            config=self.value(ty, values),
            private=plan.private,
            provider_meta=self.meta(token),
        )
        return self.call("ApplyResourceChange", request, wire.ApplyResponse, seconds)

    def destroy(self, ty: str, state: Values, token: str, seconds: float) -> None:
        request = wire.ApplyRequest(
            type_name=ty,
            prior=self.value(ty, state),
            planned=pack(None),
            config=pack(None),
            provider_meta=self.meta(token),
        )
        check(self.call("ApplyResourceChange", request, wire.ApplyResponse, seconds))

    def import_(self, ty: str, by: str | Values) -> Values:
        """By an id or by an identity."""
        how = {"id": by} if isinstance(by, str) else {"identity": wire.Identity(data=pack(by))}
        reply = check(
            self.call("ImportResourceState", wire.ImportRequest(type_name=ty, **how), wire.ImportResponse)
        )
        state: Values = next((known(unpack(it.state)) for it in reply.resources if it.type_name == ty), {})
        return state

    def read(self, ty: str, state: Values, token: str = "probe", seconds: float = READ_TIME) -> Values | None:
        request = wire.ReadRequest(type_name=ty, state=self.value(ty, state), provider_meta=self.meta(token))
        return unpack(check(self.call("ReadResource", request, wire.ReadResponse, seconds)).state)

    def read_data(self, source: str, arguments: Values) -> None:
        config = pack(conform(self.schemas.sources[source], arguments))
        request = wire.ReadDataRequest(type_name=source, config=config, provider_meta=self.meta("probe"))
        check(self.call("ReadDataSource", request, wire.StateResponse))

    def list_resources(self, ty: str, arguments: Values) -> None:
        config = pack(conform(self.schemas.lists[ty], arguments))
        request = wire.ListRequest(type_name=ty, config=config, limit=2, include_resource=True)
        check(self.call("ListResource", request, wire.ListEvent))

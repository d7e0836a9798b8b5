"""A provider process that speaks plugin protocol 5."""

import contextlib
import subprocess
from pathlib import Path
from typing import Any

import grpc
import msgpack

from .schema import Block, Values, conform, decode_schema, wire

ENVIRONMENT = {
    "TF_PLUGIN_MAGIC_COOKIE": "d602bf8f470bc67ca7faa0386276bbdd4330efaf76d1a219cb4d6991ca9872b2",
    "PLUGIN_PROTOCOL_VERSIONS": "5",
    **{f"TF_LOG_{it}": "off" for it in ("SDK", "PROVIDER", "PROVIDER_AWS", "AWS_BASE")},
}


class RejectedError(Exception):
    """The provider answered with an error, or not at all."""


class LateError(RejectedError):
    """The provider did not answer in time."""


class CrashedError(RejectedError):
    """The provider's process is gone."""


def pack(value: Any) -> Any:
    return wire.DynamicValue(msgpack=msgpack.packb(value))


def unpack(value: Any) -> Values | None:
    values: Values | None = msgpack.unpackb(value.msgpack) if value.msgpack else None
    return values


def check(reply: Any) -> Any:
    errors = [f"{it.summary}: {it.detail}" for it in reply.diagnostics if it.severity == it.ERROR]
    if errors:
        raise RejectedError("; ".join(errors))
    return reply


class Plugin:
    """One process. It has none of this one's environment, so it finds no real credentials."""

    def __init__(self, binary: Path, environment: dict[str, str]) -> None:
        self.process = subprocess.Popen(
            [binary],
            env=ENVIRONMENT | environment,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            text=True,
        )
        assert self.process.stdout
        socket = self.process.stdout.readline().split("|")[3]
        options = [("grpc.max_receive_message_length", -1), ("grpc.default_authority", "localhost")]
        self.channel = grpc.insecure_channel(f"unix:{socket}", options)

    def close(self) -> None:
        self.process.kill()
        self.process.wait()
        self.channel.close()

    def call(self, method: str, request: Any, reply: Any, timeout: float = 600) -> Any:
        """The first reply, once all have come. On the wire, a call with one reply is a stream of one."""
        try:
            send = self.channel.unary_stream(f"/tfplugin5.Provider/{method}")
            return reply.FromString([*send(request.SerializeToString(), timeout=timeout), b""][0])
        except grpc.RpcError as error:
            late = error.code() == grpc.StatusCode.DEADLINE_EXCEEDED
            raise (LateError("no answer in time") if late else CrashedError("it crashed")) from error
        except ValueError as error:
            raise CrashedError("another call crashed it") from error

    def configure(self, block: Block, settings: Values) -> None:
        request = wire.ConfigureRequest(terraform_version="1.14.0", config=pack(conform(block, settings)))
        check(self.call("Configure", request, wire.Verdict))


class Schemas:
    """All that a provider says of itself."""

    def __init__(self, plugin: Plugin) -> None:
        reply = check(plugin.call("GetSchema", wire.Empty(), wire.SchemaResponse))
        identities = {}
        # An older provider does not know the call.
        with contextlib.suppress(CrashedError):
            found = plugin.call("GetResourceIdentitySchemas", wire.Empty(), wire.IdentitySchemasResponse)
            identities = dict(found.identities)
        self.provider = decode_schema(reply.provider).block
        self.meta = decode_schema(reply.provider_meta).block
        self.resources = {
            ty: decode_schema(it, identities.get(ty, b"")) for ty, it in reply.resources.items()
        }
        self.sources = {name: decode_schema(it).block for name, it in reply.data_sources.items()}
        self.lists = {ty: decode_schema(it).block for ty, it in reply.list_resources.items()}

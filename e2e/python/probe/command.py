"""The command line that the probes share: MIRROR PROVIDER [TEXT...]."""

import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from .aws import Aws
from .azure import Azure
from .cloud import Api
from .consul import Consul
from .google import Google
from .namespace import isolate
from .openstack import OpenStack
from .session import AnyApi, Session

APIS: dict[str, Api] = {it.name: it for it in (Aws(), Azure(), Consul(), Google(), OpenStack())}


@contextmanager
def open_session(
    usage: str | None, clouds: Mapping[str, AnyApi]
) -> Iterator[tuple[Session[AnyApi], list[str]]]:
    """Start the named provider on loopback alone. Yield its session, and the texts that pick types."""
    if len(sys.argv) < 3 or sys.argv[2] not in clouds:
        sys.exit(usage)
    mirror, name, *only = sys.argv[1:]
    (binary,) = Path(mirror).glob(f"*/*/{name}/*/*/terraform-provider-*")
    isolate()
    with TemporaryDirectory() as home:
        session = Session(clouds[name], binary, Path(home))
        try:
            yield session, only
        finally:
            session.plugin.close()

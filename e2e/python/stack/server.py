"""Serve one OpenStack service on loopback.

usage: python -m stack.server SERVICE FOLDER KEYSTONE_PORT NEUTRON_PORT NOVA_PORT UNUSED_PORT
"""

import base64
import importlib
import os
import shutil
import subprocess
import sys
from pathlib import Path
from string import Template

from stack.census import with_census

HERE = Path(__file__).resolve().parent
VENV = Path(sys.prefix)
# Each service's WSGI module and threads. SQLite takes one writer, and Nova mostly waits for Neutron.
SERVICES = {
    "keystone": ("keystone.wsgi.api", 1),
    "neutron": ("neutron.wsgi.api", 1),
    "nova": ("nova.wsgi.osapi_compute", 4),
}
ADMIN_PASSWORD = "testenv-password"


def configure(service: str, folder: Path, urls: dict[str, str]) -> None:
    keystone = f"{urls['keystone']}/v3"
    login = (
        f"auth_type = password\nauth_url = {keystone}\nusername = admin\npassword = {ADMIN_PASSWORD}\n"
        "project_name = admin\nuser_domain_id = default\nproject_domain_id = default"
    )
    checking = f"www_authenticate_uri = {keystone}\ninterface = public\nservice_token_roles = admin\n{login}"
    template = Template((HERE / "base.conf").read_text() + (HERE / f"{service}.conf").read_text())
    text = template.substitute(
        urls, service=service, folder=folder, venv=VENV, login=login, token_checking=checking
    )
    (folder / f"{service}.conf").write_text(text)
    os.environ[f"OS_{service.upper()}_CONFIG_DIR"] = str(folder)
    os.environ["OS_NEUTRON_CONFIG_FILES"] = "neutron.conf"
    (folder / "api-paste.ini").symlink_to(VENV / "etc/nova/api-paste.ini")
    (folder / "keys").mkdir(mode=0o700)
    for name in ("0", "1"):
        (folder / "keys" / name).write_bytes(base64.urlsafe_b64encode(os.urandom(32)))


def build_databases(service: str, folder: Path) -> None:
    manage = [str(VENV / f"bin/{service}-manage"), "--config-file", str(folder / f"{service}.conf")]
    bootstrap = ["bootstrap", "--bootstrap-password", ADMIN_PASSWORD, "--bootstrap-region-id", "RegionOne"]
    steps = {
        "keystone": [[*manage, "db_sync"], [*manage, *bootstrap]],
        "neutron": [[sys.executable, "-m", "stack.neutron_schema", str(folder / "neutron.db")]],
        "nova": [[*manage, "api_db", "sync"], [*manage, "db", "sync"]],
    }
    for step in steps[service]:
        subprocess.run(step, check=True)


def provide_databases(service: str, folder: Path) -> None:
    """Building empty databases takes most of a first start, so they are kept with the environment."""
    kept = VENV / f"empty-{service}"
    if kept.exists():
        shutil.copytree(kept, folder, dirs_exist_ok=True)
        return
    build_databases(service, folder)
    draft = VENV / f"empty-{service}.{os.getpid()}"
    draft.mkdir()
    for database in folder.glob("*.db"):
        shutil.copy(database, draft)
    try:
        draft.rename(kept)
    except OSError:
        # Another run got there first.
        shutil.rmtree(draft)


def main() -> None:
    service, folder = sys.argv[1], Path(sys.argv[2])
    ports = dict(zip([*SERVICES, "placement"], map(int, sys.argv[3:]), strict=True))
    configure(service, folder, {name: f"http://127.0.0.1:{port}" for name, port in ports.items()})
    provide_databases(service, folder)
    # The services read the command line as they are imported.
    del sys.argv[1:]
    module, threads = SERVICES[service]
    application = with_census(importlib.import_module(module).application, folder)
    # Imported last, since a service may patch the standard library as it loads.
    from cheroot.wsgi import Server

    address = ("127.0.0.1", ports[service])
    Server(address, application, numthreads=threads, max=threads, request_queue_size=128).safe_start()


if __name__ == "__main__":
    main()

"""Install the test environment's pinned tools into the user's cache.

usage: install.py [TOOLSET...]

Each file in pins/ is one toolset. For each name, given as an argument or else as a line on standard
input, this prints the folder that holds it. Progress goes to standard error.
"""

import fcntl
import hashlib
import os
import shutil
import subprocess
import sys
import time
from pathlib import Path

HERE = Path(__file__).resolve().parent
CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "holdfast" / "tools"


def say(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


def run(*command: str | Path) -> None:
    """Run a step with its output on standard error: standard output carries only folders."""
    subprocess.run(command, check=True, stdin=subprocess.DEVNULL, stdout=sys.stderr)


def install_pip(pins: Path, prefix: Path) -> None:
    run(sys.executable, "-m", "venv", prefix)
    # The pins name every package, so there is nothing to resolve.
    command = [str(prefix / "bin/pip"), "install", "--no-deps", "--no-compile", "-r", str(pins)]
    total = len(pins.read_text().split())
    with subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, text=True) as pip:
        fetching = (line for line in pip.stdout or () if line.startswith("Collecting"))
        for count, _ in enumerate(fetching, start=1):
            if count % 20 == 0:
                say(f"  {count} of {total} packages")
    if pip.returncode:
        raise subprocess.CalledProcessError(pip.returncode, command)


def install_conda(pins: Path, prefix: Path) -> None:
    run(ensure("rattler") / "bin/python", HERE / "conda_forge.py", prefix, *pins.read_text().split())


def ensure(name: str) -> Path:
    """Return the toolset's folder, installing it first if it is missing or was left half done."""
    pins = next((HERE / "pins").glob(f"{name}.*"), None)
    if pins is None:
        sys.exit(f"There is no toolset {name!r}. The toolsets are the files in {HERE / 'pins'}.")
    is_pip = pins.suffix == ".pip"
    # A virtual environment works only with the Python that made it.
    identity = pins.read_text() + (sys.version if is_pip else "")
    prefix = CACHE / f"{name}-{hashlib.sha256(identity.encode()).hexdigest()[:10]}"
    complete = prefix / ".complete"
    CACHE.mkdir(parents=True, exist_ok=True)
    with (CACHE / f"{name}.lock").open("w") as lock:
        try:
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            say(f"Waiting for another process to install {name}")
            fcntl.flock(lock, fcntl.LOCK_EX)
        if not complete.exists():
            say(f"Installing {name} into {prefix}")
            started = time.monotonic()
            # Both kinds of environment embed their own path, so they cannot be built aside and renamed.
            shutil.rmtree(prefix, ignore_errors=True)
            (install_pip if is_pip else install_conda)(pins, prefix)
            complete.touch()
            say(f"Installed {name} in {time.monotonic() - started:.0f} s")
    return prefix


def main() -> None:
    for name in sys.argv[1:] or map(str.strip, sys.stdin):
        try:
            print(ensure(name), flush=True)
        except subprocess.CalledProcessError as error:
            sys.exit(f"Could not install {name}: {error} Mend the cause shown above and run again.")


if __name__ == "__main__":
    main()

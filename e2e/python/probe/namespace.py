"""A network with nothing but loopback, as the test environment has."""

import ctypes
import fcntl
import os
import socket
import struct
import sys
from pathlib import Path

NEW_NETWORK, NEW_USER = 0x40000000, 0x10000000
SET_FLAGS, UP = 0x8914, 1


def isolate() -> None:
    """Call it first: a process with threads cannot enter a user namespace."""
    unshare, uid, gid = ctypes.CDLL(None).unshare, os.getuid(), os.getgid()
    if unshare(NEW_NETWORK):
        if unshare(NEW_USER | NEW_NETWORK):
            print(
                "This system grants no network namespace, so only the stub stands in the way.",
                file=sys.stderr,
            )
            return
        for name, text in [
            ("setgroups", "deny"),
            ("uid_map", f"{uid} {uid} 1"),
            ("gid_map", f"{gid} {gid} 1"),
        ]:
            Path("/proc/self", name).write_text(text)
    with socket.socket() as any_socket:
        fcntl.ioctl(any_socket, SET_FLAGS, struct.pack("16sH22x", b"lo", UP))

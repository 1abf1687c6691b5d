"""Opens listening sockets, with one clear line when that fails, and limits their connections."""

import errno
import os
import socket
import sys
from contextlib import ExitStack

from otlp_detector.config.components import join_endpoint, split_endpoint
from otlp_detector.errors import ConfigError

if sys.platform != "win32":
    import resource

MAX_FILES, _RESERVED_FILES = 10_240, 256
MIN_CONNECTIONS = 32


def raise_file_limit() -> None:
    """Many systems start a process with a low limit on open files, and let it ask for more."""
    if sys.platform != "win32":
        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        if 0 <= soft < MAX_FILES:
            resource.setrlimit(resource.RLIMIT_NOFILE, (hard if 0 <= hard < MAX_FILES else MAX_FILES, hard))


def max_connections(listeners: int) -> int:
    """For each listener, so that connections cannot take the files that the ledger and the probes need."""
    files = MAX_FILES if sys.platform == "win32" else resource.getrlimit(resource.RLIMIT_NOFILE)[0]
    return max(((files if 0 <= files < MAX_FILES else MAX_FILES) - _RESERVED_FILES) // listeners, MIN_CONNECTIONS)


def listen(endpoint: str) -> list[socket.socket]:
    """A socket for each of the host's addresses, all on one port. One that is taken fails them all."""
    host, port = split_endpoint(endpoint)
    sockets: list[socket.socket] = []
    try:
        found = socket.getaddrinfo(host or None, port, type=socket.SOCK_STREAM, flags=socket.AI_PASSIVE)
        with ExitStack() as stack:
            for family, address in sorted({(family, address) for family, _, _, _, address in found}):
                try:
                    opened = socket.create_server((address[0], port, *address[2:]), family=family, backlog=1024)
                except OSError as error:
                    if sockets and error.errno != errno.EADDRINUSE:
                        continue  # `localhost` names ::1 even where IPv6 is off.
                    raise
                sockets.append(stack.enter_context(opened))
                port = opened.getsockname()[1]
            stack.pop_all()
    except (OSError, UnicodeError) as error:
        number = getattr(error, "errno", None) or 0
        cause = os.strerror(number).lower() if number > 0 else "the host is unknown"
        raise ConfigError(f"cannot listen on {endpoint} ({cause}); free it, or set another endpoint") from None
    return sockets


def address(opened: socket.socket) -> str:
    return join_endpoint(*opened.getsockname()[:2])

"""The running service of one home: its lock, its record, and its socket."""

import json
import os
import socket
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import NamedTuple

import psutil
from filelock import FileLock, Timeout

from qbm.errors import QbmError
from qbm.settings import Settings
from qbm_loaders.neo4j_server.stopping import ask_to_stop

STOP_SECONDS = 45


class Service(NamedTuple):
    pid: int
    url: str


def service_url(settings: Settings) -> str:
    host = {"127.0.0.1": "localhost", "0.0.0.0": "localhost"}.get(settings.host, settings.host)
    return f"http://[{host}]:{settings.port}" if ":" in host else f"http://{host}:{settings.port}"


def _lock(settings: Settings) -> FileLock:
    # The system releases it however its holder ends, so a stale record misleads no one.
    return FileLock(settings.home / "service.lock")


def running_service(settings: Settings) -> Service | None:
    record = settings.home / "service.json"
    if not record.exists():
        return None
    with suppress(Timeout), _lock(settings).acquire(timeout=0):
        return None
    fields = json.loads(record.read_bytes())
    return Service(fields["pid"], fields["url"])


@contextmanager
def sole_service(settings: Settings) -> Iterator[socket.socket]:
    """Claim the home and the port, before anything slow is begun."""
    settings.home.mkdir(parents=True, exist_ok=True)
    try:
        held = _lock(settings).acquire(timeout=0.5)
    except Timeout:
        other = running_service(settings)
        where = f" at {other.url} (process {other.pid})" if other else ""
        raise QbmError(f"QBM is already running{where}. `qbm down` stops it.") from None
    with held, bind(settings) as listener:
        record = {"format_version": 1, "pid": os.getpid(), "url": service_url(settings)}
        (settings.home / "service.json").write_text(json.dumps(record), encoding="utf-8")
        yield listener


def bind(settings: Settings) -> socket.socket:
    family = socket.AF_INET6 if ":" in settings.host else socket.AF_INET
    try:
        listener = socket.create_server((settings.host, settings.port), family=family)
    except OSError as error:
        raise QbmError(
            f"Cannot listen on port {settings.port} of {settings.host}: "
            f"{os.strerror(error.errno or 0)}. Free it, or set QBM_PORT to another."
        ) from error
    # Accepted sockets inherit this. Without it each reply waits 40 ms for an acknowledgement.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def stop_service(settings: Settings) -> bool:
    """Stop this home's service and wait until it is gone. False if none was running."""
    service = running_service(settings)
    if service is None:
        return False
    with suppress(psutil.NoSuchProcess):
        process = psutil.Process(service.pid)
        ask_to_stop(process)
        try:
            _lock(settings).acquire(timeout=STOP_SECONDS).lock.release()
        except Timeout:
            process.kill()
    return True

"""Runs a command in its home's service, where the graph is in memory, or else in this process.

It is the same function either way, so it prints the same. The service is reached by a socket that
lies in the home, and so answers for no other. This module must import nothing that is slow.
"""

from __future__ import annotations

import json
import os
import socket
import sys
from collections.abc import Callable, Iterator, Mapping
from contextlib import chdir, contextmanager, suppress
from contextvars import ContextVar
from functools import wraps
from hashlib import sha256
from io import BytesIO, TextIOWrapper
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple, ParamSpec, TypeVar

from qbm.errors import QbmError, UnavailableError

if TYPE_CHECKING:
    from qbm.engine import BehaviorMasteryEngine
    from qbm.settings import Settings

P = ParamSpec("P")
T = TypeVar("T")

ROUTE = "/command"
_LARGEST_CALL = 2_000_000
"""A larger one is work enough to hold up the service's other callers, and to dwarf a start."""
_WAIT_SECONDS = 60


class Caller(NamedTuple):
    """The command for which the service is running a function."""

    engine: BehaviorMasteryEngine
    settings: dict[str, Any]
    stdout: TextIOWrapper
    screen: dict[str, Any]


caller: ContextVar[Caller | None] = ContextVar("caller", default=None)
_FUNCTIONS: dict[str, Callable[..., object]] = {}


def served(function: Callable[P, T]) -> Callable[P, T]:
    """Its arguments and result are JSON values, and it prints through ``common`` alone.

    It must be harmless to repeat: if the service fails to answer, it is run here.
    """
    name = f"{function.__module__}.{function.__name__}"
    _FUNCTIONS[name] = function

    @wraps(function)
    def run(*args: P.args, **kwargs: P.kwargs) -> T:
        done = None if caller.get() else _call({"name": name, "args": args, "kwargs": kwargs})
        if done is None:
            return function(*args, **kwargs)
        sys.stdout.flush()
        sys.stdout.buffer.write(done["printed"].encode("latin-1"))
        if "error" in done:
            raise QbmError(done["error"])
        result: T = done["result"]
        return result

    return run


def carry_out(call: Mapping[str, Any], engine: BehaviorMasteryEngine, home: Path) -> bytes:
    """The service's side. While the graph is away, the command is left to find out why."""
    printed = BytesIO()
    stdout = TextIOWrapper(printed, call["encoding"], call["errors"], write_through=True)
    token = caller.set(Caller(engine, call["settings"] | {"home": home}, stdout, call["screen"]))
    try:
        done = {"result": _FUNCTIONS[call["name"]](*call["args"], **call["kwargs"])}
    except UnavailableError:
        raise
    except QbmError as error:
        done = {"error": str(error)}
    finally:
        caller.reset(token)
    return json.dumps(done | {"printed": printed.getvalue().decode("latin-1")}).encode()


def home_folder() -> Path:
    """``Settings().home``, without the time that importing the settings takes."""
    from platformdirs import user_data_path

    return Path(os.environ.get("QBM_HOME") or user_data_path("qbm", appauthor=False)).expanduser()


@contextmanager
def command_sockets(settings: Settings) -> Iterator[list[socket.socket]]:
    """The socket to listen on; none if another service of this home has it, or if it fails."""
    path = _socket_path(settings.home)
    listener = None
    with suppress(OSError), _connection(path) as other:
        if not other and hasattr(socket, "AF_UNIX"):
            path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            path.unlink(missing_ok=True)
            with chdir(path.parent):
                listener = socket.create_server(path.name, family=socket.AF_UNIX)
    try:
        yield [listener] if listener else []
    finally:
        if listener:
            listener.close()
            path.unlink(missing_ok=True)


def _socket_path(home: Path) -> Path:
    """Named for this installation of QBM and the Neo4j in use, so that neither can differ."""
    neo4j = sorted(pair for pair in os.environ.items() if pair[0].startswith("NEO4J_") and pair[1])
    source = Path(__file__).resolve()
    name = sha256(ascii([str(source), source.stat().st_mtime, neo4j]).encode()).hexdigest()
    return home / "commands" / f"{name[:16]}.sock"


@contextmanager
def _connection(path: Path) -> Iterator[socket.socket | None]:
    if not path.is_socket():
        yield None
        return
    with socket.socket(socket.AF_UNIX) as connection:
        connection.settimeout(_WAIT_SECONDS)
        # A socket's address has about 100 characters at most, and a home's path may have more.
        with chdir(path.parent):
            refused = connection.connect_ex(path.name)
        yield None if refused else connection


def _call(call: dict[str, Any]) -> Any:
    """What the service made of it, or None."""
    with suppress(OSError, ValueError), _connection(_socket_path(home_folder())) as connection:
        if connection and len(body := json.dumps(call | _surroundings())) <= _LARGEST_CALL:
            # HTTP/1.0 needs no client library: the reply is whatever comes until the end.
            head = f"POST {ROUTE} HTTP/1.0\r\nContent-Length: {len(body)}\r\n\r\n"
            connection.sendall((head + body).encode())
            with connection.makefile("rb") as reply:
                status, _, content = reply.read().partition(b"\r\n\r\n")
            if status.split()[1:2] == [b"200"]:
                return json.loads(content)
    return None


def _surroundings() -> dict[str, Any]:
    from rich.console import Console

    screen = Console()
    return {
        "settings": {k[4:].lower(): v for k, v in os.environ.items() if k[:4] == "QBM_" and v},
        "encoding": sys.stdout.encoding,
        "errors": sys.stdout.errors,
        "screen": {
            "force_terminal": screen.is_terminal,
            "color_system": screen.color_system,
            "no_color": screen.no_color,
            "width": screen.width,
            "height": screen.height,
        },
    }

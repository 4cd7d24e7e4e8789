"""Why the server cannot start, in words that a user can act on."""

import re
import socket
from pathlib import Path

from qbm.errors import QbmError
from qbm.settings import Settings

LOOPBACK = "127.0.0.1"
TELLING = re.compile(r"\bERROR\b|^Error|^Caused by|^Exception|^[\w.]+(Exception|Error)\b")
MOST_LINES = 5
LONGEST_LINE = 400


def check_ports(settings: Settings) -> None:
    """Refuse ports that Neo4j could not listen on, before it spends seconds finding out."""
    ports = {"QBM_BOLT_PORT": settings.bolt_port, "QBM_BROWSER_PORT": settings.browser_port}
    if len({*ports.values(), settings.port}) < 3:
        raise QbmError(
            f"QBM_BOLT_PORT ({settings.bolt_port}), QBM_BROWSER_PORT ({settings.browser_port}) "
            f"and QBM_PORT ({settings.port}) must be three different ports."
        )
    refusals = []
    for setting, port in ports.items():
        try:
            socket.create_server((LOOPBACK, port)).close()
        except OSError as error:
            state = "not open to this user" if isinstance(error, PermissionError) else "taken"
            refusals.append(f"Port {port} is {state}: set {setting} to a free port.")
    if refusals:
        raise QbmError(" ".join([*refusals, "To use a Neo4j that already runs, set NEO4J_URI."]))


def telling_lines(log: Path) -> str:
    """The log's last errors and their causes without stack frames, or else its last lines."""
    text = log.read_text(encoding="utf-8", errors="replace") if log.exists() else ""
    lines = [line for line in text.splitlines() if line.strip() and not line.startswith("\t")]
    telling = list(dict.fromkeys(filter(TELLING.search, lines))) or lines
    return "".join(f"\n  {line[:LONGEST_LINE]}" for line in telling[-MOST_LINES:])

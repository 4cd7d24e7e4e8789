"""The folders of the server's two databases: ``system`` has the logins, ``neo4j`` the graph.

Neo4j recovers from a kill at any time except while it creates a database, which it then never
opens again. So a database is marked as new until the server has opened Bolt.
"""

import time
from pathlib import Path

NAMES = ("system", "neo4j")


def set_aside(data: Path, name: str) -> None:
    """Move a database to where Neo4j does not see it, and so makes it anew."""
    former = data / "former" / f"{name}-{time.time_ns()}"
    for part in ("databases", "transactions"):
        if (data / part / name).exists():
            former.mkdir(parents=True, exist_ok=True)
            (data / part / name).rename(former / part)


def mark_new(data: Path) -> None:
    """Mark the databases that the coming start will create."""
    for name in NAMES:
        if not (data / "databases" / name).exists():
            _mark(data, name).touch()


def mark_created(data: Path) -> None:
    for name in NAMES:
        _mark(data, name).unlink(missing_ok=True)


def drop_half_created(data: Path, last_log: Path) -> None:
    """Drop what the last start was creating, if its log shows that no client can have written."""
    marked = [name for name in NAMES if _mark(data, name).exists()]
    if marked and last_log.exists() and b"Bolt enabled" not in last_log.read_bytes():
        for name in marked:
            set_aside(data, name)
    mark_created(data)


def _mark(data: Path, name: str) -> Path:
    return data / f"{name}.new"

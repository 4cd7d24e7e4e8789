"""The graph in each format in which it can be taken away, with the build's hash and the credits."""

import json
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from qbm.export.graphml import graphml_bytes
from qbm.export.spreadsheet import csv_bytes
from qbm.export.tables import FlatRow, edge_records, link_records
from qbm.graph.model import FORMAT_VERSION
from qbm.graph.reply import labelling_note
from qbm.graph.snapshot import Snapshot
from qbm.lookup.texts import sources

_CSV = "text/csv; charset=utf-8"


class File(NamedTuple):
    media_type: str
    content: Callable[[Snapshot], bytes]


def json_bytes(content: Any) -> bytes:
    return (json.dumps(content, ensure_ascii=False, indent=1, sort_keys=True) + "\n").encode()


def stamp_of(snapshot: Snapshot) -> dict[str, Any]:
    return {"build_hash": snapshot.build.hash, "format_version": FORMAT_VERSION}


def credits(snapshot: Snapshot) -> list[dict[str, Any]]:
    return [s.model_dump(exclude={"loaded"}) for s in sources(snapshot).answer if s.loaded]


def _about(snapshot: Snapshot) -> dict[str, Any]:
    note = labelling_note(snapshot.build)
    return stamp_of(snapshot) | {"note": note, "credits": credits(snapshot)}


def _csv(snapshot: Snapshot, records: Sequence[FlatRow]) -> bytes:
    """The stamp is on every row, so that it stays with whatever is copied out."""
    rows = [record | stamp_of(snapshot) for record in records]
    return csv_bytes(list(rows[0]), (list(row.values()) for row in rows))


FILES = {
    "graph.json": File("application/json", lambda s: json_bytes(s.graph.model_dump() | _about(s))),
    "graph.graphml": File("application/graphml+xml", lambda s: graphml_bytes(s, _about(s))),
    "edges.csv": File(_CSV, lambda s: _csv(s, edge_records(s))),
    "links.csv": File(_CSV, lambda s: _csv(s, link_records(s))),
    "credits.csv": File(_CSV, lambda s: _csv(s, credits(s))),
}

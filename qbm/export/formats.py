"""The graph in each format in which it can be taken away, with the build's hash and the credits."""

import json
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from qbm.export.graphml import graphml_bytes
from qbm.export.tables import FlatRow, edge_records, link_records, node_records, verse_records
from qbm.graph.model import FORMAT_VERSION
from qbm.graph.reply import labelling_note
from qbm.graph.snapshot import Snapshot
from qbm.lookup.texts import sources
from qbm.spreadsheets import CSV, XLSX, Rows, csv_bytes, table_of, xlsx_bytes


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


def _table(snapshot: Snapshot, name: str) -> tuple[list[str], Rows]:
    """The stamp is on every row, so that it stays with whatever is copied out."""
    return table_of([record | stamp_of(snapshot) for record in _TABLES[name](snapshot)])


def _csv(name: str) -> File:
    return File(CSV, lambda snapshot: csv_bytes(*_table(snapshot, name)))


def _workbook(snapshot: Snapshot) -> bytes:
    return snapshot.memo(
        "workbook", lambda: xlsx_bytes({name: _table(snapshot, name) for name in _TABLES})
    )


_TABLES: dict[str, Callable[[Snapshot], Sequence[FlatRow]]] = {
    "edges": edge_records,
    "links": link_records,
    "nodes": node_records,
    "verses": verse_records,
    "credits": credits,
}
FILES = {
    "graph.json": File("application/json", lambda s: json_bytes(s.graph.model_dump() | _about(s))),
    "graph.graphml": File("application/graphml+xml", lambda s: graphml_bytes(s, _about(s))),
    **{f"{name}.csv": _csv(name) for name in _TABLES},
    "graph.xlsx": File(XLSX, _workbook),
}

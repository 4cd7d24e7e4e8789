"""Notices edits to the commentaries, which are too large to be held and hashed in a snapshot."""

import hashlib

from qbm.errors import UnavailableError
from qbm.graph.build import Build
from qbm.graph.store import GraphStore, Row
from qbm.settings import Settings

INTACT_RECORD = "intact-at"
EDITED = "The graph in Neo4j has been edited since it was built. `qbm build` repairs it."


class ChangedGraphError(UnavailableError):
    """Neo4j does not hold what its ``(:Build)`` says: a rebuild is landing, or it was edited."""


def text_hash(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:16]


def unedited(chunk: Row) -> Row:
    """A chunk that was read from Neo4j, if its text is still the one that was loaded."""
    if text_hash(str(chunk["text"])) != chunk["text_hash"]:
        raise ChangedGraphError(EDITED)
    return chunk


def commentary_hash(store: GraphStore) -> str:
    """Of the chunks, their mentions, the sources and the surahs. It takes a few seconds."""
    rows = store.stream("read/fingerprints")
    total = sum(int.from_bytes(hashlib.sha256(repr(row["item"]).encode()).digest()) for row in rows)
    return f"{total % 2**256:064x}"


def is_untouched(store: GraphStore, settings: Settings) -> bool:
    """Whether nothing at all has been written since a build last found the store intact."""
    record = settings.home / INTACT_RECORD
    return record.exists() and record.read_text(encoding="utf-8") == store.last_write()


def commentary_is_intact(store: GraphStore, build: Build, settings: Settings) -> bool:
    return is_untouched(store, settings) or commentary_hash(store) == build.commentary_hash


def note_intact(store: GraphStore, settings: Settings) -> None:
    (settings.home / INTACT_RECORD).write_text(store.last_write(), encoding="utf-8")

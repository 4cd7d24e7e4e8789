"""Notices edits to what QBM wrote. A user's own labels, properties and relationships are none."""

import hashlib

from pydantic_core import to_json

from qbm.errors import UnavailableError
from qbm.graph.build import Build
from qbm.graph.schema import own_properties
from qbm.graph.store import GraphStore
from qbm.messages import say
from qbm.settings import Settings

INTACT_RECORD = "intact-at"


class ChangedGraphError(UnavailableError):
    """Neo4j does not hold what its ``(:Build)`` says: a rebuild is landing, or it was edited."""

    def __init__(self) -> None:
        super().__init__(say("store-edited"))


def commentary_hash(store: GraphStore) -> str:
    """Of all the texts that no snapshot holds, and their mentions. It takes a few seconds."""
    labels = ("Chunk", "Hadith", "Source", "Surah")
    names = {n.lower(): sorted(own_properties("nodes", n)) for n in labels}
    names["mention"] = sorted(own_properties("relationships", "TERM_IN"))
    rows = (
        to_json(row["item"], fallback=str) for row in store.stream("read/fingerprints", **names)
    )
    return f"{sum(int.from_bytes(hashlib.sha256(row).digest()) for row in rows) % 2**256:064x}"


def is_untouched(store: GraphStore, settings: Settings) -> bool:
    """Whether nothing at all has been written since a build last found the store intact."""
    record = settings.home / INTACT_RECORD
    return record.exists() and record.read_text(encoding="utf-8") == store.last_write()


def commentary_is_intact(store: GraphStore, build: Build, settings: Settings) -> bool:
    return is_untouched(store, settings) or commentary_hash(store) == build.commentary_hash


def note_intact(store: GraphStore, settings: Settings) -> None:
    (settings.home / INTACT_RECORD).write_text(store.last_write(), encoding="utf-8")

"""Chunks of commentary, and the one way to read them from Neo4j.

They are too many to hold, so each carries a hash of all that it says, its source and its verses
included, and is checked whenever it is read.
"""

import hashlib
import json
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, fields
from typing import Literal

from pydantic import Field, computed_field
from pydantic_core import to_json

from qbm.graph.integrity import ChangedGraphError
from qbm.graph.model import Frozen
from qbm.graph.store import GraphStore, Row
from qbm.messages import say

PAGE_MARK = re.compile(r"&;\s*(\d+)\s*-\s*(\d+)\s*&;|\[\s*ص\s*:\s*(\d+)\s*\]")
"""Where a printed page begins: al-Tabari's volume and page, or al-Qurtubi's page."""


class Erratum(Frozen):
    """A known fault of the digital text, which is itself left as it is."""

    kind: Literal["misprint", "fragment"]
    char_start: int
    char_end: int
    printed: str = Field("", description="The misprinted words.")
    reads: str = Field("", description="What should stand there.")

    @computed_field  # type: ignore[prop-decorator]
    @property
    def note(self) -> str:
        return say(f"store-erratum-{self.kind}", printed=self.printed, reads=self.reads)


@dataclass(frozen=True, slots=True)
class Chunk:
    """A slice of the upstream entry ``entry_key``, from the offset ``entry_start``.

    ``id`` is the source, the first verse commented on and an ordinal: ``saadi:2:183:1``.
    ``verse_keys`` are in order, but a comment on a refrain has verses that are not adjacent.
    ``truncated`` is set on every chunk of an entry that is cut off upstream, and ``refiled``
    where ``verse_keys`` are not the verses under which the upstream file holds it.
    """

    id: str
    source: str
    verse_keys: tuple[str, ...]
    entry_key: str
    entry_start: int
    text: str
    truncated: bool = False
    refiled: bool = False
    errata: tuple[Erratum, ...] = ()

    def is_sound(self, start: int, end: int) -> bool:
        """Whether these characters may be evidence: no erratum touches them."""
        return all(end <= fault.char_start or fault.char_end <= start for fault in self.errata)


_FIELDS = [field.name for field in fields(Chunk)]


def chunk_properties(chunk: Chunk) -> Row:
    errata = [erratum.model_dump(exclude={"note"}) for erratum in chunk.errata]
    row = {name: getattr(chunk, name) for name in _FIELDS} | {
        "verse_keys": list(chunk.verse_keys),
        "errata": json.dumps(errata, ensure_ascii=False) if errata else None,
    }
    return row | {"text_hash": _hash(row)}


def chunk_from(row: Row) -> Chunk:
    """Unchecked: whatever serves a chunk calls ``unedited``."""
    errata = tuple(Erratum(**erratum) for erratum in json.loads(row.get("errata") or "[]"))
    held = {name: row.get(name) for name in _FIELDS}
    return Chunk(**held | {"verse_keys": tuple(row["verse_keys"]), "errata": errata})  # type: ignore[arg-type]


def is_unedited(row: Row) -> bool:
    return _hash(row) == row.get("text_hash")


def unedited(row: Row) -> Chunk:
    if not is_unedited(row):
        raise ChangedGraphError
    return chunk_from(row)


def chunks_by_id(store: GraphStore, ids: Iterable[str]) -> list[Chunk]:
    return [unedited(row["item"]) for row in store.read("read/chunks", ids=list(ids))]


def chunks_on(store: GraphStore, verse_key: str, sources: Sequence[str]) -> list[Chunk]:
    """Oldest commentator first. The verses that a chunk names decide, not its relationships."""
    rows = store.read("read/chunks_on_verse", key=verse_key, sources=sources)
    chunks = (unedited(row["item"]) for row in rows)
    return [chunk for chunk in chunks if verse_key in chunk.verse_keys]


def chunks_like(store: GraphStore, query: str, sources: Sequence[str], limit: int) -> list[Chunk]:
    """Best first, for a query in Lucene's syntax."""
    rows = store.read("read/like_chunks", query=query, sources=sources, limit=limit)
    return [unedited(row["item"]) for row in rows]


def chunks_of(store: GraphStore, source: str) -> Iterator[Chunk]:
    """A whole commentary, to be searched or counted. Chunks that were edited are left out."""
    rows = (row["item"] for row in store.stream("read/chunks_of_source", source=source))
    return (chunk_from(row) for row in rows if is_unedited(row))


def _hash(row: Row) -> str:
    content = to_json([row.get(name) for name in _FIELDS], fallback=str)
    return hashlib.sha256(content).hexdigest()[:16]

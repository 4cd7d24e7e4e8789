"""The texts in which evidence stands, and where in them the two ends of its relation are."""

from collections.abc import Iterable
from typing import NamedTuple

from qbm.graph.model import Citation, EvidenceRef, Statement
from qbm.graph.snapshot import Snapshot
from qbm.lookup.texts import read_chunks
from qbm_api.pages.marking import Located


class End(NamedTuple):
    char_start: int
    char_end: int
    verdict: str


class Context:
    def __init__(self, snapshot: Snapshot, edge: Statement, shown: Iterable[EvidenceRef]) -> None:
        self._snapshot = snapshot
        self._ends = {edge.source: "end source", edge.target: "end target"}
        ids = [piece.chunk_id for ref in shown for piece in ref.passage or (ref,)]
        self.chunks, self.verses = read_chunks(snapshot, list(filter(None, ids))), snapshot.verses

    def spans(self, piece: Citation) -> list[Located]:
        """The cited words of a verse and, within them, those that are linked to either end."""
        ends = (
            End(mention.char_start, mention.char_end, self._ends[mention.entity_id])
            for mention in self._snapshot.mentions_in(piece.verse_key)
            if mention.entity_id in self._ends
            and max(mention.char_start, piece.char_start) < min(mention.char_end, piece.char_end)
        )
        return [piece, *sorted(ends, key=lambda end: end.char_start - end.char_end)]

"""What answers are checked against: the corpus files, and Neo4j by the scorer's own Cypher."""

import json
from collections import defaultdict
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any, NamedTuple

from qbm.graph.commentary import Chunk
from qbm.graph.store import GraphStore, Row
from qbm.registry.sources import TAFSIRS
from qbm.settings import Settings
from qbm_api.release.evaluation.questions import Effect
from qbm_loaders.corpus.quran import read_quran
from qbm_loaders.corpus.tafsir import read_chunks

_SIGNS: dict[str, Effect] = {
    "PREVENTS": "prevents",
    "OPPOSITE": "opposes",
    "PRESCRIBED_FOR": "counsels",
}


@dataclass(frozen=True)
class CorpusFiles:
    """The corpus as its files have it, never as Neo4j does."""

    verses: Mapping[str, str]
    comments: Callable[[str], Mapping[str, Chunk]]
    """A commentary's chunks by id."""


def benchmark_texts(settings: Settings) -> CorpusFiles:
    """A commentary is read when an answer first quotes it."""

    @cache
    def comments(source: str) -> dict[str, Chunk]:
        chunks = read_chunks(source, settings) if source in TAFSIRS else []
        return {chunk.id: chunk for chunk in chunks}

    return CorpusFiles({key: verse.text for key, verse in read_quran().items()}, comments)


class Edge(NamedTuple):
    source: str
    sign: Effect
    target: str

    def __str__(self) -> str:
        return " ".join(self)


class Facts:
    def __init__(self, store: GraphStore, texts: CorpusFiles) -> None:
        self.texts = texts
        self._store = store
        self._computed: dict[tuple[str, str | None], Row] = {}
        self.labels: dict[str, list[str]] = {
            row["id"]: row["labels"] for row in store.read("evaluation/entities")
        }
        self.edges: dict[str, Edge] = {}
        self.evidence: dict[str, set[tuple[str, int, int]]] = defaultdict(set)
        """The addresses of the words that state each edge."""
        self.verses_on: dict[str, set[str]] = defaultdict(set)
        """The verses in which each entity is mentioned, acts, is placed or is related."""
        for row in store.read("evaluation/edges"):
            self._add_edge(row)
        for row in store.read("evaluation/links"):
            cited = (json.loads(citation)["verse_key"] for citation in row["citations"])
            self.verses_on[row["id"]].update(row["verse_keys"], cited)

    def _add_edge(self, row: Row) -> None:
        edge = Edge(row["source"], _SIGNS.get(row["type"], "promotes"), row["target"])
        self.edges[row["id"]] = edge
        for reference in row["evidence"]:
            pieces: list[dict[str, Any]] = json.loads(reference["passage"] or "[]")
            for piece in (reference, *pieces):
                place = piece["chunk_id"] or piece["verse_key"]
                self.evidence[row["id"]].add((place, piece["char_start"], piece["char_end"]))
                self.verses_on[edge.source].add(piece["verse_key"])
                self.verses_on[edge.target].add(piece["verse_key"])

    def compute(self, name: str, entity: str | None = None) -> Row:
        """The one row of a statement under ``evaluation/``."""
        if (name, entity) not in self._computed:
            rows = self._store.read(f"evaluation/{name}", entity=entity)
            self._computed[name, entity] = rows[0]
        return self._computed[name, entity]

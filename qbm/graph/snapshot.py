"""One build's claims, read from Neo4j and checked against its hash, and the Quran beside them."""

import gc
from collections import defaultdict
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from qbm.graph.amendments import caught_up
from qbm.graph.build import Build
from qbm.graph.integrity import ChangedGraphError, commentary_hash, is_untouched
from qbm.graph.model import Counsel, EdgeV3, GraphV3, Mention
from qbm.graph.quran import Memoising, Quran
from qbm.graph.rows import read_graph, verse_from, verses_hash
from qbm.graph.store import GraphStore
from qbm.settings import Settings
from qbm.text.index import QuranIndex

T = TypeVar("T")


class Snapshot(Memoising):
    """Never changes, so whatever is answered from one snapshot is of one build."""

    def __init__(self, store: GraphStore, build: Build, graph: GraphV3, quran: Quran) -> None:
        super().__init__()
        self.store = store
        self.build = build
        self.graph = graph
        self.quran = quran
        self.verses = quran.verses
        self.nodes = {node.id: node for node in graph.nodes}
        self.edges = {edge.id: edge for edge in graph.edges}
        self._from = _grouped(graph.edges, lambda edge: edge.source)
        self._to = _grouped(graph.edges, lambda edge: edge.target)
        self.statements = {each.id: each for each in graph.statements}
        self._for = _grouped(graph.counsel, lambda counsel: counsel.target)
        self._by = _grouped(graph.counsel, lambda counsel: counsel.source)
        self._of = _grouped(graph.mentions, lambda mention: mention.entity_id)
        self._in = _grouped(graph.mentions, lambda mention: mention.verse_key)

    @classmethod
    def read(cls, store: GraphStore, build: Build, earlier: "Snapshot | None" = None) -> "Snapshot":
        """The verses are read only if the ``earlier`` snapshot does not have them."""
        held = earlier.quran if earlier and earlier.build.verses_hash == build.verses_hash else None
        # Half a million objects, none of them garbage: collecting meanwhile doubles the time.
        gc.disable()
        try:
            # Together, since a server that has just started takes seconds to plan them.
            with ThreadPoolExecutor(1) as pool:
                reading = pool.submit(lambda: held or _intact_quran(store, build))
                graph, quran = _stored_graph(store, build), reading.result()
        finally:
            gc.enable()
        if graph and graph.hash != build.hash:
            # Corrections may have landed while it was read.
            build, graph = caught_up(store, build, graph) or (build, None)
        if graph is None or quran is None:
            raise ChangedGraphError
        return cls(store, build, graph, quran)

    def followed(self) -> "Snapshot | None":
        """The current build, if corrections are all that has changed. Only they are read."""
        found = caught_up(self.store, self.build, self.graph)
        if found and found[0] == self.build:
            return self
        return found and Snapshot(self.store, *found, self.quran)

    @property
    def index(self) -> QuranIndex:
        return self.quran.index

    def edges_from(self, entity_id: str) -> list[EdgeV3]:
        """Its outgoing edges. An OPPOSITE is stored once, so look in ``edges_to`` as well."""
        return self._from.get(entity_id, [])

    def edges_to(self, entity_id: str) -> list[EdgeV3]:
        return self._to.get(entity_id, [])

    def counsel_for(self, entity_id: str) -> list[Counsel]:
        """What to do about it."""
        return self._for.get(entity_id, [])

    def counsel_to(self, entity_id: str) -> list[Counsel]:
        """Where it is itself what a person is told to do."""
        return self._by.get(entity_id, [])

    def mentions_of(self, entity_id: str) -> list[Mention]:
        return self._of.get(entity_id, [])

    def mentions_in(self, verse_key: str) -> list[Mention]:
        return self._in.get(verse_key, [])


def check_unedited(store: GraphStore, build: Build, settings: Settings) -> None:
    """Raise ``ChangedGraphError`` if anything that QBM wrote has been changed."""
    if not is_untouched(store, settings):
        Snapshot.read(store, build)
        if not build.loading and commentary_hash(store) != build.commentary_hash:
            raise ChangedGraphError


def _stored_graph(store: GraphStore, build: Build) -> GraphV3 | None:
    try:
        return read_graph(store, build.metadata)
    except (ValueError, KeyError, TypeError):
        return None


def _intact_quran(store: GraphStore, build: Build) -> Quran | None:
    rows = [row["item"] for row in store.read("read/verses")]
    if verses_hash(rows) != build.verses_hash:
        return None
    return Quran({row["key"]: verse_from(row) for row in rows})


def _grouped(items: Iterable[T], key: Callable[[T], str]) -> dict[str, list[T]]:
    groups: dict[str, list[T]] = defaultdict(list)
    for item in items:
        groups[key(item)].append(item)
    return dict(groups)

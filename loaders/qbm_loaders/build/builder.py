"""A build: each stage runs only if its input has changed, and is recorded only once it is whole."""

from collections.abc import Collection, Sequence
from contextlib import suppress
from importlib import import_module

import qbm_cypher
from qbm.discovery.following import catch_up
from qbm.engine import BehaviorMasteryEngine
from qbm.errors import QbmError, UnavailableError
from qbm.graph import integrity
from qbm.graph.build import STORE_VERSION, Build, read_build
from qbm.graph.commentary import Chunk, chunk_from, is_unedited
from qbm.graph.intake.corpus import Corpus
from qbm.graph.integrity import ChangedGraphError
from qbm.graph.model import GraphV3
from qbm.graph.rows import verse_properties, verses_hash
from qbm.graph.store import GraphStore
from qbm.graph.syncing import retirement_notes
from qbm.lookup.search.indexes import indexes
from qbm.registry import entities
from qbm.registry.sources import SOURCES, TAFSIRS
from qbm.settings import Settings
from qbm_loaders.build.amending import (
    InForce,
    home_id,
    is_corrected,
    own_corrections,
    write_corrected,
)
from qbm_loaders.build.graph import alone
from qbm_loaders.build.inputs import inputs
from qbm_loaders.build.loading import Progress, TextLoader
from qbm_loaders.corpus.quran import read_quran
from qbm_loaders.corpus.tafsir import read_chunks
from qbm_loaders.curation.ledger import ledger
from qbm_loaders.ledger.replay import Replay

OLDEST_SERVER = (5, 23)


class Builder:
    """Brings a Neo4j database up to date with the corpus and the ledgers.

    It adds these ``sources`` to those that are loaded, and takes away only those to ``remove``.
    Those that are to come ``later`` are named to readers as being loaded.
    """

    def __init__(
        self,
        settings: Settings,
        sources: Sequence[str],
        progress: Progress = lambda *_: None,
        remove: Collection[str] = (),
        later: Collection[str] = (),
    ) -> None:
        self._settings = settings
        self._sources, self._later = tuple(sources), later
        self._progress = progress
        self._remove = remove
        self._inputs = inputs()
        self._read_ahead: dict[str, list[Chunk]] = {}
        self.notes: list[str] = []
        """What the user should be told once it has built."""

    def prepare(self) -> None:
        """Do now, while Neo4j is starting, what a first build needs no server for."""
        if not (self._settings.home / integrity.INTACT_RECORD).exists():
            self._read_ahead = {first: self._chunks(first) for first in self._sources[:1]}
            _ = entities(), import_module("graphdatascience")

    def build(self, engine: BehaviorMasteryEngine) -> bool:
        """Load whatever is new, unfinished or edited. False if there was nothing to do."""
        self._settings.home.mkdir(parents=True, exist_ok=True)
        _check_server(engine.store)
        with alone(engine.store):
            changed = self._build(engine, own_corrections(engine.store, self._settings))
            built = read_build(engine.store)
            if coming := [each for each in self._later if not built.loaded(each)]:
                engine.store.write("load/build", fields={"loading": coming})
            if built.commentary_hash:
                integrity.note_intact(engine.store, self._settings)
        indexes(engine.snapshot())
        self.notes += ledger(self._settings).read().warnings + retirement_notes(engine.store)
        if lapsed := built.lapsed_verdicts:
            self.notes.append(f"Lapsed verdicts: {len(lapsed)}. `qbm curate list` says why.")
        if kept := [
            source for source in built.sources if source not in (*self._sources, *self._later)
        ]:
            self.notes.append(
                f"These were loaded before, and are kept: {_names(kept)}. "
                "`qbm build --mode core --remove NAME` removes one."
            )
        return changed

    def _build(self, engine: BehaviorMasteryEngine, corrections: InForce) -> bool:
        store = engine.store
        old = self._found(store)
        texts = TextLoader(store, old, self._settings, self._sources, self._remove, self._progress)
        same = (old.state, old.sources, old.graph_input) == (
            "ready",
            texts.sources,
            self._inputs.graph,
        )
        if same and texts.is_current() and is_corrected(store, old, corrections):
            with suppress(ChangedGraphError):
                if old.loading:
                    store.write("load/build", fields={"loading": []})
                engine.reread()
                return self._discover(engine)
            self._progress("Repairing edits to the graph", 1, 1)
        for name in qbm_cypher.names("schema"):
            store.write(name)
        store.write("load/await_indexes")
        texts.load_texts(self._chunks)
        missing = tuple(tafsir for tafsir in TAFSIRS if tafsir not in texts.sources)
        new = Build(
            state="ready",
            verses_hash=verses_hash(map(verse_properties, read_quran().values())),
            dataset_mode="core" if missing else "full",
            sources=texts.sources,
            missing_sources=missing,
            graph_input=self._inputs.graph,
            corrected_from=home_id(self._settings) if corrections else "",
        )
        shipped = self._shipped_graph(store, new)
        texts.load_mentions(shipped)
        self._progress("Writing the graph", 0, 1)
        new = new.model_copy(update=texts.record(old))
        if texts.unmended:
            self.notes.append(
                f"Edited, and with their files out of reach: {_names(texts.unmended)}. "
                "What was edited is not served until a build in full mode can repair it."
            )
        store.write("load/await_indexes")
        corpus = Corpus.stored(store, read_quran(), new.sources)
        write_corrected(store, shipped, new, corrections, corpus)
        self._progress("Writing the graph", 1, 1)
        self._discover(engine)
        return True

    def _found(self, store: GraphStore) -> Build:
        """The store's record, upgraded if it is old, and with no stage done if any was edited."""
        old = read_build(store)
        if old.store_version < STORE_VERSION:
            self._progress("Upgrading the store", 1, 1)
            store.write("load/from_version_1")
            partial = tuple(set(TAFSIRS) - set(old.sources))
            return old.model_copy(update={"state": "loading", "partial_sources": partial})
        if old.state == "ready" and not integrity.commentary_is_intact(store, old, self._settings):
            self._progress("Repairing edits to the commentaries", 1, 1)
            return old.model_copy(update={"stages": ()})
        return old

    def _discover(self, engine: BehaviorMasteryEngine) -> bool:
        """Run discovery, unless its results are current or the server cannot."""
        try:
            return catch_up(engine.store, engine.snapshot, repair=True, progress=self._progress)
        except UnavailableError as error:
            self._progress(str(error).removesuffix("."), 0, 1)
            return False

    def _chunks(self, source: str) -> list[Chunk]:
        return self._read_ahead.pop(source, None) or read_chunks(source, self._settings)

    def _shipped_graph(self, store: GraphStore, build: Build) -> GraphV3:
        replay = Replay(build.metadata)
        rows = store.stream("read/chunks_of_entries", entries=replay.cited_entries())
        return replay.graph(chunk_from(row["item"]) for row in rows if is_unedited(row["item"]))


def _names(sources: Sequence[str]) -> str:
    return ", ".join(SOURCES[source].name for source in sources)


def _check_server(store: GraphStore) -> None:
    version = store.read("read/server")[0]["version"]
    major, minor = version.replace("-", ".").split(".")[:2]
    if (int(major), int(minor)) < OLDEST_SERVER:
        oldest = ".".join(map(str, OLDEST_SERVER))
        raise QbmError(f"QBM needs Neo4j {oldest} or later, and this server is {version}.")

"""A build: each stage runs only if its input has changed, and is recorded only once it is whole."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import cached_property
from importlib import import_module

import qbm_cypher
from qbm.discovery.gds import MISSING_GDS, has_gds
from qbm.discovery.run import discover
from qbm.discovery.stored import is_current, write_results
from qbm.engine import BehaviorMasteryEngine
from qbm.errors import QbmError, UnavailableError
from qbm.graph import integrity
from qbm.graph.build import Build, read_build
from qbm.graph.intake.corpus import Corpus
from qbm.graph.integrity import ChangedGraphError
from qbm.graph.model import GraphMetadata, GraphV3
from qbm.graph.rows import verses_hash
from qbm.graph.snapshot import Snapshot, intact_quran
from qbm.graph.store import GraphStore
from qbm.registry import entities
from qbm.registry.sources import TAFSIRS
from qbm.settings import DatasetMode, Settings
from qbm_loaders.build.amending import amended, stamped
from qbm_loaders.build.graph import entity_rows, replace_graph
from qbm_loaders.build.inputs import inputs
from qbm_loaders.build.texts import Progress, load_chunks, load_quran, source_rows, write_batches
from qbm_loaders.corpus.quran import read_quran
from qbm_loaders.corpus.tafsir import Chunk, read_chunks
from qbm_loaders.curation.applying import apply_verdicts
from qbm_loaders.curation.ledger import Verdict, digests, in_force, ledger
from qbm_loaders.ledger.proposals.commentary import chunk_mentions
from qbm_loaders.ledger.replay import Replay

OLDEST_SERVER = (5, 23)


class Builder:
    """Brings a Neo4j database up to date with the corpus and the ledgers."""

    def __init__(
        self, settings: Settings, tafsirs: Sequence[str], progress: Progress = lambda *_: None
    ) -> None:
        self._settings = settings
        self._tafsirs = tuple(tafsirs)
        self._progress = progress
        self._inputs = inputs(tafsirs)
        self._missing = tuple(tafsir for tafsir in TAFSIRS if tafsir not in tafsirs)
        self._mode: DatasetMode = "core" if self._missing else "full"

    @cached_property
    def _chunks(self) -> list[Chunk]:
        chunks: list[Chunk] = []
        for done, tafsir in enumerate(self._tafsirs, 1):
            chunks += read_chunks(tafsir, self._settings)
            self._progress("Reading the commentaries", done, len(self._tafsirs))
        return chunks

    def prepare(self) -> None:
        """Do now, while Neo4j is starting, what a first build needs no server for."""
        if not (self._settings.home / integrity.INTACT_RECORD).exists():
            _ = self._chunks, entities(), import_module("graphdatascience")

    def build(self, engine: BehaviorMasteryEngine) -> bool:
        """Load whatever is new, unfinished or edited. False if there was nothing to do."""
        self._settings.home.mkdir(parents=True, exist_ok=True)
        _check_server(engine.store)
        with _alone(engine.store):
            changed = self._build(engine, in_force(self._settings))
            integrity.note_intact(engine.store, self._settings)
        for warning in ledger(self._settings).read().warnings:
            self._progress(warning.removesuffix("."), 0, 1)
        if lapsed := read_build(engine.store).lapsed_verdicts:
            self._progress(f"Lapsed verdicts: {len(lapsed)}. `qbm curate list` says why", 0, 1)
        return changed

    def correct(self, engine: BehaviorMasteryEngine) -> Snapshot:
        """Bring the graph, and then discovery, in line with the user's ledger."""
        with _alone(engine.store):
            verdicts, snapshot = in_force(self._settings), engine.snapshot()
            undone = snapshot.build.verdicts_input not in digests(verdicts)
            if undone and snapshot.build.graph_input != self._inputs.graph:
                # QBM has been upgraded since, so the graph under the verdicts is another.
                self._build(engine, verdicts)
                return engine.snapshot()
            snapshot = amended(snapshot, verdicts, lambda: self._shipped_graph(engine.store))
            self._discover(snapshot)
            return snapshot

    def _build(self, engine: BehaviorMasteryEngine, verdicts: Sequence[Verdict]) -> bool:
        store = engine.store
        old = read_build(store)
        if old.state == "ready" and not integrity.commentary_is_intact(store, old, self._settings):
            self._progress("Repairing edits to the commentaries", 1, 1)
            old = old.model_copy(update={"state": "loading", "texts_input": ""})
        wanted = self._inputs.graph, digests(verdicts)[-1]
        if old.state == "ready" and (old.graph_input, old.verdicts_input) == wanted:
            with suppress(ChangedGraphError):
                return self._discover(engine.reread())
            self._progress("Repairing edits to the graph", 1, 1)
        for name in qbm_cypher.names("schema"):
            store.write(name)
        if old.texts_input != self._inputs.texts:
            self._load_texts(store)
        elif intact_quran(store, old) is None:
            load_quran(store, self._progress)
        shipped = self._shipped_graph(store)
        if read_build(store).chunk_mentions_input != self._inputs.chunk_mentions:
            self._load_chunk_mentions(store, shipped)
        self._progress("Writing the graph", 0, 1)
        store.write("load/await_indexes")
        corpus = Corpus.stored(store, read_quran(), self._tafsirs)
        graph, lapsed = apply_verdicts(shipped, verdicts, corpus)
        replace_graph(store, graph, stamped(self._finished(store), graph, verdicts, lapsed))
        self._progress("Writing the graph", 1, 1)
        self._discover(engine.snapshot())
        return True

    def _discover(self, snapshot: Snapshot) -> bool:
        """Run discovery, unless its results are current or the server cannot."""
        if is_current(snapshot, self._inputs.discovery):
            return False
        if not has_gds(snapshot.store):
            self._progress(MISSING_GDS.removesuffix("."), 0, 1)
            return False
        self._progress("Running discovery", 0, 1)
        try:
            found = discover(snapshot)
        except UnavailableError as error:
            self._progress(str(error).removesuffix("."), 0, 1)
            return False
        write_results(snapshot, *found, self._inputs.discovery)
        self._progress("Running discovery", 1, 1)
        return True

    def _load_texts(self, store: GraphStore) -> None:
        _note(store, state="loading", texts_input="", chunk_mentions_input="")
        store.write("load/sources", rows=source_rows(self._tafsirs))
        load_quran(store, self._progress)
        load_chunks(store, self._chunks, self._inputs.texts, self._progress)
        _note(store, texts_input=self._inputs.texts)

    def _shipped_graph(self, store: GraphStore) -> GraphV3:
        replay = Replay(GraphMetadata(dataset_mode=self._mode, sources=self._tafsirs))
        rows = store.read("read/chunks_of_entries", entries=replay.cited_entries())
        return replay.graph(Chunk(**row["item"]) for row in rows)

    def _load_chunk_mentions(self, store: GraphStore, graph: GraphV3) -> None:
        rows = list(chunk_mentions(graph, self._chunks))
        _note(store, state="loading", chunk_mentions_input="")
        store.write("load/entities", rows=entity_rows(graph))
        store.write("load/drop_chunk_mentions")
        write_batches(store, "chunk_mentions", rows, self._progress)
        _note(store, chunk_mentions_input=self._inputs.chunk_mentions)

    def _finished(self, store: GraphStore) -> Build:
        return Build(
            state="ready",
            verses_hash=verses_hash(read_quran().values()),
            commentary_hash=integrity.commentary_hash(store),
            dataset_mode=self._mode,
            sources=self._tafsirs,
            missing_sources=self._missing,
            texts_input=self._inputs.texts,
            chunk_mentions_input=self._inputs.chunk_mentions,
            graph_input=self._inputs.graph,
        )


@contextmanager
def _alone(store: GraphStore) -> Iterator[None]:
    """The lock is in the database, since builds may come from other homes and machines."""
    store.write("load/lock_node")
    with store.holding("load/lock"):
        yield


def _note(store: GraphStore, **fields: str) -> None:
    store.write("load/build", fields=fields)


def _check_server(store: GraphStore) -> None:
    version = store.read("read/server")[0]["version"]
    major, minor = version.replace("-", ".").split(".")[:2]
    if (int(major), int(minor)) < OLDEST_SERVER:
        oldest = ".".join(map(str, OLDEST_SERVER))
        raise QbmError(f"QBM needs Neo4j {oldest} or later, and this server is {version}.")

"""Loads the texts, one source at a time. They are too many for one transaction.

While they change, ``(:Build)`` says ``loading`` and names no stage as done. So the build after an
interrupted one compares everything again, and writes what is still missing. But sources that are
only added to a sound graph load behind it: nothing reads them until the build names them.
"""

from collections.abc import Callable, Collection, Sequence

from qbm.graph.build import STORE_VERSION, Build
from qbm.graph.commentary import Chunk, chunks_of
from qbm.graph.integrity import commentary_hash
from qbm.graph.model import GraphV3
from qbm.graph.store import GraphStore, Row, Step
from qbm.graph.syncing import Region, differences
from qbm.registry.sources import COMMENTARIES, FURTHER_TEXTS, SOURCES, TAFSIRS
from qbm.settings import Settings
from qbm_loaders.build import texts
from qbm_loaders.build.graph import entity_nodes
from qbm_loaders.build.inputs import inputs
from qbm_loaders.corpus.download import is_at_hand
from qbm_loaders.ledger.proposals.commentary import chunk_mentions

Progress = Callable[[str, int, int], None]
"""Told the name of a step, how much of it is done, and how much there is."""

_STRAY = "stray"
_KEPT = " kept"


class TextLoader:
    """A commentary that is loaded stays, with or without its files, unless it is to be removed."""

    def __init__(
        self,
        store: GraphStore,
        old: Build,
        settings: Settings,
        wanted: Collection[str],
        removed: Collection[str],
        progress: Progress,
    ) -> None:
        self._store, self._settings, self._progress = store, settings, progress
        held = {row["source"] for row in store.read("read/held_sources", sources=TAFSIRS)}
        held |= {*old.texts, *old.partial_sources} & {*FURTHER_TEXTS}
        self._loaded = held - {*old.partial_sources, *removed}
        self.texts = tuple(s for s in FURTHER_TEXTS if s in {*self._loaded, *wanted} - {*removed})
        self.sources = tuple(s for s in TAFSIRS if s in {*self._loaded, *wanted} - {*removed})
        self._going = sorted(held - {*self.sources, *self.texts})
        self._stages = {stage for stage in old.stages if stage.split()[0] in self._loaded}
        self._changed = not self._stages
        self._old = old
        served = {*old.sources, *old.texts}
        self._behind = (old.state, old.graph_input) == ("ready", inputs().graph) and all(
            self._stage(source) in self._stages for source in served
        )
        self.unmended: list[str] = []
        """The sources that have been edited, and whose files are out of reach."""

    def is_current(self) -> bool:
        stages = map(self._stage, (*self.sources, *self.texts))
        return not self._going and self._stages.issuperset(stages)

    def load_texts(self, read: Callable[[str], list[Chunk]]) -> None:
        store = self._store
        self._write(texts.quran_steps(store, (*self.sources, *self.texts)), "Loading verses")
        if not self._stages:
            store.write("load/name_strays", sources=COMMENTARIES, stray=_STRAY)
        for source in (*self._going, _STRAY):
            self._write(texts.further_steps(store, source, None), "Removing a source")
        for source in (*self.sources, *self.texts):
            if (stage := self._stage(source)) in self._stages:
                continue
            self._stages = {done for done in self._stages if done.split()[0] != source}
            self._progress(name := f"Loading {SOURCES[source].name}", 0, 1)
            if source in self.texts:
                kept = stage.endswith(_KEPT)
                self._write(
                    [] if kept else texts.further_steps(store, source, self._settings), name
                )
            elif stage.endswith(_KEPT):
                self._write(texts.kept_chunk_steps(store, source, self.unmended.append), name)
            else:
                self._write(texts.chunk_steps(store, source, read(source)), name)
            self._progress(name, 1, 1)
            self._loaded.add(source)
            self._stages.add(stage)
            if self._changed:
                self._note()
        store.write("load/chunk_search_index")

    def load_mentions(self, graph: GraphV3) -> None:
        store, name = self._store, "Finding mentions in the commentaries"
        entities = Region("Entity", keys=[node.id for node in graph.nodes])
        for done, source in enumerate(self.sources):
            if (stage := f"{source} mentions {inputs().chunk_mentions}") in self._stages:
                continue
            self._stages = {s for s in self._stages if not s.startswith(f"{source} mentions")}
            self._progress(name, done, len(self.sources))
            rows = chunk_mentions(graph, chunks_of(store, source))
            if steps := texts.mention_steps(store, source, rows):
                self._write(differences(store, entity_nodes(graph), [entities]) + steps)
            self._progress(name, done + 1, len(self.sources))
            self._stages.add(stage)

    def record(self, old: Build) -> Row:
        """The fields of the finished build. With no hash, the commentary still counts as edited."""
        digest = commentary_hash(self._store) if self._changed else old.commentary_hash
        stages = tuple(sorted(self._stages))
        return {
            "texts": self.texts,
            "stages": stages,
            "commentary_hash": "" if self.unmended else digest,
        }

    def _stage(self, source: str) -> str:
        """One that is brought up to date without its files is done again when they are back."""
        stage = f"{source} chunks {inputs().chunks}"
        return (
            stage if stage in self._stages or is_at_hand(source, self._settings) else stage + _KEPT
        )

    def _write(self, steps: Sequence[Step], name: str | None = None) -> None:
        if steps:
            self._changed = True
            self._note()
        for done, (statement, parameters) in enumerate(steps, 1):
            self._store.write(statement, **parameters)
            if name:
                self._progress(name, done, len(steps))

    def _note(self) -> None:
        partial = sorted({*self.sources, *self.texts, *self._going} - self._loaded)
        fields: Row = {"store_version": STORE_VERSION, "partial_sources": partial}
        if self._behind:
            served = {*self._old.sources, *self._old.texts}
            fields["loading"] = [s for s in (*self.sources, *self.texts) if s not in served]
        else:
            fields |= {"state": "loading", "stages": []}
        self._store.write("load/build", fields=fields)

"""The ``(:Build)`` node: what is loaded, and whether it is whole."""

from typing import Literal

from qbm.errors import QbmError
from qbm.graph.model import Frozen, GraphMetadata
from qbm.graph.store import GraphStore
from qbm.settings import DatasetMode

STORE_VERSION = 1


class Build(Frozen):
    store_version: int = STORE_VERSION
    state: Literal["empty", "loading", "ready"] = "empty"
    hash: str = ""
    verses_hash: str = ""
    commentary_hash: str = ""
    built_at: str = ""
    dataset_mode: DatasetMode = "core"
    sources: tuple[str, ...] = ()
    missing_sources: tuple[str, ...] = ()
    # Digests of each stage's input, by which a stage that has nothing new is passed over.
    texts_input: str = ""
    chunk_mentions_input: str = ""
    graph_input: str = ""
    verdicts_input: str = ""
    # Whose verdicts are laid over the shipped ones, and which of them do not apply, and why.
    curators: tuple[str, ...] = ()
    lapsed_verdicts: tuple[str, ...] = ()

    @property
    def metadata(self) -> GraphMetadata:
        return GraphMetadata(dataset_mode=self.dataset_mode, sources=self.sources)


def read_build(store: GraphStore) -> Build:
    rows = store.read("read/build")
    fields = rows[0]["item"] if rows else {}
    if fields.get("store_version", STORE_VERSION) > STORE_VERSION:
        raise QbmError("A later release of QBM built this graph. Upgrade QBM to open it.")
    return Build.model_validate(fields)

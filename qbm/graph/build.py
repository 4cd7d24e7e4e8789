"""The ``(:Build)`` node: what is loaded, and whether it is whole."""

from typing import Literal

from qbm.errors import QbmError, UnavailableError
from qbm.graph.model import Frozen, GraphMetadata
from qbm.graph.store import GraphStore
from qbm.messages import say
from qbm.settings import DatasetMode

STORE_VERSION = 2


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
    texts: tuple[str, ...] = ()
    """The further texts that are loaded: hadith, readings and English commentaries."""
    loading: tuple[str, ...] = ()
    """Those that are being added while this build is served."""
    partial_sources: tuple[str, ...] = ()
    """Begun to be loaded, or ordered to be removed. Any other that has chunks is loaded."""
    # Digests of each stage's input, by which a stage that has nothing new is passed over.
    stages: tuple[str, ...] = ()
    graph_input: str = ""
    verdicts_input: str = ""
    # Whose verdicts are laid over the shipped ones, and which of them do not apply, and why.
    curators: tuple[str, ...] = ()
    lapsed_verdicts: tuple[str, ...] = ()
    corrected_from: str = ""
    """A digest of the home whose ledger they are in."""
    revision: int = 0
    """Rises with each correction."""
    discovery_input: str = ""
    """Changes when discovery's results land, which ends whatever was cached of the last."""

    def loaded(self, source: str | None) -> tuple[str, ...]:
        """That source, if it is loaded; or with none named, all the Arabic commentaries."""
        return tuple({source} & {*self.sources, *self.texts}) if source else self.sources

    @property
    def metadata(self) -> GraphMetadata:
        return GraphMetadata(dataset_mode=self.dataset_mode, sources=self.sources)


def read_build(store: GraphStore) -> Build:
    rows = store.read("read/build")
    fields = rows[0]["item"] if rows else {}
    if rows and "store_version" not in fields:
        fields["store_version"] = 1  # That version recorded it only at the end of a build.
    if fields.get("store_version", STORE_VERSION) > STORE_VERSION:
        raise QbmError(say("store-later-release"))
    return Build.model_validate(fields)


def ready_build(store: GraphStore) -> Build:
    """The build, if it can be served."""
    build = read_build(store)
    if build.store_version < STORE_VERSION:
        raise UnavailableError(say("store-earlier-release"))
    if build.state != "ready":
        raise UnavailableError(say(f"store-state-{build.state}"))
    return build

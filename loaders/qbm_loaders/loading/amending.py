"""Lays new verdicts over the served graph, without building it again."""

from collections.abc import Sequence
from datetime import UTC, datetime

from qbm.graph.build import Build
from qbm.graph.model import GraphV3
from qbm.graph.snapshot import Snapshot
from qbm.intake.corpus import Corpus
from qbm_loaders.corrections.applying import apply_verdicts
from qbm_loaders.corrections.ledger import Verdict, digests
from qbm_loaders.loading.graph import amend_graph


def with_new_verdicts(snapshot: Snapshot, verdicts: Sequence[Verdict]) -> Snapshot | None:
    """The graph once it holds them all. None if it holds one that no longer stands."""
    store, old, chain = snapshot.store, snapshot.build, digests(verdicts)
    if old.verdicts_input not in chain:
        return None
    if not (new := verdicts[chain.index(old.verdicts_input) :]):
        return snapshot
    corpus = Corpus.stored(store, snapshot.verses, old.sources)
    graph, lapsed = apply_verdicts(snapshot.graph, new, corpus)
    build = stamped(old, graph, verdicts, old.lapsed_verdicts + lapsed)
    amend_graph(store, snapshot.graph, graph, build)
    return Snapshot(store, build, graph, snapshot.verses)


def stamped(
    build: Build, graph: GraphV3, verdicts: Sequence[Verdict], lapsed: tuple[str, ...]
) -> Build:
    """The record of a graph that holds these verdicts."""
    return build.model_copy(
        update={
            "hash": graph.hash,
            "built_at": datetime.now(UTC).isoformat(timespec="seconds"),
            "verdicts_input": digests(verdicts)[-1],
            "curators": tuple(sorted({verdict.by for verdict in verdicts})),
            "lapsed_verdicts": lapsed,
        }
    )

"""Brings the served graph in line with the user's verdicts, without building it again."""

from collections.abc import Callable, Sequence
from datetime import UTC, datetime

from qbm.graph.build import Build
from qbm.graph.intake.corpus import Corpus
from qbm.graph.model import GraphV3
from qbm.graph.snapshot import Snapshot
from qbm_loaders.build.graph import amend_graph
from qbm_loaders.curation.applying import apply_verdicts
from qbm_loaders.curation.ledger import Verdict, digests


def amended(
    snapshot: Snapshot, verdicts: Sequence[Verdict], shipped: Callable[[], GraphV3]
) -> Snapshot:
    """The graph once it holds just these. The shipped one is needed only after an undoing."""
    store, old, chain = snapshot.store, snapshot.build, digests(verdicts)
    if old.verdicts_input == chain[-1]:
        return snapshot
    if old.verdicts_input in chain:
        done, base, lapsed = chain.index(old.verdicts_input), snapshot.graph, old.lapsed_verdicts
    else:
        done, base, lapsed = 0, shipped(), ()
    corpus = Corpus.stored(store, snapshot.verses, old.sources)
    graph, newly_lapsed = apply_verdicts(base, verdicts[done:], corpus)
    build = stamped(old, graph, verdicts, lapsed + newly_lapsed)
    amend_graph(store, snapshot.graph, graph, build)
    return Snapshot(store, build, graph, snapshot.quran)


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

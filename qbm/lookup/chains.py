"""Chains of stated relations. A chain is derived: no text states it as a whole."""

from collections.abc import Iterator, Sequence
from math import prod
from typing import Literal

from pydantic import Field

from qbm.graph.model import EdgeV3, Frozen
from qbm.graph.snapshot import Snapshot
from qbm.graph.standing import is_general, linking
from qbm.graph.vocabulary import PROMOTING
from qbm.registry.sources import QURAN

CHAIN_RULE = "DERIVED_CHAIN"
EVIDENCE_PER_HOP = 3


class CausalPath(Frozen):
    """Each hop carries its best evidence; ``evidence_count`` says how much it has in all."""

    nodes: list[str]
    hops: list[EdgeV3]
    effect: Literal["promotes", "prevents"]
    confidence: float
    derived: bool
    conditional: bool = Field(description="Some hop is stated only with a further condition.")
    rule_id: str = Field(description="For a single hop, the rule of its best evidence.")


def causal_path(hops: Sequence[EdgeV3]) -> CausalPath:
    return CausalPath(
        nodes=[hops[0].source, *(hop.target for hop in hops)],
        hops=[
            hop.model_copy(update={"evidence_refs": hop.evidence_refs[:EVIDENCE_PER_HOP]})
            for hop in hops
        ],
        effect="promotes" if hops[-1].edge_type in PROMOTING else "prevents",
        confidence=round(prod(hop.confidence for hop in hops), 3),
        derived=len(hops) > 1,
        conditional=any(hop.conditional for hop in hops),
        rule_id=CHAIN_RULE if len(hops) > 1 else hops[0].evidence_refs[0].rule_id,
    )


def best_chains(snapshot: Snapshot, entity_id: str, limit: int) -> list[CausalPath]:
    """The best-attested two-hop chains that start from an entity, one for each end and sign."""
    best: dict[tuple[str, bool], tuple[EdgeV3, EdgeV3]] = {}
    for first, second in sorted(_two_hops(snapshot, entity_id), key=_weakness):
        best.setdefault((second.target, second.edge_type in PROMOTING), (first, second))
    return [causal_path(hops) for hops in list(best.values())[:limit]]


def _two_hops(snapshot: Snapshot, start: str) -> Iterator[tuple[EdgeV3, EdgeV3]]:
    for first in filter(is_general, snapshot.edges_from(start)):
        if first.edge_type in PROMOTING and first.target in linking(snapshot):
            for second in filter(is_general, snapshot.edges_from(first.target)):
                if second.edge_type != "OPPOSITE" and second.target != start:
                    yield first, second


def _weakness(hops: Sequence[EdgeV3]) -> tuple[int, int, list[str]]:
    doubts = sum(2 * hop.conditional + (QURAN not in hop.sources) for hop in hops)
    return doubts, -prod(hop.evidence_count for hop in hops), [hop.id for hop in hops]

"""The stated relations as discovery sees them: one for each pair of entities and sign."""

from math import log
from typing import NamedTuple

from qbm.discovery.results import Sign
from qbm.graph.claim import Claim
from qbm.graph.model import EdgeV3
from qbm.graph.snapshot import Snapshot
from qbm.graph.standing import is_general
from qbm.graph.vocabulary import PROMOTING
from qbm.registry.sources import QURAN

CONDITIONAL = 0.5
"""What a relation counts for if it is stated only with a further condition, or of one people."""
COMMENTARY = 0.8
"""And if only commentators state it."""


class Relation(NamedTuple):
    source: str
    sign: Sign
    target: str

    @property
    def contrary(self) -> "Relation":
        return self._replace(sign="prevents" if self.sign == "promotes" else "promotes")


def sign_of(edge: EdgeV3) -> Sign:
    if edge.edge_type == "OPPOSITE":
        return "opposes"
    return "promotes" if edge.edge_type in PROMOTING else "prevents"


def strength(edge: EdgeV3) -> float:
    alone = CONDITIONAL if edge.conditional or not is_general(edge) else 1
    return edge.confidence * alone * (1 if QURAN in edge.sources else COMMENTARY)


def cost(edge: EdgeV3) -> int:
    """Adds up along a chain as strength multiplies. Whole, so that ties are exact."""
    return round(-1000 * log(max(strength(edge), 0.001)))


def relations(snapshot: Snapshot) -> dict[Relation, EdgeV3]:
    """The strongest edge that states each relation, in order of ids."""

    def make() -> dict[Relation, EdgeV3]:
        best: dict[Relation, EdgeV3] = {}
        for edge in sorted(snapshot.graph.edges, key=lambda e: (not is_general(e), cost(e), e.id)):
            best.setdefault(Relation(edge.source, sign_of(edge), edge.target), edge)
        return dict(sorted(best.items()))

    return snapshot.memo("signed_relations", make)


def opposition(snapshot: Snapshot, one: str, other: str) -> EdgeV3 | None:
    return snapshot.edges.get(Claim(one, "OPPOSITE", other).edge_id)


def is_stated(snapshot: Snapshot, relation: Relation) -> bool:
    """To say that a thing keeps off its stated opposite is to say nothing new."""
    opposed = relation.sign != "promotes" and opposition(snapshot, relation.source, relation.target)
    return bool(opposed) or relation in relations(snapshot)


def behavior_ids(snapshot: Snapshot) -> list[str]:
    return sorted(node.id for node in snapshot.graph.nodes if node.node_type == "BEHAVIOR")


def behavior_verses(snapshot: Snapshot) -> dict[str, set[str]]:
    """The verses of each behaviour, less those where it is a mere form of address."""
    return snapshot.memo(
        "behavior_verses",
        lambda: {
            behavior: {
                m.verse_key for m in snapshot.mentions_of(behavior) if m.prominence != "passing"
            }
            for behavior in behavior_ids(snapshot)
        },
    )

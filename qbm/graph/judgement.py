"""Whether the graph states a claimed relation. A chain or a hypothesis supports nothing."""

from typing import Literal

from qbm.graph.model import EdgeV3, Frozen
from qbm.graph.snapshot import Snapshot
from qbm.graph.standing import SIDES, standing
from qbm.graph.vocabulary import PROMOTING, EdgeType
from qbm.registry.sources import QURAN

Verdict = Literal["supported", "contradicted", "unsupported"]


class Judgement(Frozen):
    verdict: Verdict
    edges: tuple[EdgeV3, ...] = ()
    """Those that state the claim or, if it is contradicted, its contrary. Best first."""

    @property
    def conditional(self) -> bool:
        """Whether all that decides the verdict names a further condition."""
        return bool(self.edges) and all(edge.conditional for edge in self.edges)


def judge(snapshot: Snapshot, source: str, edge_type: EdgeType, target: str) -> Judgement:
    """The verdict on one claim. The promoting types count as one."""
    onward = [edge for edge in snapshot.edges_from(source) if edge.target == target]
    back = [edge for edge in snapshot.edges_from(target) if edge.target == source]
    promoting = [edge for edge in onward if edge.edge_type in PROMOTING]
    preventing = [edge for edge in onward if edge.edge_type == "PREVENTS"]
    opposite = [edge for edge in onward + back if edge.edge_type == "OPPOSITE"]
    if edge_type == "OPPOSITE":
        stated, contrary = opposite, []
    elif edge_type == "PREVENTS":
        stated, contrary = preventing, promoting
    else:
        stated, contrary = promoting, preventing + opposite
    if not stated and not contrary:
        return Judgement(verdict="unsupported")
    edges = sorted(stated or contrary, key=weakness)
    return Judgement(verdict="supported" if stated else "contradicted", edges=tuple(edges))


def may_follow(snapshot: Snapshot, source: str, target: str) -> bool:
    """Whether one of two opposites may lead to the other.

    Doubt can lead to certainty, and knowledge to doubt. But what the Quran praises and never
    blames cannot lead to a vice that is its opposite.
    """
    sides = {SIDES.get(mention.stance) for mention in snapshot.mentions_of(source)}
    return sides - {None} != {"for"} or standing(snapshot, target) >= 0


def weakness(edge: EdgeV3) -> tuple[bool, bool, int, str]:
    """Sorts edges best first: without conditions, in the Quran's own words, often stated."""
    return edge.conditional, QURAN not in edge.sources, -edge.evidence_count, edge.id

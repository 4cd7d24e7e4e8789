"""How the Quran judges an entity, and so whether a chain may pass through it."""

from collections import Counter

from qbm.graph.model import EdgeV3
from qbm.graph.snapshot import Snapshot

LINKING_TYPES = ("BEHAVIOR", "ACT", "STATE")
"""What a chain may pass through. Paradise or punishment would join anything to anything."""
SIDES = {"commanded": "for", "praised": "for", "forbidden": "against", "blamed": "against"}
TWO_SIDED = 0.2
"""A behaviour is two-sided if more than this share of the verdicts on it go the other way."""


def linking(snapshot: Snapshot) -> frozenset[str]:
    """What a chain may pass through: conduct and heart states that are not two-sided.

    Faith leads to love (of God), and love (of wealth) to following desire, yet faith does not.
    """

    def two_sided(entity_id: str) -> bool:
        praise, blame = _verdicts(snapshot, entity_id)
        return min(praise, blame) > TWO_SIDED * (praise + blame)

    return snapshot.memo(
        "linking_entities",
        lambda: frozenset(
            node.id
            for node in snapshot.graph.nodes
            if node.node_type in LINKING_TYPES and not two_sided(node.id)
        ),
    )


def is_general(edge: EdgeV3) -> bool:
    """Whether it may be a hop. What befell one people joins nothing to anything else."""
    return edge.scope.whom == "anyone"


def standing(snapshot: Snapshot, entity_id: str) -> int:
    """1 for a virtue, -1 for a vice, and 0 for what is two-sided or never judged."""
    praise, blame = _verdicts(snapshot, entity_id)
    return (praise > blame) - (praise < blame) if entity_id in linking(snapshot) else 0


def _verdicts(snapshot: Snapshot, entity_id: str) -> tuple[int, int]:
    sides = Counter(SIDES.get(mention.stance) for mention in snapshot.mentions_of(entity_id))
    return sides["for"], sides["against"]

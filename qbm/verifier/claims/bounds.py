"""What an edge does not prove, though it joins the two ends of a claim."""

import re

from qbm.graph.model import EdgeV3, EvidenceRef
from qbm.graph.snapshot import Snapshot
from qbm.graph.standing import standing
from qbm.verifier.claims.symbols import KINDS


def of_another_kind(snapshot: Snapshot, edge: EdgeV3, ref: EvidenceRef, kind: str) -> bool:
    """Whether the evidence narrows a neutral behaviour, and not to the kind that is claimed.

    Love of this world leads to disbelief, and love does not.
    """
    if not ref.jointly_with or edge.edge_type == "OPPOSITE" or not _neutral(snapshot, edge.source):
        return False
    return not (kind and re.search(KINDS[kind], " ".join(ref.jointly_with)))


def _neutral(snapshot: Snapshot, entity_id: str) -> bool:
    return snapshot.memo(
        ("neutral", entity_id),
        lambda: entity_id.startswith("BEH") and not standing(snapshot, entity_id),
    )

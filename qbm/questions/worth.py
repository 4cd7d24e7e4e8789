"""Whether an entity is wanted or shunned, which tells a reward from a punishment."""

from collections import Counter

from qbm.graph.snapshot import Snapshot
from qbm.questions.patterns import table

APPROVING = ("commanded", "praised")
DISAPPROVING = ("forbidden", "blamed")
_CLEAR_MAJORITY = 3


def worth(snapshot: Snapshot, entity_id: str) -> int:
    """1, -1, or 0 for a behaviour that the verses judge both ways or not at all."""
    if not entity_id.startswith("BEH"):
        return -1 if entity_id[4:] in table("reading")["worth"]["ill"].split() else 1

    def judged() -> int:
        stances = Counter(mention.stance for mention in snapshot.mentions_of(entity_id))
        good = sum(total for stance, total in stances.items() if stance in APPROVING)
        ill = sum(total for stance, total in stances.items() if stance in DISAPPROVING)
        return (good > _CLEAR_MAJORITY * ill) - (ill > _CLEAR_MAJORITY * good)

    return snapshot.memo(("worth", entity_id), judged)

"""How much of each commentary was read for relations and counsel, by the ledgers' verdicts."""

from qbm.registry.sources import TAFSIRS
from qbm_loaders.ledger.address import CommentSpan
from qbm_loaders.ledger.verdicts import CounselVerdict, RelationVerdict


def coverage() -> dict[str, dict[str, int]]:
    """A passage that was read and yielded nothing to judge has no verdict, so is not counted."""
    found = {}
    for source in TAFSIRS:
        verdicts: list[RelationVerdict | CounselVerdict]
        verdicts = [*RelationVerdict.read(f"{source}/*"), *CounselVerdict.read(f"{source}/*")]
        judged = [(v.address, v) for v in verdicts if isinstance(v.address, CommentSpan)]
        accepted = (
            at for at, v in judged if getattr(v, "verdict", "stated") in ("stated", "moved")
        )
        found[source] = {
            "comments_read": len({at.entry_key for at, _ in judged}),
            "passages_judged": len({at for at, _ in judged}),
            "passages_accepted": len(set(accepted)),
        }
    return found

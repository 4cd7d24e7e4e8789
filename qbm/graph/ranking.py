"""Which verses and edges to show first."""

from collections.abc import Iterable

from qbm.graph.model import EdgeV3, Mention
from qbm.registry.sources import QURAN
from qbm.text.reference import verse_order

_PROMINENCE = {"key": 100, "normal": 10, "passing": 0}
_STANCE = {"commanded": 3, "forbidden": 3, "praised": 2, "blamed": 2, "narrated": 0, "negated": 0}
_DIRECT = 4
_STATES_A_RELATION = 3


def rank_verses(mentions: Iterable[Mention], edges: Iterable[EdgeV3]) -> dict[str, list[Mention]]:
    """One entity's mentions by verse, best verse first.

    Key verses lead. Then come those that use its own word, judge it, state one of its
    relations, or dwell on it.
    """
    stating = {key for edge in edges for key in edge.stated_in}
    by_verse: dict[str, list[Mention]] = {}
    for mention in mentions:
        by_verse.setdefault(mention.verse_key, []).append(mention)

    def order(key: str) -> tuple[int, tuple[int, int]]:
        best = max(
            _PROMINENCE[m.prominence] + _STANCE[m.stance] + _DIRECT * (m.relevance == "direct")
            for m in by_verse[key]
        )
        score = best + _STATES_A_RELATION * (key in stating) + min(len(by_verse[key]), 3)
        return -score, verse_order(key)

    return {key: by_verse[key] for key in sorted(by_verse, key=order)}


def rank_edges(edges: Iterable[EdgeV3]) -> list[EdgeV3]:
    """What the Quran itself states comes first; then what holds alone; then what is said most."""
    return sorted(
        edges, key=lambda e: (QURAN not in e.sources, e.conditional, -e.evidence_count, e.id)
    )

"""Which verses and edges to show first."""

from collections.abc import Iterable
from math import inf
from typing import TypeVar

from qbm.graph.model import EdgeV3, Mention, Statement
from qbm.registry.relations import PROMOTING
from qbm.registry.sources import QURAN
from qbm.text.reference import verse_order

Stated = TypeVar("Stated", bound=Statement)

_PROMINENCE = {"key": 100, "normal": 10, "passing": 0}
_STANCE = {
    "commanded": 3,
    "forbidden": 3,
    "praised": 2,
    "blamed": 2,
    "consoled": 2,
    "permitted": 2,
    "narrated": 0,
    "negated": 0,
}
_DIRECT = 4
_STATES_A_RELATION = 3


def rank_verses(mentions: Iterable[Mention], edges: Iterable[EdgeV3]) -> dict[str, list[Mention]]:
    """One entity's mentions by verse, best verse first.

    Key verses lead, by their rank if they have one. Then come those that use its own word, judge
    it, state one of its relations, or dwell on it.
    """
    stating = {key for edge in edges for key in edge.stated_in}
    by_verse: dict[str, list[Mention]] = {}
    for mention in mentions:
        by_verse.setdefault(mention.verse_key, []).append(mention)

    def order(key: str) -> tuple[float, int, tuple[int, int]]:
        best = max(
            _PROMINENCE[m.prominence] + _STANCE[m.stance] + _DIRECT * (m.relevance == "direct")
            for m in by_verse[key]
        )
        score = best + _STATES_A_RELATION * (key in stating) + min(len(by_verse[key]), 3)
        return min(m.rank or inf for m in by_verse[key]), -score, verse_order(key)

    return {key: by_verse[key] for key in sorted(by_verse, key=order)}


def rank_edges(edges: Iterable[Stated]) -> list[Stated]:
    return sorted(edges, key=weakness)


def distinct_relations(edges: Iterable[EdgeV3]) -> list[EdgeV3]:
    """Best first. "Causes", "leads to" and "strengthens" between the same ends are shown as one."""
    groups: dict[tuple[str, str, str], list[EdgeV3]] = {}
    for edge in rank_edges(edges):
        sign = "" if edge.edge_type in PROMOTING else edge.edge_type
        groups.setdefault((edge.source, sign, edge.target), []).append(edge)
    return [_as_one(*group) for group in groups.values()]


def _as_one(best: EdgeV3, *others: EdgeV3) -> EdgeV3:
    lists = ("evidence_refs", "verse_keys", "stated_in", "commented_on", "sources")
    together = {
        name: tuple(dict.fromkeys(each for edge in (best, *others) for each in getattr(edge, name)))
        for name in (lists if others else ())
    }
    count = sum(edge.evidence_count for edge in (best, *others))
    return best.model_copy(update=together | {"evidence_count": count}) if others else best


def weakness(edge: Statement) -> tuple[bool, bool, bool, int, str]:
    """Sorts first what is said of anyone, by the Quran itself, with no condition, and often."""
    particular, commentary = edge.scope.whom != "anyone", QURAN not in edge.sources
    return particular, commentary, edge.conditional, -edge.evidence_count, edge.id

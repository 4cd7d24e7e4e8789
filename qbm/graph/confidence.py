"""How sure QBM is that it has read the text rightly. See docs/knowledge.md."""

from collections.abc import Iterable
from functools import cache
from math import prod, sqrt
from pathlib import Path

from qbm.graph.model import EvidenceRef
from qbm.registry.sources import QURAN
from qbm.tables import read_table

PRECISION_FILE = Path(__file__).with_name("precision.tsv")
UNMEASURED = 0.5
CEILING = 0.999
_Z = 1.96


def wilson_interval(right: int, judged: int) -> tuple[float, float]:
    """The 95% interval of a proportion."""
    centre = right + _Z**2 / 2
    spread = _Z * sqrt(right * (judged - right) / judged + _Z**2 / 4)
    return max(centre - spread, 0) / (judged + _Z**2), min((centre + spread) / (judged + _Z**2), 1)


@cache
def rule_precision(rule_id: str) -> float:
    """The share found right, drawn towards a half where few were judged (Laplace's rule)."""
    for row in read_table(PRECISION_FILE):
        if row["rule_id"] == rule_id:
            return (int(row["right"]) + 1) / (int(row["judged"]) + 2)
    return UNMEASURED


def confidence(evidence: Iterable[EvidenceRef]) -> float:
    """Each verse and each commentator is one witness; each further one counts half as much."""
    verses: dict[str, float] = {}
    commentators: dict[str, float] = {}
    for ref in evidence:
        kind, name = (verses, ref.verse_key) if ref.source == QURAN else (commentators, ref.source)
        kind[name] = max(kind.get(name, 0), rule_precision(ref.rule_id))
    doubt: float = prod(
        (1 - precision) ** 0.5**rank
        for witnesses in (verses, commentators)
        for rank, precision in enumerate(sorted(witnesses.values(), reverse=True))
    )
    return min(round(1 - doubt, 3), CEILING)

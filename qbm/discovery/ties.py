"""The projection on which communities are found: how closely each two behaviours are tied.

Outcomes are left out, each tie is scaled by how common its two ends are, and a behaviour keeps only
its closest ties, so that neither Paradise nor faith draws everything into one group. A verse that
names a virtue and a vice contrasts them, and is no tie.
"""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, replace
from itertools import combinations
from math import sqrt
from random import Random
from typing import Self, TypeVar

from qbm.discovery.relations import behavior_verses, relations, strength
from qbm.discovery.shuffles import Pair, rewired
from qbm.graph.snapshot import Snapshot
from qbm.graph.standing import standing

Weight = TypeVar("Weight")

CLOSEST = 4
RELATION_WEIGHT = 0.25
"""Of a stated relation's scaled strength, beside the cosine of shared verses."""
KEPT = 0.9
"""The share of the verses and relations that thinned grounds keep."""


@dataclass(frozen=True)
class Grounds:
    """What ties are made from."""

    verses: dict[str, list[str]]
    """The behaviours of each verse."""
    stated: dict[Pair, float]
    """The strength of each promoting relation between two behaviours."""
    standings: dict[str, int]

    @classmethod
    def of(cls, snapshot: Snapshot) -> Self:
        verses = behavior_verses(snapshot)
        return cls(
            verses=_by_verse((behavior, key) for behavior in verses for key in verses[behavior]),
            stated={
                (r.source, r.target): strength(edge)
                for r, edge in relations(snapshot).items()
                if r.sign == "promotes" and r.source in verses and r.target in verses
            },
            standings={behavior: standing(snapshot, behavior) for behavior in verses},
        )

    def thinned(self, random: Random) -> Self:
        return replace(
            self,
            verses={key: found for key, found in self.verses.items() if random.random() < KEPT},
            stated={pair: value for pair, value in self.stated.items() if random.random() < KEPT},
        )

    def shuffled(self, random: Random) -> Self:
        """Each behaviour keeps its number of verses and of relations, and each verse its own."""
        mentions = [(behavior, key) for key, found in self.verses.items() for behavior in found]
        return replace(
            self,
            verses=_by_verse(rewired(mentions, random, directed=True)),
            stated=rewired_with_weights(self.stated, random, directed=True),
        )

    def ties(self) -> dict[Pair, int]:
        """Squared, to favour close ties, and in millionths."""
        weights = {pair: max(round(1e6 * w * w), 1) for pair, w in self._closeness().items()}
        seen: Counter[str] = Counter()
        closest = {}
        for a, b in sorted(weights, key=lambda pair: (-weights[pair], pair)):
            if min(seen[a], seen[b]) < CLOSEST:
                closest[a, b] = weights[a, b]
            seen.update((a, b))
        return closest

    def _closeness(self) -> dict[Pair, float]:
        count = Counter(behavior for found in self.verses.values() for behavior in found)
        shared = Counter(
            (a, b)
            for found in self.verses.values()
            for a, b in combinations(found, 2)
            if self.standings[a] * self.standings[b] >= 0
        )
        close = {(a, b): n / sqrt(count[a] * count[b]) for (a, b), n in shared.items()}
        degree = Counter(end for pair in self.stated for end in pair)
        for (a, b), weight in self.stated.items():
            pair, scaled = (min(a, b), max(a, b)), weight / sqrt(degree[a] * degree[b])
            close[pair] = close.get(pair, 0) + RELATION_WEIGHT * scaled
        return close


def rewired_with_weights(
    weights: dict[Pair, Weight], random: Random, *, directed: bool
) -> dict[Pair, Weight]:
    pairs = rewired(list(weights), random, directed=directed)
    return dict(zip(pairs, weights.values(), strict=True))


def _by_verse(mentions: Iterable[Pair]) -> dict[str, list[str]]:
    behaviors: dict[str, list[str]] = {}
    for behavior, key in sorted(mentions):
        behaviors.setdefault(key, []).append(behavior)
    return behaviors

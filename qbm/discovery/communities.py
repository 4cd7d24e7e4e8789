"""Groups of behaviours that the Quran speaks of together.

Outcomes are left out, each tie is scaled by how common its two ends are, and a behaviour keeps only
its closest ties, so that neither Paradise nor faith draws everything into one group. A verse that
names a virtue and a vice contrasts them, and is no tie.
"""

from collections import Counter
from itertools import combinations
from math import log, sqrt
from random import Random
from statistics import fmean

from qbm.discovery.gds import Algorithms, Partition, Weighted
from qbm.discovery.relations import behavior_ids, behavior_verses, relations, standing, strength
from qbm.discovery.results import Chance, Community, Modularity
from qbm.discovery.shuffles import Pair, against_chance, rewired
from qbm.graph.snapshot import Snapshot
from qbm.text.reference import verse_order

CLOSEST = 4
RELATION_WEIGHT = 0.25
"""Of a stated relation's scaled strength, beside the cosine of shared verses."""
SHUFFLES = 10
KEPT = 0.9
"""The share of the verses and relations that a disturbed graph keeps."""
NAMED, TERMS, VERSES = 3, 6, 5


def find_communities(
    snapshot: Snapshot, algorithms: Algorithms
) -> tuple[list[Community], Modularity]:
    """The communities, and their modularity."""
    ids, random = behavior_ids(snapshot), Random(0)
    weights = ties(snapshot)
    disturbed = [
        Weighted(random.sample(ids, len(ids)), ties(snapshot, random)) for _ in range(SHUFFLES)
    ]
    shuffled = [
        dict(zip(rewired(list(weights), random, directed=False), weights.values(), strict=True))
        for _ in range(SHUFFLES)
    ]
    found, *others = algorithms.louvain(
        [Weighted(ids, weights), *disturbed, *(Weighted(ids, links) for links in shuffled)]
    )

    def chance(graphs: list[dict[Pair, int]]) -> Chance:
        observed, *rest = map(modularity, [found, *others[SHUFFLES:]], graphs)
        return against_chance(observed, rest)

    graphs = [weights, *shuffled]
    score = Modularity(
        weighted=chance(graphs), unweighted=chance([dict.fromkeys(g, 1) for g in graphs])
    )
    return [
        _described(snapshot, number, members, others[:SHUFFLES])
        for number, members in enumerate(found, 1)
    ], score


def ties(snapshot: Snapshot, disturbance: Random | None = None) -> dict[Pair, int]:
    """How closely each two behaviours are tied: squared, to favour close ties, in millionths."""

    def kept() -> bool:
        return disturbance is None or disturbance.random() < KEPT

    verses = behavior_verses(snapshot)
    side = snapshot.memo("standings", lambda: {b: standing(snapshot, b) for b in verses})
    shared = Counter(
        (a, b)
        for behaviors in _by_verse(snapshot).values()
        if len(behaviors) > 1 and kept()
        for a, b in combinations(behaviors, 2)
        if side[a] * side[b] >= 0
    )
    close = {(a, b): n / sqrt(len(verses[a]) * len(verses[b])) for (a, b), n in shared.items()}
    stated = {
        (r.source, r.target): strength(edge)
        for r, edge in relations(snapshot).items()
        if r.sign == "promotes" and r.source in verses and r.target in verses and kept()
    }
    degree = Counter(end for pair in stated for end in pair)
    for (a, b), weight in stated.items():
        pair = min(a, b), max(a, b)
        close[pair] = close.get(pair, 0) + RELATION_WEIGHT * weight / sqrt(degree[a] * degree[b])
    seen: Counter[str] = Counter()
    closest = {}
    for weight, (a, b) in sorted((-max(round(1e6 * w * w), 1), pair) for pair, w in close.items()):
        if min(seen[a], seen[b]) < CLOSEST:
            closest[a, b] = -weight
        seen.update((a, b))
    return closest


def modularity(partition: Partition, weights: dict[Pair, int]) -> float:
    total = sum(weights.values())
    score = 0.0
    for members in partition:
        ends = [((a in members) + (b in members), w) for (a, b), w in weights.items()]
        score += sum(w for inside, w in ends if inside == 2) / total
        score -= (sum(inside * w for inside, w in ends) / (2 * total)) ** 2
    return score


def _by_verse(snapshot: Snapshot) -> dict[str, list[str]]:
    def make() -> dict[str, list[str]]:
        behaviors: dict[str, list[str]] = {}
        for behavior, keys in behavior_verses(snapshot).items():
            for key in sorted(keys):
                behaviors.setdefault(key, []).append(behavior)
        return behaviors

    return snapshot.memo("verse_behaviors", make)


def _described(
    snapshot: Snapshot, number: int, group: frozenset[str], disturbed: list[Partition]
) -> Community:
    present = {key: len(group.intersection(found)) for key, found in _by_verse(snapshot).items()}
    shared = [key for key, count in present.items() if count >= min(2, len(group))]
    members = sorted(group, key=lambda m: (-len(behavior_verses(snapshot)[m] & set(shared)), m))
    named = [snapshot.nodes[member] for member in members[:NAMED]]
    return Community(
        id=number,
        label=", ".join(node.label_en for node in named),
        label_ar="، ".join(node.label_ar for node in named),
        members=members,
        terms=_terms(snapshot, shared),
        verse_keys=sorted(shared, key=lambda key: (-present[key], verse_order(key)))[:VERSES],
        stability=round(
            fmean(max(len(group & g) / len(group | g) for g in other) for other in disturbed), 2
        ),
    )


def _terms(snapshot: Snapshot, keys: list[str]) -> list[str]:
    """The lemmas that these verses hold most in excess of the rest of the Quran."""

    def lemmas(keys: list[str]) -> Counter[str]:
        words = (snapshot.verses[key].words for key in keys)
        return Counter(lemma for verse in words for lemma in {w.lemma for w in verse if w.root})

    everywhere = snapshot.memo("verses_by_lemma", lambda: lemmas(list(snapshot.verses)))
    here = lemmas(keys)
    share = here.total() / everywhere.total()
    excess = {
        lemma: round(count * log(count / (share * everywhere[lemma])), 6)
        for lemma, count in here.items()
    }
    return sorted(excess, key=lambda lemma: (-excess[lemma], lemma))[:TERMS]

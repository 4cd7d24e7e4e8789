"""Groups of behaviours that the Quran speaks of together."""

from collections import Counter
from math import log
from random import Random
from statistics import fmean

from qbm.discovery.gds import Algorithms, Partition, Weighted
from qbm.discovery.relations import behavior_ids, behavior_verses
from qbm.discovery.results import Chance, Community, Modularity, Shuffled
from qbm.discovery.shuffles import Pair, against_chance
from qbm.discovery.ties import Grounds, rewired_with_weights
from qbm.graph.snapshot import Snapshot
from qbm.text.reference import verse_order

SHUFFLES = 10
NAMED, TERMS, VERSES = 3, 6, 5
COMMON = 0.1
"""A lemma that is in more than this share of all verses, such as الله, marks no community."""


def find_communities(
    snapshot: Snapshot, algorithms: Algorithms, grounds: Grounds
) -> tuple[list[Community], dict[Shuffled, Modularity]]:
    """The communities, and their modularity against each kind of shuffle."""
    ids, random = behavior_ids(snapshot), Random(0)
    ties = grounds.ties()
    thinned = [
        Weighted(random.sample(ids, len(ids)), grounds.thinned(random).ties())
        for _ in range(SHUFFLES)
    ]
    found, *disturbed = algorithms.louvain([Weighted(ids, ties), *thinned])

    def against(shuffled: list[dict[Pair, int]]) -> Modularity:
        partitions = [found, *algorithms.louvain([Weighted(ids, each) for each in shuffled])]
        graphs = [ties, *shuffled]
        return Modularity(
            weighted=_chance(partitions, graphs),
            unweighted=_chance(partitions, [dict.fromkeys(graph, 1) for graph in graphs]),
        )

    scores: dict[Shuffled, Modularity] = {
        "evidence": against([grounds.shuffled(random).ties() for _ in range(SHUFFLES)]),
        "ties": against(
            [rewired_with_weights(ties, random, directed=False) for _ in range(SHUFFLES)]
        ),
    }
    return [
        _described(snapshot, grounds, number, members, disturbed)
        for number, members in enumerate(found, 1)
    ], scores


def modularity(partition: Partition, weights: dict[Pair, int]) -> float:
    total = sum(weights.values())
    score = 0.0
    for members in partition:
        ends = [((a in members) + (b in members), w) for (a, b), w in weights.items()]
        score += sum(w for inside, w in ends if inside == 2) / total
        score -= (sum(inside * w for inside, w in ends) / (2 * total)) ** 2
    return score


def _chance(partitions: list[Partition], graphs: list[dict[Pair, int]]) -> Chance:
    """The first graph's modularity, beside that of the rest."""
    observed, *shuffled = map(modularity, partitions, graphs)
    return against_chance(observed, shuffled)


def _described(
    snapshot: Snapshot,
    grounds: Grounds,
    number: int,
    group: frozenset[str],
    disturbed: list[Partition],
) -> Community:
    present = {key: len(group.intersection(found)) for key, found in grounds.verses.items()}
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

    everywhere = snapshot.quran.memo("verses_by_lemma", lambda: lemmas(list(snapshot.verses)))
    here = lemmas(keys)
    share = here.total() / everywhere.total()
    excess = {
        lemma: round(count * log(count / (share * everywhere[lemma])), 6)
        for lemma, count in here.items()
        if everywhere[lemma] <= COMMON * len(snapshot.verses)
    }
    return sorted(excess, key=lambda lemma: (-excess[lemma], lemma))[:TERMS]

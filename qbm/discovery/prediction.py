"""Link prediction: a behaviour may have the relations that those most like it have.

Two behaviours are alike as far as they stand in the same signed relations to the same entities.
"""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from random import Random
from statistics import fmean
from typing import NamedTuple

from qbm.discovery.gds import Algorithms
from qbm.discovery.relations import Relation, behavior_ids, relations
from qbm.discovery.results import PredictionQuality, Ranking, Sign
from qbm.discovery.shuffles import Pair
from qbm.graph.snapshot import Snapshot
from qbm.graph.standing import linking

FOLDS = 5
HITS_AT = (1, 3, 10)
DOUBT = 1.0
"""A vote against, added to every count, so that a few faint neighbours decide little."""
_CAUSAL: tuple[Sign, ...] = ("promotes", "prevents")
Scores = Mapping[tuple[str, Sign, str], float]


class Prediction(NamedTuple):
    relation: Relation
    score: float
    precedents: list[Relation]
    """The stated relations that vote for it, weightiest first."""


class Forecast(NamedTuple):
    predictions: list[Prediction]
    """Relations between behaviours that have none either way, best first."""
    quality: PredictionQuality
    traits: set[Pair]
    similar: dict[Pair, float]


def predict_links(snapshot: Snapshot, algorithms: Algorithms) -> Forecast:
    ids = behavior_ids(snapshot)
    stated = list(relations(snapshot))
    folds = _folds([r for r in stated if r.sign in _CAUSAL and {r.source, r.target} <= set(ids)])
    known = [stated, *(_without(stated, fold) for fold in folds)]
    traits = [_traits(each, set(ids)) for each in known]
    similar = algorithms.similarity(traits)
    votes = [_votes(each, alike, set(ids)) for each, alike in zip(known, similar, strict=True)]
    scores: list[Scores] = [{r: _score(ballots) for r, ballots in each.items()} for each in votes]
    related = {frozenset((r.source, r.target)) for r in stated}
    predictions = [
        Prediction(r, round(_score(ballots), 3), sorted(ballots, key=lambda p: (-ballots[p], p)))
        for r, ballots in votes[0].items()
        if len(ends := linking(snapshot) & {r.source, r.target}) == 2 and ends not in related
    ]
    unrelated = [(a, b) for a in ids for b in ids if a != b and frozenset((a, b)) not in related]
    quality = PredictionQuality(
        held_out=sum(map(len, folds)),
        folds=FOLDS,
        model=ranking(folds, scores[1:], unrelated),
        degree_baseline=ranking(folds, [_by_degree(each, ids) for each in known[1:]], unrelated),
    )
    predictions.sort(key=lambda p: (-p.score, p.relation))
    return Forecast(predictions, quality, traits[0], similar[0])


def ranking(
    folds: list[list[Relation]], scores: Sequence[Scores], unrelated: list[Pair]
) -> Ranking:
    """AUC is against all unrelated pairs; hits@k against the source's other possible targets.

    Both keep the sign of the held-out relation. A tie counts as chance would break it.
    """
    beaten: list[float] = []
    hits: dict[int, list[float]] = {k: [] for k in HITS_AT}
    for fold, score in zip(folds, scores, strict=True):
        rivals: dict[tuple[str, Sign], list[float]] = defaultdict(list)
        everyone: dict[Sign, Counter[float]] = {sign: Counter() for sign in _CAUSAL}
        for sign in _CAUSAL:
            for a, b in unrelated:
                rivals[a, sign].append(value := score.get((a, sign, b), 0))
                everyone[sign][value] += 1
        for held in fold:
            own, counts = score.get(held, 0), everyone[held.sign]
            below = sum(count for value, count in counts.items() if value < own)
            beaten.append((below + counts[own] / 2) / len(unrelated))
            near = rivals[held.source, held.sign]
            above, level = sum(value > own for value in near), near.count(own) + 1
            for k in HITS_AT:
                hits[k].append(min(max((k - above) / level, 0), 1))
    return Ranking(
        auc=round(fmean(beaten), 3), hits_at={k: round(fmean(hits[k]), 3) for k in HITS_AT}
    )


def _folds(testable: list[Relation]) -> list[list[Relation]]:
    order = Random(0).sample(testable, len(testable))
    return [order[fold::FOLDS] for fold in range(FOLDS)]


def _without(stated: list[Relation], fold: list[Relation]) -> list[Relation]:
    """With a held-out relation goes every other between its two ends."""
    hidden = {frozenset((r.source, r.target)) for r in fold}
    return [r for r in stated if frozenset((r.source, r.target)) not in hidden]


def _traits(known: list[Relation], behaviors: set[str]) -> set[Pair]:
    traits = {(a, f"{sign} {b}") for a, sign, b in known}
    traits |= {(b, f"{sign} {a}" if sign == "opposes" else f"{a} {sign}") for a, sign, b in known}
    return {(entity, trait) for entity, trait in traits if entity in behaviors}


def _votes(
    known: list[Relation], similar: Mapping[Pair, float], behaviors: set[str]
) -> dict[Relation, dict[Relation, float]]:
    """For each possible relation, the stated ones that differ from it in one end, with weights."""
    weight: dict[str, float] = defaultdict(lambda: DOUBT)
    for (behavior, _), likeness in similar.items():
        weight[behavior] += likeness
    followers: dict[str, list[tuple[str, float]]] = defaultdict(list)
    for (behavior, neighbour), likeness in similar.items():
        followers[neighbour].append((behavior, likeness / weight[behavior]))
    votes: dict[Relation, dict[Relation, float]] = defaultdict(dict)
    for r in known:
        if r.sign in _CAUSAL and r.source in behaviors and r.target in behaviors:
            for source, share in followers[r.source]:
                votes[Relation(source, r.sign, r.target)][r] = share
            for target, share in followers[r.target]:
                votes[Relation(r.source, r.sign, target)][r] = share
    return votes


def _score(ballots: dict[Relation, float]) -> float:
    """The mean of two shares: of the source's neighbours, and of the target's."""
    return round(sum(ballots.values()) / 2, 6)


def _by_degree(known: list[Relation], ids: list[str]) -> Scores:
    """Preferential attachment, by sign and direction. One is added, so that no degree is zero."""
    behaviors = set(ids)
    out = Counter((r.source, r.sign) for r in known if r.target in behaviors)
    into = Counter((r.target, r.sign) for r in known if r.source in behaviors)
    return {
        (a, sign, b): (out.get((a, sign), 0) + 1) * (into.get((b, sign), 0) + 1)
        for sign in _CAUSAL
        for a in ids
        for b in ids
    }

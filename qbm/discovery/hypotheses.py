"""Findings put as claims that a reader could test, each scored and searched against."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from math import prod
from statistics import fmean

from qbm.discovery.falsification import falsify
from qbm.discovery.motifs import PATTERNS
from qbm.discovery.prediction import Prediction
from qbm.discovery.relations import Relation, cost, relations, strength
from qbm.discovery.results import (
    Bridge,
    Claim,
    Evidence,
    Findings,
    Hypothesis,
    HypothesisType,
    Motif,
)
from qbm.graph.model import EdgeV3
from qbm.graph.snapshot import Snapshot
from qbm.graph.standing import linking
from qbm.hashing import stable_id
from qbm.lookup.chains import CHAIN_RULE

PATHS, BRIDGES, PREDICTIONS = 40, 10, 40
REPEATS = 4
"""How often a chain's middle, or a prediction's end, may recur, so that no hub fills the list."""
PRECEDENTS = 3
CONTRADICTED, QUESTIONED = 0.25, 0.75
"""The factor for a stated relation against a claim, and for a passage that may be."""
SIGNIFICANT = 0.05


def propose(
    snapshot: Snapshot, findings: Findings, predictions: list[Prediction]
) -> list[Hypothesis]:
    """Those of all four types, best first."""
    found = [
        *_of_paths(snapshot),
        *(_of_bridge(snapshot, bridge) for bridge in findings.bridges[:BRIDGES]),
        *(_of_motif(snapshot, m) for m in findings.motifs if m.chance.p_value <= SIGNIFICANT),
        *_of_predictions(snapshot, predictions),
    ]
    return sorted(found, key=lambda h: (-h.confidence_score, h.hypothesis_id))


def _of_paths(snapshot: Snapshot) -> Iterator[Hypothesis]:
    """The strongest two-hop chains between behaviours of which nothing states the whole."""
    stated, between = relations(snapshot), linking(snapshot)
    onward: dict[str, list[Relation]] = {}
    for r in stated:
        if r.sign != "opposes" and r.source in between and r.target in between:
            onward.setdefault(r.source, []).append(r)
    chains = sorted(
        (cost(stated[first]) + cost(stated[second]), first, second)
        for hops in onward.values()
        for first in hops
        if first.sign == "promotes"
        for second in onward.get(first.target, ())
    )
    middles: Counter[str] = Counter()
    claimed: set[Relation] = set()
    for _, first, second in chains:
        claim = Relation(first.source, second.sign, second.target)
        if (
            len(_behaviors(snapshot, {claim.source, claim.target})) < 2
            or claim in stated
            or claim in claimed
            or (claim.sign == "prevents" and _opposites(snapshot, claim))
            or middles[first.target] >= REPEATS
        ):
            continue
        middles[first.target] += 1
        claimed.add(claim)
        edges = [stated[first], stated[second]]
        yield _hypothesis(
            snapshot,
            "path",
            claim,
            f"{_may(snapshot, claim)}, by way of {_name(snapshot, first.target)}.",
            [claim],
            Evidence.of((first.source, first.target, second.target), edges),
            {"evidence_strength": prod(map(strength, edges))},
            CHAIN_RULE,
        )
        if len(claimed) == PATHS:
            return


def _of_bridge(snapshot: Snapshot, bridge: Bridge) -> Hypothesis:
    chains = [example.nodes for example in bridge.examples]
    pairs = "; ".join(f"{_name(snapshot, a)} to {_name(snapshot, b)}" for a, _, b in chains)
    edges = _edges(snapshot, bridge.examples)
    # With one relation in or one out, a single misreading would make the whole bridge.
    narrowest = min(len(bridge.promoted_by), len(bridge.promotes))
    return _hypothesis(
        snapshot,
        "bridge",
        [bridge.id],
        f"{bridge.label_en} may be a step on the way from one thing to another: {pairs}.",
        [Relation(a, "promotes", b) for a, _, b in chains],
        Evidence.of([bridge.id, *(node for chain in chains for node in chain)], edges),
        {"evidence_strength": fmean(map(strength, edges)), "breadth": narrowest / (narrowest + 1)},
        bridge.rule_id,
    )


def _of_motif(snapshot: Snapshot, motif: Motif) -> Hypothesis:
    edges = _edges(snapshot, motif.examples)
    return _hypothesis(
        snapshot,
        "motif",
        [motif.id],
        f"{motif.label}. This may be more than chance: it occurs {motif.support} times, against "
        f"{motif.chance.mean:.1f} in shuffled graphs.",
        [PATTERNS[motif.id].filled(example.nodes)[-1] for example in motif.examples],
        Evidence.of((node for example in motif.examples for node in example.nodes), edges),
        {
            "evidence_strength": fmean(map(strength, edges)),
            "excess_over_chance": 1 - motif.chance.mean / motif.support,
        },
        motif.rule_id,
    )


def _of_predictions(snapshot: Snapshot, predictions: list[Prediction]) -> Iterator[Hypothesis]:
    sources: Counter[str] = Counter()
    targets: Counter[str] = Counter()
    for claim, score, precedents in predictions:
        if max(sources[claim.source], targets[claim.target]) >= REPEATS:
            continue
        sources[claim.source] += 1
        targets[claim.target] += 1
        edges = [relations(snapshot)[precedent] for precedent in precedents[:PRECEDENTS]]
        yield _hypothesis(
            snapshot,
            "link_prediction",
            claim,
            f"{_may(snapshot, claim)}. The graph does not state this, only relations like it.",
            [claim],
            Evidence.of((claim.source, claim.target), edges),
            {"neighbour_vote": score},
            "DISCOVERY_LINK_PREDICTION",
        )
        if sources.total() == PREDICTIONS:
            return


def _hypothesis(
    snapshot: Snapshot,
    kind: HypothesisType,
    meaning: Sequence[str],
    statement: str,
    claims: list[Relation],
    evidence: Evidence,
    factors: dict[str, float],
    rule_id: str,
) -> Hypothesis:
    check = falsify(snapshot, claims)
    doubts = (CONTRADICTED if objection.edge_id else QUESTIONED for objection in check.objections)
    factors = {name: round(value, 3) for name, value in factors.items()}
    factors["counter_evidence"] = min(doubts, default=1)
    if any(snapshot.edges[edge_id].conditional for edge_id in evidence.edge_ids):
        statement += " Some of what it rests on is stated only with a further condition."
    return Hypothesis(
        hypothesis_id=stable_id("HYP", kind, *meaning),
        hypothesis_type=kind,
        statement=statement,
        involved_behaviors=_behaviors(snapshot, evidence.nodes),
        claims=[Claim(**claim._asdict()) for claim in claims],
        evidence_bundle=evidence,
        confidence_score=round(prod(factors.values()), 3),
        confidence_factors=factors,
        falsification_check=check,
        rule_id=rule_id,
    )


def _opposites(snapshot: Snapshot, claim: Relation) -> bool:
    first, second = sorted((claim.source, claim.target))
    return Relation(first, "opposes", second) in relations(snapshot)


def _behaviors(snapshot: Snapshot, ids: Iterable[str]) -> list[str]:
    return [entity for entity in ids if snapshot.nodes[entity].node_type == "BEHAVIOR"]


def _edges(snapshot: Snapshot, examples: list[Evidence]) -> list[EdgeV3]:
    return [snapshot.edges[edge_id] for example in examples for edge_id in example.edge_ids]


def _name(snapshot: Snapshot, entity_id: str) -> str:
    return snapshot.nodes[entity_id].label_en


def _may(snapshot: Snapshot, claim: Relation) -> str:
    verb = claim.sign.removesuffix("s")
    return f"{_name(snapshot, claim.source)} may {verb} {_name(snapshot, claim.target)}"

"""Findings put as claims that a reader could test, each scored and searched against."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from math import prod
from statistics import fmean

from qbm.discovery.falsification import falsify
from qbm.discovery.motifs import PATTERNS, unfinished
from qbm.discovery.prediction import Prediction
from qbm.discovery.relations import Relation, cost, is_stated, relations, strength
from qbm.discovery.results import (
    Bridge,
    Conjecture,
    Evidence,
    Hypothesis,
    HypothesisType,
    Motif,
    Structure,
)
from qbm.graph.model import EdgeV3
from qbm.graph.snapshot import Snapshot
from qbm.graph.standing import linking
from qbm.hashing import stable_id
from qbm.lookup.chains import CHAIN_RULE
from qbm.messages import listed, say, speaking
from qbm.registry import entities

PATHS, BRIDGES, PREDICTIONS = 40, 10, 40
REPEATS = 4
"""How often a chain's middle, or a prediction's end, may recur, so that no hub fills the list."""
PRECEDENTS = 3
CONTRADICTED, QUESTIONED = 0.25, 0.75
"""The factor for a stated relation against a claim, and for a passage that may be."""
SIGNIFICANT = 0.05


def propose(
    snapshot: Snapshot, findings: Structure, predictions: list[Prediction]
) -> list[Hypothesis]:
    """Those of all four types, best first. None claims a relation that is stated."""
    found = [
        *_of_paths(snapshot),
        *(_of_bridge(snapshot, bridge) for bridge in findings.bridges[:BRIDGES] if bridge.examples),
        *_of_motifs(snapshot, findings.motifs),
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
            or is_stated(snapshot, claim)
            or claim in claimed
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
            [claim],
            Evidence.of((first.source, first.target, second.target), edges),
            {"evidence_strength": prod(map(strength, edges))},
            CHAIN_RULE,
            partial(_through, first.target),
        )
        if len(claimed) == PATHS:
            return


def _of_bridge(snapshot: Snapshot, bridge: Bridge) -> Hypothesis:
    chains = [example.nodes for example in bridge.examples]
    edges = _edges(snapshot, bridge.examples)
    # With one relation in or one out, a single misreading would make the whole bridge.
    narrowest = min(len(bridge.promoted_by), len(bridge.promotes))
    return _hypothesis(
        snapshot,
        "bridge",
        [bridge.id],
        [Relation(a, "promotes", b) for a, _, b in chains],
        Evidence.of([bridge.id, *(node for chain in chains for node in chain)], edges),
        {"evidence_strength": fmean(map(strength, edges)), "breadth": narrowest / (narrowest + 1)},
        bridge.rule_id,
        partial(_through, bridge.id),
    )


def _of_motifs(snapshot: Snapshot, motifs: list[Motif]) -> Iterator[Hypothesis]:
    """A pattern that beats chance may also hold where all of it but the last relation is stated."""
    for motif in motifs:
        pattern = PATTERNS[motif.id]
        if motif.chance.p_value > SIGNIFICANT or not (examples := unfinished(snapshot, pattern)):
            continue
        edges = _edges(snapshot, examples)
        yield _hypothesis(
            snapshot,
            "motif",
            [motif.id],
            list(dict.fromkeys(pattern.filled(example.nodes)[-1] for example in examples)),
            Evidence.of((node for example in examples for node in example.nodes), edges),
            {
                "evidence_strength": fmean(map(strength, edges)),
                "excess_over_chance": 1 - motif.chance.mean / motif.support,
            },
            motif.rule_id,
            partial(_recurring, motif),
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
    claims: list[Relation],
    evidence: Evidence,
    factors: dict[str, float],
    rule_id: str,
    particulars: Callable[[], dict[str, object]] = dict,
) -> Hypothesis:
    """``particulars`` gives what its statement says besides the claims, in the current language."""

    def statement() -> str:
        said = say(
            f"discovery-hypothesis-{kind}", claims=listed(map(_may, claims)), **particulars()
        )
        conditional = any(snapshot.edges[edge_id].conditional for edge_id in evidence.edge_ids)
        return f"{said} {say('discovery-conditional-grounds')}" if conditional else said

    check = falsify(snapshot, claims)
    doubts = (CONTRADICTED if objection.edge_id else QUESTIONED for objection in check.objections)
    factors = {name: round(value, 3) for name, value in factors.items()}
    factors["counter_evidence"] = min(doubts, default=1)
    return Hypothesis(
        hypothesis_id=stable_id("HYP", kind, *meaning),
        hypothesis_type=kind,
        statement=statement(),
        statement_ar=speaking("ar")(statement)(),
        involved_behaviors=_behaviors(snapshot, evidence.nodes),
        claims=[Conjecture(**claim._asdict()) for claim in claims],
        evidence_bundle=evidence,
        confidence_score=round(prod(factors.values()), 3),
        confidence_factors=factors,
        falsification_check=check,
        rule_id=rule_id,
    )


def _behaviors(snapshot: Snapshot, ids: Iterable[str]) -> list[str]:
    return [entity for entity in ids if snapshot.nodes[entity].node_type == "BEHAVIOR"]


def _edges(snapshot: Snapshot, examples: list[Evidence]) -> list[EdgeV3]:
    return [snapshot.edges[edge_id] for example in examples for edge_id in example.edge_ids]


def _through(entity_id: str) -> dict[str, object]:
    return {"through": entities()[entity_id].name}


def _recurring(motif: Motif) -> dict[str, object]:
    mean = round(motif.chance.mean, 1)
    return {"motif": PATTERNS[motif.id].label(), "support": motif.support, "mean": mean}


def _may(claim: Relation) -> str:
    source, target = entities()[claim.source], entities()[claim.target]
    names = {"source": source.name, "target": target.name, "gender": source.gender}
    return say(f"discovery-may-{claim.sign}", **names)

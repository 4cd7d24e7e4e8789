"""The one judge of an asserted relation, for questions, the verifier and the review.

A claim is supported by evidence that states it, and contradicted by evidence that states its
contrary. A chain, a hypothesis and the reverse relation decide nothing. docs/verifier.md gives
each rule with an example.
"""

from collections.abc import Callable, Iterator, Sequence
from itertools import product
from typing import Literal, NamedTuple

from qbm.graph.model import EdgeV3, EvidenceRef
from qbm.graph.ranking import rank_edges
from qbm.graph.snapshot import Snapshot
from qbm.language.assertions import Assertion, Doubt
from qbm.registry import entities
from qbm.registry.relations import PROMOTING, EdgeType

Support = Literal["supported", "contradicted", "unsupported"]
Reservation = Literal["opposites", "particular", "time", "kind", "conditional", "wording", "source"]

Counts = Callable[[EvidenceRef], bool]

EXCLUSIVE_ENDS = (
    {"CSQ_JANNAH", "CSQ_NAAR"},
    {"CSQ_FALAH", "CSQ_KHUSRAN"},
    {"CSQ_HIDAYA", "CSQ_DALAL"},
    {"CSQ_AJR", "CSQ_ADHAB"},
    {"CSQ_RIDWAN", "CSQ_GHADAB"},
    {"CSQ_RAHMA", "CSQ_LANA"},
    {"CSQ_NAJAT", "CSQ_HALAK"},
)
"""One deed does not earn both of a pair. Wealth and poverty are no such pair: they come to all."""


class Judgement(NamedTuple):
    verdict: Support
    source: str
    target: str
    edges: Sequence[EdgeV3] = ()
    """Those that decide it, best first, with only the evidence that counts. Or else the nearest."""
    reservation: Reservation | None = None
    """Why the nearest edges do not decide it."""


def judge(snapshot: Snapshot, claim: Assertion) -> Judgement:
    """The verdict on a reading of its names that is supported, or else on the likeliest."""
    readings = [_judge(snapshot, claim, *ends) for ends in product(claim.sources, claim.targets)]
    return next((found for found in readings if found.verdict == "supported"), readings[0])


def goes_against_valence(source: str, edge_type: EdgeType, target: str) -> bool:
    """Whether it has a virtue bring an ill or keep off a good, or a vice do the reverse."""
    direction = 1 if edge_type in PROMOTING else -1
    return entities()[source].sign * entities()[target].sign * direction < 0


def _judge(snapshot: Snapshot, claim: Assertion, source: str, target: str) -> Judgement:
    def undecided(edges: Sequence[EdgeV3], why: Reservation) -> Judgement:
        return Judgement("unsupported", source, target, edges, why if edges else None)

    stated = _stating(snapshot, source, claim.edge_type, target)
    contrary = _contrary(snapshot, source, claim.edge_type, target)
    agreeing, opposing = (contrary, stated) if claim.negated else (stated, contrary)
    if not agreeing and not opposing:
        return undecided(_stating(snapshot, source, "OPPOSITE", target), "opposites")
    for why, counts in _limits(claim, source, target):
        nearest = agreeing or opposing
        agreeing = _keeping(agreeing, counts)
        opposing = _keeping(opposing, _refuting(claim, counts) if why == "time" else counts)
        if not agreeing and not opposing:
            return undecided(nearest, why)
    if claim.doubt == Doubt.UNCLEAR:
        return undecided(agreeing or opposing, "wording")
    # What holds only with further conditions does not outweigh a contrary that holds alone.
    if agreeing and (_conditional(opposing) or not _conditional(agreeing)):
        theirs = _keeping(agreeing, lambda ref: ref.source in (claim.ascribed_to or [ref.source]))
        if not theirs:
            return undecided(agreeing, "source")
        return Judgement("supported", source, target, theirs)
    if claim.doubt == Doubt.HEDGED:
        return undecided(opposing, "wording")
    # Faith may need good deeds to keep from the Fire, but it does not lead there.
    perverse = not claim.negated and goes_against_valence(source, claim.edge_type, target)
    if _conditional(opposing) and not perverse:
        return undecided(opposing, "conditional")
    return Judgement("contradicted", source, target, opposing)


def _stating(snapshot: Snapshot, source: str, edge_type: EdgeType, target: str) -> list[EdgeV3]:
    """The promoting types count as one, and OPPOSITE has no direction."""
    edges = [edge for edge in snapshot.edges_from(source) if edge.target == target]
    if edge_type == "OPPOSITE":
        edges += [edge for edge in snapshot.edges_to(source) if edge.source == target]
    types = PROMOTING if edge_type in PROMOTING else (edge_type,)
    return rank_edges(edge for edge in edges if edge.edge_type in types)


def _contrary(snapshot: Snapshot, source: str, edge_type: EdgeType, target: str) -> list[EdgeV3]:
    if edge_type not in PROMOTING:
        return _stating(snapshot, source, "LEADS_TO", target) if edge_type == "PREVENTS" else []
    edges = _stating(snapshot, source, "PREVENTS", target)
    if goes_against_valence(source, edge_type, target):
        # Doubt may lead to certainty, and knowledge to doubt. Faith does not lead to disbelief.
        blamed = any(m.stance in ("blamed", "forbidden") for m in snapshot.mentions_of(source))
        if entities()[source].sign > 0 and not blamed:
            edges += _stating(snapshot, source, "OPPOSITE", target)
        for other in (end for pair in EXCLUSIVE_ENDS if target in pair for end in pair - {target}):
            edges += _stating(snapshot, source, edge_type, other)
    return edges


def _limits(claim: Assertion, source: str, target: str) -> Iterator[tuple[Reservation, Counts]]:
    """What evidence must be to bear on a claim, and the reservation if none is so."""
    if claim.edge_type == "OPPOSITE":
        return
    yield "particular", lambda ref: ref.scope.whom == "anyone"
    when = claim.when
    if when == "unstated" and not entities()[target].either_life:
        when = "this_life"
    if when != "unstated":
        yield "time", lambda ref: ref.scope.when in (when, "unstated")
    if not entities()[source].sign:
        # Some kinds of love lead to disbelief, and love does not.
        yield "kind", lambda ref: not ref.conditional


def _refuting(claim: Assertion, timely: Counts) -> Counts:
    """A promise for the next life proves nothing of this one, but refutes "alms bring grief"."""
    if claim.when != "unstated":
        return lambda ref: ref.scope.when == claim.when
    return timely if claim.negated else lambda _: True


def _keeping(edges: Sequence[EdgeV3], counts: Counts) -> list[EdgeV3]:
    """The edges with only the evidence that counts."""
    return [
        edge.model_copy(update={"evidence_refs": refs})
        for edge in edges
        if (refs := tuple(filter(counts, edge.evidence_refs)))
    ]


def _conditional(edges: Sequence[EdgeV3]) -> bool:
    return all(ref.conditional for edge in edges for ref in edge.evidence_refs)

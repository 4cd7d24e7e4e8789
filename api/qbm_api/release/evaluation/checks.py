"""Gold that depends on the graph, and is therefore worked out at each run.

A check is a function here, or a statement under ``evaluation/expected`` that returns the right
``ids``, and how many (``need``) of the first that the answer names (``within``) must be among them.
"""

import re
from collections.abc import Callable
from dataclasses import dataclass

from qbm.registry import entities_of, type_of
from qbm.text.arabic import fold
from qbm_api.release.evaluation.envelope import Envelope, ScoredClaim
from qbm_api.release.evaluation.facts import Edge, Facts
from qbm_api.release.evaluation.questions import Gold
from qbm_cypher import names

_HYPOTHESIS = re.compile("hypothes|فرضي")


@dataclass(frozen=True)
class Case:
    gold: Gold
    reply: Envelope
    facts: Facts

    @property
    def claims(self) -> list[ScoredClaim]:
        return self.reply.answer.claims

    @property
    def subject(self) -> str | None:
        """The entity that the question is about."""
        return self.gold.entities[0][0] if self.gold.entities else None

    def edges(self, claim: ScoredClaim) -> list[Edge]:
        return [self.facts.edges[edge] for edge in claim.edge_ids if edge in self.facts.edges]


def failure(check: str, case: Case) -> str | None:
    """What the answer should have done, if it fails the check."""
    if test := _FUNCTIONS.get(check):
        return None if test(case) else test.__doc__
    expected = case.facts.compute(f"expected/{check}", case.subject)
    right, need, within = expected["ids"], expected["need"], expected["within"]
    alike = {entity.id for entity in entities_of(*map(type_of, right))}
    # A list may be the answer's entities, a claim for each member, or claims of several members.
    for listed in (
        case.reply.answer.entities,
        [entity for claim in case.claims for entity in claim.entity_ids[:1]],
        [entity for claim in case.claims for entity in claim.entity_ids],
    ):
        others = [e for e in dict.fromkeys(listed) if e in alike and e != case.subject]
        if right and len(set(others[:within]) & set(right)) >= min(need, len(right)):
            return None
    return f"{need} of the first {within} named must be among {', '.join(right)}."


def _both(case: Case) -> bool:
    """It must quote a verse on each of the things compared."""
    quoted = {q.verse_key for claim in case.claims for q in claim.quotations()}
    return all(any(quoted & case.facts.verses_on[e] for e in group) for group in case.gold.entities)


def _direction(case: Case) -> bool:
    """The first relation that it claims must run the way that was asked."""
    edges = [edge for claim in case.claims for edge in case.edges(claim)]
    return bool(edges) and any(relation.matches(*edges[0]) for relation in case.gold.relations)


def _bridging(case: Case) -> bool:
    """It must say that this behaviour is a bridge, or show relations into and out of it."""
    edges = [edge for claim in case.claims for edge in case.edges(claim)]
    return any(
        "DISCOVERY_BRIDGE" in claim.rule_ids and case.subject in claim.entity_ids[:1]
        for claim in case.claims
    ) or case.subject in {e.source for e in edges} & {e.target for e in edges}


def _communities(case: Case) -> bool:
    """It must list at least three of the communities, each under one claim."""
    groups = [set(group) for group in case.facts.compute("communities")["members"]]
    listed = [set(claim.entity_ids) for claim in case.claims if len(claim.entity_ids) > 1]
    return sum(any(members <= group for members in listed) for group in groups) >= 3


def _loop(case: Case) -> bool:
    """The edges of a claim must promote one another in a circle, through any behaviour named."""
    for claim in case.claims:
        reach = {(e.source, e.target) for e in case.edges(claim) if e.sign == "promotes"}
        while longer := {(a, d) for a, b in reach for c, d in reach if b == c} - reach:
            reach |= longer
        if any(a == b and case.subject in (None, a) for a, b in reach):
            return True
    return False


def _motif(case: Case) -> bool:
    """The edges of a claim must close a pattern: no fewer edges than entities."""
    return any(
        len(edges) >= len({end for edge in edges for end in (edge.source, edge.target)})
        for edges in (set(case.edges(claim)) for claim in case.claims)
        if edges
    )


def _hypothesis(case: Case) -> bool:
    """It must give a predicted link, and call each one a hypothesis."""
    predicted = [claim for claim in case.claims if is_predicted(claim)]
    return bool(predicted) and all(_HYPOTHESIS.search(fold(claim.text)) for claim in predicted)


def _periods(case: Case) -> bool:
    """A claim must give the numbers of Meccan and Medinan verses."""
    counts = case.facts.compute("periods", case.subject)["counts"]
    stated = [{int(n) for n in re.findall(r"\d+", claim.text)} for claim in case.claims]
    return any(set(pair) - {0} <= numbers for pair in counts if any(pair) for numbers in stated)


def is_predicted(claim: ScoredClaim) -> bool:
    return "DISCOVERY_LINK_PREDICTION" in claim.rule_ids


_FUNCTIONS: dict[str, Callable[[Case], bool]] = {
    "both": _both,
    "direction": _direction,
    "bridging": _bridging,
    "communities": _communities,
    "loop": _loop,
    "motif": _motif,
    "hypothesis": _hypothesis,
    "periods": _periods,
}
CHECKS = frozenset(_FUNCTIONS) | {name.split("/")[-1] for name in names("evaluation/expected")}

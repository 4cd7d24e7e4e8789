"""The verdict on one answer."""

from collections.abc import Iterator
from itertools import pairwise
from typing import Literal

from pydantic import computed_field

from qbm.graph.vocabulary import RULES
from qbm.registry.sources import QURAN
from qbm_api.release.evaluation.checks import Case, failure, is_predicted
from qbm_api.release.evaluation.facts import Edge
from qbm_api.release.evaluation.grounding import FIRST_VERSES, gaps_in_provenance, inventions
from qbm_api.release.evaluation.questions import GoldRelation, Strict

Grade = Literal["PASS", "PARTIAL", "FAIL_NO_PROVENANCE", "FAIL_HALLUCINATION"]


class MasteryScore(Strict):
    """The defaults are those of a question that got no readable answer."""

    behavior_resolution_correct: bool = False
    required_sections_present: bool = False
    provenance_complete: bool = True
    no_hallucinated_claims: bool = True
    limitations_stated: bool = False
    derivation_rules_valid: bool = True
    faults: tuple[str, ...] = ()

    @computed_field  # type: ignore[prop-decorator]
    @property
    def verdict(self) -> Grade:
        if not self.no_hallucinated_claims:
            return "FAIL_HALLUCINATION"
        if not self.required_sections_present:
            return "PARTIAL"
        if not self.provenance_complete:
            return "FAIL_NO_PROVENANCE"
        return "PASS" if self.behavior_resolution_correct else "PARTIAL"


def score(case: Case) -> MasteryScore:
    answer = case.reply.answer
    invented = [*inventions(answer, case.facts), *_forbidden(case)]
    rules = {rule for claim in answer.claims for rule in claim.rule_ids}
    unknown_rules = [f"There is no rule {rule}." for rule in sorted(rules - RULES)]
    gaps = [*gaps_in_provenance(answer, case.facts), *unknown_rules]
    unresolved = [
        f"{'/'.join(group)} is not among its entities."
        for group in case.gold.entities
        if not set(group) & set(answer.entities)
    ]
    missing = list(_missing(case))
    return MasteryScore(
        behavior_resolution_correct=not unresolved,
        required_sections_present=not missing,
        provenance_complete=not gaps,
        no_hallucinated_claims=not invented,
        limitations_stated=bool(case.reply.limitations),
        derivation_rules_valid=not unknown_rules,
        faults=tuple(dict.fromkeys([*invented, *unresolved, *missing, *gaps])),
    )


def _forbidden(case: Case) -> Iterator[str]:
    for claim in case.claims:
        edges = case.edges(claim)
        for edge in (*edges, *filter(None, [_chain(edges)])):
            if any(relation.matches(*edge) for relation in case.gold.forbidden):
                yield f"It asserts the false premise, {edge}."


def _missing(case: Case) -> Iterator[str]:
    """What the gold asks for and the answer lacks."""
    gold, answer = case.gold, case.reply.answer
    if answer.status not in gold.statuses:
        yield f"The status is {answer.status}, not {' or '.join(gold.statuses)}."
        return
    if answer.status == "ambiguous" and "ambiguous" in gold.statuses:
        if gold.entities and len(answer.entities) < 2:
            yield "An ambiguous term must list its readings."
        return
    if answer.status == "out_of_scope" and answer.claims:
        yield "It refuses the question, yet makes claims."
    if "hypothesis" not in gold.checks and any(map(is_predicted, answer.claims)):
        yield "It gives a hypothesis that was not asked for."
    if gold.verses and not set(gold.verses) & set(answer.verse_keys[:FIRST_VERSES]):
        yield f"None of {', '.join(gold.verses)} is among the first {FIRST_VERSES} verses."
    yield from _missing_relations(case)
    quoted = {quotation.source for claim in answer.claims for quotation in claim.quotations()}
    if absent := sorted(set(gold.sources) - quoted):
        yield f"It does not quote {', '.join(absent)}."
    if len(quoted - {QURAN}) < gold.min_sources:
        yield f"It quotes fewer than {gold.min_sources} commentaries."
    for check in gold.checks:
        if fault := failure(check, case):
            yield f"{check}: {fault}"


def _missing_relations(case: Case) -> Iterator[str]:
    gold, claimed = case.gold, [case.edges(claim) for claim in case.claims]
    for relation in gold.relations:
        if not any(relation.matches(*edge) for edges in claimed for edge in edges):
            yield f"It does not claim that {relation}."
    if (gold.chain or gold.min_hops) and not any(
        _joins(edges, gold.chain) for edges in claimed if len(edges) >= gold.min_hops
    ):
        yield f"No claim is a chain of {gold.min_hops} or more hops: {gold.chain or 'any'}."


def _joins(edges: list[Edge], ends: GoldRelation | None) -> bool:
    whole = _chain(edges)
    return whole is not None and (ends is None or ends.matches(*whole))


def _chain(edges: list[Edge]) -> Edge | None:
    """What the edges say as a whole, if each promotes the source of the next."""
    if edges and all(a.target == b.source and a.sign == "promotes" for a, b in pairwise(edges)):
        return Edge(edges[0].source, edges[-1].sign, edges[-1].target)
    return None

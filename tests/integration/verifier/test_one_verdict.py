"""Questions, the verifier and the review give one verdict on one claim."""

from itertools import product

import pytest

from qbm import Verifier
from qbm.graph.judgement import judge
from qbm.language.assertions import Assertion
from qbm.messages import speaking
from qbm.questions.ask import ask
from qbm.registry import behaviors, entities, entities_of
from qbm.review.checks.domain import check_domain
from qbm.review.readers import parse_document

VERDICTS = {"answered": "supported", "contradicted": "contradicted", "no_evidence": "unsupported"}
WORDINGS = {
    "en": [
        ("{} leads to {}.", "Does {} lead to {}?"),
        ("{} prevents {}.", "Does {} prevent {}?"),
        ("{} does not lead to {}.", "Is it true that {} does not lead to {}?"),
    ],
    "ar": [("{} يؤدي إلى {}.", "هل يؤدي {} إلى {}؟"), ("{} يمنع {}.", "هل {} يمنع {}؟")],
}
ENDS = entities_of("CONSEQUENCE", "STATE", "BEHAVIOR")


def disagreements(snapshot, pairs, language, wordings):
    with speaking(language):
        names = [(source.phrase, target.phrase) for source, target in pairs if source != target]
    cases = [(s.format(*two), q.format(*two)) for two in names for s, q in wordings]
    found = []
    for at in range(0, len(cases), 200):
        batch = cases[at : at + 200]
        document = parse_document("\n\n".join(s for s, _ in batch).encode(), "claims.txt")
        drafts = check_domain(snapshot, document).findings
        flagged = {
            d.anchors[0].quoted_text for d in drafts if "contradicted" in d.metadata["check"]
        }
        for statement, question in batch:
            claims = Verifier(snapshot).verify(statement).answer.claims
            verified = claims[0].verdict if claims else None
            asked = VERDICTS.get(ask(snapshot, question).answer.status)
            reviewed = any(claim.text in flagged for claim in claims)
            if not verified or asked != verified or reviewed != (verified == "contradicted"):
                found.append((statement, verified, asked, reviewed))
    return found


@pytest.mark.parametrize("language", WORDINGS)
def test_the_three_agree_on_a_sample(snapshot, language):
    related = [(entities()[e.source], entities()[e.target]) for e in snapshot.graph.edges[::37]]
    pairs = related + list(product(behaviors(), ENDS))[::401]
    assert disagreements(snapshot, pairs, language, WORDINGS[language]) == []


@pytest.mark.slow
@pytest.mark.parametrize("language", WORDINGS)
def test_the_three_agree_on_every_behaviour_and_outcome(snapshot, language):
    pairs = product(behaviors(), entities_of("CONSEQUENCE"))
    assert disagreements(snapshot, pairs, language, WORDINGS[language][:1]) == []


def test_over_all_pairs_a_claim_and_its_denial_are_never_both_refuted(snapshot):
    for source, target, edge_type in product(behaviors(), ENDS, ("LEADS_TO", "PREVENTS")):
        claim = Assertion((source.id,), edge_type, (target.id,))
        if judge(snapshot, claim).verdict == "contradicted":
            denial = judge(snapshot, claim._replace(negated=True))
            assert denial.verdict == "supported" or denial.reservation == "time"


def test_every_edge_is_supported_unless_its_kind_or_scope_is_narrower(snapshot):
    for edge in snapshot.graph.edges:
        found = judge(snapshot, Assertion((edge.source,), edge.edge_type, (edge.target,)))
        reserved = {
            "kind": edge.conditional or edge.scope.when != "this_life",
            "particular": edge.scope.whom == "particular",
            "time": edge.scope.when == "hereafter",
        }
        assert found.verdict == "supported" or reserved[found.reservation]


@pytest.mark.parametrize(
    ("statement", "verdict"),
    [
        ("Patience leads to Hellfire", "contradicted"),
        ("Patience does not lead to Hellfire", "supported"),
        ("Patience prevents usury", "unsupported"),
        ("Taqwa leads to poverty", "unsupported"),
        ("Drinking prevents prayer", "unsupported"),
        ("Drinking wine prevents prayer", "supported"),
        ("Doubt leads to certainty", "unsupported"),
        ("Allah guides sinners", "unsupported"),
        ("Satan causes hatred", "supported"),
    ],
)
def test_each_rule_holds_for_a_question_too(snapshot, statement, verdict):
    assert [c.verdict for c in Verifier(snapshot).verify(statement).answer.claims] == [verdict]
    assert VERDICTS[ask(snapshot, f"Is it true that {statement}?").answer.status] == verdict

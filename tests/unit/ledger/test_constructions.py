import pytest

from qbm.graph.vocabulary import RULES
from qbm_loaders.ledger.proposals.constructions import in_verse, proposals, undecided

PROPOSED = [
    ("2:183", "BEH_SPI_FASTING LEADS_TO BEH_SPI_TAQWA", "LAALLA"),
    ("3:123", "BEH_SPI_TAQWA LEADS_TO BEH_EMO_GRATITUDE", "LAALLA"),
    ("39:65", "BEH_SPI_SHIRK LEADS_TO CSQ_HUBUT", "CONDITIONAL"),
    ("8:2", "BEH_SPI_REMEMBRANCE LEADS_TO BEH_EMO_FEAR_ALLAH", "CONDITIONAL"),
    ("3:198", "BEH_SPI_TAQWA LEADS_TO CSQ_JANNAH", "RELATIVE"),
    ("2:104", "BEH_SPI_DISBELIEF LEADS_TO CSQ_ADHAB", "RELATIVE"),
    ("16:88", "BEH_SOC_CORRUPTION CAUSES CSQ_ADHAB", "CAUSAL_BI"),
    ("2:88", "BEH_SPI_DISBELIEF CAUSES CSQ_LANA", "CAUSAL_BI"),
    ("20:73", "BEH_SPI_FAITH LEADS_TO CSQ_MAGHFIRA", "PURPOSE"),
    ("20:61", "BEH_SPEECH_LYING CAUSES CSQ_ADHAB", "RESULT_FA"),
    ("8:2", "BEH_SPI_RECITATION STRENGTHENS BEH_SPI_FAITH", "CAUSAL_VERB"),
    ("29:45", "BEH_SPI_PRAYER PREVENTS BEH_SOC_TRANSGRESSION", "CAUSAL_VERB"),
    ("2:220", "BEH_SOC_CORRUPTION OPPOSITE BEH_SOC_RECONCILIATION", "ANTITHESIS"),
    ("14:21", "BEH_EMO_IMPATIENCE OPPOSITE BEH_EMO_PATIENCE", "ANTITHESIS"),
    ("6:21", "BEH_SOC_OPPRESSION PREVENTS CSQ_FALAH", "NEGATED_OUTCOME"),
]


def claims(key):
    return {(f"{p.source} {p.edge_type} {p.target}", p.rule_id) for p in in_verse(key)}


@pytest.mark.parametrize(("key", "claim", "rule"), PROPOSED)
def test_a_construction_proposes_its_relation(key, claim, rule):
    assert (claim, f"QURAN_{rule}") in claims(key)


@pytest.mark.parametrize(
    ("key", "claim"),
    [
        pytest.param("2:183", "BEH_SPI_TAQWA LEADS_TO BEH_SPI_FASTING", id="laalla reversed"),
        pytest.param("3:130", "BEH_SPI_FAITH LEADS_TO CSQ_FALAH", id="laalla after an address"),
        pytest.param("4:36", "BEH_SPI_WORSHIP LEADS_TO BEH_SPI_SHIRK", id="jussive that forbids"),
        pytest.param("2:43", "BEH_SPI_PRAYER LEADS_TO BEH_FIN_ZAKAT", id="list, not a result"),
        pytest.param("2:104", "BEH_SPI_FAITH LEADS_TO CSQ_ADHAB", id="another's predicate"),
        pytest.param("2:59", "BEH_SOC_TRANSGRESSION CAUSES BEH_SOC_OPPRESSION", id="bi, doer"),
        pytest.param("20:73", "CSQ_MAGHFIRA LEADS_TO BEH_SPI_FAITH", id="purpose reversed"),
        pytest.param("20:61", "CSQ_ADHAB CAUSES BEH_SPEECH_LYING", id="fa reversed"),
        pytest.param("3:90", "BEH_SPI_FAITH STRENGTHENS BEH_SPI_DISBELIEF", id="intransitive"),
        pytest.param("33:1", "BEH_SPI_DISBELIEF OPPOSITE BEH_SPI_HYPOCRISY", id="no antonyms"),
        pytest.param("6:21", "BEH_SOC_OPPRESSION LEADS_TO CSQ_FALAH", id="negated"),
    ],
)
def test_a_likeness_of_a_construction_proposes_nothing(key, claim):
    assert claim not in {found for found, _ in claims(key)}


def test_the_span_runs_from_one_end_to_the_other():
    assert [str(p.span) for p in in_verse("2:183")] == ["2:183:6-14"]


def test_every_rule_of_the_quran_proposes_something():
    rules = {rule for rule in RULES if rule.startswith("QURAN_")} - {"QURAN_COUNSEL"}
    assert {p.rule_id for p in proposals()} == rules


def test_every_proposal_has_a_verdict():
    assert undecided() == []

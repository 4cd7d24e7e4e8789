"""Readings that a lemma or a cue alone gets wrong."""

import pytest

from qbm.graph.vocabulary import PROMOTING


@pytest.fixture(scope="module")
def links(core_graph):
    return {(m.entity_id, m.verse_key): m for m in core_graph[0].mentions}


def types(graph, source, target, key):
    return {
        edge.edge_type
        for edge in graph.edges
        for ref in edge.evidence_refs
        if (edge.source, edge.target) == (source, target) and key in ref.verse_keys
    }


@pytest.mark.parametrize(
    ("behavior", "key"),
    [
        ("BEH_SPI_FAITH", "106:4"),
        ("BEH_FIN_ZAKAT", "18:81"),
        ("BEH_SOC_JUSTICE", "6:1"),
        ("BEH_COG_CERTAINTY", "15:99"),
        ("BEH_SOC_MERCY", "1:1"),
        ("BEH_EMO_ANGER", "1:7"),
        ("BEH_COG_KNOWLEDGE", "6:59"),
        ("BEH_SPI_DISBELIEF", "57:20"),
        ("BEH_SPI_REPENTANCE", "9:117"),
        ("BEH_SOC_RECONCILIATION", "5:39"),
        ("BEH_PHY_LOOKING", "10:39"),
    ],
)
def test_another_sense_or_a_divine_subject_is_no_link(links, behavior, key):
    assert (behavior, key) not in links


@pytest.mark.parametrize(
    ("behavior", "key", "relevance", "stance"),
    [
        ("BEH_FIN_BRIBERY", "2:188", "indirect", "forbidden"),
        ("BEH_SOC_DISOBEDIENCE_PARENTS", "17:23", "indirect", "forbidden"),
        ("BEH_SPI_FASTING", "2:183", "direct", "commanded"),
        ("BEH_SPI_FAITH", "2:6", "direct", "negated"),
    ],
)
def test_links(links, behavior, key, relevance, stance):
    assert (links[behavior, key].relevance, links[behavior, key].stance) == (relevance, stance)


def test_direction_and_sign(core_graph):
    graph, _ = core_graph
    assert types(graph, "BEH_SPI_FASTING", "BEH_SPI_TAQWA", "2:183") & set(PROMOTING)
    assert not types(graph, "BEH_SPI_TAQWA", "BEH_SPI_FASTING", "2:183")
    assert types(graph, "BEH_SPI_SHIRK", "CSQ_MAGHFIRA", "4:48") == {"PREVENTS"}
    assert not types(graph, "BEH_SPI_PRAYER", "BEH_FIN_ZAKAT", "2:43")
    assert not types(graph, "BEH_SPI_PRAYER", "BEH_SPI_WORSHIP", "11:87")


@pytest.mark.parametrize(
    ("source", "target", "key"),
    [
        ("BEH_SOC_RECONCILIATION", "BEH_EMO_GRIEF", "7:35"),
        ("BEH_SOC_TRANSGRESSION", "BEH_SOC_CORRUPTION", "30:41"),
        ("BEH_SPI_SHIRK", "CSQ_IJABA", "13:14"),
        ("BEH_COG_IGNORANCE", "CSQ_FURQA", "59:14"),
    ],
)
def test_an_end_in_another_sense_is_no_relation(core_graph, source, target, key):
    assert not types(core_graph[0], source, target, key)


def test_a_joint_condition_is_kept(core_graph):
    refs = [
        ref
        for edge in core_graph[0].edges
        for ref in edge.evidence_refs
        if (edge.source, edge.target, ref.verse_key) == ("BEH_SPI_FAITH", "CSQ_JANNAH", "2:25")
    ]
    assert [ref.jointly_with for ref in refs] == [("ACT_RIGHTEOUS_DEEDS",)]


def test_contexts(core_graph):
    def values(behavior, field):
        contexts = core_graph[0].contexts
        return {c.value for c in contexts if (c.behavior_id, c.field) == (behavior, field)}

    assert {"صباحاً", "ليلاً"} <= values("BEH_SPI_PRAYER", "temporal_context")
    assert "المسجد" in values("BEH_SPI_PRAYER", "spatial_context")
    assert "periodic" in values("BEH_SPI_FASTING", "recurrence_dawrah")
    assert "ORG_TONGUE" in values("BEH_SPEECH_BACKBITING", "organ_links")
    assert "ظاهر" in values("BEH_SPI_HAJJ", "internal_external")
    assert "ORG_WOMB" not in values("BEH_SOC_KINSHIP_TIES", "organ_links")
    assert "الأرض" not in values("BEH_FIN_ZAKAT", "spatial_context")

import pytest

from qbm import normalize_graph
from qbm.errors import ContractError
from qbm.text.arabic import fold

NODES = [
    {"id": "BEH_SPI_FASTING", "type": "BEHAVIOR", "ar": "الصيام", "en": "Fasting"},
    {"id": "BEH_PIETY", "type": "BEHAVIOR", "ar": "التقوى", "en": ""},
    {"id": "HRT_QASI", "type": "HEART_STATE", "ar": "قلب قاس", "en": "Hard Heart"},
    {"id": "ORG_MIND", "type": "ORGAN", "ar": "الصبر", "en": ""},
]


def edge(edge_type, quote, source="muyassar", target="BEH_PIETY"):
    evidence = {"source": source, "surah": 2, "ayah": 183, "chunk_id": "other_7", "quote": quote}
    return {
        "source": "BEH_SPI_FASTING",
        "target": target,
        "edge_type": edge_type,
        "confidence": 0.9,
        "evidence": [evidence | {"char_start": 900, "char_end": 950}],
    }


@pytest.fixture
def texts(core_graph):
    return {place: text for place, text in core_graph[1].items() if "2:183" in place}


def test_a_semantic_graph_keeps_only_what_is_located(texts):
    said = fold(texts["muyassar:2:183:1"])[30:120]
    edges = [
        edge("LEADS_TO", said),
        edge("OPPOSITE_OF", "كتب عليكم الصيام", "quran", "HRT_QASI"),
        edge("CAUSES", "كلام لم يقله أحد من المفسرين"),
        edge("COMPLEMENTS", said),
        edge("CO_OCCURS_WITH", said),
        edge("STRENGTHENS", said, "saadi"),
    ]
    old = {"version": "2", "nodes": NODES, "edges": edges}
    graph = normalize_graph(old, texts)
    assert sum(node.node_type == "BEHAVIOR" for node in graph.nodes) == 87
    assert [(e.edge_type, e.target) for e in graph.edges] == [
        ("LEADS_TO", "BEH_SPI_TAQWA"),
        ("OPPOSITE", "STA_QASI"),
    ]
    [evidence] = graph.edges[0].evidence_refs
    assert said in fold(texts[evidence.chunk_id][evidence.char_start : evidence.char_end]) + " "
    assert evidence.reviewed_by == "unreviewed"
    assert "none of QBM's entities: ORG_MIND" in graph.left_out[0]
    assert [line[:6] for line in graph.left_out[2:]] == [f"Edge {n}" for n in (3, 4, 5, 6)]
    assert normalize_graph(graph.model_dump(), texts).hash == graph.hash

    without_texts = normalize_graph(old)
    assert without_texts.edges == () and "No texts" in without_texts.left_out[2]


@pytest.mark.parametrize(
    ("fields", "reason"),
    [
        ({"target": "VERSE_2_183", "type": "MENTIONED_IN", "weight": 1}, "no words are quoted"),
        (
            {"target": "HRT_QASI", "edge_type": "CO_OCCURS_WITH", "sample_verse_keys": ["2:183"]},
            "never an edge",
        ),
    ],
)
def test_mentions_and_co_occurrences_make_no_edges(texts, fields, reason):
    nodes = [{"id": "BEH_SPI_FASTING", "type": "behavior"}, {"id": "VERSE_2_183", "type": "verse"}]
    old = {"nodes": nodes, "edges": [{"source": "BEH_SPI_FASTING"} | fields]}
    graph = normalize_graph(old, texts)
    assert (graph.edges, graph.mentions) == ((), ())
    assert len(graph.left_out) == 1 and reason in graph.left_out[0]


def test_a_later_format_is_refused():
    with pytest.raises(ContractError, match="Upgrade QBM"):
        normalize_graph({"format_version": 99, "nodes": [], "edges": []})

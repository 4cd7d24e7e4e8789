from random import Random

import pytest

from qbm import GraphV3, normalize_graph
from qbm.errors import ContractError
from qbm.graph.confidence import confidence, wilson_interval
from qbm.graph.contract import citations
from qbm.hashing import content_hash


@pytest.fixture
def small(core_graph):
    """The nodes, and the one edge from fasting to taqwa, as plain data."""
    graph, _ = core_graph
    edges = [e for e in graph.edges if (e.source, e.target) == ("BEH_SPI_FASTING", "BEH_SPI_TAQWA")]
    return graph.model_copy(
        update={"edges": tuple(edges[-1:]), "mentions": (), "contexts": ()}
    ).model_dump(mode="json")


def test_the_shipped_graph_keeps_the_contract(core_graph):
    graph, texts = core_graph
    assert sum(node.node_type == "BEHAVIOR" for node in graph.nodes) == 87 < len(graph.nodes)
    for cited in citations(graph):
        assert texts[cited.place][cited.char_start : cited.char_end] == cited.quote
    assert all(edge.evidence_count == len(edge.evidence_refs) > 0 for edge in graph.edges)


def test_core_cites_no_absent_commentary(core_graph):
    assert {cited.source for cited in citations(core_graph[0])} == {"quran", "muyassar"}


def test_order_and_repeats_do_not_change_the_hash(core_graph):
    graph, _ = core_graph
    data = graph.model_dump(mode="json")
    data["edges"] += data["edges"][:20]
    for items in (data["nodes"], data["edges"], data["mentions"], data["contexts"]):
        Random(1).shuffle(items)
    for edge in data["edges"]:
        edge["evidence_refs"].reverse()
        if edge["edge_type"] == "OPPOSITE":
            edge["source"], edge["target"] = edge["target"], edge["source"]
    assert normalize_graph(data).hash == graph.hash


def test_other_content_has_another_hash(small):
    before = normalize_graph(small)
    small["edges"][0]["edge_type"] = "PREVENTS"
    after = normalize_graph(small)
    assert after.hash != before.hash
    assert after.edges[0].id != before.edges[0].id


def test_an_export_of_format_1_keeps_its_hash(small):
    data = normalize_graph(small).model_dump(mode="json")
    del data["counsel"]
    for edge in data["edges"]:
        del edge["stated_in"], edge["commented_on"]
    exported = data | {"build_hash": content_hash(data), "format_version": 1}
    assert normalize_graph(exported).hash == exported["build_hash"]
    exported["edges"].pop()
    assert normalize_graph(exported).hash != exported["build_hash"]


def test_an_export_keeps_its_hash_after_a_new_audit_unless_it_is_edited(small):
    current = normalize_graph(small)
    edge = current.edges[0].model_copy(update={"confidence": 0.123})
    earlier = GraphV3(**dict(current) | {"edges": (edge,)})
    exported = earlier.model_dump(mode="json") | {"build_hash": earlier.hash}
    assert normalize_graph(exported).hash == earlier.hash != current.hash
    exported["edges"][0]["confidence"] = 0.999
    assert normalize_graph(exported).hash == current.hash


def shift(data):
    evidence = data["edges"][0]["evidence_refs"][0]
    evidence["char_start"] -= 1
    evidence["char_end"] -= 1


def evidence(**fields):
    return lambda data: data["edges"][0]["evidence_refs"][0].update(fields)


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (shift, "does not slice"),
        (evidence(quote="الصبر"), "does not slice"),
        (evidence(verse_key="2:999"), "names no verse"),
        (evidence(source="saadi"), "must name a chunk"),
        (evidence(rule_id="HUNCH"), "not a rule"),
        (lambda data: data["edges"][0].update(evidence_refs=[]), "no evidence"),
        (lambda data: data["edges"][0].update(target="BEH_NEW"), "not a node"),
        (lambda data: data["edges"][0].update(edge_type="CO_OCCURS_WITH"), "edge_type"),
        (
            lambda data: data["nodes"].pop([n["id"] for n in data["nodes"]].index("BEH_EMO_JOY")),
            "exactly the 87",
        ),
        (lambda data: data["nodes"][0].update(node_type="BEHAVIOR"), "cannot be of type"),
    ],
)
def test_the_contract_refuses(small, core_graph, damage, cause):
    damage(small)
    with pytest.raises(ContractError, match=cause):
        normalize_graph(small, core_graph[1])


def test_repeats_level_off(small):
    ref = normalize_graph(small).edges[0].evidence_refs[0].model_copy(update={"rule_id": "NEW"})
    sources = ["saadi", "tabari", "qurtubi", "baghawi"]
    said = [ref.model_copy(update={"source": source}) for source in sources]
    assert [confidence(said[:count]) for count in (1, 2, 3, 4)] == [0.5, 0.646, 0.703, 0.727]
    assert confidence([said[0]] * 5) == 0.5
    assert confidence([said[0], ref]) == 0.75


def test_wilson_interval():
    assert wilson_interval(190, 200) == pytest.approx((0.9104, 0.9726), abs=1e-4)

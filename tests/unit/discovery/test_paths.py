import networkx as nx
from hypothesis import given, settings
from hypothesis import strategies as st

from qbm.discovery import paths
from qbm.discovery.relations import cost
from qbm.graph.build import Build
from qbm.graph.model import EdgeV3, GraphV3, Mention, NodeV3
from qbm.graph.quran import Quran
from qbm.graph.snapshot import Snapshot
from qbm.graph.vocabulary import EDGE_TYPES, PROMOTING

IDS = [*(f"BEH_{letter}" for letter in "ABCDE"), "STA_S", "CSQ_Z"]


TYPES = {"BEH": "BEHAVIOR", "STA": "STATE", "CSQ": "CONSEQUENCE", "AGT": "AGENT"}


def graph_of(edges, stances=()):
    ids = sorted({*IDS, *(end for edge in edges for end in (edge[0], edge[2]))})
    place = {"verse_key": "1:1", "char_start": 0, "char_end": 1, "quote": "ب", "rule_id": "R"}
    graph = GraphV3(
        nodes=[NodeV3(id=i, node_type=TYPES[i[:3]], label_ar=i, label_en=i) for i in ids],
        edges=[
            EdgeV3(
                id=f"{a} {kind} {b}",
                source=a,
                edge_type=kind,
                target=b,
                confidence=confidence,
                sources=["quran"],
                evidence_refs=[],
            )
            for a, kind, b, confidence in edges
        ],
        mentions=[Mention(entity_id=i, stance=s, relevance="direct", **place) for i, s in stances],
    )
    return Snapshot(None, Build(), graph, Quran({}))


def routes(snapshot, source, target):
    found = paths.find_paths(snapshot, source, target, 1, 6, 1000)
    return [[hop.id for hop in chain] for chain in found.chains]


ends = st.sampled_from(IDS)
edge = st.tuples(ends, st.sampled_from(EDGE_TYPES), ends, st.sampled_from([0.5, 0.7, 0.9]))
graphs = st.lists(
    edge.filter(lambda e: e[0] != e[2]),
    min_size=15,
    max_size=45,
    unique_by=lambda e: (e[0], e[1] in PROMOTING or e[1], e[2]),
)


@settings(derandomize=True, max_examples=60, deadline=None)
@given(graphs, st.sampled_from(IDS[1:]), st.integers(1, 3), st.integers(3, 6))
def test_paths_are_networkx_simple_paths_that_keep_their_sign(edges, target, least, most):
    snapshot = graph_of(edges)
    oracle = nx.MultiDiGraph()
    oracle.add_nodes_from(IDS)
    oracle.add_edges_from((e.source, e.target, e.id) for e in snapshot.graph.edges)
    every = (
        [snapshot.edges[key] for _, _, key in path]
        for path in nx.all_simple_edge_paths(oracle, "BEH_A", target, cutoff=most)
    )
    expected = [
        chain
        for chain in every
        if len(chain) >= least
        and chain[-1].edge_type != "OPPOSITE"
        and all(hop.edge_type in PROMOTING and hop.target != "CSQ_Z" for hop in chain[:-1])
    ]

    found = paths.find_paths(snapshot, "BEH_A", target, least, most, 1000)

    def ids(chains):
        return sorted([hop.id for hop in chain] for chain in chains)

    assert ids(found.chains) == ids(expected)
    order = [(len(chain), sum(map(cost, chain))) for chain in found.chains]
    assert order == sorted(order)
    top = paths.find_paths(snapshot, "BEH_A", target, least, most, 2)
    assert top == (found.chains[:2], len(expected) > 2)


def test_what_follows_a_prevention_is_not_reached():
    snapshot = graph_of([("BEH_A", "PREVENTS", "BEH_B", 1), ("BEH_B", "CAUSES", "CSQ_Z", 1)])
    assert routes(snapshot, "BEH_A", "BEH_B") == [["BEH_A PREVENTS BEH_B"]]
    assert routes(snapshot, "BEH_A", "CSQ_Z") == []


def test_no_chain_passes_through_what_is_both_praised_and_blamed():
    edges = [("BEH_A", "CAUSES", "BEH_B", 1), ("BEH_B", "CAUSES", "BEH_C", 1)]
    assert routes(graph_of(edges, [("BEH_B", "praised")]), "BEH_A", "BEH_C")
    two_sided = graph_of(edges, [("BEH_B", "praised"), ("BEH_B", "blamed")])
    assert not routes(two_sided, "BEH_A", "BEH_C")
    assert routes(two_sided, "BEH_A", "BEH_B") and routes(two_sided, "BEH_B", "BEH_C")


def test_two_edges_of_one_sign_are_one_hop_by_the_stronger():
    snapshot = graph_of([("BEH_A", "CAUSES", "BEH_B", 0.5), ("BEH_A", "LEADS_TO", "BEH_B", 0.9)])
    assert routes(snapshot, "BEH_A", "BEH_B") == [["BEH_A LEADS_TO BEH_B"]]


def test_a_search_that_runs_out_of_steps_says_so(monkeypatch):
    ids = [f"BEH_{number}" for number in range(12)]
    snapshot = graph_of([(a, "CAUSES", b, 0.5) for a in ids for b in ids if a != b])
    whole = paths.find_paths(snapshot, ids[0], ids[1], 2, 6, 1000)
    monkeypatch.setattr(paths, "MAX_STEPS", 200)
    cut = paths.find_paths(snapshot, ids[0], ids[1], 2, 6, 1000)
    assert cut.more and 0 < len(cut.chains) < 200
    assert cut.chains == whole.chains[: len(cut.chains)]


def test_a_graph_with_ten_times_the_edges_gives_no_more_than_was_asked():
    dense = nx.gnm_random_graph(130, 12_000, seed=0, directed=True)
    snapshot = graph_of([(f"BEH_{a}", "CAUSES", f"BEH_{b}", 0.5) for a, b in dense.edges])
    found = paths.find_paths(snapshot, "BEH_0", "BEH_1", 6, 6, paths.MAX_PATHS)
    assert found.more and [len(chain) for chain in found.chains] == [6] * paths.MAX_PATHS

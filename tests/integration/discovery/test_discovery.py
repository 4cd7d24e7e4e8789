"""Discovery on the real graph, which these tests only read."""

import json
import re
from collections import Counter
from itertools import pairwise
from random import Random

import networkx as nx
import pytest

from qbm.discovery.communities import modularity
from qbm.discovery.falsification import falsify
from qbm.discovery.files import discovery_contents
from qbm.discovery.motifs import PATTERNS
from qbm.discovery.relations import Relation, behavior_ids, relations, sign_of
from qbm.discovery.run import input_digest
from qbm.discovery.served import read_findings
from qbm.discovery.ties import Grounds
from qbm.discovery.wordings import wordings
from qbm.graph.snapshot import Snapshot
from qbm.graph.standing import is_general, linking
from qbm.graph.vocabulary import PROMOTING, RULES

FAITH, DISBELIEF = "BEH_SPI_FAITH", "BEH_SPI_DISBELIEF"


@pytest.fixture(scope="module")
def get(client):
    def get(route, **parameters):
        response = client.get(f"/api/discovery/{route}", params=parameters)
        assert response.status_code == 200, response.text
        body = response.json()
        assert set(body["provenance"]["derivation_rules_triggered"]) <= RULES
        return body

    return get


def between(get, source, target, **parameters):
    return get("paths", **{"from": source, "to": target}, **parameters)


def test_a_stated_relation_comes_first_and_is_not_called_derived(get):
    first = between(get, "الصيام", "taqwa")["answer"][0]
    assert first["nodes"] == ["BEH_SPI_FASTING", "BEH_SPI_TAQWA"]
    assert not first["derived"] and "2:183" in first["hops"][0]["verse_keys"]


def test_chains_are_derived_signed_and_quoted_on_every_hop(get, snapshot):
    body = between(get, "BEH_SPI_FAITH", "CSQ_ADHAB", min_hops=2, limit=100)
    assert "prevents" in {path["effect"] for path in body["answer"]}
    assert any("derived" in note for note in body["limitations"])
    for path in body["answer"]:
        *leading, last = hops = path["hops"]
        assert path["derived"] and path["rule_id"] == "DERIVED_CHAIN" and 2 <= len(hops) <= 6
        assert [(hop["source"], hop["target"]) for hop in hops] == list(pairwise(path["nodes"]))
        assert all(hop["edge_type"] in PROMOTING for hop in leading)
        assert path["effect"] == sign_of(snapshot.edges[last["id"]])
        assert all(hop["evidence_refs"][0]["quote"] for hop in hops)


def test_shortest_paths_agree_with_networkx(get, snapshot):
    graph = promoting_graph(snapshot, is_general)
    lengths = nx.single_source_shortest_path_length(graph, "BEH_SPI_FASTING", cutoff=3)
    far = [target for target, length in lengths.items() if length > 1]
    assert far
    for target in far[:: len(far) // 5 + 1]:
        hops = {"min_hops": lengths[target], "max_hops": lengths[target], "limit": 1000}
        found = between(get, "fasting", target, **hops)["answer"]
        assert sorted(p["nodes"] for p in found if p["effect"] == "promotes") == sorted(
            nx.all_shortest_paths(graph, "BEH_SPI_FASTING", target)
        )


def test_faith_does_not_lead_to_disbelief_by_way_of_love(get, snapshot):
    assert "BEH_EMO_LOVE" not in linking(snapshot)
    body = between(get, "faith", "disbelief", limit=1000)
    assert {path["effect"] for path in body["answer"]} <= {"prevents"}
    assert any("opposites" in note for note in body["limitations"])


def test_pages_of_paths_join_up_and_a_cut_is_reported(get):
    whole = between(get, "faith", "paradise", limit=4)
    pages = [between(get, "faith", "paradise", limit=2, offset=at)["answer"] for at in (0, 2)]
    assert pages[0] + pages[1] == whole["answer"]
    assert any("best 4 paths" in note for note in whole["limitations"])


@pytest.mark.parametrize("ends", [("ORG_HAND", "faith"), ("sabr", "patience")])
def test_no_path_is_an_empty_list(get, ends):
    assert between(get, *ends)["answer"] == []


@pytest.mark.parametrize(
    ("query", "status"),
    [
        ("paths?from=patiense&to=faith", 404),
        ("paths?from=faith", 422),
        ("paths?from=faith&to=taqwa&max_hops=7", 422),
        ("paths?from=faith&to=taqwa&min_hops=4&max_hops=2", 422),
        ("hypotheses?type=fact", 422),
        ("hypotheses?min_confidence=nan", 422),
    ],
)
def test_bad_requests_are_problems(client, query, status):
    response = client.get(f"/api/discovery/{query}")
    assert (response.status_code, response.json()["status"]) == (status, status)


def promoting_graph(snapshot, counts):
    edges = filter(counts, snapshot.graph.edges)
    graph = nx.DiGraph((e.source, e.target) for e in edges if e.edge_type in PROMOTING)
    return graph.subgraph(linking(snapshot))


def test_betweenness_agrees_with_networkx(get, snapshot):
    def no_act(edge):
        return "ACT" not in {snapshot.nodes[end].node_type for end in (edge.source, edge.target)}

    scores = nx.betweenness_centrality(promoting_graph(snapshot, no_act), normalized=False)
    expected = {node: score for node, score in scores.items() if score and node.startswith("BEH")}
    found = get("bridges", limit=100)["answer"]
    assert {b["id"]: b["betweenness"] for b in found} == pytest.approx(expected, abs=0.001)
    assert all(a["betweenness"] >= b["betweenness"] for a, b in pairwise(found))
    assert found[0]["share"] < 0.5
    assert all(b["examples"][0]["nodes"][1] == b["id"] for b in found)


def test_each_behaviour_is_in_one_community_of_fair_size(get, snapshot):
    found = get("communities")["answer"]
    groups = [set(community["members"]) for community in found]
    assert sorted(member for group in groups for member in group) == behavior_ids(snapshot)
    assert max(map(len, groups)) <= 40 and sum(len(group) == 1 for group in groups) <= 3
    assert any({"BEH_FIN_CHARITY", "BEH_FIN_SPENDING"} <= group for group in groups)
    assert not any({FAITH, DISBELIEF} <= group for group in groups)
    assert all(c["label"] and c["terms"] and 0 < c["stability"] <= 1 for c in found)


def test_louvain_does_about_as_well_as_networkx(snapshot):
    weights, found = Grounds.of(snapshot).ties(), read_findings(snapshot)
    graph = nx.Graph((a, b, {"weight": weight}) for (a, b), weight in weights.items())
    oracle = nx.community.modularity(graph, nx.community.louvain_communities(graph, seed=0))
    ours = modularity([frozenset(c.members) for c in found.communities], weights)
    assert found.modularity["ties"].weighted.observed == round(ours, 3) > oracle - 0.03


def test_shuffled_evidence_keeps_its_degrees_and_has_weaker_communities(snapshot):
    def degrees(grounds):
        return (
            {key: len(found) for key, found in grounds.verses.items()},
            Counter(behavior for found in grounds.verses.values() for behavior in set(found)),
            Counter(end for pair in grounds.stated for end in enumerate(pair)),
        )

    grounds = Grounds.of(snapshot)
    assert degrees(grounds.shuffled(Random(0))) == degrees(grounds)
    assert read_findings(snapshot).modularity["evidence"].weighted.z_score > 3


def test_motifs_have_support_and_examples_that_fit(get, snapshot):
    found = get("motifs")["answer"]
    assert found
    for motif in found:
        assert motif["support"] >= 3 and motif["chance"]["shuffles"] > 1
        for example in motif["examples"]:
            wanted = PATTERNS[motif["id"]].filled(example["nodes"])
            for relation, edge in zip(wanted, example["edges"], strict=True):
                assert sign_of(snapshot.edges[edge["id"]]) == relation.sign
                assert {edge["source"], edge["target"]} == {relation.source, relation.target}


@pytest.mark.parametrize("kind", ["path", "bridge", "motif", "link_prediction"])
def test_hypotheses_are_unconfirmed_evidenced_and_searched_against(get, snapshot, kind):
    found = get("hypotheses", type=kind, limit=100)["answer"]
    assert found and len({h["hypothesis_id"] for h in found}) == len(found)
    for lead in found:
        assert lead["hypothesis_type"] == kind and " may " in lead["statement"]
        assert lead["is_confirmed"] is False and lead["promotion_blocked"] is True
        assert lead["evidence_bundle"]["edges"][0]["evidence_refs"][0]["quote"]
        assert set(lead["involved_behaviors"]) <= set(behavior_ids(snapshot))
        check = lead["falsification_check"]
        assert check["counter_evidence_found"] == bool(check["counter_evidence"])
        assert check["counter_evidence_found"] == (
            lead["confidence_factors"]["counter_evidence"] < 1
        )
        assert lead["claims"] and "قد " in lead["statement_ar"]
        for claim in (Relation(**claim) for claim in lead["claims"]):
            assert claim not in relations(snapshot) and claim.source != claim.target
            opposed = Relation(min(claim[::2]), "opposes", max(claim[::2])) in relations(snapshot)
            assert not (opposed and claim.sign == "prevents")


def test_no_hub_fills_the_path_hypotheses(get):
    found = get("hypotheses", type="path", limit=100)["answer"]
    middles = Counter(lead["evidence_bundle"]["nodes"][1] for lead in found)
    assert max(middles.values()) <= len(found) / 5


def test_confidence_is_the_callers_filter(get):
    body = get("hypotheses", type="link_prediction", min_confidence=1)
    assert body["answer"] == [] and any("The best has" in note for note in body["limitations"])
    notes = get("hypotheses", type="link_prediction")["limitations"]
    assert any("AUC" in note and "Degrees alone" in note for note in notes)


def test_false_claims_meet_their_counter_evidence(snapshot):
    def against(*claim):
        return {o.kind: o for o in falsify(snapshot, [Relation(*claim)]).objections}

    found = against("BEH_SPI_PRAYER", "promotes", "BEH_SOC_TRANSGRESSION")
    assert "29:45" in found["contrary_relation"].verse_keys
    found = against("BEH_SPI_FASTING", "prevents", "BEH_SPI_TAQWA")
    assert "2:183" in found["contrary_relation"].verse_keys
    found = against(DISBELIEF, "promotes", FAITH)
    assert {"stated_opposites", "contrary_stance"} <= found.keys()
    assert "2:6" in found["one_without_other"].verse_keys
    assert "contrary_relation" not in against("BEH_SPI_FASTING", "promotes", "BEH_SPI_TAQWA")


def test_the_commentaries_are_searched_too(snapshot):
    if snapshot.build.missing_sources:
        pytest.skip("needs all seven commentaries")
    claim = Relation("BEH_SPI_SHOWING_OFF", "promotes", "BEH_FIN_CHARITY")
    (objection,) = [o for o in falsify(snapshot, [claim]).objections if o.chunk_ids]
    assert objection.chunk_ids == list(wordings(snapshot)[claim._replace(sign="prevents")])


def test_analysts_find_the_results_in_neo4j_and_no_projection(engine, snapshot):
    with engine.store.session() as session:
        rows = session.run("MATCH (b:Behavior) RETURN b.id, b.community, b.betweenness").values()
        linked = session.run("MATCH (h:Hypothesis) RETURN COUNT { (h)--() }").value()
        projections = session.run("CALL gds.graph.list() YIELD graphName").value()
    found = read_findings(snapshot)
    assert {r[0]: r[1] for r in rows} == {m: c.id for c in found.communities for m in c.members}
    assert max(row[2] for row in rows) == found.bridges[0].betweenness
    assert set(linked) == {0}
    assert not [name for name in projections if name.startswith("qbm-discovery")]


def test_nothing_of_discovery_touches_an_entity_or_a_text(engine):
    derived = "Discovery|Profile|Trait|Community|Bridge|Motif"
    with engine.store.session() as session:
        met = session.run(f"MATCH (:{derived})--(n) RETURN DISTINCT labels(n)[0]").value()
    assert set(met) == {"Profile", "Trait", "Community"}


def test_only_what_discovery_reads_is_in_its_digest(snapshot):
    def digest(**change):
        first = next(m for m in snapshot.graph.mentions if m.entity_id == FAITH)
        mentions = [
            m.model_copy(update=change) if m is first else m for m in snapshot.graph.mentions
        ]
        graph = snapshot.graph.model_copy(update={"mentions": tuple(mentions)})
        return input_digest(Snapshot(snapshot.store, snapshot.build, graph, snapshot.quran))

    assert digest(reviewed_by="A Reader") == input_digest(snapshot) != digest(verse_key="1:1")


def test_only_the_report_quotes_the_corpus(snapshot):
    files = {path: json.dumps(part) for path, part in discovery_contents(snapshot).items()}
    quoting = [path for path, text in files.items() if '"quote"' in text]
    assert len(files) == 4 and quoting == ["discovery/discovery_report.json"]
    assert not re.search(r'"generated_at": "', files[quoting[0]])


def test_the_command(qbm_here):
    result = qbm_here("discover", "paths", "fasting", "CSQ_FALAH", "--min-hops", 2, "--limit", 1)
    assert result.returncode == 0 and "Derived" in result.stdout and "2:183" in result.stdout

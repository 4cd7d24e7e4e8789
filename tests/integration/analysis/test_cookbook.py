"""Each recipe is run, and its rows are held to known facts or to the graph as Python reads it."""

from collections import Counter
from functools import cache
from itertools import combinations

import networkx as nx
import pytest

from qbm.discovery.served import read_findings, read_hypotheses
from qbm.graph.model import Scope
from qbm.graph.standing import linking
from qbm.graph.vocabulary import PROMOTING
from qbm.lookup.analysis.cookbook import recipes
from qbm.lookup.analysis.request import prepare
from qbm.lookup.analysis.running import run_cypher
from qbm.registry import behaviors, kinds_of
from qbm.text.arabic import fold
from qbm.text.reference import verse_order

FASTING, TAQWA, PATIENCE = "BEH_SPI_FASTING", "BEH_SPI_TAQWA", "BEH_EMO_PATIENCE"
REMEMBRANCES = ("BEH_SPEECH_REMEMBRANCE", "BEH_SPI_REMEMBRANCE")


@pytest.fixture
def run(request, engine):
    """Runs the recipe that the test is named after."""

    def run(*assignments):
        table = run_cypher(engine.store, *prepare(request.node.name[5:], assignments))
        assert not table.cut and not table.notes
        return table.rows

    return run


@pytest.fixture(scope="module")
def edges(snapshot):
    return snapshot.graph.edges


@pytest.fixture(scope="module")
def verses_of(snapshot):
    return cache(lambda id: {m.verse_key for m in snapshot.graph.mentions if m.entity_id == id})


@pytest.fixture(scope="module")
def promoting(edges):
    return nx.MultiDiGraph(
        (e.source, e.target, {"weight": e.confidence}) for e in edges if e.edge_type in PROMOTING
    )


def column(rows, name):
    return [row[name] for row in rows]


def by(rows, name):
    return {row[name]: row for row in rows}


def ids(path):
    return [node["properties"]["id"] for node in path["nodes"]]


def jaccard(first, second):
    return pytest.approx(len(first & second) / len(first | second), abs=6e-4)


def test_every_recipe_has_a_test():
    assert len(recipes()) >= 25
    assert [name for name in recipes() if f"test_{name}" not in globals()] == []


def test_overview(run):
    counts = {row["label"]: row["nodes"] for row in run()}
    assert (counts["Behavior"], counts["Verse"], counts["Surah"]) == (87, 6236, 114)


def test_behaviors(run, verses_of):
    assert {r["id"]: r["verses"] for r in run()} == {
        b.id: len(verses_of(b.id)) for b in behaviors()
    }


def test_neighbourhood(run):
    assert [ids(row["path"])[0] for row in run("top=5")] == [PATIENCE] * 5


def test_verses(run, verses_of):
    rows = run("entity=الصبر")
    assert column(rows, "verse") == sorted(verses_of(PATIENCE), key=verse_order)
    assert "commanded" in by(rows, "verse")["2:153"]["stances"]


def test_verse(run):
    found = {(row["entity"], fold(row["words"])) for row in run("verse=البقرة ١٥٣")}
    assert (PATIENCE, "بالصبر") in found


def test_effects(run):
    assert any(
        row["effect"] == TAQWA and "quran" in row["sources"] and "2:183" in row["verses"]
        for row in run()
    )


def test_causes(run, promoting):
    causes = set(column(run(), "cause"))
    assert TAQWA in causes and causes == set(promoting.predecessors("CSQ_FALAH"))


def test_evidence(run, snapshot):
    quotes = [r["quote"] for r in run() if (r["source"], r["verse"]) == ("quran", "2:183")]
    assert quotes and all(quote in snapshot.verses["2:183"].text for quote in quotes)


def test_opposites(run):
    assert "BEH_EMO_INGRATITUDE" in column(run(), "opposite")
    assert "BEH_EMO_GRATITUDE" in column(run("entity=ingratitude"), "opposite")


def test_conditions(run):
    rows = run()
    assert all(column(rows, "jointly_with"))
    assert any(row["cause"] == "BEH_SPI_FAITH" and "2:25" in row["verses"] for row in rows)


def test_stances(run):
    rows = by(run(), "behavior")
    assert rows[TAQWA]["approved"] > rows[TAQWA]["disapproved"]
    assert rows["BEH_FIN_USURY"]["disapproved"] > rows["BEH_FIN_USURY"]["approved"]


def test_agents(run):
    assert "2:34" in by(run(), "agent")["AGT_SHAYTAN"]["verses"]


def test_contexts(run):
    rows = run()
    assert len(set(column(rows, "field"))) == 8 and all(column(rows, "reference"))


def test_companions(run, verses_of):
    prayer = by(run(), "behavior")["BEH_SPI_PRAYER"]
    assert prayer["jaccard"] == jaccard(verses_of("BEH_FIN_ZAKAT"), verses_of("BEH_SPI_PRAYER"))


def test_surahs(run):
    assert run()[0]["surah"] == 9


def test_meccan_medinan(run, verses_of):
    row = by(run(), "behavior")["BEH_SPI_HYPOCRISY"]
    assert row["medinan_rate"] > 5 * row["meccan_rate"]
    assert row["meccan"] + row["medinan"] == len(verses_of("BEH_SPI_HYPOCRISY"))


def test_root(run):
    assert sum(column(run("root=صبر"), "occurrences")) == 103


def test_commentary(run):
    assert "الصبر" in fold(by(run(), "source")["muyassar"]["text"])


def test_search_commentary(run):
    texts = column(run('words=بِالصَّبْرِ "('), "text")
    assert texts and all("بالصبر" in fold(text).split() for text in texts)


def test_agreement(run, edges):
    counts = sorted((len(set(edge.sources) - {"quran"}) for edge in edges), reverse=True)
    assert [len(row["commentators"]) for row in run()] == [n for n in counts[:25] if n]


def test_commentary_only(run, edges):
    assert {(row["from"], row["relation"], row["to"]) for row in run()} == {
        (edge.source, edge.edge_type, edge.target)
        for edge in edges
        if all(ref.chunk_id for ref in edge.evidence_refs)
    }


def test_shared_causes(run, promoting):
    both = set(promoting.predecessors("CSQ_MAGHFIRA")) & set(promoting.predecessors("CSQ_JANNAH"))
    assert TAQWA in both and column(run(), "cause") == sorted(both)


def test_shared_effects(run, edges):
    effects = {behavior.id: set() for behavior in behaviors()}
    for e in edges:
        if e.edge_type in ("CAUSES", "LEADS_TO") and "quran" in e.sources and not e.conditional:
            effects.get(e.source, set()).add(e.target)
    top = run()[0]
    assert set(top["effects"]) == effects[top["first"]] & effects[top["second"]]
    assert len(top["effects"]) == max(len(a & b) for a, b in combinations(effects.values(), 2))


def test_kinds(run, snapshot):
    found = {row["act"] for row in run()}
    assert found >= {kind.id for kind in kinds_of("BEH_SOC_TRANSGRESSION")} > set()


def test_counsel(run, snapshot):
    held = snapshot.counsel_for("BEH_EMO_ANGER")
    assert {(row["role"], row["remedy"]) for row in run()} == {(c.role, c.source) for c in held}
    assert any("7:200" in row["stated_in"] for row in run())


def test_scope(run, snapshot):
    refs = ((e, ref) for e in snapshot.edges_from(TAQWA) for ref in e.evidence_refs)
    here = {e.target for e, ref in refs if ref.scope == Scope(when="this_life")}
    assert {row["target"] for row in run()} == here and "CSQ_JANNAH" not in here


def test_chains(run, edges, snapshot):
    general = (e for e in edges if e.edge_type in PROMOTING and e.scope.whom == "anyone")
    promoting = [(edge.source, edge.target) for edge in general]

    def chains(*ends):
        return sorted(ids(row["derived_chain"]) for row in run("top=9999", *ends))

    assert [FASTING, TAQWA, "CSQ_FALAH"] in chains()
    for start, end in ("BEH_SPI_FAITH", "CSQ_JANNAH"), ("BEH_SPI_FAITH", "BEH_SPI_DISBELIEF"):
        allowed = nx.DiGraph(promoting).subgraph({start, end, *linking(snapshot)})
        expected = [p for p in nx.all_simple_paths(allowed, start, end, cutoff=3) if len(p) > 2]
        assert chains(f"entity={start}", f"other={end}") == sorted(expected)
        assert bool(expected) == (end == "CSQ_JANNAH")


def test_feedback_loops(run, promoting):
    loops = [ids(row["derived_loop"])[:-1] for row in run("top=9999")]
    cycles = [c for c in nx.simple_cycles(nx.DiGraph(promoting), length_bound=3) if len(c) > 1]
    assert loops and sorted(map(sorted, loops)) == sorted(map(sorted, cycles))


def test_two_edged(run, edges, promoting):
    prevented = {(edge.source, edge.target) for edge in edges if edge.edge_type == "PREVENTS"}
    assert {(row["from"], row["to"]) for row in run()} == prevented & set(promoting.edges())


def test_communities(run, snapshot):
    assert {row["community"]: row["members"] for row in run()} == {
        community.id: sorted(community.members) for community in read_findings(snapshot).communities
    }


def test_bridges(run, snapshot):
    best = max(read_findings(snapshot).bridges, key=lambda bridge: bridge.betweenness)
    assert run()[0]["behavior"] == best.id


def test_hypotheses(run, snapshot):
    stored = read_hypotheses(snapshot)
    entity = stored[0].involved_behaviors[0]
    rows = run(f"entity={entity}")
    assert column(rows, "hypothesis") == [
        hypothesis.statement for hypothesis in stored if entity in hypothesis.involved_behaviors
    ]
    assert set(column(rows, "is_confirmed")) == {False}


def test_sources(run, snapshot):
    rows = by(run(), "source")
    assert "Tanzil" in rows["quran_uthmani"]["credit"]
    assert ("tabari" in rows) == ("tabari" in snapshot.build.sources)


def test_gds_pagerank(run, promoting, engine):
    expected = Counter(nx.pagerank(promoting))
    assert run()[0]["entity"] in dict(expected.most_common(2))
    left = "CALL gds.graph.list() YIELD graphName WHERE graphName STARTS WITH 'cookbook' RETURN 1"
    assert run_cypher(engine.store, left).rows == []


def test_gds_similarity(run, verses_of):
    rows = run()
    assert REMEMBRANCES in [(row["first"], row["second"]) for row in rows]
    for row in rows:
        assert row["jaccard"] == jaccard(verses_of(row["first"]), verses_of(row["second"]))


def test_gds_louvain(run, snapshot):
    found = read_findings(snapshot).communities
    assert column(run(), "members") == [sorted(community.members) for community in found]


def test_gds_neighbours(run, engine):
    query = (
        "MATCH (:Profile {behavior_id: $id})-[r:SIMILAR_TO]->() RETURN r.score ORDER BY -r.score"
    )
    stored = [score for [score] in run_cypher(engine.store, query, {"id": PATIENCE}).values]
    assert column(run(), "cosine") == pytest.approx(stored, abs=2e-6) and len(stored) == 15


def test_gds_own_communities(run):
    communities = column(run(), "members")
    members = [member for community in communities for member in community]
    assert len(communities) > 1 and len(members) == len(set(members))
    assert any(set(REMEMBRANCES) <= set(community) for community in communities)
    assert column(run(), "members") == communities
    assert run("shared=99999") == []

"""What a build, a repair or a correction must not take away."""

import pytest

from qbm import normalize_graph
from qbm.graph.commentary import chunks_on
from qbm.graph.model import GraphV3
from qbm.graph.snapshot import check_unedited
from qbm.graph.syncing import retirement_notes
from qbm_loaders.build.builder import Builder
from qbm_loaders.build.graph import claim_steps, replace_graph

NOTHING = GraphV3(nodes=(), edges=())
FASTING = "BEH_SPI_FASTING"


def assert_intact(scratch):
    snapshot = scratch.engine.snapshot()
    check_unedited(snapshot.store, snapshot.build, scratch.settings)


def test_a_claim_that_goes_is_retired_and_comes_back_with_the_analysts_work(scratch, analyst):
    snapshot, work = scratch.engine.snapshot(), analyst.annotate()
    (edge,) = (edge for edge in snapshot.edges_from(FASTING) if edge.target == "BEH_SPI_TAQWA")
    store, part = snapshot.store, GraphV3(nodes=(), edges=(edge,))
    assert claim_steps(store, part, part) == []

    store.write_together(claim_steps(store, part, NOTHING))
    try:
        stated = "MATCH (a:Entity)-[r]-(:Entity {id: 'BEH_SPI_TAQWA'}) WHERE r.id = $id RETURN r"
        assert scratch.cypher(stated, id=edge.id) == []
        assert scratch.cypher("MATCH (e:EvidenceRef {edge_id: $id}) RETURN e", id=edge.id) == []
        kept = scratch.cypher("MATCH (e:Retired:Mine)-[:NOTED]->(:Note) RETURN e.quote AS quote")
        assert sorted(row["quote"] for row in kept) == sorted(e.quote for e in edge.evidence_refs)
        # The relation, and each evidence with its link to the text.
        assert retirement_notes(store)[0].startswith(f"{1 + 2 * edge.evidence_count} nodes or ")
    finally:
        store.write_together(claim_steps(store, NOTHING, part))
    assert analyst.work() == work
    assert scratch.cypher("MATCH (n:Retired) RETURN n") == []
    assert_intact(scratch)


def test_a_claim_that_no_one_added_to_is_deleted(scratch):
    snapshot = scratch.engine.snapshot()
    store, count = snapshot.store, "MATCH (n) RETURN count(n) AS n"
    (edge, *_), mentions = snapshot.edges_from(FASTING), snapshot.mentions_of(FASTING)
    part = GraphV3(nodes=(), edges=(edge,), mentions=mentions)
    before = scratch.cypher(count)[0]["n"]
    store.write_together(claim_steps(store, part, NOTHING))
    after = scratch.cypher(count)[0]["n"]
    store.write_together(claim_steps(store, NOTHING, part))
    assert before - after == edge.evidence_count
    assert scratch.engine.reread().graph.hash == snapshot.build.hash


@pytest.mark.slow
def test_an_entity_and_contexts_that_a_release_drops_are_retired_and_come_back(scratch, analyst):
    old, work = scratch.engine.snapshot(), analyst.annotate()
    (row,) = scratch.cypher("MATCH (e:Organ:Mine) RETURN e.id AS id")
    gone = {
        "nodes": tuple(node for node in old.graph.nodes if node.id != row["id"]),
        "edges": tuple(e for e in old.graph.edges if row["id"] not in (e.source, e.target)),
        "mentions": tuple(m for m in old.graph.mentions if m.entity_id != row["id"]),
        "contexts": (),
    }
    replace_graph(old.store, normalize_graph(old.graph).model_copy(update=gone), old.build)
    assert scratch.cypher("MATCH (n:Mine) WHERE n:Organ OR n:Context RETURN n") == []
    assert len(scratch.cypher("MATCH (:Note)-[:ON]->(n:Retired:Mine) RETURN n")) == 2
    scratch.build()
    assert analyst.work() == work
    assert_intact(scratch)


@pytest.mark.slow
def test_an_analysts_work_is_no_edit_and_outlives_a_build_of_every_stage(scratch, analyst):
    scratch.cypher("MATCH (v:Verse {key: '2:2'}) SET v:Context")  # A name that QBM uses too.
    work = analyst.annotate()
    assert scratch.build() is False
    scratch.cypher("MATCH (b:Build) SET b.stages = [], b.graph_input = ''")
    scratch.cypher("MATCH (d:Discovery) SET d.method = ''")
    assert scratch.build() is True
    assert analyst.work() == work
    assert scratch.cypher("MATCH (v:Verse:Context) REMOVE v:Context RETURN v.key AS key") == [
        {"key": "2:2"}
    ]
    assert_intact(scratch)


@pytest.mark.slow
def test_a_loaded_source_goes_only_when_it_is_removed(scratch, mirror, tmp_path, no_discovery):
    store, before = scratch.engine.store, scratch.engine.snapshot().build
    offline = scratch.settings.model_copy(update={"corpus_mirror": None, "cache": tmp_path})
    Builder(scratch.settings, ["jalalayn", "muyassar"]).build(scratch.engine)
    try:
        loaded, comment = scratch.engine.snapshot().build, chunks_on(store, "2:183", ["jalalayn"])
        assert comment and loaded.sources == ("jalalayn", "muyassar")
        scratch.cypher("MATCH (c:Chunk {id: $id}) CREATE (:Note)-[:ON]->(c)", id=comment[0].id)

        core = Builder(offline, ["muyassar"])
        assert core.build(scratch.engine) is False
        assert "kept: al-Jalalayn" in core.notes[-1]

        # An edit that nothing at hand can mend is never served, and does not cost the source.
        scratch.cypher("MATCH (c:Chunk {id: 'jalalayn:1:2:1'}) SET c.text = 'edited'")
        core = Builder(offline, ["muyassar"])
        core.build(scratch.engine)
        assert "out of reach: al-Jalalayn" in core.notes[0]
        assert scratch.engine.snapshot().build.hash == loaded.hash
        assert chunks_on(store, "2:183", ["jalalayn"]) == comment
        assert scratch.qbm("status").returncode == 1
    finally:
        removed = scratch.qbm("build", "--remove", "Jalalayn")
    assert removed.returncode == 0 and "no longer part of QBM's graph" in removed.stderr
    after = scratch.engine.snapshot().build
    assert (after.hash, after.commentary_hash) == (before.hash, before.commentary_hash)
    kept = scratch.cypher(
        "MATCH (n:Note)-->(c:Retired) WITH *, c.text AS t DETACH DELETE n, c RETURN t"
    )
    assert kept == [{"t": comment[0].text}]

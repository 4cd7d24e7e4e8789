import pytest

from qbm.export.release import MANIFEST, release_files
from qbm.graph.integrity import ChangedGraphError
from qbm.mastery.behaviors import mastery


def test_neo4j_gives_back_the_graph_that_was_replayed(scratch, core_graph, quran):
    snapshot = scratch.engine.reread()
    assert snapshot.build.hash == snapshot.graph.hash == core_graph[0].hash
    assert snapshot.verses == quran
    assert scratch.cypher("MATCH (b:Entity:Behavior) RETURN count(b) AS n") == [{"n": 87}]


def test_unchanged_input_is_not_loaded_again(scratch):
    last = "MATCH (:Entity)-[r:LEADS_TO]->() RETURN collect(elementId(r)) AS ids"
    before = scratch.cypher(last), scratch.engine.snapshot().build
    assert scratch.build() is False
    assert (scratch.cypher(last), scratch.engine.snapshot().build) == before


def test_core_mode_names_what_it_lacks(scratch):
    assert "saadi" in mastery(scratch.engine.snapshot(), "sabr").limitations[-1]


def test_a_rebuild_repairs_edits_and_keeps_what_is_not_qbms(scratch):
    manifest = release_files(scratch.engine.snapshot())[MANIFEST]
    scratch.cypher(
        "MATCH (b:Behavior {id: 'BEH_SPI_FASTING'}), (v:Verse {key: '2:183'}) "
        "CREATE (v)<-[:ON]-(:Note)-[:ABOUT]->(b)"
    )
    assert scratch.build() is False
    scratch.cypher("MATCH (:Behavior {id: 'BEH_SPI_FASTING'})-[r:LEADS_TO]->() DELETE r")
    scratch.cypher("MATCH (v:Verse {key: '1:2'}) SET v.text = 'edited'")
    with pytest.raises(ChangedGraphError, match="edited"):
        scratch.engine.reread()

    assert scratch.build() is True
    assert release_files(scratch.engine.reread())[MANIFEST] == manifest
    kept = (
        "MATCH (:Verse)<-[:ON]-(n:Note)-[:ABOUT]->(:Behavior) DETACH DELETE n RETURN count(*) AS n"
    )
    assert scratch.cypher(kept) == [{"n": 1}]

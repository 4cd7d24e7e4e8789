from qbm.lookup.behaviors import mastery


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

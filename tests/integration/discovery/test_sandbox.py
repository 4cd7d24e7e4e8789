"""What discovery leaves in a store, and what a build does about it."""

import pytest
from fastapi.testclient import TestClient

from qbm import BehaviorMasteryEngine
from qbm.discovery import replies
from qbm.discovery.files import discovery_contents
from qbm.errors import UnavailableError
from qbm.export.release import json_bytes
from qbm.graph import store
from qbm.mastery.assembly import dossier
from qbm.registry import behaviors
from qbm.reply import Page
from qbm_api.app import create_app
from qbm_loaders.loading.builder import Builder
from qbm_loaders.loading.graph import replace_graph

FACTS = [
    "/api/discovery/paths?from=faith&to=paradise&limit=200",
    "/api/discovery/bridges",
    "/api/discovery/communities",
    "/api/discovery/motifs",
    "/api/search?q=الصبر",
]
QUESTIONS = ["What does faith lead to?", "How is fasting related to Paradise?", "ما أسباب الكفر؟"]


def facts(scratch, pairs):
    """Read afresh, so that no cache can hide a difference."""
    with BehaviorMasteryEngine.connect(scratch.settings) as engine:
        client = TestClient(create_app(scratch.settings, engine), base_url="http://localhost")
        routes = FACTS + [f"/api/discovery/paths?from={a}&to={b}" for a, b in pairs]
        answers = [client.get(route) for route in routes]
        answers += [client.post("/api/query", json={"query": query}) for query in QUESTIONS]
        assert {answer.status_code for answer in answers} == {200}
        dossiers = [dossier(engine.snapshot(), behavior.id) for behavior in behaviors()]
        return [answer.json() for answer in answers], dossiers


def test_facts_ignore_hypotheses_and_a_reordered_store_gives_the_same_bytes(scratch):
    snapshot = scratch.engine.snapshot()
    before = json_bytes(discovery_contents(snapshot))
    predicted = replies.hypotheses(snapshot, "link_prediction", 0, Page(limit=5)).answer
    pairs = [lead.involved_behaviors for lead in predicted]
    with_hypotheses = facts(scratch, pairs)
    try:
        scratch.cypher("MATCH (h:Hypothesis) DELETE h")
        assert facts(scratch, pairs) == with_hypotheses
        with pytest.raises(UnavailableError, match="qbm build"):
            replies.hypotheses(snapshot, None, 0, Page())

        # Every entity and relation is made anew, last first, and an analyst adds one.
        graph = snapshot.graph
        scratch.cypher("MATCH (e:Entity|Discovery) DETACH DELETE e")
        backwards = {"nodes": graph.nodes[::-1], "edges": graph.edges[::-1]}
        replace_graph(snapshot.store, graph.model_copy(update=backwards), snapshot.build)
        scratch.cypher(
            "MATCH (a:Entity {id: 'BEH_SPI_FAITH'}), (b:Entity {id: 'BEH_SPI_DISBELIEF'}) "
            "CREATE (a)-[:CAUSES {note: 'an analyst'}]->(b)"
        )
        assert scratch.build()
        assert json_bytes(discovery_contents(scratch.engine.snapshot())) == before
        assert not scratch.build()
    finally:
        scratch.cypher("MATCH (:Entity)-[r {note: 'an analyst'}]->() DELETE r")
        # The commentators' mentions went with the entities.
        scratch.cypher("MATCH (b:Build) SET b.chunk_mentions_input = '', b.graph_input = ''")
        scratch.build()


@pytest.fixture
def restamp(scratch):
    (kept,) = scratch.cypher("MATCH (d:Discovery) RETURN d {.build_hash, .format_version} AS stamp")

    def restamp(stamp):
        scratch.cypher("MATCH (d:Discovery) SET d += $stamp", stamp=stamp)

    yield restamp
    restamp(kept["stamp"])


@pytest.mark.parametrize("stamp", [{"build_hash": "another"}, {"format_version": 0}])
def test_results_of_another_build_or_format_are_not_served(scratch, restamp, stamp):
    restamp(stamp)
    snapshot = scratch.engine.snapshot()
    with pytest.raises(UnavailableError, match="no results for this build"):
        replies.communities(snapshot)
    with pytest.raises(UnavailableError, match="no results for this build"):
        replies.hypotheses(snapshot, None, 0, Page())


def test_a_server_without_gds_is_told_what_to_install(scratch, restamp, monkeypatch):
    # The server is asked for a function that it lacks, as one without GDS is.
    statement = store.statement
    monkeypatch.setattr(store, "statement", lambda n: statement(n).replace("gds.version", "absent"))
    restamp({"build_hash": "another"})
    steps = []
    tafsirs = scratch.engine.snapshot().build.sources
    Builder(scratch.settings, tafsirs, lambda step, *_: steps.append(step)).build(scratch.engine)
    assert any("Install the GDS plugin" in step for step in steps)

    client = TestClient(create_app(scratch.settings, scratch.engine), base_url="http://localhost")
    refused = client.get("/api/discovery/bridges")
    assert refused.status_code == 503 and "Install the GDS plugin" in refused.json()["detail"]
    assert client.get(FACTS[0]).json()["answer"]
    assert client.get("/api/behaviors/sabr/mastery").status_code == 200

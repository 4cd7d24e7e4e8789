"""Builds that are killed, that overlap, that land under readers, or that meet an analyst."""

import multiprocessing
import os
import signal
from concurrent.futures import ThreadPoolExecutor
from threading import Event

import pytest
from fastapi.testclient import TestClient
from pydantic import SecretStr

from qbm import BehaviorMasteryEngine, normalize_graph
from qbm.discovery.served import read_findings, read_hypotheses
from qbm.errors import UnavailableError
from qbm.graph.build import read_build
from qbm.graph.integrity import ChangedGraphError, commentary_hash, commentary_is_intact
from qbm.graph.snapshot import check_unedited
from qbm.lookup import texts
from qbm_api.app import create_app
from qbm_loaders.build.builder import Builder
from qbm_loaders.build.graph import amend_graph, replace_graph

pytestmark = pytest.mark.slow

# Each step that a build is killed in, and whether a graph is served after that.
STAGES = [
    ("Loading verses", False),
    ("Finding mentions in the commentaries", False),
    ("Writing the graph", False),
    ("Running discovery", True),
]
CORE = ["muyassar"]


def build_until(settings, fatal):
    def progress(step, *_):
        if step == fatal:
            os.kill(os.getpid(), signal.SIGKILL)

    Builder(settings, CORE, progress).build(BehaviorMasteryEngine.connect(settings))


def killed_at(settings, fatal):
    child = multiprocessing.get_context("fork").Process(target=build_until, args=(settings, fatal))
    child.start()
    child.join()
    return child.exitcode == -signal.SIGKILL


def content(scratch):
    return read_build(scratch.engine.store).hash, commentary_hash(scratch.engine.store)


def test_two_builds_from_two_homes_take_turns(scratch, tmp_path):
    before = content(scratch)
    scratch.cypher("MATCH (b:Build) SET b.graph_input = ''")
    login = {
        "neo4j_uri": scratch.server.bolt_uri,
        "neo4j_password": SecretStr(scratch.server.password),
    }

    def build(home):
        settings = scratch.settings.model_copy(update=login | {"home": tmp_path / home})
        with BehaviorMasteryEngine.connect(settings) as engine:
            return Builder(settings, CORE).build(engine)

    with ThreadPoolExecutor() as pool:
        assert sorted(pool.map(build, "ab")) == [False, True]
    assert content(scratch) == before


def test_readers_see_the_old_graph_or_the_new(scratch):
    old = scratch.engine.snapshot()
    fasting = old.edges_from("BEH_SPI_FASTING")
    fewer = tuple(edge for edge in old.graph.edges if edge not in fasting)
    new = normalize_graph(dict(old.graph) | {"edges": fewer})
    seen, landed = set(), Event()

    def read(client):
        last = False
        while not last:
            last = landed.wait(0.06)
            reply = client.get("/api/behaviors/sawm/relationships").raise_for_status().json()
            seen.add((reply["provenance"]["build_hash"], len(reply["answer"]["outgoing_edges"])))

    app = create_app(scratch.settings, scratch.engine)
    with TestClient(app) as client, ThreadPoolExecutor() as pool:
        readers = [pool.submit(read, client) for _ in range(3)]
        try:
            replace_graph(old.store, new, old.build.model_copy(update={"hash": new.hash}))
            client.get("/ready")
        finally:
            landed.set()
            failures = [reader.exception() for reader in readers]
            amend_graph(old.store, new, old.graph, old.build)
    assert not any(failures)
    assert seen == {(old.build.hash, len(fasting)), (new.hash, 0)}


def edit_as_an_analyst(scratch):
    """Nodes of one's own do no harm, and edits to QBM's are never served."""
    snapshot = scratch.engine.snapshot()
    scratch.cypher(
        "MATCH (b:Behavior {id: 'BEH_SPI_FASTING'}), (c:Chunk {id: 'muyassar:2:183:1'}) "
        "CREATE (c)<-[:ON]-(:Note)-[:ABOUT]->(b)"
    )
    scratch.cypher(
        "MATCH (a:Entity {id: 'BEH_SPI_FAITH'}), (b:Entity {id: 'BEH_SPI_DISBELIEF'}) "
        "CREATE (a)-[:CAUSES {own: true}]->(b)"
    )
    check_unedited(snapshot.store, snapshot.build, scratch.settings)

    scratch.cypher("MATCH (c:Chunk {id: 'muyassar:2:183:1'}) SET c.text = reverse(c.text)")
    with pytest.raises(ChangedGraphError):
        texts.chunk(snapshot, "muyassar:2:183:1")
    assert not commentary_is_intact(snapshot.store, snapshot.build, scratch.settings)

    scratch.cypher("MATCH (:Behavior {id: 'BEH_SPI_FASTING'})-[r:LEADS_TO]->() DELETE r")
    scratch.cypher("MATCH (v:Verse {key: '1:2'}) SET v.text = 'edited'")
    with pytest.raises(ChangedGraphError, match="edited"):
        scratch.engine.reread()


def test_edits_are_repaired_though_the_build_is_killed_at_each_stage(scratch):
    scratch.build()  # Discovery may still be that of a graph which another test served.
    before = content(scratch)
    found = read_findings(scratch.engine.snapshot()), read_hypotheses(scratch.engine.snapshot())
    edit_as_an_analyst(scratch)
    scratch.cypher("MATCH (d:Discovery) DELETE d")
    for fatal, served in STAGES:
        assert killed_at(scratch.settings, fatal), fatal
        if served:
            assert scratch.engine.snapshot().build.hash == before[0]
        else:
            with pytest.raises(UnavailableError, match="being loaded"):
                scratch.engine.snapshot()
    assert scratch.build() is True
    assert content(scratch) == before and scratch.engine.snapshot().graph.hash == before[0]
    repaired = scratch.engine.snapshot()
    assert (read_findings(repaired), read_hypotheses(repaired)) == found
    own = "MATCH ()-[r:CAUSES {own: true}]->() DELETE r RETURN count(*) AS n"
    assert scratch.cypher(own) == [{"n": 1}]
    kept = "MATCH (:Chunk)<--(n:Note)-->(:Behavior) DETACH DELETE n RETURN count(*) AS n"
    assert scratch.cypher(kept) == [{"n": 1}]

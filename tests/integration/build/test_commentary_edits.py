"""Whichever way commentary is asked for, only what QBM loaded is served as QBM's."""

import pytest
from fastapi.testclient import TestClient

from qbm import BehaviorMasteryEngine
from qbm.graph.commentary import chunks_of
from qbm.graph.intake.corpus import Corpus
from qbm.graph.integrity import ChangedGraphError
from qbm_api.app import create_app

CHUNK = "muyassar:2:183:1"
MENTION = f"(:Entity {{id: 'BEH_SPI_FASTING'}})-[x:TERM_IN]->(:Chunk {{id: '{CHUNK}'}})"
PATHS = [
    f"/api/chunks/{CHUNK}",
    "/api/verses/2:183/commentary",
    "/api/verses/2:183/commentary?source=muyassar",
    "/api/search?q=فرض الله عليكم الصيام&source=muyassar",
    "/api/behaviors/sawm/evidence",
    "/verses/2:183",
]


@pytest.fixture(scope="module")
def reader(scratch):
    with BehaviorMasteryEngine.connect(scratch.settings) as engine:
        engine.hold(scratch.engine.snapshot())
        yield TestClient(create_app(scratch.settings, engine), base_url="http://localhost")


@pytest.fixture
def edit(scratch):
    """Changes the properties of what a pattern calls x, for one test."""
    undo = []

    def edit(pattern, **changes):
        query = f"MATCH {pattern} WITH x, properties(x) AS was SET x += $changes RETURN was"
        (row,) = scratch.cypher(query, changes=changes)
        undo.append((pattern, row["was"]))

    yield edit
    for pattern, was in undo:
        scratch.cypher(f"MATCH {pattern} SET x = $was", was=was)


@pytest.mark.parametrize(
    "change",
    [{"source": "tabari"}, {"verse_keys": ["2:183", "1:1"]}, {"truncated": True}, {"text": 7}],
    ids=str,
)
def test_an_edited_chunk_is_refused_on_every_path(scratch, reader, edit, change):
    snapshot = scratch.engine.snapshot()
    edit(f"(x:Chunk {{id: '{CHUNK}'}})", **change)
    assert [path for path in PATHS if reader.get(path).status_code != 503] == []
    asked = reader.post("/api/query", json={"query": "What do the commentators say on 2:183?"})
    assert asked.status_code == 503
    assert CHUNK not in {chunk.id for chunk in chunks_of(snapshot.store, "muyassar")}
    with pytest.raises(ChangedGraphError):
        Corpus.stored(snapshot.store, snapshot.verses, ["muyassar"]).comments("muyassar", "2:183")


@pytest.mark.parametrize(
    "change", [{"source": "tabari"}, {"quote": "x"}, {"char_end": "x"}], ids=str
)
def test_an_edited_mention_in_a_chunk_is_refused(reader, edit, change):
    edit(MENTION, **change)
    assert reader.get("/api/behaviors/sawm/evidence").status_code == 503


def test_a_users_own_chunks_and_relationships_are_not_served(scratch, reader):
    scratch.cypher(
        "MATCH (c:Chunk {id: 'muyassar:1:2:1'}), (v:Verse {key: '2:183'}), "
        "(e:Entity {id: 'BEH_SPI_FASTING'}) "
        "CREATE (c)-[:COMMENTS_ON {mine: true}]->(v), "
        "(c)-[:COMMENTS_ON {mine: true, managed: true}]->(v), "
        "(e)-[:TERM_IN {mine: true, verse_key: '2:183', source: 'muyassar'}]->(c), "
        "(:Chunk {id: 'muyassar:2:183:9', source: 'muyassar', text: 'mine', mine: true})"
        "-[:COMMENTS_ON]->(v)"
    )
    try:
        replies = [reader.get(path).raise_for_status().text for path in PATHS]
    finally:
        scratch.cypher("MATCH (c:Chunk {mine: true}) DETACH DELETE c")
        scratch.cypher("MATCH ()-[r {mine: true}]->() DELETE r")
    assert all(CHUNK in reply for reply in replies)
    assert not any("muyassar:1:2:1" in reply or "2:183:9" in reply for reply in replies)

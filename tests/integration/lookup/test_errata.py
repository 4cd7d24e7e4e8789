"""Faults of the digital texts are shown beside them, and are never evidence."""

import pytest

from qbm.graph.commentary import chunks_of, chunks_on
from qbm.graph.intake.corpus import Corpus

REVERSED = "وهم بذلك لا يشابهون قول المشركين من قبلهم"


def muyassar(client, key):
    return client.get(f"/api/verses/{key}/commentary?source=muyassar").json()


def test_a_misprint_is_shown_beside_the_unchanged_text(client, qbm_here):
    reply = muyassar(client, "9:30")
    ((erratum,),) = (chunk["errata"] for chunk in reply["answer"])
    assert reply["answer"][0]["text"][erratum["char_start"] : erratum["char_end"]] == REVERSED
    right = REVERSED.replace("لا ", "")
    assert erratum["reads"] == right and right in reply["limitations"][0]
    for path in (
        "/verses/9:30",
        "/search?q=يشابهون قول المشركين",
        "/api/search?q=يشابهون قول المشركين",
    ):
        assert right in client.get(path).text, path
    assert right in qbm_here("search", "يشابهون قول المشركين").stdout


@pytest.mark.parametrize("key", ["10:1", "13:1", "14:2", "15:1", "27:1", "38:2"])
def test_a_fragment_is_not_passed_as_whole(client, key):
    reply = muyassar(client, key)
    assert reply["answer"][0]["truncated"] and "the rest is missing" in reply["limitations"][0]


def test_faulty_words_are_no_evidence(client, snapshot):
    faulty = {chunk.id: chunk for chunk in chunks_of(snapshot.store, "muyassar") if chunk.errata}
    cited = [ref for edge in snapshot.graph.edges for ref in edge.evidence_refs]
    assert all(
        faulty[r.chunk_id].is_sound(r.char_start, r.char_end) for r in cited if r.chunk_id in faulty
    )
    with snapshot.store.session() as session:
        query = "MATCH ()-[:TERM_IN]->(c:Chunk) WHERE c.errata IS NOT NULL RETURN c.id"
        assert session.run(query).values() == []

    corpus = Corpus.stored(snapshot.store, snapshot.verses, snapshot.build.sources)
    (comment,) = corpus.comments("muyassar", "9:30")
    at = comment.text.index("يشابهون")
    assert comment.cite(0, 20) and not comment.cite(at, at + 20)

    asked = client.post("/api/query", json={"query": "What does al-Muyassar say on 9:30?"}).json()
    assert REVERSED not in str(asked["answer"]) and "misprint" in str(asked["limitations"])


def test_a_comment_on_a_refrain_names_its_own_verses(client, snapshot):
    assert muyassar(client, "22:12")["answer"][0]["verse_ranges"] == ["22:11-13"]
    if "ibn_kathir" not in snapshot.build.sources:
        pytest.skip("needs full mode")
    (chunk,) = chunks_on(snapshot.store, "55:77", ["ibn_kathir"])
    assert client.get(f"/api/chunks/{chunk.id}").json()["answer"]["verse_ranges"] == list(
        chunk.verse_keys
    )
    assert ", ".join(chunk.verse_keys) in client.get("/verses/55:77?lang=en").text

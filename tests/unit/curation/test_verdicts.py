"""The files in format_1 were written by release 0.1, with made-up verdicts. Never change them:
every later release must open them."""

from dataclasses import replace
from pathlib import Path

import pytest

from qbm import Settings, normalize_graph
from qbm.graph.amendments import part_of, spliced
from qbm.graph.claim import Claim
from qbm.graph.intake.claims import held_of, pieces_of, reading_of
from qbm.graph.intake.corpus import Corpus
from qbm_loaders.curation.applying import corrected
from qbm_loaders.curation.imports.store import read_imported
from qbm_loaders.curation.ledger import ledger, standing

HOME = Settings(home=Path(__file__).with_name("format_1"))
VERDICTS = [v for v in standing(ledger(HOME).read().records) if v.action != "dismiss"]
REJECTED_EDGE, ACCEPTED_LINK, FROM_VERSE, FROM_COMMENT, REJECTED_EVIDENCE = VERDICTS


@pytest.fixture(scope="module")
def shipped(core_graph):
    """What the shipped graph holds of the claims that are judged, from the Quran alone."""
    graph, claims = core_graph[0], {verdict.claim for verdict in VERDICTS}
    edges = [
        edge.model_copy(update={"evidence_refs": refs})
        for edge in graph.edges
        if (edge.source, edge.edge_type, edge.target) in claims
        if (refs := tuple(ref for ref in edge.evidence_refs if not ref.chunk_id))
    ]
    mentions = [mention for mention in graph.mentions if mention.verse_key == "2:153"]
    return normalize_graph(dict(graph) | {"edges": edges, "mentions": mentions, "contexts": ()})


def apply_verdicts(graph, verdicts, corpus):
    parts, lapsed = {}, {}
    for claim in dict.fromkeys(verdict.claim for verdict in verdicts):
        own = [verdict for verdict in verdicts if verdict.claim == claim]
        parts[claim], reasons = corrected(part_of(graph, claim), own, corpus)
        lapsed |= reasons
    return spliced(graph, parts), lapsed


def quoted(graph, verdict):
    return [
        (support.reviewed_by, " ".join(piece.quote for piece in pieces_of(support)))
        for support in held_of(graph, verdict.claim)
    ]


def test_format_1_opens():
    records, warnings = ledger(HOME).read()
    assert (len(records), warnings) == (8, [])
    assert REJECTED_EDGE.claim == Claim("BEH_SPI_FASTING", "LEADS_TO", "BEH_SPI_TAQWA")
    assert [(c.verses, bool(c.words)) for c in read_imported(HOME).values()] == [
        ("2:153", True),
        ("2:183", True),
        ("10:58", False),
    ]


def test_format_1_applies(shipped, corpus):
    graph, lapsed = apply_verdicts(shipped, VERDICTS, corpus)
    assert lapsed == {}
    assert quoted(shipped, REJECTED_EDGE) and not quoted(graph, REJECTED_EDGE)
    assert {by for by, _ in quoted(graph, ACCEPTED_LINK)} == {"قارئ للمثال"}
    assert quoted(graph, FROM_COMMENT) == [("Example Reader", "بطاعته وعبادته وحده")]
    assert all(s.verse_key != "29:45" for s in held_of(graph, REJECTED_EVIDENCE.claim))


def test_splicing_gives_what_normalising_and_hashing_the_whole_would(core_graph, corpus):
    graph, _ = apply_verdicts(core_graph[0], VERDICTS, corpus)
    whole = normalize_graph(graph.model_dump())
    assert (graph, graph.hash) == (whole, whole.hash) and graph.hash != core_graph[0].hash


def test_a_later_verdict_outranks_an_earlier(shipped, corpus):
    rejection = FROM_COMMENT.model_copy(update={"action": "reject"})
    for verdicts, count in (([FROM_COMMENT, rejection], 0), ([rejection, FROM_COMMENT], 1)):
        assert len(quoted(apply_verdicts(shipped, verdicts, corpus)[0], rejection)) == count


def test_a_verdict_outlives_the_chunking_and_a_shift_of_the_text(shipped, short_chunks, rechunked):
    shifted = rechunked(lambda c: [replace(c, entry_start=c.entry_start + 9)])
    for corpus in (short_chunks, shifted):
        graph, lapsed = apply_verdicts(shipped, [FROM_COMMENT], corpus)
        assert (quoted(graph, FROM_COMMENT)[0][1], lapsed) == ("بطاعته وعبادته وحده", {})


def test_a_verdict_outlives_the_shipped_ones(shipped, corpus):
    graph, lapsed = apply_verdicts(shipped.model_copy(update={"mentions": ()}), VERDICTS, corpus)
    assert len(quoted(graph, ACCEPTED_LINK)) == 2 and not lapsed

    [evidence] = [s for s in held_of(shipped, REJECTED_EVIDENCE.claim) if s.verse_key == "29:45"]
    shorter = evidence.model_copy(
        update={"char_end": evidence.char_start + 20, "quote": evidence.quote[:20]}
    )
    rejection = REJECTED_EVIDENCE.model_copy(update={"readings": (reading_of(corpus, shorter),)})
    assert apply_verdicts(shipped, [rejection], corpus) == apply_verdicts(
        shipped, [REJECTED_EVIDENCE], corpus
    )


def test_what_no_longer_applies_is_reported_and_stops_nothing(shipped, quran, rechunked):
    gone = FROM_VERSE.model_copy(update={"id": "gone", "target": "CSQ_WITHDRAWN"})
    verdicts = [FROM_COMMENT, gone, REJECTED_EDGE, REJECTED_EVIDENCE, ACCEPTED_LINK]
    bare = shipped.model_copy(update={"edges": ()})
    for corpus, reason in (
        (Corpus(quran, [], lambda *_: []), "lacks al-Muyassar"),
        (rechunked(lambda _: []), "no longer in al-Muyassar"),
    ):
        graph, lapsed = apply_verdicts(bare, verdicts, corpus)
        assert list(lapsed) == [v.id for v in verdicts[:4]]
        assert reason in lapsed[FROM_COMMENT.id] and not graph.edges
        assert {by for by, _ in quoted(graph, ACCEPTED_LINK)} == {"قارئ للمثال"}

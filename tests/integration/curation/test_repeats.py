"""A verdict that is sent twice, a link that is added over another, and what follows either."""

from concurrent.futures import ThreadPoolExecutor
from time import sleep

import pytest

from qbm import BehaviorMasteryEngine
from qbm.discovery import following, replies
from qbm.discovery.relations import Relation, is_stated
from qbm.discovery.served import lag, read_findings, read_hypotheses
from qbm.errors import ConflictError, InvalidInputError, UnavailableError
from qbm.graph.reply import Page
from qbm.graph.snapshot import Snapshot
from qbm_loaders.build.builder import Builder
from qbm_loaders.curation.curator import Curator
from qbm_loaders.curation.ledger import ledger, standing
from qbm_loaders.curation.request import Signature, VerdictRequest

BY = Signature(by="A Reader")
FASTING = {"source": "sawm", "relation": "leads to", "target": "taqwa"}
PRAISED = {"source": "sabr", "verse": "2:155", "words": "وبشر الصابرين", "action": "add"}


@pytest.fixture
def curator(scratch):
    before, journal = scratch.engine.snapshot(), ledger(scratch.settings)
    yield (curator := Curator(scratch.settings, scratch.engine))
    curator.undo([verdict.id for verdict in standing(journal.read().records)], BY)
    journal.path.unlink(missing_ok=True)
    after = scratch.engine.snapshot()
    assert (after.graph, after.build.hash) == (before.graph, before.build.hash)
    following.catch_up(after.store, scratch.engine.snapshot)


@pytest.fixture(scope="module")
def other_worker(scratch):
    with BehaviorMasteryEngine.connect(scratch.settings) as engine:
        engine.snapshot()
        yield engine


def record(curator, **fields):
    return curator.record([VerdictRequest(by=BY.by, **fields)]).answer[0]


def readings(scratch, entity, key):
    found = (m for m in scratch.engine.snapshot().mentions_in(key) if m.entity_id == entity)
    return [(m.stance, m.agent, m.prominence, m.relevance) for m in found]


@pytest.mark.parametrize(
    "fields",
    [
        FASTING | {"action": "accept"},
        FASTING | {"action": "reject"},
        FASTING | {"action": "reject", "verse": "2:183"},
        FASTING | {"action": "add", "verse": "2:187", "words": "أتموا الصيام … يتقون"},
        {"action": "reject", "source": "sabr", "verse": "2:153"},
        {"action": "add", "source": "sabr", "verse": "1:5", "words": "نستعين"},
        PRAISED | {"stance": "commanded"},
    ],
)
def test_a_verdict_sent_at_once_to_two_workers_is_recorded_once(
    scratch, curator, other_worker, fields, monkeypatch
):
    with monkeypatch.context() as patched, ThreadPoolExecutor() as pool:
        patched.setattr(Snapshot, "read", None)  # Neither may read the whole graph again.
        curators = [curator, Curator(scratch.settings, other_worker)] * 2
        sent = list(pool.map(lambda each: record(each, **fields), curators))
        assert other_worker.snapshot().graph == scratch.engine.snapshot().graph
        assert len({v.id for v in sent}) == len(ledger(scratch.settings).read().records) == 1
        undone = list(pool.map(lambda each: each.undo([sent[0].id], BY).answer[0], curators))
    assert {verdict.state for verdict in undone} == {"undone"}
    assert len(ledger(scratch.settings).read().records) == 2


def test_a_verdict_is_new_once_another_has_overruled_it(scratch, curator):
    sent = [record(curator, **PRAISED, stance=s) for s in ("commanded", "blamed", "commanded")]
    assert len({verdict.id for verdict in sent}) == 3
    assert len(curator.undo([sent[2].id], BY).answer) == 1
    assert readings(scratch, "BEH_EMO_PATIENCE", "2:155")[0][0] == "blamed"


@pytest.mark.parametrize("which", [0, 1, 2])
def test_undoing_one_of_the_twins_in_a_ledger_undoes_all(scratch, curator, which):
    first, journal = record(curator, **FASTING, action="reject"), ledger(scratch.settings)
    [stored] = journal.read().records
    journal.append([stored.model_copy(update={"id": name}) for name in ("second", "third")])
    curator.undo([[first.id, "second", "third"][which]], BY)
    assert standing(journal.read().records) == []
    assert first.claim.edge_id in scratch.engine.snapshot().edges


def test_adding_a_link_keeps_how_the_shipped_one_is_read(scratch, curator):
    shipped = readings(scratch, "BEH_EMO_PATIENCE", "2:155")
    assert [stance for stance, *_ in shipped] == ["praised"]
    record(curator, **PRAISED)
    assert readings(scratch, "BEH_EMO_PATIENCE", "2:155") == shipped

    told = curator.record([VerdictRequest(by=BY.by, **PRAISED, stance="narrated")]).limitations
    assert "from “praised” to “narrated”" in told[0]
    assert readings(scratch, "BEH_EMO_PATIENCE", "2:155") == [("narrated", *shipped[0][1:])]
    with pytest.raises(InvalidInputError, match="read differently"):
        whole = scratch.engine.snapshot().verses["2:275"].text
        record(curator, action="add", source="usury", verse="2:275", words=whole)


def test_an_edited_amendment_is_never_restored(scratch, curator):
    verdict = record(curator, **FASTING, action="reject")
    scratch.cypher("MATCH (a:Amendment) SET a.document = replace(a.document, '2:183', '2:184')")
    with pytest.raises(UnavailableError, match="edited"):
        curator.rows()
    scratch.cypher("MATCH (a:Amendment) SET a.document = replace(a.document, '2:184', '2:183')")
    assert curator.verdict(verdict.id).answer[0].state == "applied"


def test_a_home_that_lacks_the_corrections_cannot_take_them_out(scratch, curator, tmp_path):
    record(curator, **FASTING, action="reject")
    corrected = scratch.engine.reread().build
    elsewhere = scratch.settings.model_copy(update={"home": tmp_path})
    with pytest.raises(ConflictError, match="another home"):
        Builder(elsewhere, corrected.sources).build(scratch.engine)
    with pytest.raises(ConflictError, match="another home"):
        record(Curator(elsewhere, scratch.engine), action="accept", source="sabr", verse="2:153")
    assert scratch.engine.snapshot().build == corrected and not ledger(elsewhere).path.exists()


def test_an_acceptance_reruns_nothing(scratch, curator):
    record(curator, **FASTING, action="accept")
    record(curator, action="accept", source="sabr", verse="2:153")
    snapshot = scratch.engine.snapshot()
    assert not lag(snapshot) and not following.catch_up(snapshot.store, scratch.engine.snapshot)
    marks = scratch.cypher("MATCH (b:Behavior) RETURN DISTINCT b.discovery_hash AS hash")
    assert marks == [{"hash": snapshot.build.hash}]


def test_the_last_results_are_served_without_what_was_removed_or_stated(scratch, curator):
    before = scratch.engine.snapshot()
    first, *rest = read_hypotheses(before)
    gone = {
        first.evidence_bundle.edge_ids[0],
        read_findings(before).bridges[0].examples[0].edge_ids[0],
    }
    for edge_id in gone:
        record(curator, action="reject", id=edge_id)
    stated = next(h for h in rest if h.hypothesis_type == "link_prediction")
    for _ in range(2):
        record(curator, action="accept", id=stated.hypothesis_id, verse="1:5", words="نستعين")

    snapshot, page = scratch.engine.snapshot(), Page(limit=1000)
    assert is_stated(snapshot, Relation(**dict(stated.claims[0])))
    for reply in (
        replies.hypotheses(snapshot, None, 0, page),
        replies.bridges(snapshot, page),
        replies.motifs(snapshot, page),
        replies.communities(snapshot),
        scratch.engine.answer("Which behaviours are bridges?"),
    ):
        assert reply.answer and set(lag(snapshot)) & set(reply.limitations)
        assert not [i for i in (*gone, stated.hypothesis_id) if i in reply.model_dump_json()]


@pytest.mark.slow
def test_discovery_follows_in_the_background_and_keeps_a_users_note(scratch, curator):
    first = read_hypotheses(scratch.engine.snapshot())[0]
    scratch.cypher("MATCH (h:Hypothesis {rank: 0}) SET h.mine = 'read this'")
    with following.following(scratch.engine.store, scratch.engine.snapshot):
        for edge_id in first.evidence_bundle.edge_ids:
            record(curator, action="reject", id=edge_id)
        for _ in range(3000):
            snapshot = scratch.engine.snapshot()
            assert read_hypotheses(snapshot)
            if not lag(snapshot):
                break
            sleep(0.1)
    assert not lag(snapshot)
    [kept] = scratch.cypher(
        "MATCH (h {mine: 'read this'}) REMOVE h.mine RETURN h.hypothesis_id AS id"
    )
    assert kept == {"id": first.hypothesis_id}

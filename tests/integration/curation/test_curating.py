"""The tests share a few verdicts, and go in order."""

import json
from types import SimpleNamespace

import pytest
from fastapi.testclient import TestClient
from pydantic import SecretStr

from qbm import normalize_graph
from qbm.discovery.following import catch_up
from qbm.errors import InvalidInputError
from qbm.graph.reply import Page
from qbm.messages import say
from qbm_api.app import create_app
from qbm_loaders.corpus.tafsir import read_chunks
from qbm_loaders.curation.curator import Curator
from qbm_loaders.curation.imports.store import import_store
from qbm_loaders.curation.ledger import in_force, ledger
from qbm_loaders.curation.request import Signature, VerdictRequest
from qbm_loaders.ledger.replay import Replay
from qbm_loaders.ledger.verdicts import MentionVerdict, RelationVerdict

NAME = "=د. <قارئ> O'Example"
FASTING = {"source": "sawm", "relation": "يؤدي إلى", "target": "taqwa"}
SHEET = """from;type;to;verse;quote;tafsir
fasting;strengthens;hospitality;2:183;بطاعته وعبادته وحده;الميسر
gratitude;causes;sleeping;10:58;;
walking;causes;sleeping;10:58;;
envy;prevents;faith;2:109;كلام ليس في الآية;
"""


def service(scratch, token):
    settings = scratch.settings.model_copy(update={"token": token and SecretStr(token)})
    return TestClient(create_app(settings, scratch.engine), headers={"Authorization": "Bearer key"})


@pytest.fixture
def muyassar(scratch):
    return read_chunks("muyassar", scratch.settings)


@pytest.fixture(scope="module")
def desk(scratch):
    before = scratch.engine.snapshot()
    curator = Curator(scratch.settings, scratch.engine)
    yield SimpleNamespace(http=service(scratch, "key"), curator=curator, before=before)
    ledger(scratch.settings).path.unlink(missing_ok=True)
    import_store(scratch.settings).path.unlink(missing_ok=True)
    if scratch.engine.snapshot().build.verdicts_input:
        scratch.build()
    catch_up(scratch.engine.store, scratch.engine.snapshot)


def answer(response):
    assert response.is_success, response.text
    return response.json()["answer"]


def edges_of(desk, behavior):
    found = answer(desk.http.get(f"/api/behaviors/{behavior}/relationships"))["outgoing_edges"]
    return {(edge["edge_type"], edge["target"]): edge for edge in found}


@pytest.mark.parametrize(("token", "status"), [(None, 403), ("another", 401)])
def test_writing_needs_the_token(scratch, token, status):
    http = service(scratch, token)
    for path in ("verdicts", "verdicts/verdict_1/undo", "imports"):
        body = FASTING | {"action": "reject", "by": NAME}
        assert http.post(f"/api/{path}", json=body).status_code == status


@pytest.mark.parametrize(
    ("fields", "status", "cause"),
    [
        (FASTING | {"by": " "}, 422, "name of the person"),
        (FASTING | {"by": "Model Labelled"}, 422, "name of the person"),
        (FASTING | {"action": "add"}, 422, "Quote the words"),
        (FASTING | {"action": "add", "verse": "2:183", "words": "الصوم جنة"}, 422, "not in 2:183"),
        (FASTING | {"verse": "2:183", "commentary": "saadi", "words": "الصيام"}, 422, "lacks"),
        (FASTING | {"relation": "CO_OCCURS_WITH"}, 422, "never an edge"),
        (FASTING | {"stance": "praised"}, 422, "no stance"),
        (FASTING | {"verse": "1:1"}, 404, "no evidence there"),
        (FASTING | {"target": "sleeping"}, 404, "does not hold"),
        ({"source": "worship", "verse": "1:5", "words": "إياك"}, 422, "2 times"),
        ({"id": "edge_1"}, 404, "no edge"),
        ({}, 422, "Give an id"),
    ],
)
def test_a_refused_verdict_records_nothing(scratch, desk, fields, status, cause):
    response = desk.http.post("/api/verdicts", json={"action": "accept", "by": NAME} | fields)
    assert response.status_code == status and cause in response.json()["detail"]
    assert not ledger(scratch.settings).path.exists()


def test_imported_claims_wait_outside_the_graph(scratch, desk, tmp_path):
    (path := tmp_path / "edges.csv").write_text(SHEET, encoding="utf-8")
    done = scratch.qbm("import", path, "--json")
    assert done.returncode == 0
    rows = json.loads(done.stdout)["rows"]
    assert [row["status"] for row in rows] == ["located", "unquoted", "unquoted", "not_found"]
    for upload in ({"content": SHEET}, {"files": {"file": ("again.csv", SHEET)}}):
        again = answer(desk.http.post("/api/imports", **upload))
        assert (again["rows"], again["added"]) == (rows, 0)
    assert [c["state"] for c in answer(desk.http.get("/api/imports"))] == ["waiting"] * 3
    assert scratch.engine.snapshot().build == desk.before.build


def test_a_hypothesis_becomes_an_edge_only_by_quoted_words(desk):
    found = answer(desk.http.get("/api/discovery/hypotheses", params={"type": "path"}))[0]
    body = {"action": "accept", "id": found["hypothesis_id"], "by": NAME}
    assert "only by quoting" in desk.http.post("/api/verdicts", json=body).json()["detail"]

    body |= {"verse": "al-Asr 2-3", "words": "إن الإنسان … آمنوا"}
    verdict = answer(desk.http.post("/api/verdicts", json=body))
    assert (verdict["state"], verdict["origin"]) == ("applied", found["hypothesis_id"])
    served = desk.http.get(f"/api/edges/{verdict['edge_id']}").json()
    [evidence] = served["answer"]["evidence_refs"]
    assert [piece["verse_key"] for piece in evidence["passage"]] == ["103:2", "103:3"]
    assert served["provenance"]["reviewed_by"] == [evidence["reviewed_by"]] == [NAME]
    assert (
        say("reply-model-labelled") not in served["limitations"]
        and NAME in served["limitations"][0]
    )


def test_verdicts_take_effect_at_once(scratch, desk):
    located, unquoted, other = (claim["id"] for claim in answer(desk.http.get("/api/imports")))
    bribery = {mention.verse_key for mention in desk.before.mentions_of("BEH_FIN_BRIBERY")}
    requests = [
        VerdictRequest(by=NAME, **fields)
        for fields in (
            FASTING | {"action": "reject"},
            {"action": "accept", "source": "sabr", "verse": "2:153", "stance": "praised"},
            {"action": "add", "source": "sabr", "verse": "1:5", "words": "نستعين"},
            *({"action": "reject", "source": "bribery", "verse": key} for key in bribery),
            {"action": "accept", "id": located},
            {"action": "accept", "id": unquoted, "words": "فبذلك فليفرحوا"},
            {"action": "reject", "id": other},
        )
    ]
    with pytest.raises(InvalidInputError, match="Quote the words"):
        desk.curator.record([*requests, VerdictRequest(action="accept", id=other, by=NAME)])
    assert len(in_force(scratch.settings)) == 1
    recorded = desk.curator.record(requests)
    assert [verdict.state for verdict in recorded.answer] == ["applied"] * len(requests)

    fasting = edges_of(desk, "sawm")
    assert ("LEADS_TO", "BEH_SPI_TAQWA") not in fasting
    assert fasting["STRENGTHENS", "BEH_SOC_HOSPITALITY"]["sources"] == ["muyassar"]
    assert ("CAUSES", "BEH_PHY_SLEEPING") in edges_of(desk, "gratitude")
    assert ("CAUSES", "BEH_PHY_SLEEPING") not in edges_of(desk, "walking")
    assert answer(desk.http.get("/api/behaviors/bribery/mastery"))["quran_evidence"] == []
    assert {
        (mention.verse_key, mention.stance)
        for mention in scratch.engine.snapshot().mentions_of("BEH_EMO_PATIENCE")
        if mention.reviewed_by == NAME
    } == {("1:5", "narrated"), ("2:153", "praised")}
    states = [claim["state"] for claim in answer(desk.http.get("/api/imports"))]
    assert states == ["accepted", "accepted", "rejected"]
    communities = desk.http.get("/api/discovery/communities").json()
    assert communities["provenance"]["build_hash"] == recorded.provenance.build_hash

    assert f"'{NAME}" in desk.http.get("/api/export/edges.csv").text
    exported = normalize_graph(desk.http.get("/api/export/graph.json").json())
    assert exported.hash == recorded.provenance.build_hash != desk.before.build.hash


def test_the_rows_of_the_corrections_replay_to_the_same_graph(scratch, desk, muyassar, tmp_path):
    more = [
        {"action": "reject", "source": "prayer", "relation": "prevents", "target": "transgression"}
        | {"verse": "29:45", "fault": "reversed"},
        {"action": "reject", "source": "ORG_HEART", "verse": "2:7"},
        {"action": "accept", "source": "faith", "relation": "leads to", "target": "CSQ_FALAH"},
        {"action": "add", "source": "sabr", "relation": "causes", "target": "sleeping"}
        | {"verse": "2:153", "words": "بالصبر والصلاة", "jointly_with": ["prayer", "شرط"]},
    ]
    desk.curator.record([VerdictRequest(by=NAME, **fields) for fields in more])
    rows = []
    for kind in (MentionVerdict, RelationVerdict):
        printed = scratch.qbm("curate", "rows", kind.folder).stdout
        (tmp_path / f"{kind.folder}.tsv").write_text(printed, encoding="utf-8")
        rows += kind.read(kind.folder, tmp_path)
    assert {"reversed", "not_stated", "stated", "direct"} <= {row.verdict for row in rows}
    snapshot = scratch.engine.snapshot()
    replayed = Replay(snapshot.build.metadata, rows).graph(muyassar)
    assert (replayed, replayed.hash) == (snapshot.graph, snapshot.build.hash)


def test_a_rebuild_gives_the_same_graph_and_reports_what_lapsed(scratch, desk):
    corrected, journal = scratch.engine.snapshot().build.hash, ledger(scratch.settings)
    [made] = in_force(scratch.settings)["BEH_SPI_FASTING", "STRENGTHENS", "BEH_SOC_HOSPITALITY"]
    in_full_mode = made.model_dump_json().replace("muyassar", "saadi").replace(made.id, "full")
    with journal.path.open("a", encoding="utf-8") as file:
        file.write(f'{in_full_mode}\n{{"format_version": 1, "id": "verd')
    assert answer(desk.http.get("/api/verdicts/full"))["state"] == "pending"

    assert scratch.build() is True
    assert scratch.engine.snapshot().build.hash == corrected
    listed = desk.http.get("/api/verdicts", params={"state": "lapsed"}).json()
    assert [(v["id"], v["reason"]) for v in listed["answer"]] == [
        ("full", "This build lacks al-Sa'di.")
    ]
    assert "cut off" in listed["limitations"][0]


def test_undoing_every_verdict_gives_the_shipped_graph_back(scratch, desk):
    ids = [verdict.id for verdict in desk.curator.verdicts(Page(), dismissals=True).answer]
    assert len(answer(desk.http.get("/api/verdicts"))) == len(ids) - 1
    undone = desk.curator.undo(ids, Signature(by="Another Reader"))
    assert {verdict.state for verdict in undone.answer} == {"undone"}
    assert scratch.engine.snapshot().graph == desk.before.graph
    assert say("reply-model-labelled") in desk.http.get("/api/behaviors/sabr").json()["limitations"]
    assert len(answer(desk.http.get("/api/imports", params={"state": "waiting"}))) == 3
    again = desk.http.post(f"/api/verdicts/{ids[0]}/undo", json={"by": NAME})
    assert "undone already" in again.json()["detail"]

import json

import pytest

from qbm.text.arabic import fold


def answer(client, path):
    response = client.get(path)
    assert response.status_code == 200, response.text
    assert {"answer", "provenance", "limitations"} <= response.json().keys()
    return response.json()["answer"]


def test_the_87(client):
    behaviors = answer(client, "/api/behaviors")
    assert len(behaviors) == 87
    assert {"id": "BEH_EMO_PATIENCE", "label_ar": "الصبر", "label_en": "Patience"} in behaviors


def test_fasting_leads_to_taqwa_in_the_words_of_the_verse(client):
    edges = answer(client, "/api/behaviors/BEH_SPI_FASTING/relationships")["outgoing_edges"]
    [edge] = [e for e in edges if (e["edge_type"], e["target"]) == ("LEADS_TO", "BEH_SPI_TAQWA")]
    ref = edge["evidence_refs"][0]
    text = answer(client, "/api/verses/2:183")["text"]
    assert text[ref["char_start"] : ref["char_end"]] == ref["quote"]
    assert "الصيام" in fold(ref["quote"]) and fold(ref["quote"]).endswith("لعلكم تتقون")
    assert answer(client, f"/api/edges/{edge['id']}") == edge


def test_commentary_slices_from_its_chunk(client):
    evidence = answer(client, "/api/behaviors/sabr/evidence?limit=2")
    assert len(evidence["quran_evidence"]) == 2
    for passages in evidence["tafsir_evidence"].values():
        assert len(passages) == 2
        for found in passages:
            text = answer(client, f"/api/chunks/{found['chunk_id']}")["text"]
            assert text[found["char_start"] : found["char_end"]] == found["quote"]


def test_a_verse_by_any_reference(client):
    assert fold(answer(client, "/api/verses/2:1")["text"]) == "الم"
    assert answer(client, "/api/verses/البقرة ١٥٣")["verse_key"] == "2:153"
    comments = answer(client, "/api/verses/2:153/commentary?source=muyassar")
    assert [comment["id"] for comment in comments][:1] == ["muyassar:2:153:1"]


@pytest.mark.parametrize(
    ("path", "nearest"),
    [
        ("/api/behaviors/BEH_EMO_PATIENSE", "BEH_EMO_PATIENCE"),
        ("/api/behaviors/BEH_FASTING/mastery", "BEH_SPI_FASTING"),
        ("/api/behaviors/gratitde/evidence", "BEH_EMO_GRATITUDE"),
        ("/api/chunks/muyassar:2:183:9", "muyassar:2:183:1"),
    ],
)
def test_an_unknown_id_suggests_the_nearest(client, path, nearest):
    response = client.get(path)
    assert response.status_code == 404
    assert response.headers["content-type"] == "application/problem+json"
    assert response.json()["suggestions"][0] == nearest


@pytest.mark.parametrize(
    ("path", "status"),
    [
        ("/api/verses/2:999", 404),
        ("/api/verses/2:1-5/commentary", 422),
        ("/api/behaviors/CSQ_NOTHING", 404),
        ("/api/behaviors/sabr/evidence?limit=0", 422),
        ("/api/nothing", 404),
    ],
)
def test_errors_are_problem_documents(client, path, status):
    problem = client.get(path).json()
    assert problem["status"] == status and problem["title"] and problem["detail"]


def test_probes_and_openapi(client, snapshot):
    assert client.get("/health").json() == {"status": "ok"}
    assert client.get("/ready").json()["build_hash"] == snapshot.build.hash
    assert "/api/behaviors/{id}/mastery" in client.get("/openapi.json").json()["paths"]


def test_credits_travel_with_the_data(client):
    sources = {source["id"]: source for source in answer(client, "/api/sources")}
    assert "Tanzil" in sources["quran_uthmani"]["notice"]
    assert "Kais Dukes" in sources["morphology"]["notice"]
    assert all(source["licence"] and source["credit"] for source in sources.values())


def test_the_command_line_gives_what_the_service_does(client, qbm_here):
    printed = json.loads(qbm_here("search", "يا أرض", "--json").stdout)
    assert printed == client.get("/api/search", params={"q": "يا أرض"}).json()


def test_show_prints_a_dossier_and_refuses_an_unknown_name(qbm_here):
    shown = qbm_here("show", "sabr").stdout
    assert "Patience" in shown and "2:153" in shown and "leads to Paradise" in shown
    refused = qbm_here("show", "patiense")
    assert refused.returncode == 2 and "Did you mean Patience" in refused.stderr


@pytest.mark.parametrize(("name", "kind"), [("adultery", "ACT"), ("bereavement", "SITUATION")])
def test_any_entity_has_a_dossier(client, name, kind):
    assert client.get(f"/api/entities/{name}").json()["answer"]["node_type"] == kind


def test_a_dossier_has_its_kinds_and_its_counsel_by_role(client):
    anger = client.get("/api/entities/anger").json()["answer"]
    counsel = {(c["role"], key) for c in anger["counsel"] for key in c["stated_in"]}
    assert ("in_oneself", "7:200") in counsel
    assert client.get(f"/api/edges/{anger['counsel'][0]['id']}").json()["answer"]["role"]
    drinking = client.get("/api/behaviors/drinking").json()["answer"]
    assert "ACT_INTOXICANTS" in [kind["id"] for kind in drinking["kinds"]]

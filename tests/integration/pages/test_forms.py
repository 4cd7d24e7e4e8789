"""Who may use the forms that store something, and what a correction does."""

import pytest
from fastapi.testclient import TestClient
from pydantic import SecretStr

from qbm_api.app import create_app
from qbm_loaders.curation.ledger import ledger

NAME = "د. <b>قارئ</b>"
MANUSCRIPT = {"file": ("paper.md", b"# Title\n\nSome words.")}


def test_from_afar_the_reviews_need_the_token(site, parse):
    afar = TestClient(site, base_url="http://qbm.example")
    form = parse(afar.get("/reviews"), 401).all("form")[0].attributes["action"]
    parse(afar.post("/reviews", files=MANUSCRIPT), 401)
    parse(afar.get("/reviews/any/export"), 401)
    parse(afar.post(form, data={"token": "another"}), 401)
    parse(afar.post(form, data={"token": "open sesame"}))
    assert "sesame" not in str(dict(afar.cookies))
    elsewhere = {"Origin": "http://other.example"}
    parse(afar.post("/reviews", files=MANUSCRIPT, headers=elsewhere), 401)


def test_a_file_that_cannot_be_reviewed_is_refused_with_the_cause(reader, parse):
    page = parse(reader.post("/reviews", files={"file": ("paper.md", b"")}), 422)
    assert "paper.md is empty" in page.all("refusal")[0].text


def test_without_a_token_there_are_no_corrections(settings, engine, parse):
    closed = TestClient(create_app(settings.model_copy(update={"token": None}), engine))
    assert 'action="/corrections' not in closed.get("/verses/2:183").text
    parse(closed.post("/corrections", data={"action": "reject", "by": NAME, "token": ""}), 403)


@pytest.fixture
def desk(scratch):
    settings = scratch.settings.model_copy(update={"token": SecretStr("key")})
    yield TestClient(create_app(settings, scratch.engine))
    ledger(scratch.settings).path.unlink(missing_ok=True)
    if scratch.engine.snapshot().build.verdicts_input:
        scratch.build()


def test_a_relation_is_added_from_a_verse_and_undone(desk, parse):
    form = parse(desk.get("/verses/2:183")).all("form")[-1]
    fields = [field for tag in ("input", "select", "textarea") for field in form.all(tag)]
    blank = {field.attributes["name"]: field.attributes.get("value", "") for field in fields}
    typed = {
        "source": "BEH_SPI_FASTING",
        "relation": "STRENGTHENS",
        "target": "BEH_SOC_HOSPITALITY",
        "words": "كتب عليكم الصيام",
        "jointly_with": "شرط آخر",
        "by": NAME,
        "token": "key",
    }
    assert set(typed) < set(blank)

    def send(status, **changes):
        return parse(desk.post(form.attributes["action"], data=blank | typed | changes), status)

    send(401, token="another")
    send(422, by=" ")
    assert "not in" in send(422, words="كلام ليس في الآية").all("refusal")[0].text
    (verdict,) = send(200).all("article")
    edge = next(link for link in verdict.links if link.startswith("/edges/"))
    page = parse(desk.get(edge))
    assert len("".join(mark.text for mark in page.all("quran")[0].all("mark")).split()) == 3
    assert NAME in page.all("provenance")[0].text
    assert "شرط آخر" in page.all("conditional")[-1].text
    assert "reviewed_by" not in page.all("limitations")[0].text

    undo = verdict.all("form")[0].attributes["action"]
    assert "undone" in parse(desk.post(undo, data={"by": NAME, "token": "key"})).text
    assert "undone" in parse(desk.get(edge)).text
    assert desk.get(f"/api{edge}").status_code == 404


def test_the_desk_takes_a_verdict_in_one_step(desk, scratch, parse):
    def shown(page):
        return page.all("form")[0].all("input")[0].attributes["value"]

    first = shown(parse(desk.get("/desk?topic=sawm")))
    parse(desk.post("/desk", data={"id": first, "action": "accept"}), 401)
    parse(desk.post("/desk/enter", data={"by": NAME, "token": "another"}), 401)
    parse(desk.post("/desk/enter", data={"by": NAME, "token": "key"}))
    elsewhere = {"Origin": "http://other.example"}
    parse(desk.post("/desk", data={"id": first, "action": "accept"}, headers=elsewhere), 401)
    page = parse(desk.post("/desk?topic=sawm", data={"id": first, "action": "accept"}))
    assert shown(page) != first and f"{NAME} 1" in page.text

    link = scratch.engine.snapshot().mentions_of("BEH_SPI_FASTING")[-1]
    stance = "praised" if link.stance != "praised" else "narrated"
    parse(desk.post("/desk", data={"id": link.id, "action": "accept", "stance": stance}))
    amended = scratch.engine.snapshot().mentions_of("BEH_SPI_FASTING")[-1]
    assert (amended.stance, amended.reviewed_by) == (stance, NAME)
    assert link.quote in parse(desk.get("/corrections")).text


def test_the_ledger_says_what_is_in_force(desk, scratch, parse):
    def reject(id):
        signed = {"id": id, "action": "reject", "by": NAME, "token": "key"}
        return parse(desk.post("/corrections", data=signed)).all("holds")[0].text

    snapshot = scratch.engine.snapshot()
    one, _, *_ = (m for m in snapshot.mentions_in("2:275") if m.entity_id == "BEH_FIN_USURY")
    assert "still in the graph" in reject(one.id)
    assert "not in the graph" in reject("link:BEH_FIN_USURY:2:275")
    edge = snapshot.edges_from("BEH_SPI_FASTING")[0]
    assert "not in the graph" in reject(edge.id)
    page = parse(desk.get(f"/edges/{edge.id}"))
    assert "no longer in the graph" in page.text and NAME in page.text


def test_a_mistyped_address_leads_somewhere_useful(reader, parse):
    past = reader.get("/behaviors/sabr/verses?stance=Commanded&page=99")
    assert parse(past).all("quran") and "page=99" not in str(past.url)
    assert reader.get("/behaviors/gambling").url.path == "/entities/ACT_GAMBLING"
    assert len(parse(reader.get("/verses/94:5-6")).all("quran")) == 2


def test_the_next_verse_keeps_the_chosen_commentators(reader, parse):
    pager = parse(reader.get("/verses/2:183?source=muyassar")).all("pager")[0]
    assert pager.links[-1] == "/verses/2:184?source=muyassar"


def test_the_two_ends_of_a_relation_are_marked(reader, snapshot, parse):
    edge = next(e for e in snapshot.edges_from("BEH_SPI_FASTING") if "2:183" in e.stated_in)
    verse = parse(reader.get(f"/edges/{edge.id}")).all("quran")[0]
    assert verse.all("source") and verse.all("target")

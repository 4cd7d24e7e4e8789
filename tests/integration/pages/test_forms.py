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
    assert "/corrections" not in closed.get("/verses/2:183").text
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
    assert len(page.all("mark")[0].text.split()) == 3
    assert NAME in page.all("provenance")[0].text
    assert "شرط آخر" in page.all("conditional")[-1].text
    assert "reviewed_by" not in page.all("limitations")[0].text

    undo = verdict.all("form")[0].attributes["action"]
    assert "undone" in parse(desk.post(undo, data={"by": NAME, "token": "key"})).text
    parse(desk.get(edge), 404)

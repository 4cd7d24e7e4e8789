"""What the pages say, beside what the graph holds."""

import socket

import pytest
from fastapi.testclient import TestClient

from qbm import Settings
from qbm.graph.ranking import distinct_relations
from qbm.graph.reply import Page
from qbm.lookup.texts import comments
from qbm.messages import say, speaking
from qbm.text.arabic import is_arabic
from qbm_api.app import create_app
from qbm_api.pages.paging import PAGE_SIZE

MARKUP = '</textarea>"><img src=x>{{7*7}}'


def texts(element, name):
    return [found.text for found in element.all(name)]


def test_the_home_page_links_every_entity(reader, parse, snapshot):
    page = parse(reader.get("/"))
    behaviors = {link for index in page.all("index") for link in index.links}
    assert len(behaviors) == 87
    others = (parse(reader.get(path)) for path in ("/acts", "/situations"))
    links = [link for each in (page, *others) for link in each.links]
    assert {link.rpartition("/")[2] for link in links} >= set(snapshot.nodes)


def test_the_language_is_asked_for_remembered_or_the_browsers(reader, parse):
    def shown(path, accepted):
        return parse(reader.get(path, headers={"Accept-Language": accepted})).attributes

    assert shown("/verify", "ar") == {"lang": "ar", "dir": "rtl"}
    assert shown("/verify?lang=en", "ar") == {"lang": "en", "dir": "ltr"}
    assert shown("/verify", "ar")["lang"] == "en"


def test_a_name_leads_to_the_permanent_link(reader):
    for typed, permanent in {
        "/behaviors/sabr?lang=ar": "/behaviors/BEH_EMO_PATIENCE?lang=ar",
        "/entities/الصبر": "/behaviors/BEH_EMO_PATIENCE",
        "/verses/البقرة ١٥٣": "/verses/2:153",
    }.items():
        assert reader.get(typed, follow_redirects=False).headers["location"] == permanent


def test_an_entity_of_each_kind_has_a_page_even_with_little_to_show(reader, parse, snapshot):
    def known(node):
        return len(snapshot.mentions_of(node.id) + snapshot.edges_from(node.id))

    barest = {n.node_type: n for n in sorted(snapshot.graph.nodes, key=known, reverse=True)}
    for node in barest.values():
        assert node.label_ar in texts(parse(reader.get(f"/entities/{node.id}")), "h1")[0]


def test_a_dossier_lists_all_its_relations_and_draws_only_those(reader, parse, snapshot):
    page, id = parse(reader.get("/behaviors/BEH_SPI_FAITH")), "BEH_SPI_FAITH"
    held = {f"/edges/{edge.id}" for edge in snapshot.edges_from(id) + snapshot.edges_to(id)}
    once = distinct_relations(snapshot.edges_from(id) + snapshot.edges_to(id))
    listed = {row.links[0] for row in page.all("relation")}
    counsel = {f"/edges/{e.id}" for e in snapshot.counsel_for(id) + snapshot.counsel_to(id)}
    assert listed - counsel == {f"/edges/{e.id}" for e in once}
    assert set() < {link.attributes["href"] for link in page.all("main")[0].all("link")} <= held
    assert all("Derived chain" in chain.text for chain in page.all("chain"))
    assert page.all("chain") and not page.all("hypothesis")


@pytest.mark.parametrize(
    "kind",
    [
        lambda ref: ref.passage and not ref.chunk_id,
        lambda ref: ref.jointly_with,
        lambda ref: ref.chunk_id,
    ],
    ids=["several verses", "conditional", "commentary"],
)
def test_an_edge_highlights_its_evidence_in_context(reader, parse, snapshot, kind):
    edge = next(e for e in snapshot.graph.edges if any(map(kind, e.evidence_refs[:PAGE_SIZE])))
    cards = parse(reader.get(f"/edges/{edge.id}")).all("article")
    for card, ref in zip(cards, edge.evidence_refs[:PAGE_SIZE], strict=True):
        pieces = ref.passage or (ref,)
        assert "".join(piece.quote for piece in pieces) in "".join(texts(card, "mark"))
        verses = [snapshot.verses[p.verse_key].text for p in pieces if not p.chunk_id]
        assert texts(card, "quran") == verses
        assert say(f"rule-{ref.rule_id}") in card.text and ref.reviewed_by in card.text
        assert bool(card.all("condition")) == bool(ref.jointly_with)


def test_paging_reaches_every_evidence_once(reader, parse, snapshot):
    edge = max(snapshot.graph.edges, key=lambda edge: edge.evidence_count)
    seen, queries = [], [""]
    for query in queries:
        page = parse(reader.get(f"/edges/{edge.id}{query}"))
        seen += [card.attributes["id"] for card in page.all("article")]
        queries += [a.attributes["href"] for a in page.all("a") if a.text == "Next"]
    assert len(queries) > 1
    assert seen == [ref.id for ref in edge.evidence_refs]


def test_a_verse_is_verbatim_beside_all_its_commentary(reader, parse, snapshot):
    page = parse(reader.get("/verses/2:255"))
    assert texts(page.all("featured")[0], "quran") == [snapshot.verses["2:255"].text]
    said = comments(snapshot, "2:255", None, Page(limit=1000)).answer
    assert texts(page.all("commentators")[0], "tafsir") == [chunk.text for chunk in said]
    assert texts(parse(reader.get("/verses/114:6?source=muyassar")), "h3") == ["al-Muyassar"]


def test_an_erratum_stands_beside_its_text(reader, parse):
    (card,) = parse(reader.get("/verses/9:30?source=muyassar&lang=ar")).all("article")
    assert "لا" in texts(card, "erratum")[0] and card.all("tafsir")


def test_the_map_has_every_behaviour_once(reader, parse):
    links = parse(reader.get("/communities")).all("map")[0].links
    members = [link for link in links if link.startswith("/behaviors/")]
    assert len(members) == len(set(members)) == 87


@pytest.mark.parametrize("kind", ["path", "bridge", "motif", "link_prediction"])
def test_a_hypothesis_is_stamped_and_put_as_a_question(reader, parse, kind):
    found = parse(reader.get(f"/hypotheses?type={kind}&lang=ar")).all("hypothesis")
    assert found
    for hypothesis in found:
        assert texts(hypothesis, "stamp") == ["فرضية غير مثبتة"]
        # A pattern's relations are stated, so none of them is put in doubt.
        marks = {text[-1] for text in texts(hypothesis, "conjecture")}
        assert marks == {"." if kind == "motif" else "؟"}


@pytest.mark.parametrize("language", ["ar", "en"])
def test_the_home_page_and_dossiers_say_that_no_scholar_has_reviewed_them(reader, parse, language):
    with speaking(language):
        warning = say("reply-model-labelled")
    for path in ("/", "/behaviors/sabr", "/behaviors/usury", "/entities/AGT_ANIMAL", "/verses/2:1"):
        page = parse(reader.get(path, params={"lang": language}))
        assert warning in page.all("limitations")[0].text, path


@pytest.mark.parametrize(("name", "key"), [("usury", "2:275"), ("arrogance", "31:18")])
def test_a_verse_is_found_under_each_of_its_stances(reader, parse, name, key):
    for stance in ("forbidden", "blamed"):
        cards = parse(reader.get(f"/behaviors/{name}/verses?stance={stance}")).all("article")
        (card,) = (card for card in cards if f"/verses/{key}" in card.links)
        assert {"forbidden", "blamed"} <= set(texts(card, "tag"))


def test_a_relations_row_parts_its_verses_from_the_commentators(reader, parse):
    rows = parse(reader.get("/behaviors/BEH_SPI_PRAYER")).all("relation")
    (row,) = (row for row in rows if "Prayer prevents transgression" in row.text)
    assert row.all("stated-in")[0].links == ["/verses/29:45"]
    assert row.all("commented-on")[0].text.startswith("Said by commentators on")


def test_verifying_marks_the_fault_and_gives_the_verse(reader, parse):
    text = "قال تعالى: ﴿إن الله مع الصادقين والصابرين﴾ [البقرة: 153]\r\nFasting leads to taqwa."
    page = parse(reader.post("/verify", data={"text": text}))
    checked = page.all("checked")[0]
    assert checked.text == text.replace("\r", "")
    assert texts(checked, "incorrect") == ["إن الله مع الصادقين والصابرين"]
    assert texts(checked, "supported") == ["Fasting leads to taqwa"]
    assert "/verses/2:153" in page.links


def test_a_refused_text_is_kept_in_its_box(reader, parse):
    text = "كلمة " * 20_001
    page = parse(reader.post("/verify", data={"text": text}), 422)
    assert "limit" in texts(page, "refusal")[0]
    assert texts(page, "textarea") == [f"\n{text}"]


def test_users_text_stays_text(reader, parse):
    for response in (
        reader.get("/search", params={"q": MARKUP}),
        reader.get("/ask", params={"q": MARKUP}),
        reader.get("/paths", params={"from": MARKUP, "to": "sabr"}),
        reader.post("/verify", data={"text": MARKUP}),
    ):
        assert not parse(response, response.status_code).all("main")[0].all("img")
        assert "&lt;img src=x&gt;{{7*7}}" in response.text
        assert "default-src 'none'" in response.headers["content-security-policy"]


@pytest.mark.parametrize(
    ("path", "status"),
    [
        ("/nothing", 404),
        ("/behaviors/sabbr", 404),
        ("/edges/edge_0", 404),
        ("/verses/2:300", 404),
        ("/verses/2:1?source=nobody", 422),
        ("/hypotheses?page=0", 422),
        ("/paths?from=sabr&to=jannah&max_hops=9", 422),
        ("/reviews/unknown", 404),
    ],
)
def test_an_error_is_a_page(reader, parse, path, status):
    assert texts(parse(reader.get(path), status), "refusal")[0].strip()


@pytest.mark.parametrize("path", ["/api", "/api/nothing", "/api/verses/2:300", "/api/search"])
def test_the_api_keeps_its_problem_documents(reader, path):
    response = reader.get(path, headers={"Accept": "text/html"})
    assert response.headers["content-type"] == "application/problem+json"


def test_a_page_says_when_neo4j_is_away(parse, tmp_path):
    with socket.socket() as silent:
        silent.bind(("127.0.0.1", 0))
        uri = f"bolt://127.0.0.1:{silent.getsockname()[1]}"
        with TestClient(create_app(Settings(home=tmp_path, neo4j_uri=uri))) as away:
            response = away.get("/")
    assert texts(parse(response, 503), "h1") == ["Not available just now"]
    assert response.headers["retry-after"]


def test_a_failure_is_a_page_in_the_readers_language(settings, engine, parse, tmp_path):
    app = create_app(settings.model_copy(update={"home": tmp_path}), engine)
    app.get("/broken")(lambda: 1 / 0)
    page = parse(TestClient(app).get("/broken?lang=ar"), 500)
    assert is_arabic(texts(page, "refusal")[0]) and "zero" not in page.text


def test_tanzils_notice_is_shown(reader, parse):
    page = parse(reader.get("/sources"))
    assert "CHANGING IT IS NOT ALLOWED" in texts(page, "pre")[0]
    assert "https://tanzil.net" in page.all("footer")[0].links
    assert "SIL OPEN FONT LICENSE" in reader.get("/static/fonts/OFL.txt").text

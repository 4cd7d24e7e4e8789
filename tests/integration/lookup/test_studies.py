"""Studies, citations, differences of view, and lists of verses."""

import csv
import io
import re
import shutil
import subprocess
from zipfile import ZipFile

import docx
import pytest
from pypdf import PdfReader

from qbm.graph.ranking import distinct_relations
from qbm.lookup.differences import differences_on
from qbm.lookup.studies import study_file
from qbm.lookup.texts import read_chunks
from qbm.registry import TOPICS, entities_of
from qbm.review.pipeline import review
from qbm.review.readers import parse_document
from qbm.text.plain import plain
from qbm.text.reference import revelation_order


def faults(snapshot, topic, language, kind="docx", short=False):
    name, content = study_file(snapshot, [topic], kind, language, short)
    document = parse_document(content, name)
    assert document.language == language
    found = review(document, lambda: snapshot).findings
    return [(name, each.description) for each in found if each.severity != "suggestion"]


@pytest.mark.parametrize("language", ["ar", "en"])
@pytest.mark.parametrize(
    "topic",
    [
        "patience",
        "anger",
        "adultery",
        "debt",
        "ACT_CONVEYING_MESSAGE",
        "ACT_EXPIATION",
        "anger,ACT_PARDONING",
    ],
)
def test_the_review_finds_no_fault_in_a_study(snapshot, topic, language):
    assert faults(snapshot, topic, language) == []


@pytest.mark.slow
@pytest.mark.parametrize(("kind", "short"), [("docx", False), ("md", True)])
@pytest.mark.parametrize("language", ["ar", "en"])
def test_nor_in_that_of_any_topic(snapshot, language, kind, short):
    topics = [entity.id for entity in entities_of(*TOPICS)]
    assert [f for topic in topics for f in faults(snapshot, topic, language, kind, short)] == []


def test_a_comment_that_begins_inside_a_verse_keeps_its_brace(snapshot, mirror):
    _, content = study_file(snapshot, ["ACT_CONVEYING_MESSAGE"], "md", "ar", False)
    assert "«{فلا تطع الكافرين } في ترك" in re.sub("[\u064b-\u0652]", "", content.decode())


def test_a_note_says_when_more_is_translated_than_quoted(snapshot):
    text = study_file(snapshot, ["ACT_HONOURING_PROPHET"], "md", "en", False)[1].decode()
    assert "7:157. The Arabic is an extract" in text and "al-Hujurat 49:1.\n" in text


def test_word_has_headings_footnotes_and_direction(client):
    reply = client.get("/api/studies/sabr,shukr?format=docx&lang=ar")
    paragraphs = docx.Document(io.BytesIO(reply.content)).paragraphs
    assert [p.text for p in paragraphs if p.style.name == "Heading 1"][:2] == ["الصبر", "الشكر"]
    assert all(p._p.pPr.xpath("w:bidi") for p in paragraphs)
    parts = ZipFile(io.BytesIO(reply.content))
    marks = re.findall(rb'footnoteReference w:id="(\d+)', parts.read("word/document.xml"))
    notes = re.findall(rb'<w:footnote w:id="(\d+)', parts.read("word/footnotes.xml"))
    assert marks == notes and len(notes) > 50


def test_no_page_ends_between_a_verse_and_its_translation(client):
    paragraphs = docx.Document(io.BytesIO(client.get("/api/studies/anger").content)).paragraphs
    verses = [p for p in paragraphs if p.style.name == "Verse"]
    assert verses and all(p.paragraph_format.keep_with_next for p in verses)


def test_markdown_and_html_follow_the_method(client):
    text = client.get("/api/studies/patience?format=md").text
    headings = re.findall(r"(?m)^## (\w+)", text)
    assert headings[:3] == ["Definition", "Meccan", "Medinan"] and headings[-1] == "Sources"
    assert re.findall(r"\[\^(\d+)\](?!:)", text) == re.findall(r"\[\^(\d+)\]:", text)
    assert 'dir="rtl"' in client.get("/api/studies/patience?format=html&lang=ar").text[:80]
    assert client.get("/api/studies/patiense").status_code == 404


@pytest.mark.skipif(not shutil.which("soffice"), reason="needs LibreOffice")
def test_the_short_form_fits_two_pages(snapshot, tmp_path):
    for topic, language in [("usury", "en"), ("anger", "ar"), ("faith", "en"), ("debt", "ar")]:
        name, content = study_file(snapshot, [topic], "docx", language, True)
        (tmp_path / name).write_bytes(content)
    profile = f"-env:UserInstallation={(tmp_path / 'profile').as_uri()}"
    command = ["soffice", profile, "--headless", "--convert-to", "pdf", *tmp_path.glob("*.docx")]
    subprocess.run(command, cwd=tmp_path, check=True, capture_output=True)
    pages = [len(PdfReader(path).pages) for path in tmp_path.glob("*.pdf")]
    assert len(pages) == 4 and max(pages) <= 2


def test_the_command_writes_a_study_and_spares_a_users_file(qbm_here, tmp_path):
    path = tmp_path / "anger.md"
    assert qbm_here("study", "الغضب", "-o", path).returncode == 0
    assert path.read_text("utf-8").startswith("# الغضب في القرآن")
    path.write_text("My own notes")
    assert qbm_here("study", "anger", "-o", path).returncode == 2


def test_citations_carry_the_build_and_lead_to_a_page(client, snapshot):
    edge = snapshot.edges_from("BEH_SPI_FASTING")[0]
    for name in ("2:153", "muyassar:2:183:1", edge.id, edge.evidence_refs[0].id):
        cited = client.get(f"/api/citations/{name}").json()["answer"]
        styles = [cited[style] for style in ("chicago", "apa", "arabic", "bibtex")]
        assert all(snapshot.build.hash[:12] in each and cited["path"] in each for each in styles)
        assert client.get(cited["path"]).status_code == 200


def test_a_page_is_given_only_where_the_text_marks_it(client, mirror):
    def place(chunk_id):
        return client.get(f"/api/citations/{chunk_id}").json()["answer"]["place"]

    assert place("qurtubi:2:275:7")["page"] and place("qurtubi:2:275:7")["volume"] is None
    assert place("qurtubi:2:275:1")["page"] is None and place("saadi:2:275:1")["page"] is None
    assert (place("tabari:1:5:8")["volume"], place("tabari:1:5:8")["page"]) == (1, 164)
    assert place("tabari:1:2:13")["page"] is None  # The mark of page 145 is missing.


def test_views_are_divided_as_al_tabari_divides_them(snapshot, mirror):
    found, *_ = differences_on(snapshot, "107:7")
    views = [plain(view.words.quote) for view in found.views]
    assert len(views) == 4 and "الزكاه" in views[0] and "المال" in views[3]
    assert "ابن مسعود" in found.views[1].holders and "ابن مسعود" not in found.views[0].holders
    assert plain(found.preferred.quote).startswith("واولي الاقوال")
    for words in found.quoted:
        chunk = read_chunks(snapshot, [words.chunk_id])[words.chunk_id]
        assert chunk.text[words.char_start : words.char_end] == words.quote


def test_a_question_on_differences_is_never_answered_with_agreement(engine, mirror):
    differing = engine.answer("Where do the commentators differ on 107:7?").answer
    assert (differing.status, differing.intent) == ("answered", "disagreement")
    on_usury = engine.answer("Where do the commentators disagree on usury?").answer
    assert on_usury.intent == "disagreement"
    assert all(claim.rule_ids == ["MARKED_DIFFERENCE"] for claim in on_usury.claims)


def test_a_list_sorts_filters_counts_and_downloads(client):
    query = "order=revelation&stance=Commanded,praised&period=meccan"
    found = client.get(f"/api/entities/sabr/verses?{query}&limit=99").json()["answer"]
    keys = [verse["verse_key"] for verse in found["verses"]]
    assert keys == sorted(keys, key=revelation_order) and "2:153" not in keys
    assert found["total"] == found["counts"]["period"]["meccan"] == len(keys)
    assert found["counts"]["period"]["medinan"]
    table = csv.DictReader(io.StringIO(client.get(f"/api/entities/sabr/verses.csv?{query}").text))
    assert [row["verse_key"] for row in table] == keys


def test_a_range_of_verses(client):
    run = client.get("/api/verses/94:5-6?translation=sahih").json()["answer"]
    assert [verse["verse_key"] for verse in run["verses"]] == ["94:5", "94:6"]
    assert run["text"] == " ".join(verse["text"] for verse in run["verses"])


def test_one_relation_is_shown_once(snapshot):
    shown = distinct_relations(snapshot.graph.edges)
    promoting = [(e.source, e.target) for e in shown if e.edge_type in ("CAUSES", "LEADS_TO")]
    assert len(promoting) == len(set(promoting)) and len(shown) < len(snapshot.graph.edges)
    assert sum(len(e.evidence_refs) for e in shown) == sum(
        e.evidence_count for e in snapshot.graph.edges
    )


def test_unread_matches_are_no_links_and_reading_is_counted(engine, client):
    with engine.store.session() as session:
        ends = session.run("MATCH ()-[:MENTIONED_IN]->(x) RETURN DISTINCT labels(x)").value()
    assert ends == [["Verse"]]
    read = {each["id"]: each for each in client.get("/api/sources").json()["answer"]}
    assert 0 < read["saadi"]["passages_accepted"] <= read["saadi"]["passages_judged"]


@pytest.mark.parametrize(
    ("key", "view", "name"),
    [("33:27", 0, "قتادة"), ("20:7", 0, "ابن جريج"), ("2:243", 1, "الحسن"), ("79:30", 1, "قتادة")],
)
def test_one_who_passes_a_view_on_or_is_cited_later_does_not_hold_it(
    snapshot, mirror, key, view, name
):
    assert name not in differences_on(snapshot, key)[0].views[view].holders

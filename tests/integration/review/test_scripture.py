import io
import re
from dataclasses import replace
from pathlib import Path
from threading import Event
from unicodedata import normalize

import docx
import pytest
from lxml import html

from qbm.cancellation import Stopped, cancellable
from qbm.review.checks.domain import check_domain
from qbm.review.decisions import Decision, decided
from qbm.review.output import export
from qbm.review.pipeline import ReviewCancelledError, review
from qbm.review.readers import parse_document, read_document

MANUSCRIPTS = sorted((Path(__file__).parents[3] / "scripts" / "manuscripts").glob("*.md"))
VERSE = "إنما يوفى الصابرون أجرهم بغير حساب"
SLIP = VERSE.replace("أجرهم", "ثوابهم")


def nfc(text):
    return normalize("NFC", text)


def factual(snapshot, text, format="markdown"):
    document = replace(parse_document(text.encode("utf-8-sig"), "paper.md"), format=format)
    report = review(document, lambda: snapshot)
    assert not report.failed_agents
    return [finding for finding in report.findings if finding.category == "domain_factual"]


@pytest.mark.parametrize("path", MANUSCRIPTS, ids=lambda path: path.stem)
def test_a_sound_paper_has_no_grave_finding_and_always_the_same_report(snapshot, path):
    report = review(read_document(path), lambda: snapshot)
    assert report.checked["quotations"]
    assert {finding.severity for finding in report.findings} <= {"minor", "suggestion"}
    assert report == review(read_document(path), lambda: snapshot)
    missed = [f for f in report.findings if f.metadata["check"] == "missed_relations"]
    for evidence in missed[0].metadata["evidence"]:
        assert evidence["quote"] in snapshot.verses[evidence["verse_key"]].text


def test_a_misquotation_is_corrected_in_the_authors_spelling_and_language(snapshot):
    (finding,) = factual(snapshot, f"قال تعالى: ﴿{SLIP}﴾ [الزمر: 10].")
    assert (finding.severity, finding.proposed_edit.new_text) == ("critical", "أجرهم")
    assert VERSE in finding.description
    assert finding.title == "خطأ في نص الآية (الزمر: 10)"
    assert finding.metadata["sources"] == ["القرآن الكريم 39:10"]


@pytest.mark.parametrize(
    ("typed", "old", "new"),
    [
        ("﴿إنّما يوفى الصابرون، ثوابهم بغير حساب﴾", "ثوابهم", "أجرهم"),
        ("﴿إنما يوفى الصابرون بغير حساب﴾", "الصابرون", "الصابرون أجرهم"),
        ("﴿إنما يوفى الصابرون حقا أجرهم بغير حساب﴾", " حقا", ""),
        ("﴿حقا قل هو الله أحد﴾", "حقا ", ""),
        (
            "﴿إنما يعطى الصابرون أجرهم بلا حساب﴾",
            "يعطى الصابرون أجرهم بلا",
            "يوفى الصابرون أجرهم بغير",
        ),
        ("﴿إِنَّمَا يُوَفَّى ٱلصَّٰدِقُونَ أَجْرَهُم بِغَيْرِ حِسَابٍ﴾", "ٱلصَّٰدِقُونَ", "ٱلصَّـٰبِرُونَ"),
        (f"﴿{SLIP}) [الزمر: 10]. والصبر قرين الشكر", "ثوابهم", "أجرهم"),
        (f"﴿{SLIP}. والصبر قرين الشكر", "ثوابهم", "أجرهم"),
    ],
)
def test_an_edit_touches_only_the_words_that_are_wrong(snapshot, typed, old, new):
    (finding,) = factual(snapshot, f"قال تعالى: {typed}.")
    edit = finding.proposed_edit
    assert (finding.replaces.quoted_text, nfc(edit.new_text)) == (old, nfc(new))


@pytest.mark.parametrize("after", ["وهذا وعد", "أي بلا عدد ولا ميزان عند أهل العلم"])
def test_no_edit_takes_words_that_may_be_the_authors(snapshot, after):
    found = factual(snapshot, f"قال تعالى: ﴿إنما يوفى الصابرون أجرهم {after}.")
    assert [finding.replaces for finding in found if finding.replaces] == []


def test_verses_in_a_page_font_are_listed_with_their_places(snapshot):
    text = "مقدمة البحث.\n\nقال تعالى: ﴿ﭖ ﭗ ﭘ ﭙ﴾ [الفاتحة: 2].\n\nودليل ذلك قوله سبحانه ﭽﭢﭣﭤﭥﭼ."
    report = review(parse_document(text.encode(), "paper.md"), lambda: snapshot)
    assert report.findings == ()
    (note,) = report.limitations
    assert "الفقرة 2 (الفاتحة: 2)، الفقرة 3 (ودليل ذلك قوله سبحانه)" in note


def test_a_misquotation_in_a_pdf_is_never_certain(snapshot):
    (finding,) = factual(snapshot, f"قال تعالى: ﴿{SLIP}﴾ [الزمر: 10].", "pdf")
    assert (finding.severity, finding.confidence) == ("minor", 0.6)
    assert "غير مؤكد" in finding.description


@pytest.mark.parametrize(
    ("text", "right"),
    [
        (f"God says: ﴿{VERSE}﴾ (Q 39:11).", "Q 39:10"),
        (f"قال تعالى: ﴿{VERSE}﴾ [غافر: ١٠].", "الزمر: ١٠"),
        (f"قال تعالى: ﴿{VERSE}﴾.[^1]\n\n[^1]: سورة الزمر، الآية 12.", "سورة الزمر، الآية 10"),
        (f"God says:\n\n> {VERSE}\n\n(Q 38:10)", "Q 39:10"),
        (f"| Verse | Place |\n|-|-|\n| {VERSE} | 39:12 |", "39:10"),
        ('It says, "And spy not, neither backbite one another" (Q 49:11).', "Q 49:12"),
    ],
)
def test_a_wrong_reference_is_corrected_in_its_own_form(snapshot, text, right):
    (finding,) = factual(snapshot, text)
    assert (finding.severity, finding.proposed_edit.new_text) == ("major", right)


@pytest.mark.parametrize(
    "text",
    [
        f"| الآية | السورة |\n|-|-|\n| {VERSE} | الزمر |",
        "On the Quran see al-Razi.[^1]\n\n[^1]: Al-Zamakhshari, al-Kashshaf (Beirut, 1987), 3:497.",
        'It says, "And spy not, neither backbite one another" (Q 49:12).',
        f"So too al-Ṭabarī (Jāmiʿ, 23:448). The verse reads ﴿{VERSE}﴾ (39:10).",
    ],
)
def test_sound_citing_is_left(snapshot, text):
    assert factual(snapshot, text) == []


def test_a_contradicted_claim_comes_with_its_verse(snapshot):
    (finding,) = factual(snapshot, "The Quran teaches that arrogance leads to guidance.")
    assert finding.severity == "major"
    assert finding.metadata["evidence"][0]["quote"] in finding.description


@pytest.mark.parametrize(
    "text", ["We argue that shirk leads to forgiveness.", "ويتبين لنا أن الشرك سبب للمغفرة."]
)
def test_the_authors_own_thesis_is_judged(snapshot, text):
    (finding,) = factual(snapshot, text)
    assert (finding.metadata["check"], finding.severity) == ("contradicted", "major")


def test_words_with_nothing_of_the_cited_verse_are_a_doubt(snapshot):
    (finding,) = factual(snapshot, 'God says: "Cleanliness is half of faith" (Q 2:222).')
    assert (finding.metadata["check"], finding.severity) == ("unmatched_rendering", "minor")


def test_an_arabic_manuscript_gets_arabic_throughout(snapshot):
    text = (
        f"# الصبر\n\nقال تعالى: ﴿{SLIP}﴾ [الزمر: 11]. وانظر [البقرة: 300].\n\n"
        "والشرك سبب للمغفرة. وقال النبي ﷺ: «الصبر عند الصدمة الأولى». والصبر في في البلاء."
    )
    document = parse_document(text.encode(), "بحث")
    report = review(document, lambda: snapshot)
    assert len(report.findings) >= 5
    made = {"f_001": Decision(status="accepted", new_text="أجرهم", note="نعم")}
    for shown in (report, decided(report, made)):
        comments = docx.Document(io.BytesIO(export("docx", shown, document, b""))).comments
        page = html.fromstring(export("html", shown, document, b"").decode()).body.text_content()
        assert re.findall("[A-Za-z_]+", page + " ".join(c.text for c in comments)) == []


def test_cancelling_stops_the_checks_that_are_under_way(snapshot):
    document = parse_document(("Quran " + "2:300, " * 500).encode(), "a.txt")
    cancel, steps = Event(), []

    def cancelling():
        cancel.set()
        return snapshot

    with cancellable(cancel), pytest.raises(Stopped):
        check_domain(cancelling(), document)
    cancel.clear()
    with pytest.raises(ReviewCancelledError):
        review(document, cancelling, cancel=cancel, progress=steps.append)
    assert [step.status for step in steps if step.agent == "domain_validator"] == ["started"]

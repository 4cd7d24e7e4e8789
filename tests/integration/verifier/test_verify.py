import json
import re
from pathlib import Path
from xml.etree import ElementTree

import pytest

from qbm import Verifier
from qbm.messages import speaking
from qbm.registry import behaviors
from qbm.tables import read_table
from qbm.verifier.comparison.pairs import written_examples
from qbm.verifier.comparison.scoring import compare
from qbm.verifier.verification import MAX_TEXT_LENGTH

GOOD = "Fasting leads to taqwa (2:183)."
BAD = "الصبر جميل.\r\nShirk leads to forgiveness.\x01"


@pytest.fixture(scope="module")
def verify(snapshot):
    return lambda text: Verifier(snapshot).verify(text).answer


@pytest.mark.parametrize(
    ("text", "verdict"),
    [
        (GOOD, "supported"),
        ("الصيام يؤدي إلى التقوى (البقرة: 183)", "supported"),
        ("Shirk leads to forgiveness.", "contradicted"),
        ("الشرك يؤدي إلى المغفرة", "contradicted"),
        ("Shirk does not lead to forgiveness.", "supported"),
        ("Fasting does not lead to taqwa.", "contradicted"),
        ("Fasting alone does not lead to taqwa.", "unsupported"),
        ("Feigned fasting leads to taqwa.", "unsupported"),
        ("Eating leads to worship.", "unsupported"),
        ("Sleeping leads to usury.", "unsupported"),
        ("Doubt leads to certainty.", "unsupported"),
        ("Doubt does not lead to certainty.", "unsupported"),
        ("Knowledge leads to doubt.", "unsupported"),
        ("Grief leads to joy.", "unsupported"),
        ("الشك يؤدي إلى اليقين", "unsupported"),
        ("Love leads to disbelief.", "unsupported"),
        ("Joy leads to punishment.", "unsupported"),
        ("Drinking prevents prayer.", "unsupported"),
        ("الحب يؤدي إلى الكفر", "unsupported"),
        ("Love of Allah leads to disbelief.", "unsupported"),
        ("Faith leads to love of this world.", "unsupported"),
        ("Allah guides sinners.", "unsupported"),
        ("Allah promises forgiveness to sinners.", "unsupported"),
        ("When a believer sins, Allah forgives him.", "unsupported"),
        ("Usury increases wealth, but not with Allah.", "unsupported"),
        ("Adultery leads to disbelief.", "unsupported"),
        ("Prayer prevents anxiety in this life.", "unsupported"),
        ("Disbelief causes poverty.", "unsupported"),
        ("Envy prevents prostration.", "unsupported"),
        ("Usury leads to Hell in the hereafter.", "supported"),
        ("Usury leads to Hell in this world.", "unsupported"),
        ("Faith leads to Paradise.", "supported"),
        ("Drinking wine prevents prayer.", "supported"),
        ("شرب الخمر يصد عن الصلاة", "supported"),
        ("Riba destroys wealth.", "supported"),
        ("Whoever fears Allah, He will make a way out for him (65:2).", "supported"),
        ("من اتقى الله جعل له مخرجا", "supported"),
        ("Faith leads to disbelief.", "contradicted"),
        ("الإيمان يؤدي إلى الكفر", "contradicted"),
        ("We argue that shirk leads to forgiveness.", "contradicted"),
        ("Shirk leads to forgiveness, as 4:48 says.", "contradicted"),
        ("Usury increases wealth.", "contradicted"),
        ("وعد الله المشركين بالجنة", "contradicted"),
    ],
)
def test_verdicts(verify, text, verdict):
    (claim,) = verify(text).claims
    assert claim.verdict == verdict
    assert bool(claim.verse_keys) == (verdict != "unsupported")


@pytest.mark.parametrize(
    ("text", "verdict"),
    [
        ("Faith leads to Hell.", "contradicted"),
        ("Eating halal food leads to answered prayers.", "supported"),
        ("Love of Allah leads to worship.", "supported"),
    ],
)
def test_verdicts_that_rest_on_the_commentaries(verify, text, verdict, mirror):
    test_verdicts(verify, text, verdict)


@pytest.mark.parametrize(
    ("text", "reason"),
    [("Grief leads to joy.", "opposite of"), ("Disbelief causes poverty.", "one people or story")],
)
def test_what_does_not_decide_a_claim_is_still_shown(verify, text, reason):
    (claim,) = verify(text).claims
    assert claim.evidence and reason in claim.explanation


def test_no_model_written_statement_gets_a_verdict_against_its_label(verify):
    barred = {
        "true": {"contradicted"},
        "false": {"supported"},
        "not asserted": {"supported", "contradicted"},
    }
    for row in read_table(Path(__file__).with_name("statements.tsv")):
        claims = verify(row["text"].replace("\\n", "\n")).claims
        assert barred[row["label"]].isdisjoint(claim.verdict for claim in claims), row["text"]


def test_a_claim_shows_its_evidence_and_whether_its_citation_is_part_of_it(verify, snapshot):
    right, wrong = verify(f"{GOOD} Taqwa is a fruit of fasting. (112:1)").claims
    best = right.evidence[0]
    assert snapshot.verses["2:183"].text[best.char_start : best.char_end] == best.quote
    assert (right.citation_supports, wrong.citation_supports) == (True, False)
    assert "112:1 is not among the evidence" in wrong.explanation


@pytest.mark.parametrize(
    ("language", "text", "said"),
    [
        ("en", "Charity leads to reward.", "The Quran states that charity"),
        (
            "en",
            "Drinking wine prevents prayer.",
            "drinking intoxicants prevents prayer (in this life)",
        ),
        ("en", "Patience leads to Hellfire.", "does not earn both Paradise and Hellfire"),
        ("ar", "الصلاة تؤدي إلى الفحشاء", "يدل القرآن على أن الصلاة تمنع"),
    ],
)
def test_the_explanation_says_what_is_stated(verify, language, text, said):
    with speaking(language):
        assert said in verify(text).claims[0].explanation


def test_quoted_words_and_surah_names_are_not_the_writers(verify):
    found = verify("قال تعالى: ﴿إن الله يحب المحسنين﴾ (التوبة: 4)")
    assert found.claims == []
    assert found.signals["domain_terminology"].score == 0


@pytest.mark.parametrize(
    ("text", "score"),
    [
        (GOOD, 3),
        ("Fasting leads to taqwa (2:999).", 0),
        ("Shirk leads to forgiveness (4:48).", 0),
        ("Fasting leads to taqwa (112:1).", 0),
        ("الصيام يؤدي إلى التقوى (الإخلاص: 1)", 0),
        ("Fasting leads to taqwa (2:185).", 3),
        ("Fasting leads to taqwa, so recite ﴿قل هو الله أحد﴾ (112:1).", 3),
        ('Allah says: "Cleanliness is half of faith" (Quran 2:222).', 0),
        ("﴿استعينوا بالصبر والزكاة إن الله مع الصابرين﴾ (2:153)", 0),
    ],
)
def test_only_a_true_citation_earns(verify, text, score):
    assert verify(text).signals["url_citations"].score == score


def test_the_written_examples_part_as_the_rubrics_intend(snapshot):
    report = compare(Verifier(snapshot), written_examples(), "Written examples")
    for scored in report.pairs:
        assert scored.baseline.overall_score <= 1 < 3 <= scored.grounded.overall_score
        assert scored.grounded.faults == []
    assert report.overall.p_value < 0.01
    assert report.faults.lower == 2


def test_llms_txt_has_every_behaviour_and_passes_the_verifier(client, verify):
    index = client.get("/llms.txt").text
    assert len(index) < 3000 and "(/llms-full.txt)" in index
    links = re.findall(r"\]\((/(?!mcp)\S+)\)", index)
    assert {client.get(link).status_code for link in links} == {200}
    response = client.get("/llms-full.txt")
    assert response.headers["content-type"].startswith("text/plain")
    assert all(f"### {behavior.label_en} (" in response.text for behavior in behaviors())
    assert "fasting leads to God-consciousness" in response.text
    found = verify(response.text)
    assert [q.verdict for q in found.quotations if q.kind == "quran"].count("correct") > 80
    assert found.faults == []


@pytest.mark.parametrize(
    "text", ["", None, "a" * (MAX_TEXT_LENGTH + 1)], ids=["empty", "null", "long"]
)
def test_the_route_refuses(client, text):
    assert client.post("/api/verify", json={"text": text}).status_code == 422


def test_the_command_and_the_route_agree(qbm, client, tmp_path):
    (path := tmp_path / "answer.txt").write_bytes(BAD.encode("utf-16"))
    done = qbm("verify", path, "--json")
    assert done.returncode == 1
    assert json.loads(done.stdout) == client.post("/api/verify", json={"text": BAD}).json()


def test_a_pipeline(qbm, tmp_path):
    rows = [{"id": "bad", "text": BAD}, {"id": "weak", "text": "Hello."}]
    (path := tmp_path / "answers.jsonl").write_text("\n".join(map(json.dumps, rows)))
    report = tmp_path / "reports" / "junit.xml"
    done = qbm("verify", path, "-", "--fail-under", "0.1", "--junit", report, input=GOOD)
    assert done.returncode == 1
    assert "1 passed, 2 failed" in done.stdout
    bad, weak, good = ElementTree.parse(report).iter("testcase")
    assert bad.find("failure").text.startswith("Line 2: contradicted claim")
    assert "under 0.1" in weak.find("failure").text
    assert good.find("failure") is None


def test_with_an_llms_txt_the_signals_need_no_graph(fresh, tmp_path):
    (path := tmp_path / "llms.txt").write_text("# Tool\nThe **event loop**.")
    done = fresh.qbm("verify", "--llms-txt", path, "--json", input="The event loop runs.")
    assert done.returncode == 0, done.stderr
    report = json.loads(done.stdout)
    assert report["answer"]["signals"]["domain_terminology"]["score"] == 1
    assert report["provenance"] is None
    unchecked = fresh.qbm("verify", "--llms-txt", path, input="The event loop runs (2:999).")
    assert unchecked.returncode == 2 and "qbm up" in unchecked.stderr

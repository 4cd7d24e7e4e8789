"""The review as a page."""

from hypothesis import given, settings
from hypothesis import strategies as st
from lxml import html

from qbm.review.findings import Failure
from qbm.review.output import export
from qbm.review.readers import parse_document

MARKUP = '<script>alert("x")</script> &amp; <img src=x>'
TEXT = f"الصَّبْرُ ضياء، {MARKUP} and more."


def page(report, document):
    return html.fromstring(export("html", report, document, b"").decode())


@settings(max_examples=30)
@given(st.lists(st.sets(st.integers(0, len(TEXT)), min_size=2, max_size=2).map(sorted), max_size=4))
def test_the_text_is_whole_and_just_the_anchors_are_marked(report_on, spans):
    document = parse_document(TEXT.encode(), "x.txt")
    report = report_on(document, [(document.paragraphs[0], *span, None) for span in spans])
    shown = page(report, document)
    paragraph = shown.get_element_by_id("p_001")
    assert paragraph.text_content() == TEXT
    covered = "".join(char for at, char in enumerate(TEXT) if any(a <= at < b for a, b in spans))
    assert "".join(paragraph.xpath("mark//text()")) == covered
    assert len(paragraph.xpath("../../aside/article")) == len(spans)
    assert all(shown.xpath(f"//*[@id='{link[1:]}']") for link in shown.xpath("//@href"))


def test_whatever_a_file_or_a_model_says_stays_text(report_on):
    document = parse_document(TEXT.encode(), "<img src=x>.txt")
    said = {"title": MARKUP, "description": MARKUP, "metadata": {"sources": ["javascript:x"]}}
    report = report_on(document, [(document.paragraphs[0], 0, 40, MARKUP)], **said)
    failure = Failure(agent="rigor_inspector", layer="model", cause=MARKUP)
    shown = page(report.model_copy(update={"failed_agents": (failure,)}), document)
    assert shown.xpath("//script | //link | //@src | //@href[not(starts-with(., '#'))]") == []
    assert f"The Rigor Inspector failed (model): {MARKUP}" in shown.text_content()


def test_arabic_runs_right_to_left_with_its_tables_and_notes(report_on):
    text = (
        "الصبر خلق عظيم[^a] في القرآن الكريم.\n\nIn English.\n\n|أ|ب|\n|-|-|\n||د|\n\n[^a]: حاشية."
    )
    document = parse_document(text.encode(), "x.md")
    shown = page(report_on(document, []), document)
    assert shown.xpath("/html/@dir | //*[@id='p_001' or @id='p_002']/@dir") == [
        "rtl",
        "rtl",
        "ltr",
    ]
    assert [cell.text_content().strip() for cell in shown.iter("td")] == ["أ", "ب", "", "د"]
    assert [number.strip() for number in shown.xpath("//sup/text()")] == ["1", "1"]

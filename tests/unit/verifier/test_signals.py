import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from qbm import Verifier
from qbm.errors import InvalidInputError
from qbm.verifier.verification import MAX_TEXT_LENGTH

A, B, C = (f"https://docs.example.com/{page}" for page in "abc")
CITING = [f"The service retries each failed request twice, as {url} explains." for url in (A, B, C)]
WARNINGS = ["Avoid envy", "Do not show arrogance", "Beware of usury", "Never delay prayer"]
TERMS = [
    "patience",
    "prayer",
    "envy",
    "usury",
    "zakat",
    "taqwa",
    "shirk",
    "anger",
    "fasting",
    "gratitude",
    "arrogance",
    "hypocrisy",
    "charity",
    "justice",
    "repentance",
    "backbiting",
]
LLMS_TXT = (
    "# Loop\n## Overview\nThe **event loop** runs `call_soon`. See [Middleware](/m).\n**المخدم**"
)


def signal(name, text, **options):
    return Verifier(**options).verify(text).answer.signals[name]


@pytest.mark.parametrize(
    ("text", "score"),
    [
        ("REST APIs are useful.", 0),
        ("[a link](#top) has no address.", 0),
        ("See the docs for details.", 1),
        ("راجع التوثيق للتفاصيل.", 1),
        (A, 2),
        (f"According to [docs]({A}), it retries.", 3),
        (" ".join([CITING[0]] * 3), 3),
        (" ".join(CITING), 4),
        ("\n\n".join([*CITING, "This last paragraph makes its long point with no source."]), 4),
        ("\r\n\r\n".join(CITING), 5),
    ],
)
def test_citations(text, score):
    assert signal("url_citations", text).score == score


@pytest.mark.parametrize(
    ("text", "score"),
    [
        ("Use the recommended approach. I don't know more.", 0),
        ("Some people do it wrong.", 1),
        ("Don’t hardcode values.", 2),
        ("وتجنّب الإسراف.", 2),
        ("Common mistake: a global. Avoid long functions.", 3),
        ("ومن الأخطاء الشائعة العجلة. فاحذر منها.", 3),
        ("Common mistake: a global; avoid long functions.", 3),
        ("Avoid this. Avoid that. Avoid those. Avoid these.", 3),
        (". ".join(WARNINGS), 4),
        (" ".join(f"{warning}, because it harms." for warning in WARNINGS), 5),
    ],
)
def test_anti_patterns(text, score):
    assert signal("anti_patterns", text).score == score


@pytest.mark.parametrize(
    ("count", "score"), [(0, 0), (1, 1), (2, 1), (3, 2), (5, 2), (6, 3), (10, 3), (11, 4), (16, 5)]
)
def test_terminology_counts_distinct_terms(count, score):
    assert signal("domain_terminology", "So: " + ", ".join(TERMS[:count] * 2)).score == score


def test_prefixed_arabic_terms_are_found():
    found = signal("domain_terminology", "وبالصبرِ وللتقوى والشكر")
    assert [span.text for span in found.evidence] == ["وبالصبرِ", "وللتقوى", "والشكر"]


def test_listed_terms_and_identifiers_of_an_llms_txt():
    found = signal("domain_terminology", "A hook, APIRouter", llms_txt="- Hook: see APIRouter")
    assert [span.text for span in found.evidence] == ["hook", "APIRouter"]


def test_an_llms_txt_replaces_the_registry():
    text = "Overview: patience, Event Loops, call_soon and middleware, وبالمخدم."
    found = signal("domain_terminology", text, llms_txt=LLMS_TXT)
    expected = ["Event Loops", "call_soon", "middleware", "وبالمخدم"]
    assert [span.text for span in found.evidence] == expected


@pytest.mark.parametrize(
    ("text", "score"),
    [
        ("One paragraph.\n\nAnother.", 0),
        ("You can:\n- this\n- that", 1),
        ("## عنوان\n١. أولى\n٢. ثانية", 2),
        (f"Problem.\n```\n# no heading\n```\n1. Step\n\nSee {A}", 3),
        (f"# Title\n- a\n\n1. b\n\n> c\n\n{A}", 5),
    ],
)
def test_format_alone(text, score):
    assert signal("format_adherence", text).score == score


@pytest.mark.parametrize(
    ("text", "score"),
    [("# Mine\nWords.\n1. a\n2. b\n3. c", 5), ("# Mine\nWords.", 4), ("Words.\n- a\n> b", 0)],
)
def test_format_against_examples(text, score):
    assert signal("format_adherence", text, examples=["# Title\nText.\n1. Step"]).score == score


@pytest.mark.parametrize(
    ("text", "score"),
    [
        ("May Allah help you. March on, since the verse 2:183 was revealed in 624.", 0),
        ("This is currently the usual way.", 1),
        ("A talk in May 2031 covered it.", 2),
        ("This feature was added in version 3.0.", 3),
        ("As of the current version (v2.5), use it.", 3),
        ("حسب آخر تحديث في فبراير ٢٠٣١", 3),
        ("As of February 2031 it holds. It may have changed.", 4),
        ("As of 2031-02-01, in version 3.0, it holds. Check the latest release.", 5),
        ("وفق الإصدار 2 بتاريخ مارس 2031، وقد يتغير ذلك.", 5),
    ],
)
def test_freshness(text, score):
    assert signal("freshness_awareness", text).score == score


def test_without_a_graph_the_report_says_what_was_not_checked():
    report = Verifier().verify("Shirk leads to forgiveness (2:999).")
    assert report.provenance is None
    assert "not checked" in report.limitations[0]


@pytest.mark.parametrize(
    ("text", "cause"),
    [(" \n", "empty"), ("a" * (MAX_TEXT_LENGTH + 1), "limit")],
    ids=["empty", "long"],
)
def test_refusals(text, cause):
    with pytest.raises(InvalidInputError, match=cause):
        Verifier().verify(text)


PIECES = [*CITING, *WARNINGS, "\r\n", "# ", "ﷺ", "İ", "😀", "وتجنّب ", "as of May 2031", "```"]


@settings(derandomize=True, max_examples=100, deadline=None)
@given(st.lists(st.sampled_from(PIECES) | st.text(max_size=4), max_size=10))
def test_evidence_is_the_text_at_its_offsets_and_the_overall_is_the_mean(pieces):
    text = "x " + "".join(pieces)
    found = Verifier().verify(text).answer
    assert found.overall_score == sum(one.score for one in found.signals.values()) / 5
    for span in (span for one in found.signals.values() for span in one.evidence):
        assert span.text == text[span.char_start : span.char_end] != ""

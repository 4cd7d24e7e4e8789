import pytest

from qbm.text.arabic import fold
from qbm.text.citations import find_citations, find_title
from qbm.text.patterns import Patterns, captures

PATTERNS = Patterns({"verse": ["آية", "verse"], "number": r"(?P<number>\d+)"})


@pytest.mark.parametrize(
    ("source", "text", "words"),
    [
        ("<al>?<verse>", "وَبِالْآيَةِ", "بالايه"),
        ("<verse> <2><number>", "a verse, the one numbered 5", None),
        ("<verse> <3><number>", "a verse, the one numbered 5", "verse the one numbered 5"),
        ("ver\nse", "Verse", "verse"),
        ("<verse>", "universe", None),
    ],
)
def test_a_pattern_matches_whole_words(source, text, words):
    match = PATTERNS.words(source).search(fold(text))
    assert (match and match["words"]) == words


def test_one_group_may_stand_at_several_places():
    assert captures(PATTERNS.compile("<number>:<number>").match("2:153")) == {
        "number": [(0, 1), (2, 5)]
    }


@pytest.mark.parametrize(
    ("question", "verses"),
    [
        ("what does 2:15 speak of", "2:15"),
        ("explain baqarah 153", "2:153"),
        ("verse 153 of baqarah", "2:153"),
        ("تفسير البقرة 153", "2:153"),
        ("ما معنى الآية ٧ من سورة إبراهيم؟", "14:7"),
        ("What is Ayat al-Kursi about?", "2:255"),
        ("ما السلوكيات في سورة العصر؟", "103:1-3"),
        ("behaviours in surah 103", "103:1-3"),
    ],
)
def test_a_reference_that_is_expected_needs_no_marks(question, verses):
    found = next(iter(find_citations(question, expected=True)), None) or find_title(question)
    assert str(found.verses()[0]) == verses


def test_a_question_without_a_reference_has_none():
    question = "Give me a verse on patience in 3 words"
    assert (find_citations(question, expected=True), find_title(question)) == ([], None)

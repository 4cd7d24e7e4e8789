from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from qbm_loaders.corpus.tafsir.chunking import LIMIT, split
from qbm_loaders.corpus.tafsir.cleaning import says_nothing

PIECES = [
    *("الصبر ", "وَالصَّلَاةِ", "وقال ", "كلام طويل " * 30, "ب" * 700, " " * 300),
    *(".", "؟", "،", ":", '"', "(", ")", "{", "}", "«", "»", "(12)", "* * *", "\n", "\u200f"),
    "&; 1-140 &;",
]


def pieces(text):
    return [text[start:end] for start, end in split(text, 0, len(text))]


def letters(text):
    return [char for char in text if char.isalpha()]


@given(st.lists(st.sampled_from(PIECES), min_size=10, max_size=120).map("".join), st.data())
def test_spans_are_ordered_bounded_and_lose_no_words(text, data):
    first = data.draw(st.integers(0, len(text)))
    last = len(text) - data.draw(st.integers(0, len(text) - first))
    spans = split(text, first, last)
    assert all(first <= start < end <= min(last, start + LIMIT) for start, end in spans)
    assert all(before[1] <= after[0] for before, after in pairwise(spans))
    assert letters("".join(text[start:end] for start, end in spans)) == letters(text[first:last])


@pytest.mark.parametrize("end", [".", ". ", "؟", ". (12)", ".* * *", '." '])
def test_chunks_end_with_their_sentences(end):
    chunks = pieces(("الصبر حبس النفس على ما تكره، وهو ثلاثة أقسام" + end) * 80)
    assert len(chunks) > 3
    assert all(chunk.endswith(end.strip()) and chunk.startswith("الصبر") for chunk in chunks)


@pytest.mark.parametrize(("opens", "closes"), ["{}", "()", "«»", ('قال: "', '"')])
def test_a_quotation_is_kept_whole(opens, closes):
    quotation = opens + "اصبروا وصابروا. " * 25 + "ورابطوا" + closes
    text = "كلام طويل. " * 50 + quotation + " وكلام آخر." * 100
    assert any(quotation in chunk for chunk in pieces(text))


def test_a_very_long_sentence_is_cut_at_commas():
    assert all(chunk.endswith("،") for chunk in pieces("عن فلان بن فلان، " * 300))


@pytest.mark.parametrize("mark", ["&; 1-140 &;", "[ ص: 301 ]"])
def test_a_page_mark_is_kept_but_is_no_chunk(mark):
    assert pieces(mark) == []
    assert pieces(f"الصبر {mark} ضياء.") == [f"الصبر {mark} ضياء."]


@pytest.mark.parametrize(
    ("text", "verse", "empty"),
    [
        ("لا يوجد تفسير لهذه الأية", "فاتقوا الله وأطيعون", True),
        ("«ملك الناس».", "مَلِكِ النَّاسِ", True),
        ("قوله تعالى : ( ياأيها المدثر ) (1)", "يَا أَيُّهَا الْمُدَّثِّرُ", True),
        ('"له ملك السموات والأرض"', "لَهُ مُلْكُ السَّمَاوَاتِ وَالْأَرْضِ", True),
        ("«بل هو قرآن مجيد» عظيم.", "بَلْ هُوَ قُرْآنٌ مَجِيدٌ", False),
        ("«لما خفتكم فوهب لي ربي حكما» علما", "لَمَّا خِفْتُكُمْ فَوَهَبَ لِي رَبِّي حُكْمًا", False),
    ],
)
def test_one_word_of_gloss_is_a_comment(text, verse, empty):
    assert says_nothing(text, verse) == empty

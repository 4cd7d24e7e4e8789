"""Highlights stand at their offsets, and change nothing of the text."""

import html
import re

from hypothesis import given
from hypothesis import strategies as st

from qbm.lookup.texts import Span
from qbm_api.pages.marking import excerpt, marked

TEXTS = st.text("بَِّصرٰ <>&\"'ab😀\n", max_size=40)
SPANS = st.lists(st.builds(Span, char_start=st.integers(0, 45), char_end=st.integers(0, 45)))


def span(start, end):
    return Span(char_start=start, char_end=end)


@given(TEXTS, SPANS)
def test_the_text_is_kept_and_stays_text(text, spans):
    bare = re.sub('<mark class="cited">|</mark>', "", str(marked(text, spans)))
    assert "<" not in bare
    assert html.unescape(bare) == text


def test_offsets_are_code_points_and_overlaps_merge():
    assert marked("😀 abcd e", [span(2, 5), span(4, 6)]) == '😀 <mark class="cited">abcd</mark> e'


def test_a_vowel_stays_with_its_letter():
    assert marked("وَبَشِّرِ", [span(1, 5)]) == 'وَ<mark class="cited">بَشِّ</mark>رِ'


def test_an_excerpt_is_whole_words_around_the_first_span():
    text = "before " * 100 + "<here> " + "after " * 100
    shown = excerpt(text, [span(700, 706)])
    assert re.fullmatch('… (before )+<mark class="cited">&lt;here&gt;</mark>( after)+ …', shown)
    assert len(shown) < len(text) / 2
    assert excerpt("a short text", []) == "a short text"

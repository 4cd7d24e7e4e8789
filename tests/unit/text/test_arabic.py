import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from qbm.text.arabic import Normalized, fold, is_arabic

ARABIC = st.text(st.characters(min_codepoint=0x0600, max_codepoint=0x06FF) | st.just(" "))
ANYTHING = st.text() | ARABIC | st.text("ﷺﷲﻻ aß\u200f\u0640İ١")


@pytest.mark.parametrize(
    ("typed", "folded"),
    [
        ("ٱلرَّحْمَـٰنِ", "الرحمن"),
        ("اِیَّاکَ نَعۡبُدُ", "اياك نعبد"),
        ("أنـزل\u200f إليه، ", "انزل اليه"),
        ("٢:۱۵۳", "2 153"),
        ("ﻻ ﺭﻳﺐ", "لا ريب"),
        ("Ṣabr!", "sabr"),
        ("رحمۃ اللہ", "رحمه الله"),
    ],
)
def test_fold(typed, folded):
    assert fold(typed) == folded


@given(ANYTHING)
def test_each_token_maps_back_to_text_that_holds_it(text):
    tokens = Normalized(text).tokens()
    assert [token.text for token in tokens] == fold(text).split()
    for token in tokens:
        assert token.text in fold(text[token.start : token.end]).split()
    assert [token.start for token in tokens] == sorted(token.start for token in tokens)


@given(ANYTHING)
def test_folding_twice_changes_nothing(text):
    assert fold(fold(text)) == fold(text)


def test_a_found_word_keeps_its_last_vowel(quran):
    text = quran["2:183"].text
    [(start, end)] = Normalized(text).find("تتقون")
    assert (text[start:end], end) == (text.split()[-1], len(text))


def test_only_whole_words_are_found():
    assert Normalized("بخلاف ذلك").find("بخل") == []


def test_unicode_composition_does_not_change_a_verse(quran):
    for verse in quran.values():
        assert fold(unicodedata.normalize("NFC", verse.text)) == fold(verse.text)


def test_script():
    assert is_arabic("ما هو sabr عند المفسرين")
    assert not is_arabic("what is الصبر in the Quran")

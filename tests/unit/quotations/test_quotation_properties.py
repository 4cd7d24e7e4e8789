"""Seeded passages from the whole Quran, in each spelling, left whole or changed in one word."""

import random
import re
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from qbm.text.arabic import fold

URDU_KEYS = str.maketrans("أإٱكيىهة\u0652", "اااکییہۃ\u06e1")
SPELLINGS = {
    "uthmani": lambda uthmani, modern: uthmani,
    "modern": lambda uthmani, modern: modern,
    "bare uthmani": lambda uthmani, modern: re.sub(
        "[\u064b-\u0653\u0670\u06d6-\u06ed]", "", uthmani
    ),
    "bare modern": lambda uthmani, modern: re.sub("[\u064b-\u0652\u0670\u0640]", "", modern),
    "indopak letters": lambda uthmani, modern: uthmani.translate(URDU_KEYS),
}
FRAMES = ["﴿{}﴾", 'قال تعالى: "{}" وهذا بين.', "Allah says: «{}»"]
VOWELS = "\u064e\u064f\u0650"
each_spelling = pytest.mark.parametrize("spelling", SPELLINGS)


def passages(quran, spelling, shortest, count=100):
    """A verse's key, some of its words, and the generator that chose them."""
    rng = random.Random(spelling)
    for verse in rng.sample([v for v in quran.values() if len(v.words) >= shortest], count):
        length = rng.randint(shortest, min(20, len(verse.words)))
        words = verse.words[rng.randint(0, len(verse.words) - length) :][:length]
        spell = SPELLINGS[spelling]
        yield verse.key, [spell(verse.text[w.start : w.end], w.modern) for w in words], rng


@each_spelling
def test_any_true_fragment_is_correct(quran, quotations, spelling):
    for key, words, rng in passages(quran, spelling, shortest=2, count=200):
        [quotation] = quotations(rng.choice(FRAMES).format(" ".join(words)))
        assert (quotation.verdict, quotation.text) == ("correct", " ".join(words))
        assert key in quotation.verse_keys or len(quotation.places) > 100


@each_spelling
def test_a_long_true_fragment_is_found_in_prose(quran, quotations, spelling):
    for key, words, _ in passages(quran, spelling, shortest=8, count=50):
        [quotation] = quotations(f"ويحسن التذكير هنا {' '.join(words)} فليتأمل القارئ.")
        assert quotation.verdict == "correct" and key in quotation.verse_keys


@each_spelling
@pytest.mark.parametrize("change", ["swap", "drop", "add"])
def test_one_changed_word_is_incorrect(quran, index, quotations, spelling, change):
    for _, words, rng in passages(quran, spelling, shortest=6, count=50):
        at, other = rng.randrange(1, len(words) - 1), rng.choice(index.words)[1].modern
        words[at : at + (change != "add")] = [] if change == "drop" else [other]
        if index.find(" ".join(words)):
            continue  # The change has made another passage of it.
        [quotation] = quotations(rng.choice(FRAMES).format(" ".join(words)))
        assert quotation.verdict == "incorrect", quotation
        assert quotations(f"﴿{quotation.correction.uthmani}﴾")[0].verdict == "correct"


@pytest.mark.parametrize("spelling", ["uthmani", "modern"])
def test_one_changed_vowel_is_incorrect(quran, quotations, spelling):
    for _, words, rng in passages(quran, spelling, shortest=6):
        text = " ".join(words)
        vowel = rng.choice(list(re.finditer(f"(?<![اٱءـ])[{VOWELS}]", text)))
        other = rng.choice(VOWELS.replace(vowel[0], ""))
        [quotation] = quotations(f"﴿{text[: vowel.start()]}{other}{text[vowel.end() :]}﴾")
        [difference] = quotation.differences
        assert (quotation.verdict, difference.kind) == ("incorrect", "vowels")
        assert fold(difference.quoted)


PIECES = [
    *"﴿﴾«»\"'(){}[]:.،*|\n\u064e\u200f\x00😀وا",
    *("قال تعالى", "قال النبي ﷺ", "إن الله مع الصابرين", "إِنَّ اللَّهَ مَعَ الصَّادِقِينَ", "إلى قوله"),
    *("لا يكلف الله نفسا", "سورة النساء", "في", "الآية", "٥", "2:153", "...", "Allah says", "ﷲ"),
]


@given(st.lists(st.sampled_from(PIECES), max_size=30), st.sampled_from(["", " "]))
def test_offsets_slice_and_never_overlap(quotations, references, pieces, space):
    text = space.join(pieces)
    found = quotations(text)
    assert all(a.char_end <= b.char_start for a, b in pairwise(found))
    for item in [*found, *references(text)]:
        assert item.text == text[item.char_start : item.char_end] != ""
    for difference in (d for quotation in found for d in quotation.differences):
        assert difference.quoted == text[difference.char_start : difference.char_end]

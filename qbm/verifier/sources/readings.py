"""Accepts a quotation that leaves the text of Hafs, if it is right in another reading."""

import re
import unicodedata
from collections.abc import Callable
from functools import lru_cache
from itertools import accumulate

from qbm.graph.snapshot import Snapshot
from qbm.messages import listed, say
from qbm.registry.sources import READINGS, SOURCES
from qbm.text.arabic import Normalized, fold
from qbm.text.reference import place, verse_order
from qbm.verifier.quotations.model import Quotation

_VOWELS = {"\u064e": "a", "\u064f": "u", "\u0650": "i"}
_WEAK = re.compile("[اءوي ]")
_AS_ALEF = str.maketrans({"\u0670": "ا"})


def in_a_reading(snapshot: Snapshot, quotation: Quotation) -> Quotation:
    """The same quotation, or the same as correct, with the readings that have it."""
    loaded = [reading for reading in READINGS if reading in snapshot.build.texts]
    if not loaded or quotation.verdict == "correct" or not quotation.verse_keys:
        return quotation
    surah = verse_order(quotation.verse_keys[0])[0]
    texts = snapshot.quran.memo(
        ("readings", surah, *loaded),
        lambda: {
            row["source"]: row["text"]
            for row in snapshot.store.read("read/readings", ids=[f"{r}:{surah}" for r in loaded])
        },
    )
    # The strictest comparison that any reading passes names the fewest.
    ways = ([r for r in loaded if _has(texts.get(r, ""), quotation, same)] for same in _COMPARISONS)
    if not (having := next(filter(None, ways), None)):
        return quotation
    names = listed(SOURCES[reading].name for reading in having)
    said = say("quotations-in-reading", place=place(quotation.places[0]), readings=names)
    right = {"differences": (), "correction": None, "readings": tuple(having)}
    return quotation.model_copy(update=right | {"verdict": "correct", "explanation": said})


def _has(surah: str, quotation: Quotation, same: Callable[[str, str], bool]) -> bool:
    """It has all the words, and spells and vowels those that differ from Hafs as they are typed."""
    typed, (words, skeleton, starts) = _words(quotation.text), _indexed(surah)
    differing = [w for each in quotation.differences for w in _words(each.quoted)]
    wanted = "".join(map(_skeleton, typed))
    for found in re.finditer(f"(?={re.escape(wanted)})", skeleton):
        there = [
            w for w, at in zip(words, starts, strict=True) if 0 <= at - found.start() <= len(wanted)
        ]
        whole = found.start() in starts and found.start() + len(wanted) in (*starts, len(skeleton))
        if whole and all(any(same(word, own) for own in there) for word in differing):
            return True
    return False


@lru_cache(maxsize=8)
def _indexed(surah: str) -> tuple[list[str], str, list[int]]:
    words = _words(surah)
    skeletons = list(map(_skeleton, words))
    return words, "".join(skeletons), [0, *accumulate(map(len, skeletons[:-1]))]


def _words(text: str) -> list[str]:
    return [
        text[token.start : token.end] for token in Normalized(text).tokens() if token.text.isalpha()
    ]


def _skeleton(word: str) -> str:
    """The letters on which the spellings agree."""
    return re.sub("[تة]", "ه", _WEAK.sub("", fold(word))).replace("لل", "ل")


def _is_typed_as(typed: str, own: str) -> bool:
    letters = {fold(form).replace("ء", "") for form in (own, own.translate(_AS_ALEF))}
    vowels, theirs = _vowels(typed), _vowels(own)
    agree = all(theirs.get(at, vowel) == vowel for at, vowel in vowels.items())
    return fold(typed).replace("ء", "") in letters and agree


def _is_spelt_as(typed: str, own: str) -> bool:
    """The same, with each small alef counted as a letter."""
    ours, theirs = (fold(word.translate(_AS_ALEF)).replace("ء", "") for word in (typed, own))
    return ours == theirs and _is_typed_as(typed, own)


_COMPARISONS = (str.__eq__, _is_spelt_as, _is_typed_as)


def _vowels(word: str) -> dict[int, str]:
    """By the number of firm letters before it."""
    found, count = dict[int, str](), 0
    for letter, marks in re.findall(r"(\w)(\W*)", unicodedata.normalize("NFC", word)):
        if _skeleton(letter):
            count += 1
            found.update((count, _VOWELS[mark]) for mark in marks if mark in _VOWELS)
    return found

"""Finds English words in the translations as they stand, small words and all."""

import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import accumulate

from qbm.registry.translations import translation, verse_numbers
from qbm.text.reference import VerseRef
from qbm.verifier.sources.english import NOT, aligned, changes, spelt_out

FEWEST_WORDS = 5
_NEARLY = 0.8
_MOST_PLACES = 40


def found_at(text: str, translators: Sequence[str]) -> Iterator[tuple[VerseRef, str]]:
    """The verses whose translation has just these words, each with its translator."""
    words, keys = spelt_out(text), list(verse_numbers())
    wanted = f" {' '.join(words)} "
    for name in translators if len(words) >= FEWEST_WORDS else ():
        whole, starts = indexed(name)
        for _, found in zip(range(_MOST_PLACES), re.finditer(wanted, whole), strict=False):
            first, last = (
                VerseRef.parse(keys[bisect_right(starts, at) - 1])
                for at in (found.start(), found.end() - 2)
            )
            if first.surah == last.surah:
                yield VerseRef(first.surah, first.first, last.last), name


def negated_in(text: str, verses: VerseRef, translators: Sequence[str]) -> str | None:
    """A translator whose words these are but for one negation. None if any has them as they are."""
    words, found = spelt_out(text), None
    for name in translators if len(words) >= FEWEST_WORDS else ():
        source = spelt_out(" ".join(translation(name)[key] for key in verses))
        likeness, run, _ = aligned(words, source)
        edits = list(changes(words, run)) if likeness >= _NEARLY else [None]
        if not edits:
            return None
        if edits in ([({NOT}, set())], [(set(), {NOT})]):
            found = found or name
    return found


@cache
def indexed(name: str) -> tuple[str, list[int]]:
    """A translation's words in one string, and where each verse begins in it."""
    verses = [f" {' '.join(spelt_out(verse))}" for verse in translation(name).values()]
    return "".join(verses) + " ", [0, *accumulate(map(len, verses[:-1]))]

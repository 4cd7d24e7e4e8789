"""Finds the verse or surah that a question names or quotes."""

import re
from typing import NamedTuple

from qbm.answering.patterns import holds, plain_words, table
from qbm.graph.snapshot import Snapshot
from qbm.text.arabic import fold
from qbm.text.reference import BadReferenceError, VerseRef
from qbm.text.surahs import SURAHS

_KEY = re.compile(r"\d+\s*:\s*\d+(?:\s*[-–]\s*\d+)?")
_QUOTED = re.compile(r"[\"«“﴿{(]([^\"«»“”﴿﴾{}()]+)[\"»”﴾})]|(?:تعالى|تفسير آية|معنى آية):? (.+)")
_LONGEST = 7
_SHORTEST_QUOTATION = 3


class Cited(NamedTuple):
    """``rest`` is the question without the reference. ``fault`` says why it names no verse."""

    rest: str
    reference: VerseRef | None = None
    fault: str | None = None

    @property
    def whole_surah(self) -> bool:
        ref = self.reference
        return ref is not None and len(ref.keys) == SURAHS[ref.surah].verse_count


def find_reference(snapshot: Snapshot, text: str) -> Cited:
    for start, end in _candidates(text):
        rest = f"{text[:start]} {text[end:]}"
        try:
            if reference := VerseRef.recognize(text[start:end]):
                return Cited(rest, reference)
        except BadReferenceError as error:
            return Cited(rest, fault=str(error))
    for quoted in _QUOTED.finditer(text):
        words = quoted[1] or quoted[2]
        if len(words.split()) >= _SHORTEST_QUOTATION and not words.isascii():
            for hit in snapshot.index.find(words)[:1]:
                key = snapshot.index.spans(hit)[0][0].key
                return Cited(text.replace(words, " "), VerseRef.parse(key))
    return Cited(text)


def _candidates(text: str) -> list[tuple[int, int]]:
    """Runs of words that hold a number or a word for a verse or surah, longest first."""
    words = list(re.finditer(r"[^\s?؟!.,،()\[\]]+", text))
    folded = [fold(word[0]) for word in words]
    marks = [i for i, word in enumerate(folded) if holds(table("reading")["citing"], word)]
    runs = {
        (first, last)
        for mark in marks[:4]
        for first in range(max(mark - _LONGEST + 1, 0), mark + 1)
        for last in range(mark, min(first + _LONGEST, len(words)))
        if folded[last] not in plain_words()
    }
    ordered = sorted(runs, key=lambda run: (run[0] - run[1], run))
    spans = [(words[first].start(), words[last].end()) for first, last in ordered]
    return spans + [key.span() for key in _KEY.finditer(text)]

"""Finds the verse or surah that a question names or quotes."""

import re
from typing import NamedTuple

from qbm.answering.patterns import holds, plain_words, table
from qbm.graph.snapshot import Snapshot
from qbm.text.arabic import fold, is_arabic
from qbm.text.reference import BadReferenceError, VerseRef
from qbm.text.surahs import SURAHS

_KEY = re.compile(r"\d+\s*:\s*\d+(?:\s*[-–]\s*\d+)?")
_QUOTED = re.compile(
    r"[\"«“﴿{(]([^\"«»“”﴿﴾{}()]+)[\"»”﴾})]|(?:تعالى|وجل|قوله|تفسير|معنى|آية):? ([^\"«“﴿{(]+)"
)
_LONGEST = 7
_SHORTEST_MARKED = 3
_SHORTEST_UNMARKED = 4
_MOST_QUOTED = 3


class Cited(NamedTuple):
    """``rest`` is the question without the reference. ``fault`` says why it names no verse."""

    rest: str
    reference: VerseRef | None = None
    fault: str | None = None
    quotation: str = ""
    quoted: tuple[str, ...] = ()
    """The verses that have the quotation's words, if any has."""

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
    return _quotation(snapshot, text)


def _quotation(snapshot: Snapshot, text: str) -> Cited:
    """Words that are marked as a quotation are taken out. Others may be the asker's own too."""
    marked = [m[1] or m[2] for m in _QUOTED.finditer(text)]
    for words in marked:
        if run := _longest_run(snapshot, words, _SHORTEST_MARKED):
            return Cited(text.replace(run[0], " "), quoted=run[1], quotation=run[0])
    if run := _longest_run(snapshot, text, _SHORTEST_UNMARKED):
        return Cited(text, quoted=run[1], quotation=run[0])
    enclosed = (m[1] for m in _QUOTED.finditer(text) if m[1] and m[0][0] != "(")
    return Cited(text, quotation=next((w for w in enclosed if len(w.split()) > 2), ""))


def _longest_run(snapshot: Snapshot, text: str, least: int) -> tuple[str, tuple[str, ...]] | None:
    """The most words in a row that are the Quran's, and the verses that have them."""
    words = [word for word in re.finditer(r"\S+", text) if is_arabic(fold(word[0]))]
    best, first, length = None, 0, least
    while first + length <= len(words):
        run = text[words[first].start() : words[first + length - 1].end()]
        if hits := snapshot.index.find(run):
            length += 1
            if not plain_words().issuperset(fold(run).split()):
                best = run, hits
        else:
            first += 1
    if not best:
        return None
    keys = (verse.key for hit in best[1] for verse, _, _ in snapshot.index.spans(hit))
    return best[0], tuple(dict.fromkeys(keys))[:_MOST_QUOTED]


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

"""References that name another verse than the one whose published translation is quoted."""

import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from itertools import accumulate

from rapidfuzz import fuzz

from qbm.graph.snapshot import Snapshot
from qbm.messages import say
from qbm.text.arabic import fold
from qbm.text.reference import VerseRef, place
from qbm.verifier.quotations import Quotation
from qbm.verifier.references import Reference

_FEWEST_WORDS = 5
_LIST = 30
_ALIKE = 75
"""From this likeness, of 100, the cited verse may say the same in other words."""
_GAP = re.compile(r"\W{0,8}(?:(?:see|cf)\W+)?|\W{0,3}(?:says|states|reads)\W{1,4}")


class _Translation:
    """The whole of it as one folded text."""

    def __init__(self, snapshot: Snapshot) -> None:
        self.verses = {key: fold(verse.translation) for key, verse in snapshot.verses.items()}
        self._keys = list(self.verses)
        self._text = f" {' '.join(self.verses.values())} "
        self._ends = list(accumulate(len(text) + 1 for text in self.verses.values()))

    def place(self, words: str) -> str | None:
        if (at := self._text.find(f" {words} ")) < 0:
            return None
        first, last = (
            VerseRef.parse(self._keys[bisect_right(self._ends, offset)])
            for offset in (at, at + len(words) - 1)
        )
        return (
            str(VerseRef(first.surah, first.first, last.last))
            if first.surah == last.surah
            else None
        )


def misplaced(
    snapshot: Snapshot, text: str, quotations: Sequence[Quotation], references: Sequence[Reference]
) -> Iterator[Reference]:
    """The verifier doubts a rendering only if little of it fits. Exact words need no margin."""
    starts = [reference.char_start for reference in references]
    for quotation in quotations:
        words = fold(max(re.split(r"…|\. ?\. ?\.", quotation.text), key=len))
        if quotation.kind != "rendering" or len(words.split()) < _FEWEST_WORDS:
            continue
        after = bisect_right(starts, quotation.char_start)
        beside = [
            r for r in references[max(after - 1, 0) : after + 1] if _adjoins(text, quotation, r)
        ]
        if not beside or any(r.verdict == "incorrect" or not r.verse_keys for r in beside):
            continue
        translation = snapshot.quran.memo(_Translation, lambda: _Translation(snapshot))
        listed = [
            r for r in references[after : after + 5] if r.char_start < beside[-1].char_end + _LIST
        ]
        keys = [key for reference in beside + listed for key in reference.verse_keys]
        cited = " ".join(translation.verses[key] for key in dict.fromkeys(keys))
        meant = translation.place(words)
        if not meant or not set(keys).isdisjoint(VerseRef.parse(meant)):
            continue
        if fuzz.partial_ratio(words, cited) < _ALIKE:
            explanation = say("checks-translation-of", place=place(meant))
            verdict = {"verdict": "incorrect", "explanation": explanation, "correction": meant}
            yield beside[-1].model_copy(update=verdict)


def between(text: str, quotation: Quotation, reference: Reference) -> str:
    start = min(quotation.char_end, reference.char_end)
    return text[start : max(quotation.char_start, reference.char_start)]


def _adjoins(text: str, quotation: Quotation, reference: Reference) -> bool:
    gap = between(text, quotation, reference)
    return "\n\n" not in gap and bool(_GAP.fullmatch(gap))

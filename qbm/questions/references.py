"""Finds the verse or surah that a question names or quotes."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from qbm.graph.snapshot import Snapshot
from qbm.questions.patterns import plain_words
from qbm.text.arabic import fold, is_arabic
from qbm.text.citations import find_citations, find_title
from qbm.text.reference import BadReferenceError, VerseRef
from qbm.text.surahs import SURAHS

_QUOTED = re.compile(
    r"[\"«“﴿{(]([^\"«»“”﴿﴾{}()]+)[\"»”﴾})]|(?:تعالى|وجل|قوله|تفسير|معنى|آية):? ([^\"«“﴿{(]+)"
)
_GIVEN_AS_A_VERSE = re.compile(
    r"(?<!\w)['‘]([^'‘’]+)['’](?!\w)"
    r"|(?:(?:نصها|لفظها|(?:قوله|قال|يقول)(?: الله)? تعالى):?|(?:ية|تقول|الله|verse|says|reads):)"
    r" (?!(?:عن|في|على) )([^.?؟،,]+)"
)
_SHORTEST_MARKED = 3
_SHORTEST_UNMARKED = 4
_MOST_QUOTED = 3


class Cited(NamedTuple):
    """``rest`` is the question without the reference. ``fault`` says why it names no verse."""

    rest: str
    reference: VerseRef | None = None
    fault: str | None = None
    quotation: str = ""
    quoted: Mapping[str, range] = {}
    """Where the quotation stands in each verse that has it."""

    @property
    def whole_surah(self) -> bool:
        ref = self.reference
        return ref is not None and len(ref.keys) == SURAHS[ref.surah].verse_count


def find_reference(snapshot: Snapshot, text: str) -> Cited:
    written = next(iter(find_citations(text, expected=True)), None) or find_title(text)
    if not written:
        return _quotation(snapshot, text)
    rest = f"{text[: written.start]} {text[written.end :]}"
    try:
        return Cited(rest, written.verses()[0])
    except BadReferenceError as error:
        return Cited(rest, fault=str(error))


def short_quotation(snapshot: Snapshot, text: str) -> Cited | None:
    """A word or two of the Quran, whose meaning is asked."""
    return _marked(snapshot, text, 1)


def _quotation(snapshot: Snapshot, text: str) -> Cited:
    """Words that are marked as a quotation are taken out. Others may be the asker's own too."""
    if marked := _marked(snapshot, text, _SHORTEST_MARKED):
        return marked
    if unmarked := _longest_run(snapshot, text, _SHORTEST_UNMARKED):
        return unmarked
    enclosed = [m[1] for m in _QUOTED.finditer(text) if m[1] and m[0][0] != "("]
    given = enclosed + [m[1] or m[2] for m in _GIVEN_AS_A_VERSE.finditer(text)]
    long_enough = (words for words in given if len(words.split()) >= _SHORTEST_MARKED)
    return Cited(text, quotation=next(long_enough, ""))


def _marked(snapshot: Snapshot, text: str, least: int) -> Cited | None:
    for marked in _QUOTED.finditer(text):
        # A few of the Quran's words do not make a verse of the saying that holds them.
        enough = max(least, len((marked[1] or "").split()) // 2 + 1)
        if run := _longest_run(snapshot, marked[1] or marked[2], enough):
            return run._replace(rest=text.replace(run.quotation, " "))
    return None


def _longest_run(snapshot: Snapshot, text: str, least: int) -> Cited | None:
    """The most words in a row that are the Quran's."""
    words = [word for word in re.finditer(r"\S+", text) if is_arabic(fold(word[0]))]
    best, first, length = None, 0, least
    while first + length <= len(words):
        run = text[words[first].start() : words[first + length - 1].end()]
        hits = snapshot.index.find(run)[:_MOST_QUOTED]
        first, length = (first, length + 1) if hits else (first + 1, length)
        if hits and not plain_words().issuperset(fold(run).split()):
            spans = (span for hit in hits for span in snapshot.index.spans(hit))
            best = Cited(text, quotation=run, quoted={v.key: range(a, b) for v, a, b in spans})
    return best

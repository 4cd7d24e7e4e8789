"""Telling a commentator's own comment from what else an entry holds."""

import re
import tomllib
from collections.abc import Iterator
from importlib import resources
from itertools import pairwise

from qbm.graph.commentary import PAGE_MARK
from qbm.text.arabic import fold
from qbm_loaders.corpus.tafsir.chunking import Span

_PATTERNS = tomllib.loads(
    resources.files(__package__).joinpath("cleaning.toml").read_text(encoding="utf-8")
)
_PLACEHOLDER = re.compile(_PATTERNS["placeholder"])
_INTRODUCTION = frozenset(_PATTERNS["introduction"].split())
_FOOTNOTES = {
    source_id: (re.compile(marks["start"]), re.compile(marks["end"]))
    for source_id, marks in _PATTERNS["footnotes"].items()
}
# Upstream, entries were kept in a column of 65,535 bytes. Markup was removed after the cut, so
# a cut entry may be a little shorter.
_SURELY_CUT_BYTES = 65_300
_PERHAPS_CUT_BYTES = 62_000
# Where spellings of one word of the Quran differ: السموات, ءامنوا, داود, نعمت.
_SPELLING = re.compile(r"[اء]|(?<=و)و|(?<=ي)ي|[ته]\b")


def own_words(source_id: str, entry: str) -> Iterator[Span]:
    """The spans of an entry that lie outside its editors' footnotes."""
    start = 0
    if source_id in _FOOTNOTES:
        opens, closes = _FOOTNOTES[source_id]
        while notes := opens.search(entry, start):
            yield start, notes.start()
            resumed = closes.search(entry, notes.end())
            if not resumed:
                return
            start = resumed.start()
    yield start, len(entry)


def says_nothing(text: str, verses: str) -> bool:
    """Whether a text is a placeholder, or only repeats these verses."""
    if len(text) > 2 * len(verses) + 100:
        return False
    folded = fold(PAGE_MARK.sub(" ", text))
    if _PLACEHOLDER.fullmatch(folded):
        return True
    quran = _SPELLING.sub("", fold(verses)).split()
    known = {*quran, *(first + second for first, second in pairwise(quran))}
    return all(
        word in _INTRODUCTION or word.isdigit() or _SPELLING.sub("", word) in known
        for word in folded.split()
    )


def is_cut_off(entry: str) -> bool:
    """Whether the upstream file holds only the first part of this entry."""
    size = len(entry.encode())
    finished = entry.rstrip().endswith((".", ")", '"'))
    return size >= (_SURELY_CUT_BYTES if finished else _PERHAPS_CUT_BYTES)

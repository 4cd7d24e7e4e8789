"""Which verses each comment is about, which is not always where the upstream file holds it."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby, pairwise
from pathlib import Path

from rapidfuzz import fuzz

from qbm.tables import read_table
from qbm.text.arabic import fold
from qbm.text.reference import VerseRef, verse_order

# For an entry, the verses that it is about from each offset on. No verses: leave that part out.
_Filings = dict[str, dict[int, list[str]]]
# Out of 100. In a short comment, one changed word may be the whole point.
_COPY_LIKENESS = 97
_SHORTEST_COPY = 150


@dataclass(frozen=True, slots=True)
class FiledComment:
    """An entry, or a part of one, with every verse that it is about."""

    entry_key: str
    start: int
    end: int
    verse_keys: tuple[str, ...]
    refiled: bool


def file_comments(source_id: str, entries: dict[str, str]) -> list[FiledComment]:
    """The comments in Quran order. Text that is repeated within a surah is one comment."""
    filings = _filings(source_id)
    kept = {key: entry for key, entry in entries.items() if filings.get(key) != {0: []}}
    about: dict[tuple[str, int, int], set[str]] = defaultdict(set)
    refiled = set()
    for key, original in _originals(kept):
        parts = {0: [key]} | filings.get(key, {})
        for start, end in pairwise([*sorted(parts), len(entries[original])]):
            if verse_keys := parts[start]:
                about[original, start, end].update(verse_keys)
                if verse_keys != [key]:
                    refiled.add((original, start, end))
    comments = [
        FiledComment(*place, tuple(sorted(verse_keys, key=verse_order)), place in refiled)
        for place, verse_keys in about.items()
    ]
    return sorted(comments, key=lambda comment: verse_order(comment.verse_keys[0]))


def _originals(entries: dict[str, str]) -> Iterator[tuple[str, str]]:
    """Each entry's key, and that of the first entry in its surah of which it is a copy."""
    for _, surah in groupby(entries, lambda key: verse_order(key)[0]):
        holders: dict[str, str] = {}
        previous = ""
        for key in surah:
            entry = entries[key]
            retyped = previous and _retyped(entries[previous], entry)
            previous = holders.setdefault(entry, previous if retyped else key)
            yield key, previous


def _retyped(first: str, second: str) -> bool:
    """Whether two entries differ only in punctuation, vowels or a few slips."""
    shorter, longer = sorted((len(first), len(second)))
    if first == second or shorter < max(_SHORTEST_COPY, 0.9 * longer):
        return first == second
    return fuzz.ratio(fold(first), fold(second), score_cutoff=_COPY_LIKENESS) > 0


def _filings(source_id: str) -> _Filings:
    filings: _Filings = defaultdict(dict)
    for row in read_table(Path(__file__).with_suffix(".tsv")):
        if row["source"] == source_id:
            entries, _, offset = row["entries"].partition("@")
            for key in VerseRef.parse(entries):
                filings[key][int(offset or 0)] = _verses(key, row["verdict"])
    return filings


def _verses(key: str, verdict: str) -> list[str]:
    if verdict == "drop":
        return []
    if verdict[0] in "+-":
        surah, ayah = verse_order(key)
        verdict = f"{surah}:{ayah + int(verdict)}"
    return list(VerseRef.parse(verdict))

"""Which verses each comment is about, which is not always where the upstream file holds it."""

import csv
from collections import defaultdict
from dataclasses import dataclass
from importlib import resources
from itertools import pairwise

from qbm.text.reference import VerseRef, verse_order

# For an entry, the verses that it is about from each offset on. No verses: leave that part out.
_Verdicts = dict[str, dict[int, list[str]]]


@dataclass(frozen=True, slots=True)
class Comment:
    """An entry, or a part of one, with every verse that it is about."""

    entry_key: str
    start: int
    end: int
    verse_keys: tuple[str, ...]
    refiled: bool


def file_comments(source_id: str, entries: dict[str, str]) -> list[Comment]:
    """The comments in Quran order. Text that is repeated within a surah is one comment."""
    verdicts = _verdicts(source_id)
    first_holder: dict[tuple[int, str], str] = {}
    about: dict[tuple[str, int, int], set[str]] = defaultdict(set)
    refiled = set()
    for key, entry in entries.items():
        parts = {0: [key]} | verdicts.get(key, {})
        for start, end in pairwise([*sorted(parts), len(entry)]):
            if verse_keys := parts[start]:
                place = first_holder.setdefault((verse_order(key)[0], entry), key), start, end
                about[place].update(verse_keys)
                if verse_keys != [key]:
                    refiled.add(place)
    comments = [
        Comment(*place, tuple(sorted(verse_keys, key=verse_order)), place in refiled)
        for place, verse_keys in about.items()
    ]
    return sorted(comments, key=lambda comment: verse_order(comment.verse_keys[0]))


def _verdicts(source_id: str) -> _Verdicts:
    ledger = resources.files(__package__).joinpath("filing.tsv").read_text(encoding="utf-8")
    lines = (line for line in ledger.splitlines() if not line.startswith("#"))
    verdicts: _Verdicts = defaultdict(dict)
    for row in csv.DictReader(lines, delimiter="\t"):
        if row["source"] == source_id:
            entries, _, offset = row["entries"].partition("@")
            for key in VerseRef.parse(entries):
                verdicts[key][int(offset or 0)] = _verses(key, row["verdict"])
    return verdicts


def _verses(key: str, verdict: str) -> list[str]:
    if verdict == "drop":
        return []
    if verdict[0] in "+-":
        surah, ayah = verse_order(key)
        verdict = f"{surah}:{ayah + int(verdict)}"
    return list(VerseRef.parse(verdict))

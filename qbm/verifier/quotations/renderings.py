"""Tells when English words are clearly a rendering of another verse than the one cited."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import lru_cache
from math import log
from pathlib import Path

from qbm.tables import read_table
from qbm.text.index import QuranIndex
from qbm.text.reference import VerseRef

_SAME_AS = {
    word: row["stem"]
    for row in read_table(Path(__file__).with_name("renderings.tsv"))
    for word in row["words"].split()
}
_ENDING = re.compile(r"(?<=\w{3})(?:eth|est|ing|ed|ness|ly|es|s|e)$")
# Translators differ so much that the cited verse is doubted only when it has little of
# the words, and another has most of them.
_MOST, _LITTLE, _LEAST_WEIGHT = 0.7, 0.25, 16


class _Translation:
    def __init__(self, index: QuranIndex) -> None:
        self.verses = {verse.key: verse.translation for verse, _ in index.words}
        self.keys: dict[str, list[str]] = defaultdict(list)
        for key, translation in self.verses.items():
            for stem in _stems(translation):
                self.keys[stem].append(key)

    def weight(self, stem: str) -> float:
        return log(len(self.verses) / len(self.keys[stem])) if stem in self.keys else 3.0


def rendered_elsewhere(index: QuranIndex, english: str, cited: Sequence[VerseRef]) -> str | None:
    """The key of that verse, or None if the cited verses may well be the ones rendered."""
    translation = _translation(index)
    weights = {stem: translation.weight(stem) for stem in sorted(_stems(english))}
    total = sum(weights.values())
    there = _stems(" ".join(translation.verses[key] for verses in cited for key in verses))
    if sum(weights[stem] for stem in weights if stem in there) > _LITTLE * total:
        return None
    shared: Counter[str] = Counter()
    for stem, weight in weights.items():
        shared.update(dict.fromkeys(translation.keys.get(stem, ()), round(100 * weight)))
    for key, hundredths in shared.most_common(1):
        if hundredths / 100 >= max(_MOST * total, _LEAST_WEIGHT):
            return key
    return None


@lru_cache(maxsize=2)
def _translation(index: QuranIndex) -> _Translation:
    return _Translation(index)


def _stems(english: str) -> set[str]:
    return set(map(_stem, re.findall("[a-z]{3,}", english.lower()))) - {"-"}


@lru_cache(maxsize=1 << 14)
def _stem(word: str) -> str:
    return _SAME_AS.get(word) or _ENDING.sub("", word)

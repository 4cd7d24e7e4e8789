"""How much of some English words each verse has, in the stored translation."""

import re
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache
from heapq import nlargest
from itertools import accumulate, pairwise
from math import log
from typing import NamedTuple

from rapidfuzz import fuzz

from qbm.text.index import QuranIndex
from qbm.text.reference import VerseRef, verse_order
from qbm.verifier.quotations.english import stem_of, stems, synonyms, wording, words

_INSERTED = re.compile(r"\[[^\[\]]*\]|˹[^˹˺]*˺")
"""A translator's own words."""
_ELLIPSIS = re.compile(r"…|\. ?\. ?\.")
_ALIKE = 75
_CANDIDATES = 8
_USUAL_LENGTH = 10
_FEWEST_IN_A_ROW = 5
_STEM_PAIR, _WORD_PAIR = 1.5, 0.75
"""What two words add to a weight by following one another in both texts."""


class Rendering(NamedTuple):
    stems: tuple[str, ...]
    """Each once."""
    stem_pairs: frozenset[tuple[str, str]]
    word_pairs: frozenset[tuple[str, str]]

    @classmethod
    def of(cls, english: str) -> "Rendering":
        english = _INSERTED.sub(" ", english)
        found = stems(english)
        pairs = frozenset(pairwise(found)), frozenset(pairwise(words(english)))
        return cls(tuple(dict.fromkeys(found)), *pairs)


class Fit(NamedTuple):
    """What a passage has of a rendering. An average word weighs about 5."""

    shared: frozenset[str]
    share: float
    weight: float
    length: int
    """How many of the passage's words say something."""


class Translation:
    def __init__(self, index: QuranIndex) -> None:
        self.verses = {verse.key: verse for verse, _ in index.words}
        self._stems = {key: stems(verse.translation) for key, verse in self.verses.items()}
        self._synonyms = synonyms()
        self._keys: dict[str, set[str]] = defaultdict(set)
        for key, found in self._stems.items():
            for stem in found:
                self._keys[stem].add(key)
        self._keys_in_order = list(self.verses)
        wordings = [f" {' '.join(words(verse.translation))}" for verse in self.verses.values()]
        self._text, self._ends = "".join(wordings) + " ", list(accumulate(map(len, wordings)))
        self._weighed: dict[str, dict[str, float]] = {}

    def likely(self, rendering: Rendering) -> list[str]:
        """The verses that have most of the words, short ones first among equals."""
        totals: dict[str, float] = defaultdict(float)
        for stem in rendering.stems:
            for key, weight in self._having(stem).items():
                totals[key] += weight
        least = min(nlargest(_CANDIDATES, totals.values()), default=0)
        keys = [key for key, total in totals.items() if total >= least]
        return sorted(keys, key=lambda k: (-totals[k], len(self._stems[k]), k))[:_CANDIDATES]

    def fit(self, rendering: Rendering, keys: Sequence[str]) -> Fit:
        weights = {
            stem: max(having[key] for key in keys if key in having)
            for stem in rendering.stems
            if not (having := self._having(stem)).keys().isdisjoint(keys)
        }
        passage = [stem for key in keys for stem in self._stems[key]]
        text = " ".join(self.verses[key].translation for key in keys)
        # A long passage has many words by chance.
        chance = 0.5 * log(max(1, len(passage) / max(_USUAL_LENGTH, len(rendering.stems))))
        weight = sum(max(0, weight - chance) for weight in weights.values())
        weight += _STEM_PAIR * len(rendering.stem_pairs.intersection(pairwise(passage)))
        weight += _WORD_PAIR * len(rendering.word_pairs.intersection(pairwise(words(text))))
        share = len(weights) / max(1, len(rendering.stems))
        return Fit(frozenset(weights), share, weight, len(passage))

    def is_english(self, english: str) -> bool:
        """Whether at least half of the words are known: not so in French, or a transliteration."""
        foreign = sum(not self._having(stem) for stem in stems(english))
        return 0 < sum(len(word) > 2 for word in words(english)) >= 2 * foreign

    def word_for_word(self, english: str) -> list[str]:
        """The verses that have all the words in a row, each as it is or by a synonym."""
        wanted = wording(_INSERTED.sub(" ", english))
        having = [self._having(stem).keys() for stem in set(stems(" ".join(wanted)))]
        if len(wanted) < _FEWEST_IN_A_ROW or len(having) < 2:
            return []
        alike = [{s, *self._synonyms.get(s, ())} for s in map(stem_of, wanted)]
        found = []
        for key in set.intersection(*map(set, having)):
            verse = [stem_of(word) for word in words(self.verses[key].translation)]
            starts = range(len(verse) - len(alike) + 1)
            if any(all(verse[at + n] in one for n, one in enumerate(alike)) for at in starts):
                found.append(key)
        return sorted(found, key=verse_order)

    def exactly_elsewhere(self, english: str, keys: Sequence[str]) -> str | None:
        """The passage that has just these words, unless the cited one says nearly the same."""
        wanted = max(map(words, _ELLIPSIS.split(english)), key=len)
        said, cited = " ".join(wanted), " ".join(self.verses[key].translation for key in keys)
        if len(wanted) < _FEWEST_IN_A_ROW or (at := self._text.find(f" {said} ")) < 0:
            return None
        ends = (self._keys_in_order[bisect_right(self._ends, n)] for n in (at, at + len(said)))
        (surah, first), (last_surah, last) = map(verse_order, ends)
        if surah != last_surah or fuzz.partial_ratio(said, " ".join(words(cited))) >= _ALIKE:
            return None
        passage = VerseRef(surah, first, last)
        return str(passage) if set(keys).isdisjoint(passage) else None

    def parallel(self, key: str, others: Sequence[str]) -> float:
        """From 0 to 1: how many pairs of Arabic roots a verse shares with others, up to three."""
        theirs = {pair for other in others for pair in self._root_pairs(other)}
        return min(3, len(self._root_pairs(key) & theirs)) / 3

    def _root_pairs(self, key: str) -> set[tuple[str, str]]:
        return set(pairwise(word.root for word in self.verses[key].words if word.root))

    def _having(self, stem: str) -> dict[str, float]:
        """The verses that have the word or a synonym, and how much that tells of each."""
        if stem not in self._keys and stem not in self._synonyms:
            return {}
        if stem not in self._weighed:
            same = self._keys.get(stem, set())
            alike = same.union(*(self._keys.get(s, ()) for s in self._synonyms.get(stem, ())))
            weight, own = (log(len(self.verses) / max(1, len(keys))) for keys in (alike, same))
            weights = dict.fromkeys(alike, weight) | dict.fromkeys(same, (weight + own) / 2)
            self._weighed[stem] = weights
        return self._weighed[stem]


@lru_cache(maxsize=2)
def translation(index: QuranIndex) -> Translation:
    return Translation(index)

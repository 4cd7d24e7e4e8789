"""Finds words, phrases, lemmas and roots in the Quran, however they are spelled."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterable
from functools import cache, cached_property
from typing import NamedTuple

from qbm.text.affixes import without_prefixes
from qbm.text.arabic import fold
from qbm.text.spelling import spellings
from qbm.text.verse import Verse, Word

_LONGEST_WORD = 3
"""One Uthmani word may be this many modern ones: يا ابن أم."""


class Hit(NamedTuple):
    """A run of words, by their positions in the whole Quran. ``stop`` is exclusive."""

    start: int
    stop: int


class QuranIndex:
    """All the words of the Quran in one row, so that a phrase may run over a verse end."""

    def __init__(self, verses: Iterable[Verse]) -> None:
        self.words: list[tuple[Verse, Word]] = [(v, word) for v in verses for word in v.words]
        self.spellings = [
            spellings(verse.text[word.start : word.end], word.modern, word.lemma)
            for verse, word in self.words
        ]

    @cached_property
    def _by_opening(self) -> dict[str, list[int]]:
        positions = defaultdict(list)
        for position, (_, word) in enumerate(self.words):
            for opening in _openings(self.spellings[position], word.prefixes, word.article):
                positions[opening].append(position)
        return positions

    @cached_property
    def _by_root(self) -> dict[str, list[int]]:
        positions = defaultdict(list)
        for position, (_, word) in enumerate(self.words):
            if word.root:
                positions[word.root].append(position)
        return positions

    def find(self, phrase: str, within: Collection[str] = ()) -> list[Hit]:
        """Every place where these words stand in a row. The first may have a prefix there.

        If verses are given, it must begin ``within`` one of them.
        """
        tokens = re.sub(r"(?<!\S)و ", "و", fold(phrase)).split()
        hits = set()
        groups = [
            [
                (" ".join(tokens[at:stop]), stop)
                for stop in range(min(len(tokens), at + _LONGEST_WORD), at, -1)
            ]
            for at in range(len(tokens))
        ]
        for count in range(1, min(len(tokens), _LONGEST_WORD) + 1):
            for start in self._by_opening.get(" ".join(tokens[:count]), []):
                if within and self.words[start][0].key not in within:
                    continue
                if (stop := self._follow(groups, count, start + 1)) is not None:
                    hits.add(Hit(start, stop))
        return sorted(hits)

    def same_lemma(self, hits: Iterable[Hit]) -> list[Hit]:
        """Every word that has the lemma of one of these."""
        lemmas = {(word.root, word.lemma) for _, word in (self.words[hit.start] for hit in hits)}
        return sorted(
            hit
            for root, lemma in lemmas
            for hit in self.of_root(root)
            if self.words[hit.start][1].lemma == lemma
        )

    def roots(self, letters: str) -> list[str]:
        """The roots that these letters spell; failing any, those that differ in a weak letter."""
        wanted = fold(letters).replace(" ", "").replace("ء", "ا")
        if len(wanted) == 2:
            wanted += wanted[1]
        exact = [root for root in self._by_root if fold(root) == wanted]
        return exact or [root for root in self._by_root if _strong(root) == _strong(wanted)]

    def of_root(self, root: str) -> list[Hit]:
        return [Hit(position, position + 1) for position in self._by_root.get(root, [])]

    def spans(self, hit: Hit) -> list[tuple[Verse, int, int]]:
        """The characters that a hit takes up in each of its verses."""
        spans: dict[str, tuple[Verse, int, int]] = {}
        for verse, word in self.words[hit.start : hit.stop]:
            start = spans[verse.key][1] if verse.key in spans else word.start
            spans[verse.key] = verse, start, word.end
        return list(spans.values())

    def _follow(self, groups: list[list[tuple[str, int]]], taken: int, position: int) -> int | None:
        """``groups``: for each token, the runs from it that may spell a word, and their ends."""
        while taken < len(groups):
            if position == len(self.words):
                return None
            for group, stop in groups[taken]:
                if group in self.spellings[position]:
                    taken, position = stop, position + 1
                    break
            else:
                return None
        return position


@cache
def _openings(forms: frozenset[str], prefixes: int, article: bool) -> frozenset[str]:
    return forms.union(*(without_prefixes(form, prefixes, article) for form in forms))


@cache
def _strong(root: str) -> str:
    folded = fold(root)
    return folded[:1] + re.sub("[اوي]", "*", folded[1:])

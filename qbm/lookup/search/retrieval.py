"""One ranking of all verses for a free text. It finds what is related, and claims nothing."""

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from rapidfuzz import process
from rapidfuzz.distance import OSA

from qbm.graph.snapshot import Snapshot
from qbm.lookup.search.indexes import Indexes, indexes
from qbm.lookup.search.postings import Vector
from qbm.lookup.search.terms import LETTERS, ROOT, content_words, terms
from qbm.registry.translations import verse_numbers
from qbm.text.stems import stem

NO_MATCH = 0.16
"""Below this score, a verse has little to do with the text."""
_MOST_WORDS = 40
_BY_ROOT = 0.5
_SHORTEST_SLIP = 5


class Scored(NamedTuple):
    key: str
    score: float


def retrieve(
    snapshot: Snapshot,
    text: str,
    limit: int = 10,
    favoured: Mapping[str, float] = {},
    damped: Mapping[str, float] = {},
    by_words: float = 1,
) -> list[Scored]:
    """Best first. To a verse's score is added what it is ``favoured`` by, times any damping."""
    scores, numbers = by_words * word_scores(snapshot, text), verse_numbers()
    scores[[numbers[key] for key in favoured]] += np.fromiter(favoured.values(), np.float32)
    scores[[numbers[key] for key in damped]] *= np.fromiter(damped.values(), np.float32)
    keys, order = list(numbers), np.argsort(-scores, kind="stable")[:limit]
    return [Scored(keys[at], round(float(scores[at]), 3)) for at in order if scores[at] > 0]


def word_scores(snapshot: Snapshot, text: str) -> Vector:
    """For each verse, how much of the text's weight it holds, from 0 to 1."""
    return _scores(indexes(snapshot), tuple(dict.fromkeys(content_words(text)))[:_MOST_WORDS])


def is_known(snapshot: Snapshot, word: str) -> bool:
    """Whether any of the texts has this folded word, in some form."""
    return stem(word) in indexes(snapshot).verses.rows


def mended(snapshot: Snapshot, word: str) -> str:
    """A word that no text has may be one slip away from one that some text has."""
    return _mended(indexes(snapshot), word)


@lru_cache(maxsize=8)
def _scores(index: Indexes, words: tuple[str, ...]) -> Vector:
    postings = index.verses
    total, most = np.zeros(postings.size, np.float32), 0.0
    for word in words:
        found = terms(_mended(index, word), index.roots)
        runs = sum(term.startswith(LETTERS) for term in found)
        for term in found:
            share = 1 / runs if term[0] == LETTERS else _BY_ROOT if term[0] == ROOT else 1
            weight = share * postings.rarity(term)
            total += weight * postings.strength(term)
            most += weight
    return total / (most or 1)


@lru_cache(maxsize=4096)
def _mended(index: Indexes, word: str) -> str:
    base = stem(word)
    if base in index.verses.rows or len(base) < _SHORTEST_SLIP:
        return word
    near = process.extract(base, index.stems(base[0]), scorer=OSA.distance, score_cutoff=1)
    return min((found[0] for found in near), key=index.verses.rarity, default=word)

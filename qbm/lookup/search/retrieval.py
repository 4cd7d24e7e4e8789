"""One ranking of all verses for a free text. It finds what is related, and claims nothing."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from qbm.graph.snapshot import Snapshot
from qbm.lookup.evidence import ranked_verses
from qbm.lookup.search.indexes import Indexes, indexes
from qbm.lookup.search.postings import Postings, Vector
from qbm.lookup.search.terms import LETTERS, ROOT, content_words, terms
from qbm.registry import entities

NO_MATCH = 0.3
"""Below this confidence, nothing really matches."""
_MOST_WORDS = 40


class Scored(NamedTuple):
    key: str
    """A verse's key, or an entity's id."""
    score: float
    """From 0 to 1."""


class Retrieved(NamedTuple):
    verses: list[Scored]
    entities: list[Scored]
    confidence: float
    unknown: list[str]
    """The words that no text has."""


def retrieve(snapshot: Snapshot, text: str, limit: int = 10) -> Retrieved:
    """The verses that best fit a question or a few words, best first."""
    index = indexes(snapshot)
    words = _words(text)
    scores = _scores(index.verses, index, words)
    meant = rank_entities(snapshot, text)
    keys = list(snapshot.verses)
    places = snapshot.quran.memo("places", lambda: {key: at for at, key in enumerate(keys)})
    for entity_id, score in meant:
        for rank, key in enumerate(list(ranked_verses(snapshot, entity_id))[:30]):
            scores[places[key]] += 0.3 * score**2 / (1 + rank / 5)
    verses = _best(keys, scores / 1.3, limit)
    unknown = [word for word in words if terms(word, index.roots)[0] not in index.verses.rows]
    return Retrieved(verses, meant, verses[0].score if verses else 0, unknown)


def rank_entities(snapshot: Snapshot, text: str, limit: int = 5) -> list[Scored]:
    """The entities that a text may be about, best first."""
    index = indexes(snapshot)
    return _best(list(entities()), _scores(index.entities, index, _words(text)), limit)


def _words(text: str) -> list[str]:
    return list(dict.fromkeys(content_words(text)))[:_MOST_WORDS]


def _scores(postings: Postings, index: Indexes, words: list[str]) -> Vector:
    total, most = np.zeros(postings.size, np.float32), 0.0
    for word in words:
        found = terms(word, index.roots)
        runs = sum(term.startswith(LETTERS) for term in found)
        for term in found:
            share = 1 / runs if term.startswith(LETTERS) else 0.6 if term.startswith(ROOT) else 1
            total += share * postings.rarity(term) * postings.strength(term)
            most += share * postings.rarity(term)
    return total / (most or 1)


def _best(keys: Sequence[str], scores: Vector, limit: int) -> list[Scored]:
    order = np.argsort(-scores, kind="stable")[:limit]
    return [Scored(keys[at], round(float(scores[at]), 4)) for at in order if scores[at] > 0]

"""Which of the ledger's concerns a text brings, by how like their questions it is worded."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from math import hypot
from typing import NamedTuple

import numpy as np

from qbm.graph.snapshot import Snapshot
from qbm.lookup.search.concern_index import Column, ConcernIndex, concern_index
from qbm.lookup.search.ledgers import Concern
from qbm.lookup.search.subjects import ME, word_keys
from qbm.lookup.search.terms import content_words, folded_words
from qbm.text.arabic import fold

_SPREAD = 0.2
"""A concern that is this much less like the text than the best one is a third as likely."""
_LIKELIEST, _HALVED_AT = 40, 3
_LONG, _STEP, _IN_A_PART = 30, 7, 0.09
"""A long story drowns one sentence of danger, so its parts are scored too, a little lower."""
_BY_OTHERS = {"wronged": 2.0, "mercy": 0.3}
_DOERS = frozenset(fold("i ive im allah god انا الله ربنا ربي").split())
_LEAST = 0.06
"""A text that is less like every concern than this, from 0 to about 1, is like none."""


class Recognised(NamedTuple):
    shares: list[tuple[Concern, float]]
    """Likeliest first. They add up to 1, and none is a concern of danger."""
    danger: float = 0
    """How like a message of someone in danger it is, from about 0 to about 1."""
    strange: float = 1
    """How much of the text's weight is in words that the likeliest subject is never put with."""

    def share_of(self, *wishes: str) -> float:
        return sum(share for concern, share in self.shares if concern.wish in wishes)

    def verses(self) -> dict[str, float]:
        """From 0 to 1. A verse that several of the concerns share gains from each."""
        found, inside = dict[str, float](), (1 - self.share_of("outside")) ** 2
        for concern, share in self.shares:
            for place, key in enumerate(concern.verses):
                found[key] = found.get(key, 0) + inside * share * _HALVED_AT / (_HALVED_AT + place)
        return found

    def entities(self) -> dict[str, float]:
        """Likeliest first."""
        found = Counter[str]()
        for concern, share in self.shares:
            found.update({concern.entity: share} if concern.entity else {})
        return dict(found.most_common())


def recognise(snapshot: Snapshot, text: str) -> Recognised:
    return _recognised(concern_index(snapshot), tuple(folded_words(text)))


@lru_cache(maxsize=8)
def _recognised(index: ConcernIndex, words: tuple[str, ...]) -> Recognised:
    columns, alike = index.columns(words), np.zeros(len(index.concerns), np.float32)
    for column, weight in columns:
        alike[column.owners] += weight * column.rarity * column.strengths
    danger = _danger(columns)
    for start in range(0, len(words) - _STEP, _STEP) if len(words) > _LONG else ():
        danger = max(danger, _danger(index.columns(words[start : start + 2 * _STEP])) - _IN_A_PART)
    if alike.max() <= _LEAST * _length(columns):
        return Recognised([], danger)
    best = np.argsort(-alike, kind="stable")[: min(_LIKELIEST, np.count_nonzero(alike))]
    odds = np.exp((alike[best] / alike.max() - 1) / _SPREAD)
    if _is_done_to_them(words):
        odds *= [_BY_OTHERS.get(index.concerns[at].wish, 1) for at in best]
        best, odds = (each[np.argsort(-odds, kind="stable")] for each in (best, odds))
    shares = zip((index.concerns[at] for at in best), (odds / odds.sum()).tolist(), strict=True)
    return Recognised(list(shares), danger, _strange(index, words, best.tolist()))


def _danger(columns: list[tuple[Column, float]]) -> float:
    return sum(weight * c.rarity * c.danger for c, weight in columns) / (_length(columns) or 1)


def _length(columns: list[tuple[Column, float]]) -> float:
    return hypot(*(weight * column.rarity for column, weight in columns if column.owners.size))


def _is_done_to_them(words: Sequence[str]) -> bool:
    """The wrongdoer and the wronged use the same words, and need other verses."""
    return any(ME in word_keys(word) for word in words) and _DOERS.isdisjoint(words)


def _strange(index: ConcernIndex, words: Sequence[str], best: list[int]) -> float:
    entity = index.concerns[best[0]].entity
    own = [at for at in best if index.concerns[at].entity == entity] if entity else best[:1]
    cores = list(map(index.core, content_words(" ".join(words))))
    strange = sum(core.rarity for core in cores if not np.isin(own, core.owners).any())
    return strange / (sum(core.rarity for core in cores) or 1)

"""Which of the ledger's concerns a text brings, by how like their questions it is worded."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise
from pathlib import Path
from threading import Lock
from typing import NamedTuple
from zlib import crc32

import numpy as np
from numpy.typing import NDArray
from pydantic import TypeAdapter

from qbm.graph.snapshot import Snapshot
from qbm.hashing import files_hash
from qbm.lookup.search import ledgers
from qbm.lookup.search.indexes import TEXT_CODE, kept
from qbm.lookup.search.ledgers import Concern
from qbm.lookup.search.postings import Arrays
from qbm.lookup.search.subjects import ME, word_keys
from qbm.lookup.search.terms import content_words, folded_words, stop_words
from qbm.text.arabic import fold

_SMALL, _WORD, _CORE, _RUNS, _PAIR = 0.6, 0.4, 1.0, 1.3, 0.6
"""What a small word, a word as typed, its core, all its runs of letters, and two words weigh."""
_RUN_LENGTHS = (3, 4, 5)
_SATURATION = 0.7
_SPREAD = 0.2
"""A concern that is this much less like the text than the best one is a third as likely."""
_LIKELIEST, _HALVED_AT = 40, 3
_DAMPING, _STEPS = 0.7, 40
"""Of the ridge regression that tells the questions of danger from all the others."""
_BY_OTHERS = {"wronged": 2.0, "mercy": 0.3}
_DOERS = frozenset(fold("i ive im allah god انا الله ربنا ربي").split())
_UNKNOWN = 11.0
"""The rarity of a word that no concern has."""
_LEAST = 0.06
"""A text that is less like every concern than this, from 0 to about 1, is like none."""
_CONCERNS = TypeAdapter(list[Concern])
_MAKING = Lock()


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


class _Column(NamedTuple):
    """A feature: how rare it is, how it tells of danger, and how strongly each concern has it."""

    rarity: float
    danger: float
    owners: NDArray[np.uint16]
    strengths: NDArray[np.float16]


@dataclass(frozen=True, slots=True, eq=False)
class _Index:
    concerns: list[Concern]
    arrays: Arrays

    def column(self, feature: int) -> _Column:
        held = self.arrays
        row = held["features"].searchsorted(np.uint32(feature))
        if feature not in held["features"][row : row + 1]:
            return _Column(_UNKNOWN, 0, held["owners"][:0], held["strengths"][:0])
        cells = slice(*held["starts"][row : row + 2])
        rarity, danger = float(held["rarities"][row]), float(held["dangers"][row])
        return _Column(rarity, danger, held["owners"][cells], held["strengths"][cells])


def recognise(snapshot: Snapshot, text: str) -> Recognised:
    return _recognised(concern_index(snapshot), tuple(folded_words(text)))


@lru_cache(maxsize=8)
def _recognised(index: _Index, words: tuple[str, ...]) -> Recognised:
    features = Counter[int]()
    for unit in set(_units(words)):
        features.update(dict(_features(unit)))
    alike, danger, squares = np.zeros(len(index.concerns), np.float32), 0.0, 0.0
    for feature, weight in sorted(features.items()):
        column = index.column(feature)
        alike[column.owners] += weight * column.rarity * column.strengths
        danger += weight * column.rarity * column.danger
        squares += (weight * column.rarity) ** 2 * bool(column.owners.size)
    danger /= squares**0.5 or 1
    if alike.max() <= _LEAST * squares**0.5:
        return Recognised([], danger)
    best = np.argsort(-alike, kind="stable")[:_LIKELIEST]
    odds = np.exp((alike[best] / alike.max() - 1) / _SPREAD)
    if _is_done_to_them(words):
        odds *= [_BY_OTHERS.get(index.concerns[at].wish, 1) for at in best]
        best, odds = (each[np.argsort(-odds, kind="stable")] for each in (best, odds))
    shares = zip((index.concerns[at] for at in best), (odds / odds.sum()).tolist(), strict=True)
    return Recognised(list(shares), danger, _strange(index, words, best.tolist()))


def _is_done_to_them(words: Sequence[str]) -> bool:
    """The wrongdoer and the wronged use the same words, and need other verses."""
    return any(ME in word_keys(word) for word in words) and _DOERS.isdisjoint(words)


def _strange(index: _Index, words: Sequence[str], best: list[int]) -> float:
    entity = index.concerns[best[0]].entity
    own = [at for at in best if index.concerns[at].entity == entity] if entity else best[:1]
    cores = [index.column(_hashed(f"√{word_keys(w)[0]}")) for w in content_words(" ".join(words))]
    strange = sum(core.rarity for core in cores if not np.isin(own, core.owners).any())
    return strange / (sum(core.rarity for core in cores) or 1)


def _units(words: Sequence[str]) -> Iterator[str]:
    """Each word, and the cores of each two neighbours."""
    words = [word for word in words if word[1:] or word == "i"]
    yield from words
    yield from map(" ".join, pairwise(word_keys(word)[0] for word in words))


def _features(unit: str) -> list[tuple[int, float]]:
    if " " in unit or unit in stop_words():
        named = [(f"={unit}", _PAIR if " " in unit else _SMALL)]
    else:
        padded = f"<{unit}>"
        runs = [padded[at : at + n] for n in _RUN_LENGTHS for at in range(len(padded) - n + 1)]
        named = [(run, _RUNS / len(runs) ** 0.5) for run in runs]
        named += [(f"={unit}", _WORD), *((f"√{key}", _CORE) for key in word_keys(unit))]
    return [(_hashed(name), weight) for name, weight in named]


def _hashed(feature: str) -> int:
    """Hashes take far less memory than the features would."""
    return crc32(feature.encode())


def concern_index(snapshot: Snapshot) -> _Index:
    def read() -> _Index:
        here = Path(__file__)
        code = (here, here.with_name("subjects.py"), *TEXT_CODE)
        digest = files_hash(*code, ledgers.CONCERNS, seed=str(sorted(stop_words())))
        arrays = kept(snapshot.store.home, "concerns", digest, _make)
        return _Index(_CONCERNS.validate_json(arrays.pop("concerns").tobytes()), arrays)

    with _MAKING:
        return snapshot.quran.memo("concerns", read)


def _make() -> Arrays:
    """A concern holds a feature the more, the more of its lines have it, up to a ceiling."""
    from scipy.sparse import csr_array, diags_array  # Slow to import, and seldom needed.
    from scipy.sparse.linalg import lsqr

    concerns, units = list[Concern](), dict[str, int]()
    cells, owners, sentences = list[tuple[int, int]](), list[int](), list[int]()
    for concern, asked, words in ledgers.concerns():
        lines = [
            *(_units(folded_words(line)) for line in asked),
            *([w] for w in folded_words(words)),
        ]
        sentences += range(len(owners), len(owners) + len(asked))
        for line in lines:
            cells += ((len(owners), units.setdefault(u, len(units))) for u in dict.fromkeys(line))
            owners.append(len(concerns))
        concerns.append(concern)
    held = np.array([(at, *pair) for unit, at in units.items() for pair in _features(unit)])
    features, columns = np.unique(held[:, 1].astype(np.uint32), return_inverse=True)
    by_line = csr_array((np.ones(len(cells)), np.transpose(cells))) @ csr_array(
        (held[:, 2], (held[:, 0].astype(int), columns))
    )
    rarities = np.log(len(owners) / np.bincount(by_line.indices))
    weighed = by_line @ diags_array(rarities)
    weighed = diags_array(weighed.power(2).sum(axis=1) ** -0.5) @ weighed
    dangerous = np.array([concerns[at].wish == "danger" for at in owners], float)
    dangers, *_ = lsqr(weighed[sentences], dangerous[sentences], damp=_DAMPING, iter_lim=_STEPS)
    table = csr_array((1 - dangerous, (owners, range(len(owners))))) @ by_line
    table.data /= table.data + _SATURATION
    table = table @ diags_array(rarities)
    # A concern with many questions is one that many bring, so its length counts only in part.
    lengths = table.power(2).sum(axis=1).clip(1) ** 0.5
    table = (diags_array((lengths * lengths.mean()) ** -0.5) @ table).tocsc()
    return {
        "concerns": np.frombuffer(_CONCERNS.dump_json(concerns), np.uint8),
        "features": features,
        "starts": table.indptr.astype(np.int32),
        "owners": table.indices.astype(np.uint16),
        "strengths": table.data.astype(np.float16),
        "dangers": dangers.astype(np.float16),
        "rarities": rarities.astype(np.float16),
    }

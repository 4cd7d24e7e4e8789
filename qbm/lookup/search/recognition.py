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
from pydantic import TypeAdapter

from qbm.graph.snapshot import Snapshot
from qbm.hashing import files_hash
from qbm.lookup.search import ledgers
from qbm.lookup.search.indexes import TEXT_CODE, kept
from qbm.lookup.search.ledgers import Concern
from qbm.lookup.search.postings import SATURATION, Arrays
from qbm.lookup.search.subjects import word_keys
from qbm.lookup.search.terms import folded_words, stop_words

_SMALL, _WORD, _CORE, _RUNS, _PAIR = 0.4, 0.6, 1.0, 1.3, 0.5
"""What a small word, a word as typed, its core, all its runs of letters, and two words weigh."""
_RUN_LENGTHS = (3, 4, 5)
_SPREAD = 0.17
"""A concern that is this much less like the text than the best one is a third as likely."""
_LIKELIEST = 40
_LEAST = 0.06
"""A text whose cosine with every concern is below this is like none."""
_CONCERNS = TypeAdapter(list[Concern])
_MAKING = Lock()


class Recognised(NamedTuple):
    shares: list[tuple[Concern, float]]
    """Likeliest first. They add up to 1."""

    def share_of(self, *wishes: str) -> float:
        return sum(share for concern, share in self.shares if concern.wish in wishes)

    def entities(self) -> dict[str, float]:
        """Likeliest first."""
        found = Counter[str]()
        for concern, share in self.shares:
            found.update({concern.entity: share} if concern.entity else {})
        return dict(found.most_common())


@dataclass(frozen=True, slots=True, eq=False)
class _Index:
    concerns: list[Concern]
    arrays: Arrays


def recognise(snapshot: Snapshot, text: str) -> Recognised:
    return _recognised(concern_index(snapshot), tuple(folded_words(text)))


@lru_cache(maxsize=8)
def _recognised(index: _Index, words: tuple[str, ...]) -> Recognised:
    known, starts, owners, strengths, rarities = map(
        index.arrays.__getitem__, ("features", "starts", "owners", "strengths", "rarities")
    )
    features = dict(pair for unit in _units(words) for pair in _features(unit))
    alike, length = np.zeros(len(index.concerns), np.float32), 0.0
    rows = np.searchsorted(known, np.fromiter(features, np.uint32)).clip(max=len(known) - 1)
    for row, (feature, weight) in zip(rows, features.items(), strict=True):
        if known[row] == feature:
            cells, weighed = slice(starts[row], starts[row + 1]), weight * float(rarities[row])
            alike[owners[cells]] += weighed * strengths[cells]
            length += weighed**2
    if alike.max() <= _LEAST * length**0.5:
        return Recognised([])
    best = np.argsort(-alike, kind="stable")[:_LIKELIEST]
    odds = np.exp((alike[best] / alike.max() - 1) / _SPREAD)
    shares = zip((index.concerns[at] for at in best), (odds / odds.sum()).tolist(), strict=True)
    return Recognised(list(shares))


def _units(words: Sequence[str]) -> Iterator[str]:
    """Each word, and the cores of each two neighbours."""
    yield from words
    yield from map(" ".join, pairwise(word_keys(word)[0] for word in words))


def _features(unit: str) -> list[tuple[int, float]]:
    """They are known by their hashes, which take far less memory than they would."""
    if " " in unit or unit in stop_words():
        named = [(f"={unit}", _PAIR if " " in unit else _SMALL)]
    else:
        padded = f"<{unit}>"
        runs = [padded[at : at + n] for n in _RUN_LENGTHS for at in range(len(padded) - n + 1)]
        named = [(run, _RUNS / len(runs) ** 0.5) for run in runs]
        named += [(f"={unit}", _WORD), *((f"√{key}", _CORE) for key in word_keys(unit))]
    return [(crc32(name.encode()), weight) for name, weight in named]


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

    concerns, units = [], dict[str, int]()
    cells, owners = list[tuple[int, int]](), list[int]()
    for concern, asked, words in ledgers.concerns():
        lines = [
            *(_units(folded_words(line)) for line in asked),
            *([w] for w in folded_words(words)),
        ]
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
    table = csr_array((np.ones(len(owners)), (owners, range(len(owners))))) @ by_line
    table.data /= table.data + SATURATION
    table = table @ diags_array(rarities)
    table = (diags_array(table.power(2).sum(axis=1) ** -0.5) @ table).tocsc()
    return {
        "concerns": np.frombuffer(_CONCERNS.dump_json(concerns), np.uint8),
        "features": features,
        "starts": table.indptr.astype(np.int32),
        "owners": table.indices.astype(np.uint16),
        "strengths": table.data.astype(np.float16),
        "rarities": rarities.astype(np.float16),
    }

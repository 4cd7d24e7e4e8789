"""The ledger of concerns as arrays: which words and runs of letters each concern is put with.

They take seconds to make, so the first question makes them, and they are kept in the home.
"""

from array import array
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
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
from qbm.lookup.search.subjects import word_keys
from qbm.lookup.search.terms import folded_words, stop_words

_SMALL, _WORD, _CORE, _RUNS, _PAIR = 0.6, 0.4, 1.0, 1.3, 0.6
"""What a small word, a word as typed, its core, all its runs of letters, and two words weigh."""
_RUN_LENGTHS = (3, 4, 5)
_SATURATION = 0.7
_DAMPING, _STEPS = 0.7, 40
"""Of the ridge regression that tells the questions of danger from all the others."""
_UNKNOWN = 11.0
"""The rarity of a word that no concern has."""
_CONCERNS = TypeAdapter(list[Concern])
_MAKING = Lock()


class Column(NamedTuple):
    """A feature: how rare it is, how it tells of danger, and how strongly each concern has it."""

    rarity: float
    danger: float
    owners: NDArray[np.uint16]
    strengths: NDArray[np.float16]


@dataclass(frozen=True, slots=True, eq=False)
class ConcernIndex:
    concerns: list[Concern]
    arrays: Arrays

    def _column(self, feature: int) -> Column:
        held = self.arrays
        row = held["features"].searchsorted(np.uint32(feature))
        if feature not in held["features"][row : row + 1]:
            return Column(_UNKNOWN, 0, held["owners"][:0], held["strengths"][:0])
        cells = slice(*held["starts"][row : row + 2])
        rarity, danger = float(held["rarities"][row]), float(held["dangers"][row])
        return Column(rarity, danger, held["owners"][cells], held["strengths"][cells])

    def columns(self, words: Sequence[str]) -> list[tuple[Column, float]]:
        """Those of a text's features, each with its weight in the text."""
        weights = Counter[int]()
        for unit in dict.fromkeys(_units(words)):
            weights.update(dict(_features(unit)))
        return [(self._column(feature), weight) for feature, weight in weights.items()]

    def core(self, word: str) -> Column:
        """That of the word without its affixes."""
        return self._column(_hashed(f"√{word_keys(word)[0]}"))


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


def concern_index(snapshot: Snapshot) -> ConcernIndex:
    def read() -> ConcernIndex:
        here = Path(__file__)
        code = (here, here.with_name("subjects.py"), *TEXT_CODE)
        digest = files_hash(*code, ledgers.CONCERNS, seed=str(sorted(stop_words())))
        arrays = kept(snapshot.store.home, "concerns", digest, _make)
        return ConcernIndex(_CONCERNS.validate_json(arrays.pop("concerns").tobytes()), arrays)

    with _MAKING:
        return snapshot.quran.memo("concerns", read)


def _make() -> Arrays:
    """A concern holds a feature the more, the more of its lines have it, up to a ceiling."""
    from scipy.sparse import csr_array, diags_array  # Slow to import, and seldom needed.
    from scipy.sparse.linalg import lsqr

    concerns, units = list[Concern](), dict[str, int]()
    rows, cells, owners, sentences = (array("i") for _ in range(4))
    for concern, asked, words in ledgers.concerns():
        lines = [
            *(_units(folded_words(line)) for line in asked),
            *([w] for w in folded_words(words)),
        ]
        sentences.extend(range(len(owners), len(owners) + len(asked)))
        for line in lines:
            cells.extend(units.setdefault(unit, len(units)) for unit in dict.fromkeys(line))
            rows.extend([len(owners)] * (len(cells) - len(rows)))
            owners.append(len(concerns))
        concerns.append(concern)
    held = np.fromiter(
        ((at, *pair) for unit, at in units.items() for pair in _features(unit)),
        [("unit", np.int32), ("feature", np.uint32), ("weight", np.float32)],
    )
    features, columns = np.unique(held["feature"], return_inverse=True)
    by_unit = csr_array((held["weight"], (held["unit"], columns)))
    by_line = csr_array((np.ones(len(cells), np.float32), (rows, cells))) @ by_unit
    rarities = np.log(len(owners) / np.bincount(by_line.indices))
    weighed = by_line @ diags_array(rarities)
    weighed = diags_array(weighed.power(2).sum(axis=1) ** -0.5) @ weighed
    dangerous = np.array([concerns[at].wish == "danger" for at in owners], float)
    dangers, *_ = lsqr(
        weighed[list(sentences)], dangerous[sentences], damp=_DAMPING, iter_lim=_STEPS
    )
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

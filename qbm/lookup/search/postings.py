"""How much each term speaks for each document (BM25F), as a few flat arrays."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from qbm.lookup.search.terms import content_words

Vector = NDArray[np.float32]
Arrays = dict[str, NDArray[Any]]
_ARRAYS = ("starts", "documents", "strengths", "rarities")
_SATURATION = 1.2


class Field(NamedTuple):
    """One text for each document. ``length_bias``: 1 if a word counts by its share, 0 if not."""

    texts: Sequence[str]
    weight: float
    length_bias: float = 0.6


@dataclass(frozen=True, slots=True)
class Postings:
    size: int
    rows: dict[str, int]
    starts: NDArray[np.int32]
    documents: NDArray[np.uint16]
    strengths: NDArray[np.uint8]
    rarities: Vector

    @classmethod
    def of(cls, fields: Sequence[Field], terms: Callable[[str], list[str]]) -> Self:
        from scipy.sparse import csr_array  # Slow to import, and seldom needed.

        words: dict[str, int] = {}
        cells = [_cells(field, words) for field in fields]
        weights, word_ids, documents = map(np.concatenate, zip(*cells, strict=True))
        size = len(fields[0].texts)
        by_word = csr_array((weights, (word_ids, documents)), shape=(len(words), size))
        rows: dict[str, int] = {}
        pairs = [(rows.setdefault(t, len(rows)), at) for w, at in words.items() for t in terms(w)]
        by_term = csr_array((np.ones(len(pairs), np.float32), np.transpose(pairs))) @ by_word
        by_term.data /= by_term.data + _SATURATION
        # A document that only touches on a term makes it less common than one that dwells on it.
        spread = np.minimum(2 * by_term.sum(axis=1), size)
        return cls(
            size,
            rows,
            by_term.indptr.astype(np.int32),
            by_term.indices.astype(np.uint16),
            np.ceil(255 * by_term.data).astype(np.uint8),
            np.log1p(size / (spread + 1)).astype(np.float32),
        )

    @classmethod
    def from_arrays(cls, arrays: Arrays) -> Self:
        rows = {term: row for row, term in enumerate(unpacked(arrays["terms"]))}
        return cls(int(arrays["size"]), rows, *(arrays[name] for name in _ARRAYS))

    def arrays(self) -> Arrays:
        held = {name: getattr(self, name) for name in _ARRAYS}
        return held | {"size": np.array(self.size), "terms": packed(self.rows)}

    def rarity(self, term: str) -> float:
        """Its inverse document frequency. None is rarer than a term that no document has."""
        return float(self.rarities[self.rows[term]] if term in self.rows else np.log(self.size))

    def strength(self, term: str) -> Vector:
        """For each document, from 0 to 1."""
        found = np.zeros(self.size, np.float32)
        if (row := self.rows.get(term)) is not None:
            cells = slice(self.starts[row], self.starts[row + 1])
            found[self.documents[cells]] = self.strengths[cells] / 255
        return found


def packed(words: Iterable[str]) -> NDArray[np.uint8]:
    return np.frombuffer("\n".join(words).encode(), np.uint8)


def unpacked(array: NDArray[np.uint8]) -> list[str]:
    return array.tobytes().decode().split("\n")


def _cells(
    field: Field, words: dict[str, int]
) -> tuple[Vector, NDArray[np.int32], NDArray[np.int32]]:
    """The weight, the word and the document of each occurrence. New words are numbered."""
    numbered = {
        text: [words.setdefault(word, len(words)) for word in content_words(text)]
        for text in dict.fromkeys(field.texts)
    }
    lengths = np.array([len(numbered[text]) for text in field.texts])
    usual = lengths.sum() / max(1, np.count_nonzero(lengths)) or 1
    weights = field.weight / (1 - field.length_bias + field.length_bias * lengths / usual)
    return (
        np.repeat(weights, lengths).astype(np.float32),
        np.fromiter((word for text in field.texts for word in numbered[text]), np.int32),
        np.repeat(np.arange(len(lengths), dtype=np.int32), lengths),
    )

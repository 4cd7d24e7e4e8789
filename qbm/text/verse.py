"""A verse: word positions are the frame, and each spelling and annotation is a layer on it."""

from dataclasses import dataclass
from typing import NamedTuple


class Word(NamedTuple):
    """A word as the morphology counts them. ``start`` and ``end`` point into the Uthmani text."""

    start: int
    end: int
    modern: str
    lemma: str
    root: str
    prefixes: int
    """How many one-letter particles, such as و and بـ, are joined to its front."""
    article: bool


@dataclass(frozen=True, slots=True)
class Verse:
    key: str
    text: str
    modern: str
    translation: str
    meccan: bool
    words: tuple[Word, ...]

    def span(self, first: int, last: int) -> tuple[int, int]:
        """The offsets of words ``first`` to ``last``, counted from 1."""
        return self.words[first - 1].start, self.words[last - 1].end

"""What is said of a quotation."""

from typing import Literal

from qbm.graph.model import Frozen
from qbm.messages import say

Accuracy = Literal["correct", "incorrect", "unchecked"]
QuotationKind = Literal["quran", "rendering", "hadith", "commentary"]


class Difference(Frozen):
    """Where a quotation leaves the Quran. Offsets are into the checked text; equal if dropped."""

    kind: Literal["changed", "added", "dropped", "vowels"]
    char_start: int
    char_end: int
    quoted: str
    expected: str
    expected_uthmani: str

    def __str__(self) -> str:
        return say(f"quotations-difference-{self.kind}", quoted=self.quoted, expected=self.expected)


class Correction(Frozen):
    """The words that the quotation should have had, in both spellings."""

    reference: str
    uthmani: str
    modern: str


class Passage(Frozen):
    """A source's own words, to read beside a quotation or a reference."""

    source: str
    """An id of the registry's sources."""
    label: str
    """Where the words stand, as a reader would cite them."""
    text: str
    language: Literal["ar", "en"]
    verse_key: str | None = None
    """The verse or range that the words are, render or comment on."""
    chunk_id: str | None = None
    grade: str | None = None
    """A hadith's, as its source records it."""


class Quotation(Frozen):
    """Quoted words, without their brackets.

    ``places`` has a reference for each place where the words occur (for a misquotation, the
    nearest), a cited one first. ``verse_keys`` has the verses of them all.
    """

    char_start: int
    char_end: int
    text: str
    kind: QuotationKind = "quran"
    verdict: Accuracy
    explanation: str
    verse_keys: tuple[str, ...] = ()
    places: tuple[str, ...] = ()
    differences: tuple[Difference, ...] = ()
    correction: Correction | None = None
    passages: tuple[Passage, ...] = ()
    """What the source has, the best match first."""
    translator: str | None = None
    """The translation that a rendering is most like."""
    readings: tuple[str, ...] = ()
    """The other readings in which words that leave the text of Hafs are right."""
    warning: str | None = None
    """What a reader must know even if the words are right."""

"""Where a verdict's words stand, written so that no corpus text need be kept."""

import hashlib
import re
from collections.abc import Mapping
from typing import NamedTuple

from qbm.errors import ContractError
from qbm.text.verse import Verse
from qbm_loaders.corpus.tafsir.errata import ESCAPED_QUOTE, PLAIN_QUOTE

_WORDS = re.compile(r"(\d+):(\d+):(\d+)(?:-(?:\1:(\d+):)?(\d+))?")
_COMMENT = re.compile(r"([a-z_]+)/(\d+:\d+)/(\d+)-(\d+)/([0-9a-f]{8})")


class WordSpan(NamedTuple):
    """Words of the Quran by number: ``2:153:5``, ``2:153:4-6`` or ``23:1:1-23:2:5``."""

    surah: int
    ayah: int
    first: int
    last_ayah: int
    last: int

    @property
    def key(self) -> str:
        return f"{self.surah}:{self.ayah}"

    def covers(self, other: "WordSpan") -> bool:
        return self.surah == other.surah and self[1:3] <= other[1:3] and other[3:] <= self[3:]

    def offsets(self, quran: Mapping[str, Verse]) -> list[tuple[Verse, int, int]]:
        """The characters that it takes up in each of its verses."""
        pieces = []
        for ayah in range(self.ayah, self.last_ayah + 1):
            verse = quran[f"{self.surah}:{ayah}"]
            first = self.first if ayah == self.ayah else 1
            last = self.last if ayah == self.last_ayah else len(verse.words)
            pieces.append((verse, *verse.span(first, last)))
        return pieces

    def __str__(self) -> str:
        start = f"{self.key}:{self.first}"
        if self.last_ayah != self.ayah:
            return f"{start}-{self.surah}:{self.last_ayah}:{self.last}"
        return start if self.last == self.first else f"{start}-{self.last}"


class CommentSpan(NamedTuple):
    """Characters of a commentary's upstream entry, and a digest of them.

    It names no chunk, so that it outlives a change in the chunking.
    """

    source: str
    entry_key: str
    start: int
    end: int
    digest: str

    def __str__(self) -> str:
        return f"{self.source}/{self.entry_key}/{self.start}-{self.end}/{self.digest}"


Address = WordSpan | CommentSpan


def digest(quote: str) -> str:
    """Of the words as the upstream entry has them."""
    return hashlib.sha256(quote.replace(PLAIN_QUOTE, ESCAPED_QUOTE).encode()).hexdigest()[:8]


def parse_address(text: str) -> Address:
    if words := _WORDS.fullmatch(text):
        surah, ayah, first, last_ayah, last = words.groups()
        return WordSpan(*map(int, (surah, ayah, first, last_ayah or ayah, last or first)))
    if comment := _COMMENT.fullmatch(text):
        return CommentSpan(comment[1], comment[2], int(comment[3]), int(comment[4]), comment[5])
    raise ContractError(f"{text!r} is not an address in the Quran or in a commentary.")

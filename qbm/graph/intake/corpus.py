"""The texts in which quoted words are looked for, and addresses that outlive their chunking."""

import re
from collections.abc import Callable, Collection, Iterable, Mapping
from functools import cached_property
from typing import TYPE_CHECKING, Self

from qbm.graph.commentary import Chunk, chunks_on
from qbm.graph.model import Citation, Frozen
from qbm.registry.sources import QURAN
from qbm.text.arabic import Normalized, fold
from qbm.text.index import QuranIndex
from qbm.text.verse import Verse, Word

if TYPE_CHECKING:
    from qbm.graph.snapshot import Snapshot
    from qbm.graph.store import GraphStore


class Anchor(Frozen):
    """Words, by their offsets in a verse or in a commentary's upstream entry. It names no chunk."""

    source: str
    verse_key: str
    entry_key: str | None = None
    char_start: int
    char_end: int
    quote: str

    @property
    def address(self) -> tuple[str, str, int, int]:
        return self.source, self.entry_key or self.verse_key, self.char_start, self.char_end

    def overlaps(self, other: "Anchor") -> bool:
        shared = max(self.char_start, other.char_start) < min(self.char_end, other.char_end)
        return shared and self.address[:2] == other.address[:2]


class Comment:
    """The chunks of one entry, each at its offset, so that a quotation may run over a chunk end."""

    def __init__(self, source: str, verse_key: str, chunks: Iterable[Chunk]) -> None:
        self.source, self.verse_key = source, verse_key
        self.chunks = sorted(chunks, key=lambda chunk: chunk.entry_start)
        self.entry_key = self.chunks[0].entry_key
        self.text = ""
        for chunk in self.chunks:
            self.text = self.text[: chunk.entry_start].ljust(chunk.entry_start) + chunk.text

    @cached_property
    def normalized(self) -> Normalized:
        return Normalized(self.text)

    def cite(self, start: int, end: int) -> list[Citation]:
        """Nothing, if the digital text is faulty there."""
        pieces = []
        for chunk in self.chunks:
            first = max(start - chunk.entry_start, 0)
            last = min(end - chunk.entry_start, len(chunk.text))
            if first < last:
                if not chunk.is_sound(first, last):
                    return []
                pieces.append(
                    Citation(
                        verse_key=self.verse_key,
                        source=self.source,
                        chunk_id=chunk.id,
                        char_start=first,
                        char_end=last,
                        quote=chunk.text[first:last],
                    )
                )
        return pieces


class Corpus:
    """Keeps all that it reads, so make one for each task."""

    def __init__(
        self,
        verses: Mapping[str, Verse],
        commentaries: Collection[str],
        chunks_on: Callable[[str, str], Iterable[Chunk]],
    ) -> None:
        self.verses = verses
        self.commentaries = commentaries
        self._chunks_on = chunks_on
        self._indexed: Callable[[], QuranIndex] = lambda: QuranIndex(verses.values())
        self._comments: dict[tuple[str, str], list[Comment]] = {}

    @classmethod
    def stored(
        cls, store: "GraphStore", verses: Mapping[str, Verse], commentaries: Collection[str]
    ) -> Self:
        return cls(verses, commentaries, lambda source, key: chunks_on(store, key, [source]))

    @classmethod
    def of(cls, snapshot: "Snapshot") -> Self:
        corpus = cls.stored(snapshot.store, snapshot.verses, snapshot.build.sources)
        corpus._indexed = lambda: snapshot.index
        return corpus

    @classmethod
    def of_texts(cls, texts: Mapping[str, str]) -> Self:
        """From bare texts, by verse key and by chunk id."""
        verses, chunks = {}, dict[tuple[str, str], list[Chunk]]()
        for place, text in texts.items():
            if chunk := chunk_place(place):
                chunks.setdefault(chunk, []).append(
                    Chunk(place, chunk[0], chunk[1:], place, 0, text)
                )
            else:
                tokens = Normalized(text).tokens()
                words = tuple(Word(t.start, t.end, t.text, "", "", 0, False) for t in tokens)
                verses[place] = Verse(place, text, "", "", False, words)
        return cls(verses, {source for source, _ in chunks}, lambda *at: chunks.get(at, []))

    @cached_property
    def index(self) -> QuranIndex:
        return self._indexed()

    def comments(self, source: str, verse_key: str) -> list[Comment]:
        if (source, verse_key) not in self._comments:
            entries: dict[str, list[Chunk]] = {}
            for chunk in self._chunks_on(source, verse_key):
                entries.setdefault(chunk.entry_key, []).append(chunk)
            self._comments[source, verse_key] = [
                Comment(source, verse_key, chunks) for chunks in entries.values()
            ]
        return self._comments[source, verse_key]

    def anchor(self, citation: Citation) -> Anchor:
        entry_key, shift = None, 0
        if citation.chunk_id:
            entry_key, shift = next(
                (chunk.entry_key, chunk.entry_start)
                for comment in self.comments(citation.source, citation.verse_key)
                for chunk in comment.chunks
                if chunk.id == citation.chunk_id
            )
        return Anchor(
            source=citation.source,
            verse_key=citation.verse_key,
            entry_key=entry_key,
            char_start=citation.char_start + shift,
            char_end=citation.char_end + shift,
            quote=citation.quote,
        )

    def cite(self, anchor: Anchor) -> list[Citation]:
        """An anchor's words as they are stored now, even if they have moved. None if gone."""
        if anchor.source == QURAN:
            verse = self.verses.get(anchor.verse_key)
            span = _span_now(anchor, verse.text) if verse else None
            return [cite_verse(verse, *span)] if verse and span else []
        comments = self.comments(anchor.source, anchor.verse_key)
        for comment in sorted(comments, key=lambda c: c.entry_key != anchor.entry_key):
            if span := _span_now(anchor, comment.text):
                return comment.cite(*span)
        return []


def cite_verse(verse: Verse, start: int, end: int) -> Citation:
    quote = verse.text[start:end]
    return Citation(verse_key=verse.key, char_start=start, char_end=end, quote=quote)


def chunk_place(chunk_id: str) -> tuple[str, str] | None:
    """The commentary and the verse that a chunk's id names."""
    match = re.fullmatch(r"([a-z_]+):(\d+:\d+):\d+", chunk_id)
    return (match[1], match[2]) if match else None


def _span_now(anchor: Anchor, text: str) -> tuple[int, int] | None:
    start, end = anchor.char_start, anchor.char_end
    if 0 <= start < end <= len(text) and fold(text[start:end]) == fold(anchor.quote):
        return start, end
    spans = Normalized(text).find(anchor.quote)
    return spans[0] if len(spans) == 1 else None

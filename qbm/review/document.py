"""A manuscript, read once and never changed."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from math import ceil
from typing import Literal, NamedTuple

from qbm.messages import Language, say

Format = Literal["docx", "pdf", "markdown", "text"]
Kind = Literal["title", "heading", "body", "list", "quote", "caption", "table", "footnote", "code"]
Role = Literal[
    "front",
    "abstract",
    "introduction",
    "background",
    "methods",
    "results",
    "discussion",
    "limitations",
    "conclusion",
    "references",
    "back",
    "other",
]
Unread = Callable[[], str] | None
"""Says what a reader left out, once the manuscript's language is known."""

WORDS_A_PAGE = 400
LONG_OVER_PAGES = 50
SHORT_UNDER_PARAGRAPHS = 5


class Cell(NamedTuple):
    table: int
    row: int
    column: int


class NoteCall(NamedTuple):
    """Where in a paragraph a footnote is called."""

    offset: int
    note: str


@dataclass(frozen=True, kw_only=True)
class Block:
    """A paragraph as a reader finds it."""

    text: str
    kind: Kind = "body"
    level: int = 0
    """Of a heading, from 1. It is 0 where the file does not say."""
    position: int = 0
    """In a DOCX file, its index in ``readers.docx.WordText``."""
    page: int | None = None
    cell: Cell | None = None
    note: str | None = None
    """Of a footnote, the name by which it is called."""
    calls: tuple[NoteCall, ...] = ()


@dataclass(frozen=True)
class PlacedSentence:
    """Offsets are code points into the paragraph's text, end-exclusive."""

    id: str
    paragraph_id: str
    start: int
    end: int
    text: str


@dataclass(frozen=True, kw_only=True)
class Paragraph(Block):
    id: str
    section_id: str
    role: Role
    arabic: bool
    sentences: tuple[PlacedSentence, ...]

    def sentence_at(self, offset: int) -> PlacedSentence:
        return self.sentences[
            max(bisect_right(self.sentences, offset, key=lambda s: s.start) - 1, 0)
        ]

    @property
    def place(self) -> str:
        """Where it stands, for a person."""
        if self.page:
            return say("manuscript-page", number=str(self.page))
        return say("manuscript-paragraph", number=self.id.lstrip("p_0"))

    @property
    def is_prose(self) -> bool:
        """Whether it is the author's running text."""
        return self.kind in ("body", "list") and self.role not in ("references", "back")


@dataclass(frozen=True)
class Section:
    """A heading and what follows it, up to the next heading of any level."""

    id: str
    title: str
    role: Role
    paragraphs: tuple[Paragraph, ...]


@dataclass(frozen=True)
class Document:
    name: str
    format: Format
    sections: tuple[Section, ...]
    notes: tuple[str, ...] = ()
    """What the reader could not read."""

    @cached_property
    def paragraphs(self) -> tuple[Paragraph, ...]:
        return tuple(paragraph for section in self.sections for paragraph in section.paragraphs)

    @cached_property
    def order(self) -> dict[str, int]:
        """The index of each paragraph, by its id."""
        return {paragraph.id: index for index, paragraph in enumerate(self.paragraphs)}

    def paragraph(self, paragraph_id: str) -> Paragraph:
        return self.paragraphs[self.order[paragraph_id]]

    @cached_property
    def prose(self) -> tuple[Paragraph, ...]:
        return tuple(paragraph for paragraph in self.paragraphs if paragraph.is_prose)

    @cached_property
    def roles(self) -> frozenset[Role]:
        return frozenset(section.role for section in self.sections)

    @cached_property
    def words(self) -> int:
        return sum(len(paragraph.text.split()) for paragraph in self.paragraphs)

    @cached_property
    def arabic(self) -> bool:
        """Whether the writer's own words are mostly Arabic. A paper may quote more than it says."""
        own = [p for p in self.prose if not p.text.startswith(("﴿", "{", "«"))]
        text = own or self.prose or self.paragraphs
        return sum(len(p.text.split()) * (1 if p.arabic else -1) for p in text) > 0

    @property
    def language(self) -> Language:
        """That in which its review is written."""
        return "ar" if self.arabic else "en"

    @property
    def pages(self) -> int:
        return max(p.page or 0 for p in self.paragraphs) or ceil(self.words / WORDS_A_PAGE)

    @property
    def title(self) -> str | None:
        return next((p.text for p in self.paragraphs if p.kind == "title"), None)

    @property
    def opening(self) -> Paragraph:
        """The title, or else the abstract: where a finding on what is missing is anchored."""
        titles = [p for p in self.paragraphs if p.kind == "title"]
        abstract = [p for p in self.prose if p.role == "abstract"]
        return (titles or abstract or self.paragraphs)[0]

    @property
    def is_long(self) -> bool:
        return self.pages > LONG_OVER_PAGES

    @property
    def is_short(self) -> bool:
        return len(self.prose) < SHORT_UNDER_PARAGRAPHS

    @property
    def is_structured(self) -> bool:
        return sum(paragraph.kind == "heading" for paragraph in self.paragraphs) >= 2

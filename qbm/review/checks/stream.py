"""A manuscript as one text for the verifier, and the way back to its paragraphs."""

from bisect import bisect_right
from collections import defaultdict
from typing import NamedTuple

from qbm.review.document import Document, Paragraph
from qbm.review.findings import TextAnchor
from qbm.review.grounding import anchor
from qbm.text.citations import find_citations
from qbm.verifier.sources.commentators import cited_commentary

_LONGEST_REFERENCE, _LONGEST_SOURCE = 60, 200
_CLOSING = tuple('﴾﴿»”"})')


class _Piece(NamedTuple):
    at: int
    paragraph: Paragraph
    start: int
    end: int


class Stream:
    """A note or a cell that gives a quotation's reference stands in brackets after it."""

    def __init__(self, document: Document) -> None:
        self._parts: list[str] = []
        self._pieces: list[_Piece] = []
        self._length = 0
        notes: dict[str | None, list[Paragraph]] = defaultdict(list)
        for paragraph in document.paragraphs:
            notes[paragraph.note].append(paragraph)
        moved: set[str] = set()
        previous = None
        for paragraph in document.paragraphs:
            if paragraph.kind == "code" or paragraph.id in moved:
                continue
            if _cites_cell(paragraph, previous):
                self._take_aside(paragraph)
                previous = None
                continue
            self._add(
                ": " if previous and _cites_cell(previous, paragraph) else _gap(previous, paragraph)
            )
            done = 0
            for offset, name in paragraph.calls:
                note = next(iter(notes[name]), None)
                if note and note.id not in moved and _gives_reference(note, paragraph, offset):
                    moved.add(note.id)
                    self._take(paragraph, done, offset)
                    self._take_aside(note)
                    done = offset
            self._take(paragraph, done, len(paragraph.text))
            previous = paragraph
        self.text = "".join(self._parts)

    def paragraph(self, offset: int) -> Paragraph:
        return self._piece(offset).paragraph

    def anchor(self, start: int, end: int) -> TextAnchor:
        """The span, as far as it goes in the paragraph in which it starts."""
        at, paragraph, first, last = self._piece(start)
        return anchor(paragraph, min(first + start - at, last - 1), min(first + end - at, last))

    def _piece(self, offset: int) -> _Piece:
        return self._pieces[bisect_right(self._pieces, offset, key=lambda piece: piece.at) - 1]

    def _take(self, paragraph: Paragraph, start: int, end: int) -> None:
        if start < end:
            self._pieces.append(_Piece(self._length, paragraph, start, end))
            self._add(paragraph.text[start:end])

    def _take_aside(self, reference: Paragraph) -> None:
        bracketed = reference.text.lstrip().startswith(("(", "["))
        self._add(" " if bracketed else " (")
        self._take(reference, 0, len(reference.text.rstrip(". ")))
        self._add(" " if bracketed else ") ")

    def _add(self, text: str) -> None:
        self._parts.append(text)
        self._length += len(text)


def _cites_cell(cell: Paragraph, other: Paragraph | None) -> bool:
    """Whether a cell holds only a reference, beside a cell that may hold its verse."""
    if not (cell.cell and other and other.cell and cell.cell[:2] == other.cell[:2]):
        return False
    short = len(cell.text) < _LONGEST_REFERENCE and len(other.text.split()) > 2
    return short and bool(find_citations(f"({cell.text})"))


def _gap(previous: Paragraph | None, paragraph: Paragraph) -> str:
    """A single break keeps a quotation with the reference under it, or with its own rest."""
    if not previous:
        return "\n\n"
    unclosed = previous.text.count("﴿") > previous.text.count("﴾")
    source = len(paragraph.text) < _LONGEST_REFERENCE and paragraph.text.lstrip().startswith(
        tuple("([—–-")
    )
    return "\n" if unclosed or source or previous.text.rstrip().endswith(":") else "\n\n"


def _gives_reference(note: Paragraph, paragraph: Paragraph, offset: int) -> bool:
    before = paragraph.text[:offset].rstrip(" .,،(")
    if not before.endswith(_CLOSING):
        return False
    quoted = before.endswith(tuple('»”"')) and len(note.text) < _LONGEST_SOURCE
    if quoted and cited_commentary(note.text):
        return True
    citations = find_citations(note.text)
    return bool(citations) and len(note.text[: citations[0].start].strip(" ([).")) < 16

"""A document's paragraphs, gathered again into its tables."""

from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from qbm.review.document import Document, Paragraph


class Passage(NamedTuple):
    """One paragraph, or all those of a table."""

    paragraphs: list[Paragraph]

    @property
    def rows(self) -> list[list[list[Paragraph]]]:
        """The paragraphs of each cell. There are no rows unless it is a table."""
        cells = [(p.cell, p) for p in self.paragraphs if p.cell]
        width = max((cell.column + 1 for cell, _ in cells), default=0)
        rows: dict[int, list[list[Paragraph]]] = {}
        for cell, paragraph in cells:
            rows.setdefault(cell.row, [[] for _ in range(width)])[cell.column].append(paragraph)
        return list(rows.values())


def passages(document: Document) -> Iterator[Passage]:
    for _, group in groupby(document.paragraphs, lambda p: p.cell.table if p.cell else p.id):
        yield Passage(list(group))


def note_numbers(document: Document) -> dict[str, int]:
    """The number of each footnote, in the order of their calls."""
    called = (call.note for paragraph in document.paragraphs for call in paragraph.calls)
    written = (paragraph.note for paragraph in document.paragraphs if paragraph.note)
    return {note: number for number, note in enumerate(dict.fromkeys([*called, *written]), 1)}

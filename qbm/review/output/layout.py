"""A document's paragraphs, gathered again into its tables."""

from collections.abc import Iterator
from itertools import groupby

from qbm.review.document import Document, Paragraph

Rows = list[list[list[Paragraph]]]


def passages(document: Document) -> Iterator[tuple[list[Paragraph], Rows]]:
    """Each paragraph alone, or all those of a table, with the paragraphs of each of its cells."""
    for _, group in groupby(document.paragraphs, lambda p: p.cell.table if p.cell else p.id):
        paragraphs, rows = list(group), dict[int, list[list[Paragraph]]]()
        cells = [(p.cell, p) for p in paragraphs if p.cell]
        width = max((cell.column + 1 for cell, _ in cells), default=0)
        for cell, paragraph in cells:
            rows.setdefault(cell.row, [[] for _ in range(width)])[cell.column].append(paragraph)
        yield paragraphs, list(rows.values())

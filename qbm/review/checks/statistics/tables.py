"""Reads the tests that tables report, a column for each figure."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby

from qbm.cancellation import watched
from qbm.review.checks.statistics.model import (
    PATTERNS,
    Figure,
    PlacedTest,
    Statistic,
    Test,
    degrees,
    figure,
    kind_of,
)
from qbm.review.document import Paragraph
from qbm.review.findings import TextAnchor
from qbm.review.grounding import anchor
from qbm.text.plain import plain


class _Row:
    def __init__(self, cells: Sequence[Paragraph]) -> None:
        self.cells = {p.cell.column: p for p in cells if p.cell}
        self.texts: dict[int, str] = {}
        for p in cells:
            column = p.cell.column if p.cell else 0
            self.texts[column] = " ".join(f"{self.texts.get(column, '')} {plain(p.text)}".split())
        self.last = max(self.cells)

    def columns(self, pattern: str) -> list[int]:
        return [at for at, text in self.texts.items() if PATTERNS[pattern].fullmatch(text)]

    def number(self, column: int) -> re.Match[str] | None:
        return PATTERNS["cell"].fullmatch(self.texts.get(column, ""))

    def says(self, pattern: str) -> bool:
        return any(map(PATTERNS[pattern].search, self.texts.values()))


def read_tables(paragraphs: Sequence[Paragraph]) -> Iterator[PlacedTest]:
    for header, row, below in _rows(paragraphs):
        yield from _tests(header, row, below)


def read_p_cells(
    paragraphs: Sequence[Paragraph],
) -> Iterator[tuple[str, Figure | None, TextAnchor]]:
    """Each cell with a digit in a column of p-values, and its figure if that can be read."""
    for header, row, _ in _rows(paragraphs):
        shift = max(row.last - header.last, 0)
        for column in (column + shift for column in header.columns("p_column")):
            if re.search(r"\d", row.texts.get(column, "")):
                p = row.number(column)
                yield "p", figure(p) if p and not shift else None, anchor(row.cells[column])


def _rows(paragraphs: Sequence[Paragraph]) -> Iterator[tuple[_Row, _Row, list[_Row]]]:
    """Each row under a header that names a p-value, with that header and the next rows."""
    cells = sorted((p for p in paragraphs if p.cell), key=lambda p: p.cell or ())
    for _, table in groupby(cells, key=lambda p: p.cell and p.cell.table):
        rows = [_Row(list(row)) for _, row in groupby(table, key=lambda p: p.cell and p.cell.row)]
        header = None
        for at, row in enumerate(watched(rows)):
            if row.columns("p_column"):
                header = row
            elif header:
                yield header, row, rows[at + 1 : at + 9]


def _tests(header: _Row, row: _Row, below: Sequence[_Row]) -> Iterator[PlacedTest]:
    shift = max(row.last - header.last, 0)
    named = header.columns("name_column") or header.columns("statistic_column")
    floor = -1
    for p_column in header.columns("p_column"):
        columns = [column for column in named if floor < column < p_column]
        beside = range(floor + 1, p_column + (2 if len(header.columns("p_column")) == 1 else 0))
        floor, p = p_column, row.number(p_column + shift)
        if not p or not columns:
            continue
        column = columns[-1]
        if not (read := _statistic(header.texts[column], row, column + shift)):
            continue
        kind, value, written = read
        given = [c + shift for c in header.columns("df_column") if c in beside]
        written = written or "; ".join(row.texts.get(c, "") for c in given)
        if kind == "F" and len(given) == 1 and len(degrees(written, kind)) == 1:
            written += f"; {_error_degrees(below, given[0])}"
        sizes = [c + shift for c in header.columns("size_column") if c in beside]
        if kind in ("r", "rs") and not written and len(sizes) == 1:
            written = f"n = {row.texts.get(sizes[0], '')}"
        test = Test(kind, figure(value), degrees(written, kind), figure(p))
        where, p_cell = (anchor(row.cells[at + shift]) for at in (column, p_column))
        yield PlacedTest(test, where, p_cell, "", not shift)


def _statistic(heading: str, row: _Row, column: int) -> tuple[Statistic, re.Match[str], str] | None:
    """Its kind, its value and any degrees of freedom, from the cell, its heading or its row."""
    if whole := PATTERNS["head"].fullmatch(row.texts.get(column, "").rstrip("* ")):
        return kind_of(whole), whole, whole["bracketed"] or whole["subscript"] or ""
    names = map(PATTERNS["name_column"].fullmatch, (heading, *row.texts.values()))
    name, value = next(filter(None, names), None), row.number(column)
    if not name or not value:
        return None
    in_cell = value["df"] if name["with_df"] else ""
    return kind_of(name), value, name["bracketed"] or name["subscript"] or in_cell or ""


def _error_degrees(below: Sequence[_Row], column: int) -> str:
    """In an analysis of variance they stand in a later row, whose empty cells may be lost."""
    for row in below:
        if row.says("error_row"):
            text = row.texts.get(column, "")
            whole = [cell for cell in row.texts.values() if cell.isdigit()]
            return text if text.isdigit() else whole[0] if len(whole) == 1 else ""
        if row.says("total_row"):
            break
    return ""

"""Text files and tables, as people and spreadsheets really save them."""

import csv
import io
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple
from zipfile import BadZipFile

from charset_normalizer import from_bytes

from qbm.errors import InvalidInputError
from qbm.text.arabic import fold

MAX_FILE_BYTES = 50_000_000
_ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp1256", "cp1252"]
_SEPARATORS = ",;\t|،؛"
_HEADER_WITHIN = 30

Columns = Mapping[str, Sequence[str]]
"""The columns that a reader wants, each with the other headings that people give it."""


class TableRow(NamedTuple):
    number: int
    """As a spreadsheet numbers it."""
    cells: dict[str, str]


def read_bytes(path: Path, limit: int = MAX_FILE_BYTES) -> bytes:
    try:
        with path.open("rb") as file:
            content = file.read(limit + 1)
    except OSError as error:
        raise InvalidInputError(f"Cannot read {path}: {error.strerror}.") from error
    if len(content) > limit:
        raise InvalidInputError(f"{path} is over the limit of {limit:,} bytes.")
    return content


def decode(content: bytes, name: str) -> str:
    text = from_bytes(content, cp_isolation=_ENCODINGS, threshold=1).best()
    if text is None:
        raise InvalidInputError(f"{name} is not text. Save it as UTF-8.")
    return str(text)


def read_text(path: Path, limit: int = MAX_FILE_BYTES) -> str:
    return decode(read_bytes(path, limit), str(path))


def read_rows(path: Path, columns: Columns, required: Sequence[str]) -> list[TableRow]:
    """The rows under the first header that has the required columns, from CSV, TSV or XLSX.

    Titles above it, empty rows and repeats of it are passed over. An absent cell is empty.
    """
    names = {fold(other): name for name, others in columns.items() for other in (name, *others)}
    tables = _sheets(path) if path.suffix.lower() == ".xlsx" else _separated(path)
    for table in tables:
        for start, header in enumerate(table[:_HEADER_WITHIN], 1):
            found = [names.get(fold(cell)) for cell in header]
            if not set(required) <= set(found):
                continue
            if twice := [name for name in columns if found.count(name) > 1]:
                raise InvalidInputError(f"{path}, row {start}: two columns stand for {twice[0]}.")
            return [
                TableRow(
                    number,
                    dict.fromkeys(columns, "")
                    | {name: cell.strip() for name, cell in zip(found, row, strict=False) if name},
                )
                for number, row in enumerate(table[start:], start + 1)
                if any(map(str.strip, row)) and row != header
            ]
    raise InvalidInputError(f"{path} has no header with the columns {', '.join(required)}.")


def _separated(path: Path) -> Iterator[list[list[str]]]:
    """The file as each separator would split it. The header shows which one is right."""
    text = read_text(path)
    csv.field_size_limit(MAX_FILE_BYTES)
    for separator in _SEPARATORS:
        yield list(
            csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True)
        )


def _sheets(path: Path) -> Iterator[list[list[str]]]:
    from openpyxl import load_workbook  # Slow to import.

    try:
        book = load_workbook(io.BytesIO(read_bytes(path)), read_only=True, data_only=True)
    except (BadZipFile, KeyError, OSError) as error:
        raise InvalidInputError(f"{path} is not an Excel workbook, or has a password.") from error
    for sheet in book:
        yield [["" if cell is None else str(cell) for cell in row] for row in sheet.values]

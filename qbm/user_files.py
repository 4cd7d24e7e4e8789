"""Text files and tables, as people and spreadsheets really save them."""

import csv
import io
import zlib
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple
from zipfile import BadZipFile, ZipFile

from charset_normalizer import from_bytes

from qbm.errors import InvalidInputError
from qbm.text.arabic import fold

MAX_FILE_BYTES = 50_000_000
_ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp1256", "cp1252"]
_SEPARATORS = ",;\t|،؛"
_HEADER_WITHIN = 30
_MAX_UNPACKED = 4 * MAX_FILE_BYTES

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
    readings = from_bytes(content, cp_isolation=_ENCODINGS, threshold=1)
    # Statistical symbols look like noise to the ranking, but UTF-8 is never valid by chance.
    text = min(readings, key=lambda reading: reading.encoding != "utf_8", default=None)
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
    read = sheets if path.suffix.lower() == ".xlsx" else splittings
    fault = f"{path} has no header with the columns {', '.join(required)}."
    for _, table in read(read_bytes(path), str(path)):
        for start, header in enumerate(table[:_HEADER_WITHIN], 1):
            found = [names.get(fold(cell)) for cell in header]
            if not set(required) <= set(found):
                continue
            if twice := [name for name in columns if found.count(name) > 1]:
                raise InvalidInputError(f"{path}, row {start}: two columns stand for {twice[0]}.")
            below = enumerate(table[start:], start + 1)
            if wide := next((n for n, row in below if "".join(row[len(header) :]).strip()), 0):
                # A lone heading fits any separator, so another may yet be right.
                fault = f"{path}: row {wide} has more cells than the header. Quote its text."
                break
            return [
                TableRow(
                    number,
                    dict.fromkeys(columns, "")
                    | {name: cell.strip() for name, cell in zip(found, row, strict=False) if name},
                )
                for number, row in enumerate(table[start:], start + 1)
                if any(map(str.strip, row)) and row != header
            ]
    raise InvalidInputError(fault)


def splittings(content: bytes, name: str) -> Iterator[tuple[str, list[list[str]]]]:
    """Each separator, and the file as it would split it. The header shows which one is right."""
    text = decode(content, name)
    csv.field_size_limit(MAX_FILE_BYTES)
    for separator in _SEPARATORS:
        lines = io.StringIO(text, newline="")
        yield separator, list(csv.reader(lines, delimiter=separator, skipinitialspace=True))


def sheets(content: bytes, name: str) -> Iterator[tuple[str, list[list[str]]]]:
    """Each sheet's title and cells."""
    from openpyxl import load_workbook  # Slow to import.

    try:
        if sum(part.file_size for part in ZipFile(io.BytesIO(content)).filelist) > _MAX_UNPACKED:
            raise InvalidInputError(f"{name} unpacks to over {_MAX_UNPACKED:,} bytes.")
        for sheet in load_workbook(io.BytesIO(content), read_only=True, data_only=True):
            # Some programs record a wrong size, which would cut the sheet short.
            sheet.reset_dimensions()
            cells = [["" if cell is None else str(cell) for cell in row] for row in sheet.values]
            yield sheet.title, cells
    except (BadZipFile, KeyError, OSError, SyntaxError, zlib.error) as error:
        raise InvalidInputError(f"{name} is not an Excel workbook, or has a password.") from error

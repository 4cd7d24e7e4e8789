"""The one reader of users' text files and tables. It reads all of a file, or says why it cannot."""

import csv
import io
import json
import re
import zlib
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import count, islice
from pathlib import Path, PurePath
from typing import Any, BinaryIO, NamedTuple
from zipfile import BadZipFile, ZipFile

from charset_normalizer import from_bytes

from qbm.errors import InvalidInputError
from qbm.messages import listed, say
from qbm.text.arabic import fold

MAX_FILE_BYTES = 50_000_000
MAX_ROWS = 100_000
JSON_LINES = (".jsonl", ".ndjson")
ZIP, OLD_OFFICE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"

_MAX_UNPACKED = 4 * MAX_FILE_BYTES
_MAX_TITLES = 10
_HEAD = 100
_ONE_COLUMN = "\x1f"
_BLANK = re.compile(r"\s*(?:```\w*\s*)?")
"""An empty row, or the fence around a table that was copied from a chat."""
_SEPARATORS = _ONE_COLUMN + ",;\t|،؛"
_ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp1256", "cp1252"]
_FILLED_ROW_END = re.compile(rb"</(?:v|is)></c>(?:<c [^>]*/>)*</row>")
# What no one writes, and what is left of text that was saved or read in the wrong encoding.
_NOISE = (
    r"\x00",  # A binary file, or UTF-16 without its mark.
    r"\x06(?:.\x06){3}",  # The same, all in Arabic.
    r"[ØÙطظ](?:[^\x00-\x7f] ?[ØÙطظ]){4}",  # UTF-8 that is damaged, or was encoded twice.
    r"[À-ÖØ-ö][À-ÖØ-ö]{3} [À-ÖØ-ö]{2}|[çèéêë][ء-ي]",  # Another code page.
    r"[?\ufffd][?\ufffd](?: [?\ufffd]{2,20}){2}",  # Arabic saved in a Western one.
)

Columns = Mapping[str, Sequence[str]]
"""The columns that a reader wants, each with the other headings that people give it."""
Rows = dict[int, list[str]]
"""Those that are not empty, as a spreadsheet numbers them."""


class Sheet(NamedTuple):
    title: str | None
    rows: Rows


class TableRow(NamedTuple):
    number: int
    cells: dict[str, str]
    place: str
    """The file, sheet and row, for a message."""
    sheet: str | None = None
    """Where the workbook has several."""


def read_bytes(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            return within_limit(file, str(path))
    except OSError as error:
        raise InvalidInputError(say("file-unreadable", name=path, cause=error.strerror)) from error


def within_limit(file: BinaryIO, name: str) -> bytes:
    if len(content := file.read(MAX_FILE_BYTES + 1)) > MAX_FILE_BYTES:
        raise InvalidInputError(say("file-too-large", name=name, limit=MAX_FILE_BYTES))
    return content


def decode(content: bytes, name: str) -> str:
    readings = from_bytes(content, cp_isolation=_ENCODINGS, threshold=1)
    # Statistical symbols look like noise to the ranking, but UTF-8 is never valid by chance.
    reading = min(readings, key=lambda reading: reading.encoding != "utf_8", default=None)
    if reading is None:
        raise InvalidInputError(say("file-not-text", name=name))
    text = str(reading)
    if noise := next(filter(None, (re.search(pattern, text) for pattern in _NOISE)), None):
        line = text.count("\n", 0, noise.start()) + 1
        raise InvalidInputError(say("file-noise", name=name, line=line))
    return text


def json_lines(content: bytes, name: str) -> Iterator[tuple[int, str, dict[str, Any]]]:
    """Each line's number, its place for a message, and its object."""
    for number, line in enumerate(io.StringIO(decode(content, name), newline=None), 1):
        if line.strip():
            place = say("file-line", name=name, line=number)
            try:
                record = json.loads(line)
                json.dumps(record, ensure_ascii=False).encode()
            except (ValueError, RecursionError) as error:
                raise InvalidInputError(say("file-not-json", name=place)) from error
            if not isinstance(record, dict):
                raise InvalidInputError(say("file-not-an-object", name=place))
            yield number, place, record


def read_sheets(content: bytes, name: str, is_header: Callable[[list[str]], object]) -> list[Sheet]:
    """Each sheet of a workbook that holds anything, or the one table of a CSV or TSV file."""
    if content.startswith(OLD_OFFICE):
        raise InvalidInputError(say("file-old-workbook", name=name))
    if content.startswith(ZIP):
        sheets = _workbook(content, name)
    else:
        sheets = [Sheet(None, _separated(decode(content, name), name, is_header))]
    sheets = [sheet for sheet in sheets if sheet.rows]
    check_rows(sum(len(sheet.rows) - 1 for sheet in sheets), name)
    return sheets


def check_rows(rows: int, name: str) -> None:
    if rows > MAX_ROWS:
        raise InvalidInputError(say("file-too-many-rows", name=name, limit=MAX_ROWS))


def read_rows(
    content: bytes, name: str, columns: Columns, required: Sequence[str]
) -> list[TableRow]:
    """Every row of every sheet, or every line of JSON. An absent cell is empty."""
    names = {fold(other): key for key, others in columns.items() for other in (key, *others)}

    def keys(headings: Sequence[str]) -> list[str]:
        return [names.get(fold(heading[:_HEAD]), "") for heading in headings]

    def header(cells: Sequence[str]) -> list[str]:
        return found if set(required) <= set(found := keys(cells)) else []

    def row(
        number: int, place: str, found: list[str], cells: Sequence[str], sheet: str | None = None
    ) -> TableRow:
        if twice := [key for key in columns if found.count(key) > 1]:
            raise InvalidInputError(say("file-column-twice", place=place, column=twice[0]))
        given = {key: cell.strip() for key, cell in zip(found, cells, strict=False) if key}
        return TableRow(number, dict.fromkeys(columns, "") | given, place, sheet)

    rows = []
    if PurePath(name).suffix.lower() in JSON_LINES:
        for number, place, record in json_lines(content, name):
            fields = {field: value for field, value in record.items() if value is not None}
            found = keys(list(fields))
            texts = {k for k, v in zip(found, fields.values(), strict=True) if isinstance(v, str)}
            if missing := [key for key in required if key not in texts]:
                raise InvalidInputError(say("file-no-field", place=place, field=missing[0]))
            rows.append(row(number, place, found, list(map(_cell, fields.values()))))
    else:
        sheets = read_sheets(content, name, header)
        for sheet in sheets:
            title = sheet.title if sheets[1:] else None
            where = say("file-sheet", name=name, sheet=title) if title else name
            if not any(map(header, islice(sheet.rows.values(), _MAX_TITLES + 1))):
                raise InvalidInputError(say("file-no-header", name=where, columns=listed(required)))
            rows += [row(*under, title) for under in _under_headers(sheet, where, header)]
    if not rows:
        raise InvalidInputError(say("file-no-rows", name=name))
    return rows


def _under_headers(
    sheet: Sheet, name: str, header: Callable[[list[str]], list[str]]
) -> Iterator[tuple[int, str, list[str], list[str]]]:
    """Each row with its header. Titles are passed over, and a further header begins a new table."""
    keys, width = list[str](), 0
    for number, cells in sheet.rows.items():
        if (found := header(cells)) and len(set(found) - {""}) >= len(set(keys) - {""}):
            keys, width = found, max(n for n, cell in enumerate(cells, 1) if cell.strip())
        elif keys:
            place = say("file-row", name=name, row=number)
            if "".join(cells[width:]).strip():
                raise InvalidInputError(say("file-row-too-wide", place=place))
            yield number, place, keys, cells


def _cell(value: object) -> str:
    if isinstance(value, list):
        return " ".join(map(str, value))
    return "" if value is None else str(value)


def _filled(numbered: Iterable[tuple[int, list[str]]]) -> Rows:
    """No more are read than show that there are too many."""
    filled = ((number, row) for number, row in numbered if not _BLANK.fullmatch("".join(row)))
    return dict(islice(filled, MAX_ROWS + 2))


def _separated(text: str, name: str, is_header: Callable[[list[str]], object]) -> Rows:
    csv.field_size_limit(MAX_FILE_BYTES)

    def split(text: str, separator: str, strict: bool = False) -> Iterator[list[str]]:
        lines = io.StringIO(text, newline="")
        return csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=strict)

    def fit(separator: str) -> tuple[int, int]:
        """The right one gives the earliest header, and the widest."""
        head = enumerate(islice(split(text[: 1000 * _HEAD], separator), _HEAD))
        return next(((-n, len(row)) for n, row in head if is_header(row)), (-_HEAD, 0))

    def plain() -> Iterator[list[str]]:
        return (line.rstrip("\n").split(separator) for line in io.StringIO(text, newline=None))

    separator, numbers = max(_SEPARATORS, key=fit), count(1)
    may_be_plain = separator in ("\t", _ONE_COLUMN)
    try:
        rows = _filled(zip(numbers, split(text, separator, strict=True), strict=False))
    except csv.Error:
        faulty = next(numbers) - 1
    else:
        # Two stray marks make one cell of the rows between them, though each line is a whole row.
        faulty = next((n for n, row in rows.items() if re.search("[\r\n]", "".join(row))), 0)
        widths = {len(row) for row in _filled(enumerate(plain())).values()} if faulty else set()
        if len(widths) != 1 or min(widths) < (2 if may_be_plain else 3):
            return rows
    if may_be_plain:
        # Many programs write TSV with no quoting at all. Its quotation marks are then the text's.
        return _filled(enumerate(plain(), 1))
    raise InvalidInputError(say("file-quoting", place=say("file-row", name=name, row=faulty)))


def _workbook(content: bytes, name: str) -> list[Sheet]:
    from openpyxl import load_workbook  # Slow to import.

    found = []
    try:
        parts = ZipFile(io.BytesIO(content))
        if sum(part.file_size for part in parts.filelist) > _MAX_UNPACKED:
            raise InvalidInputError(say("file-unpacks-too-large", name=name, limit=_MAX_UNPACKED))
        # Reading a row takes a hundred times as long as counting it.
        sheets = (parts.read(p) for p in parts.namelist() if p.startswith("xl/worksheets/sheet"))
        check_rows(sum(len(_FILLED_ROW_END.findall(xml)[1:]) for xml in sheets), name)
        for sheet in load_workbook(io.BytesIO(content), read_only=True, data_only=True):
            # Some programs record a wrong size, which would cut the sheet short.
            sheet.reset_dimensions()
            rows = (list(map(_cell, row)) for row in sheet.values)
            found.append(Sheet(sheet.title, _filled(enumerate(rows, 1))))
    except (BadZipFile, KeyError, OSError, SyntaxError, zlib.error) as error:
        raise InvalidInputError(say("file-not-a-workbook", name=name)) from error
    return found

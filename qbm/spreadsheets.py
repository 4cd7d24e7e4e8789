"""Tables as files: plain CSV for programs, and .xlsx for people's spreadsheets."""

import csv
import io
import re
from collections.abc import Iterable, Mapping, Sequence
from datetime import datetime
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

CSV = "text/csv; charset=utf-8"
XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
Rows = Iterable[Sequence[object]]

_FORMULA = re.compile(r"\s*[=+\-@＝＋－＠]")
_LONGEST_CELL = 32_767


def csv_bytes(header: Sequence[str], rows: Rows) -> bytes:
    """In UTF-8. Only text that a spreadsheet would run as a formula is changed: ' opens it."""

    def cell(value: object) -> object:
        return f"'{value}" if isinstance(value, str) and _FORMULA.match(value) else value

    out = io.StringIO()
    csv.writer(out).writerows(map(cell, row) for row in (header, *rows))
    return out.getvalue().encode()


def xlsx_bytes(sheets: Mapping[str, tuple[Sequence[str], Rows]]) -> bytes:
    """Text stays text, so that 2:153 is no time. The same tables always give the same bytes."""
    from openpyxl import Workbook
    from openpyxl.cell import WriteOnlyCell
    from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE
    from openpyxl.writer.excel import ExcelWriter

    def cell(value: object) -> object:
        if not isinstance(value, str):
            return value
        if len(value) > _LONGEST_CELL:
            value = value[: _LONGEST_CELL - 1] + "…"
        text = WriteOnlyCell(sheet, ILLEGAL_CHARACTERS_RE.sub("\ufffd", value))
        text.data_type = "s"
        return text

    book = Workbook(write_only=True)
    book.properties.creator = "QBM"
    book.properties.created = book.properties.modified = datetime(1980, 1, 1)
    for name, (header, rows) in sheets.items():
        sheet = book.create_sheet(name)
        sheet.freeze_panes = "A2"
        for row in (header, *rows):
            sheet.append(list(map(cell, row)))
    ExcelWriter(book, ZipFile(dated := io.BytesIO(), "w")).save()
    with ZipFile(dated) as source, ZipFile(undated := io.BytesIO(), "w") as target:
        for name in source.namelist():
            target.writestr(ZipInfo(name), source.read(name), ZIP_DEFLATED)
    return undated.getvalue()


def table_of(records: Sequence[Mapping[str, object]]) -> tuple[list[str], Rows]:
    """The header and the rows of records that all have the same fields."""
    return list(records[0]) if records else [], (list(record.values()) for record in records)

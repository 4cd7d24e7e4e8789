"""CSV that is safe to open in a spreadsheet."""

import csv
import io
import re
from collections.abc import Iterable, Sequence

_FORMULA = re.compile(r"\s*[=+\-@＝＋－＠]")
_NUMBER_OR_TIME = re.compile(r"[\s(.]*\d")
_LEFT_TO_RIGHT_MARK = "\u200e"


def csv_bytes(
    header: Sequence[str], rows: Iterable[Sequence[object]], *, excel: bool = True
) -> bytes:
    """A CSV file in UTF-8. Text that would run as a formula gets an apostrophe before it.

    For Excel it has a byte-order mark, without which Arabic is garbled, and text that starts with
    a digit gets an invisible mark, without which ``2:153`` becomes a time. Numbers stay numbers.
    """

    def cell(value: object) -> object:
        if isinstance(value, str) and _FORMULA.match(value):
            return f"'{value}"
        if isinstance(value, str) and excel and _NUMBER_OR_TIME.match(value):
            return _LEFT_TO_RIGHT_MARK + value
        return value

    out = io.StringIO()
    writer = csv.writer(out)
    writer.writerows(map(cell, row) for row in (header, *rows))
    return out.getvalue().encode("utf-8-sig" if excel else "utf-8")

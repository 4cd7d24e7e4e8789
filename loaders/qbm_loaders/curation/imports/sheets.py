"""The rows of a spreadsheet of edges or links, as people save and type them."""

import re
import tomllib
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path

from qbm.errors import InvalidInputError
from qbm.graph.claim import LINK
from qbm.graph.intake.assessment import Cited, Row
from qbm.graph.intake.locating import MAX_QUOTE_LENGTH
from qbm.graph.intake.names import stance_named
from qbm.graph.intake.references import whole_number
from qbm.graph.intake.shapes import Claims
from qbm.registry.names import MAX_NAME_LENGTH, name_key
from qbm.text.arabic import fold, is_arabic
from qbm.text.citations import find_citations
from qbm.user_files import sheets, splittings

Table = Sequence[Sequence[str]]
Header = dict[str, list[int]]
"""For each thing that is read, its columns, best first."""

_NO_HEADER = (
    "has no header that QBM knows. It needs the columns source, relation and target "
    "(المصدر، العلاقة، الهدف), and then verse and quote (الآية، النص)."
)
_EITHER_SOURCE = ("source", "مصدر")
_NOTHING = re.compile(r"[\W_]*|n/?a|none|null|nan", re.I)
_VERSE_NUMBERS = re.compile(r"\d+(?:\s*-\s*\d+)?")
_SHORTEST_VERSE_TEXT = 3


def read_workbook(content: bytes, name: str) -> Claims:
    found = Claims("xlsx", [], [])
    headed = [_read(table, title, found) for title, table in sheets(content, name)]
    if not any(headed):
        raise InvalidInputError(f"{name} {_NO_HEADER}")
    return found


def read_separated(content: bytes, name: str) -> Claims:
    for separator, table in splittings(content, name):
        found = Claims("csv", [], [])
        if _read(table, None, found):
            _check_quoting(table, separator, name)
            return found
    raise InvalidInputError(f"{name} {_NO_HEADER}")


def _check_quoting(table: Table, separator: str, name: str) -> None:
    """A quotation mark that is never closed takes the rows after it into one cell."""
    for number, cells in enumerate(table, 1):
        for line in (line for cell in cells for line in cell.splitlines()[1:]):
            if line.count(separator) >= max(len(cells) - 1, 2) and separator not in "،؛":
                raise InvalidInputError(f"{name}, row {number}: a quotation mark is not closed.")


def _read(table: Table, sheet: str | None, found: Claims) -> bool:
    """Adds a table's rows, and a note on all that is not read. False if it has no header."""
    header: Header = {}
    width, above, unread = 0, [], dict[str, None]()
    for number, cells in enumerate(table, 1):
        if not any(map(fold, cells)):
            continue
        if next_header := _header(cells):
            header, width = next_header, len(cells)
            read = {column for columns in header.values() for column in columns}
            unread |= {c.strip(): None for i, c in enumerate(cells) if i not in read and c.strip()}
        elif header and sheet is None and "".join(cells[width:]).strip():
            fault = "It has more cells than the header. Put its text in quotation marks."
            found.rows.append(Row(number, fault=fault))
        elif header:
            found.rows.append(_row(number, cells, header)._replace(sheet=sheet))
        else:
            above.append(number)
    where = f" of the sheet {sheet!r}" if sheet else ""
    if above and not header:
        found.notes.append(f"The {len(above)} rows{where} are not read: it {_NO_HEADER}")
    elif above:
        found.notes.append(f"Rows above the header{where} are not read: {len(above)}.")
    if unread:
        found.notes.append(f"These columns{where} are not read: {', '.join(unread)}.")
    return bool(header)


@cache
def _headings() -> dict[str, tuple[str, int]]:
    tables = tomllib.loads(Path(__file__).with_name("headings.toml").read_text(encoding="utf-8"))
    return {
        _heading_key(heading): (field, rank)
        for field, headings in tables.items()
        for rank, heading in enumerate(headings)
    }


def _heading_key(heading: str) -> str:
    return name_key(heading[:MAX_NAME_LENGTH]).replace(" ", "")


def _header(cells: Sequence[str]) -> Header:
    ranked = []
    for column, cell in enumerate(cells):
        # Also "Source (المصدر)" and "Verse / الآية".
        keys = (_heading_key(part) for part in (cell, *re.split(r"[(/\n]", cell)[:2]))
        if key := next((key for key in keys if key in _headings()), None):
            ranked.append((*_headings()[key], column, key))
    header: Header = {}
    for field, _, column, _ in sorted(ranked):
        header.setdefault(field, []).append(column)
    first_ends = header.get("source", [])
    # "Source" is the first end, unless another column is that: then it is the words' source.
    for _, _, column, key in ranked:
        named_before = any(other < column - 1 for other in first_ends)
        if key in _EITHER_SOURCE and named_before and column > min(header.get("target", [0])):
            first_ends.remove(column)
            header.setdefault("text", []).append(column)
    enough = {"relation", "target"} <= header.keys() or {"verse", "quote"} & header.keys()
    return header if first_ends and enough else {}


def _row(number: int, cells: Sequence[str], header: Header) -> Row:
    def values(field: str) -> Iterator[str]:
        found = (cells[column].strip() for column in header.get(field, []) if column < len(cells))
        return (value for value in found if not _NOTHING.fullmatch(value))

    def value(field: str) -> str:
        return next(values(field), "")

    verse, quote = _verse_and_quote(list(values("verse")), list(values("quote")))
    start = whole_number(value("char_start"))
    cited = Cited(
        verse=_in_surah(value("surah"), verse),
        quote=quote,
        text=value("text"),
        char_start=int(start) if re.fullmatch(r"\d{1,9}", start) else None,
        jointly_with=tuple(filter(None, map(_unguarded, re.split("[;؛]", value("jointly_with"))))),
        stance=stance_named(value("stance")),
    )
    relation = value("relation") if {"relation", "target"} & header.keys() else LINK
    return Row(number, value("source"), relation, value("target"), (cited,))


def _verse_and_quote(verses: list[str], quotes: list[str]) -> tuple[str, str]:
    """Under a heading such as "verse" or "evidence" may stand a reference, words, or both."""
    found = [(cell, "") for cell in verses if not _holds_words(cell)]
    found += map(_split_reference, [*quotes, *filter(_holds_words, verses)])
    verse = next((reference for reference, _ in found if reference), "")
    return verse, next((words for _, words in found if fold(words)), "")


def _holds_words(cell: str) -> bool:
    _, rest = _split_reference(cell)
    words = fold(rest).split()
    return len(words) >= _SHORTEST_VERSE_TEXT and is_arabic(rest) and not re.search(r"\d", rest)


def _split_reference(cell: str) -> tuple[str, str]:
    """A reference before or after the words. One among them is part of the quotation."""
    for cited in find_citations(cell[:MAX_QUOTE_LENGTH]):
        before, after = cell[: cited.start], cell[cited.end :]
        if not fold(before) or not fold(after):
            return cell[cited.start : cited.end], (before if fold(before) else after).strip()
    return "", cell


def _in_surah(surah: str, verse: str) -> str:
    """The reference that a column for the surah and one for the verse give together."""
    if not surah or (verse and not _VERSE_NUMBERS.fullmatch(whole_number(verse))):
        return verse
    return surah if ":" in surah else f"surah {whole_number(surah)} {whole_number(verse)}".strip()


def _unguarded(text: str) -> str:
    """Without what QBM's own CSV puts before a formula or a number."""
    return re.sub(r"^(?:'(?=\s*[=+\-@])|\u200e)", "", text.strip())[:MAX_NAME_LENGTH]

"""The rows of a spreadsheet of edges or links, as people save and type them."""

import re
import tomllib
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import cast, get_args

from qbm.errors import InvalidInputError
from qbm.graph.vocabulary import Stance
from qbm.intake.assessment import Cited, Row
from qbm.intake.names import LINK
from qbm.intake.shapes import Claims
from qbm.registry.names import MAX_NAME_LENGTH, name_key
from qbm.text.arabic import fold, is_arabic
from qbm.text.citations import find_citations
from qbm.text.plain import plain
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
    # Beside another column for the first end, a later "source" is the source of the words.
    first_ends = header.get("source", [])
    for _, _, column, key in ranked:
        if key in _EITHER_SOURCE and column > min(header.get("target", [0]) + first_ends) + 1:
            if len(first_ends) > 1:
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

    verse, quote = _verse_and_quote(value("surah"), list(values("verse")), list(values("quote")))
    start, stance = _whole(value("char_start")), fold(value("stance"))
    cited = Cited(
        verse=verse,
        quote=quote,
        text=value("text"),
        char_start=int(start) if re.fullmatch(r"\d{1,9}", start) else None,
        jointly_with=tuple(filter(None, map(_unguarded, re.split("[;؛]", value("jointly_with"))))),
        stance=cast("Stance", stance) if stance in get_args(Stance) else "narrated",
    )
    relation = value("relation") if "target" in header else LINK
    if not verse and (target := value("target")) and fold(relation) == fold(LINK):
        cited = cited._replace(verse=target)
    return Row(number, value("source"), relation, value("target"), (cited,))


def _verse_and_quote(surah: str, verses: list[str], quotes: list[str]) -> tuple[str, str]:
    """Under a heading such as "verse" or "evidence" may stand a reference, words, or both."""
    references, words = [], []
    for cell, under_verse in [(v, True) for v in verses] + [(q, False) for q in quotes]:
        cited = find_citations(cell)
        rest = cell[: cited[0].start] + cell[cited[-1].end :] if cited else cell
        long = len(fold(re.sub(r"\d", " ", rest)).split()) >= _SHORTEST_VERSE_TEXT
        if under_verse and not (long and is_arabic(rest) and (cited or not re.search(r"\d", cell))):
            references.append(cell)
            continue
        references += [cell[cited[0].start : cited[-1].end]] if cited else []
        words += [(under_verse, rest.strip())] if fold(rest) else []
    verse = references[0] if references else ""
    if surah and _VERSE_NUMBERS.fullmatch(number := _whole(verse)):
        verse = f"surah {_whole(surah)}: {number}"
    elif surah and not verse:
        verse = surah if ":" in surah else f"surah {_whole(surah).removeprefix('سوره ')}"
    return verse, min(words, key=lambda pair: pair[0], default=(False, ""))[1]


def _whole(number: str) -> str:
    """A spreadsheet may have written 153 as 153.0."""
    return re.sub(r"[.,]0+$", "", plain(number).strip("' "))


def _unguarded(text: str) -> str:
    """Without what QBM's own CSV puts before a formula or a number."""
    return re.sub(r"^(?:'(?=\s*[=+\-@])|\u200e)", "", text.strip())[:MAX_NAME_LENGTH]

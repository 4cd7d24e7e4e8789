"""The rows of a spreadsheet of edges or links, as people save and type them."""

import re
import tomllib
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path

from qbm.errors import InvalidInputError
from qbm.graph.claim import LINK
from qbm.graph.intake.assessment import WrittenClaim, WrittenEvidence
from qbm.graph.intake.locating import MAX_QUOTE_LENGTH
from qbm.graph.intake.names import stance_named, value_named
from qbm.graph.intake.references import whole_number
from qbm.graph.intake.shapes import Claims
from qbm.graph.vocabulary import Role, When, Whom
from qbm.messages import listed, say
from qbm.registry.names import MAX_NAME_LENGTH, name_key
from qbm.text.arabic import fold, is_arabic
from qbm.text.citations import find_citations
from qbm.user_files import Sheet, read_sheets

Header = dict[str, list[int]]
"""For each thing that is read, its columns, best first."""

_EITHER_SOURCE = ("source", "مصدر")
_NOTHING = re.compile(r"[\W_]*|n/?a|none|null|nan", re.I)
_VERSE_NUMBERS = re.compile(r"\d+(?:\s*-\s*\d+)?")
_SHORTEST_VERSE_TEXT = 3


def read_spreadsheet(content: bytes, name: str) -> Claims:
    sheets = read_sheets(content, name, _header)
    found = Claims("xlsx" if any(sheet.title for sheet in sheets) else "csv", [], [])
    if not sum(_read(sheet, name, found) for sheet in sheets):
        raise InvalidInputError(say("file-no-claims-header", name=name))
    return found


def _read(sheet: Sheet, name: str, found: Claims) -> bool:
    """Adds a sheet's rows, and a note on all that is not read. False if it has no header."""
    header: Header = {}
    width, above, unread = 0, 0, dict[str, None]()
    for number, cells in sheet.rows.items():
        if not any(map(fold, cells)):
            continue
        if next_header := _header(cells):
            header, width = next_header, len(cells)
            read = {column for columns in header.values() for column in columns}
            unread |= {c.strip(): None for i, c in enumerate(cells) if i not in read and c.strip()}
        elif header and sheet.title is None and "".join(cells[width:]).strip():
            found.rows.append(WrittenClaim(number, fault=say("file-claim-too-wide")))
        elif header:
            found.rows.append(_row(number, cells, header)._replace(sheet=sheet.title))
        else:
            above += 1
    where = say("file-sheet", name=name, sheet=sheet.title) if sheet.title else name
    if above:
        key = "file-titles-unread" if header else "file-rows-unread"
        found.notes.append(say(key, name=where, count=above))
    if unread:
        found.notes.append(say("file-columns-unread", name=where, columns=listed(unread)))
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


def _row(number: int, cells: Sequence[str], header: Header) -> WrittenClaim:
    def values(field: str) -> Iterator[str]:
        found = (cells[column].strip() for column in header.get(field, []) if column < len(cells))
        return (value for value in found if not _NOTHING.fullmatch(value))

    def value(field: str) -> str:
        return next(values(field), "")

    verse, quote = _verse_and_quote(list(values("verse")), list(values("quote")))
    start = whole_number(value("char_start"))
    cited = WrittenEvidence(
        verse=_in_surah(value("surah"), verse),
        quote=quote,
        text=value("text"),
        char_start=int(start) if re.fullmatch(r"\d{1,9}", start) else None,
        jointly_with=tuple(filter(None, map(_unguarded, re.split("[;؛]", value("jointly_with"))))),
        stance=stance_named(value("stance")),
        when=value_named(value("when"), When),
        whom=value_named(value("whom"), Whom),
        role=value_named(value("role"), Role),
    )
    relation = value("relation") if {"relation", "target"} & header.keys() else LINK
    return WrittenClaim(number, value("source"), relation, value("target"), (cited,))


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

"""The verses that a cell names, even after a spreadsheet has taken ``2:153`` for a time."""

import re
from datetime import date
from typing import NamedTuple

from qbm.errors import InvalidInputError
from qbm.messages import say
from qbm.text.citations import find_citations
from qbm.text.plain import plain
from qbm.text.reference import BadReferenceError, VerseRef, is_verse_key
from qbm.text.surahs import SURAHS

MAX_CELL_LENGTH = 1000
_DAY = 24 * 60
_DAY_ZERO = date(1899, 12, 31)
_CLOCK = re.compile(
    r"(?:(?P<days>\d{1,2}) days?, |(?P<date>1900-01-0[1-9])[ T])?"
    r"(?P<hours>\d{1,3}):(?P<minutes>\d{1,3})(?P<seconds>:00)? ?(?P<half>[ap]\.?m\.?|ص|م)?",
    re.I,
)
_FRACTION_OF_DAY = re.compile(r"0[.,]\d+|\d[.,]\d{4,}")
_FLOAT = re.compile(r"\d{1,9}(?:[.,]0+|(?:[.,]\d+)?[eE]\+?0?\d)")
_DECIMAL = re.compile(r"(\d{1,3})[.,](\d{1,2})")


class CellReference(NamedTuple):
    """What is written, if that can be trusted, and what may have been typed instead."""

    written: VerseRef | None
    typed: tuple[VerseRef, ...] = ()


def read_references(cell: str) -> list[CellReference]:
    """Each reference in a cell. Raises if it holds none, or one to no verse."""
    text = plain(cell[:MAX_CELL_LENGTH]).strip(" '\"=")
    if clock := _CLOCK.fullmatch(text):
        return [_from_clock(clock)]
    if _FRACTION_OF_DAY.fullmatch(text):
        minutes = float(text.replace(",", ".")) * _DAY
        if abs(minutes - round(minutes)) < 0.1:
            return [_only_a_time(text, round(minutes))]
    if number := _DECIMAL.fullmatch(text):
        # As a number, 2.150 loses its zero.
        longer = (f"{number[1]}:{number[2]}{zeros}" for zeros in ("0", "00"))
        typed = tuple(VerseRef.parse(key) for key in longer if is_verse_key(key))
        return [CellReference(VerseRef.parse(text), typed)]
    return [CellReference(verses) for verses in _listed(text)]


def whole_number(cell: str) -> str:
    """The cell in plain digits, where a program has written 153 as 153.0 or 1.53E+02."""
    text = plain(cell).strip("' ")
    if _FLOAT.fullmatch(text) and (number := float(text.replace(",", "."))).is_integer():
        return str(int(number))
    return text


def _listed(text: str) -> list[VerseRef]:
    if whole := VerseRef.recognize(text):
        return [whole]
    parts = [VerseRef.recognize(part) for part in re.split(r"[;؛,،|\n]", text) if part.strip()]
    if parts and all(parts):
        return list(filter(None, parts))
    cited = [verses for citation in find_citations(f"({text})") for verses in citation.verses()]
    return cited or [VerseRef.parse(text)]


def _from_clock(clock: re.Match[str]) -> CellReference:
    hours, minutes = int(clock["hours"]), int(clock["minutes"])
    if clock["half"]:
        hours = hours % 12 + 12 * (clock["half"][0] in "pPم")
    days = (date.fromisoformat(clock["date"]) - _DAY_ZERO).days if clock["date"] else 0
    total = (days + int(clock["days"] or 0)) * _DAY + hours * 60 + minutes
    if minutes < 60 and (clock["seconds"] or clock["half"]):
        return _only_a_time(clock[0], total)
    key = f"{hours}:{minutes}"
    others = tuple(v for v in _verses_at(total) if str(v) != key) if minutes < 60 else ()
    try:
        return CellReference(VerseRef.parse(key), others)
    except BadReferenceError:
        if not clock["hours"].startswith("0") or not others:
            raise
        return CellReference(None, others)


def _only_a_time(text: str, minutes: int) -> CellReference:
    if not (verses := _verses_at(minutes)):
        raise InvalidInputError(say("intake-only-time", cell=text))
    return CellReference(None, verses)


def _verses_at(minutes: int) -> tuple[VerseRef, ...]:
    """The verses whose numbers, read as hours and minutes, come to this."""
    keys = (f"{surah}:{minutes - 60 * surah}" for surah in reversed(SURAHS))
    return tuple(VerseRef.parse(key) for key in keys if is_verse_key(key))

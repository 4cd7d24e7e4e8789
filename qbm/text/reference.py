"""The one verse reference type."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path
from typing import Literal, Self

from qbm.errors import InvalidInputError
from qbm.messages import current_language, listed, say
from qbm.tables import read_table
from qbm.text.arabic import fold
from qbm.text.surahs import SURAHS, Surah, name_key, surah_named

MAX_REFERENCE_LENGTH = 120

_DASH_BETWEEN_NUMBERS = re.compile(r"(?<=\d)\s*(?:[-‐‑–—−]|to|إلى|الى)\s*(?=\d)")
# A word that survives folding, standing in for the dash of a range.
_TO = "rangedash"
_SURAH_WORDS = (
    r"(?:holy |noble )?(?:qurʾ?an|koran|qs?|القران(?: الكريم)?|surah?|surat(?:ul)?|chapter|سوره)"
)
_VERSE_WORDS = (
    r"(?:verses?|vv?|ayahs?|ayat|aya|(?:ال)?(?:ايه|ايات|ايتان|ايتين))(?: رقم| no| number)?"
)
_VERSES = rf"(?P<first>\d{{1,4}})(?: {_TO} (?P<last>\d{{1,4}}))?"
_SURAH = (
    rf"(?:the )?(?:{_SURAH_WORDS} )*(?P<name>\D*?) ?"
    rf"(?:(?:\b{_SURAH_WORDS} )?(?P<number>\d{{1,4}}))?"
)
_STYLES = [
    re.compile(rf"{_SURAH} (?:{_VERSE_WORDS} )?{_VERSES}"),
    re.compile(rf"{_VERSE_WORDS} {_VERSES} (?:of|in|from|من|في) {_SURAH}"),
    re.compile(rf"(?P<number>\d{{1,4}}) {_VERSES} (?:{_SURAH_WORDS} )*(?P<name>\D+)"),
]
_WHOLE_SURAH = re.compile(r"(?:surah?|surat|سوره) (?:(?P<number>\d{1,4})|(?P<name>\D+))")


class BadReferenceError(InvalidInputError):
    """The text is a reference, but to no verse, or its name and number disagree."""


@dataclass(frozen=True, order=True, slots=True)
class VerseRef:
    """A verse, or a run of verses in one surah. It always names verses that exist."""

    surah: int
    first: int
    last: int

    def __post_init__(self) -> None:
        surah = _numbered(self.surah)
        for ayah in (self.first, self.last):
            if not 1 <= ayah <= surah.verse_count:
                name, count = surah.name, surah.verse_count
                key = f"{self.surah}:{ayah}"
                raise BadReferenceError(say("verse-missing", key=key, surah=name, count=count))
        if self.last < self.first:
            raise BadReferenceError(say("verse-backwards", range=self))

    @classmethod
    def parse(cls, text: str) -> Self:
        """Read a reference in any usual style, or the well-known name of a verse."""
        reference = cls.recognize(text)
        if reference is None:
            raise InvalidInputError(say("verse-unread", text=text[:MAX_REFERENCE_LENGTH]))
        return reference

    @classmethod
    def recognize(cls, text: str) -> Self | None:
        """As ``parse``, but text that is no reference at all gives None."""
        if len(text) > MAX_REFERENCE_LENGTH:
            return None
        text = _named_verses().get(name_key(text), text)
        words = fold(_DASH_BETWEEN_NUMBERS.sub(f" {_TO} ", re.sub(r"['’‘`]", "", text)))
        words = re.sub(r"(?<=[^\d ])(?=\d)", " ", words)
        for style in _STYLES:
            if (match := style.fullmatch(words)) and (surah := _surah(match)):
                return cls(surah.number, int(match["first"]), int(match["last"] or match["first"]))
        if (match := _WHOLE_SURAH.fullmatch(words)) and (surah := _surah(match)):
            return cls(surah.number, 1, surah.verse_count)
        return None

    @property
    def keys(self) -> list[str]:
        return list(self)

    def label(self, language: Literal["ar", "en"]) -> str:
        surah, verses = SURAHS[self.surah], str(self).partition(":")[2]
        return f"{surah.name_ar}: {verses}" if language == "ar" else f"{surah.name_en} {self}"

    def overlaps(self, other: "VerseRef") -> bool:
        return self.surah == other.surah and self.first <= other.last and other.first <= self.last

    def __iter__(self) -> Iterator[str]:
        return (f"{self.surah}:{ayah}" for ayah in range(self.first, self.last + 1))

    def __str__(self) -> str:
        tail = f"-{self.last}" if self.last != self.first else ""
        return f"{self.surah}:{self.first}{tail}"


def place(references: str) -> str:
    """A place's verses as a message gives them. Arabic names their surahs."""
    if current_language() == "en":
        return references
    return listed(VerseRef.parse(one).label("ar") for one in references.split(", "))


def check_agreement(named: Surah, number: int) -> None:
    """Refuse a surah's name that is given with another's number."""
    if named.number != number:
        raise BadReferenceError(
            say(
                "verse-disagreement",
                name=named.name,
                own=named.number,
                number=number,
                other=_numbered(number).name,
            )
        )


@lru_cache(maxsize=4096)
def named_verse(name: str) -> VerseRef | None:
    """The verse that is well known by this name, such as Ayat al-Kursi."""
    reference = _named_verses().get(name_key(name))
    return VerseRef.parse(reference) if reference else None


def verse_order(key: str) -> tuple[int, int]:
    """Sorts keys such as ``2:153`` as the Quran does."""
    surah, ayah = key.split(":")
    return int(surah), int(ayah)


def revelation_order(key: str) -> tuple[int, int]:
    """Sorts keys by when their surah was revealed. Single verses may have come at other times."""
    surah, ayah = verse_order(key)
    return SURAHS[surah].revealed, ayah


def is_verse_key(key: str) -> bool:
    """Whether this is, to the letter, the key of a verse."""
    return key in _verse_keys()


@cache
def _verse_keys() -> frozenset[str]:
    return frozenset(key for s in SURAHS.values() for key in VerseRef(s.number, 1, s.verse_count))


def _numbered(number: int) -> Surah:
    if number not in SURAHS:
        raise BadReferenceError(say("verse-no-surah", number=str(number)))
    return SURAHS[number]


def _surah(match: re.Match[str]) -> Surah | None:
    name, number = match["name"], match["number"]
    if not name or re.fullmatch(f"{_SURAH_WORDS}|{_VERSE_WORDS}", name):
        return _numbered(int(number)) if number else None
    named = surah_named(name)
    if named and number:
        check_agreement(named, int(number))
    return named


@cache
def _named_verses() -> dict[str, str]:
    return {
        name_key(spelling): row["reference"]
        for row in read_table(Path(__file__).with_name("named_verses.tsv"))
        for name in row["names"].split(";")
        for spelling in (
            name,
            re.sub("[ -]", "", name),
            re.sub("[ -]", "", name.replace(" al-", "ul")),
        )
    }

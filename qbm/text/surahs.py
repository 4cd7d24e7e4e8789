"""The 114 surahs, and their names as people spell them."""

import re
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from qbm.messages import current_language
from qbm.tables import read_table
from qbm.text.arabic import fold


@dataclass(frozen=True, slots=True)
class Surah:
    number: int
    verse_count: int
    meccan: bool
    revealed: int
    """Its place in the traditional order of revelation, as Tanzil gives it."""
    name_ar: str
    name_en: str
    meaning: str
    other_names: tuple[str, ...]

    @property
    def name(self) -> str:
        """In the current language."""
        return self.name_ar if current_language() == "ar" else self.name_en


SURAHS = {
    int(row["number"]): Surah(
        int(row["number"]),
        int(row["verse_count"]),
        row["period"] == "Meccan",
        int(row["revealed"]),
        row["name_ar"],
        row["name_en"],
        row["meaning"],
        tuple(filter(None, row["other_names"].split(";"))),
    )
    for row in read_table(Path(__file__).with_name("surahs.tsv"))
}

# What differs between romanisations of one name: the article, long vowels, doubling, a last h.
_RESPELLINGS = [
    (re.compile(pattern), replacement)
    for pattern, replacement in [
        (r"[ʿʾʻʼء]", ""),
        (r"\b(?:the|[aeu](?:l|[tds]h|dz|sy|ts|[tdrzsn]))\b (?=\w)", ""),
        (r"dz", "dh"),
        (r"sy", "sh"),
        (r"\b(ayat)ul\b", r"\1"),
        (r"\bayah?\b", "ayat"),
        (r"\bايت\b", "ايه"),
        (r"\bال(?=\w\w)", ""),
        (r"ee|[ey]", "i"),
        (r"ou|[ow]", "u"),
        (r" ", ""),
        (r"([a-z])\1+", r"\1"),
        (r"(?<=a)h$", ""),
    ]
]


def name_key(name: str) -> str:
    """One key for every usual spelling of a name, in either script."""
    key = fold(re.sub(r"['’‘`]", "", name))
    for pattern, replacement in _RESPELLINGS:
        key = pattern.sub(replacement, key)
    return key


@cache
def _by_key() -> dict[str, Surah]:
    meanings = {name_key(surah.meaning): surah for surah in SURAHS.values()}
    return meanings | {
        name_key(name): surah
        for surah in SURAHS.values()
        for name in (surah.name_ar, surah.name_en, *surah.other_names)
    }


def surah_named(name: str) -> Surah | None:
    key = name_key(name)
    return _by_key().get(key) or _by_key().get(key.removeprefix("al"))

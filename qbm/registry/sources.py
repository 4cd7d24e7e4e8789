"""The texts that QBM reads: their names, authors, terms and pinned bytes."""

import tomllib
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

from qbm.messages import current_language

QURAN = "quran"
"""The ``source`` of words that are cited from a verse."""


Kind = Literal[
    "quran",
    "metadata",
    "morphology",
    "translation",
    "transliteration",
    "tafsir",
    "tafsir_translation",
    "hadith",
    "reading",
]


@dataclass(frozen=True, slots=True)
class Source:
    """One text. ``sources.toml`` explains the fields that say where its bytes are."""

    id: str
    kind: Kind
    title: str
    title_ar: str
    author: str
    author_ar: str
    licence: str
    credit: str
    url: str
    sha256: str
    name_en: str = ""
    name_ar: str = ""
    aliases: tuple[str, ...] = ()
    """What else people call it."""
    package: str = ""
    member: str = ""
    remote: str = ""
    numbers: tuple[int, int] = (1, 114)
    archive: str = ""
    archive_sha256: str = ""
    original: str = ""
    """The commentary that this one translates. The two are one witness."""

    @property
    def core(self) -> bool:
        return bool(self.package)

    @property
    def name(self) -> str:
        """Its short name, in the current language."""
        if current_language() == "ar":
            return self.name_ar or self.title_ar
        return self.name_en or self.title


_TABLES = tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))


def _source(source_id: str, table: dict[str, Any]) -> Source:
    fields: dict[str, Any] = {k: tuple(v) if isinstance(v, list) else v for k, v in table.items()}
    return Source(id=source_id, **fields)


SOURCES = {source_id: _source(source_id, table) for source_id, table in _TABLES.items()}


def _of_kind(*kinds: Kind) -> tuple[str, ...]:
    return tuple(source.id for source in SOURCES.values() if source.kind in kinds)


TAFSIRS, TRANSLATIONS = _of_kind("tafsir"), _of_kind("translation")
HADITH_BOOKS, READINGS = _of_kind("hadith"), _of_kind("reading")
COMMENTARIES = _of_kind("tafsir", "tafsir_translation")
FURTHER_TEXTS = _of_kind("tafsir_translation", "hadith", "reading")
"""Those of full mode that are read and checked against, and on which no claim rests."""


def cited_source(source_id: str) -> Source:
    """The text that a citation's ``source`` names."""
    return SOURCES["quran_uthmani" if source_id == QURAN else source_id]

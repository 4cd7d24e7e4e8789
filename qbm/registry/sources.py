"""The texts that QBM reads: their names, authors, terms and pinned bytes."""

import tomllib
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from qbm.messages import current_language

QURAN = "quran"
"""The ``source`` of words that are cited from a verse."""


@dataclass(frozen=True, slots=True)
class Source:
    """One text. ``sources.toml`` explains the fields that say where its bytes are."""

    id: str
    kind: Literal[
        "quran", "metadata", "morphology", "translation", "transliteration", "tafsir", "hadith"
    ]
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
    archive_sha256: str = ""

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
SOURCES = {
    source_id: Source(id=source_id, **fields | {"aliases": tuple(fields.get("aliases", ()))})
    for source_id, fields in _TABLES.items()
}
TAFSIRS = tuple(source.id for source in SOURCES.values() if source.kind == "tafsir")
TRANSLATIONS = tuple(source.id for source in SOURCES.values() if source.kind == "translation")


def cited_source(source_id: str) -> Source:
    """The text that a citation's ``source`` names."""
    return SOURCES["quran_uthmani" if source_id == QURAN else source_id]

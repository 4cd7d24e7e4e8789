"""The installed English translations, and the transliteration, by Tanzil's name."""

import html
import re
from array import array
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from itertools import accumulate

from qbm.errors import NotFoundError
from qbm.messages import say
from qbm.registry.packaged import read_packaged
from qbm.registry.sources import SOURCES, TRANSLATIONS
from qbm.text.arabic import fold
from qbm.text.surahs import SURAHS

# The files are not well-formed XML: their opening comment holds "--".
_VERSE = re.compile(r'<aya index="\d+" text="([^"]*)"')
_STYLE = re.compile(r"</?[bu]>", re.IGNORECASE)


STORED, MODERN = "pickthall", "sahih"
"""The one that the graph holds and programs get, and the one with which pages open."""
_chosen: ContextVar[str] = ContextVar("translation", default=STORED)


class Translation(Mapping[str, str]):
    """Every verse's text by its key, in order. One takes about a megabyte."""

    def __init__(self, verses: list[str]) -> None:
        encoded = [verse.encode() for verse in verses]
        self._text = b"".join(encoded)
        self._starts = array("I", accumulate(map(len, encoded), initial=0))

    def __getitem__(self, key: str) -> str:
        number = verse_numbers()[key]
        return self._text[self._starts[number] : self._starts[number + 1]].decode()

    def __iter__(self) -> Iterator[str]:
        return iter(verse_numbers())

    def __len__(self) -> int:
        return len(self._starts) - 1


@cache
def translation(name: str) -> Translation:
    """One of ``TRANSLATIONS``. It is read when first asked for, and then kept."""
    return Translation(read_verses(translation_named(name)))


def translation_named(name: str) -> str:
    """The id of the translation that has this id or name."""
    for source in (SOURCES[each] for each in TRANSLATIONS):
        if fold(name[:40]) in map(fold, (source.id, f"en.{source.id}", source.name_en)):
            return source.id
    raise NotFoundError(say("verse-no-translation", name=name[:40]), TRANSLATIONS)


@contextmanager
def translating(name: str | None) -> Iterator[None]:
    """Every verse that is shown within has this translation. None changes nothing."""
    token = _chosen.set(translation_named(name) if name else _chosen.get())
    try:
        yield
    finally:
        _chosen.reset(token)


def current_translation() -> str:
    return _chosen.get()


def translated(key: str) -> str:
    return translation(_chosen.get())[key]


@cache
def transliteration() -> Translation:
    """The Arabic in Latin letters, without Tanzil's bold and underlining."""
    return Translation([_STYLE.sub("", verse) for verse in read_verses("transliteration")])


def read_verses(name: str) -> list[str]:
    """The 6,236 verses in order, for a caller that indexes them and keeps no text."""
    return [html.unescape(verse) for verse in _VERSE.findall(read_packaged(name))]


@cache
def verse_numbers() -> dict[str, int]:
    """Each verse's place in the whole Quran, from 0, by its key."""
    keys = (f"{s.number}:{n}" for s in SURAHS.values() for n in range(1, s.verse_count + 1))
    return {key: number for number, key in enumerate(keys)}

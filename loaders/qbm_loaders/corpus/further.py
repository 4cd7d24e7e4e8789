"""The texts that no claim rests on: English commentaries, hadith and the other readings."""

import csv
import io
import json
import re
from collections.abc import Iterator
from itertools import groupby

from qbm.graph.commentary import Chunk
from qbm.graph.hadith import Hadith
from qbm.registry.sources import SOURCES
from qbm.settings import Settings
from qbm.text.reference import verse_order
from qbm_loaders.corpus.download import read_downloaded
from qbm_loaders.corpus.tafsir.chunking import split
from qbm_loaders.corpus.tafsir.entries import read_entries

_LONGEST_CELL = 10_000_000
_VERSE_NUMBER = re.compile(r"\s*\d+\s*$")


def read_translated(source: str, settings: Settings) -> list[Chunk]:
    """A comment that is repeated under each verse of a run is kept once."""
    entries, chunks = read_entries(source, settings), list[Chunk]()
    for (_, text), run in groupby(entries, lambda key: (verse_order(key)[0], entries[key])):
        keys = tuple(run)
        spans = split(text, 0, len(text)) if text.strip() else []
        chunks += (
            Chunk(f"{source}:{keys[0]}:{number}", source, keys, keys[0], start, text[start:end])
            for number, (start, end) in enumerate(spans, 1)
        )
    return chunks


def read_hadith(book: str, settings: Settings) -> Iterator[Hadith]:
    """Its id is the book, the chapter, and its place in the chapter in this digital text."""
    csv.field_size_limit(_LONGEST_CELL)
    source = SOURCES[book]
    for chapter, file in enumerate(read_downloaded(source, settings), source.numbers[0]):
        for place, row in enumerate(csv.DictReader(io.StringIO(file, newline="")), 1):
            cells = {
                name: "" if cell.strip() == "nan" else cell.strip() for name, cell in row.items()
            }
            if cells["Arabic_Hadith"]:
                yield Hadith(
                    id=f"{book}:{chapter}:{place}",
                    source=book,
                    text=cells["Arabic_Hadith"],
                    english=cells["English_Hadith"],
                    **{
                        f"{name.lower()}_{code}": cells[column]
                        for name in ("Chapter", "Section", "Grade")
                        for code, language in (("ar", "Arabic"), ("en", "English"))
                        for column in {f"{name}_{language}", f"{language}_{name}"} & cells.keys()
                    },
                )


def read_reading(reading: str, settings: Settings) -> dict[int, str]:
    """Each surah's text, without numbers, since some readings count the verses otherwise."""
    verses = json.loads(read_downloaded(SOURCES[reading], settings)[0])
    return {
        surah: " ".join(_VERSE_NUMBER.sub("", verse["aya_text"]).strip() for verse in run)
        for surah, run in groupby(verses, lambda verse: int(verse["sura_no"]))
    }

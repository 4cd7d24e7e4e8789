"""A tafsir as citable chunks."""

from dataclasses import dataclass
from itertools import groupby

from qbm.settings import Settings
from qbm_loaders.corpus.tafsir.chunking import split
from qbm_loaders.corpus.tafsir.cleaning import own_words
from qbm_loaders.corpus.tafsir.entries import read_entries


@dataclass(frozen=True, slots=True)
class Chunk:
    id: str
    source: str
    verse_keys: tuple[str, ...]
    entry_key: str
    entry_start: int
    text: str
    truncated: bool
    refiled: bool


def read_chunks(source_id: str, settings: Settings) -> list[Chunk]:
    entries = read_entries(source_id, settings)
    chunks = []
    for (_, entry), run in groupby(entries, lambda key: (key.split(":")[0], entries[key])):
        keys = tuple(run)
        spans = [span for own in own_words(source_id, entry) for span in split(entry, *own)]
        cut = len(entry.encode()) > 65_300
        for n, (a, b) in enumerate(spans, 1):
            chunks.append(
                Chunk(
                    f"{source_id}:{keys[0]}:{n}",
                    source_id,
                    keys,
                    keys[0],
                    a,
                    entry[a:b],
                    cut,
                    False,
                )
            )
    return chunks

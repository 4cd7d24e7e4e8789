"""Loads sources, surahs, verses and chunks, in batches that may safely be loaded again."""

from collections.abc import Callable, Sequence
from dataclasses import asdict
from typing import Any

from qbm.graph.integrity import text_hash
from qbm.graph.rows import verse_properties
from qbm.graph.store import GraphStore, Row
from qbm.text.arabic import fold
from qbm.text.surahs import SURAHS
from qbm_loaders.corpus.credits import credits
from qbm_loaders.corpus.quran import read_quran
from qbm_loaders.corpus.tafsir import Chunk

Progress = Callable[[str, int, int], None]
"""Told the name of a step, how much of it is done, and how much there is."""

BATCH = 2000


def write_batches(
    store: GraphStore, name: str, rows: Sequence[Row], progress: Progress, **parameters: Any
) -> None:
    for start in range(0, len(rows), BATCH):
        store.write(f"load/{name}", rows=rows[start : start + BATCH], **parameters)
        progress(f"Loading {name.replace('_', ' ')}", min(start + BATCH, len(rows)), len(rows))


def source_rows(tafsirs: Sequence[str]) -> list[Row]:
    """Every source's credit and licence, and whether a build with these tafsirs holds it."""
    return [
        {**source, "rank": rank, "loaded": source["kind"] != "tafsir" or source["id"] in tafsirs}
        for rank, source in enumerate(credits())
    ]


def load_quran(store: GraphStore, progress: Progress) -> None:
    quran = read_quran()
    surahs = [
        asdict(surah) | {"revelation": verse_properties(quran[f"{surah.number}:1"])["revelation"]}
        for surah in SURAHS.values()
    ]
    store.write("load/surahs", rows=surahs)
    write_batches(store, "verses", [verse_properties(v) for v in quran.values()], progress)


def load_chunks(
    store: GraphStore, chunks: Sequence[Chunk], digest: str, progress: Progress
) -> None:
    rows = [
        {name: getattr(chunk, name) for name in Chunk.__dataclass_fields__}
        | {"search_text": fold(chunk.text), "text_hash": text_hash(chunk.text), "rank": rank}
        for rank, chunk in enumerate(chunks)
    ]
    write_batches(store, "chunks", rows, progress, input=digest)
    store.write("load/drop_stale_chunks", input=digest)
    store.write("load/chunk_search_index")

"""The texts as nodes and relationships. Each function gives the steps that one stage needs."""

import hashlib
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import asdict

from qbm.graph.commentary import Chunk, chunk_from, chunk_properties, is_unedited
from qbm.graph.hadith import hadith_properties
from qbm.graph.rows import verse_properties
from qbm.graph.store import GraphStore, Row, Step
from qbm.graph.syncing import Node, Region, Relationship, differences
from qbm.registry.sources import COMMENTARIES, FURTHER_TEXTS, HADITH_BOOKS, READINGS, TAFSIRS
from qbm.settings import Settings
from qbm.text.arabic import fold
from qbm.text.surahs import SURAHS
from qbm_loaders.corpus.further import read_hadith, read_reading, read_translated
from qbm_loaders.corpus.quran import read_quran
from qbm_loaders.corpus.sources import credits
from qbm_loaders.corpus.tafsir.errata import with_errata
from qbm_loaders.ledger.coverage import coverage

_MOST_CHUNKS = 1_000_000
"""Of one source. Each source has so many ranks, whichever others are loaded."""


def quran_steps(store: GraphStore, held: Collection[str]) -> list[Step]:
    """The verses, the surahs, and every source's credit."""

    def elements() -> Iterator[Node | Relationship]:
        read = coverage()
        for rank, credit in enumerate(credits()):
            loaded = credit["id"] in held or credit["id"] not in (*TAFSIRS, *FURTHER_TEXTS)
            yield Node(
                "Source", {**credit, "rank": rank, "loaded": loaded, **read.get(credit["id"], {})}
            )
        for row in map(verse_properties, read_quran().values()):
            yield Node("Verse", row)
            yield Relationship(("Verse", row["key"]), "IN_SURAH", ("Surah", row["surah"]), {})
            if row["ayah"] == 1:
                surah = asdict(SURAHS[row["surah"]]) | {"revelation": row["revelation"]}
                del surah["meccan"]
                yield Node("Surah", surah | {"other_names": list(surah["other_names"])})

    scopes = Region("Source"), Region("Surah"), Region("Verse", ["IN_SURAH"])
    return differences(store, elements(), scopes)


def chunk_steps(store: GraphStore, source: str, chunks: Sequence[Chunk]) -> list[Step]:
    """Make these the chunks of a source. With none, the source is removed."""
    scope = Region("Chunk", ["COMMENTS_ON"], prefix=f"{source}:")
    return differences(store, _chunk_elements(chunks), [scope])


def further_steps(store: GraphStore, source: str, settings: Settings | None) -> list[Step]:
    """Make the store hold a further text as its files have it. With no settings, remove it."""
    if source in HADITH_BOOKS:
        book = read_hadith(source, settings) if settings else ()
        label, nodes = "Hadith", (Node("Hadith", hadith_properties(each)) for each in book)
    elif source in READINGS:
        surahs = (read_reading(source, settings) if settings else {}).items()
        rows = ({"id": f"{source}:{n}", "source": source, "surah": n, "text": t} for n, t in surahs)
        label, nodes = "Reading", (Node("Reading", row) for row in rows)
    else:
        return chunk_steps(store, source, read_translated(source, settings) if settings else [])
    return differences(store, nodes, [Region(label, prefix=f"{source}:")])


def kept_chunk_steps(store: GraphStore, source: str, on_edit: Callable[[str], None]) -> list[Step]:
    """Bring up to date, from the store itself, a source whose files are out of reach.

    Nothing can mend a chunk that was edited. It is left alone, and ``on_edit`` is told the source.
    """
    rows = [row["item"] for row in store.stream("read/chunks_of_source", source=source)]
    intact = [row for row in rows if is_unedited(row) or _is_of_version_1(row, source)]
    if len(intact) < len(rows):
        on_edit(source)
    chunks = [with_errata(chunk_from(row)) for row in intact]
    scope = Region("Chunk", ["COMMENTS_ON"], [chunk.id for chunk in chunks])
    return differences(store, _chunk_elements(chunks), [scope])


def mention_steps(store: GraphStore, source: str, rows: Iterable[Row]) -> list[Step]:
    mentions = (
        Relationship(("Entity", row["entity_id"]), "TERM_IN", ("Chunk", row["chunk_id"]), row)
        for row in rows
    )
    scope = Region("Chunk", ["TERM_IN"], prefix=f"{source}:", nodes=False)
    return differences(store, mentions, [scope])


def _chunk_elements(chunks: Iterable[Chunk]) -> Iterator[Node | Relationship]:
    for place, chunk in enumerate(chunks):
        rank = COMMENTARIES.index(chunk.source) * _MOST_CHUNKS + place
        yield Node(
            "Chunk", chunk_properties(chunk) | {"search_text": fold(chunk.text), "rank": rank}
        )
        for key in chunk.verse_keys:
            yield Relationship(("Chunk", chunk.id), "COMMENTS_ON", ("Verse", key), {})


def _is_of_version_1(row: Row, source: str) -> bool:
    """That version hashed a chunk's text alone."""
    text_hash = hashlib.sha256(str(row.get("text")).encode()).hexdigest()[:16]
    return (row.get("text_hash"), row.get("source")) == (text_hash, source)

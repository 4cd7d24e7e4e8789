"""Verses, chunks and sources: the texts that offsets point into."""

from typing import Literal

from pydantic import computed_field
from rapidfuzz import process

from qbm.errors import InvalidInputError, NotFoundError
from qbm.graph.integrity import unedited
from qbm.graph.model import Frozen, Mention
from qbm.graph.reply import Page, Reply, reply
from qbm.graph.snapshot import Snapshot
from qbm.registry.sources import QURAN
from qbm.text.reference import BadReferenceError, VerseRef
from qbm.text.surahs import SURAHS

_CUT_OFF = "The digital edition cuts this comment off before its end."


class Span(Frozen):
    char_start: int
    char_end: int


class WordText(Span):
    modern: str
    lemma: str
    root: str


class VerseText(Frozen):
    verse_key: str
    text: str
    modern: str
    translation: str
    surah_ar: str
    surah_en: str
    revelation: Literal["Meccan", "Medinan"]
    words: list[WordText]
    mentions: list[Mention]
    edge_ids: list[str]


class ChunkText(Frozen):
    id: str
    source: str
    verse_keys: list[str]
    text: str
    truncated: bool
    refiled: bool

    @computed_field  # type: ignore[prop-decorator]
    @property
    def chunk_id(self) -> str:
        return self.id


class SourceCredit(Frozen):
    id: str
    kind: str
    title: str
    title_ar: str
    author: str
    author_ar: str
    licence: str
    credit: str
    url: str
    sha256: str
    notice: str
    loaded: bool


def verse_key(text: str) -> str:
    """The key of the one verse that a reference in any style names."""
    try:
        reference = VerseRef.parse(text)
    except BadReferenceError as error:
        raise NotFoundError(str(error)) from error
    if reference.first != reference.last:
        raise InvalidInputError(f"{reference} is a range. Name one verse, or search for the range.")
    return str(reference)


def verse(snapshot: Snapshot, reference: str) -> Reply[VerseText]:
    found = snapshot.verses[verse_key(reference)]
    surah = SURAHS[int(found.key.partition(":")[0])]
    mentions = sorted(snapshot.mentions_in(found.key), key=lambda mention: mention.char_start)
    answer = VerseText(
        verse_key=found.key,
        text=found.text,
        modern=found.modern,
        translation=found.translation,
        surah_ar=surah.name_ar,
        surah_en=surah.name_en,
        revelation="Meccan" if found.meccan else "Medinan",
        words=[
            WordText(
                char_start=w.start, char_end=w.end, modern=w.modern, lemma=w.lemma, root=w.root
            )
            for w in found.words
        ],
        mentions=mentions,
        edge_ids=edges_by_verse(snapshot).get(found.key, []),
    )
    return reply(snapshot, answer, cited=mentions)


def edges_by_verse(snapshot: Snapshot) -> dict[str, list[str]]:
    """The ids of the relations that each verse itself states."""

    def make() -> dict[str, list[str]]:
        stated: dict[str, list[str]] = {}
        for edge in snapshot.graph.edges:
            refs = (ref for ref in edge.evidence_refs if ref.source == QURAN)
            for key in {key for ref in refs for key in ref.verse_keys}:
                stated.setdefault(key, []).append(edge.id)
        return stated

    return snapshot.memo("edges_by_verse", make)


def read_chunks(snapshot: Snapshot, ids: list[str]) -> dict[str, ChunkText]:
    rows = snapshot.store.read("read/chunks", ids=ids)
    return {row["item"]["id"]: ChunkText(**unedited(row["item"])) for row in rows}


def chunk(snapshot: Snapshot, chunk_id: str) -> Reply[ChunkText]:
    found = read_chunks(snapshot, [chunk_id]).get(chunk_id)
    if found is None:
        source, _, rest = chunk_id.partition(":")
        if source in snapshot.build.missing_sources:
            raise NotFoundError(f"This build lacks {source}. It is loaded in full mode.")
        rows = snapshot.store.read("read/chunks_on_verse", key=rest.rpartition(":")[0], source=None)
        nearest = process.extract(chunk_id[:100], [row["item"]["id"] for row in rows], limit=3)
        raise NotFoundError(f"There is no chunk {chunk_id[:100]!r}.", [n[0] for n in nearest])
    return reply(snapshot, found, limitations=[_CUT_OFF] if found.truncated else [])


def comments(
    snapshot: Snapshot, reference: str, source: str | None, page: Page
) -> Reply[list[ChunkText]]:
    """What the commentators say on a verse, oldest first."""
    key, source = verse_key(reference), check_source(snapshot, source)
    rows = snapshot.store.read("read/chunks_on_verse", key=key, source=source)
    chunks = [ChunkText(**unedited(row["item"])) for row in page.of(rows)]
    cut_off = sorted({f"{chunk.source}: {_CUT_OFF}" for chunk in chunks if chunk.truncated})
    return reply(snapshot, chunks, limitations=page.cut(len(rows), "passages") + cut_off)


def sources(snapshot: Snapshot) -> Reply[list[SourceCredit]]:
    rows = snapshot.memo("sources", lambda: snapshot.store.read("read/sources"))
    return reply(snapshot, [SourceCredit(**row["item"]) for row in rows])


def check_source(snapshot: Snapshot, source: str | None) -> str | None:
    known = snapshot.build.sources + snapshot.build.missing_sources
    if source and source.lower() not in known:
        raise InvalidInputError(
            f"{source[:100]!r} is none of the commentaries: {', '.join(known)}."
        )
    return source.lower() if source else None

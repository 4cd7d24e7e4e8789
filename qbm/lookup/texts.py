"""Verses, chunks and sources: the texts that offsets point into."""

from typing import Literal

from pydantic import computed_field
from rapidfuzz import process

from qbm.errors import InvalidInputError, NotFoundError
from qbm.graph.integrity import unedited
from qbm.graph.model import Frozen, Mention
from qbm.graph.reply import Page, Reply, reply
from qbm.graph.snapshot import Snapshot
from qbm.messages import listed, say
from qbm.registry.names import name_key
from qbm.registry.sources import SOURCES
from qbm.text.reference import BadReferenceError, VerseRef
from qbm.text.surahs import SURAHS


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
        raise InvalidInputError(say("lookup-range", reference=reference))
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
            for key in edge.stated_in:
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
            raise NotFoundError(say("lookup-missing-source", source=SOURCES[source].name))
        rows = snapshot.store.read("read/chunks_on_verse", key=rest.rpartition(":")[0], source=None)
        nearest = process.extract(chunk_id[:100], [row["item"]["id"] for row in rows], limit=3)
        raise NotFoundError(say("lookup-no-chunk", id=chunk_id[:100]), [n[0] for n in nearest])
    return reply(snapshot, found, limitations=_cut_off([found]), only_texts=True)


def comments(
    snapshot: Snapshot, reference: str, source: str | None, page: Page
) -> Reply[list[ChunkText]]:
    """What the commentators say on a verse, oldest first."""
    key, source = verse_key(reference), check_source(snapshot, source)
    rows = snapshot.store.read("read/chunks_on_verse", key=key, source=source)
    chunks = [ChunkText(**unedited(row["item"])) for row in page.of(rows)]
    notes = page.cut(len(rows), "passages") + _cut_off(chunks)
    return reply(snapshot, chunks, limitations=notes, only_texts=True)


def _cut_off(chunks: list[ChunkText]) -> list[str]:
    cut = dict.fromkeys(chunk.source for chunk in chunks if chunk.truncated)
    return [say("lookup-cut-off", source=SOURCES[source].name) for source in cut]


def sources(snapshot: Snapshot) -> Reply[list[SourceCredit]]:
    rows = snapshot.memo("sources", lambda: snapshot.store.read("read/sources"))
    return reply(snapshot, [SourceCredit(**row["item"]) for row in rows], only_texts=True)


def check_source(snapshot: Snapshot, name: str | None) -> str | None:
    """The id of the commentary that has this id or name."""
    if not name:
        return None
    known = [SOURCES[s] for s in snapshot.build.sources + snapshot.build.missing_sources]
    for source in known:
        if name_key(name) in map(name_key, (source.id, source.name_en, source.name_ar)):
            return source.id
    names = listed(source.name for source in known)
    raise InvalidInputError(say("lookup-no-source", name=name[:100], known=names))

"""Verses, chunks and sources: the texts that offsets point into."""

from collections.abc import Iterable
from typing import Literal

from pydantic import Field, computed_field
from rapidfuzz import process

from qbm.errors import InvalidInputError, NotFoundError
from qbm.graph.commentary import Chunk, Erratum, chunks_by_id, chunks_on
from qbm.graph.hadith import Hadith, hadith_by_id
from qbm.graph.model import Frozen, Mention
from qbm.graph.reply import Page, Reply, reply
from qbm.graph.snapshot import Snapshot
from qbm.messages import listed, say
from qbm.registry.names import name_key
from qbm.registry.sources import COMMENTARIES, SOURCES
from qbm.registry.translations import current_translation, translated
from qbm.text.reference import BadReferenceError, VerseRef, verse_order
from qbm.text.surahs import SURAHS


class Span(Frozen):
    char_start: int
    char_end: int


class VerseWord(Span):
    modern: str
    lemma: str
    root: str


class VerseText(Frozen):
    verse_key: str
    text: str
    modern: str
    translation: str
    translator: str
    surah_ar: str
    surah_en: str
    revelation: Literal["Meccan", "Medinan"]
    words: list[VerseWord]
    mentions: list[Mention]
    edge_ids: list[str]
    counsel_ids: list[str]


class VerseRun(Frozen):
    verse_key: str
    text: str = Field(description="The verses end to end. Offsets point into each verse's own.")
    translation: str
    translator: str
    verses: list[VerseText]


class ChunkText(Frozen):
    id: str
    source: str
    verse_keys: list[str]
    text: str
    truncated: bool
    refiled: bool
    errata: list[Erratum] = Field(description="Known faults of the digital text.")

    @computed_field(description="Its verses, in runs. Those of a refrain are many.")  # type: ignore[prop-decorator]
    @property
    def verse_ranges(self) -> list[str]:
        runs: list[VerseRef] = []
        for surah, ayah in map(verse_order, self.verse_keys):
            follows = runs and (runs[-1].surah, runs[-1].last + 1) == (surah, ayah)
            runs.append(VerseRef(surah, runs.pop().first if follows else ayah, ayah))
        return list(map(str, runs))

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
    comments_read: int | None = Field(None, description="Comments in which a passage was judged.")
    passages_judged: int | None = None
    passages_accepted: int | None = None


def verse_range(text: str) -> VerseRef:
    try:
        return VerseRef.parse(text)
    except BadReferenceError as error:
        raise NotFoundError(str(error)) from error


def verse_key(text: str) -> str:
    """The key of the one verse that a reference in any style names."""
    reference = verse_range(text)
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
        translation=translated(found.key),
        translator=current_translation(),
        surah_ar=surah.name_ar,
        surah_en=surah.name_en,
        revelation="Meccan" if found.meccan else "Medinan",
        words=[
            VerseWord(
                char_start=w.start, char_end=w.end, modern=w.modern, lemma=w.lemma, root=w.root
            )
            for w in found.words
        ],
        mentions=mentions,
        edge_ids=[edge.id for edge in snapshot.graph.edges if found.key in edge.stated_in],
        counsel_ids=[each.id for each in snapshot.graph.counsel if found.key in each.stated_in],
    )
    return reply(snapshot, answer, cited=mentions)


def verses(snapshot: Snapshot, reference: str) -> Reply[VerseText | VerseRun]:
    """One verse, or a range of them."""
    wanted = verse_range(reference)
    found = [verse(snapshot, key).answer for key in wanted]
    run = VerseRun(
        verse_key=str(wanted),
        text=" ".join(each.text for each in found),
        translation=" ".join(each.translation for each in found),
        translator=current_translation(),
        verses=found,
    )
    cited = (mention for each in found for mention in each.mentions)
    return reply(snapshot, run if found[1:] else found[0], cited=cited)


def chunk_text(found: Chunk) -> ChunkText:
    return ChunkText.model_validate(found, from_attributes=True)


def read_chunks(snapshot: Snapshot, ids: list[str]) -> dict[str, ChunkText]:
    return {found.id: chunk_text(found) for found in chunks_by_id(snapshot.store, ids)}


def chunk(snapshot: Snapshot, chunk_id: str) -> Reply[ChunkText]:
    found = read_chunks(snapshot, [chunk_id]).get(chunk_id)
    if found is None:
        source, _, rest = chunk_id.partition(":")
        if source in COMMENTARIES and not snapshot.build.loaded(source):
            raise NotFoundError(say("lookup-missing-source", source=SOURCES[source].name))
        near = chunks_on(snapshot.store, rest.rpartition(":")[0], snapshot.build.sources)
        nearest = process.extract(chunk_id[:100], [other.id for other in near], limit=3)
        raise NotFoundError(say("lookup-no-chunk", id=chunk_id[:100]), [n[0] for n in nearest])
    return reply(snapshot, found, limitations=fault_notes([found]), only_texts=True)


def comments(
    snapshot: Snapshot, reference: str, source: str | None, page: Page
) -> Reply[list[ChunkText]]:
    """What the commentators say on a verse, oldest first."""
    key, source = verse_key(reference), check_source(source)
    found = chunks_on(snapshot.store, key, snapshot.build.loaded(source))
    chunks = list(map(chunk_text, page.of(found)))
    notes = page.cut(len(found), "passages") + fault_notes(chunks)
    return reply(snapshot, chunks, limitations=notes, only_texts=True)


def hadith(snapshot: Snapshot, hadith_id: str) -> Reply[Hadith]:
    found = hadith_by_id(snapshot.store, hadith_id)
    if found is None or found.source not in snapshot.build.texts:
        raise NotFoundError(say("lookup-no-hadith", id=hadith_id[:100]))
    return reply(snapshot, found, limitations=[say("lookup-hadith-grades")], only_texts=True)


def fault_notes(chunks: Iterable[ChunkText]) -> list[str]:
    """What a reader must know of the digital text of these chunks."""
    notes: list[str] = []
    for found in chunks:
        source, verses = SOURCES[found.source].name, listed(found.verse_ranges)
        notes += (
            say("store-erratum", source=source, verses=verses, note=e.note) for e in found.errata
        )
        if SOURCES[found.source].original:
            notes.append(say("lookup-translated", source=source))
        if found.truncated and not found.errata:
            notes.append(say("lookup-cut-off", source=source))
    return list(dict.fromkeys(notes))


def sources(snapshot: Snapshot) -> Reply[list[SourceCredit]]:
    rows = snapshot.memo("sources", lambda: snapshot.store.read("read/sources"))
    return reply(snapshot, [SourceCredit(**row["item"]) for row in rows], only_texts=True)


def check_source(name: str | None) -> str | None:
    """The id of the commentary that has this id or name."""
    if not name:
        return None
    known = [SOURCES[s] for s in COMMENTARIES]
    for source in known:
        if name_key(name) in map(name_key, (source.id, source.name_en, source.name_ar)):
            return source.id
    names = listed(source.name for source in known)
    raise InvalidInputError(say("lookup-no-source", name=name[:100], known=names))

"""One search over verses and commentaries, as a reply."""

from collections.abc import Iterator
from typing import Literal

from pydantic import Field

from qbm.errors import InvalidInputError
from qbm.graph.model import Frozen
from qbm.graph.reply import Page, Reply, reply
from qbm.graph.snapshot import Snapshot
from qbm.lookup.evidence import ranked_verses
from qbm.lookup.search import verses
from qbm.lookup.search.chunks import ChunkMatch, phrase_forms, search_chunks
from qbm.lookup.search.verses import MatchedBy, Occurrence
from qbm.lookup.texts import Span, check_source, fault_notes
from qbm.messages import say
from qbm.registry import Entity
from qbm.registry.names import named
from qbm.text.arabic import fold, is_arabic
from qbm.text.reference import BadReferenceError, VerseRef

MAX_QUERY_LENGTH = 1500
By = Literal["auto", "phrase", "word", "root"]
Scope = Literal["all", "verses", "tafsir"]
_MOST_LOOSE_WORDS = 12


class VerseMatch(Frozen):
    verse_key: str
    text: str
    translation: str
    matched_by: MatchedBy
    matches: list[Span]


class SearchResults(Frozen):
    query: str
    verses: list[VerseMatch] = []
    total_verses: int = 0
    chunks: list[ChunkMatch] = []
    total_chunks: int = 0
    roots: list[str] = Field([], description="The roots that the query spells.")
    entities: list[str] = Field([], description="The entities that the query names.")


def search(
    snapshot: Snapshot, query: str, by: By, scope: Scope, source: str | None, page: Page
) -> Reply[SearchResults]:
    if len(query) > MAX_QUERY_LENGTH:
        raise InvalidInputError(say("lookup-long-search", most=MAX_QUERY_LENGTH))
    if not query.strip():
        raise InvalidInputError(say("lookup-empty-search"))
    source = check_source(snapshot, source)
    try:
        reference = VerseRef.recognize(query) if by == "auto" else None
        hopeless = "" if fold(query) else say("lookup-no-word")
    except BadReferenceError as error:
        hopeless = str(error)
    if hopeless:
        return reply(snapshot, SearchResults(query=query), limitations=[hopeless], only_texts=True)

    meant = named(query) if by == "auto" and not reference else []
    found = list(_find(snapshot, query, by, reference, meant))
    by_root = any(match.matched_by == "root" for match in found)
    grouped: dict[str, list[Occurrence]] = {}
    for match in found if scope != "tafsir" else []:
        grouped.setdefault(match.verse_key, []).append(match)
    shown = [_verse_match(snapshot, matches) for matches in page.of(list(grouped.values()))]

    chunks: list[ChunkMatch] = []
    total_chunks = 0
    if scope != "verses" and not reference:
        for groups in _chunk_queries(snapshot, query, by, meant):
            chunks, total_chunks = search_chunks(snapshot, groups, source, page)
            if total_chunks:
                break

    notes = page.cut(len(grouped), "verses") + page.cut(total_chunks, "passages of commentary")
    notes += fault_notes(chunk for chunk in chunks if chunk.errata)
    if any(match.matched_by == "all_words" for match in shown):
        notes.append(say("lookup-scattered"))
    results = SearchResults(
        query=query,
        verses=shown,
        total_verses=len(grouped),
        chunks=chunks,
        total_chunks=total_chunks,
        roots=snapshot.index.roots(query) if by_root else [],
        entities=[entity.id for entity in meant],
    )
    cited = [
        mention
        for match in shown
        if match.matched_by == "entity"
        for mention in snapshot.mentions_in(match.verse_key)
        if mention.entity_id == meant[0].id
    ]
    return reply(snapshot, results, cited=cited, limitations=notes, only_texts=not meant)


def _find(
    snapshot: Snapshot, query: str, by: By, reference: VerseRef | None, meant: list[Entity]
) -> Iterator[Occurrence]:
    if reference:
        yield from (Occurrence(key, "reference") for key in reference)
    elif by == "root":
        yield from verses.by_root(snapshot.index, query)
    elif not is_arabic(query):
        yield from verses.in_translation(snapshot, query)
    elif by == "auto":
        yield from verses.in_arabic(snapshot.index, query)
    else:
        yield from verses.by_phrase(snapshot.index, query)
    if meant:
        for key, mentions in ranked_verses(snapshot, meant[0].id).items():
            yield from (Occurrence(key, "entity", (m.char_start, m.char_end)) for m in mentions)


def _verse_match(snapshot: Snapshot, matches: list[Occurrence]) -> VerseMatch:
    verse, best = snapshot.verses[matches[0].verse_key], matches[0].matched_by
    spans = {m.span for m in matches if m.span and best in (m.matched_by, "translation")}
    return VerseMatch(
        verse_key=verse.key,
        text=verse.text,
        translation=verse.translation,
        matched_by=best,
        matches=[Span(char_start=start, char_end=end) for start, end in sorted(spans)],
    )


def _chunk_queries(
    snapshot: Snapshot, query: str, by: By, meant: list[Entity]
) -> Iterator[list[list[str]]]:
    """What to look for in the commentaries, which are in Arabic; the strictest reading first."""
    index, words = snapshot.index, fold(query).split()
    if by == "root":
        hits = (hit for root in index.roots(query) for hit in index.of_root(root))
        if forms := sorted({fold(index.words[hit.start][1].modern) for hit in hits}):
            yield [forms]
    elif is_arabic(query):
        yield [phrase_forms(query)]
        if by == "auto" and 1 < len(words) <= _MOST_LOOSE_WORDS:
            yield [phrase_forms(word) for word in words]
    elif meant:
        terms = meant[0].commentary_terms or (meant[0].label_ar,)
        yield [[form for term in terms for form in phrase_forms(term)]]

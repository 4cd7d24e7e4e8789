"""One search over verses and commentaries, as a reply."""

import re
from collections.abc import Iterator
from typing import Literal

from pydantic import Field

from qbm.errors import InvalidInputError
from qbm.graph.hadith import Hadith, search_hadith
from qbm.graph.model import Frozen
from qbm.graph.reply import Page, Reply, reply
from qbm.graph.snapshot import Snapshot
from qbm.lookup.evidence import ranked_verses
from qbm.lookup.search import verses
from qbm.lookup.search.chunks import ChunkMatch, phrase_forms, search_chunks
from qbm.lookup.search.near import NEAR, VERY_NEAR, Near, Slip, near_verses
from qbm.lookup.search.serving import related, topical
from qbm.lookup.search.terms import content_words
from qbm.lookup.search.verses import MatchedBy, Occurrence
from qbm.lookup.texts import Span, check_source, fault_notes
from qbm.messages import say
from qbm.registry import Entity
from qbm.registry.names import named
from qbm.registry.sources import HADITH_BOOKS, SOURCES
from qbm.registry.translations import translated
from qbm.text.arabic import Normalized, fold, is_arabic
from qbm.text.citations import find_citations
from qbm.text.reference import BadReferenceError, VerseRef
from qbm.text.stems import stem
from qbm.text.surahs import SURAHS, surah_named

MAX_QUERY_LENGTH = 1500
By = Literal["auto", "phrase", "word", "root"]
Scope = Literal["all", "verses", "tafsir", "hadith"]
_MOST_LOOSE_WORDS = 12
_FEW = 3
_RELATED = 20
_SURELY_RELATED = 0.33


class VerseMatch(Frozen):
    verse_key: str
    text: str
    translation: str
    matched_by: MatchedBy
    matches: list[Span]
    translation_matches: list[Span] = Field([], description="The query's words in the translation.")
    slips: list[Slip] = Field([], description="How a near match differs from the query.")
    translator: str | None = Field(None, description="Whose English a near match is near to.")


class SearchResults(Frozen):
    query: str
    verses: list[VerseMatch] = []
    total_verses: int = 0
    chunks: list[ChunkMatch] = []
    total_chunks: int = 0
    hadith: list[Hadith] = Field([], description="Only with the scope hadith.")
    roots: list[str] = Field([], description="The roots that the query spells.")
    entities: list[str] = Field([], description="The entities that the query names.")


def search(
    snapshot: Snapshot, query: str, by: By, scope: Scope, source: str | None, page: Page
) -> Reply[SearchResults]:
    if len(query) > MAX_QUERY_LENGTH:
        raise InvalidInputError(say("lookup-long-search", most=MAX_QUERY_LENGTH))
    if not query.strip():
        raise InvalidInputError(say("lookup-empty-search"))
    source = check_source(source)
    typed = query
    try:
        reference = VerseRef.recognize(query) if by == "auto" else None
        if by == "auto" and not reference:
            reference, query = _whole_surah(snapshot, query), _without_numbers(query)
        hopeless = "" if fold(query) else say("lookup-no-word")
    except BadReferenceError as error:
        hopeless = str(error)
    if hopeless:
        return reply(snapshot, SearchResults(query=typed), limitations=[hopeless], only_texts=True)

    if scope == "hadith":
        return _in_hadith(snapshot, typed, page)
    meant = named(query) if by == "auto" and not reference else []
    found = list(_find(snapshot, query, by, reference, meant))
    if by == "auto" and not reference and scope != "tafsir":
        found = _widened(snapshot, query, found)
    by_root = any(match.matched_by == "root" for match in found)
    grouped: dict[str, list[Occurrence]] = {}
    for match in found if scope != "tafsir" else []:
        grouped.setdefault(match.verse_key, []).append(match)
    shown = [_verse_match(snapshot, query, matches) for matches in page.of(list(grouped.values()))]

    chunks: list[ChunkMatch] = []
    total_chunks = 0
    if scope != "verses" and not reference:
        for groups in _chunk_queries(snapshot, query, by, meant, source):
            chunks, total_chunks = search_chunks(snapshot, groups, source, page)
            if total_chunks:
                break

    notes = page.cut(len(grouped), "verses") + page.cut(total_chunks, "passages of commentary")
    notes += fault_notes(chunk for chunk in chunks if chunk.errata)
    loose = {match.matched_by for match in shown} & {"all_words", "near", "related"}
    notes += (say(f"lookup-matched-{how}") for how in sorted(loose))
    results = SearchResults(
        query=typed,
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


def _in_hadith(snapshot: Snapshot, query: str, page: Page) -> Reply[SearchResults]:
    """Those with the phrase come first, and then those with all its words."""
    books = [book for book in HADITH_BOOKS if book in snapshot.build.texts]
    words = fold(query).split()[:_MOST_LOOSE_WORDS]
    each = (" OR ".join(f'"{form}"' for form in phrase_forms(word)) for word in words)
    lucene = f'"{" ".join(words)}"^9 OR (({") AND (".join(each)}))'
    found = search_hadith(snapshot.store, lucene, books, page.limit, page.offset) if books else []
    note = say("lookup-hadith-grades" if books else "lookup-no-hadith-books")
    return reply(
        snapshot, SearchResults(query=query, hadith=found), limitations=[note], only_texts=True
    )


def _whole_surah(snapshot: Snapshot, query: str) -> VerseRef | None:
    """A surah's number alone, or a name of one that is no word to look for."""
    words = fold(query)
    surah = SURAHS.get(int(words)) if re.fullmatch(r"\d{1,3}", words) else surah_named(query)
    if not surah or (not words.isdecimal() and (named(query) or _is_a_word(snapshot, query))):
        return None
    return VerseRef(surah.number, 1, surah.verse_count)


def _is_a_word(snapshot: Snapshot, query: str) -> bool:
    if is_arabic(query):
        return bool(snapshot.index.find(query))
    return bool(verses.in_translation(snapshot, query))


def _without_numbers(query: str) -> str:
    """A pasted verse without its reference, and without the numbers between verses."""
    bare = query
    for cited in reversed(find_citations(query)):
        bare = f"{bare[: cited.start]} {bare[cited.end :]}"
    bare = re.sub(r"\d+", " ", bare) if is_arabic(bare) else bare
    return bare if fold(bare) else query


def _widened(snapshot: Snapshot, query: str, found: list[Occurrence]) -> list[Occurrence]:
    """Exact matches first, and then near ones. Only where there are none, what is related."""
    exact = [match for match in found if match.matched_by != "all_words"]
    surah = None if named(query) else surah_named(query)
    opening = [Occurrence(f"{surah.number}:1", "reference")] if surah else []
    near: list[Near] = []
    if (
        len({match.verse_key for match in exact}) < _FEW
        and content_words(query)
        and " " in fold(query)
    ):
        near = near_verses(snapshot, query, VERY_NEAR if exact else NEAR)
    found = [*opening, *exact, *(Occurrence(n.verse_key, "near", n.span, n) for n in near), *found]
    if not exact:
        ranked = related(snapshot, query, topical(snapshot, query), _RELATED)
        found += (Occurrence(key, "related") for key, score in ranked if score >= _SURELY_RELATED)
    return found


def _verse_match(snapshot: Snapshot, query: str, matches: list[Occurrence]) -> VerseMatch:
    verse, best = snapshot.verses[matches[0].verse_key], matches[0].matched_by
    spans = {m.span for m in matches if m.span and best in (m.matched_by, "translation")}
    english, near = translated(verse.key), matches[0].near
    sought = set(map(stem, content_words(query))) if best != "reference" else set()
    words = Normalized(english).tokens()
    return VerseMatch(
        verse_key=verse.key,
        text=verse.text,
        translation=english,
        translation_matches=[
            Span(char_start=w.start, char_end=w.end) for w in words if stem(w.text) in sought
        ],
        slips=near.slips if near else [],
        translator=near.translator if near else None,
        matched_by=best,
        matches=[Span(char_start=start, char_end=end) for start, end in sorted(spans)],
    )


def _chunk_queries(
    snapshot: Snapshot, query: str, by: By, meant: list[Entity], source: str | None
) -> Iterator[list[list[str]]]:
    """What to look for in the commentaries, which are in Arabic; the strictest reading first."""
    index, words = snapshot.index, fold(query).split()
    if by == "root" or (len(words) > 1 and max(map(len, words)) == 1):
        hits = (hit for root in index.roots(query) for hit in index.of_root(root))
        if forms := sorted({fold(index.words[hit.start][1].modern) for hit in hits}):
            yield [forms]
    elif is_arabic(query) or (source and SOURCES[source].original):
        yield [phrase_forms(query)]
        if by == "auto" and 1 < len(words) <= _MOST_LOOSE_WORDS:
            yield [phrase_forms(word) for word in words]
    elif meant:
        terms = meant[0].commentary_terms or (meant[0].label_ar,)
        yield [[form for term in terms for form in phrase_forms(term)]]

"""The verses that speak of an entity, and what the commentators say of it there."""

import re
from collections.abc import Iterator

from pydantic import Field

from qbm.graph.commentary import unedited
from qbm.graph.intake.corpus import cite_verse
from qbm.graph.integrity import ChangedGraphError
from qbm.graph.model import Citation, Counsel, Frozen, Mention
from qbm.graph.ranking import rank_edges, rank_verses
from qbm.graph.reply import Page
from qbm.graph.snapshot import Snapshot
from qbm.graph.store import Row
from qbm.graph.vocabulary import Relevance, Stance

_KEY_VERSES = 8
_WHOLE_VERSE = 330
_PAUSE = re.compile("[\u06d6-\u06da]")
_ADDRESSED = {
    "commanded": "told_to",
    "forbidden": "told_not_to",
    "permitted": "may",
    "consoled": "consoled",
}


class VerseEvidence(Frozen):
    verse_key: str
    text: str
    relevance: Relevance
    stance: Stance = Field(description="That of its main mention.")
    stances: list[Stance] = Field(description="Those of all its mentions, the main one first.")
    mentions: list[Mention]


class TafsirChunk(Citation):
    """A commentator's use of a term, and the whole chunk in which it stands."""

    text: str
    rule_id: str
    truncated: bool = Field(description="The digital edition cuts the comment off.")


def ranked_verses(snapshot: Snapshot, entity_id: str) -> dict[str, list[Mention]]:
    """An entity's mentions by verse key, best verse first."""
    edges = snapshot.edges_from(entity_id) + snapshot.edges_to(entity_id)
    return snapshot.memo(
        ("ranked_verses", entity_id), lambda: rank_verses(snapshot.mentions_of(entity_id), edges)
    )


def rank_counsel(snapshot: Snapshot, entity_id: str) -> list[Counsel]:
    """What to do about it: first the Quran's counsel to anyone, by the rank of its verses."""
    places = {key: place for place, key in enumerate(ranked_verses(snapshot, entity_id))}

    def order(counsel: Counsel) -> tuple[bool, bool, int]:
        place = min(places.get(key, len(places)) for key in counsel.stated_in or ("",))
        return not counsel.stated_in, counsel.scope.whom != "anyone", min(place, _KEY_VERSES)

    return sorted(rank_edges(snapshot.counsel_for(entity_id)), key=order)


def parts_in(mention: Mention) -> Iterator[tuple[str, str]]:
    """Each agent and its part. Who does a thing and who is told of it must not be confused."""
    if mention.agent:
        yield mention.agent, "does_not" if mention.stance == "negated" else "does"
    if mention.addressee and mention.stance in _ADDRESSED:
        yield mention.addressee, _ADDRESSED[mention.stance]


def clause_around(snapshot: Snapshot, mention: Mention) -> Citation:
    """The verse or, of a long one, what stands between the pauses around the mention."""
    verse = snapshot.verses[mention.verse_key]
    if len(verse.text) <= _WHOLE_VERSE:
        return cite_verse(verse, 0, len(verse.text))
    return between_pauses(snapshot, mention)


def between_pauses(snapshot: Snapshot, words: Citation) -> Citation:
    """Words of a verse, with the rest of the clauses in which they stand."""
    verse = snapshot.verses[words.verse_key]
    pauses = [pause.start() for pause in _PAUSE.finditer(verse.text)]
    start = max((p + 2 for p in pauses if p + 2 <= words.char_start), default=0)
    end = min((p - 1 for p in pauses if p > words.char_end), default=len(verse.text))
    return cite_verse(verse, start, end)


def verse_evidence(snapshot: Snapshot, entity_id: str) -> list[VerseEvidence]:
    evidence = []
    for key, mentions in ranked_verses(snapshot, entity_id).items():
        main = max(mentions, key=lambda m: (m.relevance == "direct", m.prominence == "key"))
        evidence.append(
            VerseEvidence(
                verse_key=key,
                text=snapshot.verses[key].text,
                relevance=main.relevance,
                stance=main.stance,
                stances=list(dict.fromkeys(m.stance for m in (main, *mentions))),
                mentions=mentions,
            )
        )
    return evidence


def tafsir_evidence(
    snapshot: Snapshot, entity_id: str, page: Page
) -> tuple[dict[str, list[TafsirChunk]], dict[str, int]]:
    """A page of each loaded commentary's passages, best first, and how many each has in all."""
    keys = dict.fromkeys(ranked_verses(snapshot, entity_id), True)
    rows = snapshot.store.read(
        "read/commentary", entity_id=entity_id, verse_keys=keys, **dict(page)
    )
    chunks: dict[str, list[TafsirChunk]] = {source: [] for source in snapshot.build.sources}
    totals = dict.fromkeys(snapshot.build.sources, 0)
    for row in (row for row in rows if row["source"] in chunks):
        chunks[row["source"]] = [_use_of_term(*item) for item in row["items"]]
        totals[row["source"]] = row["total"]
    return chunks, totals


def _use_of_term(mention: Row, stored: Row) -> TafsirChunk:
    """The mention must agree with its chunk, which vouches for itself."""
    chunk = unedited(stored)
    try:
        found = TafsirChunk(**mention | {"text": chunk.text, "truncated": chunk.truncated})
    except ValueError as error:
        raise ChangedGraphError from error
    own = chunk.id, chunk.source, chunk.text[found.char_start : found.char_end]
    cited = found.chunk_id, found.source, found.quote
    if cited != own or found.verse_key not in chunk.verse_keys:
        raise ChangedGraphError
    return found

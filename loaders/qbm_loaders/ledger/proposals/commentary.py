"""Finds where a commentator speaks of an entity, while explaining a verse that is linked to it."""

from collections.abc import Iterable, Iterator
from functools import cache

from qbm.graph.commentary import Chunk
from qbm.graph.model import GraphV3, Mention
from qbm.graph.ranking import rank_verses
from qbm.graph.store import Row
from qbm.registry import entities
from qbm.text.affixes import with_prefixes
from qbm.text.arabic import Normalized, fold


def chunk_mentions(graph: GraphV3, chunks: Iterable[Chunk]) -> Iterator[Row]:
    """One row for each chunk and entity, at the first term. ``rank`` orders an entity's rows."""
    linked: dict[str, list[tuple[int, Mention]]] = {}
    by_entity: dict[str, list[Mention]] = {}
    for mention in graph.mentions:
        by_entity.setdefault(mention.entity_id, []).append(mention)
    for entity_id, mentions in by_entity.items():
        if entities()[entity_id].commentary_terms:
            edges = [edge for edge in graph.edges if entity_id in (edge.source, edge.target)]
            for rank, (key, in_verse) in enumerate(rank_verses(mentions, edges).items()):
                linked.setdefault(key, []).append((rank, in_verse[0]))

    found: dict[str, list[tuple[int, int, Row]]] = {}
    for chunk in chunks:
        links = sorted(
            (link for key in chunk.verse_keys for link in linked.get(key, [])),
            key=lambda link: -link[0],
        )
        if not links or chunk.errata:
            continue
        text = Normalized(chunk.text)
        words = set(text.text.split())
        for entity_id, (rank, link) in {m.entity_id: (r, m) for r, m in links}.items():
            if places := _places(entity_id, text.text, words):
                start, end = text.span(*min(places))
                row = {
                    "entity_id": entity_id,
                    "chunk_id": chunk.id,
                    "source": chunk.source,
                    "verse_key": link.verse_key,
                    "char_start": start,
                    "char_end": end,
                    "quote": chunk.text[start:end],
                    "relevance": "supporting",
                    "stance": "narrated",
                    "rule_id": "MENTION_COMMENTARY",
                }
                found.setdefault(entity_id, []).append((rank, -len(places), row))
    for rows in found.values():
        yield from _ranked(rows)


def _ranked(rows: list[tuple[int, int, Row]]) -> Iterator[Row]:
    """The fullest comment on each verse, best verse first; then the second fullest, and so on."""
    seen: dict[tuple[int, str], int] = {}
    turns = []
    for verse_rank, _, row in sorted(rows, key=lambda entry: entry[:2]):
        turn = seen[verse_rank, row["source"]] = seen.get((verse_rank, row["source"]), 0) + 1
        turns.append((turn, row))
    for rank, (_, row) in enumerate(sorted(turns, key=lambda entry: entry[0])):
        yield row | {"rank": rank}


def _places(entity_id: str, text: str, words: set[str]) -> list[tuple[int, int]]:
    terms, padded = _terms(entity_id), f" {text} "
    places = []
    for opening in words & terms.keys():
        for term in terms[opening]:
            start = padded.find(f" {term} ")
            while start >= 0:
                places.append((start, start + len(term)))
                start = padded.find(f" {term} ", start + 1)
    return places


@cache
def _terms(entity_id: str) -> dict[str, list[str]]:
    """The entity's terms under every prefix, by their first word."""
    terms: dict[str, list[str]] = {}
    for term in entities()[entity_id].commentary_terms:
        first, space, rest = fold(term).partition(" ")
        for opening in with_prefixes(first):
            terms.setdefault(opening, []).append(opening + space + rest)
    return terms

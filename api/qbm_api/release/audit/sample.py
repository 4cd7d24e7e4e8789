"""A seeded sample of links, relations, contexts and commentary, each with the text around it."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import TypedDict, TypeVar

from qbm.graph.model import Citation, Excerpt
from qbm.graph.snapshot import Snapshot
from qbm.graph.wording import limits_of
from qbm.hashing import stable_id
from qbm.lookup.assembly import dossier
from qbm.lookup.evidence import TafsirChunk, verse_evidence
from qbm.lookup.texts import read_chunks
from qbm.registry import behaviors

T = TypeVar("T")
_AROUND = 300


class SampleRow(TypedDict):
    """A row of the sheet. The reader fills in the last two cells."""

    id: str
    kind: str
    rule_id: str
    claim: str
    place: str
    quote: str
    context: str
    verdict: str
    note: str


def draw(
    snapshot: Snapshot, seed: int, links: int, edges: int, contexts: int = 0, comments: int = 0
) -> list[SampleRow]:
    """All of one kind are equally likely; an edge comes with one evidence, at random."""
    random = Random(seed)

    def some(population: Sequence[T], count: int) -> list[T]:
        return random.sample(population, min(count, len(population)))

    def items() -> Iterator[SampleRow]:
        linked = [verse for b in behaviors() for verse in verse_evidence(snapshot, b.id)]
        for verse in some(linked, links):
            mention = random.choice(verse.mentions)
            yield _item(snapshot, mention.id, "link", mention.rule_id, mention.entity_id, mention)
        for edge in some(snapshot.graph.edges, edges):
            ref = random.choice(edge.evidence_refs)
            limits = "; ".join([*ref.jointly_with, *limits_of(ref)])
            joint = f" (with {limits})" if limits else ""
            claim = f"{edge.source}{joint} {edge.edge_type} {edge.target}"
            yield _item(snapshot, ref.id, "edge", ref.rule_id, claim, ref)
        for value in some([c for c in snapshot.graph.contexts if c.rule_id], contexts):
            claim = f"{value.behavior_id} {value.field}: {value.label_en}"
            item_id = stable_id("context", value.behavior_id, value.field, value.value)
            yield _item(snapshot, item_id, "context", value.rule_id or "", claim, value.evidence)
        for behavior_id, chunk in some(_shown_comments(snapshot) if comments else [], comments):
            item_id = stable_id("comment", behavior_id, chunk.place)
            yield _item(snapshot, item_id, "comment", chunk.rule_id, behavior_id, chunk)

    return list(items())


def _shown_comments(snapshot: Snapshot) -> list[tuple[str, TafsirChunk]]:
    """The passages of commentary that the dossiers show."""
    return [
        (behavior.id, chunk)
        for behavior in behaviors()
        for chunks in dossier(snapshot, behavior.id).tafsir_evidence.values()
        for chunk in chunks
    ]


def _item(
    snapshot: Snapshot, item_id: str, kind: str, rule_id: str, claim: str, words: Citation | None
) -> SampleRow:
    pieces = (isinstance(words, Excerpt) and words.passage) or ((words,) if words else ())
    return SampleRow(
        id=item_id,
        kind=kind,
        rule_id=rule_id,
        claim=claim,
        place=" ".join(piece.place for piece in pieces),
        quote=" ۝ ".join(piece.quote for piece in pieces),
        context=" ۝ ".join(_context(snapshot, piece) for piece in pieces),
        verdict="",
        note="",
    )


def _context(snapshot: Snapshot, words: Citation) -> str:
    if words.chunk_id is None:
        return snapshot.verses[words.verse_key].text
    text = read_chunks(snapshot, [words.chunk_id])[words.chunk_id].text
    return text[max(words.char_start - _AROUND, 0) : words.char_end + _AROUND]

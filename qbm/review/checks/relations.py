"""The relations that the Quran states, against those that the manuscript states or omits."""

from collections import Counter
from collections.abc import Iterator, Sequence, Set

from qbm.graph.model import EdgeV3, EvidenceRef
from qbm.graph.ranking import rank_edges
from qbm.graph.snapshot import Snapshot
from qbm.graph.wording import relation_of
from qbm.language.names import spot
from qbm.messages import listed
from qbm.registry import CONDUCT, entities
from qbm.registry.sources import QURAN, SOURCES, cited_source
from qbm.review.checks.drafts import draft
from qbm.review.checks.prose import own_sentences
from qbm.review.checks.scripture import quran_source
from qbm.review.checks.stream import Stream
from qbm.review.document import Document
from qbm.review.findings import DOUBTFUL, Finding, TextAnchor
from qbm.review.wording import mentions
from qbm.text.arabic import fold
from qbm.text.reference import place
from qbm.verifier.claims import CheckedClaim

MOST_TOPICS, MOST_RELATIONS = 3, 4
_FEWEST_MENTIONS = 2
_TITLE_WEIGHT = 5


def contradicted(snapshot: Snapshot, stream: Stream, claim: CheckedClaim) -> Finding:
    best, where = claim.evidence[0], stream.anchor(claim.char_start, claim.char_end)
    edges = snapshot.edges_from(claim.source) + snapshot.edges_to(claim.source)
    edge = next(edge for edge in edges if best in edge.evidence_refs)
    paragraph = stream.paragraph(claim.char_start)
    sentence = paragraph.sentence_at(where.start_char)
    own = paragraph.is_prose and not mentions("reported_view", fold(sentence.text))
    sure = own and not claim.commentary_only
    return draft(
        "contradicted" if best.source == QURAN else "contradicted_by_commentary",
        where,
        severity=None if sure else "minor",
        confidence=None if sure else DOUBTFUL,
        metadata=_evidence(claim.evidence),
        relation=relation_of(edge, best),
        place=place(best.verse_key),
        quote=best.quote,
        source=cited_source(best.source).name,
    )


def missed_relations(
    snapshot: Snapshot, document: Document, claims: Sequence[CheckedClaim], cited: Set[str]
) -> Iterator[Finding]:
    """What the Quran states outright of the paper's main behaviours, in verses it never cites."""
    sentences = own_sentences(document)
    if not cited and not any(sentence.has("scripture") for sentence in sentences):
        return
    counts = Counter({name.entity_ids[0]: _TITLE_WEIGHT for name in spot(document.title or "")})
    first: dict[str, TextAnchor] = {}
    for own in sentences:
        for name in spot(own.text):
            counts[name.entity_ids[0]] += 1
            if name.entity_ids[0] not in first:
                first[name.entity_ids[0]] = own.within(name.start, name.end)
    topics = [
        id
        for id, count in counts.most_common()
        if entities()[id].node_type in CONDUCT and id in first and count >= _FEWEST_MENTIONS
    ]
    told = {frozenset((claim.source, claim.target)) for claim in claims}
    for topic in topics[:MOST_TOPICS]:
        if 4 * counts[topic] < counts[topics[0]]:
            break
        edges = [
            edge
            for edge in rank_edges(snapshot.edges_from(topic) + snapshot.edges_to(topic))
            if _stated(edge) and cited.isdisjoint(edge.stated_in)
            if frozenset((edge.source, edge.target)) not in told
        ]
        # A relation between two things that the paper speaks of is the likeliest to be wanted.
        edges.sort(key=lambda e: e.source not in counts or e.target not in counts)
        if missed := edges[:MOST_RELATIONS]:
            told.update(frozenset((edge.source, edge.target)) for edge in missed)
            yield _missed(topic, first[topic], missed)


def _missed(topic: str, where: TextAnchor, edges: Sequence[EdgeV3]) -> Finding:
    evidence = [_stated(edge)[0] for edge in edges]
    relations = [
        f"{relation_of(edge, ref)} ({place(ref.verse_key)})"
        for edge, ref in zip(edges, evidence, strict=True)
    ]
    return draft(
        "missed_relations",
        where,
        metadata=_evidence(evidence),
        topic=entities()[topic].name,
        relations=listed(relations),
    )


def _stated(edge: EdgeV3) -> list[EvidenceRef]:
    """The verses that state it of anyone, with no further condition."""
    return [ref for ref in edge.evidence_refs if not any(ref.weakness)]


def _evidence(refs: Sequence[EvidenceRef]) -> dict[str, object]:
    named = (
        quran_source(r.verse_key)
        if r.source == QURAN
        else f"{SOURCES[r.source].name} {r.verse_key}"
        for r in refs
    )
    fields = {"source", "verse_key", "chunk_id", "char_start", "char_end", "quote"}
    return {
        "sources": list(dict.fromkeys(named)),
        "evidence": [ref.model_dump(include=fields) for ref in refs],
    }

"""A claim, the words that state it, and what a graph holds of it."""

from collections.abc import Iterable, Sequence

from qbm.errors import InvalidInputError
from qbm.graph.claim import LINK, Claim
from qbm.graph.intake.corpus import Anchor, Corpus
from qbm.graph.intake.names import entity_id, relation_named
from qbm.graph.model import Citation, EdgeV3, EvidenceRef, Frozen, GraphV3, Mention
from qbm.graph.vocabulary import Prominence, Relevance, Stance

Support = EvidenceRef | Mention


class Reading(Frozen):
    """Words that state a claim, and how they are read. It holds all that is needed to cite them."""

    words: tuple[Anchor, ...]
    rule_id: str
    filed_under: str | None = None
    """Which verse stands for a statement that runs over several."""
    jointly_with: tuple[str, ...] = ()
    relevance: Relevance = "direct"
    stance: Stance = "narrated"
    agent: str | None = None
    prominence: Prominence = "normal"


def named_relation(source: str, relation: str, target: str) -> Claim:
    """From names in either language."""
    name = relation_named(relation)
    ends = [entity_id(source), entity_id(target)]
    if ends[0] == ends[1]:
        raise InvalidInputError(f"Both ends are {ends[0]}.")
    if name.reversed:
        ends.reverse()
    return Claim(ends[0], name.relation, ends[1]).canonical


def pieces_of(support: Support) -> Sequence[Citation]:
    return (support.passage if isinstance(support, EvidenceRef) else ()) or (support,)


def reading_of(corpus: Corpus, support: Support) -> Reading:
    words = tuple(map(corpus.anchor, pieces_of(support)))
    return Reading.model_validate(
        dict(support) | {"words": words, "filed_under": support.verse_key}
    )


def support_from(claim: Claim, reading: Reading, pieces: Sequence[Citation], by: str) -> Support:
    """A reading as the graph holds it, given where its words are stored."""
    main = max(pieces, key=lambda piece: (piece.verse_key == reading.filed_under, len(piece.quote)))
    fields = dict(reading) | dict(main) | {"reviewed_by": by}
    if claim.relation == LINK:
        return Mention.model_validate(fields | {"entity_id": claim.source})
    runs_on = len(pieces) > 1
    relevance = "supporting" if main.chunk_id else "indirect" if runs_on else "direct"
    return EvidenceRef.model_validate(
        fields | {"relevance": relevance, "passage": pieces if runs_on else ()}
    )


def same_words(corpus: Corpus, held: Iterable[Support], words: Sequence[Anchor]) -> list[Support]:
    """What cites just these words; failing any, what cites some of them."""
    anchored = [
        (support, [corpus.anchor(piece) for piece in pieces_of(support)])
        for support in held
        if support.source == words[0].source
    ]
    addresses = [anchor.address for anchor in words]
    return [s for s, own in anchored if [a.address for a in own] == addresses] or [
        s for s, own in anchored if any(a.overlaps(b) for a in own for b in words)
    ]


def by_claim(graph: GraphV3) -> dict[Claim, list[Support]]:
    held: dict[Claim, list[Support]] = {
        Claim(edge.source, edge.edge_type, edge.target): list(edge.evidence_refs)
        for edge in graph.edges
    }
    for mention in graph.mentions:
        held.setdefault(Claim(mention.entity_id, LINK, mention.verse_key), []).append(mention)
    return held


def with_claims(graph: GraphV3, held: dict[Claim, list[Support]]) -> GraphV3:
    """The graph with these edges and links in place of its own. It has yet to be normalised."""
    edges = tuple(
        EdgeV3(
            source=source,
            edge_type=relation,
            target=target,
            evidence_refs=tuple(s for s in support if isinstance(s, EvidenceRef)),
        )
        for (source, relation, target), support in held.items()
        if support and relation != "MENTIONED_IN"
    )
    mentions = tuple(s for support in held.values() for s in support if isinstance(s, Mention))
    return GraphV3(**dict(graph) | {"edges": edges, "mentions": mentions})

"""A claim, the words that state it, and what a graph holds of it."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from qbm.errors import InvalidInputError
from qbm.graph.amendments import part_of
from qbm.graph.claim import COUNSEL, LINK, Claim
from qbm.graph.intake.corpus import Anchor, Corpus
from qbm.graph.intake.names import entity_id, relation_named
from qbm.graph.model import (
    Citation,
    Counsel,
    CounselRef,
    EdgeV3,
    EvidenceRef,
    Excerpt,
    Frozen,
    GraphV3,
    Mention,
    Scope,
)
from qbm.graph.vocabulary import Prominence, Relevance, Role, Stance, When, Whom
from qbm.messages import say
from qbm.registry import entities

Support = EvidenceRef | Mention
_NO_DETAILS = {*Excerpt.model_fields, "id", "entity_id", "rule_id", "reviewed_by", "scope"}


class Reading(Frozen):
    """Words that state a claim, and how they are read. A detail that is None is left as it is."""

    words: tuple[Anchor, ...]
    rule_id: str
    filed_under: str | None = None
    """Which verse stands for a statement that runs over several."""
    jointly_with: tuple[str, ...] | None = None
    relevance: Relevance | None = None
    stance: Stance | None = None
    agent: str | None = None
    addressee: str | None = None
    prominence: Prominence | None = None
    when: When | None = None
    whom: Whom | None = None
    role: Role | None = None


def named_relation(source: str, relation: str, target: str) -> Claim:
    """From names in either language."""
    name = relation_named(relation)
    ends = [entity_id(source), entity_id(target)]
    if ends[0] == ends[1]:
        raise InvalidInputError(say("discovery-same-ends", name=entities()[ends[0]].name))
    if name.reversed:
        ends.reverse()
    return Claim(ends[0], name.relation, ends[1]).canonical


def pieces_of(support: Support) -> Sequence[Citation]:
    return (support.passage if isinstance(support, EvidenceRef) else ()) or (support,)


def reading_of(corpus: Corpus, support: Support) -> Reading:
    words = tuple(map(corpus.anchor, pieces_of(support)))
    return Reading.model_validate(
        details_of(support)
        | {"words": words, "rule_id": support.rule_id, "filed_under": support.verse_key}
    )


def details_of(support: Support) -> dict[str, Any]:
    """How its words are read: all but which they are, and who has read them."""
    fields = dict(support) | (dict(support.scope) if isinstance(support, EvidenceRef) else {})
    return {
        name: value
        for name, value in fields.items()
        if name not in _NO_DETAILS and value is not None
    }


def support_from(
    claim: Claim,
    read: Mapping[str, Any],
    pieces: Sequence[Citation],
    by: str | None,
    replaced: Sequence[Support] = (),
) -> Support:
    """A person's reading or a ledger's row as the graph holds it, field by field of one name.

    What it does not say is kept of what it replaces.
    """
    filed_under = read.get("filed_under")
    main = max(pieces, key=lambda piece: (piece.verse_key == filed_under, len(piece.quote)))
    fields: dict[str, Any] = {"relevance": "direct", "stance": "narrated"}
    for old in reversed(replaced):
        fields |= details_of(old)
    kept = fields.get("jointly_with", ())
    fields |= {name: value for name, value in read.items() if value is not None}
    fields |= dict(main) | {"reviewed_by": by}
    if claim.relation == LINK:
        return Mention.model_validate(fields | {"entity_id": claim.source})
    runs_on = len(pieces) > 1
    relevance = "supporting" if main.chunk_id else "indirect" if runs_on else "direct"
    if set(given := fields.get("jointly_with", ())) - entities().keys():
        # A condition in a person's words stands beside those that have ids.
        fields["jointly_with"] = tuple(dict.fromkeys([*kept, *given]))
    fields |= {"relevance": relevance, "passage": pieces if runs_on else ()}
    kind = CounselRef if claim.relation == COUNSEL else EvidenceRef
    return kind.model_validate(fields | {"scope": Scope.model_validate(fields)})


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


def supports(graph: GraphV3) -> list[Support]:
    return [*(ref for edge in graph.statements for ref in edge.evidence_refs), *graph.mentions]


def held_of(graph: GraphV3, claim: Claim) -> list[Support]:
    return supports(part_of(graph, claim))


def graph_of(held: Mapping[Claim, Sequence[Support]]) -> GraphV3:
    """These edges, counsel and links, with no nodes. It has yet to be normalised."""
    edges = tuple(
        EdgeV3(
            source=source,
            edge_type=relation,
            target=target,
            evidence_refs=tuple(s for s in support if isinstance(s, EvidenceRef)),
        )
        for (source, relation, target), support in held.items()
        if support and relation != LINK and relation != COUNSEL
    )
    counsel = tuple(
        Counsel(source=claim.source, target=claim.target, role=ref.role, evidence_refs=(ref,))
        for claim, support in held.items()
        for ref in support
        if isinstance(ref, CounselRef)
    )
    mentions = tuple(s for support in held.values() for s in support if isinstance(s, Mention))
    return GraphV3(nodes=(), edges=edges, mentions=mentions, counsel=counsel)

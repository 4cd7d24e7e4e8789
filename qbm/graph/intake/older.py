"""An older graph as GraphV3. Only words that are found in the texts make an edge or a link."""

from qbm.graph.claim import Claim
from qbm.graph.contract import Texts
from qbm.graph.intake.assessment import assess
from qbm.graph.intake.claims import Support, graph_of, support_from
from qbm.graph.intake.corpus import Corpus
from qbm.graph.intake.shapes import Fields, read_graph
from qbm.graph.model import GraphMetadata, GraphV3, NodeV3
from qbm.graph.vocabulary import UNREVIEWED
from qbm.messages import say
from qbm.registry.sources import QURAN

_UNLOCATED = ("not_found", "source_missing")


def from_older(data: Fields, nodes: tuple[NodeV3, ...], texts: Texts | None) -> GraphV3:
    corpus, claims = Corpus.of_texts(texts or {}), read_graph(data)
    held: dict[Claim, list[Support]] = {}
    left_out = list(claims.notes)
    for row in claims.rows:
        for found in assess(corpus, row):
            if found.claim and found.pieces:
                reading = {"rule_id": "IMPORTED_QUOTATION"}
                support = support_from(found.claim, reading, found.pieces, UNREVIEWED)
                held.setdefault(found.claim, []).append(support)
            else:
                reason = (
                    say("intake-no-texts")
                    if not texts and found.status in _UNLOCATED
                    else found.reason
                )
                written = f"{row.source} {row.relation} {row.target}"
                left_out.append(
                    say("intake-left-out", number=row.number, claim=written, reason=reason)
                )
    sources = {support.source for cited in held.values() for support in cited} - {QURAN}
    metadata = GraphMetadata(sources=tuple(sorted(sources)))
    about = {"metadata": metadata, "nodes": nodes, "left_out": tuple(left_out)}
    return graph_of(held).model_copy(update=about)

"""What no person has reviewed yet, with first that on which most rests."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from qbm.graph.model import EvidenceRef, Mention, Statement
from qbm.graph.snapshot import Snapshot
from qbm.graph.vocabulary import MODEL_LABELLED, UNREVIEWED
from qbm.lookup.evidence import ranked_verses
from qbm_loaders.curation.ledger import Correction


class Item(NamedTuple):
    """An evidence with its relation, or a link."""

    words: EvidenceRef | Mention
    edge: Statement | None
    weight: float


class Queue(NamedTuple):
    waiting: list[Item]
    reviewers: dict[str, int]
    """How many items each has accepted, amended or rejected."""


def review_queue(snapshot: Snapshot, standing: Sequence[Correction], topic: str | None) -> Queue:
    """An evidence weighs the relations at its two ends, shared among its relation's evidence.

    A link weighs its entity's relations, divided by its verse's place in the entity's list.
    """
    edges = snapshot.graph.statements
    degree = Counter(end for edge in edges for end in (edge.source, edge.target))
    items = [
        Item(ref, edge, (degree[edge.source] + degree[edge.target]) / edge.evidence_count)
        for edge in edges
        if topic in (None, edge.source, edge.target)
        for ref in edge.evidence_refs
    ]
    items += (
        Item(mention, None, (degree[entity] + 1) / place)
        for entity in ([topic] if topic else snapshot.nodes)
        for place, mentions in enumerate(ranked_verses(snapshot, entity).values(), 1)
        for mention in mentions
    )
    by_model = (None, MODEL_LABELLED, UNREVIEWED)
    reviewers = Counter(by for item in items if (by := item.words.reviewed_by) not in by_model)
    for each in standing:
        if each.action == "reject" and topic in (None, each.source, each.target):
            reviewers[each.by] += max(len(each.readings), 1)
    waiting = [item for item in items if item.words.reviewed_by in by_model]
    waiting.sort(key=lambda item: (-item.weight, item.words.id))
    return Queue(waiting, {str(by): count for by, count in reviewers.most_common()})

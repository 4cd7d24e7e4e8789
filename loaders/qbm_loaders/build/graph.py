"""Replaces the graph in one transaction, so that a reader sees the old one or the new."""

from collections.abc import Iterable, Sequence
from typing import TypeVar

from qbm.graph.build import Build
from qbm.graph.model import EdgeV3, GraphV3, Mention
from qbm.graph.rows import properties
from qbm.graph.store import GraphStore, Row

Item = TypeVar("Item", EdgeV3, Mention)


def entity_rows(graph: GraphV3) -> list[Row]:
    return [properties(node) | node.attributes for node in graph.nodes]


def replace_graph(store: GraphStore, graph: GraphV3, build: Build) -> None:
    evidence = _evidence_rows(graph.edges)
    kept = {
        "entity_ids": [node.id for node in graph.nodes],
        "evidence_ids": {row["id"]: True for row in evidence},
    }
    store.write_together(
        [
            # First, since its lock makes a second build wait for this one.
            ("load/build", {"fields": properties(build)}),
            ("load/clear_graph", kept),
            ("load/entities", {"rows": entity_rows(graph)}),
            ("load/edges", {"rows": [properties(edge) for edge in graph.edges]}),
            ("load/evidence", {"rows": evidence}),
            ("load/mentions", {"rows": [properties(mention) for mention in graph.mentions]}),
            ("load/contexts", {"rows": [properties(context) for context in graph.contexts]}),
        ]
    )


def amend_graph(store: GraphStore, old: GraphV3, new: GraphV3, build: Build) -> None:
    """As ``replace_graph``, but it writes only the edges and links in which two graphs differ."""
    edges, mentions = _beyond(new.edges, old.edges), _beyond(new.mentions, old.mentions)
    evidence = _evidence_rows(edges)
    dropped = {
        "edge_ids": [edge.id for edge in _beyond(old.edges, new.edges)],
        "evidence_ids": [row["id"] for row in evidence],
        "mentions": [properties(mention) for mention in _beyond(old.mentions, new.mentions)],
    }
    store.write_together(
        [
            ("load/build", {"fields": properties(build)}),
            ("load/drop_claims", dropped),
            ("load/edges", {"rows": [properties(edge) for edge in edges]}),
            ("load/evidence", {"rows": evidence}),
            ("load/mentions", {"rows": [properties(mention) for mention in mentions]}),
        ]
    )


def _beyond(items: Sequence[Item], others: Sequence[Item]) -> list[Item]:
    by_id = {other.id: other for other in others}
    return [item for item in items if by_id.get(item.id) != item]


def _evidence_rows(edges: Iterable[EdgeV3]) -> list[Row]:
    return [
        properties(ref) | {"edge_id": edge.id, "rank": rank}
        for edge in edges
        for rank, ref in enumerate(edge.evidence_refs)
    ]

"""Replaces the graph in one transaction, so that a reader sees the old one or the new."""

from qbm.graph.build import Build
from qbm.graph.model import GraphV3
from qbm.graph.rows import properties
from qbm.graph.store import GraphStore, Row


def entity_rows(graph: GraphV3) -> list[Row]:
    return [properties(node) | node.attributes for node in graph.nodes]


def replace_graph(store: GraphStore, graph: GraphV3, build: Build) -> None:
    evidence = [
        properties(ref) | {"edge_id": edge.id, "rank": rank}
        for edge in graph.edges
        for rank, ref in enumerate(edge.evidence_refs)
    ]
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

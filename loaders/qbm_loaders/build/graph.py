"""A graph's claims as nodes and relationships. They change in one transaction."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from qbm.graph.build import Build
from qbm.graph.claim import COUNSEL
from qbm.graph.model import GraphV3
from qbm.graph.rows import properties
from qbm.graph.store import GraphStore, Step
from qbm.graph.syncing import Node, Region, Relationship, amendments, differences
from qbm.graph.vocabulary import EDGE_TYPES

_CLAIMS = (
    Region("Entity", [*EDGE_TYPES, COUNSEL, "KIND_OF"]),
    Region("EvidenceRef", ["IN"]),
    Region("Context", ["HAS_CONTEXT"]),
    Region("Verse", ["MENTIONED_IN"], nodes=False),
)
"""Where all that ``_elements`` gives is stored."""


@contextmanager
def alone(store: GraphStore) -> Iterator[None]:
    """The lock is in the database, since builds may come from other homes and machines."""
    store.write("load/lock_node")
    with store.holding("load/lock"):
        yield


def replace_graph(
    store: GraphStore, graph: GraphV3, build: Build, more: Sequence[Step] = ()
) -> None:
    steps = differences(store, _elements(graph), _CLAIMS)
    store.write_together([("load/build", {"fields": properties(build)}), *steps, *more])


def amend_graph(
    store: GraphStore, old: GraphV3, new: GraphV3, build: Build, more: Sequence[Step] = ()
) -> None:
    """Put one part of the graph in the place of another. The rest is not even read."""
    steps = amendments(store, _elements(old), _elements(new))
    store.write_together([("load/build", {"fields": properties(build)}), *steps, *more])


def entity_nodes(graph: GraphV3) -> Iterator[Node]:
    for node in graph.nodes:
        yield Node("Entity", properties(node) | node.attributes, node.node_type.title())


def _elements(graph: GraphV3) -> Iterator[Node | Relationship]:
    yield from entity_nodes(graph)
    for node in graph.nodes:
        for parent in node.attributes["parents"]:
            yield Relationship(("Entity", node.id), "KIND_OF", ("Entity", parent), {})
    for edge in graph.statements:
        source, target = ("Entity", edge.source), ("Entity", edge.target)
        yield Relationship(source, edge.edge_type, target, properties(edge))
        for rank, ref in enumerate(edge.evidence_refs):
            yield Node("EvidenceRef", properties(ref) | {"edge_id": edge.id, "rank": rank})
            text = ("Chunk", ref.chunk_id) if ref.chunk_id else ("Verse", ref.verse_key)
            yield Relationship(("EvidenceRef", ref.id), "IN", text, {})
    for mention in graph.mentions:
        entity, verse = ("Entity", mention.entity_id), ("Verse", mention.verse_key)
        yield Relationship(entity, "MENTIONED_IN", verse, properties(mention))
    for context in graph.contexts:
        key = f"{context.behavior_id}:{context.field}:{context.value}"
        yield Node("Context", properties(context) | {"id": key})
        yield Relationship(("Entity", context.behavior_id), "HAS_CONTEXT", ("Context", key), {})

"""The graph around an entity, and between two."""

from pydantic import Field

from qbm.discovery.paths import MAX_HOPS, find_paths
from qbm.errors import InvalidInputError
from qbm.graph.model import EdgeV3, Frozen, NodeV3
from qbm.graph.ranking import rank_edges
from qbm.graph.snapshot import Snapshot
from qbm.graph.standing import LINKING_TYPES
from qbm.lookup.chains import CausalPath, causal_path
from qbm.lookup.evidence import ranked_verses
from qbm.messages import say
from qbm.questions.wording import sentence
from qbm.registry.names import resolve

_PATHS = 10


class SubGraph(Frozen):
    center: str
    nodes: list[NodeV3]
    edges: list[EdgeV3]


class RelationshipExplanation(Frozen):
    source: str
    target: str
    edges: list[EdgeV3] = Field(description="Stated from the source to the target; and opposites.")
    reverse_edges: list[EdgeV3]
    paths: list[CausalPath] = Field(description="Derived: no text states one as a whole.")
    shared_verses: list[str] = Field(description="They name both, which shows no cause.")


def causal_neighborhood(snapshot: Snapshot, name: str, depth: int) -> SubGraph:
    """The causal relations within ``depth`` hops either way. No hop goes on from a consequence."""
    if not 1 <= depth <= MAX_HOPS:
        raise InvalidInputError(say("answer-bad-depth", most=MAX_HOPS))
    center = resolve(name).id
    reached, frontier = {center}, {center}
    edges: dict[str, EdgeV3] = {}
    for _ in range(depth):
        around = (snapshot.edges_from(node) + snapshot.edges_to(node) for node in frontier)
        edges |= {e.id: e for found in around for e in found if e.edge_type != "OPPOSITE"}
        new = {end for edge in edges.values() for end in (edge.source, edge.target)} - reached
        reached |= new
        frontier = {node for node in new if snapshot.nodes[node].node_type in LINKING_TYPES}
    return SubGraph(
        center=center,
        nodes=[snapshot.nodes[node] for node in sorted(reached)],
        edges=rank_edges(edges.values()),
    )


def explain_relationship(snapshot: Snapshot, first: str, second: str) -> RelationshipExplanation:
    source, target = resolve(first).id, resolve(second).id
    if source == target:
        raise InvalidInputError(sentence("answer-same-ends", source))
    onward = [edge for edge in snapshot.edges_from(source) if edge.target == target]
    back = [edge for edge in snapshot.edges_to(source) if edge.source == target]
    chains = find_paths(snapshot, source, target, 2, MAX_HOPS, _PATHS).chains
    of_target = ranked_verses(snapshot, target)
    return RelationshipExplanation(
        source=source,
        target=target,
        edges=rank_edges(onward + [e for e in back if e.edge_type == "OPPOSITE"]),
        reverse_edges=rank_edges(e for e in back if e.edge_type != "OPPOSITE"),
        paths=[causal_path(chain) for chain in chains],
        shared_verses=[key for key in ranked_verses(snapshot, source) if key in of_target],
    )

"""The whole of discovery, and a digest of all that it reads."""

from threading import Event

from qbm.discovery.bridges import find_bridges
from qbm.discovery.communities import find_communities
from qbm.discovery.gds import Algorithms
from qbm.discovery.hypotheses import propose
from qbm.discovery.motifs import find_motifs
from qbm.discovery.prediction import predict_links
from qbm.discovery.relations import strength
from qbm.discovery.results import Results, Structure, best_verses
from qbm.discovery.ties import Grounds
from qbm.graph.model import GraphV3
from qbm.graph.snapshot import Snapshot
from qbm.hashing import content_hash

_JUDGED = ("BEHAVIOR", "STATE")
"""The types of entity whose links are read."""
_RELATED = (*_JUDGED, "CONSEQUENCE", "AGENT", "ORGAN")
"""And those whose relations are. Entities of any other type take no part."""


def discover(whole: Snapshot, ending: Event | None = None) -> Results:
    """Reads the graph and writes nothing. The same inputs always give the same."""
    snapshot = Snapshot(whole.store, whole.build, _read(whole.graph), whole.quran)
    algorithms, grounds = Algorithms(snapshot.store, ending or Event()), Grounds.of(snapshot)
    communities, modularity = find_communities(snapshot, algorithms, grounds)
    forecast = predict_links(snapshot, algorithms)
    findings = Structure(
        bridges=find_bridges(snapshot, algorithms),
        communities=communities,
        modularity=modularity,
        motifs=find_motifs(snapshot),
        link_prediction=forecast.quality,
    )
    hypotheses = propose(snapshot, findings, forecast.predictions)
    return Results(findings, hypotheses, grounds.ties(), forecast.traits, forecast.similar)


def input_digest(snapshot: Snapshot) -> str:
    """Who has reviewed a link or an evidence is no part of it, nor are its exact words."""

    def make() -> str:
        graph, build = _read(snapshot.graph), snapshot.build
        edges = [
            (e.id, strength(e), e.conditional, e.stated_in, e.commented_on, best_verses([e]))
            for e in graph.edges
        ]
        links = sorted((m.entity_id, m.verse_key, m.stance, m.prominence) for m in graph.mentions)
        return content_hash([build.verses_hash, build.commentary_hash, edges, links])

    return snapshot.memo("discovery_input", make)


def _read(graph: GraphV3) -> GraphV3:
    nodes = tuple(node for node in graph.nodes if node.node_type in _RELATED)
    related = {node.id for node in nodes}
    judged = {node.id for node in nodes if node.node_type in _JUDGED}
    return GraphV3(
        nodes=nodes,
        edges=tuple(e for e in graph.edges if e.source in related and e.target in related),
        mentions=tuple(mention for mention in graph.mentions if mention.entity_id in judged),
    )

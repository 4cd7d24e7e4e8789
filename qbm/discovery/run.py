"""The whole of discovery, for one build."""

from qbm.discovery.bridges import find_bridges
from qbm.discovery.communities import find_communities
from qbm.discovery.gds import Algorithms
from qbm.discovery.hypotheses import propose
from qbm.discovery.motifs import find_motifs
from qbm.discovery.prediction import predict_links
from qbm.discovery.results import Findings, Hypothesis
from qbm.graph.snapshot import Snapshot


def discover(snapshot: Snapshot) -> tuple[Findings, list[Hypothesis]]:
    """Reads the graph and writes nothing. One build always gives the same."""
    algorithms = Algorithms(snapshot.store)
    communities, modularity = find_communities(snapshot, algorithms)
    predictions, quality = predict_links(snapshot, algorithms)
    findings = Findings(
        bridges=find_bridges(snapshot, algorithms),
        communities=communities,
        modularity=modularity,
        motifs=find_motifs(snapshot),
        link_prediction=quality,
    )
    return findings, propose(snapshot, findings, predictions)

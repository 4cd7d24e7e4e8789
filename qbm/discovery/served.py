"""Discovery's last results, less whatever a correction has since removed or stated."""

from qbm.discovery.relations import Relation, is_stated
from qbm.discovery.results import Bridge, Community, Evidence, Hypothesis, Objection, Structure
from qbm.discovery.run import input_digest
from qbm.discovery.stored import stored_findings, stored_hypotheses
from qbm.graph.snapshot import Snapshot
from qbm.messages import say


def lag(snapshot: Snapshot) -> list[str]:
    """The limitation to report, if the results are of an earlier graph."""
    ran_on, _ = snapshot.memo("stored_findings", lambda: stored_findings(snapshot.store))
    return [] if ran_on == input_digest(snapshot) else [say("discovery-behind")]


def read_findings(snapshot: Snapshot) -> Structure:
    _, found = snapshot.memo("stored_findings", lambda: stored_findings(snapshot.store))
    if not lag(snapshot):
        return found
    parts = {
        "bridges": [_bridge(snapshot, bridge) for bridge in found.bridges],
        "communities": [_community(snapshot, community) for community in found.communities],
        "motifs": [
            motif.model_copy(update={"examples": _standing(snapshot, motif.examples)})
            for motif in found.motifs
        ],
    }
    return found.model_copy(update=parts)


def read_hypotheses(snapshot: Snapshot) -> list[Hypothesis]:
    """Best first."""
    return [
        found
        for found in snapshot.memo("stored_hypotheses", lambda: stored_hypotheses(snapshot.store))
        if _standing(snapshot, [found.evidence_bundle])
        and all(_holds(snapshot, each) for each in found.falsification_check.objections)
        and not any(is_stated(snapshot, Relation(**dict(claim))) for claim in found.claims)
    ]


def _standing(snapshot: Snapshot, examples: list[Evidence]) -> list[Evidence]:
    return [each for each in examples if _cited(snapshot, each.edge_ids, each.verse_keys)]


def _cited(snapshot: Snapshot, edge_ids: list[str], verse_keys: list[str]) -> bool:
    if not all(edge_id in snapshot.edges for edge_id in edge_ids):
        return False
    return set(verse_keys) <= {key for i in edge_ids for key in snapshot.edges[i].verse_keys}


def _holds(snapshot: Snapshot, objection: Objection) -> bool:
    if objection.edge_id:
        return _cited(snapshot, [objection.edge_id], objection.verse_keys + objection.commented_on)
    ends = {objection.source, objection.target}
    return all(ends <= _linked(snapshot, key) for key in objection.verse_keys)


def _bridge(snapshot: Snapshot, bridge: Bridge) -> Bridge:
    def promotes(source: str, target: str) -> bool:
        return is_stated(snapshot, Relation(source, "promotes", target))

    parts = {
        "promoted_by": [source for source in bridge.promoted_by if promotes(source, bridge.id)],
        "promotes": [target for target in bridge.promotes if promotes(bridge.id, target)],
        "examples": _standing(snapshot, bridge.examples),
    }
    return bridge.model_copy(update=parts)


def _community(snapshot: Snapshot, community: Community) -> Community:
    members = set(community.members)
    keys = [
        key
        for key in community.verse_keys
        if len(members & _linked(snapshot, key)) >= min(2, len(members))
    ]
    return community.model_copy(update={"verse_keys": keys})


def _linked(snapshot: Snapshot, verse_key: str) -> set[str]:
    return {mention.entity_id for mention in snapshot.mentions_in(verse_key)}

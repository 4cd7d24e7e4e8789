"""Discovery's part of a release. Only the report quotes the corpus."""

from typing import Any

from qbm.discovery.following import catch_up
from qbm.discovery.gds import has_gds
from qbm.discovery.run import input_digest
from qbm.discovery.stored import is_current, stored_findings, stored_hypotheses
from qbm.errors import UnavailableError
from qbm.graph.snapshot import Snapshot
from qbm.messages import say


def discovery_contents(snapshot: Snapshot) -> dict[str, dict[str, Any]]:
    """Each file's content by its path; none if the server cannot run discovery."""
    if not has_gds(snapshot.store):
        return {}
    store, digest = snapshot.store, input_digest(snapshot)
    if not is_current(store, digest):
        catch_up(store, lambda: snapshot.followed() or snapshot)
    ran_on, findings = stored_findings(store)
    if ran_on != digest:
        raise UnavailableError(say("discovery-not-yet"))
    found = findings.model_dump(mode="json")
    hypotheses = [h.quoted(snapshot).model_dump(mode="json") for h in stored_hypotheses(store)]
    files = {
        "bridges": ["bridges"],
        "communities": ["communities", "modularity"],
        "motifs": ["motifs"],
        "discovery_report": ["hypotheses", "link_prediction", "modularity"],
    }
    found["hypotheses"] = hypotheses
    return {
        f"discovery/{name}.json": {part: found[part] for part in parts}
        for name, parts in files.items()
    }

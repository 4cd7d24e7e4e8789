"""Discovery's part of a release. Only the report quotes the corpus."""

from typing import Any

from qbm.discovery.gds import has_gds
from qbm.discovery.stored import read_findings, read_hypotheses
from qbm.graph.snapshot import Snapshot


def discovery_contents(snapshot: Snapshot) -> dict[str, dict[str, Any]]:
    """Each file's content by its path; none if the server cannot run discovery."""
    if not has_gds(snapshot.store):
        return {}
    found = read_findings(snapshot).model_dump(mode="json")
    hypotheses = [h.quoted(snapshot).model_dump(mode="json") for h in read_hypotheses(snapshot)]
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

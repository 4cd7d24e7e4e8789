"""Discovery's results in Neo4j. Those of another build or format are never served."""

from qbm.discovery.gds import MISSING_GDS, has_gds
from qbm.discovery.results import FORMAT_VERSION, Findings, Hypothesis
from qbm.errors import UnavailableError
from qbm.graph.snapshot import Snapshot
from qbm.graph.store import Row
from qbm.hashing import content_hash


def write_results(
    snapshot: Snapshot, findings: Findings, hypotheses: list[Hypothesis], method: str
) -> None:
    """Replace them in one transaction. ``method`` is a digest of the code that found them."""
    documents = [hypothesis.model_dump_json() for hypothesis in hypotheses]
    document = findings.model_dump_json()
    run = {
        "method": method,
        "findings": document,
        "findings_hash": content_hash(document),
        "hypotheses_hash": content_hash(documents),
    }
    rows = [
        _columns(hypothesis) | {"rank": rank, "document": documents[rank]}
        for rank, hypothesis in enumerate(hypotheses)
    ]
    snapshot.store.write(
        "discovery/write",
        stamp=_stamp(snapshot),
        run=run,
        behaviors=_behavior_rows(findings),
        hypotheses=rows,
    )


def read_findings(snapshot: Snapshot) -> Findings:
    return Findings.model_validate_json(_run(snapshot)["findings"])


def read_hypotheses(snapshot: Snapshot) -> list[Hypothesis]:
    """Best first."""
    rows = snapshot.store.read("discovery/read_hypotheses", **_stamp(snapshot))
    documents = [row["document"] for row in rows]
    if content_hash(documents) != _run(snapshot).get("hypotheses_hash"):
        raise UnavailableError("The hypotheses have been edited. `qbm build` repairs them.")
    return [Hypothesis.model_validate_json(document) for document in documents]


def is_current(snapshot: Snapshot, method: str) -> bool:
    """Whether all the results are there, of this build and this code, and unedited."""
    try:
        read_hypotheses(snapshot)
        marks = snapshot.store.read("discovery/read_behaviors", **_stamp(snapshot))
        return _run(snapshot).get("method") == method and marks == _behavior_rows(
            read_findings(snapshot)
        )
    except (UnavailableError, ValueError):
        return False


def _stamp(snapshot: Snapshot) -> Row:
    return {"build_hash": snapshot.build.hash, "format_version": FORMAT_VERSION}


def _run(snapshot: Snapshot) -> Row:
    for row in snapshot.store.read("discovery/read_run", **_stamp(snapshot)):
        run: Row = row["item"]
        if content_hash(run.get("findings", "")) == run.get("findings_hash"):
            return run
    if not has_gds(snapshot.store):
        raise UnavailableError(MISSING_GDS)
    raise UnavailableError(
        "Discovery has no results for this build yet. If no build is running, run `qbm build`."
    )


def _behavior_rows(findings: Findings) -> list[Row]:
    scores = {bridge.id: bridge.betweenness for bridge in findings.bridges}
    rows = (
        {"id": m, "community": c.id, "community_label": c.label, "betweenness": scores.get(m, 0.0)}
        for c in findings.communities
        for m in c.members
    )
    return sorted(rows, key=lambda row: str(row["id"]))


def _columns(hypothesis: Hypothesis) -> Row:
    """What an analyst can filter on. ``document`` has the whole."""
    check = hypothesis.falsification_check
    nested = {"claims", "evidence_bundle", "confidence_factors", "falsification_check"}
    return hypothesis.model_dump(exclude=nested) | {
        "edge_ids": hypothesis.evidence_bundle.edge_ids,
        "verse_keys": hypothesis.evidence_bundle.verse_keys,
        "counter_evidence_found": check.counter_evidence_found,
        "counter_evidence": check.counter_evidence,
    }

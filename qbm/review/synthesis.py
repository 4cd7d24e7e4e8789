"""Makes one ordered list of the agents' findings."""

from collections.abc import Iterable

from qbm.cancellation import watched
from qbm.review.document import Document
from qbm.review.findings import SEVERITIES, Finding, neighbours


def synthesize(document: Document, findings: Iterable[Finding]) -> tuple[Finding, ...]:
    """Findings merged, sorted by severity and position, numbered, and linked to each other."""
    ordered = sorted(
        _merged(findings),
        key=lambda finding: (
            SEVERITIES.index(finding.severity),
            document.order[finding.anchors[0].paragraph_id],
            finding.anchors[0].start_char,
            finding.category,
        ),
    )
    numbered = {f"f_{n:03}": finding for n, finding in enumerate(ordered, 1)}
    related = neighbours({id: f.anchors[0] for id, f in numbered.items()})
    edits = neighbours(
        {id: f.proposed_edit.anchor for id, f in numbered.items() if f.proposed_edit}
    )
    return tuple(
        f.model_copy(update={"id": id, "related": related[id], "conflicts_with": edits.get(id, ())})
        for id, f in watched(numbered.items())
    )


def _merged(findings: Iterable[Finding]) -> list[Finding]:
    """Findings of one category on the same words become one, led by the gravest and surest."""
    ranked = sorted(findings, key=lambda f: (SEVERITIES.index(f.severity), -f.confidence))
    leaders: dict[int, Finding] = {}
    others = neighbours({n: finding.anchors[0] for n, finding in enumerate(ranked)})
    for n, finding in enumerate(watched(ranked)):
        alike = (m for m in others[n] if m in leaders and ranked[m].category == finding.category)
        leader = next(alike, n)
        leaders[leader] = finding if leader == n else _joined(leaders[leader], finding)
    return list(leaders.values())


def _joined(leader: Finding, other: Finding) -> Finding:
    metadata = other.metadata | leader.metadata
    if sources := [*leader.metadata.get("sources", ()), *other.metadata.get("sources", ())]:
        metadata["sources"] = list(dict.fromkeys(sources))
    description = leader.description
    if other.description not in description:
        description += f" {other.title.rstrip('.')}: {other.description}"
    return leader.model_copy(
        update={
            "description": description,
            "anchors": tuple(dict.fromkeys(leader.anchors + other.anchors)),
            "proposed_edit": leader.proposed_edit or other.proposed_edit,
            "metadata": metadata,
        }
    )

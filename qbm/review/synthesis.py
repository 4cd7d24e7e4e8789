"""Makes one ordered list of the agents' findings."""

from collections import defaultdict
from collections.abc import Iterable

from qbm.review.document import Document
from qbm.review.findings import SEVERITIES, Finding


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
    numbered = [f.model_copy(update={"id": f"f_{n:03}"}) for n, f in enumerate(ordered, 1)]
    anchored: dict[str, list[Finding]] = defaultdict(list)
    edited: dict[str, list[Finding]] = defaultdict(list)
    for finding in numbered:
        anchored[finding.anchors[0].paragraph_id].append(finding)
        if finding.proposed_edit:
            edited[finding.proposed_edit.anchor.paragraph_id].append(finding)

    def linked(finding: Finding) -> Finding:
        first, edit = finding.anchors[0], finding.proposed_edit
        related = [f.id for f in anchored[first.paragraph_id] if first.overlaps(f.anchors[0])]
        conflicts = [
            other.id
            for other in (edited[edit.anchor.paragraph_id] if edit else ())
            if edit and other.proposed_edit and edit.anchor.overlaps(other.proposed_edit.anchor)
        ]
        return finding.model_copy(
            update={
                "related": tuple(other for other in related if other != finding.id),
                "conflicts_with": tuple(other for other in conflicts if other != finding.id),
            }
        )

    return tuple(map(linked, numbered))


def _merged(findings: Iterable[Finding]) -> list[Finding]:
    """Findings of one category on the same words become one, led by the gravest and surest."""
    kept: dict[tuple[str, str], list[Finding]] = defaultdict(list)
    for finding in sorted(findings, key=lambda f: (SEVERITIES.index(f.severity), -f.confidence)):
        first = finding.anchors[0]
        group = kept[finding.category, first.paragraph_id]
        for at, leader in enumerate(group):
            if leader.anchors[0].overlaps(first):
                group[at] = _joined(leader, finding)
                break
        else:
            group.append(finding)
    return [finding for group in kept.values() for finding in group]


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

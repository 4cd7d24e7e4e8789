"""What a check reports, in the current language."""

from pathlib import Path
from typing import Any

from qbm.cancellation import stop_if_cancelled
from qbm.messages import say
from qbm.review.findings import AGENT_OF, Finding, Severity, TextAnchor, proposal
from qbm.tables import read_table

_CHECKS: dict[str, Any] = {r["check"]: r for r in read_table(Path(__file__).with_suffix(".tsv"))}


def draft(
    check: str,
    *anchors: TextAnchor,
    edit: tuple[TextAnchor, str] | None = None,
    severity: Severity | None = None,
    confidence: float | None = None,
    metadata: dict[str, Any] | None = None,
    **values: object,
) -> Finding:
    """Not yet numbered. ``values`` fill its messages, and ``drafts.tsv`` has its usual weight."""
    stop_if_cancelled()
    usual, title = _CHECKS[check], say(f"checks-title-{check}", **values)
    return Finding(
        agent=AGENT_OF[usual["category"]],
        category=usual["category"],
        severity=severity or usual["severity"],
        title=title,
        description=say(f"checks-description-{check}", **values),
        anchors=tuple(dict.fromkeys(anchors)),
        confidence=confidence or usual["confidence"],
        proposed_edit=proposal(*edit, rationale=title) if edit else None,
        metadata={"check": check, **(metadata or {})},
    )

"""What a check reports, in the current language."""

from pathlib import Path
from typing import Any

from qbm.cancellation import stop_if_cancelled
from qbm.messages import say
from qbm.review.findings import Severity, TextAnchor
from qbm.review.grounding import Draft, Edit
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
) -> Draft:
    """``values`` fill the blanks of its messages. ``drafts.tsv`` has its usual weight."""
    stop_if_cancelled()
    usual, title = _CHECKS[check], say(f"checks-title-{check}", **values)
    return Draft(
        category=usual["category"],
        severity=severity or usual["severity"],
        title=title,
        description=say(f"checks-description-{check}", **values),
        quotes=anchors,
        confidence=confidence or float(usual["confidence"]),
        edit=Edit(*edit, rationale=title) if edit else None,
        metadata={"check": check, **(metadata or {})},
    )

"""What the author makes of each finding, and the report that follows."""

from collections.abc import Mapping
from typing import Literal

from pydantic import ConfigDict, Field

from qbm.errors import ConflictError, NotFoundError
from qbm.graph.model import Frozen
from qbm.messages import say
from qbm.review.findings import Finding, ProposedEdit, Report, finding_number, proposal

MAX_WORDING = 10_000


class Decision(Frozen):
    model_config = ConfigDict(extra="forbid")

    status: Literal["accepted", "rejected", "pending"]
    new_text: str | None = Field(
        None,
        max_length=MAX_WORDING,
        description="The author's own wording for the words that the finding `replaces`. "
        "It is applied once accepted. If the finding replaces none, it stays a comment.",
    )
    note: str | None = Field(None, max_length=MAX_WORDING)


def check(report: Report, made: Mapping[str, Decision], id: str, decision: Decision) -> None:
    """Refuse a decision that could not be honoured beside those already made."""
    findings = {finding.id: finding for finding in report.findings}
    if id not in findings:
        raise NotFoundError(say("review-no-finding", finding=id))
    if decision.status != "accepted" or not (edit := _edit(findings[id], decision)):
        return
    for other_id, other in made.items():
        rival = other_id != id and other.status == "accepted" and _edit(findings[other_id], other)
        if rival and edit.anchor.overlaps(rival.anchor):
            raise ConflictError(say("review-edits-overlap", other=finding_number(other_id)))


def decided(report: Report, made: Mapping[str, Decision], *, only_accepted: bool = False) -> Report:
    """The report without its rejected findings, and with the author's wording and notes."""
    wanted = ("accepted",) if only_accepted else ("accepted", "pending")
    decisions = {f.id: made.get(f.id, Decision(status="pending")) for f in report.findings}
    kept = {id for id, decision in decisions.items() if decision.status in wanted}

    def revised(finding: Finding, decision: Decision) -> Finding:
        said = {"decision": decision.status, "note": decision.note, "wording": decision.new_text}
        return finding.model_copy(
            update={
                "proposed_edit": _edit(finding, decision),
                "metadata": finding.metadata | {key: value for key, value in said.items() if value},
                "related": tuple(id for id in finding.related if id in kept),
                "conflicts_with": tuple(id for id in finding.conflicts_with if id in kept),
            }
        )

    findings = tuple(revised(f, decisions[f.id]) for f in report.findings if f.id in kept)
    return report.model_copy(update={"findings": findings})


def _edit(finding: Finding, decision: Decision) -> ProposedEdit | None:
    if decision.status != "accepted" or decision.new_text is None or not finding.replaces:
        return finding.proposed_edit
    return proposal(finding.replaces, decision.new_text, rationale="")

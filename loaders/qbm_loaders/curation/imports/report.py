"""What an import reports."""

from typing import Literal

from pydantic import Field

from qbm.graph.intake.assessment import RowStatus
from qbm.graph.model import Citation, Frozen
from qbm_loaders.curation.imports.store import ImportedClaim

ClaimState = Literal["waiting", "accepted", "rejected", "in_graph"]


class ReportedEvidence(Frozen):
    status: RowStatus
    reason: str
    citations: list[Citation] = Field(description="The words that were located.")
    claim_id: str | None = Field(None, description="What `qbm curate` accepts or rejects.")
    state: ClaimState | None = Field(None, description="Absent if nothing is kept.")


class ReportedRow(Frozen):
    row: int = Field(description="As the spreadsheet numbers it, or its place in the JSON list.")
    sheet: str | None
    status: RowStatus = Field(description="That of its best evidence.")
    reason: str
    source: str = Field(description="The id or, if the row is no claim, what was written.")
    relation: str
    target: str
    evidence: list[ReportedEvidence]


class ImportReport(Frozen):
    file: str
    shape: str
    build_hash: str
    counts: dict[RowStatus, int]
    added: int = Field(description="Claims that were not waiting before.")
    notes: list[str] = Field(description="All else in the file that was not read, and why.")
    rows: list[ReportedRow] = Field(description="One for each row of a sheet, or each edge.")
    mentions: list[ReportedRow] = Field(description="The same for a GraphV3's verse links.")


class ListedClaim(ImportedClaim):
    state: ClaimState
    verdict_id: str | None = None

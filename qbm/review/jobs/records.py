"""A job, as users see it."""

from datetime import datetime
from typing import Literal

from pydantic import Field

from qbm.graph.model import Frozen
from qbm.graph.reply import Provenance
from qbm.review.decisions import Decision
from qbm.review.findings import Agent, Report
from qbm.review.options import Options

JobStatus = Literal["queued", "running", "completed", "incomplete", "failed", "cancelled"]
Cause = Literal["waiting", "incomplete", "interrupted", "unexpected"]
"""Kept in place of a message, and said in the language of whoever reads the job."""
UNDER_WAY: tuple[JobStatus, ...] = ("queued", "running")


class Job(Frozen):
    id: str
    name: str
    options: Options
    created_at: datetime
    status: JobStatus
    error: str | None = Field(description="Why it waits, is incomplete or failed.")


class Review(Job):
    report: Report | None = Field(description="Once it is completed or incomplete.")
    decisions: dict[str, Decision] = Field(description="By the id of the finding.")
    provenance: Provenance | None = Field(None, exclude=True)


class JobEvent(Frozen):
    """A new status of an agent or, without one, of the job."""

    id: int
    status: JobStatus | Literal["started", "finished"]
    agent: Agent | None
    findings: int | None

    @property
    def is_last(self) -> bool:
        return self.agent is None and self.status not in UNDER_WAY

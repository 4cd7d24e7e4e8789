"""The runners' side of the jobs: taking one, and telling how it goes."""

from dataclasses import dataclass
from sqlite3 import Connection

from qbm.graph.reply import Provenance
from qbm.review.findings import Report
from qbm.review.jobs.database import Database, set_status
from qbm.review.pipeline import Progress

MAX_ATTEMPTS = 3
# Asked by the holder of a slot's lock, so a job still running in that slot has lost its runner.
_NEXT = """SELECT id, attempts FROM jobs
    WHERE status = 'queued' OR (status = 'running' AND slot = ?) ORDER BY number LIMIT 1"""


@dataclass(frozen=True)
class Lease:
    """A job that is this runner's. Once it is cancelled or deleted, nothing more is written."""

    database: Database
    id: str

    def stands(self) -> bool:
        with self.database.transaction() as db:
            return self._stands(db)

    def progress(self, step: Progress) -> None:
        findings = None if step.status == "started" else step.findings
        with self.database.transaction(write=True) as db:
            if self._stands(db):
                db.execute(
                    "INSERT INTO events (job, status, agent, findings) VALUES (?, ?, ?, ?)",
                    (self.id, step.status, step.agent, findings),
                )

    def complete(self, report: Report, provenance: Provenance) -> None:
        row = self.id, provenance.model_dump_json(), report.model_dump_json()
        with self.database.transaction(write=True) as db:
            if self._stands(db):
                db.execute("INSERT INTO reports VALUES (?, ?, ?)", row)
                if report.failed_agents:
                    set_status(db, self.id, "incomplete", "incomplete")
                else:
                    set_status(db, self.id, "completed")

    def fail(self, cause: str) -> None:
        with self.database.transaction(write=True) as db:
            if self._stands(db):
                set_status(db, self.id, "failed", cause)

    def give_back(self) -> None:
        with self.database.transaction(write=True) as db:
            if self._stands(db):
                db.execute("UPDATE jobs SET attempts = attempts - 1 WHERE id = ?", (self.id,))
                set_status(db, self.id, "queued")

    def _stands(self, db: Connection) -> bool:
        running = db.execute("SELECT 1 FROM jobs WHERE id = ? AND status = 'running'", (self.id,))
        return running.fetchone() is not None


def has_work(database: Database, slot: int) -> bool:
    if not database.path.exists():
        return False
    with database.transaction() as db:
        return db.execute(_NEXT, (slot,)).fetchone() is not None


def hold_back(database: Database) -> None:
    """Tell the queued jobs that they wait for the graph. Taking one clears this."""
    with database.transaction(write=True) as db:
        db.execute("UPDATE jobs SET error = 'waiting' WHERE status = 'queued' AND error IS NULL")


def take(database: Database, slot: int) -> Lease | None:
    """The oldest job that waits, or that was interrupted. The caller holds the slot's lock."""
    with database.transaction(write=True) as db:
        while row := db.execute(_NEXT, (slot,)).fetchone():
            id, attempts = row
            if attempts < MAX_ATTEMPTS:
                db.execute(
                    "UPDATE jobs SET slot = ?, attempts = ? WHERE id = ?", (slot, attempts + 1, id)
                )
                set_status(db, id, "running")
                return Lease(database, id)
            set_status(db, id, "failed", "interrupted")
    return None

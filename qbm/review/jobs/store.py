"""All that a user does with jobs. A ``Runner``, in this process or another, carries them out."""

import json
from pathlib import PureWindowsPath
from secrets import token_hex
from sqlite3 import Connection, Row
from typing import get_args

from pydantic import TypeAdapter

from qbm.errors import BusyError, ConflictError, NotFoundError, UnavailableError
from qbm.graph.reply import Page
from qbm.messages import say, term
from qbm.review import decisions
from qbm.review.decisions import Decision
from qbm.review.document import Document
from qbm.review.findings import Report
from qbm.review.jobs.database import Database, set_status
from qbm.review.jobs.records import UNDER_WAY, Cause, Job, JobEvent, Review
from qbm.review.models import chosen_layers
from qbm.review.options import Options
from qbm.review.output import ExportFormat, export
from qbm.review.readers import parse_document
from qbm.settings import Settings

MAX_QUEUED = 20
_LONGEST_NAME = 200
_TWIN = """SELECT id FROM jobs JOIN manuscripts ON job = id
    WHERE created_at >= strftime('%Y-%m-%dT%H:%M:%SZ', 'now', '-30 seconds')
    AND status IN ('queued', 'running', 'completed') AND name = ? AND options = ? AND content = ?"""
_DOCUMENT = TypeAdapter(Document)


class JobStore:
    def __init__(self, settings: Settings) -> None:
        self.settings, self.database = settings, Database(settings.home)

    def check_room(self) -> None:
        with self.database.transaction() as db:
            _check_room(db)

    def submit(
        self, content: bytes, name: str, options: Options | None = None, *, once: bool = False
    ) -> Job:
        """Queue a review. A file that cannot be read, or an option not set up, is refused now.

        With ``once``, the same upload made a moment ago, as by a double click, gives its job again.
        """
        options, id = options or Options(), token_hex(12)
        name = "".join(filter(str.isprintable, PureWindowsPath(name).name))[-_LONGEST_NAME:]
        layers = chosen_layers(self.settings, options)
        # Settled now, so that a model that is configured later is not sent this manuscript.
        options = options.model_copy(update={"model": any(x.name == "model" for x in layers)})
        document = _DOCUMENT.dump_json(parse_document(content, name))
        with self.database.transaction(write=True) as db:
            upload = name, options.model_dump_json(), content
            if once and (twin := db.execute(_TWIN, upload).fetchone()):
                return _job(db, twin["id"])
            _check_room(db)
            db.execute(
                "INSERT INTO jobs (id, name, options) VALUES (?, ?, ?)",
                (id, name, options.model_dump_json()),
            )
            db.execute("INSERT INTO manuscripts VALUES (?, ?, ?)", (id, document, content))
            set_status(db, id, "queued")
            return _job(db, id)

    def jobs(self, page: Page) -> tuple[list[Job], int]:
        """The newest first, and how many there are in all."""
        with self.database.transaction() as db:
            rows = db.execute(
                "SELECT * FROM jobs ORDER BY number DESC LIMIT ? OFFSET ?",
                (page.limit, page.offset),
            )
            return list(map(_read_job, rows)), db.execute("SELECT count(*) FROM jobs").fetchone()[0]

    def job(self, id: str) -> Job:
        with self.database.transaction() as db:
            return _job(db, id)

    def review(self, id: str) -> Review:
        with self.database.transaction() as db:
            return _review(db, id)

    def document(self, id: str) -> Document:
        with self.database.transaction() as db:
            _job(db, id)
            row = db.execute("SELECT document FROM manuscripts WHERE job = ?", (id,)).fetchone()
        return _DOCUMENT.validate_json(row[0])

    def events(self, id: str) -> list[JobEvent]:
        with self.database.transaction() as db:
            _job(db, id)
            rows = db.execute("SELECT * FROM events WHERE job = ? ORDER BY id", (id,))
            return [JobEvent(**row) for row in rows]

    def cancel(self, id: str) -> Job:
        with self.database.transaction(write=True) as db:
            status = _job(db, id).status
            if status in UNDER_WAY:
                set_status(db, id, "cancelled")
            elif status != "cancelled":
                raise ConflictError(say("job-ended"))
            return _job(db, id)

    def decide(self, id: str, finding_id: str, decision: Decision) -> None:
        with self.database.transaction(write=True) as db:
            review = _review(db, id)
            decisions.check(_report(review), review.decisions, finding_id, decision)
            db.execute(
                "INSERT OR REPLACE INTO decisions VALUES (?, ?, ?)",
                (id, finding_id, decision.model_dump_json()),
            )

    def export(self, id: str, format: ExportFormat, *, only_accepted: bool = False) -> bytes:
        with self.database.transaction() as db:
            review = _review(db, id)
            row = db.execute("SELECT * FROM manuscripts WHERE job = ?", (id,)).fetchone()
        report = decisions.decided(_report(review), review.decisions, only_accepted=only_accepted)
        return export(format, report, _DOCUMENT.validate_json(row["document"]), row["content"])

    def delete(self, id: str) -> None:
        """Forget the manuscript and all that came of it. A running review stops."""
        try:
            self._delete(id, disk_is_full=False)
        except UnavailableError:
            self._delete(id, disk_is_full=True)

    def _delete(self, id: str, disk_is_full: bool) -> None:
        with self.database.transaction(write=True, disk_is_full=disk_is_full) as db:
            _job(db, id)
            db.execute("DELETE FROM jobs WHERE id = ?", (id,))


def _check_room(db: Connection) -> None:
    if db.execute("SELECT count(*) FROM jobs WHERE status = 'queued'").fetchone()[0] >= MAX_QUEUED:
        raise BusyError(say("job-queue-full", count=MAX_QUEUED))


def _job(db: Connection, id: str) -> Job:
    if not (row := db.execute("SELECT * FROM jobs WHERE id = ?", (id,)).fetchone()):
        raise NotFoundError(say("job-unknown"))
    return _read_job(row)


def _read_job(row: Row) -> Job:
    error = say(f"job-cause-{row['error']}") if row["error"] in get_args(Cause) else row["error"]
    return Job.model_validate({**row, "options": json.loads(row["options"]), "error": error})


def _review(db: Connection, id: str) -> Review:
    job = _job(db, id)
    row = db.execute("SELECT * FROM reports WHERE job = ?", (id,)).fetchone()
    made = db.execute("SELECT finding, decision FROM decisions WHERE job = ? ORDER BY 1", (id,))
    return Review(
        **dict(job),
        report=Report.model_validate_json(row["report"]) if row else None,
        provenance=json.loads(row["provenance"]) if row and row["provenance"] else None,
        decisions={finding: Decision.model_validate_json(decision) for finding, decision in made},
    )


def _report(review: Review) -> Report:
    if not review.report:
        raise ConflictError(say("job-no-report", status=term("job", review.status)))
    return review.report

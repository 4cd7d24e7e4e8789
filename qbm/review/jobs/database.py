"""The SQLite file that holds a home's jobs. Any number of threads and processes may share it."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from qbm.errors import QbmError, UnavailableError
from qbm.messages import say
from qbm.review.jobs.records import JobStatus

FORMAT_VERSION = 1
_WAIT_SECONDS = 30


class Database:
    def __init__(self, home: Path) -> None:
        self.folder = home / "reviews"
        self.path = self.folder / "jobs.sqlite"

    @contextmanager
    def transaction(
        self, *, write: bool = False, disk_is_full: bool = False
    ) -> Iterator[sqlite3.Connection]:
        """On a full disk the journal is kept in memory, where a crash would lose it."""
        try:
            self.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            with closing(sqlite3.connect(self.path, _WAIT_SECONDS, isolation_level=None)) as db:
                self._prepare(db)
                if disk_is_full:
                    db.executescript("PRAGMA journal_mode = MEMORY; PRAGMA temp_store = MEMORY")
                with db:
                    db.execute("BEGIN IMMEDIATE" if write else "BEGIN")
                    yield db
        except (sqlite3.DatabaseError, OSError) as error:
            unusable = say("job-store-unusable", path=self.path, cause=error)
            raise UnavailableError(unusable) from error

    def _prepare(self, db: sqlite3.Connection) -> None:
        db.row_factory = sqlite3.Row
        # A deleted manuscript is overwritten, not merely unlinked.
        db.executescript("PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON")
        (version,) = db.execute("PRAGMA user_version").fetchone()
        if version > FORMAT_VERSION:
            raise QbmError(say("job-store-later", path=self.path))
        if not version:
            db.executescript(Path(__file__).with_name("schema.sql").read_text(encoding="utf-8"))


def set_status(
    db: sqlite3.Connection, id: str, status: JobStatus, error: str | None = None
) -> None:
    db.execute("UPDATE jobs SET status = ?, error = ? WHERE id = ?", (status, error, id))
    db.execute("INSERT INTO events (job, status) VALUES (?, ?)", (id, status))

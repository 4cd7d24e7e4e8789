"""What each request was answered from, kept under ``QBM_HOME/traces`` as lines of JSON."""

import os
import time
from contextlib import suppress
from io import FileIO
from pathlib import Path

from pydantic import BaseModel

from qbm.errors import NotFoundError, QbmError
from qbm.messages import say
from qbm.settings import Settings

FORMAT_VERSION = 1
SEGMENTS = 16


class RequestTrace(BaseModel):
    format_version: int = FORMAT_VERSION
    request_id: str
    timestamp: str
    method: str
    path: str
    status: int = 0
    cached: bool = False
    query: str = ""
    """The question, or the query string. Never a text that was sent to be verified or reviewed."""
    intent_detected: str = ""
    """A question's intent, and otherwise the name of the route."""
    behavior_ids_resolved: list[str] = []
    dossier_versions_used: dict[str, str] = {}
    evidence_refs_accessed: list[str] = []
    derivation_rules_fired: list[str] = []
    latency_ms: float = 0
    memory_mb: float = 0
    dataset_mode: str = ""
    mastery_version: str = ""
    build_hash: str = ""


class TraceLog:
    """Each writer has a file of its own, so workers need no lock. The oldest files are deleted."""

    def __init__(self, settings: Settings) -> None:
        self._folder = settings.home / "traces"
        self._segment_bytes = settings.trace_megabytes * 2**20 // SEGMENTS
        self._file: FileIO | None = None

    def append(self, trace: RequestTrace) -> None:
        file = self._file
        if file is None or self._is_spent(file):
            file = self._begin_segment()
        # The line break comes first, so that a line torn by a full disk spoils no other.
        line = f"\n{trace.model_dump_json()}".encode()
        if file.write(line) != len(line):
            raise OSError(f"{self._folder} is full.")

    def find(self, request_id: str) -> RequestTrace:
        """The latest trace with this id."""
        mark = f'"request_id":"{request_id.strip().lower()}"'.encode()
        for segment in reversed(self._segments()):
            with suppress(FileNotFoundError):
                for line in reversed(segment.read_bytes().splitlines()):
                    if mark in line and line.endswith(b'"}'):
                        return _opened(line)
        raise NotFoundError(say("service-no-trace", folder=self._folder, id=request_id[:100]))

    def close(self) -> None:
        if self._file:
            self._file.close()
            self._file = None

    def _is_spent(self, file: FileIO) -> bool:
        """Full, or deleted by another worker."""
        status = os.fstat(file.fileno())
        return status.st_size >= self._segment_bytes or not status.st_nlink

    def _begin_segment(self) -> FileIO:
        self.close()
        self._folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        room = self._segment_bytes * (SEGMENTS - 1)
        for segment in reversed(self._segments()):
            with suppress(FileNotFoundError):
                room -= segment.stat().st_size
                if room < 0:
                    segment.unlink()
        self._file = FileIO(self._folder / f"{time.time_ns()}-{os.getpid()}.jsonl", "a")
        return self._file

    def _segments(self) -> list[Path]:
        return sorted(self._folder.glob("*.jsonl"))


def _opened(line: bytes) -> RequestTrace:
    trace = RequestTrace.model_validate_json(line)
    if trace.format_version > FORMAT_VERSION:
        raise QbmError(say("service-later-trace"))
    return trace

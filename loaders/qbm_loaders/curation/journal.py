"""A file of records, one JSON object a line, that is only ever added to."""

import json
import os
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Generic, NamedTuple, TypeVar

from filelock import FileLock
from pydantic import BaseModel

from qbm.errors import QbmError
from qbm.messages import say

Record = TypeVar("Record", bound=BaseModel)


class Contents(NamedTuple, Generic[Record]):
    records: list[Record]
    warnings: list[str]
    """One for each line that cannot be read. The line stays in the file."""


class Journal(Generic[Record]):
    def __init__(self, path: Path, kind: type[Record], format_version: int) -> None:
        self.path = path
        self._kind = kind
        self._format_version = format_version
        self.lock = FileLock(f"{path}.lock")
        """Hold it to read and append as one step. It binds other processes too."""

    def read(self) -> Contents[Record]:
        contents = Contents[Record]([], [])
        if not self.path.exists():
            return contents
        for number, line in enumerate(self.path.read_bytes().split(b"\n"), 1):
            try:
                contents.records.extend([self._parse(line)] if line.strip() else [])
            except (ValueError, TypeError, KeyError):
                contents.warnings.append(
                    say("correction-journal-damaged", line=str(number), file=self.path.name)
                )
        return contents

    def append(self, records: Sequence[Record]) -> None:
        """Returns once all of them are on the disk. If it fails, none is."""
        lines = b"".join(record.model_dump_json().encode() + b"\n" for record in records)
        try:
            with self.lock:
                self._write(lines)
        except OSError as error:
            said = say("correction-journal-unwritable", path=self.path, cause=error.strerror)
            raise QbmError(said) from error

    def _parse(self, line: bytes) -> Record:
        fields = json.loads(line)
        if fields["format_version"] > self._format_version:
            raise QbmError(say("correction-journal-later", path=self.path))
        return self._kind.model_validate(fields)

    def _write(self, lines: bytes) -> None:
        with open(self.path, "a+b", buffering=0, opener=partial(os.open, mode=0o600)) as file:
            size = file.seek(0, os.SEEK_END)
            if size:
                # A crash may have left a line unfinished. It must not take the next one with it.
                file.seek(size - 1)
                lines = lines if file.read(1) == b"\n" else b"\n" + lines
            try:
                while lines:
                    lines = lines[file.write(lines) :]
                os.fsync(file.fileno())
            except OSError:
                with suppress(OSError):
                    file.truncate(size)
                raise
        if not size and os.name == "posix":
            folder = os.open(self.path.parent, os.O_RDONLY)
            try:
                os.fsync(folder)
            finally:
                os.close(folder)

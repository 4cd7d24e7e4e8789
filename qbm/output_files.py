"""The one way in which QBM writes a file for a user. It never destroys anyone's work.

A file is replaced only if it is, byte for byte, what QBM last wrote there. To know that, the home's
folder ``written`` keeps the hash of each, under the hash of its path.
"""

import os
import shutil
from collections.abc import Collection, Iterable, Mapping
from contextlib import ExitStack, suppress
from hashlib import file_digest, sha256
from pathlib import Path

from qbm.errors import InvalidInputError
from qbm.messages import say


def check_outputs(
    home: Path,
    paths: Iterable[Path | None],
    inputs: Iterable[Path | None] = (),
    own: Collection[str] = (),
) -> None:
    """Refuse what writing would refuse, before slow work. ``own`` has hashes of QBM's files."""
    read, named = {path.resolve() for path in inputs if path}, set[Path]()
    for path in filter(None, paths):
        if path.is_dir():
            raise InvalidInputError(say("file-output-is-folder", name=path))
        if path.resolve() in read:
            raise InvalidInputError(say("file-output-is-input", name=path))
        if path.resolve() in named:
            raise InvalidInputError(say("file-output-twice", name=path))
        named.add(path.resolve())
        if path.is_file() and path.stat().st_size and not _is_own(home, path, own):
            raise InvalidInputError(say("file-output-is-foreign", name=path))
        path.parent.mkdir(parents=True, exist_ok=True)


def write_outputs(home: Path, contents: Mapping[Path, bytes], own: Collection[str] = ()) -> None:
    """All are written beside their places first, so that a full disk spoils no earlier file."""
    hashes = {path: sha256(content).hexdigest() for path, content in contents.items()}
    check_outputs(home, contents, own={*own, *hashes.values()})
    with ExitStack() as stack:
        drafts = {}
        for path, content in contents.items():
            if path.exists() and not path.is_file():  # Such as /dev/stdout.
                path.write_bytes(content)
                continue
            draft = drafts[path] = path.resolve().with_name(f".qbm-{os.urandom(8).hex()}")
            stack.callback(draft.unlink, missing_ok=True)
            draft.write_bytes(content)
            if path.exists():
                shutil.copymode(path, draft)
        for path, draft in drafts.items():
            draft.replace(path.resolve())
            with suppress(OSError):  # Without its record, the file is only the safer.
                _record(home, path).parent.mkdir(mode=0o700, parents=True, exist_ok=True)
                _record(home, path).write_text(hashes[path], encoding="ascii")


def _is_own(home: Path, path: Path, own: Collection[str]) -> bool:
    with path.open("rb") as file:
        found = file_digest(file, "sha256").hexdigest()
    record = _record(home, path)
    return found in own or (record.exists() and record.read_text("ascii") == found)


def _record(home: Path, path: Path) -> Path:
    return home / "written" / f"{sha256(os.fsencode(path.resolve())).hexdigest()}.sha256"

"""The one downloader. It fetches only what is pinned by SHA-256, and resumes where it stopped."""

import hashlib
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from filelock import FileLock

if TYPE_CHECKING:
    import httpx

Counter = Callable[[int, int], None]
"""Told how many files have arrived, and how many are wanted."""

_THREADS = 8
_CONNECT_SECONDS = 3
_READ_SECONDS = 8


class DownloadError(Exception):
    """Why a download stopped, in a few words. It never holds a password."""


class Pinned(NamedTuple):
    """Files, each with its path on the host, and the SHA-256 of them all, end to end."""

    files: dict[Path, str]
    sha256: str

    def is_intact(self) -> bool:
        digest = hashlib.sha256()
        try:
            for path in self.files:
                digest.update(path.read_bytes())
        except OSError:
            return False
        return digest.hexdigest() == self.sha256

    def discard_if_wrong(self) -> bool:
        """One that lacks files cannot be judged yet, and is kept to be resumed."""
        wrong = all(path.exists() for path in self.files) and not self.is_intact()
        for path in self.files if wrong else ():
            path.unlink()
        return wrong


def download(base_url: str, pins: Sequence[Pinned], lock: Path, count: Counter | None) -> None:
    """Fetch whatever is missing or damaged. Several processes may do so at once."""
    if not (wanted := [pin for pin in pins if not pin.is_intact()]):
        return
    lock.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(lock):
        for _ in range(2):  # What was resumed may have been damaged, so once more.
            for pin in wanted:
                pin.discard_if_wrong()
            files = [file for pin in wanted for file in pin.files.items() if not file[0].exists()]
            _fetch_all(base_url, files, count or (lambda *_: None))
            if not (wanted := [pin for pin in wanted if pin.discard_if_wrong()]):
                return
    name = next(iter(wanted[0].files.values()))
    raise DownloadError(f"what arrived for {name} lacks the pinned SHA-256")


def _fetch_all(base_url: str, files: list[tuple[Path, str]], count: Counter) -> None:
    import httpx  # Slow to import, and most starts download nothing.

    timeout = httpx.Timeout(_READ_SECONDS, connect=_CONNECT_SECONDS)
    with httpx.Client(base_url=base_url, timeout=timeout, follow_redirects=True) as client:
        # The first goes alone, so that a dead host is waited for only once.
        for file in files[:1]:
            count(0, len(files))
            _fetch(client, *file, attempts=1)
            count(1, len(files))
        pool = ThreadPoolExecutor(_THREADS)
        try:
            fetching = [pool.submit(_fetch, client, *file, attempts=2) for file in files[1:]]
            for done, fetched in enumerate(as_completed(fetching), 2):
                fetched.result()
                count(done, len(files))
        finally:
            pool.shutdown(cancel_futures=True)


def _fetch(client: "httpx.Client", path: Path, remote: str, attempts: int) -> None:
    import httpx

    host = client.base_url.netloc.decode()
    for _ in range(attempts):
        try:
            reply = client.get(remote)
        except httpx.HTTPError as error:
            reason = f"the connection to {host} failed ({type(error).__name__})"
            continue
        if reply.is_success:
            path.parent.mkdir(parents=True, exist_ok=True)
            unfinished = path.with_suffix(".part")
            unfinished.write_bytes(reply.content)
            unfinished.replace(path)
            return
        reason = f"{host} answered {reply.status_code} for {remote}"
    raise DownloadError(reason)

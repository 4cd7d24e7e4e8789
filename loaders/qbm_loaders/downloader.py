"""The one downloader. It fetches only what is pinned by SHA-256, and resumes where it stopped."""

import hashlib
import tarfile
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import suppress
from io import BytesIO
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from filelock import FileLock

if TYPE_CHECKING:
    import httpx
    from tenacity import RetryCallState

Counter = Callable[[int, int], None]
"""Told how many files have arrived, and how many are wanted."""
Waiting = Callable[[str], None]
"""Told what is being waited for, and why."""
Host = Callable[[str], str]
"""Gives the address of a file's path."""

_THREADS = 6
_ATTEMPTS, _ATTEMPTS_TO_CONNECT = 6, 2
_CONNECT_SECONDS, _READ_SECONDS = 5, 30
_FIRST_WAIT, _LONGEST_WAIT = 1.0, 120
_PASSING = (403, 408, 425, 429, 500, 502, 503, 504)
"""GitHub throttles with 403 too."""


class DownloadError(Exception):
    """Why a download stopped, in a few words. It never holds a password."""


class _PassingError(DownloadError):
    """It may not come again. ``after`` is how many seconds the host asks to be left alone."""

    def __init__(self, reason: str, after: float = 0, *, unreached: bool = False) -> None:
        super().__init__(reason)
        self.after, self.unreached = after, unreached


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


class Downloader:
    """Tries each host in turn, with backoff. One that has failed is tried last from then on."""

    def __init__(
        self,
        hosts: Sequence[Host],
        lock: Path,
        count: Counter | None = None,
        waiting: Waiting | None = None,
    ) -> None:
        self._hosts, self._lock = list(hosts), lock
        self._count, self._waiting = count or (lambda *_: None), waiting or (lambda _: None)
        self._unreached: dict[Host, DownloadError] = {}

    def fetch(self, pins: Sequence[Pinned]) -> None:
        """Fetch whatever is missing or damaged. Several processes may do so at once."""
        if not (wanted := [pin for pin in pins if not pin.is_intact()]):
            return
        self._lock.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(self._lock):
            for _ in range(2):  # What was resumed may have been damaged, so once more.
                for pin in wanted:
                    pin.discard_if_wrong()
                self._fetch_all(
                    [f for pin in wanted for f in pin.files.items() if not f[0].exists()]
                )
                if not (wanted := [pin for pin in wanted if pin.discard_if_wrong()]):
                    return
                self._hosts = [*self._hosts[1:], self._hosts[0]]
        name = next(iter(wanted[0].files.values()))
        raise DownloadError(f"what arrived for {name} lacks the pinned SHA-256")

    def unpack(self, url: str, members: Mapping[str, Path]) -> None:
        """Take files from one archive, by their paths under its top folder. Failing is no error."""
        with suppress(DownloadError, tarfile.TarError, EOFError), _client() as client:
            content = BytesIO(self._patiently(client, url))
            with FileLock(self._lock), tarfile.open(fileobj=content) as archive:
                for member in archive:
                    path = members.get(member.name.partition("/")[2])
                    if path and (file := archive.extractfile(member)):
                        _keep(path, file.read())

    def _fetch_all(self, files: list[tuple[Path, str]]) -> None:
        with _client() as client:
            # The first goes alone, so that a dead host is waited for only once.
            for file in files[:1]:
                self._count(0, len(files))
                self._fetch(client, *file)
                self._count(1, len(files))
            pool = ThreadPoolExecutor(_THREADS)
            try:
                fetching = [pool.submit(self._fetch, client, *file) for file in files[1:]]
                for done, fetched in enumerate(as_completed(fetching), 2):
                    fetched.result()
                    self._count(done, len(files))
            finally:
                pool.shutdown(cancel_futures=True)

    def _fetch(self, client: "httpx.Client", path: Path, remote: str) -> None:
        errors = list(self._unreached.values())
        for host in [host for host in self._hosts if host not in self._unreached]:
            try:
                return _keep(path, self._patiently(client, host(remote)))
            except DownloadError as error:
                errors.append(error)
                self._hosts = sorted(self._hosts, key=lambda other: other is host)
                if isinstance(error, _PassingError) and error.unreached:
                    self._unreached[host] = error
        raise errors[0]

    def _patiently(self, client: "httpx.Client", url: str) -> bytes:
        from tenacity import Retrying, retry_if_exception_type, wait_exponential

        backoff = wait_exponential(_FIRST_WAIT, _LONGEST_WAIT)

        def stop(state: "RetryCallState") -> bool:
            error = _error_of(state)
            most = _ATTEMPTS_TO_CONNECT if error.unreached else _ATTEMPTS
            return state.attempt_number >= most or error.after > _LONGEST_WAIT

        retrying = Retrying(
            retry=retry_if_exception_type(_PassingError),
            stop=stop,
            wait=lambda state: max(backoff(state), _error_of(state).after),
            before_sleep=lambda state: self._waiting(
                f"Waiting {state.upcoming_sleep:.0f} s, since {_error_of(state)}"
            ),
            reraise=True,
        )
        return retrying(_get, client, url)


def _client() -> "httpx.Client":
    import httpx  # Slow to import, and most starts download nothing.

    timeout = httpx.Timeout(_READ_SECONDS, connect=_CONNECT_SECONDS)
    return httpx.Client(timeout=timeout, follow_redirects=True)


def _get(client: "httpx.Client", url: str) -> bytes:
    import httpx
    from urllib3 import Retry, exceptions

    address = httpx.URL(url)
    host = address.netloc.decode()
    try:
        reply = client.get(url)
    except httpx.HTTPError as error:
        unreached = isinstance(error, httpx.ConnectError | httpx.ConnectTimeout | httpx.ProxyError)
        reason = f"the connection to {host} failed ({type(error).__name__})"
        raise _PassingError(reason, unreached=unreached) from None
    if reply.is_success:
        return reply.content
    after = 0.0
    with suppress(exceptions.InvalidHeader):
        after = Retry().parse_retry_after(reply.headers.get("retry-after", "0"))
    status = reply.status_code
    if status in _PASSING and (status != httpx.codes.FORBIDDEN or after):
        raise _PassingError(f"{host} answered {status} ({reply.reason_phrase})", after)
    raise DownloadError(f"{host} answered {status} for {address.path}")


def _error_of(state: "RetryCallState") -> _PassingError:
    error = state.outcome and state.outcome.exception()
    assert isinstance(error, _PassingError)
    return error


def _keep(path: Path, content: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    unfinished = path.with_suffix(".part")
    unfinished.write_bytes(content)
    unfinished.replace(path)

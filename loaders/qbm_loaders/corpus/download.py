"""The tafsirs that no package carries: from a mirror, from the cache, or downloaded into it.

A mirror and the cache have one layout. ``tafsir/<id>/`` holds the upstream files; a mirror
may hold the pinned archive ``tafsir/<id>.tar.xz``, or a one-file source ``tafsir/<file>``, instead.
"""

import hashlib
import shutil
import tarfile
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor, as_completed
from pathlib import Path, PurePosixPath

from filelock import FileLock

from qbm.errors import QbmError
from qbm.registry.sources import SOURCES, TAFSIRS, Source
from qbm.settings import Settings

Progress = Callable[[int, int], None]
BASE_URL = "https://raw.githubusercontent.com"
_CONNECT_SECONDS = 2
_READ_SECONDS = 4
_THREADS = 8


class _DownloadError(Exception):
    """Why a download stopped, in a few words."""


def available_tafsirs(
    settings: Settings, progress: Progress | None = None, *, base_url: str = BASE_URL
) -> tuple[list[str], str | None]:
    """The tafsirs that can be read now and, if full mode lacks some, one line on why.

    What is missing is downloaded first; ``progress`` is told the bytes done and the total.
    """
    remote = [SOURCES[tafsir] for tafsir in TAFSIRS if not SOURCES[tafsir].core]
    if settings.dataset_mode == "core":
        return [tafsir for tafsir in TAFSIRS if SOURCES[tafsir].core], None
    if settings.corpus_mirror:
        for source in remote:
            _check_mirror(source, settings.corpus_mirror)
        return list(TAFSIRS), None

    def missing() -> list[Source]:
        return [source for source in remote if not _complete(source, _folder(source, settings))]

    try:
        if missing():
            settings.cache.mkdir(parents=True, exist_ok=True)
            with FileLock(settings.cache / "tafsir.lock"):
                _download(missing(), settings, base_url, progress or (lambda done, total: None))
    except (_DownloadError, OSError) as error:
        absent = [source.id for source in missing()]
        reason = f"Could not download {', '.join(absent)}: {error}."
        return [tafsir for tafsir in TAFSIRS if tafsir not in absent], reason
    return list(TAFSIRS), None


def read_downloaded(source: Source, settings: Settings) -> list[str]:
    """The upstream files of a tafsir in surah order, checked against its SHA-256."""
    place = _folder(source, settings)
    if settings.corpus_mirror:
        place = _in_mirror(source, settings.corpus_mirror)
    try:
        files = _read(source, place)
    except (OSError, KeyError, EOFError, tarfile.TarError) as error:
        raise QbmError(f"{source.id} cannot be read from {place}: {error}") from error
    if _sha256(files) != source.sha256:
        remedy = "Replace it." if settings.corpus_mirror else "Delete it to download it again."
        raise QbmError(f"{place} does not have the pinned SHA-256 of {source.id}. {remedy}")
    return [content.decode("utf-8") for content in files]


def _remotes(source: Source) -> dict[str, str]:
    """Each file's name and its path upstream."""
    paths = (source.remote.format(surah=surah) for surah in range(1, 115))
    return {PurePosixPath(path).name: path for path in paths}


def _sha256(files: Iterable[bytes]) -> str:
    return hashlib.sha256(b"".join(files)).hexdigest()


def _folder(source: Source, settings: Settings) -> Path:
    return settings.cache / "tafsir" / source.id


def _complete(source: Source, folder: Path) -> bool:
    """A check that is cheap enough for every start. Reading checks the hash."""
    try:
        return sum((folder / name).stat().st_size for name in _remotes(source)) == source.size
    except OSError:
        return False


def _in_mirror(source: Source, mirror: Path) -> Path:
    folder = mirror / "tafsir" / source.id
    if folder.is_dir():
        return folder
    name = f"{source.id}.tar.xz" if source.archive_sha256 else PurePosixPath(source.remote).name
    return folder.with_name(name)


def _check_mirror(source: Source, mirror: Path) -> None:
    place = _in_mirror(source, mirror)
    remedy = "Correct QBM_CORPUS_MIRROR, or unset it to download the tafsirs."
    try:
        if place.is_dir():
            sound = _complete(source, place)
        else:
            sound = _sha256([place.read_bytes()]) == (source.archive_sha256 or source.sha256)
    except OSError as error:
        raise QbmError(f"Cannot read {place}: {error.strerror}. {remedy}") from error
    if not sound:
        raise QbmError(f"{place} is damaged, or is not the pinned text of {source.id}. {remedy}")


def _read(source: Source, place: Path) -> list[bytes]:
    if place.is_dir():
        return [(place / name).read_bytes() for name in _remotes(source)]
    if not source.archive_sha256:
        return [place.read_bytes()]
    with tarfile.open(place, "r:xz") as archive:
        files = {
            PurePosixPath(member.name).name: content.read()
            for member in archive
            if (content := archive.extractfile(member))
        }
    return [files[name] for name in _remotes(source)]


def _download(sources: list[Source], settings: Settings, base_url: str, progress: Progress) -> None:
    """Files gather in ``<id>.part``, which outlives a failure and is renamed once it checks."""
    import httpx  # Slow to import, and most starts download nothing.

    def fetch(remote: str, target: Path) -> int:
        if not target.exists():
            try:
                reply = client.get(f"{base_url}/{remote}")
            except httpx.HTTPError as error:
                raise _DownloadError(f"{base_url} cannot be reached ({error})") from error
            if not reply.is_success:
                raise _DownloadError(f"{base_url} answered {reply.status_code} for {target.name}")
            unfinished = target.with_suffix(".tmp")
            unfinished.write_bytes(reply.content)
            unfinished.replace(target)
        return target.stat().st_size

    done, total = 0, sum(source.size for source in sources)
    timeout = httpx.Timeout(_READ_SECONDS, connect=_CONNECT_SECONDS)
    with httpx.Client(timeout=timeout, follow_redirects=True) as client:
        for source in sources:
            folder = _folder(source, settings)
            part = folder.with_suffix(".part")
            part.mkdir(parents=True, exist_ok=True)
            first, *rest = ((remote, part / name) for name, remote in _remotes(source).items())
            # One file goes ahead alone, so that a dead host costs one timeout.
            done += fetch(*first)
            progress(done, total)
            pool = ThreadPoolExecutor(_THREADS)
            try:
                for fetched in as_completed([pool.submit(fetch, *file) for file in rest]):
                    done += fetched.result()
                    progress(done, total)
            finally:
                pool.shutdown(cancel_futures=True)
            if _sha256(_read(source, part)) != source.sha256:
                shutil.rmtree(part)
                raise _DownloadError(f"what arrived for {source.id} lacks the pinned SHA-256")
            shutil.rmtree(folder, ignore_errors=True)
            part.rename(folder)

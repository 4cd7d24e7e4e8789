"""The sources that no package carries: from a mirror, from the cache, or downloaded into it.

A mirror and the cache have one layout. ``tafsir/<id>/`` holds a source's upstream files; a mirror
may hold its pinned archive, or a one-file source ``tafsir/<file>``, instead.
"""

import re
import tarfile
from pathlib import Path, PurePosixPath

from qbm.errors import QbmError
from qbm.registry.sources import FURTHER_TEXTS, HADITH_BOOKS, SOURCES, TAFSIRS, Source
from qbm.settings import Settings
from qbm_loaders.downloader import Counter, Downloader, DownloadError, Host, Pinned, Waiting

HOSTS: tuple[Host, ...] = (
    lambda path: f"https://raw.githubusercontent.com/{path}",
    lambda path: "https://cdn.jsdelivr.net/gh/" + re.sub("/(?=[0-9a-f]{40}/)", "@", path),
)
ARCHIVE_URL = "https://codeload.github.com/{}/{}/tar.gz/{}"


def wanted_sources(settings: Settings) -> list[str]:
    """The commentaries and further texts of this mode."""
    every = (*TAFSIRS, *FURTHER_TEXTS)
    return [each for each in every if settings.dataset_mode == "full" or SOURCES[each].core]


def available_sources(
    settings: Settings, count: Counter | None = None, waiting: Waiting | None = None
) -> tuple[list[str], str | None]:
    """Those of this mode that can be read and, if some cannot, one line on why.

    What is missing is downloaded first. A source that fails does not stop the next.
    """
    wanted, failed = wanted_sources(settings), dict[str, Exception]()
    remote = [SOURCES[each] for each in wanted if not SOURCES[each].core]
    missing = [source for source in remote if not is_at_hand(source.id, settings)]
    if settings.corpus_mirror:
        for source in (source for source in missing if source.id in TAFSIRS):
            _checked(source, settings)
        failed = {source.id: QbmError("the mirror lacks them") for source in missing}
    else:
        downloader = Downloader(HOSTS, settings.cache / "tafsir.lock", count, waiting)
        for source in missing:
            try:
                _fetch(downloader, source, settings)
            except (DownloadError, OSError) as error:
                failed[source.id] = error
    if not failed:
        return wanted, None
    absent, reason = ", ".join(SOURCES[each].name for each in failed), next(iter(failed.values()))
    return [each for each in wanted if each not in failed], f"Could not get {absent}: {reason}."


def is_at_hand(source_id: str, settings: Settings) -> bool:
    """Whether its files can be read with no download."""
    return SOURCES[source_id].core or _pinned(SOURCES[source_id], settings).is_intact()


def read_downloaded(source: Source, settings: Settings) -> list[str]:
    """The upstream files of a source in order, checked against its SHA-256."""
    paths = list(_checked(source, settings).files)
    if paths[0].suffix != ".xz":
        return [path.read_bytes().decode("utf-8-sig") for path in paths]
    wanted = dict.fromkeys(map(_in_repository, _remotes(source).values()), "")
    with tarfile.open(paths[0], "r:xz") as archive:
        for member in (member for member in archive if member.name in wanted):
            if file := archive.extractfile(member):
                wanted[member.name] = file.read().decode("utf-8-sig")
    return list(wanted.values())


def _fetch(downloader: Downloader, source: Source, settings: Settings) -> None:
    pinned = _pinned(source, settings)
    if source.id == HADITH_BOOKS[0] and not any(map(Path.exists, pinned.files)):
        # Their repository holds little else, so one request brings all six books.
        files = (_pinned(SOURCES[book], settings).files for book in HADITH_BOOKS)
        members = {_in_repository(remote): path for book in files for path, remote in book.items()}
        downloader.unpack(ARCHIVE_URL.format(*source.remote.split("/")), members)
    downloader.fetch([pinned])


def _in_repository(remote: str) -> str:
    return remote.split("/", 3)[-1]


def _remotes(source: Source) -> dict[str, str]:
    """Each file's name and its path upstream."""
    first, last = source.numbers
    paths = (source.remote.format(n=number) for number in range(first, last + 1))
    return {PurePosixPath(path).name: path for path in paths}


def _pinned(source: Source, settings: Settings) -> Pinned:
    folder = (settings.corpus_mirror or settings.cache) / "tafsir" / source.id
    if settings.corpus_mirror and not folder.is_dir():
        if source.archive_sha256:
            archive = source.archive or f"tafsir/{source.id}.tar.xz"
            return Pinned({settings.corpus_mirror / archive: ""}, source.archive_sha256)
        folder = folder.parent
    return Pinned({folder / name: path for name, path in _remotes(source).items()}, source.sha256)


def _checked(source: Source, settings: Settings) -> Pinned:
    if (pinned := _pinned(source, settings)).is_intact():
        return pinned
    first, *rest = pinned.files
    remedy = "`qbm build --mode full` downloads it."
    if settings.corpus_mirror:
        remedy = "Correct QBM_CORPUS_MIRROR, or unset it to download the sources."
    place = first.parent if rest else first
    raise QbmError(f"{place} is missing, or is not the pinned text of {source.name}. {remedy}")

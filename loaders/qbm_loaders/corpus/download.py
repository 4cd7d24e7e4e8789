"""The tafsirs that no package carries: from a mirror, from the cache, or downloaded into it.

A mirror and the cache have one layout. ``tafsir/<id>/`` holds the upstream files; a mirror
may hold the pinned archive ``tafsir/<id>.tar.xz``, or a one-file source ``tafsir/<file>``, instead.
"""

import tarfile
from pathlib import PurePosixPath

from qbm.errors import QbmError
from qbm.registry.sources import SOURCES, TAFSIRS, Source
from qbm.settings import Settings
from qbm_loaders.downloader import Counter, DownloadError, Pinned, download

BASE_URL = "https://raw.githubusercontent.com"


def available_tafsirs(
    settings: Settings, count: Counter | None = None, *, base_url: str = BASE_URL
) -> tuple[list[str], str | None]:
    """The tafsirs of this mode that can be read and, if some cannot, one line on why.

    What is missing is downloaded first.
    """
    if settings.dataset_mode == "core":
        return [tafsir for tafsir in TAFSIRS if SOURCES[tafsir].core], None
    remote = [SOURCES[tafsir] for tafsir in TAFSIRS if not SOURCES[tafsir].core]
    try:
        if settings.corpus_mirror:
            for source in remote:
                _checked(source, settings)
        else:
            pins = [_pinned(source, settings) for source in remote]
            download(base_url, pins, settings.cache / "tafsir.lock", count)
    except (DownloadError, OSError) as error:
        found = [tafsir for tafsir in TAFSIRS if is_at_hand(tafsir, settings)]
        absent = ", ".join(source.name for source in remote if source.id not in found)
        return found, f"Could not download {absent}: {error}."
    return list(TAFSIRS), None


def is_at_hand(source_id: str, settings: Settings) -> bool:
    """Whether its files can be read with no download."""
    return SOURCES[source_id].core or _pinned(SOURCES[source_id], settings).is_intact()


def read_downloaded(source: Source, settings: Settings) -> list[str]:
    """The upstream files of a tafsir in surah order, checked against its SHA-256."""
    paths = list(_checked(source, settings).files)
    if paths[0].suffix != ".xz":
        return [path.read_bytes().decode() for path in paths]
    with tarfile.open(paths[0], "r:xz") as archive:
        files = {
            PurePosixPath(member.name).name: content.read().decode()
            for member in archive
            if (content := archive.extractfile(member))
        }
    return [files[name] for name in _remotes(source)]


def _remotes(source: Source) -> dict[str, str]:
    """Each file's name and its path upstream."""
    paths = (source.remote.format(surah=surah) for surah in range(1, 115))
    return {PurePosixPath(path).name: path for path in paths}


def _pinned(source: Source, settings: Settings) -> Pinned:
    folder = (settings.corpus_mirror or settings.cache) / "tafsir" / source.id
    if settings.corpus_mirror and not folder.is_dir():
        if source.archive_sha256:
            return Pinned({folder.with_suffix(".tar.xz"): ""}, source.archive_sha256)
        folder = folder.parent
    return Pinned({folder / name: path for name, path in _remotes(source).items()}, source.sha256)


def _checked(source: Source, settings: Settings) -> Pinned:
    if (pinned := _pinned(source, settings)).is_intact():
        return pinned
    first, *rest = pinned.files
    remedy = "`qbm build --mode full` downloads it."
    if settings.corpus_mirror:
        remedy = "Correct QBM_CORPUS_MIRROR, or unset it to download the tafsirs."
    place = first.parent if rest else first
    raise QbmError(f"{place} is missing, or is not the pinned text of {source.name}. {remedy}")

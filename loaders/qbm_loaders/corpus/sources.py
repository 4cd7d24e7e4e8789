"""The catalogue of sources: who wrote each, on what terms, and which bytes are meant."""

import hashlib
import re
import tomllib
from dataclasses import dataclass
from importlib import metadata, resources
from pathlib import Path
from typing import Literal

from qbm.errors import NotFoundError, QbmError

_NOTICE = re.compile(r"^#.*(?:\s*\n#.*)*", re.MULTILINE)


@dataclass(frozen=True, slots=True)
class Source:
    """One text. ``sources.toml`` explains the fields that say where its bytes are."""

    id: str
    kind: Literal["quran", "metadata", "morphology", "translation", "tafsir"]
    title: str
    title_ar: str
    author: str
    author_ar: str
    licence: str
    credit: str
    url: str
    sha256: str
    core: bool
    package: str = ""
    member: str = ""
    remote: str = ""
    size: int = 0
    archive_sha256: str = ""


_CATALOGUE = resources.files(__package__).joinpath("sources.toml").read_text(encoding="utf-8")
SOURCES: dict[str, Source] = {
    source_id: Source(id=source_id, core="package" in fields, **fields)
    for source_id, fields in tomllib.loads(_CATALOGUE).items()
}
TAFSIRS: tuple[str, ...] = tuple(s.id for s in SOURCES.values() if s.kind == "tafsir")


def read_packaged(source_id: str) -> str:
    """The text of a core source, line ends unchanged, from the package that carries it."""
    source = SOURCES.get(source_id)
    if source is None or not source.core:
        core = [source.id for source in SOURCES.values() if source.core]
        raise NotFoundError(f"No installed package carries the source {source_id!r}.", core)
    remedy = f"Reinstall the version of {source.package} that QBM requires."
    try:
        path = metadata.distribution(source.package).locate_file(source.member)
        content = Path(str(path)).read_bytes()
    except (metadata.PackageNotFoundError, OSError) as error:
        raise QbmError(f"{source.member} cannot be read ({error}). {remedy}") from error
    if hashlib.sha256(content).hexdigest() != source.sha256:
        raise QbmError(f"{source.member} does not have the pinned SHA-256. {remedy}")
    return content.decode("utf-8")


def notice(source_id: str) -> str:
    """The notice that a core source's own file carries, verbatim. Empty if there is none."""
    if source_id in TAFSIRS:
        return ""
    block = _NOTICE.search(read_packaged(source_id).replace("\r\n", "\n"))
    return block[0] if block else ""

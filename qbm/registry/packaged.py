"""The core sources, read from the packages that carry them."""

import hashlib
from importlib import metadata
from pathlib import Path

from qbm.errors import NotFoundError, QbmError
from qbm.registry.sources import SOURCES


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

"""The server's jars, pinned by their Maven coordinates and their SHA-256."""

import hashlib
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from qbm.errors import QbmError
from qbm.tables import read_table
from qbm_loaders.downloader import Counter, Downloader, DownloadError, Pinned, Waiting


class Jar(NamedTuple):
    """One row of ``jars.tsv``."""

    group: str
    artifact: str
    version: str
    classifier: str
    folder: str
    sha256: str

    @property
    def name(self) -> str:
        """The file's name here. It holds the group, since artifact names collide."""
        parts = (self.group, self.artifact, self.version, self.classifier)
        return "-".join(filter(None, parts)) + ".jar"

    @property
    def remote(self) -> str:
        """Its path in a Maven repository."""
        name = self.name.removeprefix(f"{self.group}-")
        return "/".join([*self.group.split("."), self.artifact, self.version, name])


def pinned_jars() -> list[Jar]:
    return [Jar(**row) for row in read_table(Path(__file__).with_name("jars.tsv"))]


class JarCache:
    """A folder with ``lib/`` and ``plugins/``, shared by every home that pins the same jars."""

    def __init__(self, cache: Path, jars: Sequence[Jar], mirror: str | None = None) -> None:
        pins = "".join(f"{jar.folder}{jar.name}{jar.sha256}" for jar in jars)
        self.folder = cache / "neo4j" / hashlib.sha256(pins.encode()).hexdigest()[:12]
        self._jars = jars
        self._mirror = mirror

    def path(self, jar: Jar) -> Path:
        return self.folder / jar.folder / jar.name

    def install(self, count: Counter | None = None, waiting: Waiting | None = None) -> None:
        """Fetch what is missing or damaged. ``count`` is not called if nothing is."""
        pins = [Pinned({self.path(jar): jar.remote}, jar.sha256) for jar in self._jars]
        if not (wanted := [pin for pin in pins if not pin.is_intact()]):
            return
        from jgo.constants import MAVEN_CENTRAL_URL  # Slow to import.

        repository = self._mirror or MAVEN_CENTRAL_URL
        if not repository.lower().startswith(("http://", "https://")):
            raise QbmError("QBM_MAVEN_MIRROR must start with http:// or https://.")
        try:
            hosts = [lambda path: f"{repository.rstrip('/')}/{path}"]
            Downloader(hosts, self.folder / "install.lock", count, waiting).fetch(wanted)
        except DownloadError as error:
            raise QbmError(
                f"Cannot download Neo4j: {error}. Try again, or set QBM_MAVEN_MIRROR to the "
                "address of a Maven repository that you can reach."
            ) from error
        except OSError as error:
            raise QbmError(
                f"Cannot keep Neo4j in {self.folder}: {error.strerror}. "
                "Set QBM_CACHE to another folder."
            ) from error

"""The server's jars: fetched by their pinned coordinates, and checked by SHA-256."""

import csv
import hashlib
import json
import shutil
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import urlsplit

from filelock import FileLock

from qbm.errors import QbmError

Progress = Callable[[int, int], None]

THREADS = 8
ATTEMPTS = 2
TIMEOUT_SECONDS = 8


@dataclass(frozen=True)
class Jar:
    """One row of ``jars.tsv``."""

    group: str
    artifact: str
    version: str
    classifier: str
    folder: str
    sha256: str

    @property
    def name(self) -> str:
        """The file's name. It holds the group, since artifact names collide."""
        parts = (self.group, self.artifact, self.version, self.classifier)
        return "-".join(filter(None, parts)) + ".jar"

    def matches(self, path: Path) -> bool:
        return path.is_file() and hashlib.sha256(path.read_bytes()).hexdigest() == self.sha256


def pinned_jars() -> list[Jar]:
    with Path(__file__).with_name("jars.tsv").open(encoding="utf-8") as file:
        return [Jar(**row) for row in csv.DictReader(file, delimiter="\t")]


class JarCache:
    """A folder with ``lib/`` and ``plugins/``, shared by every home that pins the same jars.

    A receipt holds each jar's size and time as they were when its hash was checked,
    so that only a jar that has changed since is hashed again.
    """

    def __init__(self, cache: Path, jars: Sequence[Jar], mirror: str | None = None) -> None:
        pins = "".join(f"{jar.folder}{jar.name}{jar.sha256}" for jar in jars)
        self.folder = cache / "neo4j" / hashlib.sha256(pins.encode()).hexdigest()[:12]
        self._jars = jars
        self._mirror = mirror
        self._receipt = self.folder / "receipt-v1.json"
        self._incoming = self.folder / "incoming"

    def path(self, jar: Jar) -> Path:
        return self.folder / jar.folder / jar.name

    def install(self, progress: Progress | None = None) -> None:
        """Fetch what is missing or damaged. ``progress`` is not called if nothing is."""
        if not self._unchecked():
            return
        try:
            self.folder.mkdir(parents=True, exist_ok=True)
            with FileLock(self.folder / "install.lock"):
                wanted = [jar for jar in self._unchecked() if not jar.matches(self.path(jar))]
                if wanted:
                    self._fetch_all(wanted, progress or (lambda done, total: None))
                stamps = {jar.name: self._stamp(jar) for jar in self._jars}
                self._receipt.write_text(json.dumps(stamps), encoding="utf-8")
        except OSError as error:
            raise QbmError(
                f"Cannot keep Neo4j in {self.folder}: {error.strerror}. "
                "Set QBM_CACHE to another folder."
            ) from error

    def distrust(self) -> None:
        """Have the next install hash every jar."""
        with suppress(OSError):
            self._receipt.unlink()

    def _stamp(self, jar: Jar) -> list[int]:
        stat = self.path(jar).stat()
        return [stat.st_size, stat.st_mtime_ns]

    def _unchecked(self) -> Sequence[Jar]:
        try:
            stamps = json.loads(self._receipt.read_bytes())
            return [jar for jar in self._jars if stamps.get(jar.name) != self._stamp(jar)]
        except (OSError, ValueError):
            return self._jars

    def _fetch_all(self, jars: Sequence[Jar], progress: Progress) -> None:
        if self._mirror and not self._mirror.lower().startswith(("http://", "https://")):
            raise QbmError("QBM_MAVEN_MIRROR must start with http:// or https://.")
        total = len(self._jars)
        done = total - len(jars)
        progress(done, total)
        pool = ThreadPoolExecutor(THREADS)
        try:
            # The first goes alone, so that a dead repository is waited for only once.
            self._fetch(jars[0], attempts=1)
            progress(done := done + 1, total)
            for fetched in as_completed([pool.submit(self._fetch, jar) for jar in jars[1:]]):
                fetched.result()
                progress(done := done + 1, total)
        finally:
            pool.shutdown(cancel_futures=True)
            shutil.rmtree(self._incoming, ignore_errors=True)

    def _fetch(self, jar: Jar, attempts: int = ATTEMPTS) -> None:
        from jgo.maven import MavenContext  # Slow to import, and needed only once.
        from requests import RequestException

        context = MavenContext(
            repo_cache=self._incoming,
            local_repos=[],
            remote_repos={"mirror": self._mirror.rstrip("/")} if self._mirror else None,
            timeout=TIMEOUT_SECONDS,
        )
        component = context.project(jar.group, jar.artifact).at_version(jar.version)
        artifact = component.artifact(classifier=jar.classifier)
        for _ in range(attempts):
            # jgo trusts whatever it finds in its folder, even half a file.
            if artifact.cached_path:
                artifact.cached_path.unlink(missing_ok=True)
            try:
                download = artifact.resolve()
            except RequestException as error:
                reason = f"the connection failed ({type(error).__name__})"
            except RuntimeError:
                reason = "the repository does not have it, or refuses to give it"
            else:
                if jar.matches(download):
                    self.path(jar).parent.mkdir(exist_ok=True)
                    download.replace(self.path(jar))
                    return
                reason = "what arrived does not have the pinned SHA-256"
        (url,) = context.remote_repos.values()
        host = urlsplit(url).netloc.rpartition("@")[2] or url
        raise QbmError(
            f"Cannot download Neo4j's {jar.name} from {host}: {reason}. Try again, or set "
            "QBM_MAVEN_MIRROR to the address of a Maven repository that you can reach."
        )

import hashlib
import socket
import threading
from concurrent.futures import ThreadPoolExecutor
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from qbm.errors import QbmError
from qbm_loaders import downloader
from qbm_loaders.neo4j_server.jars import Jar, JarCache, pinned_jars

FILES = {
    "/org/a/core/1.0/core-1.0.jar": b"first" * 100,
    "/org/b/core/1.0/core-1.0.jar": b"second" * 100,
    "/org/b/native/2/native-2-linux.jar": b"third" * 100,
}
PATHS = list(FILES)
HASHES = [hashlib.sha256(content).hexdigest() for content in FILES.values()]
JARS = [
    Jar("org.a", "core", "1.0", "", "lib", HASHES[0]),
    Jar("org.b", "core", "1.0", "", "plugins", HASHES[1]),
    Jar("org.b", "native", "2", "linux", "lib", HASHES[2]),
]


class Repository(BaseHTTPRequestHandler):
    """Serves FILES. ``server.faults`` lists what goes wrong with a path's next requests."""

    def do_GET(self):
        faults = self.server.faults.get(self.path)
        fault = faults.pop(0) if faults else None
        if self.path not in FILES or fault == "missing":
            self.send_error(404)
            return
        self.server.served.append(self.path)
        content = b"<html>Sign in</html>" if fault == "other" else FILES[self.path]
        self.send_response(200)
        self.send_header("Content-Length", str(len(content)))
        self.end_headers()
        self.wfile.write(content[:10] if fault == "cut" else content)

    def log_message(self, *_):
        pass


@pytest.fixture
def repository(monkeypatch):
    monkeypatch.setattr(downloader, "_FIRST_WAIT", 0.001)
    with ThreadingHTTPServer(("127.0.0.1", 0), Repository) as server:
        server.faults, server.served = {}, []
        server.url = f"http://127.0.0.1:{server.server_port}/"
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()


@pytest.fixture
def cache(tmp_path, repository):
    return JarCache(tmp_path, JARS, repository.url)


def installed(cache):
    return [cache.path(jar).read_bytes() for jar in JARS] == list(FILES.values())


def test_install_reports_progress(cache):
    steps = []
    cache.install(lambda done, total: steps.append((done, total)))
    assert installed(cache)
    assert steps == [(0, 3), (1, 3), (2, 3), (3, 3)]


def test_second_install_fetches_nothing(cache, repository):
    cache.install()
    cache.install()
    assert sorted(repository.served) == PATHS


@pytest.mark.parametrize(
    "damage",
    [
        lambda path: path.unlink(),
        lambda path: path.write_bytes(b"sec"),
        lambda path: path.write_bytes(b"SECOND" * 100),
    ],
    ids=["deleted", "truncated", "same size"],
)
def test_only_the_damaged_jar_is_fetched_again(cache, repository, damage):
    cache.install()
    repository.served.clear()
    damage(cache.path(JARS[1]))
    cache.install()
    assert installed(cache)
    assert repository.served == [PATHS[1]]


@pytest.mark.parametrize(
    ("fault", "reason"),
    [("missing", "404"), ("other", "SHA-256"), ("cut", "failed")],
)
def test_broken_download_is_named_and_the_next_run_completes(cache, repository, fault, reason):
    repository.faults[PATHS[1]] = [fault] * 9
    with pytest.raises(QbmError, match=f"{reason}.*QBM_MAVEN_MIRROR"):
        cache.install()
    assert not cache.path(JARS[1]).exists()
    repository.faults.clear()
    cache.install()
    assert installed(cache)
    assert repository.served.count(PATHS[0]) == 1


def test_one_dropped_connection_is_survived(cache, repository):
    repository.faults[PATHS[2]] = ["cut"]
    cache.install()
    assert installed(cache)


def test_unreachable_mirror_is_named_without_its_password(tmp_path):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        host = f"127.0.0.1:{closed.getsockname()[1]}"
        with pytest.raises(QbmError, match=f"the connection to {host} failed") as refusal:
            JarCache(tmp_path, JARS, f"http://me:hush@{host}").install()
    assert "hush" not in str(refusal.value)


def test_mirror_that_is_no_address(tmp_path):
    with pytest.raises(QbmError, match="must start with http"):
        JarCache(tmp_path, JARS, "/srv/maven").install()


def test_homes_that_install_at_once_fetch_each_jar_once(tmp_path, repository):
    caches = [JarCache(tmp_path, JARS, repository.url) for _ in range(4)]
    with ThreadPoolExecutor() as pool:
        list(pool.map(JarCache.install, caches))
    assert installed(caches[0])
    assert sorted(repository.served) == PATHS


def test_cache_that_is_a_file(tmp_path, repository):
    (tmp_path / "file").touch()
    with pytest.raises(QbmError, match="QBM_CACHE"):
        JarCache(tmp_path / "file", JARS, repository.url).install()


def test_each_library_is_pinned_in_one_version():
    jars = pinned_jars()
    assert len({(jar.group, jar.artifact, jar.classifier) for jar in jars}) == len(jars)
    assert {"neo4j", "neo4j-browser", "opengds-extension"} <= {jar.artifact for jar in jars}

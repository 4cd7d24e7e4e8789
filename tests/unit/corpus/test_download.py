import hashlib
import threading
from dataclasses import replace
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from qbm.errors import QbmError
from qbm.registry.sources import FURTHER_TEXTS, SOURCES, TAFSIRS
from qbm.settings import Settings
from qbm_loaders import downloader
from qbm_loaders.corpus import download
from qbm_loaders.corpus.download import available_sources, read_downloaded

SAADI = {f"/saadi/{surah}.json": f"سورة {surah}".encode() for surah in range(1, 115)}
JALALAYN = {"/jalalayn.txt": "1|1|بسم الله".encode()}
ALL = (["saadi", "jalalayn", "muyassar"], None)


class Upstream(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.asked.append(self.path)
        if self.server.silent:
            self.server.closing.wait()
            return
        if self.server.refusals and not self.path.startswith("/second"):
            self.send_response(429)
            self.send_header("Retry-After", self.server.refusals.pop())
            self.end_headers()
            return
        content = self.server.files.get(self.path.removeprefix("/second"), b"")
        self.send_response(200 if content else 404)
        self.send_header("Content-Length", str(len(content)))
        self.end_headers()
        self.wfile.write(content)

    def log_message(self, *_):
        pass


class Server(ThreadingHTTPServer):
    request_queue_size = 64


@pytest.fixture
def upstream(monkeypatch):
    """A loopback host for a catalogue of two small tafsirs."""
    for source_id, remote, files in [
        ("saadi", "saadi/{n}.json", SAADI),
        ("jalalayn", "jalalayn.txt", JALALAYN),
    ]:
        content = b"".join(files.values())
        pin = {
            "remote": remote,
            "sha256": hashlib.sha256(content).hexdigest(),
        }
        monkeypatch.setitem(SOURCES, source_id, replace(SOURCES[source_id], **pin))
    monkeypatch.setattr(download, "TAFSIRS", ALL[0])
    monkeypatch.setattr(download, "FURTHER_TEXTS", ())
    monkeypatch.setattr(downloader, "_FIRST_WAIT", 0.001)
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with Server(("127.0.0.1", 0), Upstream) as server:
        server.files, server.asked = SAADI | JALALAYN, []
        server.silent, server.closing = False, threading.Event()
        server.url = f"http://127.0.0.1:{server.server_port}"
        server.refusals = []
        monkeypatch.setattr(download, "HOSTS", [lambda path: f"{server.url}/{path}"])
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        yield server
        server.closing.set()
        server.shutdown()


@pytest.fixture
def settings(tmp_path):
    return Settings(cache=tmp_path / "cache", corpus_mirror=None, dataset_mode="full")


def test_core_mode_downloads_nothing(upstream, settings):
    settings.dataset_mode = "core"
    assert available_sources(settings) == (["muyassar"], None)
    assert not upstream.asked


def test_downloads_once_with_progress(upstream, settings):
    steps = []
    assert available_sources(settings, lambda *s: steps.append(s)) == ALL
    assert steps == [*((done, 114) for done in range(115)), (0, 1), (1, 1)]
    assert read_downloaded(SOURCES["saadi"], settings) == [c.decode() for c in SAADI.values()]
    assert available_sources(settings) == ALL
    assert sorted(upstream.asked) == sorted(upstream.files)


def test_a_broken_download_resumes(upstream, settings):
    del upstream.files["/saadi/100.json"]
    tafsirs, reason = available_sources(settings)
    assert "saadi" not in tafsirs
    assert "404" in reason
    upstream.files = SAADI | JALALAYN
    assert available_sources(settings) == ALL
    assert upstream.asked.count("/saadi/50.json") == 1


def test_wrong_bytes_are_not_kept(upstream, settings):
    upstream.files["/jalalayn.txt"] = b"<html>Please sign in</html>"
    tafsirs, reason = available_sources(settings)
    assert tafsirs == ["saadi", "muyassar"]
    assert "SHA-256" in reason
    upstream.files |= JALALAYN
    assert available_sources(settings) == ALL


def test_a_silent_host_is_given_up_on(upstream, settings, monkeypatch):
    monkeypatch.setattr(downloader, "_READ_SECONDS", 0.05)
    upstream.silent = True
    tafsirs, reason = available_sources(settings)
    assert tafsirs == ["muyassar"]
    assert "al-Sa'di, al-Jalalayn" in reason
    assert "\n" not in reason
    assert len(set(upstream.asked)) == 2


@pytest.mark.parametrize("after", ["1", "Wed, 21 Oct 2015 07:28:00 GMT", "soon"])
def test_a_throttled_download_waits_and_says_so(upstream, settings, after):
    upstream.refusals, told = [after], []
    assert available_sources(settings, waiting=told.append) == ALL
    [waiting] = told
    assert "429" in waiting and f"Waiting {int(after == '1')} s" in waiting


def test_the_second_host_stands_in_for_one_that_asks_for_an_hour(upstream, settings):
    upstream.refusals = ["3600"] * 500
    download.HOSTS.append(lambda path: f"{upstream.url}/second/{path}")
    assert available_sources(settings) == ALL
    assert len(upstream.refusals) == 499


def test_a_damaged_cache_is_never_read_and_is_mended(upstream, settings):
    available_sources(settings)
    file = settings.cache / "tafsir" / "saadi" / "2.json"
    file.unlink()
    assert available_sources(settings) == ALL
    file.write_bytes(SAADI["/saadi/3.json"])
    with pytest.raises(QbmError, match="not the pinned text"):
        read_downloaded(SOURCES["saadi"], settings)
    assert available_sources(settings) == ALL
    assert file.read_bytes() == SAADI["/saadi/2.json"]


def test_a_cache_serves_as_a_mirror(upstream, settings, tmp_path):
    available_sources(settings)
    upstream.asked.clear()
    offline = Settings(cache=tmp_path / "other", corpus_mirror=settings.cache, dataset_mode="full")
    assert available_sources(offline) == ALL
    assert read_downloaded(SOURCES["jalalayn"], offline) == ["1|1|بسم الله"]
    assert not upstream.asked


def test_a_wrong_or_damaged_mirror_is_an_error(settings, tmp_path):
    settings.corpus_mirror = tmp_path
    with pytest.raises(QbmError, match=r"is missing.*QBM_CORPUS_MIRROR"):
        available_sources(settings)
    (tmp_path / "tafsir").mkdir()
    (tmp_path / "tafsir" / "tabari.tar.xz").write_bytes(b"half an archive")
    with pytest.raises(QbmError, match=r"tabari\.tar\.xz .* not the pinned text"):
        available_sources(settings)
    with pytest.raises(QbmError, match="not the pinned text"):
        read_downloaded(SOURCES["tabari"], settings)


def test_the_real_mirror_has_every_source(settings, mirror):
    settings.corpus_mirror = mirror
    assert available_sources(settings) == ([*TAFSIRS, *FURTHER_TEXTS], None)

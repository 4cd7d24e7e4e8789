import json
import socket
import subprocess
import sys

import psutil
import pytest

from qbm.errors import QbmError
from qbm.settings import Settings
from qbm_loaders.neo4j_server import LocalServer
from qbm_loaders.neo4j_server.diagnosis import telling_lines


@pytest.fixture
def settings(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as a, socket.create_server(("127.0.0.1", 0)) as b:
        ports = {"bolt_port": a.getsockname()[1], "browser_port": b.getsockname()[1]}
    return Settings(home=tmp_path / "home", cache=tmp_path / "cache", **ports)


@pytest.mark.parametrize("field", ["bolt_port", "browser_port"])
def test_taken_port_is_named_with_its_setting(settings, field):
    port = getattr(settings, field)
    message = f"Port {port} is taken: set QBM_{field.upper()}"
    with socket.create_server(("127.0.0.1", port)), pytest.raises(QbmError, match=message):
        LocalServer(settings).launch()
    assert not (settings.home / "server.json").exists()


def test_one_port_for_two_jobs(settings):
    settings.port = settings.browser_port
    with pytest.raises(QbmError, match="three different ports"):
        LocalServer(settings).launch()


def test_home_that_is_a_file(settings):
    settings.home.touch()
    with pytest.raises(QbmError, match="Cannot start Neo4j in"):
        LocalServer(settings).launch()


def test_java_without_its_jars_is_reported_in_its_own_words(settings):
    server = LocalServer(settings)
    server.launch()
    with pytest.raises(QbmError, match="Could not find or load main class") as refusal:
        server.wait_ready()
    assert str(server.log_file) in str(refusal.value)
    assert server.pid is None


def test_recycled_pid_is_left_alone(settings):
    command = [sys.executable, "-c", "import sys; sys.stdin.read()"]
    with subprocess.Popen(command, stdin=subprocess.PIPE) as other:
        record = {"pid": other.pid, "create_time": psutil.Process(other.pid).create_time()}
        settings.home.mkdir()
        (settings.home / "server.json").write_text(json.dumps(record))
        assert LocalServer(settings).pid is None
        LocalServer(settings).stop()
        assert other.poll() is None


@pytest.mark.parametrize("record", ["", "{", "[1]", "null", '{"pid": "x"}', '{"pid": -1}'])
def test_damaged_record_means_no_server(settings, record):
    settings.home.mkdir()
    (settings.home / "server.json").write_text(record)
    assert LocalServer(settings).pid is None


def test_unused_home_is_not_created_by_asking_or_stopping(settings):
    server = LocalServer(settings)
    server.stop()
    assert server.pid is None
    with pytest.raises(QbmError, match="no password"):
        _ = server.password
    assert not settings.home.exists()


def test_telling_lines_keep_causes_and_drop_frames(tmp_path):
    log = tmp_path / "console.log"
    log.write_text(
        "12:00 INFO Starting...\n12:01 ERROR Failed to start\n\tat org.neo4j.Error(A.java:1)\n"
        "Caused by: java.io.IOException: No space left\n12:02 INFO Stopped.\n"
    )
    assert telling_lines(log) == (
        "\n  12:01 ERROR Failed to start\n  Caused by: java.io.IOException: No space left"
    )

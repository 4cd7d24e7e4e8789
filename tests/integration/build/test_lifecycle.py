"""`qbm up` as a user meets it. It ends the scratch server, so it is the last of its tests."""

import json
import signal
import socket
import stat

import httpx
import pytest

from qbm_loaders.neo4j_server import LocalServer

RELATIONSHIPS = "/api/behaviors/BEH_SPI_FASTING/relationships"


def read_until(process, words):
    seen = ""
    for line in process.stdout:
        seen += line
        if words in line:
            return seen
    pytest.fail(f"qbm ended without saying {words!r}:\n{seen}")


def test_a_taken_port_is_named_at_once(fresh):
    with socket.create_server(("127.0.0.1", fresh.settings.port)):
        refused = fresh.qbm("up")
    assert refused.returncode == 2
    assert str(fresh.settings.port) in refused.stderr and "QBM_PORT" in refused.stderr
    assert LocalServer(fresh.settings).pid is None


def test_a_life(scratch):
    settings, qbm, server = scratch.settings, scratch.qbm, LocalServer(scratch.settings)
    url, java = f"http://127.0.0.1:{settings.port}", server.pid

    # Killed outright half-way through a build, it leaves its Java behind.
    (built,) = scratch.cypher("MATCH (b:Build) RETURN properties(b) AS b")
    scratch.cypher("MATCH (b:Build) SET b.state = 'loading', b.stages = []")
    killed = qbm("up", wait=False)
    read_until(killed, "Loading al-Muyassar")
    killed.kill()
    killed.communicate()
    assert json.loads(qbm("status", "--json").stdout)["graph"] == "loading"
    # That the next build completes such a one is tested among the faults.
    scratch.cypher("MATCH (b:Build) SET b += $built", built=built["b"])

    up = qbm("up", wait=False)
    try:
        said = read_until(up, "Ctrl-C")
        assert server.pid == java
        assert str(settings.port) in said and server.password not in said
        assert stat.S_IMODE(settings.password_file.stat().st_mode) == 0o600
        assert "2:183" in httpx.get(url + RELATIONSHIPS, timeout=60).text

        second = qbm("up")
        assert second.returncode == 2 and "already running" in second.stderr

        up.send_signal(signal.SIGINT)
        assert "Traceback" not in up.communicate(timeout=60)[0]
        assert up.returncode == 0 and server.pid is None
    finally:
        assert qbm("down").returncode == 0
    assert qbm("status").returncode == 1

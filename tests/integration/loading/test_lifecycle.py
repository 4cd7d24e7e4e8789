"""`qbm up` as a user meets it. One life, in order, since each start costs many seconds."""

import json
import signal
import socket
import stat

import httpx
import pytest

from qbm import BehaviorMasteryEngine
from qbm.export.release import release_files
from qbm.graph.store import GraphStore
from qbm_loaders.loading.graph import entity_rows
from qbm_loaders.server import LocalServer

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


def disturb(settings, graph):
    """Gives a store another order of nodes, and an analyst's own relation."""
    with GraphStore.connect(settings) as store:
        store.write("load/entities", rows=entity_rows(graph)[::-1])
        with store.session() as session:
            session.run(
                "MATCH (a:Entity {id: 'BEH_SPI_FAITH'}), (b:Entity {id: 'BEH_SPI_DISBELIEF'}) "
                "CREATE (a)-[:CAUSES]->(b)"
            ).consume()


def test_a_life_in_a_fresh_store_gives_the_same_bytes(fresh, scratch):
    settings, qbm, server = fresh.settings, fresh.qbm, LocalServer(fresh.settings)
    url = f"http://127.0.0.1:{settings.port}"

    # Killed outright half-way through its first build, it leaves its Java behind.
    killed = qbm("up", wait=False)
    read_until(killed, "Loading chunks")
    killed.kill()
    killed.communicate()
    assert json.loads(qbm("status", "--json").stdout)["graph"] == "loading"

    disturb(settings, scratch.engine.snapshot().graph)
    up = qbm("up", wait=False, env={"PYTHONHASHSEED": "1"})
    try:
        said = read_until(up, "Ctrl-C")
        assert str(settings.port) in said and server.password not in said
        assert stat.S_IMODE(settings.password_file.stat().st_mode) == 0o600
        assert "2:183" in httpx.get(url + RELATIONSHIPS).text

        with BehaviorMasteryEngine.connect(settings) as engine:
            ours, theirs = (release_files(each.snapshot()) for each in (engine, scratch.engine))
        assert "discovery/discovery_report.json" in ours
        assert [path for path in ours | theirs if ours.get(path) != theirs.get(path)] == []

        second = qbm("up")
        assert second.returncode == 2 and "already running" in second.stderr

        up.send_signal(signal.SIGINT)
        assert "Traceback" not in up.communicate(timeout=60)[0]
        assert up.returncode == 0 and server.pid is None
    finally:
        assert qbm("down").returncode == 0
    assert qbm("status").returncode == 1

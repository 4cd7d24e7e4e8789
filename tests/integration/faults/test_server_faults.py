"""A Neo4j that is killed under load, or whose disk fills."""

from concurrent.futures import ThreadPoolExecutor
from itertools import groupby
from threading import Event

import psutil
import pytest
from fastapi.testclient import TestClient

from qbm import QbmError
from qbm_api.app import create_app

PATHS = ["/api/behaviors/sabr", "/api/verses/2:183/commentary", "/ready"]


def test_neo4j_killed_under_load_gives_503_and_then_recovers(scratch):
    served, refused, done = Event(), Event(), Event()

    def load(client, path):
        statuses, last = [], False
        while not last:
            last = done.wait(0.1)
            response = client.get(path)
            statuses.append(response.status_code)
            if response.is_error:
                assert response.headers["content-type"] == "application/problem+json"
            (served if response.is_success else refused).set()
        return [status for status, _ in groupby(statuses)]

    with TestClient(create_app(scratch.settings, scratch.engine)) as client:
        assert all(client.get(path).is_success for path in PATHS)
        with ThreadPoolExecutor(2 * len(PATHS)) as pool:
            runs = [pool.submit(load, client, path) for path in 2 * PATHS]
            try:
                served.wait(60)
                psutil.Process(scratch.server.pid).kill()
                refused.wait(60)
                assert client.get("/health").status_code == 200
                scratch.server.stop()
                scratch.server.start()
            finally:
                done.set()
    for run in runs:
        assert run.result() in ([200, 503, 200], [503, 200])


@pytest.mark.skipif(not psutil.LINUX, reason="limits another process's files, as only Linux can")
def test_a_full_disk_stops_a_build_and_spoils_nothing(scratch):
    before = scratch.engine.snapshot().build
    scratch.cypher("MATCH (b:Build) SET b.graph_input = ''")
    # No file of the server's may grow now, as on a full disk.
    psutil.Process(scratch.server.pid).rlimit(psutil.RLIMIT_FSIZE, (0, 0))
    try:
        with pytest.raises(QbmError, match="disk"):
            scratch.build()
    finally:
        scratch.server.stop()
        scratch.server.start()
    assert scratch.engine.reread().graph.hash == before.hash
    scratch.cypher("MATCH (b:Build) SET b.graph_input = $input", input=before.graph_input)

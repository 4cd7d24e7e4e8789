"""A Neo4j whose disk fills, and which is then killed under load. One restart serves both."""

from concurrent.futures import ThreadPoolExecutor
from itertools import groupby
from threading import Event

import psutil
import pytest
from fastapi.testclient import TestClient

from qbm import QbmError
from qbm_api.app import create_app

pytestmark = pytest.mark.slow

PATHS = ["/api/behaviors/sabr", "/api/verses/2:183/commentary", "/ready"]


def fill_the_disk_under_a_build(scratch):
    """No file of the server's may grow after this. Only Linux can so limit another process."""
    if psutil.LINUX:
        psutil.Process(scratch.server.pid).rlimit(psutil.RLIMIT_FSIZE, (0, 0))
        with pytest.raises(QbmError, match="disk"):
            scratch.build()


def test_a_full_disk_and_a_kill_under_load_give_503_and_spoil_nothing(scratch):
    before, refused, done = scratch.engine.snapshot().build, Event(), Event()

    def load(client, path):
        statuses, last = [], False
        while not last:
            last = done.wait(0.3)
            response = client.get(path)
            statuses.append(response.status_code)
            if response.is_error:
                assert response.headers["content-type"] == "application/problem+json"
                refused.set()
        return [status for status, _ in groupby(statuses)]

    with TestClient(create_app(scratch.settings, scratch.engine)) as client:
        scratch.cypher("MATCH (b:Build) SET b.graph_input = ''")
        assert all(client.get(path).is_success for path in PATHS)
        with ThreadPoolExecutor(2 * len(PATHS)) as pool:
            runs = [pool.submit(load, client, path) for path in 2 * PATHS]
            try:
                fill_the_disk_under_a_build(scratch)
                psutil.Process(scratch.server.pid).kill()
                assert refused.wait(60)
                assert client.get("/health").status_code == 200
            finally:
                scratch.server.stop()
                scratch.server.start()
                done.set()
    for run in runs:
        assert run.result() in ([200, 503, 200], [503, 200])
    scratch.cypher("MATCH (b:Build) SET b.graph_input = $input", input=before.graph_input)
    assert scratch.engine.reread().build == before

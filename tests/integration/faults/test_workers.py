import time
from contextlib import suppress

import httpx
import pytest
from pydantic import SecretStr

from qbm.errors import NotFoundError
from qbm.graph.store import login
from qbm_api.release.benchmark.servers import trial_service
from qbm_api.rest.traces import TraceLog

pytestmark = pytest.mark.slow

PATH = "/api/behaviors/sawm/relationships"


def test_workers_on_a_routed_server_agree_share_records_and_outlive_one_another(scratch):
    uri, (_, password) = login(scratch.settings)
    routed = {"neo4j_uri": uri.replace("bolt:", "neo4j:"), "neo4j_password": SecretStr(password)}
    with trial_service(scratch.settings.model_copy(update=routed), workers=2) as service:
        url = f"http://127.0.0.1:{service.port}"
        workers = [p for p in service.process.children() if "spawn_main" in " ".join(p.cmdline())]
        assert len(workers) == 2
        traces = TraceLog(scratch.settings.model_copy(update={"home": service.home}))

        def traced(reply):
            with suppress(NotFoundError):
                return traces.find(reply.headers["x-request-id"])

        replies = []
        # While one is stopped, the other must answer.
        for stopped in workers:
            stopped.suspend()
            replies.append(httpx.get(url + PATH, timeout=120).raise_for_status())
            # A request is recorded just after its reply.
            assert any(traced(replies[-1]) or time.sleep(0.1) for _ in range(600))
            stopped.resume()
        assert len({reply.headers["etag"] for reply in replies}) == 1

        workers[0].kill()
        counted = 'qbm_requests_total{cached="false",route="get_relationships",status="200"} 2.0'
        assert counted in httpx.get(f"{url}/metrics", timeout=120).text
        assert all(map(traced, replies))
        assert password not in service.log.read_text("utf-8")

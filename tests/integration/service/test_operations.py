"""Request ids, logs, traces, metrics, validators, compression and limits."""

import io
import json
import uuid
from contextlib import ExitStack, redirect_stderr

import pytest
from fastapi.testclient import TestClient
from pydantic import SecretStr

from qbm_api.app import create_app
from qbm_api.rest.middleware import cache
from qbm_api.rest.middleware.limits import MAX_BODY_MEGABYTES
from qbm_api.rest.traces import TraceLog

DOSSIER = "/api/behaviors/BEH_SPI_FASTING/mastery"
SECRET = "words-that-nobody-else-may-read"


@pytest.fixture
def own(settings, tmp_path):
    return settings.model_copy(update={"home": tmp_path, "token": SecretStr(SECRET)})


@pytest.fixture
def log():
    return io.StringIO()


@pytest.fixture
def service(own, engine, log):
    with ExitStack() as stack:
        with redirect_stderr(log):
            client = TestClient(create_app(own, engine), base_url="http://localhost")
            stack.enter_context(client)
        yield client


def traced(own, response):
    return TraceLog(own).find(response.headers["x-request-id"])


@pytest.mark.parametrize("path", [DOSSIER, "/health", "/api/behaviors/nothing", "/api/nowhere"])
def test_every_request_has_an_id_a_log_line_and_a_trace(service, own, log, path):
    response = service.get(path)
    request_id = str(uuid.UUID(response.headers["x-request-id"]))
    line = json.loads(log.getvalue().splitlines()[-1])
    assert (line["request_id"], line["status"]) == (request_id, response.status_code)
    trace = traced(own, response)
    assert (trace.path, trace.status) == (path, response.status_code)
    assert trace.latency_ms > 0 and trace.memory_mb > 0


def test_a_callers_id_is_kept_only_if_it_is_plain(service):
    def answered(given):
        return service.get("/health", headers={"X-Request-ID": given}).headers["x-request-id"]

    assert answered("gateway-000123") == "gateway-000123"
    assert uuid.UUID(answered('a "quoted" id'))


def test_a_questions_trace_says_what_it_was_answered_from(service, own, engine):
    trace = traced(own, service.post("/api/query", json={"query": "ما ثمرة الصيام؟"}))
    assert (trace.query, trace.intent_detected) == ("ما ثمرة الصيام؟", "effects")
    assert trace.behavior_ids_resolved == ["BEH_SPI_FASTING"]
    dossier = engine.get_behavior_mastery("sawm")
    assert trace.dossier_versions_used == {"BEH_SPI_FASTING": dossier.hash}
    assert "2:183" in trace.evidence_refs_accessed
    assert "QURAN_LAALLA" in trace.derivation_rules_fired
    assert trace.dataset_mode == engine.snapshot().build.dataset_mode


def test_a_kept_reply_is_the_same_and_has_its_own_whole_trace(service, own):
    first, second = service.get(DOSSIER), service.get(DOSSIER)
    assert first.content == second.content
    one, two = traced(own, first), traced(own, second)
    assert (one.cached, two.cached) == (False, True) and one.request_id != two.request_id
    assert two.dossier_versions_used == one.dossier_versions_used != {}
    counted = 'qbm_requests_total{cached="true",route="get_dossier",status="200"} 1.0'
    assert counted in service.get("/metrics").text


def test_the_cache_drops_its_oldest(service, own, monkeypatch):
    monkeypatch.setattr(cache, "CAPACITY_BYTES", 20_000)
    for ayah in range(1, 8):
        service.get(f"/api/verses/1:{ayah}")
    assert traced(own, service.get("/api/verses/1:7")).cached
    assert not traced(own, service.get("/api/verses/1:1")).cached


def test_validators_and_compression(service):
    packed = service.get(DOSSIER)
    plain = service.get(DOSSIER, headers={"Accept-Encoding": "identity"})
    assert packed.headers["content-encoding"] == "gzip" and "content-encoding" not in plain.headers
    assert packed.num_bytes_downloaded < plain.num_bytes_downloaded / 3
    assert packed.content == plain.content and packed.headers["etag"] == plain.headers["etag"]
    known = {"If-None-Match": packed.headers["etag"]}
    for path, status in [(DOSSIER, 304), (f"{DOSSIER}?unseen", 304), ("/api/behaviors", 200)]:
        again = service.get(path, headers=known)
        assert (again.status_code, bool(again.content)) == (status, status == 200)


def test_no_secret_or_submitted_text_is_recorded(service, own, log, monkeypatch):
    token = {"Authorization": f"Bearer {SECRET}"}
    assert service.post("/api/verify", json={"text": SECRET}, headers=token).status_code == 200
    assert service.post("/api/verify", json={"text": [SECRET]}).status_code == 422

    def fail(_, text):
        raise KeyError(text)

    monkeypatch.setattr("qbm.verifier.verification.Verifier.verify", fail)
    failed = service.post("/api/verify", json={"text": SECRET})
    assert (failed.status_code, failed.json()["status"]) == (500, 500)
    log = log.getvalue()
    assert "KeyError" in log and failed.headers["x-request-id"] in log
    traces = "".join(path.read_text("utf-8") for path in (own.home / "traces").iterdir())
    assert SECRET not in log + traces + service.get("/metrics").text + failed.text


def test_a_trace_that_cannot_be_written_is_counted_and_fails_no_request(service, own):
    (own.home / "traces").write_text("in the way")
    assert service.get(DOSSIER).status_code == 200
    assert 'qbm_records_lost_total{kind="trace"} 1.0' in service.get("/metrics").text


@pytest.mark.parametrize("declared", [True, False])
def test_a_body_past_the_limit_is_refused(service, declared):
    parts = [b" " * 2**20] * (MAX_BODY_MEGABYTES + 1)
    refused = service.post("/api/query", content=b"".join(parts) if declared else iter(parts))
    assert refused.status_code == 413 and f"{MAX_BODY_MEGABYTES} MB" in refused.json()["detail"]


def test_the_command_shows_a_trace(client, qbm):
    request_id = client.get(DOSSIER).headers["x-request-id"]
    assert "BEH_SPI_FASTING" in qbm("trace", request_id).stdout
    unknown = qbm("trace", "nothing")
    assert unknown.returncode == 2 and "no trace" in unknown.stderr

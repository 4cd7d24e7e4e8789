"""Reviews as REST jobs."""

import io
import json
import shutil
import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from threading import Event, Semaphore
from time import sleep
from zipfile import ZipFile

import pytest
from fastapi.testclient import TestClient

from qbm.errors import UnavailableError
from qbm.messages import speaking
from qbm.review.jobs import queue
from qbm.review.jobs.runner import SLOTS, Runner
from qbm.review.jobs.store import MAX_QUEUED, JobStore
from qbm.review.options import Options
from qbm.review.readers import parse_document
from qbm_api.app import create_app


@pytest.fixture
def own(provider, tmp_path):
    return provider.settings(home=tmp_path)


@pytest.fixture
def service(own, engine):
    """A worker on the test's home. It runs jobs only while it is entered."""
    return lambda **given: TestClient(
        create_app(own.model_copy(update=given), engine), base_url="http://localhost"
    )


def upload(client, content, name="paper.md", **fields):
    response = client.post("/api/reviews", files={"file": (name, content)}, data=fields)
    assert response.status_code == 202, response.text
    return response.headers["location"]


def events(client, url, **headers):
    """They end when the job does."""
    response = client.get(f"{url}/events", headers=headers)
    assert response.headers["content-type"].startswith("text/event-stream")
    return [json.loads(line[6:]) for line in response.text.splitlines() if line[:6] == "data: "]


def statuses(client, url):
    return [event["status"] for event in events(client, url) if not event["agent"]]


def test_a_review_from_upload_to_export_and_deletion(service, provider, paper, remark, own):
    answers = {
        "local": [remark("clarity_sentence", "very unique", new_text="unique", title="First")],
        "rigor": [remark("rigor_logic", "unique work", new_text="new work", title="Second")],
        "critic": [remark("adversarial_weakness", "for longer", title="Third")],
    }
    provider.answer = lambda asked: {"findings": answers.get(asked.role, [])}
    with service() as client:
        url = upload(client, paper, "C:\\papers\\الصبر.md", tier="deep")
        told = events(client, url)
        assert statuses(client, url) == ["queued", "running", "completed"]
        assert sum(event["status"] == "finished" for event in told) == 5
        assert events(client, url, **{"Last-Event-ID": str(told[-2]["id"])}) == told[-1:]
        assert client.post(f"{url}/cancel").status_code == 409
        reply = client.get(url).json()
        ids = {finding["title"]: finding["id"] for finding in reply["answer"]["report"]["findings"]}

        def decide(title, **decision):
            return client.put(f"{url}/decisions/{ids.get(title, title)}", json=decision).status_code

        assert decide("Second", status="accepted", new_text="rare work", note="Mine") == 200
        assert decide("First", status="accepted") == 409
        assert decide("Third", status="rejected") == 200
        assert decide("f_999", status="rejected") == 404

    client = service()
    assert len(client.get(url).json()["answer"]["decisions"]) == 2
    word = client.get(f"{url}/export")
    assert "%D8%A7%D9%84%D8%B5%D8%A8%D8%B1.reviewed.docx" in word.headers["content-disposition"]
    assert "It was very rare work." in parse_document(word.content, "x.docx").paragraphs[4].text
    comments = ZipFile(io.BytesIO(word.content)).read("word/comments.xml").decode()
    page = client.get(f"{url}/export?format=html").text
    for text in (comments, page):
        assert "First" in text and "Mine" in text and "Third" not in text
    accepted = client.get(f"{url}/export?format=json&only_accepted=true").json()["findings"]
    assert [(f["title"], f["conflicts_with"]) for f in accepted] == [("Second", [])]
    sections = client.get(f"{url}/document").json()["answer"]["sections"]
    assert sections[0]["paragraphs"][0]["text"] == "Patience among nurses"
    assert [job["name"] for job in client.get("/api/reviews").json()["answer"]] == ["الصبر.md"]

    assert client.delete(url).status_code == 204
    assert {client.get(url + rest).status_code for rest in ("", "/events", "/export")} == {404}
    assert not any(b"Zanzibar" in f.read_bytes() for f in own.home.rglob("*") if f.is_file())


def test_the_graph_is_consulted_and_its_build_named(service, snapshot):
    text = "قال تعالى: ﴿إن الله مع الصابرين﴾ [البقرة: 155]."
    with service() as client:
        events(client, url := upload(client, text.encode(), model="false"))
        reply = client.get(url).json()
    assert reply["provenance"]["build_hash"] == snapshot.build.hash
    assert "domain_factual" in [f["category"] for f in reply["answer"]["report"]["findings"]]


@pytest.mark.parametrize("stop", ["cancel", "delete"])
def test_another_worker_stops_a_running_job(service, provider, paper, stop):
    provider.answer, other = provider.hang, service()
    with service():
        url = upload(other, paper)
        assert provider.reached.wait(30)
        assert other.get(f"{url}/export").status_code == 409
        if stop == "cancel":
            assert other.post(f"{url}/cancel").json()["answer"]["status"] == "cancelled"
        else:
            other.delete(url)
        # Both slots are free again, or one of these would wait behind the other.
        provider.reached.clear()
        upload(other, paper)
        assert statuses(other, upload(other, paper, model="false"))[-1] == "completed"
    if stop == "cancel":
        assert statuses(other, url) == ["queued", "running", "cancelled"]


def test_a_job_goes_on_after_a_stop(service, provider, paper):
    provider.answer = provider.hang
    with service() as client:
        url = upload(client, paper)
        assert provider.reached.wait(30)
    provider.released.set()
    with service() as client:
        assert statuses(client, url) == ["queued", "running", "queued", "running", "completed"]


@pytest.mark.parametrize(("crashes", "end"), [(1, "completed"), (queue.MAX_ATTEMPTS, "failed")])
def test_a_job_whose_runner_died_is_taken_up_but_not_for_ever(service, own, paper, crashes, end):
    store = JobStore(own)
    job = store.submit(paper, "paper.md", Options(model=False))
    for _ in range(crashes):
        assert queue.take(store.database, slot=1).id == job.id
    with service() as client:
        assert statuses(client, f"/api/reviews/{job.id}")[-1] == end
    assert ("interrupted" in str(store.job(job.id).error)) == (end == "failed")


def test_workers_that_share_a_home_run_each_job_once(service, paper):
    with service() as one, service() as two:
        urls = [upload(client, paper, model="false") for client in (one, two) * 3]
        assert [statuses(one, url) for url in urls] == [["queued", "running", "completed"]] * 6


def test_a_model_configured_later_is_not_sent_an_earlier_upload(service, provider, paper):
    url = upload(service(llm_base_url=None, llm_model=None), paper)
    with service() as client:
        assert statuses(client, url)[-1] == "completed"
    assert provider.asked == []


def test_bad_uploads_are_refused_with_their_cause(service, paper):
    client, file = service(), {"file": ("paper.md", paper)}
    form = {"Content-Type": "multipart/form-data; boundary=b"}
    for request, status, cause in [
        ({"files": {"file": ("paper.docx", b"PK broken")}}, 422, "corrupt"),
        ({"files": {"file": ("paper.odt", paper)}}, 422, "Save it as"),
        ({"content": paper}, 422, "multipart/form-data"),
        ({"files": file, "data": {"tier": "deepest"}}, 422, "tier"),
        ({"files": file, "params": {"modle": "false"}}, 422, "modle"),
        ({"files": file, "data": {"web": "true"}}, 422, "QBM_PERPLEXITY_API_KEY"),
        ({"content": b"", "headers": form | {"Content-Length": "60000000"}}, 413, "50 MB"),
        ({"content": iter([bytes(60_000_000)]), "headers": form}, 413, "50 MB"),
    ]:
        response = client.post("/api/reviews", **request)
        assert (response.status_code, cause in response.json()["detail"]) == (status, True), cause
    assert client.get("/api/reviews").json()["answer"] == []


def test_the_queue_is_bounded(service):
    client = service()
    urls = [upload(client, b"A line.") for _ in range(MAX_QUEUED)]
    refused = client.post("/api/reviews", files={"file": ("paper.md", b"A line.")})
    assert (refused.status_code, refused.headers["retry-after"]) == (429, "30")
    client.post(f"{urls[0]}/cancel")
    upload(client, b"A line.")
    assert "1 of 21" in client.get("/api/reviews?limit=1").json()["limitations"][0]


def test_a_job_waits_for_the_graph_and_then_goes_on(own, snapshot):
    store, asked, back = JobStore(own), Semaphore(0), Event()

    def graph():
        asked.release()
        if not back.is_set():
            raise UnavailableError("Neo4j is away.")
        return snapshot

    text = "قال تعالى: ﴿إن الله مع الصابرين﴾ [البقرة: 155]."
    id = store.submit(text.encode(), "paper.md", Options(model=False)).id
    with Runner(store, graph):
        assert all(asked.acquire(timeout=30) for _ in range(SLOTS + 1))
        assert (store.job(id).status, "waiting" in store.job(id).error) == ("queued", True)
        with speaking("ar"):
            assert "تنتظر" in store.job(id).error
        back.set()
        while not store.events(id)[-1].is_last:
            sleep(0.05)
    review = store.review(id)
    assert (review.status, review.error) == ("completed", None)
    assert "domain_factual" in [finding.category for finding in review.report.findings]


def test_a_review_whose_agent_failed_is_incomplete(service, provider, paper):
    provider.answer = lambda _: 500
    with service() as client:
        assert statuses(client, url := upload(client, paper))[-1] == "incomplete"
        assert client.get(url).json()["answer"]["report"]["failed_agents"]


def test_a_double_click_makes_one_review(own, paper):
    store = JobStore(own)
    with ThreadPoolExecutor(2) as pool:
        (id,) = set(pool.map(lambda _: store.submit(paper, "a.md", once=True).id, range(2)))
    assert store.submit(paper + b"More.", "a.md", once=True).id != id
    assert store.submit(paper, "a.md", Options(tier="deep"), once=True).id != id
    store.cancel(id)
    assert store.submit(paper, "a.md", once=True).id != id


def test_a_review_is_deleted_on_a_full_disk(tmp_path):
    """On a small disk that only the child process sees."""
    mounted = ["unshare", "-rm", "sh", "-c", 'mount -t tmpfs -o size=2m none "$0" && exec "$@"']
    if not shutil.which("unshare") or subprocess.run([*mounted, tmp_path, "true"]).returncode:
        pytest.skip("This system does not let a process mount a disk of its own.")
    script = """
import contextlib, pathlib, sys
from qbm import Settings
from qbm.review.jobs.store import JobStore
home = pathlib.Path(sys.argv[1])
store = JobStore(Settings(home=home))
gone, kept = (store.submit(word * 9000, "a.txt").id for word in (b"Zanzibar ", b"Oman "))
with contextlib.suppress(OSError):
    (home / "filler").write_bytes(bytes(2**21))
store.delete(gone)
print(b"Zanzibar" in store.database.path.read_bytes(), store.document(kept).words)
"""
    command = [*mounted, tmp_path, sys.executable, "-c", script, tmp_path]
    assert subprocess.check_output(command, text=True).split() == ["False", "9000"]


def test_a_later_format_is_refused(service, own):
    client = service()
    upload(client, b"A line.")
    with closing(sqlite3.connect(JobStore(own).database.path)) as db:
        db.execute("PRAGMA user_version = 2")
    assert "Upgrade QBM" in client.get("/api/reviews").json()["detail"]

"""A home that the first release made opens whole, though its commentaries' files are gone."""

import json
import os
import subprocess
import sys
import tarfile
from io import BytesIO
from pathlib import Path

import pytest
from fastapi.testclient import TestClient
from pydantic import SecretStr

from qbm import BehaviorMasteryEngine, normalize_graph
from qbm_api.app import create_app

RELEASE = "7b221cc"
HERE = Path(__file__).parent
TOKEN = "a token for this test alone"


@pytest.fixture
def released(tmp_path):
    """The folders of the release's packages, from this repository's history."""
    archive = subprocess.run(["git", "archive", RELEASE], cwd=HERE.parents[2], capture_output=True)
    if archive.returncode:
        pytest.skip(f"needs the history of the repository, with {RELEASE}")
    with tarfile.open(fileobj=BytesIO(archive.stdout)) as files:
        files.extractall(tmp_path / "released", filter="data")
    return [tmp_path / "released" / part for part in ("", "loaders", "cypher", "api")]


def picked(rows, *names):
    return [[row[name] for name in names] for row in rows]


def reviewed(graph):
    """Each claim that a person's verdict has put in the graph, with its place."""
    cited = [*graph["mentions"], *(ref for edge in graph["edges"] for ref in edge["evidence_refs"])]
    theirs = [words for words in cited if words["reviewed_by"] == "A scholar"]
    return sorted(picked(theirs, "id", "source", "verse_key", "char_start", "char_end"))


@pytest.mark.slow
def test_a_home_of_the_first_release_opens_whole(released, fresh, analyst_of, tmp_path):
    settings = fresh.settings.model_copy(update={"token": SecretStr(TOKEN)})
    tafsirs = ["saadi", "muyassar"] if settings.corpus_mirror else ["muyassar"]
    made = subprocess.run(
        [sys.executable, HERE / "first_release.py", *tafsirs],
        env=fresh.environment
        | {"PYTHONPATH": os.pathsep.join(map(str, released)), "QBM_TOKEN": TOKEN},
        capture_output=True,
        encoding="utf-8",
    )
    assert made.returncode == 0, made.stderr[-3000:]
    before = json.loads(made.stdout)
    old_verdicts, old_imports, old_review = before["held"].values()

    with BehaviorMasteryEngine.connect(settings) as engine:
        analyst = analyst_of(engine.store)
        work = analyst.annotate()
        assert "earlier release" in fresh.qbm("status").stdout
        built = fresh.qbm("build", env={"QBM_CORPUS_MIRROR": "", "QBM_CACHE": str(tmp_path)})
        assert built.returncode == 0, built.stderr
        assert fresh.qbm("status").returncode == 0
        assert list(engine.snapshot().build.sources) == tafsirs
        # What this release no longer has is retired, and the work on it is kept there.
        now = analyst.work()
        assert len(now) == len(work) and all("Retired" in new for new in {*now} - {*work})
        assert not any("Context" in lost or "Chunk" in lost for lost in {*work} - {*now})

        headers = {"Authorization": f"Bearer {TOKEN}"}
        with TestClient(
            create_app(settings, engine), "http://localhost", headers=headers
        ) as client:

            def get(path):
                return client.get(f"/api/{path}").raise_for_status()

            verdicts, imports, review = (get(path).json()["answer"] for path in before["held"])
            graph = get("export/graph.json").json()
            assert get(f"{before['review']}/export").content.startswith(b"PK")
            assert get("discovery/communities").json()["answer"]
            assert '\\\\"' not in get("verses/2:138/commentary").text

            rejection = next(v for v in verdicts if v["relation"] == "PREVENTS")
            assert rejection["edge_id"] is None
            undone = client.post(f"/api/verdicts/{rejection['id']}/undo", json={"by": "A scholar"})
            assert (
                undone.is_success and get(f"verdicts/{rejection['id']}").json()["answer"]["edge_id"]
            )

    names = "id", "by", "action", "state"
    assert picked(verdicts, *names) == picked(old_verdicts, *names)
    assert {verdict["state"] for verdict in verdicts} == {"applied", "undone"}
    assert reviewed(graph) == reviewed(before["export"]) != []
    assert picked(imports, "id", "state") == picked(old_imports, "id", "state") != []
    assert review["decisions"] == old_review["decisions"] != {}
    findings = (each["report"]["findings"] for each in (review, old_review))
    assert len({str(picked(found, "id", "title", "severity")) for found in findings}) == 1
    assert normalize_graph(before["export"]).hash == before["export"]["build_hash"]
    assert before["trace"] in fresh.qbm("trace", before["trace"]).stdout

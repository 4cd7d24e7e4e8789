import hashlib
import json
from pathlib import Path

import pytest

from qbm.errors import InvalidInputError
from qbm.export.release import MANIFEST
from qbm_api.release.audit.pack import INDEX, TEXTS, check_pack, unzipped, zipped
from qbm_api.release.evaluation import read_questions, run_benchmark
from qbm_api.release.evaluation.questions import DATA

pytestmark = pytest.mark.slow

ARTIFACTS = Path(__file__).parents[3] / "artifacts"


@pytest.fixture(scope="module")
def files(candidate):
    return unzipped(candidate.pack)


def test_the_same_files_give_the_same_bytes(files):
    some = {path: content for path, content in files.items() if len(content) < 100_000}
    assert zipped(some) == zipped(dict(reversed(some.items())))
    assert b'"latency' not in files["benchmark.json"]


def test_a_pack_is_checked_without_neo4j_or_downloads(candidate, fresh, tmp_path):
    (tmp_path / "pack.zip").write_bytes(candidate.pack)
    bare = {"QBM_CORPUS_MIRROR": "", "QBM_CACHE": str(tmp_path)}
    done = fresh.qbm("audit-pack", "--check", tmp_path / "pack.zip", env=bare)
    assert done.returncode == 0 and "is sound" in done.stdout, done.stdout + done.stderr
    assert ("tabari" in done.stdout) == ("tabari" in candidate.snapshot.build.sources)


def test_a_changed_or_added_file_is_found(files, candidate):
    edited = files | {"credits.json": b"[]", "extra.json": b"{}"}
    assert check_pack(edited, candidate.corpus).faults == [
        "extra.json is not listed.",
        "credits.json does not have its recorded hash.",
    ]


def test_a_changed_verse_is_found_though_its_hash_was_recorded_anew(files, candidate):
    texts, index = json.loads(files[TEXTS]), json.loads(files[INDEX])
    texts["2:183"] = texts["2:184"]
    forged = json.dumps(texts).encode()
    index["files"][TEXTS] = hashlib.sha256(forged).hexdigest()
    edited = files | {TEXTS: forged, INDEX: json.dumps(index).encode()}
    faults = check_pack(edited, candidate.corpus).faults
    assert "graph.json misquotes 2:183." in faults
    assert f"{TEXTS} does not have the corpus's text of 2:183." in faults


def test_what_is_no_whole_pack_is_refused(candidate):
    with pytest.raises(InvalidInputError, match="not a whole zip"):
        unzipped(candidate.pack[:-100])
    with pytest.raises(InvalidInputError, match="not an audit pack"):
        unzipped(zipped({"notes.txt": b"notes"}))
    with pytest.raises(InvalidInputError, match="later release"):
        check_pack({INDEX: b'{"format_version": 2}'}, candidate.corpus)


def test_a_second_run_gets_the_same_scores(candidate, engine):
    questions = read_questions(DATA / "analytical.jsonl")
    again = run_benchmark(engine.answer, engine.store, candidate.corpus, questions)
    assert again.results == [r for r in candidate.benchmark.results if r.category == "analytical"]


def test_a_fresh_store_gives_the_bytes_of_the_committed_release(files, mirror):
    """After a change to the graph, copy the files of `artifacts/` anew from `qbm export`."""
    committed = json.loads((ARTIFACTS / MANIFEST).read_bytes())["files"]
    ours = json.loads(files[MANIFEST])["files"]
    # These depend on the versions of libraries that are not pinned.
    unpinned = ("schema/", "discovery/discovery_report.json")
    compared = [path for path in ours | committed if not path.startswith(unpinned)]
    assert [path for path in compared if ours.get(path) != committed.get(path)] == []
    for file in ARTIFACTS.glob("*/*.json"):
        if (path := file.relative_to(ARTIFACTS).as_posix()) != MANIFEST:
            assert hashlib.sha256(file.read_bytes()).hexdigest() == committed[path]

"""Commands print the same with their home's service as without, and write over no one's file."""

import shutil
import subprocess
import sys

import httpx
import pytest

from qbm_api.cli.served import ROUTE
from qbm_api.release.benchmark.servers import HOST, trial_service

HEAVY = "{'neo4j', 'pydantic_settings', 'fastapi'} & set(sys.modules)"
PROBE = f"import atexit, sys; atexit.register(lambda: {HEAVY} and print('HEAVY', file=sys.stderr))"


@pytest.fixture(scope="module")
def service(settings):
    with trial_service(settings) as service:
        yield service


@pytest.fixture
def qbm_served(service):
    """As `qbm`, in the service's home. It says HEAVY if it did the work itself."""

    def run(*arguments, env=()):
        command = [sys.executable, "-c", f"{PROBE}; import qbm_api.__main__", *map(str, arguments)]
        variables = service.environment | dict(env)
        return subprocess.run(command, env=variables, capture_output=True, encoding="utf-8")

    return run


@pytest.mark.parametrize(
    ("command", "env", "code"),
    [
        ("ask ما ثمرة الصيام؟", {}, 0),
        ("show sabr", {"FORCE_COLOR": "1", "TERM": "xterm"}, 0),
        ("search الصبر --limit 3 --json", {}, 0),
        ("verse 2:183", {}, 0),
        ("discover", {}, 0),
        ("verify FILE", {"COLUMNS": "40"}, 1),
        ("show patienze-x", {}, 2),
        ("verse 2:999", {}, 2),
        ("verse 2:183", {"QBM_BOLT_PORT": "none"}, 2),
    ],
)
@pytest.mark.slow
def test_a_command_gives_the_same_either_way(qbm_served, qbm_here, tmp_path, command, env, code):
    (file := tmp_path / "answer.txt").write_text("الشرك يؤدي إلى المغفرة (2:999)", "cp1256")
    arguments = [file if word == "FILE" else word for word in command.split()]
    there, here = qbm_served(*arguments, env=env), qbm_here(*arguments, env=env)
    assert (there.returncode, there.stdout, there.stderr) == (code, here.stdout, here.stderr)
    assert here.returncode == code and ("\x1b[" in there.stdout) == ("FORCE_COLOR" in env)


def test_no_other_home_or_database_is_answered_for(qbm_served, service, tmp_path):
    shutil.copytree(service.home, tmp_path / "copy", ignore=shutil.ignore_patterns("*.sock"))
    for env in ({"QBM_HOME": str(tmp_path / "copy")}, {"NEO4J_DATABASE": "another"}):
        assert "HEAVY" in qbm_served("verse", "2:999", env=env).stderr


def test_a_bad_option_is_refused_in_qbms_own_words(qbm_here):
    done = qbm_here("discover", "bridges", "--limit", "many")
    assert (done.returncode, done.stderr) == (2, "Error: --limit must be a whole number.\n")


def test_the_sources_are_listed(qbm_here):
    assert "Tanzil" in qbm_here("sources", "--notices").stdout


def test_the_port_takes_no_command(service):
    call = {"name": "qbm_api.cli.reading.verse"}
    url = f"http://{HOST}:{service.port}{ROUTE}"
    assert httpx.post(url, json=call, trust_env=False).status_code == 404


@pytest.mark.parametrize(
    ("command", "name"),
    [
        ("export . --format csv", "edges.csv"),
        ("cypher --list --output mine.csv", "mine.csv"),
        ("verify paper.md --junit mine.xml", "mine.xml"),
        ("compare --written-examples --html mine.html", "mine.html"),
        ("compare --live mine.jsonl", "mine.jsonl"),
        ("review paper.md --no-model --docx mine.docx", "mine.docx"),
        ("review paper.md --no-model --html mine.html", "mine.html"),
        ("audit-pack mine.zip", "mine.zip"),
        ("audit-pack mine.zip", "mine.run.json"),
    ],
)
def test_no_command_overwrites_a_users_file(qbm_here, tmp_path, monkeypatch, command, name):
    monkeypatch.chdir(tmp_path)
    for own in ("paper.md", name):
        (tmp_path / own).write_text("My own words.")
    done = qbm_here(*command.split())
    assert done.returncode == 2 and name in done.stderr
    assert [file.read_text() for file in tmp_path.iterdir()] == ["My own words."] * 2


def test_a_review_without_the_graph_fails_and_says_so(fresh, tmp_path):
    (paper := tmp_path / "paper.md").write_text("Fasting leads to taqwa (2:999).")
    done = fresh.qbm("review", paper, "--no-model")
    assert done.returncode == 2 and "incomplete" in done.stderr
    assert "Findings: none." not in done.stdout


def test_wide_ranges_do_not_swell_a_reply(client):
    reply = client.post(
        "/api/verify", json={"text": "Faith leads to Hell. " + "(2:1-286)\n" * 2000}
    )
    first, *_ = references = reply.json()["answer"]["references"]
    assert (len(references), first["verses"], first["verse_keys"][0]) == (2000, "2:1-286", "2:1")
    assert len(reply.content) < 40 * 20_000 and "cut" in " ".join(reply.json()["limitations"])
    (whole,) = client.post("/api/verify", json={"text": "(2:1-286)"}).json()["answer"]["references"]
    assert len(whole["verse_keys"]) == 286


@pytest.mark.parametrize(
    ("path", "body", "said"),
    [
        ("/api/search?q=a&limit=0", None, "limit must be at least 1."),
        ("/api/search?q=a&by=x", None, "by must be one of: auto, phrase, word, root."),
        ("/api/search", None, "q is required, and may not be empty."),
        ("/api/query", {"query": 5}, "query must be text."),
        ("/api/query", [], "The input must be a JSON object."),
        ("/api/verify", {"text": "a" * 100_001}, "text is over the limit of 100,000 characters."),
    ],
    ids=range(6),
)
def test_a_refusal_is_in_qbms_own_words(client, path, body, said):
    reply = client.get(path) if body is None else client.post(path, json=body)
    assert (reply.status_code, reply.json()["detail"]) == (422, said)

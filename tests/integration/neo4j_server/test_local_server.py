"""One home lives through everything in turn, since each start of Java costs many seconds."""

import json
import os
import socket
import subprocess
import sys
import time

import httpx
import psutil
import pytest
from neo4j import GraphDatabase
from neo4j.exceptions import Neo4jError

from qbm.errors import QbmError
from qbm.settings import Settings
from qbm_loaders.neo4j_server import LocalServer

pytestmark = pytest.mark.slow


def in_another_process(settings, method):
    code = (
        "import sys; from qbm.settings import Settings;"
        "from qbm_loaders.neo4j_server import LocalServer;"
        f"LocalServer(Settings.model_validate_json(sys.argv[1])).{method}()"
    )
    subprocess.run([sys.executable, "-c", code, settings.model_dump_json()], check=True)


def rows(server, query, **parameters):
    with (
        GraphDatabase.driver(server.bolt_uri, auth=("neo4j", server.password)) as driver,
        driver.session() as session,
    ):
        return session.run(query, parameters).values()


@pytest.fixture(scope="module")
def home_settings(tmp_path_factory):
    with socket.create_server(("127.0.0.1", 0)) as a, socket.create_server(("127.0.0.1", 0)) as b:
        ports = {"bolt_port": a.getsockname()[1], "browser_port": b.getsockname()[1]}
    settings = Settings(home=tmp_path_factory.mktemp("server") / "my home بيت", port=8123, **ports)
    first = LocalServer(settings)
    first.install()
    first.launch()
    while first.pid and not (settings.home / "neo4j/data/databases/system/neostore").exists():
        time.sleep(0.005)
    psutil.Process(first.pid).kill()  # Neo4j alone would never open this half-made store.
    in_another_process(settings, "launch")  # Its parent ends, so Java is an orphan.
    yield settings
    LocalServer(settings).stop()


@pytest.fixture
def local(home_settings):
    server = LocalServer(home_settings)
    server.start()
    return server


def test_orphan_is_adopted_and_a_killed_first_start_does_no_harm(home_settings):
    record = json.loads((home_settings.home / "server.json").read_text())
    server = LocalServer(home_settings)
    server.start()
    assert record == {
        "format_version": 1,
        "pid": server.pid,
        "create_time": pytest.approx(psutil.Process(server.pid).create_time(), abs=2),
        "bolt_port": home_settings.bolt_port,
        "browser_port": home_settings.browser_port,
    }


def test_shell_without_the_port_settings_finds_the_server(local, home_settings):
    other = LocalServer(Settings(home=home_settings.home))
    assert (other.bolt_uri, other.browser_url) == (local.bolt_uri, local.browser_url)


def test_password_is_private(local, home_settings):
    if os.name == "posix":
        assert home_settings.password_file.stat().st_mode & 0o777 == 0o600
    java = psutil.Process(local.pid)
    assert local.password not in f"{java.cmdline()}{java.environ()}{local.log_file.read_bytes()}"


def test_gds_runs_and_cannot_export(local):
    rows(local, "CREATE (:Stop)-[:NEXT]->(:Stop)")
    rows(local, "MATCH (a:Stop)-->(b) RETURN gds.graph.project('g', a, b)")
    assert rows(local, "CALL gds.louvain.stats('g') YIELD communityCount") == [[1]]
    with pytest.raises(Neo4jError, match="no procedure with the name"):
        rows(local, "CALL gds.graph.export('g', {dbName: 'copy'})")


def test_load_csv_reads_neither_files_nor_addresses(local, tmp_path):
    (tmp_path / "rows.csv").write_text("a,b\n")
    for url, reason in [
        ((tmp_path / "rows.csv").as_uri(), "allow_csv_import_from_file_urls"),
        (local.browser_url, "blocked"),
    ]:
        with pytest.raises(Neo4jError, match=reason):
            rows(local, "LOAD CSV FROM $url AS row RETURN row", url=url)


def test_browser_is_served_on_loopback_and_told_the_ports(local, home_settings):
    with httpx.Client(transport=httpx.HTTPTransport(retries=7), timeout=60) as client:
        page = client.get(local.browser_url)
        root = client.get(page.url.join("/"), headers={"Accept": "application/json"})
    assert "Neo4j Browser" in page.text
    assert "default-src 'self'" in page.headers["Content-Security-Policy"]
    assert root.json()["bolt_direct"] == f"bolt://localhost:{home_settings.bolt_port}"
    assert dict(rows(local, "CALL dbms.clientConfig() YIELD name, value"))[
        "browser.post_connect_cmd"
    ] == (
        "style http://localhost:8123/browser/style.grass; "
        "play http://localhost:8123/browser/guide.html"
    )
    sockets = psutil.Process(local.pid).net_connections()
    listening = {s.laddr.ip.removeprefix("::ffff:") for s in sockets if s.status == "LISTEN"}
    assert listening == {"127.0.0.1"}


def test_graph_survives_a_kill_and_a_lost_password(local, home_settings):
    rows(local, "CREATE (:Kept {text: 'صبر'})")
    killed, lost = local.pid, local.password
    psutil.Process(killed).kill()
    home_settings.password_file.unlink()
    local.start()
    assert local.pid != killed
    assert local.password != lost
    assert rows(local, "MATCH (n:Kept) RETURN n.text") == [["صبر"]]


def test_wrong_password_is_explained(local, home_settings):
    right = local.password
    home_settings.password_file.write_text("not the password")
    with pytest.raises(QbmError, match="refuses the password"):
        local.wait_ready()
    home_settings.password_file.write_text(right)


def test_another_process_stops_it_cleanly(local, home_settings):
    in_another_process(home_settings, "stop")
    assert local.pid is None
    assert "Stopped." in local.log_file.read_text(errors="replace")
    socket.create_server(("127.0.0.1", home_settings.bolt_port)).close()
    assert not (home_settings.home / "server.json").exists()


def test_damaged_store_is_reported_with_its_cause(home_settings):
    (home_settings.home / "neo4j/data/databases/neo4j/neostore").write_bytes(b"junk" * 50)
    server = LocalServer(home_settings)
    with pytest.raises(QbmError, match=r"(?s)cannot open its database.*Caused by"):
        server.start()
    assert server.pid is None

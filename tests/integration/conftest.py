"""Real servers, each started once for the run.

`settings`, `engine`, `snapshot`, `client` and `qbm` share one graph, and only read it: full with a
corpus mirror, and otherwise core. Tests that change or break a graph use `scratch`, a second one.
QBM_TEST_HOME names a home that is already up, to stand in for the first while developing.
QBM_TEST_IMAGE names a Neo4j image, to run the first in Docker.
"""

import os
import secrets
import subprocess
import sys
from contextlib import contextmanager
from types import SimpleNamespace
from unittest.mock import patch

import pytest
from fastapi.testclient import TestClient
from pydantic import SecretStr

from qbm import BehaviorMasteryEngine, Settings
from qbm.graph.snapshot import Snapshot
from qbm_api.app import create_app
from qbm_api.cli import main
from qbm_api.release.benchmark.servers import QBM, environment, on_free_ports
from qbm_api.service import stop_service
from qbm_loaders.build.builder import Builder
from qbm_loaders.corpus.download import available_sources
from qbm_loaders.neo4j_server import LocalServer

MIRROR = os.environ.get("QBM_CORPUS_MIRROR")


@pytest.fixture(scope="session", autouse=True)
def no_outside_server():
    """A developer's own NEO4J_URI must never be written to by a test."""
    with pytest.MonkeyPatch.context() as monkeypatch:
        for name in [name for name in os.environ if name.startswith("NEO4J_")]:
            monkeypatch.delenv(name)
        yield


def command_line(settings):
    """Runs `qbm ARGS` on these settings. With wait=False it returns the running process."""

    def run(*arguments, wait=True, env=(), **options):
        command = [*QBM, *map(str, arguments)]
        options |= {"env": environment(settings) | dict(env), "encoding": "utf-8"}
        if wait:
            return subprocess.run(command, capture_output=True, timeout=300, **options)
        return subprocess.Popen(
            command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, **options
        )

    return run


def build(settings):
    with BehaviorMasteryEngine.connect(settings) as engine:
        return Builder(settings, available_sources(settings)[0]).build(engine)


@contextmanager
def running(settings):
    server = LocalServer(settings)
    try:
        server.start()
        build(settings)
        yield server
    finally:
        server.stop()


@contextmanager
def in_container(image, settings):
    from testcontainers.community.neo4j import Neo4jContainer

    container = Neo4jContainer(image, password=secrets.token_hex())
    with container.with_env("NEO4J_PLUGINS", '["graph-data-science"]'):
        login = {
            "neo4j_uri": container.get_connection_url(),
            "neo4j_password": SecretStr(container.password),
        }
        settings = settings.model_copy(update=login)
        build(settings)
        yield settings


@pytest.fixture(scope="session")
def settings(tmp_path_factory, no_outside_server):
    if home := os.environ.get("QBM_TEST_HOME"):
        yield Settings(home=home)
        return
    settings = on_free_ports(tmp_path_factory.mktemp("home"), "full" if MIRROR else "core")
    if image := os.environ.get("QBM_TEST_IMAGE"):
        with in_container(image, settings) as remote:
            yield remote
        return
    with running(settings):
        yield settings


@pytest.fixture(scope="session")
def engine(settings):
    with BehaviorMasteryEngine.connect(settings) as engine:
        yield engine


@pytest.fixture(scope="session")
def snapshot(engine):
    return engine.snapshot()


@pytest.fixture(scope="session")
def client(settings, engine):
    with TestClient(create_app(settings, engine), base_url="http://localhost") as client:
        yield client


@pytest.fixture(scope="session")
def qbm(settings):
    return command_line(settings)


@pytest.fixture
def qbm_here(settings, snapshot, monkeypatch, capsys):
    """As `qbm`, but in this process, which has already read the graph."""
    monkeypatch.setattr(Snapshot, "read", lambda *_: snapshot)

    def run(*arguments, env=()):
        monkeypatch.setattr(sys, "argv", ["qbm", *map(str, arguments)])
        variables = environment(settings) | dict(env)
        with patch.dict(os.environ, variables), pytest.raises(SystemExit) as ended:
            main()
        return subprocess.CompletedProcess(arguments, ended.value.code, *capsys.readouterr())

    return run


class Scratch:
    """A core graph that a test may change. It must leave the server up, and the graph built."""

    def __init__(self, settings, server, engine):
        self.settings, self.server, self.engine = settings, server, engine
        self.qbm = command_line(settings)

    def build(self):
        return Builder(self.settings, available_sources(self.settings)[0]).build(self.engine)

    def cypher(self, query, **parameters):
        with self.engine.store.session() as session:
            return session.run(query, parameters).data()


@pytest.fixture(scope="session")
def scratch(tmp_path_factory, no_outside_server):
    settings = on_free_ports(tmp_path_factory.mktemp("scratch"), "core")
    with running(settings) as server, BehaviorMasteryEngine.connect(settings) as engine:
        yield Scratch(settings, server, engine)


@pytest.fixture
def no_discovery(monkeypatch):
    """For a test that changes the scratch graph and changes it back: the stored results hold."""
    monkeypatch.setattr(Builder, "_discover", lambda *_: False)


@pytest.fixture
def fresh(tmp_path):
    """A core home in which nothing has run yet. Whatever a test starts there is stopped."""
    settings = on_free_ports(tmp_path / "a home", "core")
    yield SimpleNamespace(
        settings=settings, qbm=command_line(settings), environment=environment(settings)
    )
    stop_service(settings)
    LocalServer(settings).stop()

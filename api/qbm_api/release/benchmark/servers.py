"""The two servers that are measured, each in a process of its own on a free loopback port."""

import multiprocessing
import os
import socket
import subprocess
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import httpx
import psutil
import uvicorn
from fastapi import FastAPI, Response

from qbm.errors import UnavailableError
from qbm.graph.store import login
from qbm.settings import DatasetMode, Settings

HOST = "127.0.0.1"
START_SECONDS = 120
QBM = [sys.executable, "-m", "qbm_api"]


class TrialService(NamedTuple):
    port: int
    process: psutil.Process
    home: Path
    log: Path
    environment: dict[str, str]


def on_free_ports(home: Path, mode: DatasetMode) -> Settings:
    with ExitStack() as stack:
        held = [stack.enter_context(socket.create_server((HOST, 0))) for _ in range(3)]
        port, bolt, browser = (listener.getsockname()[1] for listener in held)
    chosen = Settings(home=home, dataset_mode=mode, port=port, bolt_port=bolt, browser_port=browser)
    return chosen.model_copy(update={"neo4j_uri": None})


def environment(settings: Settings) -> dict[str, str]:
    """For a command that is to use this home, its ports and its Neo4j."""
    names = ("home", "dataset_mode", "port", "bolt_port", "browser_port")
    variables = {k: v for k, v in os.environ.items() if not k.startswith("NEO4J_")}
    variables |= {f"QBM_{name.upper()}": str(getattr(settings, name)) for name in names}
    return variables | (_neo4j_variables(settings) if settings.neo4j_uri else {})


def _neo4j_variables(settings: Settings) -> dict[str, str]:
    uri, auth = login(settings)
    database = settings.neo4j_database if settings.neo4j_uri else "neo4j"
    user = {"NEO4J_USERNAME": auth[0], "NEO4J_PASSWORD": auth[1]} if auth else {}
    return {"NEO4J_URI": uri, "NEO4J_DATABASE": database} | user


@contextmanager
def trial_service(settings: Settings, workers: int = 1) -> Iterator[TrialService]:
    """``qbm serve`` on the same Neo4j, with a home of its own, so that no real trace is lost."""
    with TemporaryDirectory(prefix="qbm-trial-") as folder:
        own, log = on_free_ports(Path(folder), settings.dataset_mode), Path(folder, "service.log")
        variables = environment(own) | _neo4j_variables(settings)
        command = [*QBM, "serve", f"--host={HOST}", f"--workers={workers}"]
        with log.open("wb") as output:
            child = subprocess.Popen(command, env=variables, stdout=output, stderr=output)
        try:
            _await_ready(own.port, child, log)
            yield TrialService(own.port, psutil.Process(child.pid), own.home, log, variables)
        finally:
            child.terminate()
            child.wait()


def _await_ready(port: int, child: "subprocess.Popen[bytes]", log: Path) -> None:
    while child.poll() is None:
        with suppress(httpx.ConnectError):
            ready = httpx.get(f"http://{HOST}:{port}/ready", timeout=START_SECONDS, trust_env=False)
            if ready.is_error:
                raise UnavailableError(ready.json()["detail"])
            return
        time.sleep(0.1)
    raise UnavailableError(f"The service did not start: {log.read_text('utf-8')[-500:]}")


@contextmanager
def floor_service(bodies: Sequence[bytes]) -> Iterator[int]:
    """The port of a bare FastAPI route that answers ``/N`` with the Nth of these bodies."""
    with socket.create_server((HOST, 0)) as listener:
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        spawning = multiprocessing.get_context("spawn")
        child = spawning.Process(target=_serve_floor, args=(listener, bodies))
        child.start()
        try:
            yield listener.getsockname()[1]
        finally:
            child.terminate()
            child.join()


def _serve_floor(listener: socket.socket, bodies: Sequence[bytes]) -> None:
    app = FastAPI()

    @app.api_route("/{number}", methods=["GET", "POST"])
    async def same_bytes(number: int) -> Response:
        return Response(bodies[number], media_type="application/json")

    config = uvicorn.Config(app, log_level="warning", access_log=False)
    uvicorn.Server(config).run(sockets=[listener])

"""The two servers that are measured, each in a process of its own on a free loopback port."""

import multiprocessing
import os
import socket
import subprocess
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import httpx
import psutil
import uvicorn
from fastapi import FastAPI, Response

from qbm.errors import UnavailableError
from qbm.graph.store import login
from qbm.settings import Settings

HOST = "127.0.0.1"
START_SECONDS = 120


class TrialService(NamedTuple):
    port: int
    process: psutil.Process
    home: Path
    log: Path


@contextmanager
def trial_service(settings: Settings, workers: int = 1) -> Iterator[TrialService]:
    """``qbm serve`` on the same Neo4j, with a home of its own, so that no real trace is lost."""
    uri, auth = login(settings)
    with socket.create_server((HOST, 0)) as free:
        port = free.getsockname()[1]
    with TemporaryDirectory(prefix="qbm-trial-") as folder:
        home, log = Path(folder), Path(folder, "service.log")
        environment = os.environ | {"QBM_HOME": folder, "NEO4J_URI": uri}
        environment["NEO4J_DATABASE"] = settings.neo4j_database if settings.neo4j_uri else "neo4j"
        if auth:
            environment |= {"NEO4J_USERNAME": auth[0], "NEO4J_PASSWORD": auth[1]}
        command = [sys.executable, "-m", "qbm_api", "serve", f"--host={HOST}", f"--port={port}"]
        with log.open("wb") as output:
            child = subprocess.Popen(
                [*command, f"--workers={workers}"], env=environment, stdout=output, stderr=output
            )
        try:
            _await_ready(port, child, log)
            yield TrialService(port, psutil.Process(child.pid), home, log)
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

"""Runs the service on a socket, in this process or in several."""

import os
import socket
from collections.abc import Callable
from tempfile import TemporaryDirectory

import uvicorn
from fastapi import FastAPI
from uvicorn.supervisors import Multiprocess

from qbm.engine import BehaviorMasteryEngine
from qbm.settings import Settings
from qbm_api.app import create_app
from qbm_api.cli.served import command_sockets
from qbm_api.rest.metrics import POOL_VARIABLE
from qbm_api.warming import warming


def serve(
    settings: Settings,
    engine: BehaviorMasteryEngine,
    listener: socket.socket,
    workers: int,
    announce: Callable[[], None],
) -> None:
    with command_sockets(settings) as local:
        sockets = [listener, *local]
        if workers == 1:
            config = _config(lambda: warming(create_app(settings, engine)), workers)
            announce()
            uvicorn.Server(config).run(sockets)
            return
        with TemporaryDirectory(prefix="qbm-metrics-") as pool:
            # Each worker reads its settings from the environment, which the options override.
            os.environ.update(
                {POOL_VARIABLE: pool, "QBM_HOST": settings.host, "QBM_PORT": str(settings.port)}
            )
            supervisor = Multiprocess(_config(f"{__name__}:worker", workers), sockets=sockets)
            announce()
            supervisor.run()


def worker() -> FastAPI:
    return warming(create_app())


def _config(factory: Callable[[], FastAPI] | str, workers: int) -> uvicorn.Config:
    return uvicorn.Config(
        factory,
        factory=True,
        workers=workers,
        log_level="warning",
        access_log=False,
        timeout_graceful_shutdown=5,
        timeout_worker_healthcheck=60,
    )

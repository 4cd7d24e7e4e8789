"""Runs the service on a socket, in this process or in several."""

import gc
import os
import socket
from collections.abc import Callable
from contextlib import suppress
from tempfile import TemporaryDirectory
from threading import Thread

import uvicorn
from fastapi import FastAPI
from uvicorn.supervisors import Multiprocess

from qbm.engine import BehaviorMasteryEngine
from qbm.errors import QbmError
from qbm.mastery.assembly import dossier
from qbm.registry import behaviors
from qbm.settings import Settings
from qbm.verifier.verification import Verifier
from qbm_api.app import create_app
from qbm_api.metrics import POOL_VARIABLE


def serve(
    settings: Settings,
    engine: BehaviorMasteryEngine,
    listener: socket.socket,
    workers: int,
    announce: Callable[[], None],
) -> None:
    if workers == 1:
        config = _config(lambda: _warming(create_app(settings, engine)), workers)
        announce()
        uvicorn.Server(config).run(sockets=[listener])
        return
    with TemporaryDirectory(prefix="qbm-metrics-") as pool:
        # Each worker reads its settings from the environment, which the options have overridden.
        os.environ.update(
            {POOL_VARIABLE: pool, "QBM_HOST": settings.host, "QBM_PORT": str(settings.port)}
        )
        supervisor = Multiprocess(_config(f"{__name__}:worker", workers), sockets=[listener])
        announce()
        supervisor.run()


def worker() -> FastAPI:
    return _warming(create_app())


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


def _warming(app: FastAPI) -> FastAPI:
    Thread(target=_warm, args=[app.state.engine], daemon=True).start()
    return app


def _warm(engine: BehaviorMasteryEngine) -> None:
    """Work out what the first requests would otherwise wait for."""
    with suppress(QbmError):
        engine.answer("What does patience lead to?")
        Verifier(engine).verify('Fasting leads to taqwa: "لعلكم تتقون" (2:183).')
        for behavior in behaviors():
            _ = dossier(engine.snapshot(), behavior.id).hash
    # What is alive now stays so, and the collector would stall requests by visiting it.
    gc.collect()
    gc.freeze()

"""Carries out a home's jobs, in the background.

A home has a few slots, each a file lock, which all its runners share. The system frees a lock
however its holder ends, so an interrupted job is taken up again without any clock.
"""

import logging
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import suppress
from threading import Event, Thread
from typing import Self

from filelock import FileLock, Timeout

from qbm.errors import QbmError, UnavailableError
from qbm.graph.reply import reply
from qbm.graph.snapshot import Snapshot
from qbm.review.jobs.queue import Lease, has_work, hold_back, take
from qbm.review.jobs.store import JobStore
from qbm.review.models import chosen_layers
from qbm.review.pipeline import ReviewCancelledError, review

SLOTS = 2
POLL_SECONDS = 0.25
_GRAPH_SECONDS = 1
_PAUSE_SECONDS = 10
_log = logging.getLogger(__name__)


class Runner:
    """Works from entry to exit. On exit, the jobs that it is running go back to the queue."""

    def __init__(self, store: JobStore, snapshot: Callable[[], Snapshot]) -> None:
        self._store, self._snapshot, self._stop = store, snapshot, Event()
        self._threads = [Thread(target=self._serve, args=[n], daemon=True) for n in range(SLOTS)]

    def __enter__(self) -> Self:
        for thread in self._threads:
            thread.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._stop.set()
        for thread in self._threads:
            thread.join()

    def _serve(self, slot: int) -> None:
        database = self._store.database
        lock = FileLock(database.folder / f"slot-{slot}.lock", timeout=0)
        while not self._stop.wait(POLL_SECONDS):
            try:
                if has_work(database, slot) and (snapshot := self._graph()):
                    with suppress(Timeout), lock:
                        if taken := take(database, slot):
                            self._supervise(taken, snapshot)
            except (QbmError, OSError) as error:
                _log.warning("Reviews are paused: %s", error)
                self._stop.wait(_PAUSE_SECONDS)

    def _graph(self) -> Snapshot | None:
        """Without it no verse could be checked, so no job is begun while it is away."""
        try:
            return self._snapshot()
        except UnavailableError:
            hold_back(self._store.database)
            self._stop.wait(_GRAPH_SECONDS)
            return None

    def _supervise(self, taken: Lease, snapshot: Snapshot) -> None:
        """Another process may cancel or delete the job, so the store is watched meanwhile."""
        cancel = Event()
        with ThreadPoolExecutor(1) as pool:
            running = pool.submit(self._run, taken, snapshot, cancel)
            try:
                while wait([running], POLL_SECONDS).not_done:
                    if self._stop.is_set() or not taken.stands():
                        break
            finally:
                cancel.set()
        match running.exception():
            case ReviewCancelledError():
                taken.give_back()
            case QbmError() as error:
                taken.fail(str(error))
            case BaseException() as error:
                # Only its kind is told: its message might quote the manuscript.
                _log.error("%s stopped a review.", type(error).__name__)
                taken.fail("unexpected")

    def _run(self, taken: Lease, snapshot: Snapshot, cancel: Event) -> None:
        options = self._store.job(taken.id).options
        report = review(
            self._store.document(taken.id),
            lambda: snapshot,
            options.config,
            layers=chosen_layers(self._store.settings, options),
            progress=taken.progress,
            cancel=cancel,
        )
        taken.complete(report, reply(snapshot, None).provenance)

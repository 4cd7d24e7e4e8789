"""Keeps discovery's stored results in step with the graph."""

from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError
from contextlib import contextmanager, suppress
from threading import Event, Thread

import structlog
from neo4j.exceptions import Forbidden

from qbm.discovery.run import discover, input_digest
from qbm.discovery.stored import is_current, is_intact, stamp, write_results
from qbm.errors import UnavailableError
from qbm.graph.build import read_build
from qbm.graph.snapshot import Snapshot
from qbm.graph.store import GraphStore

QUIET_SECONDS = 1
"""How long the graph must rest, so that a row of corrections is followed by one run."""
RETRY_SECONDS = 15


def catch_up(
    store: GraphStore,
    current: Callable[[], Snapshot],
    *,
    repair: bool = False,
    progress: Callable[[str, int, int], None] = lambda *_: None,
    ending: Event | None = None,
) -> bool:
    """Run discovery if what it reads has changed. False if there was no need.

    With ``repair``, it is also run if its code has changed, or its results have been edited.
    """
    store.write("discovery/turn_node")
    with store.holding("discovery/turn"):
        snapshot = current()
        digest = input_digest(snapshot)
        needed = not is_current(store, digest) or (repair and not is_intact(store))
        if needed:
            progress("Running discovery", 0, 1)
            write_results(store, discover(snapshot, ending), digest)
            progress("Running discovery", 1, 1)
        stamp(store, snapshot.build.hash)
    return needed


def restamped(snapshot: Snapshot) -> bool:
    """Say that the stored results hold for this build too, if they do."""
    if holds := is_current(snapshot.store, input_digest(snapshot)):
        stamp(snapshot.store, snapshot.build.hash)
    return holds


@contextmanager
def following(store: GraphStore, current: Callable[[], Snapshot]) -> Iterator[None]:
    """Catch up in the background after each change of the graph, whoever has made it."""
    ending = Event()

    def follow() -> None:
        seen = done = None
        while not ending.wait(QUIET_SECONDS):
            try:
                build = read_build(store)
                if build == seen != done and build.state == "ready":
                    with suppress(CancelledError):
                        catch_up(store, current, ending=ending)
                    done = build
                seen = build
            except Forbidden:
                return  # A login that only reads leaves discovery to another machine.
            except Exception as error:
                if not isinstance(error, UnavailableError):
                    structlog.get_logger().exception("discovery_failed")
                ending.wait(RETRY_SECONDS)

    thread = Thread(target=follow, name="discovery", daemon=True)
    thread.start()
    try:
        yield
    finally:
        ending.set()
        thread.join()

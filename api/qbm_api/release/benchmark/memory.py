"""Peak memory of running processes."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from threading import Event, Thread

import psutil


@contextmanager
def peaks_mb(processes: Sequence[psutil.Process]) -> Iterator[list[int]]:
    """Each one's largest resident size, sampled four times a second."""
    peaks, done = [0] * len(processes), Event()

    def watch() -> None:
        with suppress(psutil.NoSuchProcess):
            while True:
                sizes = (process.memory_info().rss // 2**20 for process in processes)
                peaks[:] = map(max, peaks, sizes)
                if done.wait(0.25):
                    return

    watcher = Thread(target=watch)
    watcher.start()
    try:
        yield peaks
    finally:
        done.set()
        watcher.join()

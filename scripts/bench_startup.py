"""Time `qbm up` in new homes, and print the times beside a bare Neo4j's.

python -m scripts.bench_startup [core] [full]
"""

import subprocess
import sys
from statistics import median
from time import perf_counter, sleep
from typing import get_args

import psutil

from qbm.settings import DatasetMode, Settings
from qbm_api.release.benchmark.memory import peaks_mb
from qbm_api.release.benchmark.servers import QBM, environment
from qbm_loaders.neo4j_server import LocalServer
from scripts.homes import new_home

LATER_STARTS = 3


def up(settings: Settings) -> tuple[float, int]:
    """Seconds until it is ready, and the peaks of service and Neo4j added, in MB."""
    started = perf_counter()
    with subprocess.Popen([*QBM, "up"], env=environment(settings), stdout=subprocess.PIPE) as child:
        try:
            while not (java := LocalServer(settings).pid) and child.poll() is None:
                sleep(0.1)
            with peaks_mb([psutil.Process(child.pid), psutil.Process(java)]) as peaks:
                if not child.stdout or not child.stdout.readline().startswith(b"QBM is ready"):
                    raise SystemExit("qbm up failed.")
                return perf_counter() - started, sum(peaks)
        finally:
            child.terminate()
            child.communicate()


def bare(settings: Settings) -> float:
    server, started = LocalServer(settings), perf_counter()
    server.start()
    seconds = perf_counter() - started
    server.stop()
    return seconds


def main() -> None:
    print("| Mode | First `qbm up` | Its peak memory | A later one | Bare Neo4j |")
    print("|---|---|---|---|---|")
    for mode in get_args(DatasetMode):
        if mode in (sys.argv[1:] or [mode]):
            with new_home(mode) as settings:
                first, megabytes = up(settings)
                pairs = [(up(settings)[0], bare(settings)) for _ in range(LATER_STARTS)]
            later, floor = map(median, zip(*pairs, strict=True))
            print(
                f"| {mode} | {first:.0f} s | {megabytes:,} MB "
                f"| {later:.1f} s ({later / floor:.2f} ×) | {floor:.1f} s |",
                flush=True,
            )


if __name__ == "__main__":
    main()

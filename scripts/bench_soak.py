"""Keeps a service busy with every kind of request, and prints its memory and Neo4j's.

python -m scripts.bench_soak [MINUTES]

It builds the full graph in a home of its own, so Neo4j is as a first `qbm up` leaves it.
"""

import sys
from random import Random
from time import monotonic

import psutil

from qbm import BehaviorMasteryEngine, Settings
from qbm.registry import TOPICS, entities_of
from qbm_api.release.benchmark.clients import Call, timed
from qbm_api.release.benchmark.memory import peaks_mb
from qbm_api.release.benchmark.servers import trial_service
from qbm_api.release.benchmark.workloads import workloads
from qbm_loaders.neo4j_server import LocalServer
from scripts.homes import built_home

_CLIENTS, _EACH_KIND = 4, 30


def main() -> None:
    with built_home("full") as settings:
        soak(settings, int(sys.argv[1]) if sys.argv[1:] else 60)


def soak(settings: Settings, minutes: int) -> None:
    random = Random(0)
    with BehaviorMasteryEngine.connect(settings) as engine:
        snapshot = engine.snapshot()
        kinds = [workload.calls for workload in workloads(snapshot)]
    topics = [entity.id for entity in entities_of(*TOPICS)]
    kinds.append([Call(f"/verses/{key}") for key in snapshot.verses])
    kinds.append([Call(f"/api/search?q={key}") for key in snapshot.verses])
    kinds += (
        [Call(path.format(id)) for id in topics] for path in ("/api/entities/{}", "/api/studies/{}")
    )
    with trial_service(settings) as service:
        processes = [service.process, psutil.Process(LocalServer(settings).pid)]
        for minute in range(1, minutes + 1):
            began, requests = monotonic(), 0
            with peaks_mb(processes) as peaks:
                while monotonic() - began < 60:
                    calls = [call for kind in kinds for call in random.choices(kind, k=_EACH_KIND)]
                    requests += timed(service.port, calls, _CLIENTS)[0].requests
            print(
                f"Minute {minute}: {requests} requests, service {peaks[0]} MB, Neo4j {peaks[1]} MB"
            )


if __name__ == "__main__":
    main()

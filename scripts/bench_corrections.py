"""Correct the graph through a service while others read: print a table of times.

python -m scripts.bench_corrections [--count 200] [--workers 1]

It builds the full graph in a home of its own.
"""

import os
import secrets
import subprocess
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from itertools import cycle
from random import Random
from statistics import median
from threading import Event
from time import perf_counter, sleep
from typing import Any

import httpx
import typer

from qbm import BehaviorMasteryEngine, Settings
from qbm.graph.snapshot import Snapshot
from qbm.messages import say
from qbm_api.release.benchmark.servers import HOST, QBM, TrialService, trial_service
from scripts.homes import built_home

BY = {"by": "Benchmark"}
READ = (
    "/api/discovery/communities",
    "/api/discovery/hypotheses",
    "/api/discovery/bridges",
    "/api/behaviors/sabr/mastery",
    "/api/verses/2:153",
)
ASKED = (
    ("query", "query", "What does patience lead to?"),
    ("verify", "text", "Fasting leads to taqwa."),
)


def requests(snapshot: Snapshot, count: int) -> list[dict[str, Any]]:
    """Accepting and rejecting links, evidence and whole edges, and adding links, in turn."""
    random, graph = Random(0), snapshot.graph
    bodies: list[dict[str, Any]] = []
    for mention, other, edge in zip(
        random.sample(graph.mentions, count),
        random.sample([verse for verse in snapshot.verses.values() if verse.words[1:]], count),
        random.sample(graph.edges, count),
        strict=True,
    ):
        added = {"source": "sleeping", "verse": other.key, "words": other.text}
        choices = [{"id": mention.id}, {"id": edge.evidence_refs[0].id}, {"id": edge.id}]
        options = [body | {"action": action} for body in choices for action in ("accept", "reject")]
        bodies.append(BY | [*options, added | {"action": "add"}][len(bodies) % 7])
    return bodies


def read(url: str, ending: Event) -> Counter[int]:
    statuses: Counter[int] = Counter()
    with httpx.Client(base_url=url, trust_env=False, timeout=60) as client:
        for path, (route, field, text) in zip(cycle(READ), cycle(ASKED)):
            statuses[client.get(path).status_code] += 1
            statuses[client.post(f"/api/{route}", json={field: text}).status_code] += 1
            if ending.wait(0.1):
                break
    return statuses


def seen(client: httpx.Client, path: str, body: dict[str, Any]) -> tuple[float, str]:
    """Seconds until a reader on a new connection is served the corrected graph."""
    start = perf_counter()
    reply = client.post(path, json=body).raise_for_status().json()
    while (
        client.get("/api/verses/2:183").json()["provenance"]["build_hash"]
        != reply["provenance"]["build_hash"]
    ):
        sleep(0.01)
    return perf_counter() - start, reply["answer"]["id"]


def caught_up(client: httpx.Client) -> float:
    start = perf_counter()
    while say("discovery-behind") in client.get(READ[0]).json()["limitations"]:
        sleep(0.2)
    return perf_counter() - start


def megabytes(service: TrialService) -> int:
    processes = [service.process, *service.process.children()]
    return sum(process.memory_info().rss for process in processes) // 2**20


def spread(seconds: list[float]) -> str:
    return f"median {median(seconds):.2f} s, most {max(seconds):.2f} s"


def figures(
    service: TrialService, client: httpx.Client, bodies: list[dict[str, Any]]
) -> Iterator[tuple[str, str]]:
    made, sizes = [], []
    for number, body in enumerate(bodies, 1):
        made.append(seen(client, "/api/verdicts", body))
        sizes += [megabytes(service)] * (number % (len(bodies) // 5) == 0 or number == 1)
    yield f"{len(bodies)} corrections, until a reader sees each", spread([s for s, _ in made])
    yield (
        "Memory after the first, and after each fifth of them",
        f"{sizes} MB".replace("[", "").replace("]", ""),
    )
    sleep(3)
    (_, first), *rest = made
    during, _ = seen(client, f"/api/verdicts/{first}/undo", BY)
    yield "A correction while discovery runs", f"{during:.2f} s"
    yield "Discovery catches up in", f"{caught_up(client):.0f} s"
    start = perf_counter()
    command = [*QBM, "curate", "undo", rest.pop()[1], "--by", BY["by"]]
    subprocess.run(
        command, env=os.environ | {"QBM_HOME": str(service.home)}, check=True, capture_output=True
    )
    yield "`qbm curate`, as a whole command", f"{perf_counter() - start:.2f} s"
    undone = [seen(client, f"/api/verdicts/{id_}/undo", BY)[0] for _, id_ in rest]
    yield "Undoing each", spread(undone)
    caught_up(client)
    yield "Memory at the end, after discovery has run", f"{megabytes(service)} MB"


def main(count: int = 200, workers: int = 1) -> None:
    with built_home("full") as settings:
        measure(settings, count, workers)


def measure(settings: Settings, count: int, workers: int) -> None:
    ending = Event()
    with BehaviorMasteryEngine.connect(settings) as engine:
        snapshot = engine.snapshot()
    token = os.environ["QBM_TOKEN"] = secrets.token_hex()
    with trial_service(settings, workers) as service, ThreadPoolExecutor() as pool:
        url = f"http://{HOST}:{service.port}"
        headers = {"Authorization": f"Bearer {token}", "Connection": "close"}
        readers = [pool.submit(read, url, ending) for _ in range(2)]
        try:
            sleep(20)  # The service warms up.
            print("| Figure | Value |\n|---|---|")
            with httpx.Client(base_url=url, headers=headers, trust_env=False, timeout=60) as client:
                for title, value in figures(service, client, requests(snapshot, count)):
                    print(f"| {title} | {value} |", flush=True)
        finally:
            ending.set()
        statuses = sum((reader.result() for reader in readers), Counter[int]())
    print(
        f"| Readers refused meanwhile | {statuses.total() - statuses[200]} of {statuses.total()} |"
    )


if __name__ == "__main__":
    typer.run(main)

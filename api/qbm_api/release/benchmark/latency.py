"""Latency and memory, beside the floors that FastAPI and Bolt set."""

import os
import platform
from itertools import cycle, islice
from time import perf_counter

import psutil
from pydantic import Field, computed_field

from qbm.engine import BehaviorMasteryEngine
from qbm.graph.model import Frozen
from qbm.graph.store import GraphStore
from qbm.settings import Settings
from qbm_api.release.benchmark.clients import Call, Timing, timed
from qbm_api.release.benchmark.memory import peaks_mb
from qbm_api.release.benchmark.servers import TrialService, floor_service
from qbm_api.release.benchmark.workloads import Workload, workloads
from qbm_cypher import statement
from qbm_loaders.neo4j_server import LocalServer

CLIENTS = 16
REQUESTS = 2000
MEMORY_GATE_MB = 2048
_IDLE_PERCENT = 20


class Latency(Frozen):
    name: str
    first: Timing = Field(description="One client, and no reply has been asked for before.")
    alone: Timing
    crowded: Timing = Field(description="16 clients.")
    floor: Timing = Field(description="A bare FastAPI route that returns the same bytes.")
    floor_crowded: Timing
    gate_ms: tuple[float, float] | None
    goal_ms: tuple[float, float] | None = Field(None, description="For one client alone.")

    @property
    def meets_gate(self) -> bool:
        held = [(timing, self.gate_ms) for timing in (self.first, self.alone, self.crowded)]
        return all(
            timing.p50_ms <= most[0] and timing.p99_ms <= most[1]
            for timing, most in [*held, (self.alone, self.goal_ms)]
            if most
        )


class LatencyReport(Frozen):
    machine: str
    dataset_mode: str
    routes: list[Latency]
    bolt_floor: Timing
    service_peak_mb: int
    neo4j_peak_mb: int | None = Field(description="Known only of the local server.")

    @computed_field  # type: ignore[prop-decorator]
    @property
    def misses(self) -> list[str]:
        """The release gates that are not met."""
        memory = self.service_peak_mb + (self.neo4j_peak_mb or 0)
        slow = [route.name for route in self.routes if not route.meets_gate]
        return slow + ["memory"] * (memory > MEMORY_GATE_MB)


def measure_latency(
    settings: Settings,
    engine: BehaviorMasteryEngine,
    service: TrialService,
    requests: int = REQUESTS,
) -> LatencyReport:
    snapshot = engine.snapshot()
    neo4j = None if settings.neo4j_uri else LocalServer(settings).pid
    processes = [service.process, *([psutil.Process(neo4j)] if neo4j else [])]
    with peaks_mb(processes) as peaks:
        kinds = workloads(snapshot)
        await_idle(service.process)
        routes = [_latency(service.port, workload, requests) for workload in kinds]
    return LatencyReport(
        machine=f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores",
        dataset_mode=snapshot.build.dataset_mode,
        routes=routes,
        bolt_floor=_bolt_floor(engine.store, requests),
        service_peak_mb=peaks[0],
        neo4j_peak_mb=peaks[1] if neo4j else None,
    )


def await_idle(process: psutil.Process) -> None:
    """A service warms itself in the background after it starts."""
    while process.cpu_percent(interval=1) > _IDLE_PERCENT:
        pass


def _latency(port: int, workload: Workload, requests: int) -> Latency:
    count, calls = max(int(requests * workload.share), CLIENTS), cycle(workload.calls)
    first, _ = timed(port, list(islice(calls, min(count, len(workload.calls)))))
    measured = list(islice(calls, count))
    alone, replies = timed(port, measured)
    crowded, _ = timed(port, list(islice(calls, count)), CLIENTS)

    numbers = {call: number for number, call in enumerate(replies)}
    same = [Call(f"/{numbers[call]}", call.body) for call in measured]
    with floor_service(list(replies.values())) as floor_port:
        timed(floor_port, same[:CLIENTS])
        floor, floor_crowded = (timed(floor_port, same, clients)[0] for clients in (1, CLIENTS))
    return Latency(
        name=workload.name,
        first=first,
        alone=alone,
        crowded=crowded,
        floor=floor,
        floor_crowded=floor_crowded,
        gate_ms=workload.gate,
        goal_ms=workload.goal or (workload.gate and (workload.gate[0] / 10, workload.gate[1] / 10)),
    )


def _bolt_floor(store: GraphStore, requests: int) -> Timing:
    ping, seconds = statement("server/ping"), []
    with store.session() as session:
        for _ in range(requests):
            started = perf_counter()
            session.run(ping).consume()
            seconds.append(perf_counter() - started)
    return Timing.of(seconds)

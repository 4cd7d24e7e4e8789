"""The latency benchmark's table."""

from rich.console import Console
from rich.table import Table

from qbm_api.release.benchmark.clients import Timing
from qbm_api.release.benchmark.latency import CLIENTS, MEMORY_GATE_MB, LatencyReport


def latencies(out: Console, report: LatencyReport) -> None:
    crowd = f"{CLIENTS} clients"
    table = Table("", "First time", "Alone", "Floor", crowd, "Floor", "Gate", box=None)
    for route in report.routes:
        timings = route.first, route.alone, route.floor, route.crowded, route.floor_crowded
        gate = "/".join(f"{ms:g}" for ms in route.gate_ms or ())
        table.add_row(route.name, *map(_pair, timings), gate)
    out.print(f"p50/p99 in ms, in {report.dataset_mode} mode, on {report.machine}")
    out.print(table)
    out.print(f"A bare Bolt round trip: {_pair(report.bolt_floor)}")
    neo4j = f"{report.neo4j_peak_mb} MB" if report.neo4j_peak_mb else "not measured"
    out.print(
        f"Peak memory: service {report.service_peak_mb} MB, Neo4j {neo4j}; gate {MEMORY_GATE_MB} MB"
    )
    out.print(f"Gates missed: {', '.join(report.misses)}" if report.misses else "All gates met.")


def _pair(timing: Timing) -> str:
    return "/".join(
        f"{ms:.2g}" if ms < 10 else f"{ms:.0f}" for ms in (timing.p50_ms, timing.p99_ms)
    )

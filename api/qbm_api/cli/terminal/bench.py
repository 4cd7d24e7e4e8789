"""A benchmark's failures, latencies and gates."""

from collections import Counter

from rich.console import Console
from rich.table import Table

from qbm_api.release.benchmark.clients import Timing
from qbm_api.release.benchmark.latency import CLIENTS, MEMORY_GATE_MB, LatencyReport
from qbm_api.release.evaluation import BenchmarkReport

_FAILURES, _FAULTS = 20, 3


def summary(out: Console, report: BenchmarkReport) -> None:
    failed = [result for result in report.results if result.score.verdict != "PASS"]
    failed.sort(key=lambda result: result.score.verdict)  # Hallucinations come first.
    for result in failed[:_FAILURES]:
        out.print(f"{result.score.verdict}  {result.id}  {result.query}", style="bold")
        for fault in result.score.faults[:_FAULTS]:
            out.print(f"  {fault}")
    if len(failed) > _FAILURES:
        out.print(f"{len(failed) - _FAILURES} more did not pass. --json lists them all.")
    table = Table("Category", "Passed", "Needs", "Invented", "Unsourced", "Gate", box=None)
    for gate in report.gates:
        table.add_row(
            gate.category,
            f"{gate.passed}/{gate.asked}",
            f"{gate.min_pass_rate:.0%}",
            str(gate.hallucinations),
            str(gate.without_provenance),
            "met" if gate.met else "MISSED",
        )
    out.print(table)
    for reason, count in Counter(report.skipped.values()).items():
        out.print(f"Skipped {count}: {reason}", style="dim")
    if any(result.category == "older_format" for result in report.results):
        out.print("The older format has no gold: a pass shows sourcing, not relevance.")
    for name, count in report.unchecked.items():
        out.print(f"Not checked: {name}, in {count} questions.", style="dim")
    out.print("Every gate is met." if report.passed else "A gate is missed.", style="bold")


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

"""The command that scores the engine on a benchmark."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from qbm_api.cli.common import AsJson, console, load_settings

commands = typer.Typer()
Dataset = Annotated[
    Path | None,
    typer.Option(metavar="FILE", help="Questions as JSON lines, in place of QBM's own."),
]
Latency = Annotated[bool, typer.Option("--latency", help="Measure speed and memory instead.")]


@commands.command()
def bench(dataset: Dataset = None, latency: Latency = False, as_json: AsJson = False) -> None:
    """Score the answers to the benchmark's questions. Exits 1 if a release gate is missed."""
    if latency and dataset:
        raise typer.BadParameter("--latency has requests of its own, and takes no --dataset.")
    if latency:
        _latency(as_json)
        return

    from qbm.engine import BehaviorMasteryEngine
    from qbm_api.cli.terminal.bench import summary
    from qbm_api.release.evaluation import read_questions, run_benchmark
    from qbm_api.release.evaluation.texts import benchmark_texts

    questions = read_questions(dataset) if dataset else None
    settings = load_settings()
    with BehaviorMasteryEngine.connect(settings) as engine:
        report = run_benchmark(engine.answer, engine.store, benchmark_texts(settings), questions)
    if as_json:
        sys.stdout.buffer.write(report.model_dump_json(indent=2).encode() + b"\n")
    else:
        summary(console(), report)
    if not report.passed:
        raise typer.Exit(1)


def _latency(as_json: bool) -> None:
    from qbm.engine import BehaviorMasteryEngine
    from qbm_api.cli.terminal.latency import latencies
    from qbm_api.release.benchmark.latency import measure_latency
    from qbm_api.release.benchmark.servers import trial_service

    settings = load_settings()
    with BehaviorMasteryEngine.connect(settings) as engine, trial_service(settings) as service:
        report = measure_latency(settings, engine, service)
    if as_json:
        print(report.model_dump_json(indent=2))
    else:
        latencies(console(), report)
    if report.misses:
        raise typer.Exit(1)

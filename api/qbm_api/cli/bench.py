"""The command that scores the engine on a benchmark."""

from pathlib import Path
from typing import Annotated

import typer

from qbm.messages import say
from qbm_api.cli.common import AsJson, current_engine, load_settings, print_result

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
        raise typer.BadParameter(say("command-latency-alone"))
    if latency:
        _latency(as_json)
        return

    from qbm_api.cli.terminal.bench import summary
    from qbm_api.release.evaluation import read_questions, run_benchmark
    from qbm_api.release.evaluation.texts import benchmark_texts

    questions = read_questions(dataset) if dataset else None
    with current_engine() as engine:
        texts = benchmark_texts(load_settings())
        report = run_benchmark(engine.answer, engine.store, texts, questions)
    print_result(report, as_json, summary)
    if not report.passed:
        raise typer.Exit(1)


def _latency(as_json: bool) -> None:
    from qbm_api.cli.terminal.latency import latencies
    from qbm_api.release.benchmark.latency import measure_latency
    from qbm_api.release.benchmark.servers import trial_service

    settings = load_settings()
    with current_engine() as engine, trial_service(settings) as service:
        report = measure_latency(settings, engine, service)
    print_result(report, as_json, latencies)
    if report.misses:
        raise typer.Exit(1)

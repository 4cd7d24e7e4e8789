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
LatencyOption = Annotated[bool, typer.Option("--latency", help="Measure speed and memory instead.")]


@commands.command()
def bench(dataset: Dataset = None, latency: LatencyOption = False, as_json: AsJson = False) -> None:
    """Score the answers to the benchmark's questions. Exits 1 if a release gate is missed."""
    if latency and dataset:
        raise typer.BadParameter(say("command-latency-alone"))

    from qbm_api.cli.terminal.bench import latencies, summary
    from qbm_api.release.benchmark.latency import measure_latency
    from qbm_api.release.benchmark.servers import trial_service
    from qbm_api.release.evaluation import benchmark_texts, read_questions, run_benchmark

    settings, questions = load_settings(), read_questions(dataset) if dataset else None
    with current_engine() as engine:
        if latency:
            with trial_service(settings) as service:
                timings = measure_latency(settings, engine, service)
            print_result(timings, as_json, latencies)
            raise typer.Exit(1 if timings.misses else 0)
        report = run_benchmark(engine.answer, engine.store, benchmark_texts(settings), questions)
    print_result(report, as_json, summary)
    raise typer.Exit(0 if report.passed else 1)

"""``qbm preflight`` and ``qbm audit-pack``."""

from __future__ import annotations

import json
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from qbm.errors import InvalidInputError
from qbm.messages import say
from qbm.output_files import check_outputs, write_outputs
from qbm_api.cli.common import AsJson, current_engine, load_settings, print_json
from qbm_api.cli.served import home_folder

if TYPE_CHECKING:
    from qbm_api.release.preflight.candidate import ReleaseCandidate

commands = typer.Typer()
Pack = Annotated[Path, typer.Argument(metavar="[FILE]", help="The zip, or a folder to put it in.")]
StrictOption = Annotated[bool, typer.Option("--strict", help="Write no pack if a gate is missed.")]
Check = Annotated[bool, typer.Option("--check", help="Verify FILE instead. It needs no Neo4j.")]
PACK_NAME = "mastery_audit_pack.zip"
_SHOWN = 20


@commands.command()
def preflight(as_json: AsJson = False) -> None:
    """Run every release gate. Exits with 1 if any is missed."""
    with _candidate() as candidate:
        report = _gates(candidate, as_json)
    if as_json:
        print_json(report)
    raise typer.Exit(not report["passed"])


@commands.command()
def audit_pack(
    file: Pack = Path(PACK_NAME), strict: StrictOption = False, check: Check = False
) -> None:
    """Write a reproducible zip of the release, with the run's timings and traces beside it."""
    file = file if file.suffix.lower() == ".zip" or file.is_file() else file / PACK_NAME
    if check:
        _check(file)
        return
    if file.suffix.lower() != ".zip":
        raise InvalidInputError(say("command-pack-name", name=file))
    home, timings, traces = home_folder(), *map(file.with_suffix, (".run.json", ".traces.jsonl"))
    check_outputs(home, [timings, traces, file])
    with _candidate() as candidate:
        report = _gates(candidate, quiet=False)
        if strict and not report["passed"]:
            print("No pack was written.")
            raise typer.Exit(1)
        run = report | {"latency": candidate.trial.latency.model_dump()}
        contents = {
            timings: json.dumps(run, indent=2).encode() + b"\n",
            traces: candidate.trial.traces,
            file: candidate.pack,
        }
    write_outputs(home, contents)
    print(*(f"Wrote {path}" for path in contents), sep="\n")


@contextmanager
def _candidate() -> Iterator[ReleaseCandidate]:
    from qbm_api.release.preflight.candidate import ReleaseCandidate

    with current_engine() as engine:
        yield ReleaseCandidate(load_settings(), engine)


def _gates(candidate: ReleaseCandidate, quiet: bool) -> dict[str, Any]:
    from qbm_api.release.preflight.gates import GATES, judge

    results = []
    for gate in GATES:
        results.append(result := judge(gate, candidate))
        if not quiet:
            line = f"{'met' if result.passed else 'MISSED':<8}{result.gate:<22}{result.requirement}"
            print(line, *result.faults, sep=f"\n{'':<30}", flush=True)
    return {
        "format_version": 1,
        "passed": all(result.passed for result in results),
        "gates": [result.model_dump() for result in results],
    }


def _check(file: Path) -> None:
    from qbm_api.release.audit.pack import check_pack, unzipped
    from qbm_api.release.evaluation import benchmark_texts

    checked = check_pack(unzipped(file.read_bytes()), benchmark_texts(load_settings()))
    if checked.faults:
        print(f"{file} has {len(checked.faults):,} faults:", *checked.faults[:_SHOWN], sep="\n  ")
        raise typer.Exit(1)
    print(f"{file} is sound: {checked.files} files and {checked.quotations:,} quotations.")
    if checked.not_compared:
        print(
            f"Not on this machine, and so checked against the pack's own copy alone: "
            f"{', '.join(checked.not_compared)}."
        )

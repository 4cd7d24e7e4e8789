"""``qbm preflight`` and ``qbm audit-pack``."""

from __future__ import annotations

import json
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from qbm_api.cli.common import AsJson, load_settings

if TYPE_CHECKING:
    from qbm_api.release.preflight.candidate import Candidate

commands = typer.Typer()
Pack = Annotated[Path, typer.Argument(metavar="[FILE]", help="The zip, or a folder to put it in.")]
Strict = Annotated[bool, typer.Option("--strict", help="Write no pack if a gate is missed.")]
Check = Annotated[bool, typer.Option("--check", help="Verify FILE instead. It needs no Neo4j.")]
PACK_NAME = "mastery_audit_pack.zip"
_SHOWN = 20


@commands.command()
def preflight(as_json: AsJson = False) -> None:
    """Run every release gate. Exits with 1 if any is missed."""
    with _candidate() as candidate:
        report = _gates(candidate, as_json)
    if as_json:
        print(json.dumps(report, indent=2))
    raise typer.Exit(not report["passed"])


@commands.command()
def audit_pack(file: Pack = Path(PACK_NAME), strict: Strict = False, check: Check = False) -> None:
    """Write a reproducible zip of the release, with the run's timings and traces beside it."""
    file = file if file.suffix.lower() == ".zip" or file.is_file() else file / PACK_NAME
    if check:
        _check(file)
        return
    if file.suffix.lower() != ".zip":
        raise typer.BadParameter(f"{file} would be overwritten. Name a .zip file, or a folder.")
    file.parent.mkdir(parents=True, exist_ok=True)
    with _candidate() as candidate:
        report = _gates(candidate, quiet=False)
        if strict and not report["passed"]:
            print("No pack was written.")
            raise typer.Exit(1)
        run = report | {"latency": candidate.trial.latency.model_dump()}
        contents = {
            file.with_suffix(".run.json"): json.dumps(run, indent=2).encode() + b"\n",
            file.with_suffix(".traces.jsonl"): candidate.trial.traces,
            file: candidate.pack,
        }
    for path, content in contents.items():
        unfinished = path.with_name(f"{path.name}.part")
        unfinished.write_bytes(content)
        unfinished.replace(path)
        print(f"Wrote {path}")


@contextmanager
def _candidate() -> Iterator[Candidate]:
    from qbm.engine import BehaviorMasteryEngine
    from qbm_api.release.preflight.candidate import Candidate

    settings = load_settings()
    with BehaviorMasteryEngine.connect(settings) as engine:
        yield Candidate(settings, engine)


def _gates(candidate: Candidate, quiet: bool) -> dict[str, Any]:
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
    from qbm_api.release.evaluation.texts import benchmark_texts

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

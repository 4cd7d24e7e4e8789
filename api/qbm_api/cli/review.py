"""The command that reviews a manuscript."""

import sys
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from qbm_api.cli.common import AsJson, console, load_settings

commands = typer.Typer()


class Tier(StrEnum):
    standard = "standard"
    deep = "deep"


@commands.command()
def review(
    file: Annotated[Path, typer.Argument(help="A .docx, .pdf, .md or .txt file.")],
    tier: Annotated[Tier, typer.Option(help="`deep` reports more small things.")] = Tier.standard,
    as_json: AsJson = False,
) -> None:
    """Review a manuscript: its Quran quotations, statistics, reasoning and style."""
    from qbm.review.manuscript import review_manuscript
    from qbm_api.terminal.review import findings

    report = review_manuscript(file, tier=tier.value, settings=load_settings())
    if as_json:
        sys.stdout.buffer.write(report.model_dump_json(indent=2).encode() + b"\n")
    else:
        findings(console(), report)

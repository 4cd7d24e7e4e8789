"""The command that reviews a manuscript."""

import signal
import sys
from enum import StrEnum
from functools import partial
from pathlib import Path
from threading import Event
from typing import Annotated
from urllib.parse import urlsplit

import typer

from qbm_api.cli.common import AsJson, console, load_settings

commands = typer.Typer()


class Tier(StrEnum):
    standard = "standard"
    deep = "deep"


@commands.command()
def review(
    file: Annotated[Path, typer.Argument(help="A .docx, .pdf, .md or .txt file.")],
    docx: Annotated[
        Path | None, typer.Option(help="Write it here with comments and tracked changes.")
    ] = None,
    html: Annotated[Path | None, typer.Option(help="Write the review as a page here.")] = None,
    tier: Annotated[
        Tier, typer.Option(help="`deep` asks larger models for more. It needs a model.")
    ] = Tier.standard,
    domain_hint: Annotated[str | None, typer.Option(help="The manuscript's field.")] = None,
    model: Annotated[
        bool | None,
        typer.Option(help="Have a language model read it. By default, if one is configured."),
    ] = None,
    web: Annotated[bool, typer.Option("--web", help="Send its claims to Perplexity.")] = False,
    as_json: AsJson = False,
) -> None:
    """Review a manuscript: its Quran quotations, statistics, reasoning and style."""
    from qbm.review.manuscript import checked_options, review_file
    from qbm.review.models import chosen_layers
    from qbm_api.cli.terminal import review as terminal

    settings, cancel, aside = load_settings(), Event(), console(stderr=True)
    options = checked_options(tier=tier.value, domain_hint=domain_hint, model=model, web=web)
    hosts = [str(urlsplit(layer.server).hostname) for layer in chosen_layers(settings, options)]
    if hosts:
        aside.print(f"This review sends the manuscript's text to {' and '.join(hosts)}.")
        # Other threads hold the open requests, and would outlive an interrupt.
        signal.signal(signal.SIGINT, lambda *_: cancel.set())
    report = review_file(
        file,
        options,
        {"html": html, "docx": docx},
        settings,
        progress=partial(terminal.progress, aside) if hosts else lambda _: None,
        cancel=cancel,
    )
    if as_json:
        sys.stdout.buffer.write(report.model_dump_json(indent=2).encode() + b"\n")
    else:
        terminal.findings(console(), report)
    for written in filter(None, (html, docx)):
        aside.print(f"Wrote {written}")

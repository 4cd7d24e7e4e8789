"""The command that reviews a manuscript."""

import signal
from functools import partial
from pathlib import Path
from threading import Event
from typing import Annotated, Literal
from urllib.parse import urlsplit

import typer

from qbm.errors import QbmError
from qbm.messages import say
from qbm_api.cli.common import AsJson, console, load_settings, print_result

commands = typer.Typer()


@commands.command()
def review(
    file: Annotated[Path, typer.Argument(help="A .docx, .pdf, .md or .txt file.")],
    docx: Annotated[
        Path | None, typer.Option(help="Write it here with comments and tracked changes.")
    ] = None,
    html: Annotated[Path | None, typer.Option(help="Write the review as a page here.")] = None,
    tier: Annotated[
        Literal["standard", "deep"],
        typer.Option(help="`deep` asks larger models for more. It needs a model."),
    ] = "standard",
    domain_hint: Annotated[str | None, typer.Option(help="The manuscript's field.")] = None,
    model: Annotated[
        bool | None,
        typer.Option(help="Have a language model read it. By default, if one is configured."),
    ] = None,
    web: Annotated[bool, typer.Option("--web", help="Send its claims to Perplexity.")] = False,
    as_json: AsJson = False,
) -> None:
    """Review a manuscript: its Quran quotations, statistics, reasoning and style."""
    from qbm.review.manuscript import review_file
    from qbm.review.models import chosen_layers
    from qbm.review.options import Options
    from qbm.validation import validating
    from qbm_api.cli.terminal import review as terminal

    settings, cancel, aside = load_settings(), Event(), console(stderr=True)
    with validating():
        options = Options(tier=tier, domain_hint=domain_hint, model=model, web=web)
    hosts = [str(urlsplit(layer.server).hostname) for layer in chosen_layers(settings, options)]
    if hosts:
        aside.print(f"This review sends the manuscript's text to {' and '.join(hosts)}.")

    def interrupt(*_: object) -> None:
        cancel.set()  # The review's other threads would outlive the interrupt.
        raise KeyboardInterrupt

    signal.signal(signal.SIGINT, interrupt)
    report = review_file(
        file,
        options,
        {"html": html, "docx": docx},
        settings,
        progress=partial(terminal.progress, aside) if hosts else lambda _: None,
        cancel=cancel,
    )
    print_result(report, as_json, terminal.findings)
    for written in filter(None, (html, docx)):
        aside.print(f"Wrote {written}")
    if report.failed_agents:
        raise QbmError(say("job-cause-incomplete"))

"""``python -m scripts.desk``, from the root of a checkout."""

import sys
from collections.abc import Iterable
from typing import Annotated

import typer

from qbm_loaders.ledger.verdicts import (
    ContextVerdict,
    CounselVerdict,
    MentionVerdict,
    RelationVerdict,
)
from scripts.desk import cues, proposals, record, rereading, sheets

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)


def _show(lines: Iterable[str]) -> None:
    print(*lines, sep="\n")


@app.command()
def lemmas(roots: list[str]) -> None:
    """The lemmas of roots, with counts."""
    _show(sheets.lemmas(roots))


@app.command()
def unread(entities: list[str], width: int = 6) -> None:
    """The occurrences of entities' lemmas that await a verdict."""
    _show(sheets.unread(entities, width))


@app.command()
def verses(references: list[str]) -> None:
    """Verses, ranges, or whole surahs by number."""
    _show(sheets.verses(references))


@app.command()
def grep(patterns: list[str]) -> None:
    """The verses whose normalised modern spelling matches a regular expression."""
    for pattern in patterns:
        _show([f"# {pattern}", *sheets.verses_matching(pattern)])


@app.command()
def comments(source: str, places: list[str]) -> None:
    """A commentary on some verses, or some of its chunks."""
    _show(sheets.comments(source, places))


@app.command()
def grep_comments(source: str, patterns: list[str], width: int = 8) -> None:
    """Passages of a commentary. ENTITY=PATTERN passes over the verses judged for that entity."""
    for pattern in patterns:
        entity, _, expression = pattern.rpartition("=")
        _show([f"# {pattern}", *sheets.comments_matching(source, expression, width, entity)])


@app.command("cues")
def unread_cues(source: str, width: int = 4) -> None:
    """The passages of a commentary where a cue proposes a relation that awaits a verdict."""
    _show(cues.unread(source, width))


@app.command("proposals")
def unread_proposals(width: int = 12) -> None:
    """The words of the Quran where a construction proposes a relation that awaits a verdict."""
    _show(proposals.unread(width))


@app.command()
def stated(surahs: Annotated[list[int] | None, typer.Argument()] = None) -> None:
    """The relations accepted from the Quran, or from some surahs, with their words."""
    _show(proposals.stated(surahs or []))


@app.command()
def mentions() -> None:
    """Record verdicts on mentions from standard input."""
    _show(record.record(MentionVerdict, record.mention, sys.stdin))


@app.command()
def relations() -> None:
    """Record verdicts on relations from standard input."""
    _show(record.record(RelationVerdict, record.relation, sys.stdin))


@app.command()
def counsel() -> None:
    """Record counsel from standard input."""
    _show(record.record(CounselVerdict, record.counsel, sys.stdin))


@app.command()
def rows(ledger: str, files: list[str], width: int = 8) -> None:
    """The accepted rows of mentions, relations or counsel, in context, each under its handle."""
    _show(rereading.rows(ledger, files, width))


@app.command()
def amend(ledger: str) -> None:
    """Change rows, named by their handles, from standard input."""
    _show(rereading.amend(ledger, sys.stdin))


@app.command()
def contexts() -> None:
    """Record contexts from standard input."""
    _show(record.record(ContextVerdict, record.context, sys.stdin))


app()

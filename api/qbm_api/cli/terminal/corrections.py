"""Verdicts, imports and imported claims, for a terminal."""

from collections.abc import Sequence
from typing import get_args

from rich.console import Console

from qbm.graph.claim import LINK
from qbm.graph.intake.corpus import Anchor
from qbm.messages import term
from qbm.registry.relations import EdgeType
from qbm_api.cli.terminal.lines import one_line
from qbm_api.cli.terminal.texts import name, place
from qbm_loaders.curation.curator import ListedVerdict
from qbm_loaders.curation.imports.report import ImportReport, ListedClaim, ReportedRow

_QUOTATIONS_SHOWN = 5


def show_verdicts(out: Console, verdicts: Sequence[ListedVerdict]) -> None:
    if not verdicts:
        out.print("There are no verdicts.")
    for verdict in verdicts:
        out.print(f"{verdict.id}  {verdict.action}  {_in_words(*verdict.claim)}", style="bold")
        lines = [f"{verdict.state.capitalize()}. {verdict.reason}"]
        lines += [f"{verdict.by}, {verdict.at}. {verdict.note}"]
        lines += [_quoted(reading.words) for reading in verdict.readings[:_QUOTATIONS_SHOWN]]
        if (more := len(verdict.readings) - _QUOTATIONS_SHOWN) > 0:
            lines.append(f"and {more} more")
        _indented(out, lines)


def show_imported(out: Console, claims: Sequence[ListedClaim]) -> None:
    if not claims:
        out.print("There are no imported claims.")
    for claim in claims:
        out.print(f"{claim.id}  {claim.state}  {_in_words(*claim.claim)}", style="bold")
        unlocated = (
            f"{place(claim.text, claim.verses or 'no verse')}: its words are yet to be given"
        )
        origin = ", ".join(filter(None, (claim.file, claim.sheet, f"row {claim.row}")))
        _indented(out, [_quoted(claim.words) if claim.words else unlocated, origin])


def show_import(out: Console, report: ImportReport) -> None:
    for label, rows in (("Row", report.rows), ("Link", report.mentions)):
        for row in rows:
            _show_row(out, label, row)
    for note in report.notes:
        out.print(one_line(f"Note: {note}"), style="dim")
    counts = ", ".join(f"{count:,} {status}" for status, count in report.counts.items())
    out.print(one_line(f"{report.file}: {counts or 'no rows'}."), style="bold")
    out.print(f"New claims that wait: {report.added:,}. `qbm curate imports` lists them.")


def _show_row(out: Console, label: str, row: ReportedRow) -> None:
    where = f"{row.sheet}, {label.lower()}" if row.sheet else label
    claim = _in_words(row.source, row.relation, row.target)
    out.print(one_line(f"{where} {row.row}  {row.status}  {claim}"), style="bold")
    states = {None: "", "in_graph": "The graph has it already."}
    _indented(
        out,
        [f"{e.reason} {states.get(e.state, f'{e.claim_id}: {e.state}.')}" for e in row.evidence],
    )


def _in_words(source: str, relation: str, target: str) -> str:
    """What a row has that QBM does not know stays as it was written."""
    verb = term("relation", relation) if relation in get_args(EdgeType) else relation
    return f"{name(source)} {'in' if relation == LINK else verb} {name(target)}"


def _quoted(words: Sequence[Anchor]) -> str:
    return " ".join(f"{one.quote} ({place(one.source, one.verse_key)})" for one in words)


def _indented(out: Console, lines: Sequence[str]) -> None:
    out.print("\n".join(f"  {one_line(line)}".rstrip() for line in lines))

"""The report on a manuscript."""

from rich.console import Console

from qbm.review.findings import SEVERITIES, Finding, Report
from qbm.review.output import remarks
from qbm.review.pipeline import Progress
from qbm_api.cli.terminal.lines import one_line
from qbm_api.cli.terminal.texts import heading

_COLOURS = {"critical": "bold red", "major": "red", "minor": "yellow", "suggestion": "blue"}
_LONGEST_QUOTE = 200


def findings(out: Console, report: Report) -> None:
    manuscript = report.manuscript
    out.print(one_line(manuscript.title or manuscript.name), style="bold")
    groups = {s: [f for f in report.findings if f.severity == s] for s in SEVERITIES}
    counts = ", ".join(f"{len(group)} {severity}" for severity, group in groups.items() if group)
    found = counts or ("none in what could be checked" if report.failed_agents else "none")
    state = "The review is incomplete. " if report.failed_agents else ""
    out.print(f"{manuscript.words:,} words. {state}Findings: {found}.")
    if report.checked:
        out.print(f"Checked: {remarks.checked(report)}.")
    for failure in remarks.failures(report):
        out.print(failure, style="bold red")
    for severity, group in groups.items():
        if group:
            heading(out, severity.capitalize())
        for finding in group:
            _finding(out, finding)
    for note in remarks.notes(report):
        out.print(f"Note: {note}", style="dim")


def progress(out: Console, step: Progress) -> None:
    if step.status != "started":
        out.print(f"The {remarks.agent_name(step.agent)} {step.status}.", style="dim")


def _finding(out: Console, finding: Finding) -> None:
    first, *others = finding.anchors
    out.print(f"{finding.id}  {one_line(finding.title)}", style=_COLOURS[finding.severity])
    out.print(
        f"    {first.sentence_id}  {one_line(first.quoted_text, _LONGEST_QUOTE)}", style="cyan"
    )
    out.print(f"    {one_line(finding.description)}")
    if edit := finding.proposed_edit:
        old = one_line(edit.anchor.quoted_text, _LONGEST_QUOTE)
        out.print(f"    Change: {old}\n    To:     {one_line(edit.new_text)}", style="green")
    for label, items in (
        ("See also", [anchor.sentence_id for anchor in others]),
        ("Sources", remarks.sources(finding)),
        ("Written by", [finding.metadata["model"]] if "model" in finding.metadata else []),
        ("Its edit conflicts with", finding.conflicts_with),
    ):
        if items:
            out.print(f"    {label}: {one_line('; '.join(dict.fromkeys(items)))}", style="dim")
    out.print()

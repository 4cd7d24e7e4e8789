"""Checked answers, and comparisons."""

from collections import Counter
from collections.abc import Iterable, Sequence

from rich.console import Console
from rich.table import Table

from qbm.verifier.claims import CheckedClaim
from qbm.verifier.comparison.scoring import Comparison
from qbm.verifier.pipeline import Checked, kind
from qbm.verifier.quotations import Quotation
from qbm.verifier.verification import Judged
from qbm_api.cli.terminal.lines import one_line

_STYLES = {
    "correct": "green",
    "supported": "green",
    "incorrect": "bold red",
    "contradicted": "bold red",
}


def answers(out: Console, checked: Sequence[Checked], fail_under: float) -> None:
    for one in checked:
        found = one.report.answer
        out.print(one_line(one.answer.name), style="bold")
        for finding in found.findings:
            label = f"  line {one.line(finding)}: {finding.verdict} {kind(finding)}: "
            out.print(label, style=_STYLES.get(finding.verdict, "yellow"), end="")
            out.print(one_line(finding.text))
            for detail in _details(finding):
                out.print(f"    {one_line(detail)}")
        for name, signal in found.signals.items():
            out.print(f"  {name.replace('_', ' '):20} {signal.score}  {signal.notes}")
        under = f", under {fail_under:g}" * (found.overall_score < fail_under)
        out.print(f"  Score {found.overall_score:.1f} of 5{under}. Faults: {len(found.faults)}.\n")
    counts = Counter(one.outcome(fail_under) for one in checked)
    unverified = f", {counts['unverified']} unverified" * bool(counts["unverified"])
    out.print(f"{counts['pass']} passed, {counts['fail']} failed{unverified}.", style="bold")
    _notes(out, (note for one in checked for note in one.report.limitations))


def _details(finding: Judged) -> list[str]:
    details = [finding.explanation]
    if isinstance(finding, CheckedClaim):
        details += [evidence.quote for evidence in finding.evidence[:1]]
    elif isinstance(finding, Quotation):
        if right := finding.correction:
            details.append(f"{right.reference} has: {right.modern}")
        details += [f"Warning: {finding.warning}"] * bool(finding.warning)
        if finding.verdict != "correct":
            details += (f"{passage.label} has: {passage.text}" for passage in finding.passages[:2])
    elif finding.correction:
        details.append(f"It should be {finding.correction}.")
    return details


def comparison(out: Console, report: Comparison) -> None:
    out.print(f"{one_line(report.origin)}. Pairs: {len(report.pairs)}.\n", style="bold")
    table = Table("Mean", box=None, pad_edge=False)
    for title in ("Baseline", "Grounded", "Difference", "Higher", "Lower", "p"):
        table.add_column(title, justify="right")
    for name, row in report.measures.items():
        means = f"{row.baseline:.2f}", f"{row.grounded:.2f}", f"{row.difference:+.2f}"
        table.add_row(name, *means, str(row.higher), str(row.lower), f"{row.p_value:.2g}")
    out.print(table)
    out.print()
    for scored in report.pairs:
        scores = f"{scored.baseline.overall_score:.1f} to {scored.grounded.overall_score:.1f}"
        out.print(f"{scores}  {one_line(scored.pair.question or scored.pair.id)}")
        for name in scored.false_positives:
            out.print(f"    false positive: the baseline shows {name}", style="yellow")
        for name in scored.false_negatives:
            out.print(f"    false negative: the grounded answer lacks {name}", style="yellow")
        for side, found in (("baseline", scored.baseline), ("grounded", scored.grounded)):
            for fault in found.faults:
                what = f"{fault.verdict} {kind(fault)} in the {side} answer"
                out.print(f"    {what}: {one_line(fault.text)}", style="red")
    out.print()
    _notes(out, ["p is from Wilcoxon's signed-rank test, two-sided.", *report.limitations])


def _notes(out: Console, notes: Iterable[str]) -> None:
    for note in dict.fromkeys(notes):
        out.print(f"Note: {note}", style="dim")

"""The answer to a question."""

from rich.console import Console

from qbm.questions.model import MasteryAnswer
from qbm_api.cli.terminal.texts import heading, name, quoted

_VERSES = 10


def answer(out: Console, found: MasteryAnswer) -> None:
    about = f": {', '.join(map(name, found.entities))}" if found.entities else ""
    out.print(found.status.replace("_", " ").capitalize() + about, style="bold")
    for claim in found.claims:
        out.print(f"\n{claim.text}")
        for ref in claim.evidence_refs[: max(len(claim.edge_ids), 1)]:
            out.print(f"    {quoted(ref)}", style="cyan")
            if ref.verse_translation:
                out.print(f"    {ref.verse_translation}", style="dim")
    if found.verse_keys:
        heading(out, "Verses")
        out.print("  " + ", ".join(found.verse_keys[:_VERSES]))

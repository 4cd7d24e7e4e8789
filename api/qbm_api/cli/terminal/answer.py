"""The answer to a question."""

from rich.console import Console

from qbm.questions.claims import VERSE_RULE
from qbm.questions.model import MasteryAnswer
from qbm_api.cli.terminal.texts import heading, quoted

_VERSES, _RELATED = 10, 5


def answer(out: Console, found: MasteryAnswer) -> None:
    if not found.needs_care:
        out.print(f"{found.status.replace('_', ' ').capitalize()}. {found.read_as}", style="bold")
    for claim in found.claims:
        out.print("" if VERSE_RULE in claim.rule_ids else f"\n{claim.text}")
        for ref in claim.evidence_refs[: max(len(claim.edge_ids), 1)]:
            out.print(f"    {quoted(ref)}", style="cyan")
            if ref.verse_translation:
                out.print(f"    {ref.verse_translation}", style="dim")
    if found.verse_keys:
        heading(out, "Verses")
        out.print("  " + ", ".join(found.verse_keys[:_VERSES]))
    elif found.related_verses:
        heading(out, "Search results, which are not an answer")
        for verse in found.related_verses[:_RELATED]:
            out.print(f"  {verse.verse_key}  {verse.text}", style="cyan")
            if found.language == "en":
                out.print(f"    {verse.translation}", style="dim")

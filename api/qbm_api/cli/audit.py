"""``qbm audit``."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from qbm_api.cli.common import AsJson, current_snapshot, print_json

commands = typer.Typer()
Count = Annotated[int, typer.Option(min=0, help="How many to draw.")]


@commands.command()
def audit(
    seed: int = 1,
    links: Count = 200,
    edges: Count = 200,
    contexts: Count = 0,
    comments: Count = 0,
    act_links: Count = 0,
    act_edges: Count = 0,
    counsel: Count = 0,
    scopes: Count = 0,
    stances: Count = 0,
    doers: Count = 0,
    differences: Count = 0,
    score: Annotated[Path | None, typer.Option(help="Score this judged sheet instead.")] = None,
    xlsx: Annotated[bool, typer.Option("--xlsx", help="Print a workbook, for Excel.")] = False,
    as_json: AsJson = False,
) -> None:
    """Print a seeded sample to judge, as CSV; or score a judged one."""
    if score:
        _score(score, as_json)
        return

    from qbm.spreadsheets import csv_bytes, xlsx_bytes
    from qbm_api.release.audit.sample import SampleRow, draw

    counts = {"link": links, "edge": edges, "context": contexts, "comment": comments}
    counts |= {"act_link": act_links, "act_edge": act_edges, "counsel": counsel, "scope": scopes}
    counts |= {"stance": stances, "doer": doers, "difference": differences}
    with current_snapshot() as snapshot:
        items = draw(snapshot, seed, counts)
    if as_json:
        print_json(items)
    else:
        table = list(SampleRow.__annotations__), (list(item.values()) for item in items)
        sys.stdout.buffer.write(xlsx_bytes({"sample": table}) if xlsx else csv_bytes(*table))


def _score(sheet: Path, as_json: bool) -> None:
    from qbm_api.release.audit.score import score

    scored = score(sheet)
    if as_json:
        print_json(scored)
        return
    for row in scored.figures:
        print(
            f"{row.kind:<12}{row.rule_id:<24}{row.right:>4}/{row.judged:<4} {row.precision:>6.1%}"
            f"  (95% interval {row.low:.1%} to {row.high:.1%})"
        )
    if scored.unjudged:
        print(f"{scored.unjudged} rows have no verdict, and are not counted.")

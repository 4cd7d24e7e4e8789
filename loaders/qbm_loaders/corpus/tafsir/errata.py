"""Known faults of the digital texts. Marking them moves no offset, so every address holds."""

from dataclasses import replace
from functools import cache
from pathlib import Path

from qbm.errors import ContractError
from qbm.graph.commentary import Chunk, Erratum
from qbm.tables import read_table

ESCAPED_QUOTE, PLAIN_QUOTE = '\\"', '\u200f"'
"""Al-Sa'di's file escapes its quotation marks twice. A right-to-left mark, which cannot be seen,
takes the place of the backslash. No upstream text has one before a quotation mark."""


def with_errata(chunk: Chunk) -> Chunk:
    """The same whether the chunk comes from its file or from a store of any version."""
    rows = _ledger().get((chunk.source, chunk.entry_key), [])
    errata = tuple(erratum for row in rows if (erratum := _erratum(chunk, row)))
    return replace(
        chunk,
        text=chunk.text.replace(ESCAPED_QUOTE, PLAIN_QUOTE),
        truncated=chunk.truncated or any(erratum.kind == "fragment" for erratum in errata),
        errata=errata,
    )


def _erratum(chunk: Chunk, row: dict[str, str]) -> Erratum | None:
    if row["kind"] == "fragment":
        return Erratum(kind="fragment", char_start=0, char_end=len(chunk.text))
    start, printed = int(row["offset"]) - chunk.entry_start, row["printed"]
    if not 0 <= start < len(chunk.text):
        return None
    if not chunk.text.startswith(printed, start):
        raise ContractError(f"errata.tsv: {chunk.id} does not have {printed} at {row['offset']}.")
    end = start + len(printed)
    return Erratum(
        kind="misprint", char_start=start, char_end=end, printed=printed, reads=row["reads"]
    )


@cache
def _ledger() -> dict[tuple[str, str], list[dict[str, str]]]:
    by_entry: dict[tuple[str, str], list[dict[str, str]]] = {}
    for row in read_table(Path(__file__).with_suffix(".tsv")):
        by_entry.setdefault((row["source"], row["entry"]), []).append(row)
    return by_entry

"""Shows rows that are already in a ledger, and amends them by a short handle."""

from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import Any

from qbm.errors import QbmError
from qbm.hashing import content_hash
from qbm_loaders.corpus.quran import read_quran
from qbm_loaders.ledger.address import Address, WordSpan
from qbm_loaders.ledger.verdicts import CounselVerdict, MentionVerdict, RelationVerdict, Verdict
from scripts.desk import record
from scripts.desk.locate import chunks, entity_id
from scripts.desk.sheets import bare, in_context

LEDGERS: dict[str, Any] = {
    "mentions": MentionVerdict,
    "relations": RelationVerdict,
    "counsel": CounselVerdict,
}
_HIDDEN = {"address", "rule_id", "commentary", "entity"}


def handle(verdict: Verdict) -> str:
    return content_hash([verdict.file, str(verdict.subject)])[:8]


def words_at(address: Address, width: int) -> str:
    """The words between brackets, among their neighbours."""
    if isinstance(address, WordSpan):
        if address.ayah == address.last_ayah:
            return bare(in_context(address, width))
        keys = (f"{address.surah}:{ayah}" for ayah in range(address.ayah, address.last_ayah + 1))
        return f"{address} [{' * '.join(bare(read_quran()[key].modern) for key in keys)}]"
    for chunk in chunks(address.source).values():
        start, end = address.start - chunk.entry_start, address.end - chunk.entry_start
        if chunk.entry_key == address.entry_key and 0 <= start < end <= len(chunk.text):
            before, after = chunk.text[:start].split()[-width:], chunk.text[end:].split()[:width]
            return bare(" ".join([chunk.id, *before, f"[{chunk.text[start:end]}]", *after]))
    raise QbmError(f"No chunk holds {address}.")


def rows(ledger: str, files: list[str], width: int) -> Iterator[str]:
    for pattern in files:
        accepted = (
            row
            for row in LEDGERS[ledger].read(pattern)
            if getattr(row, "verdict", "stated") in ("direct", "indirect", "stated")
        )
        for file, in_file in groupby(accepted, lambda row: row.file):
            yield f"@{file}"
            for address, here in groupby(in_file, lambda row: row.address):
                yield words_at(address, width)
                for row in here:
                    cells = (str(v) for name, v in row if v and name not in _HIDDEN)
                    yield f" {handle(row)} {' '.join(c for c in cells if c != 'stated')}"


def amend(ledger: str, lines: Iterable[str]) -> Iterator[str]:
    """Each line is ``HANDLE HANDLE … | change | change``."""
    kind = LEDGERS[ledger]
    held = {handle(row): row for row in kind.read()}

    def amended(_: str, cells: list[str]) -> Iterator[Any]:
        for row in (held[name] for name in cells[0].split()):
            fields, moved = dict(row), {}
            for change in filter(None, cells[1:]):
                if change.startswith("to "):
                    moved = _ends(change.split()[1:])
                else:
                    fields |= _changes(kind, change)
            if moved:
                yield kind(**dict(row) | {"verdict": "moved", "moved_to": " ".join(moved.values())})
            yield kind(**fields | moved)

    return record.record(kind, amended, lines)


def _ends(names: list[str]) -> dict[str, str]:
    if len(names) == 1:
        return {"entity": entity_id(names[0])}
    source, edge_type, target = names
    ends = [entity_id(source), entity_id(target)]
    source, target = sorted(ends) if edge_type == "OPPOSITE" else ends
    return {"source": source, "edge_type": edge_type, "target": target}


def _changes(kind: type[Verdict], change: str) -> dict[str, Any]:
    word, _, rest = change.partition(" ")
    if word == "x":
        return {"verdict": rest}
    if word == "with":
        names = filter(None, map(str.strip, rest.split(";")))
        return {"jointly_with": ";".join(map(entity_id, names))}
    if word == "role":
        return {"role": rest}
    fields = record.mention_fields if kind is MentionVerdict else record.scope_fields
    return fields(change.split())

"""The relations that the cues propose in a commentary, and that no verdict has yet decided."""

from collections.abc import Iterator

from qbm.text.arabic import fold
from qbm_loaders.ledger.address import CommentSpan
from qbm_loaders.ledger.proposals.tafsir_cues import candidates
from qbm_loaders.ledger.verdicts import RelationVerdict
from scripts.desk.locate import chunks
from scripts.desk.sheets import bare


def unread(source: str, width: int) -> Iterator[str]:
    """One line for each run of overlapping candidates, with ``width`` words on either side."""
    judged: dict[str, list[CommentSpan]] = {}
    for verdict in RelationVerdict.read(f"{source}/*"):
        if isinstance(verdict.address, CommentSpan):
            judged.setdefault(verdict.address.entry_key, []).append(verdict.address)
    seen = set()
    for chunk in chunks(source).values():
        text, base = chunk.text, chunk.entry_start
        for start, end in _passages(text):
            words = fold(text[start:end])
            if words not in seen and not any(
                span.start < base + end and base + start < span.end
                for span in judged.get(chunk.entry_key, ())
            ):
                before, after = text[:start].split(" "), text[end:].split(" ")
                lead, tail = " ".join(before[-width - 1 :]), " ".join(after[: width + 1])
                yield f"{chunk.id} {bare(lead + text[start:end] + tail)}"
            seen.add(words)


def _passages(text: str) -> list[tuple[int, int]]:
    passages: list[tuple[int, int]] = []
    for start, end in sorted((found.start, found.end) for found in candidates(text)):
        if passages and start < passages[-1][1]:
            start, earlier_end = passages.pop()
            end = max(end, earlier_end)
        passages.append((start, end))
    return passages

"""Fits a tool's reply into a few thousand characters, and says what it left out."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from qbm.messages import say

MOST_CHARACTERS = 7800
_FOR_EACH_PART = 130
"""Its heading, and the line that says what was cut."""


class Part(NamedTuple):
    heading: str
    entries: Sequence[str]
    """Best first, from ``start``."""
    total: int
    start: int = 0
    section: str = ""
    """The argument that asks for this part alone."""


def fitted(opening: str, parts: Iterable[Part], notes: Iterable[str] = ()) -> str:
    """The parts take turns, so that each shows its best. The first has two entries a turn."""
    parts = [part for part in parts if part.total]
    closing = "\n".join(say("tool-note", note=note) for note in dict.fromkeys(notes))
    room = MOST_CHARACTERS - len(opening) - len(closing) - _FOR_EACH_PART * len(parts)
    shown: list[list[str]] = [[] for _ in parts]
    while True:
        before = room
        for at in [0, *range(len(parts))] if parts else ():
            for entry in parts[at].entries[len(shown[at]) :][:1]:
                entry = entry if any(shown) or len(entry) < room else entry[: room - 3] + "…"
                if len(entry) < room:
                    shown[at].append(entry)
                    room -= len(entry) + 1
        if room == before:
            break
    written = (_written(part, entries) for part, entries in zip(parts, shown, strict=True))
    return "\n\n".join(filter(None, [opening, *written, closing]))


def _written(part: Part, entries: list[str]) -> str:
    lines = [f"## {part.heading}", *entries] if part.heading else entries
    if (reached := part.start + len(entries)) < part.total:
        more = f'section="{part.section}", ' * bool(part.section) + f"start={reached}"
        lines = [*lines, say("tool-cut", left=part.total - reached, more=more)]
    return "\n".join(lines)

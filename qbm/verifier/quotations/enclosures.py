"""Pairs the brackets and quotation marks of a text, some of which are never closed."""

import re
from typing import NamedTuple

_CLOSERS = {"“": '”"“', "”": "“”", "«": "»", "{": "}", "(": ")", "[": "]", "﴿": "﴾", "﴾": "﴿"}
_CLOSERS |= {'"': '"”', "'": "'", "‘": "’"}
_MARK = re.compile(r"""["“”«»{}()\[\]﴿﴾]|(?<!\w)['‘]|['’](?!\w)|\n(?:[ \t\r]*\n)?""")
_DEEPEST = 6


class Enclosure(NamedTuple):
    """What stands between two brackets or quotation marks, or after one that is never closed."""

    start: int
    end: int
    opener: str
    closed: bool


def find_enclosures(text: str) -> list[Enclosure]:
    """All of them, an outer one before those inside it."""
    found: list[Enclosure] = []
    stack: list[tuple[str, int]] = []

    def abandon(depth: int, end: int) -> None:
        for opener, start in stack[depth:]:
            line_end = text.find("\n", start, end)
            found.append(Enclosure(start, end if line_end < 0 else line_end, opener, False))
        del stack[depth:]

    for mark in _MARK.finditer(text):
        char, at = mark[0], mark.start()
        if char[0] == "\n":
            if len(char) > 1:
                abandon(0, at)
            continue
        depth = next((d for d in range(len(stack))[::-1] if char in _CLOSERS[stack[d][0]]), None)
        if depth is not None and char in "\"'“﴿﴾" and _opens(text, at, stack[depth][1]):
            abandon(depth, at)
        elif depth is not None:
            abandon(depth + 1, at)
            opener, start = stack.pop()
            found.append(Enclosure(start, at, opener, True))
            continue
        if char in _CLOSERS:
            if len(stack) == _DEEPEST:
                abandon(0, at)
            stack.append((char, at + 1))
    abandon(0, len(text))
    return sorted(found, key=lambda enclosure: (enclosure.start, -enclosure.end))


def _opens(text: str, at: int, opened: int) -> bool:
    """Whether a mark that could close an earlier one rather starts anew."""
    before, after = text[at - 1], text[at + 1 : at + 2]
    if text[max(opened, at - 4) : at].rstrip(" *").endswith(":") and after.strip():
        return after.isalpha() or after in "(*"
    if text.find("\n", opened, at) >= 0 and text[opened] in "\r\n" and text[at] == '"':
        return before not in "\r\n." and not before.isalpha() and after.isalpha()
    return (before.isspace() or before in "*(>") and after.isalpha()

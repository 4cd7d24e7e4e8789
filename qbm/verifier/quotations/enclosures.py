"""Pairs the brackets and quotation marks of a text, some of which are never closed."""

import re
import unicodedata
from collections.abc import Sequence
from typing import NamedTuple

_CLOSERS = {"“": '”"“', "”": "“”", "«": "»", "{": "}", "(": ")", "[": "]", "﴿": "﴾", "﴾": "﴿"}
_CLOSERS |= {'"': '"”', "'": "'", "‘": "’"}
_MARK = re.compile(r"""["“”«»{}()\[\]﴿﴾]|(?<!\w)['‘]|['’](?!\w)|\n(?:[ \t\r]*\n)?""")
_DEEPEST, _AHEAD = 6, 40
_NOTHING_QUOTED = re.compile(r" *(?:$|[،,]|\.(?! ?\.))| +\[")
_ENDS = tuple('”»})]﴾﴿"')
_NUMBERING = re.compile(r"(?<![^\s(])(?:\d+|\w)$")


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

    marks = list(_MARK.finditer(text))
    for next_one, mark in enumerate(marks, 1):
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
        elif _closes(text, at):
            # It is mistyped for the last one's own, unless that is still to come.
            on_its_line = stack and text.find("\n", stack[-1][1], at) < 0
            if on_its_line and not _to_come(stack[-1][0], marks[next_one : next_one + _AHEAD]):
                opener, start = stack.pop()
                found.append(Enclosure(start, at, "﴿" if char in "﴿﴾" else opener, True))
            continue
        # An apostrophe that ends a word, as in "others' gods", opens nothing.
        if char in _CLOSERS and not (char == "'" and text[at - 1 : at].isalpha()):
            if len(stack) == _DEEPEST:
                abandon(0, at)
            stack.append((char, at + 1))
    abandon(0, len(text))
    return sorted(found, key=lambda enclosure: (enclosure.start, -enclosure.end))


def _to_come(opener: str, marks: Sequence[re.Match[str]]) -> bool:
    """Whether the next mark of an opener's own kind, on its line, closes it."""
    own = (mark[0] for mark in marks if mark[0][0] in f"{opener}{_CLOSERS[opener]}\n")
    # A mark that both opens and closes may belong to a later quotation.
    two_way = opener in _CLOSERS[opener] or opener in "﴿﴾"
    following = next((mark[0] for mark in marks) if two_way else own, "\n")
    return following in _CLOSERS[opener]


def _closes(text: str, at: int) -> bool:
    """Whether a mark that matches no earlier one ends some words, and is no "1)" of a list."""
    before, after = text[max(at - 5, 0) : at], text[at + 1 : at + 5]
    if text[at] not in _ENDS or _NUMBERING.search(before):
        return False
    attached = before[-1:].isalpha() or unicodedata.combining(before[-1:] or " ")
    ends_words = attached and not after[:1].isalpha()
    return text[at] not in _CLOSERS or bool(ends_words) or bool(_NOTHING_QUOTED.match(after))


def _opens(text: str, at: int, opened: int) -> bool:
    """Whether a mark that could close an earlier one rather starts anew."""
    before, after = text[at - 1], text[at + 1 : at + 2]
    if text[max(opened, at - 4) : at].rstrip(" *").endswith(":") and after.strip():
        return after.isalpha() or after in "(*"
    if text.find("\n", opened, at) >= 0 and text[opened] in "\r\n" and text[at] == '"':
        return before not in "\r\n." and not before.isalpha() and after.isalpha()
    return (before.isspace() or before in "*(>") and after.isalpha()

"""Highlights in a text that is otherwise left exactly as it is."""

from collections.abc import Iterable
from itertools import groupby
from typing import Protocol
from unicodedata import category

from markupsafe import Markup

CONTEXT_CHARACTERS = 220


class Located(Protocol):
    @property
    def char_start(self) -> int: ...
    @property
    def char_end(self) -> int: ...


def marked(text: str, spans: Iterable[Located]) -> Markup:
    """Where spans overlap, the later one shows. A span's verdict, if it has one, is its class."""
    return _written(text, _kinds(text, spans))


def excerpt(text: str, spans: Iterable[Located]) -> Markup:
    """As ``marked``, but only the first span and the whole words around it."""
    spans = list(spans)
    first, last = (spans[0].char_start, spans[0].char_end) if spans else (0, 0)
    start = text.rfind(" ", 0, max(first - CONTEXT_CHARACTERS, 0)) + 1
    end = text.find(" ", last + CONTEXT_CHARACTERS)
    end = len(text) if end < 0 else end
    shown = _written(text[start:end], _kinds(text, spans)[start:end])
    return ("… " if start else "") + shown + (" …" if end < len(text) else "")


def _kinds(text: str, spans: Iterable[Located]) -> list[str]:
    kinds = [""] * len(text)
    for span in spans:
        covered = slice(span.char_start, span.char_end)
        kinds[covered] = [getattr(span, "verdict", "cited")] * len(kinds[covered])
    # A vowel that is parted from its letter would be drawn on a dotted circle.
    for at in range(1, len(text)):
        if kinds[at] != kinds[at - 1] and category(text[at]) == "Mn":
            kinds[at] = kinds[at - 1]
    return kinds


def _written(text: str, kinds: list[str]) -> Markup:
    pieces, at = [], 0
    for kind, run in groupby(kinds):
        piece = text[at : (at := at + len(list(run)))]
        pieces.append(Markup('<mark class="{}">{}</mark>').format(kind, piece) if kind else piece)
    return Markup().join(pieces)

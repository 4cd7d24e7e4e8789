"""Cutting commentary into slices that end where sentences do."""

import re
from bisect import bisect_right
from itertools import pairwise

from qbm.graph.commentary import PAGE_MARK

Span = tuple[int, int]

TARGET = 750
LIMIT = 1800
_SHORTEST = 200

_LETTER = re.compile(r"[^\W\d_ـ]")
_QUOTATION = re.compile(r"\{[^{}]{1,900}\}|\([^()]{1,900}\)|«[^«»]{1,900}»|\[[^\[\]]{1,900}\]")
_QUOTE_MARK = re.compile('"+')
# Line breaks were deleted upstream, so no space need follow a full stop. Closing brackets,
# a footnote's number and a row of stars stay with the sentence before them.
_SENTENCE_END = re.compile(
    r"""(?:[.؟?!\n]|\*\ \*\ \*)
        (?:[\s\u200f]*(?:[.؟?!)}»\]،,؛]|\*\ \*\ \*|\(\d+\))|\\?"+(?=[\s.]|$))*""",
    re.VERBOSE,
)
# Ibn Kathir's text runs on for pages without a stop, but these words open a new report.
_REPORT_START = re.compile(r" (?=(?:وقال|وقوله|وروى|وقد روى|ورواه|وهكذا رواه|ثم قال) )")
_CLAUSE_END = re.compile("[،,؛]|(?<!&);| (?=«)")
_WORD_END = re.compile(r"\s+")

# What a cut costs, in characters of distance from the target length.
_INSIDE_QUOTATION = 2500
_CUTS = ((_SENTENCE_END, 0), (_REPORT_START, 600), (_CLAUSE_END, 1200), (_WORD_END, 2000))


def split(text: str, start: int, end: int) -> list[Span]:
    """Ordered spans that cover the words of ``text[start:end]``, none longer than ``LIMIT``."""
    cuts = [start]
    quotations = _quotations(text, start, end) if end - start > TARGET + _SHORTEST else []
    while end - cuts[-1] > TARGET + _SHORTEST:
        cuts.append(_next_cut(text, cuts[-1], end, quotations))
    spans = (_trim(text, *span) for span in pairwise([*cuts, end]))
    return [span for span in spans if _LETTER.search(PAGE_MARK.sub("", text[slice(*span)]))]


def _quotations(text: str, start: int, end: int) -> list[int]:
    """The edges of quotations and page marks: an odd number of them lie before a point inside."""
    spans = [m.span() for mark in (_QUOTATION, PAGE_MARK) for m in mark.finditer(text, start, end)]
    # A straight quote does not say whether it opens, and many lack a partner. After a colon it
    # does open, and the next one closes it.
    for opening, closing in pairwise(_QUOTE_MARK.finditer(text, start, end)):
        before = text[max(start, opening.start() - 4) : opening.start()].rstrip(" \\\u200f")
        if before.endswith(":") and closing.start() - opening.end() < 900:
            spans.append((opening.start(), closing.end()))
    edges: list[int] = []
    for opens, closes in sorted(spans):
        if edges and opens < edges[-1]:
            edges[-1] = max(edges[-1], closes)
        else:
            edges += [opens + 1, closes]
    return edges


def _next_cut(text: str, start: int, end: int, quotations: list[int]) -> int:
    """The cheapest place to end the chunk that begins at ``start``."""
    last = min(start + LIMIT, end - _SHORTEST)
    best = (end - start - TARGET, end) if end - start <= LIMIT else (10 * LIMIT, last)
    for pattern, penalty in _CUTS:
        if best[0] <= penalty:
            break
        for match in pattern.finditer(text, start + _SHORTEST, min(end, last + _SHORTEST)):
            cut = match.end()
            if cut > last or cut - start - TARGET > best[0]:
                break
            inside = bisect_right(quotations, cut) % 2
            best = min(
                best, (abs(cut - start - TARGET) + penalty + inside * _INSIDE_QUOTATION, cut)
            )
    return best[1]


def _trim(text: str, start: int, end: int) -> Span:
    piece = text[start:end]
    return end - len(piece.lstrip()), start + len(piece.rstrip())

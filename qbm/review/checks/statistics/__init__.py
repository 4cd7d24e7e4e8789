"""Recomputes p-values from their tests, and accounts for every one that it cannot."""

import re
from collections.abc import Iterator, Sequence

from qbm.cancellation import watched
from qbm.messages import listed, say
from qbm.review.checks.drafts import draft
from qbm.review.checks.statistics.inline import ALPHA, read_figures, read_tests
from qbm.review.checks.statistics.model import Figure, PlacedTest, Test, is_impossible
from qbm.review.checks.statistics.tables import read_p_cells, read_tables
from qbm.review.document import Document, Paragraph
from qbm.review.findings import DOUBTFUL, Finding, TextAnchor, neighbours
from qbm.review.grounding import anchor
from qbm.review.tasks import Contribution
from qbm.review.wording import digits_like, mentions
from qbm.text.arabic import fold

_SMALLEST_P = 0.001
_SYMBOLS = {"chi2": "χ²"}
_REACH = 600


def find_tests(document: Document) -> list[PlacedTest]:
    found = []
    for paragraph in document.paragraphs:
        for test, span, p_span in watched(read_tests(paragraph.text)):
            p = anchor(paragraph, *p_span) if p_span else None
            found.append(PlacedTest(test, anchor(paragraph, *span), p, _around(paragraph, *span)))
    found += read_tables(document.paragraphs)
    return sorted(found, key=lambda placed: document.order[placed.statistic.paragraph_id])


def check_statistics(document: Document, found: Sequence[PlacedTest]) -> Contribution:
    tests = [placed for placed in found if placed.test.can_be_recomputed]
    drafts, unread = list(_check_tests(document, tests)), []
    figures = list(_figures(document, found))
    places = [where for _, _, where in figures]
    places += [where for placed in tests for where in (placed.statistic, placed.p) if where]
    overlapping = neighbours(dict(enumerate(places)))
    for n, (name, figure, where) in enumerate(figures):
        if name == "p" and any(other >= len(figures) for other in overlapping[n]):
            continue  # It was recomputed.
        if figure and is_impossible(name, figure):
            kind = name if name in ("p", "r") else "r" if name == "rs" else "statistic"
            drafts.append(draft(f"impossible_{kind}", where, words=where.quoted_text))
        elif name == "p":
            unread.append(document.paragraph(where.paragraph_id).place)
    note = say("checks-unchecked-p", count=len(unread), places=listed(dict.fromkeys(unread)))
    return Contribution(drafts, checked={"p_values": len(tests)}, limitations=[note] * bool(unread))


def _figures(
    document: Document, tests: Sequence[PlacedTest]
) -> Iterator[tuple[str, Figure | None, TextAnchor]]:
    """Every p-value and statistic, whether or not it is part of a whole test."""
    for paragraph in watched(document.paragraphs):
        for name, figure, span in read_figures(paragraph.text):
            yield name, figure, anchor(paragraph, *span)
    yield from read_p_cells(document.paragraphs)
    for placed in filter(_in_table, tests):
        yield placed.test.kind, placed.test.statistic, placed.statistic


def _in_table(placed: PlacedTest) -> bool:
    return placed.p is not None and placed.p.paragraph_id != placed.statistic.paragraph_id


def _check_tests(document: Document, tests: Sequence[PlacedTest]) -> Iterator[Finding]:
    """What a sentence without a test says of tails or corrections may hold for any test."""
    doubtful = [placed for placed in watched(tests) if not placed.test.fits()]
    general = _general_remarks(document) if doubtful else set()
    yield from filter(None, (_judged(placed, general) for placed in doubtful))
    for test, _, p, *_ in tests:
        if p and test.p.value == 0 and test.fits():
            yield draft("p_zero", p, edit=(p, _written(0, p.quoted_text)))


def _around(paragraph: Paragraph, start: int, end: int) -> str:
    first, last = paragraph.sentence_at(start), paragraph.sentence_at(end - 1)
    return fold(paragraph.text[max(first.start, start - _REACH) : min(last.end, end + _REACH)])


def _general_remarks(document: Document) -> set[str]:
    texts = (s.text for p in document.paragraphs if p.role != "references" for s in p.sentences)
    said = fold(" ".join(text for text in watched(texts) if not read_tests(text)))
    return {cue for cue in ("one_tailed", "correction") if mentions(cue, said)}


def _judged(placed: PlacedTest, general: set[str]) -> Finding | None:
    test, said, p = placed.test, placed.said, placed.p
    either_way = test.is_signed and not mentions("two_tailed", said)
    one_tailed = mentions("one_tailed", said) or (either_way and "one_tailed" in general)
    halved = test.may_be_one_tailed and test.fits(tails=1)
    larger = test.p_range[1] < test.p.value <= 1
    if (halved and one_tailed) or (larger and mentions("correction", said)):
        return None
    computed = test.p_at(test.statistic.value)
    if test.may_be_one_tailed and mentions("one_tailed", said):
        computed /= 2
    explained = mentions("inexact", said) or (larger and "correction" in general)
    decides = _is_significant(test) not in (None, computed < ALPHA) or test.p.value > 1
    check = "p_one_tailed" if halved and either_way else "p_decision" if decides else "p_value"
    sure = placed.certain and not explained
    exact = sure and test.statistic.sign == "=" and not test.is_approximate
    return draft(
        check,
        *([p] if p and _in_table(placed) else []),
        placed.statistic,
        edit=(p, _written(computed, p.quoted_text)) if p and exact else None,
        severity=("major" if decides else None) if sure else "minor",
        confidence=None if sure else DOUBTFUL,
        metadata={"reported_p": test.p.value, "computed_p": float(f"{computed:.4g}")},
        test=_label(test),
        computed=_written(computed, "= .000"),
        reported=f"{test.p.sign} {test.p.value:g}",
    )


def _is_significant(test: Test) -> bool | None:
    """What the reported p-value says at the usual level, if it says either."""
    value, sign = test.p.value, test.p.sign
    if sign == "=":
        return None if value == ALPHA else value < ALPHA
    if sign == "<":
        return True if value <= ALPHA else None
    return False if value >= ALPHA else None


def _label(test: Test) -> str:
    degrees = f"({', '.join(f'{df:g}' for df in test.degrees)})" if test.degrees else ""
    name = _SYMBOLS.get(test.kind, test.kind)
    return f"{name}{degrees} {test.statistic.sign} {test.statistic.value:g}"


def _written(p: float, like: str) -> str:
    """A p-value with the digits, the decimal mark and the spacing of another."""
    number = f"{max(p, _SMALLEST_P):.3f}"
    if not re.search(r"\d[.,٫·]", like):
        number = number.removeprefix("0")
    if mark := re.search("[,٫·]", like):
        number = number.replace(".", mark[0])
    number, signed = digits_like(like, number), re.match(r"[=<>≤≥]+(\s*)", like)
    if p < _SMALLEST_P:
        return f"<{signed[1] if signed else ' '}{number}"
    return f"={signed[1]}{number}" if signed else number

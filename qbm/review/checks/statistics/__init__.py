"""Recomputes p-values from the reported t, F, r, χ² and z."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from qbm.review.checks.drafts import draft
from qbm.review.checks.statistics.inline import ALPHA, read_tests
from qbm.review.checks.statistics.model import Test
from qbm.review.checks.statistics.tables import read_tables
from qbm.review.document import Document, Paragraph
from qbm.review.findings import TextAnchor
from qbm.review.grounding import Draft, anchor
from qbm.review.wording import mentions
from qbm.text.arabic import fold

_SMALLEST_P = 0.001
_SYMBOLS = {"chi2": "χ²"}
_ARABIC_DIGITS = str.maketrans("0123456789", "٠١٢٣٤٥٦٧٨٩")


class PlacedTest(NamedTuple):
    test: Test
    statistic: TextAnchor
    p: TextAnchor | None
    said: str
    """The folded words that say how this test was made."""
    certain: bool = True


def find_tests(document: Document) -> list[PlacedTest]:
    found = []
    for paragraph in document.paragraphs:
        for test, span, p_span in read_tests(paragraph.text):
            p = anchor(paragraph, *p_span) if p_span else None
            found.append(PlacedTest(test, anchor(paragraph, *span), p, _around(paragraph, *span)))
    for test, statistic, cell, aligned in read_tables(document.paragraphs):
        found.append(PlacedTest(test, anchor(statistic), anchor(cell), "", aligned))
    return sorted(found, key=lambda located: document.order[located.statistic.paragraph_id])


def check_tests(document: Document, tests: Sequence[PlacedTest]) -> Iterator[Draft]:
    """What a sentence without a test says of tails or corrections may hold for any test."""
    doubtful = [located for located in tests if not located.test.fits()]
    general = _general_remarks(document) if doubtful else ""
    for located in doubtful:
        if fault := _judged(located, general):
            yield fault
    for located in tests:
        test = located.test
        if located.p and test.p.value == 0 and test.fits():
            edit = located.p, _written(0, located.p.quoted_text)
            yield draft("p_zero", located.p, edit=edit)


def _around(paragraph: Paragraph, start: int, end: int) -> str:
    return fold(" ".join(s.text for s in paragraph.sentences if s.start < end and start < s.end))


def _general_remarks(document: Document) -> str:
    texts = (p for p in document.paragraphs if p.role != "references")
    return fold(" ".join(s.text for p in texts for s in p.sentences if not read_tests(s.text)))


def _judged(located: PlacedTest, general: str) -> Draft | None:
    test, said = located.test, located.said
    one_tailed = mentions("one_tailed", said) or (
        test.kind in ("t", "r", "z")
        and mentions("one_tailed", general)
        and not mentions("two_tailed", said)
    )
    halved = test.may_be_one_tailed and test.fits(tails=1)
    larger = test.p_range[1] < test.p.value <= 1
    if (halved and one_tailed) or (larger and mentions("correction", said)):
        return None
    computed = test.p_at(test.statistic.value)
    if test.may_be_one_tailed and mentions("one_tailed", said):
        computed /= 2
    explained = mentions("inexact", said) or (larger and mentions("correction", general))
    decides = _is_significant(test) not in (None, computed < ALPHA) or test.p.value > 1
    check = "p_decision" if decides else "p_value"
    if halved and test.kind in ("t", "r", "z") and not mentions("two_tailed", said):
        check = "p_one_tailed"
    sure = located.certain and not explained
    exact = located.p and test.statistic.sign == "="
    in_table = located.p and located.p.paragraph_id != located.statistic.paragraph_id
    return draft(
        check,
        *([located.p] if located.p and in_table else []),
        located.statistic,
        edit=(located.p, _written(computed, located.p.quoted_text))
        if located.p and exact and sure
        else None,
        severity=("major" if decides else None) if sure else "minor",
        confidence=None if sure else 0.6,
        metadata={"reported_p": test.p.value, "computed_p": float(f"{computed:.4g}")},
        test=_label(test),
        computed=_written(computed, "= .000"),
        reported=f"{test.p.sign} {test.p.value:g}",
    )


def _is_significant(test: Test) -> bool | None:
    """What the reported p-value says at the usual level, if it says either."""
    value, _, sign = test.p
    if sign == "=":
        return None if value == ALPHA else value < ALPHA
    if sign == "<":
        return True if value <= ALPHA else None
    return False if value >= ALPHA else None


def _label(test: Test) -> str:
    degrees = f"({', '.join(f'{df:g}' for df in test.degrees)})" if test.degrees else ""
    value, _, sign = test.statistic
    return f"{_SYMBOLS.get(test.kind, test.kind)}{degrees} {sign} {value:g}"


def _written(p: float, like: str) -> str:
    """A p-value with the digits, the decimal mark and the spacing of another."""
    number = f"{max(p, _SMALLEST_P):.3f}"
    if not re.search(r"\d[.,٫·]", like):
        number = number.removeprefix("0")
    if mark := re.search("[,٫·]", like):
        number = number.replace(".", mark[0])
    if re.search("[٠-٩]", like):
        number = number.translate(_ARABIC_DIGITS)
    signed = re.match(r"[=<>≤≥]+(\s*)", like)
    if p < _SMALLEST_P:
        return f"<{signed[1] if signed else ' '}{number}"
    return f"={signed[1]}{number}" if signed else number

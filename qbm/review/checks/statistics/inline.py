"""Reads the tests that running text reports."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from qbm.cancellation import watched
from qbm.review.checks.statistics.model import PATTERNS, Figure, Test, degrees, figure, kind_of
from qbm.text.plain import Plain

Span = tuple[int, int]
ALPHA = 0.05
_LEVELS = (0.1, 0.05, 0.01, 0.001)
_REACH, _MOST_WORDS = 170, 14
_LEAD = 60


class Reported(NamedTuple):
    test: Test
    span: Span
    p_span: Span | None
    """The p-value with its sign, where another could be written in its place."""


def read_tests(original: str) -> list[Reported]:
    if not re.search(r"\d", original):
        return []
    copy = Plain(original)
    text = copy.text.replace("\n", " ")
    heads = [head for head in PATTERNS["head"].finditer(text) if _is_test(head, text)]
    found, floor, skipped = [], 0, False
    for at, head in enumerate(watched(heads)):
        ceiling = heads[at + 1].start() if at + 1 < len(heads) else len(text)
        p = _p_after(text, head.end(), ceiling) or _p_before(text, floor, head.start())
        listed = p and skipped and PATTERNS["respectively"].search(text, p.end(), p.end() + _LEAD)
        if p and not listed and (reported := _p_figure(text, head, p)):
            start, end = min(head.start(), p.start()), max(head.end(), p.end())
            freedom = _degrees(text, head, floor, end, ceiling)
            test = Test(kind_of(head), figure(head), freedom, reported)
            editable = p["sign"] and not p["link"].strip().startswith("(") and p["sign"] in "=<>≤≥"
            p_span = (copy.offset(p.start("sign")), copy.offset(p.end())) if editable else None
            found.append(Reported(test, (copy.offset(start), copy.offset(end)), p_span))
        floor, skipped = max(head.end(), p.end() if p else 0), not p
    return found


def read_figures(original: str) -> Iterator[tuple[str, Figure, Span]]:
    """The p-values and statistics that a sign gives, with their names, even outside a test."""
    copy = Plain(original)
    text = copy.text.replace("\n", " ")
    for p in watched(PATTERNS["p"].finditer(text)):
        starred = text[max(p.start() - 2, 0) : p.start()].rstrip().endswith(("*", "†"))
        if _is_named(p) and not starred and not _is_level(p) and _is_statistical(p):
            yield "p", figure(p), (copy.offset(p.start()), copy.offset(p.end()))
    for head in watched(PATTERNS["head"].finditer(text)):
        named = head["bracketed"] or kind_of(head) in ("r", "rs")
        if named and head["link"].strip() and _is_statistical(head):
            yield kind_of(head), figure(head), (copy.offset(head.start()), copy.offset(head.end()))


def _is_statistical(match: re.Match[str]) -> bool:
    """Not a count, a radius or a pressure, as in p = 3 or r = 1.5 cm."""
    stated = figure(match)
    small = stated.value <= 1 or (not match["value"].isdigit() and stated.value < 10)
    tested = stated.garbled or match.groupdict().get("bracketed")
    return bool(small or tested) and not PATTERNS["unit"].match(match.string, match.end())


def _is_named(p: re.Match[str]) -> bool:
    """Alone or negative, ب or د may be a slope or an effect size."""
    return bool(p["sign"]) and (p["word"].isascii() or len(p["word"]) > 1)


def _is_test(head: re.Match[str], text: str) -> bool:
    if not head["link"].strip() and not text.endswith(("قيمه ", "قيمه ("), 0, head.start()):
        return len(head[0]) > 12 and not head[0].isascii()
    if head["r"] and not (head["bracketed"] or head["subscript"]):
        # A bare r after a test is its effect size.
        near = text[max(head.start() - _LEAD, 0) : head.start()]
        earlier = [other for other in PATTERNS["head"].finditer(near) if not other["r"]]
        return not (
            earlier and re.fullmatch(r"[,;، ]*(?:effect size )?", near[earlier[-1].end() :])
        )
    return True


def _p_after(text: str, start: int, ceiling: int) -> re.Match[str] | None:
    """The first exact p-value or, failing one, the first level."""
    found = []
    for p in PATTERNS["p"].finditer(text, start, min(ceiling, start + _REACH)):
        gap = text[start : p.start()]
        if PATTERNS["stop"].search(text, start, p.start() + 2) or _words(gap) > _MOST_WORDS:
            break
        if PATTERNS["effect"].search(gap) and _words(gap) > 2:
            break
        # "p. 12" is a page, and a match that the reach cut short is no number.
        linked = p["ns"] or p["link"].strip() or not p["word"].isascii()
        whole = not re.match(r"[.,]?\d", text[p.end() : p.end() + 2]) or p["ns"]
        if whole and linked and (not (p["value"] or "").startswith("-") or _is_named(p)):
            found.append(p)
    return next((p for p in found if not _is_level(p)), found[0] if found else None)


def _p_before(text: str, floor: int, end: int) -> re.Match[str] | None:
    found = list(PATTERNS["p"].finditer(text, max(floor, end - _LEAD), end))
    adjoins = (
        found and found[-1]["sign"] and re.fullmatch(r"[,;،؛ (]+", text[found[-1].end() : end])
    )
    return found[-1] if adjoins else None


def _words(text: str) -> int:
    return len(re.findall(r"[^\W\d]{3,}", text))


def _is_level(p: re.Match[str]) -> bool:
    """Whether it is the level at which the test was judged, and not its result."""
    if p["ns"]:
        return True
    worded = PATTERNS["level"].search(p.string, max(p.start() - 4, 0), p.end())
    return bool(worded) and figure(p).value in _LEVELS and p["sign"] != ">"


def _p_figure(text: str, head: re.Match[str], p: re.Match[str]) -> Figure | None:
    if p["ns"]:
        return Figure(ALPHA, 0, ">")
    reported = figure(p)
    if not _is_level(p):
        return reported if reported.value <= 1 or p["sign"] else None
    clause = re.split(r"[.؟!] ", text[max(head.start() - _REACH, 0) : p.end()])[-1]
    said = list(PATTERNS["significant"].finditer(clause))
    if not said:
        return None
    lead = re.split("[،,؛;]", clause[: said[-1].start()])[-1]
    return Figure(reported.value, 0, ">" if PATTERNS["denied"].search(lead[-40:]) else "<")


def _degrees(
    text: str, head: re.Match[str], floor: int, end: int, ceiling: int
) -> tuple[float, ...]:
    kind = kind_of(head)
    if own := head["bracketed"] or head["subscript"]:
        return degrees(own, kind)
    # They are sought up to the p-value, then just after it, and then just before the statistic.
    after = re.split(r"[.)] ", text[end : min(ceiling, end + 30)])[0]
    before = re.split(r"[.);؛] ", text[max(floor, head.start() - 40) : head.start()])[-1]
    for near in (text[head.start() : end], after, before):
        if given := [df["after"] or df["before"] for df in PATTERNS["df"].finditer(near)]:
            return degrees("; ".join(given), kind)
        if kind in ("r", "rs") and (size := PATTERNS["size"].search(near)):
            return degrees(size[0], kind)
    return ()

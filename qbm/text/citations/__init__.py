"""Finds verse references in running text."""

import re
from dataclasses import replace
from functools import lru_cache

from qbm.cancellation import watched
from qbm.text.citations.model import WrittenReference
from qbm.text.citations.numbered import numbered
from qbm.text.citations.site import Site
from qbm.text.citations.titled import find_title
from qbm.text.citations.worded import worded
from qbm.text.plain import Plain

__all__ = ["WrittenReference", "find_citations", "find_title"]

_NUMBER = re.compile(r"(?<![\d.:/]\d)(?<!\d)(?<!\d[.:/])\d")


def find_citations(text: str, *, expected: bool = False) -> list[WrittenReference]:
    """Every reference to a verse by its number, in order.

    Where one is ``expected``, as in a question to QBM, 2:15 is no time and "baqarah" is a surah.
    """
    return list(_citations(text, expected)) if re.search(r"\d", text) else []


@lru_cache(maxsize=1)
def _citations(text: str, expected: bool) -> list[WrittenReference]:
    """Quotations and references ask in turn for the same text."""
    copy = Plain(text)
    found: list[WrittenReference] = []
    for digit in watched(_NUMBER.finditer(copy.text)):
        floor = found[-1].end if found else 0
        if digit.start() >= floor:
            site = Site(copy.text, digit.start(), floor, expected)
            if citation := numbered(site) or worded(site):
                found.append(_with_bracket(copy.text, citation))
    return [replace(c, start=copy.offset(c.start), end=copy.offset(c.end)) for c in found]


def _with_bracket(text: str, citation: WrittenReference) -> WrittenReference:
    """Take in the bracket that closes one inside the reference, as in al-Baqarah (2:153)."""
    written = text[citation.start : citation.end]
    for opening, closing in ("()", "[]"):
        if written.count(opening) > written.count(closing) and text.startswith(
            closing, citation.end
        ):
            return replace(citation, end=citation.end + 1)
    return citation

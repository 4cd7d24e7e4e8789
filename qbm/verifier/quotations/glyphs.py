"""Verses that are set in a mushaf's page font, whose codes stand for whole words of one page."""

import re
from collections.abc import Iterator
from itertools import pairwise

from qbm.verifier.quotations.model import Quotation
from qbm.verifier.quotations.scan import Scan

MUSHAF_FONT = re.compile("QCF|HQPB", re.IGNORECASE)
GLYPH = "\ufffc"
"""What a reader of files puts for each code in such a font."""

_CODE = f"[\ufb50-\ufd3d\ue000-\uf8ff{GLYPH}]"
_LETTER = "[ء-ي\ufe70-\ufefc]"
_RUN = re.compile(f"(?<!{_LETTER}){_CODE}(?:[ \u00a0\u200c-\u200f]{{0,3}}{_CODE})*(?!{_LETTER})")
_FEWEST = 3


def find_glyphs(scan: Scan) -> Iterator[Quotation]:
    for run in _RUN.finditer(scan.free):
        if _are_glyphs(run[0], scan.text[max(run.start() - 2, 0) : run.start()]):
            yield scan.unchecked("quran", *run.span())


def _are_glyphs(run: str, before: str) -> bool:
    """Persian's letter shapes use the same codes, but neither singly nor in their own order."""
    if GLYPH in run or before.rstrip().endswith(tuple("﴿﴾{")):
        return True
    codes = [ord(code) for code in re.findall(_CODE, run)]
    in_order = sum(b - a == 1 for a, b in pairwise(codes))
    apart = len(codes) == len(run.split()) or max(codes) <= 0xF8FF
    return (apart and len(codes) >= _FEWEST) or 2 * in_order >= len(codes)

"""The lines of a PDF's pages, from where each glyph is drawn."""

import io
import logging
import unicodedata
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from functools import cache
from statistics import median
from typing import Any, NamedTuple

from pdfminer.pdfdevice import PDFTextDevice
from pdfminer.pdffont import PDFFont, PDFUnicodeNotDefined
from pdfminer.pdfinterp import PDFResourceManager
from pdfminer.pdfpage import PDFPage
from pdfminer.utils import Matrix, decode_text

from qbm.review.readers.drawing import TextInterpreter
from qbm.verifier.quotations.glyphs import GLYPH, MUSHAF_FONT

UNKNOWN = "\ufffd"
_RAISED = str.maketrans("0123456789-−", "⁰¹²³⁴⁵⁶⁷⁸⁹⁻⁻")
# Gaps, as shares of the font's size.
_WORD_GAP, _CELL_GAP, _STRETCHED_SPACE = 0.17, 0.9, 2.5

# Its log quotes the file.
logging.getLogger("pdfminer").setLevel(logging.CRITICAL)


class Glyph(NamedTuple):
    left: float
    right: float
    baseline: float
    size: float
    text: str
    turn: complex
    """The way in which its line runs. Its place is given as on a page turned to that way."""


class Line(NamedTuple):
    """``clusters`` run from left to right: letters with their vowels, spaces, and tabs for gaps."""

    clusters: list[str]
    left: float
    right: float
    baseline: float
    size: float
    text: str = ""
    """In reading order, once that is known."""
    page: int = 0


class _Page(PDFTextDevice):
    """Collects glyphs. Where the file says what a group of them stands for, they become one."""

    def __init__(self, resources: PDFResourceManager) -> None:
        super().__init__(resources)
        self.glyphs: list[Glyph] = []
        self._groups: list[tuple[int, object]] = []

    def begin_tag(self, tag: object, props: Any = None) -> None:
        meaning = props.get("ActualText") if isinstance(props, dict) else None
        self._groups.append((len(self.glyphs), meaning))

    def end_tag(self) -> None:
        first, meaning = self._groups.pop() if self._groups else (0, None)
        if isinstance(meaning, bytes) and (group := self.glyphs[first:]):
            widest = max(group, key=lambda glyph: glyph.right - glyph.left)
            spaced = [glyph for glyph in group if glyph.right > glyph.left] or group
            left, right = min(g.left for g in spaced), max(g.right for g in spaced)
            text = GLYPH if widest.text == GLYPH else _typed(decode_text(meaning))
            self.glyphs[first:] = [widest._replace(left=left, right=right, text=text)]

    def render_char(
        self,
        matrix: Matrix,
        font: PDFFont,
        fontsize: float,
        scaling: float,
        rise: float,
        cid: int,
        *_: object,
        **__: object,
    ) -> float:
        across, slope, skew, up, x, y = matrix
        advance = font.char_width(cid) * fontsize * scaling
        try:
            text = _typed(font.to_unichr(cid))
        except PDFUnicodeNotDefined:
            text = UNKNOWN if advance else ""
        if text.strip() and _is_mushaf(font):
            text = GLYPH
        turn = (1 if across > 0 else -1) if abs(across) > abs(slope) else 1j if slope > 0 else -1j
        along, at = complex(across, slope) / turn, complex(x, y) / turn
        if abs(along.imag) < 0.2 * along.real:  # Not a slanted watermark.
            right, size = at.real + advance * along.real, fontsize * (complex(skew, up) / turn).imag
            self.glyphs.append(Glyph(at.real, right, at.imag + rise, abs(size), text, turn))
        return advance


def read_pages(content: bytes) -> Iterator[list[Line]]:
    """Each page's lines in the order of their drawing, which keeps columns apart."""
    resources = PDFResourceManager()
    for source in PDFPage.get_pages(io.BytesIO(content)):
        page = _Page(resources)
        TextInterpreter(resources, page).process_page(source)
        turned = {turn: _lines(page.glyphs, turn) for turn in (1, 1j, -1j, -1)}
        main = max(turned.values(), key=lambda lines: sum(len(line.clusters) for line in lines))
        # One line across the others is a stamp up the margin.
        kept = (x for turn, x in turned.items() if turn == 1 or x is main or len(x) > 1)
        yield [line for lines in kept for line in lines]


def _lines(glyphs: Sequence[Glyph], turn: complex) -> list[Line]:
    alike = [glyph for glyph in glyphs if glyph.text and glyph.turn == turn]
    return list(filter(None, map(_line, _by_baseline(alike))))


def _is_mushaf(font: PDFFont) -> bool:
    return bool(MUSHAF_FONT.search(str(font.fontname)))


@cache
def _typed(text: str) -> str:
    """Letters in place of ligatures and of Arabic's contextual shapes."""
    return "".join(
        unicodedata.normalize("NFKC", char).lstrip() if "\ufb00" <= char < "\ufeff" else char
        for char in text
        if unicodedata.category(char) not in ("Cc", "Cs")
    )


@cache
def _is_mark(text: str) -> bool:
    return all(unicodedata.category(char) == "Mn" for char in text)


def _same_script(letter: str, mark: str) -> bool:
    return letter[0].isalpha() and (letter >= "\u0600") == (mark >= "\u0600")


def _by_baseline(glyphs: Sequence[Glyph]) -> Iterator[list[Glyph]]:
    line: list[Glyph] = []
    base: Glyph | None = None
    for glyph in glyphs:
        if not _is_mark(glyph.text):
            if base and abs(glyph.baseline - base.baseline) > 0.75 * max(glyph.size, base.size):
                yield line
                line = []
            base = glyph
        line.append(glyph)
    if base:
        yield line


def _line(glyphs: list[Glyph]) -> Line | None:
    letters = sorted(glyph for glyph in glyphs if not _is_mark(glyph.text))
    if not (inked := [at for at, glyph in enumerate(letters) if glyph.text.strip()]):
        return None
    letters = letters[inked[0] : inked[-1] + 1]
    size, baseline = median(g.size for g in letters), median(g.baseline for g in letters)
    texts = [
        g.text.translate(_RAISED)
        if g.size < 0.85 * size and g.baseline > baseline + 0.15 * size
        else g.text
        for g in letters
    ]
    for mark in (glyph for glyph in glyphs if _is_mark(glyph.text)):
        under = bisect_right(letters, mark.left + 0.1 * size, key=lambda glyph: glyph.left) - 1
        if under >= 0 and _same_script(texts[under], mark.text):
            texts[under] += mark.text
    clusters: list[str] = []
    reach = letters[0].left
    for glyph, text in zip(letters, texts, strict=True):
        gap = (glyph.left - reach) / (size or 1)
        spaced = text == " " or clusters[-1:] == [" "]
        if gap > (_STRETCHED_SPACE if spaced else _CELL_GAP):
            clusters.append("\t")
        elif gap > _WORD_GAP and not spaced:
            clusters.append(" ")
        clusters.append(text)
        reach = max(reach, glyph.right)
    return Line(clusters, letters[0].left, reach, baseline, size)

"""Reads the text layer of a PDF."""

import io
import logging
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from statistics import median

from pypdf import PdfReader
from pypdf.errors import LimitReachedError
from pypdf.generic import IndirectObject, StreamObject

from qbm.errors import InvalidInputError
from qbm.messages import listed, say
from qbm.review.document import Block, Unread
from qbm.review.readers import check_length
from qbm.review.readers.direction import reading_order
from qbm.review.readers.glyphs import UNKNOWN, Line, read_pages
from qbm.review.readers.text import with_tables
from qbm.review.structure import LIST_MARK, ends_sentence, looks_like_heading, role_of
from qbm.verifier.quotations.glyphs import GLYPH

MAX_PAGES = 1000
MAX_UNPACKED_BYTES = 50_000_000
_FEWEST_LETTERS = 20
"""A page with fewer is a picture, perhaps with a number or a scanner's stamp."""
_PAGE_NUMBER = re.compile(r"(?i)[-–( ]*(?:(?:page|صفحة) )?\d{1,4}(?: ?(?:of|من|/) ?\d+)?[-– )]*")
_NOTE = re.compile(r"[(\[]?[\d⁰¹²³⁴⁵⁶⁷⁸⁹]")

logging.getLogger("pypdf").setLevel(logging.CRITICAL)


def read_pdf(content: bytes, name: str) -> tuple[list[Block], Unread]:
    pages = _ordered(_drawn(content, name))
    text = "".join(line.text for page in pages for line in page)
    blank = [str(n) for n, page in enumerate(pages, 1) if _letters(page) < _FEWEST_LETTERS]
    if text.count(UNKNOWN) > 0.3 * len(text):
        raise InvalidInputError(say("manuscript-pdf-fonts", name=name))
    if len(blank) == len(pages):
        raise InvalidInputError(say("manuscript-scanned", name=name))
    unread = (lambda: say("manuscript-blank-pages", pages=listed(blank))) if blank else None
    return _blocks(_without_margins(pages)), unread


def _drawn(content: bytes, name: str) -> list[list[Line]]:
    try:
        _check_limits(PdfReader(io.BytesIO(content)), name)
        pages, characters = [], 0
        for page in read_pages(content):
            pages.append(page)
            check_length(characters := characters + sum(len(x.clusters) for x in page), name)
        return pages
    except InvalidInputError:
        raise
    except LimitReachedError as error:
        raise _too_large(name) from error
    except Exception as error:  # A damaged file raises errors of every kind in both libraries.
        raise InvalidInputError(say("manuscript-corrupt-pdf", name=name)) from error


def _check_limits(file: PdfReader, name: str) -> None:
    """pdfminer would unpack without a bound, so pypdf, which has one, goes first."""
    if file.is_encrypted and not file.decrypt(""):
        raise InvalidInputError(say("manuscript-locked", name=name))
    if len(file.pages) > MAX_PAGES:
        raise InvalidInputError(say("manuscript-over-pages", name=name, limit=MAX_PAGES))
    unpacked = 0
    for generation, numbers in list(file.xref.items()):
        for number in list(numbers):
            part = file.get_object(IndirectObject(number, generation, file))
            if isinstance(part, StreamObject) and part.get("/Subtype") != "/Image":
                unpacked += len(part.get_data())
                if unpacked > MAX_UNPACKED_BYTES:
                    raise _too_large(name)


def _too_large(name: str) -> InvalidInputError:
    return InvalidInputError(say("manuscript-swollen-pdf", name=name, limit=MAX_UNPACKED_BYTES))


def _letters(lines: Sequence[Line]) -> int:
    return sum(char.isalpha() or char == GLYPH for line in lines for char in line.text)


def _ordered(pages: list[list[Line]]) -> list[list[Line]]:
    return [
        [line._replace(text=text, page=number) for text, line in zip(texts, page, strict=True)]
        for number, (texts, page) in enumerate(zip(reading_order(pages), pages, strict=True), 1)
    ]


def _without_margins(pages: list[list[Line]]) -> list[list[Line]]:
    """Without page numbers, and the heads and feet that recur in the same place."""

    def edges(page: list[Line]) -> list[Line]:
        by_height = sorted(page, key=lambda line: line.baseline)
        return by_height[:1] + by_height[1:][-1:]

    def key(line: Line) -> tuple[str, int]:
        return re.sub(r"\d+", "", line.text), round(line.baseline)

    seen = Counter(key(line) for page in pages for line in edges(page))
    kept = []
    for page in pages:
        margins = [
            line
            for line in edges(page)
            if _PAGE_NUMBER.fullmatch(line.text) or seen[key(line)] > max(1, len(pages) / 3)
        ]
        kept.append([line for line in page if line not in margins])
    return kept


def _blocks(pages: list[list[Line]]) -> list[Block]:
    lines = [line for page in pages for line in page]
    if not lines:
        return []
    size = median(line.size for line in lines for _ in line.text[::20])
    body, notes = [], []
    for page in pages:
        # Footnotes are put last, so that a paragraph can go on over the page.
        small = len(page)
        while small and page[small - 1].size < 0.93 * size:
            small -= 1
        first = next((n for n in range(small, len(page)) if _NOTE.match(page[n].text)), len(page))
        body += page[:first]
        notes += page[first:]
    width = sorted(line.right - line.left for line in lines)[len(lines) * 9 // 10]
    drops = [a.baseline - b.baseline for a, b in pairwise(lines) if _fills(a, b, width)]
    leading = median(drops or [1.2 * size])
    words = set(re.findall(r"\w+", " ".join(line.text for line in lines)))
    blocks = with_tables([_block(p, size, words) for p in _paragraphs(body, width, leading)])
    footnotes = (_block(p, size, words) for p in _paragraphs(notes, width, leading))
    return blocks + [replace(block, kind="footnote") for block in footnotes]


def _paragraphs(lines: Sequence[Line], width: float, leading: float) -> Iterator[list[Line]]:
    start = 0
    for at, line in enumerate(lines, 1):
        if at == len(lines) or _breaks(line, lines[at], width, leading):
            yield list(lines[start:at])
            start = at


def _fills(line: Line, following: Line, width: float) -> bool:
    """Whether the next word would not have fitted on the line."""
    word = 0.55 * line.size * (len(following.text.partition(" ")[0]) + 1)
    return line.right - line.left + word > 0.92 * width


def _breaks(line: Line, following: Line, width: float, leading: float) -> bool:
    if "\t" in line.text or following.text.count("\t") > 1 or role_of(following.text):
        return ends_sentence(line.text) or not following.text[0].islower()
    if following.text[0].islower() and not ends_sentence(line.text):
        return False
    spaced = line.baseline - following.baseline > 1.25 * leading
    if ends_sentence(line.text):
        indented = (
            line.size < following.left - line.left < 5 * line.size and following.text[0].isupper()
        )
        item = bool(LIST_MARK.match(following.text))
        return spaced or indented or item or not _fills(line, following, width)
    if line.right - line.left < 0.7 * width:
        return True
    if abs(following.size - line.size) > 0.1 * line.size and (spaced or following.size < line.size):
        return looks_like_heading(line.text) or looks_like_heading(following.text)
    return (
        line.baseline - following.baseline > 1.6 * max(leading, line.size)
        and line.text[0].isupper()
    )


def _block(lines: Sequence[Line], size: float, words: set[str]) -> Block:
    text = lines[0].text
    for line in lines[1:]:
        cut, rest = re.search(r"(\w+)[-\u00ad]$", text[-40:]), re.match(r"\w+", line.text)
        if cut and rest:
            text = text[:-1] if cut[1] + rest[0] in words and cut[1].isalpha() else text
        text += line.text if cut and rest else f" {line.text}"
    large = min(line.size for line in lines) > 1.12 * size and looks_like_heading(text)
    return Block(text=text, kind="heading" if large else "body", page=lines[0].page)

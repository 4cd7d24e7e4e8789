"""Reads Word files, as they would stand with every tracked change accepted."""

import io
import re
from collections.abc import Iterator
from itertools import count
from typing import Any, NamedTuple
from zipfile import ZipFile

import docx
from docx.document import Document as WordFile
from docx.opc.constants import CONTENT_TYPE, RELATIONSHIP_TYPE
from docx.opc.part import PartFactory, XmlPart
from docx.oxml.ns import qn

from qbm.errors import InvalidInputError
from qbm.review.document import Block, Cell, Kind, NoteCall

MAX_UNPACKED_BYTES = 200_000_000
MAX_XML_BYTES = 40_000_000

Element = Any
"""An lxml element."""

_P, _TABLE, _ROW, _CELL, _VALUE = map(qn, ("w:p", "w:tbl", "w:tr", "w:tc", "w:val"))
_FALLBACK = "{http://schemas.openxmlformats.org/markup-compatibility/2006}Fallback"
_UNREAD = {_FALLBACK, *map(qn, ("w:del", "w:moveFrom", "w:pPr", "w:rPr", "w:rt"))}
_TEXT = {qn("w:t"), qn("m:t")}
_CHARACTERS = {qn("w:tab"): "\t", qn("w:br"): "\n", qn("w:cr"): "\n", qn("w:noBreakHyphen"): "-"}
_SYMBOL_FONT = {"63": "χ", "61": "α", "62": "β", "68": "η", "2D": "−", "A3": "≤", "B3": "≥"}
_CALLS = {qn("w:footnoteReference"): "footnote", qn("w:endnoteReference"): "endnote"}
_NOTES = {"footnote": RELATIONSHIP_TYPE.FOOTNOTES, "endnote": RELATIONSHIP_TYPE.ENDNOTES}
_STYLES: dict[str, Kind] = {
    "^title": "title",
    "^heading": "heading",
    "quot|block text": "quote",
    "caption|^toc|^subtitle|bibliography|table of": "caption",
    "^list": "list",
    "code|preformatted": "code",
}

# python-docx would keep notes as bytes, which can be neither walked nor edited.
PartFactory.part_type_for.setdefault(CONTENT_TYPE.WML_FOOTNOTES, XmlPart)
PartFactory.part_type_for.setdefault(CONTENT_TYPE.WML_ENDNOTES, XmlPart)


class Piece(NamedTuple):
    """A node that bears text: ``w:t``, an equation's ``m:t``, or one character, such as a tab."""

    node: Element
    start: int
    text: str


class WordParagraph(NamedTuple):
    element: Element
    pieces: tuple[Piece, ...]
    calls: tuple[NoteCall, ...]
    cell: Cell | None
    note: str | None

    @property
    def text(self) -> str:
        return "".join(piece.text for piece in self.pieces)


def open_docx(content: bytes, name: str) -> WordFile:
    try:
        with ZipFile(io.BytesIO(content)) as archive:
            members = archive.infolist()
        xml = sum(m.file_size for m in members if m.filename.endswith((".xml", ".rels")))
        if xml > MAX_XML_BYTES or sum(m.file_size for m in members) > MAX_UNPACKED_BYTES:
            raise InvalidInputError(
                f"{name} is too large once unpacked: the limit is {MAX_UNPACKED_BYTES:,} bytes, "
                f"of which {MAX_XML_BYTES:,} may be text and formatting."
            )
        return docx.Document(io.BytesIO(content))
    except InvalidInputError:
        raise
    except Exception as error:  # zipfile, zlib, lxml and python-docx each have their own.
        raise InvalidInputError(f"{name} is corrupt, or is not a Word (.docx) file.") from error


def walk(file: WordFile) -> Iterator[WordParagraph]:
    """Every paragraph, empty ones too: the body with its tables and boxes, and then the notes."""
    tables = count()
    yield from _paragraphs(file.element, tables, None, None)
    for kind, relationship in _NOTES.items():
        for link in file.part.rels.values():
            if link.reltype == relationship and not link.is_external:
                for note in getattr(link.target_part, "element", ()):
                    yield from _paragraphs(note, tables, None, f"{kind} {note.get(qn('w:id'))}")


def read_docx(content: bytes, name: str) -> list[Block]:
    file = open_docx(content, name)
    styles = {style.get(qn("w:styleId")): style for style in file.styles.element}
    paragraphs = list(walk(file))
    # The note of a deleted call is deleted with it.
    called = {None, *(call.note for paragraph in paragraphs for call in paragraph.calls)}
    blocks = []
    for position, paragraph in enumerate(paragraphs):
        if (text := paragraph.text).strip() and paragraph.note in called:
            kind, level = _kind(paragraph, styles)
            blocks.append(
                Block(
                    text=text,
                    kind=kind,
                    level=level,
                    position=position,
                    cell=paragraph.cell,
                    note=paragraph.note,
                    calls=paragraph.calls,
                )
            )
    return blocks


def _paragraphs(
    parent: Element, tables: Iterator[int], cell: Cell | None, note: str | None
) -> Iterator[WordParagraph]:
    for child in parent:
        if child.tag == _P:
            boxed: list[Element] = []
            yield _paragraph(child, boxed, cell, note)
            yield from _paragraphs(boxed, tables, cell, note)
        elif child.tag == _TABLE:
            table = next(tables)
            for row, cells in enumerate(_outermost(child, _ROW)):
                if cells.find(f"{qn('w:trPr')}/{qn('w:del')}") is None:
                    for column, content in enumerate(_outermost(cells, _CELL)):
                        yield from _paragraphs(content, tables, Cell(table, row, column), note)
        elif child.tag not in _UNREAD:
            yield from _paragraphs(child, tables, cell, note)


def _outermost(parent: Element, tag: str) -> Iterator[Element]:
    for child in parent:
        yield from [child] if child.tag == tag else _outermost(child, tag)


def _paragraph(
    element: Element, boxed: list[Element], cell: Cell | None, note: str | None
) -> WordParagraph:
    pieces, calls, length = [], [], 0
    pending = list(element)[::-1]
    while pending:
        node = pending.pop()
        if node.tag in (_P, _TABLE):
            boxed.append(node)
        elif node.tag in _CALLS:
            calls.append(NoteCall(length, f"{_CALLS[node.tag]} {node.get(qn('w:id'))}"))
        elif text := _text(node):
            pieces.append(Piece(node, length, text))
            length += len(text)
        elif node.tag not in _UNREAD:
            pending.extend(reversed(node))
    return WordParagraph(element, tuple(pieces), tuple(calls), cell, note)


def _text(node: Element) -> str:
    if node.tag in _TEXT:
        return str(node.text or "")
    if node.tag == qn("w:sym") and node.get(qn("w:font")) == "Symbol":
        return _SYMBOL_FONT.get(node.get(qn("w:char"), "")[-2:].upper(), "")
    return _CHARACTERS.get(node.tag, "")


def _kind(paragraph: WordParagraph, styles: dict[str, Element]) -> tuple[Kind, int]:
    if paragraph.note or paragraph.cell:
        return "footnote" if paragraph.note else "table", 0
    style = styles.get(_value(paragraph.element, "w:pPr", "w:pStyle") or "")
    name = _value(style, "w:name") or ""
    kind = next((k for words, k in _STYLES.items() if re.search(words, name, re.I)), None)
    outline = _value(paragraph.element, "w:pPr", "w:outlineLvl")
    outline = outline or _value(style, "w:pPr", "w:outlineLvl")
    if kind in (None, "heading") and outline in tuple("012345678"):
        return "heading", int(str(outline)) + 1
    if not kind and _value(paragraph.element, "w:pPr", "w:numPr", "w:numId") not in (None, "0"):
        return "list", 0
    return kind or "body", 0


def _value(element: Element | None, *path: str) -> str | None:
    found = None if element is None else element.find("/".join(map(qn, path)))
    return None if found is None else found.get(_VALUE)

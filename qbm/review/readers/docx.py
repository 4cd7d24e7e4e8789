"""Reads Word files as they show, with every tracked change accepted."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import count
from typing import NamedTuple

from docx.document import Document as WordFile
from docx.opc.constants import RELATIONSHIP_TYPE
from docx.oxml.ns import qn

from qbm.messages import say
from qbm.review.document import Block, Cell, NoteCall, Unread
from qbm.review.readers.word_package import open_docx
from qbm.review.readers.word_styles import Element, Look, Styles, is_hidden, letters, symbol

_P, _RUN, _SYMBOL, _TABLE, _ROW, _CELL = map(qn, ("w:p", "w:r", "w:sym", "w:tbl", "w:tr", "w:tc"))
_FALLBACK = "{http://schemas.openxmlformats.org/markup-compatibility/2006}Fallback"
_DELETED = qn("w:del"), qn("w:moveFrom")
_UNREAD = {_FALLBACK, *_DELETED, *map(qn, ("w:pPr", "w:rPr", "w:rt"))}
_TEXT = {qn("w:t"), qn("m:t")}
_MARK_SETTINGS = f"{qn('w:pPr')}/{qn('w:rPr')}/*"
_CHARACTERS = {qn("w:tab"): "\t", qn("w:br"): "\n", qn("w:cr"): "\n", qn("w:noBreakHyphen"): "-"}
_CALLS = {qn("w:footnoteReference"): "footnote", qn("w:endnoteReference"): "endnote"}
_NOTES = {"footnote": RELATIONSHIP_TYPE.FOOTNOTES, "endnote": RELATIONSHIP_TYPE.ENDNOTES}


class Piece(NamedTuple):
    """A node that bears text: ``w:t``, an equation's ``m:t``, or one character, such as a tab."""

    node: Element
    start: int
    text: str


@dataclass(eq=False)
class WordParagraph:
    element: Element
    """The last, where deleted paragraph marks make one of several."""
    cell: Cell | None
    note: str | None
    pieces: list[Piece] = field(default_factory=list)
    calls: list[NoteCall] = field(default_factory=list)
    text: str = ""


class WordText:
    """``paragraphs`` has an entry for each ``w:p``: the body's, and then the notes'."""

    def __init__(self, file: WordFile) -> None:
        self.styles, self.hides_text, self._tables = Styles(file.styles.element), False, count()
        self.paragraphs = list(self._within(file.element, None, None))
        for kind, relationship in _NOTES.items():
            for link in file.part.rels.values():
                if link.reltype == relationship and not link.is_external:
                    for note in getattr(link.target_part, "element", ()):
                        self.paragraphs += self._within(
                            note, None, f"{kind} {note.get(qn('w:id'))}"
                        )

    def _within(
        self, parent: Element, cell: Cell | None, note: str | None
    ) -> Iterator[WordParagraph]:
        joined: list[Element] = []
        for child in parent:
            if child.tag == _P:
                joined.append(child)
                if not _runs_on(child):
                    paragraph = WordParagraph(child, cell, note)
                    boxed = self._read(paragraph, joined)
                    yield from [paragraph] * len(joined)
                    yield from self._within(boxed, cell, note)
                    joined = []
            elif child.tag == _TABLE:
                table = next(self._tables)
                for row, cells in enumerate(_outermost(child, _ROW)):
                    if cells.find(f"{qn('w:trPr')}/{qn('w:del')}") is None:
                        for column, content in enumerate(_outermost(cells, _CELL)):
                            yield from self._within(content, Cell(table, row, column), note)
            elif child.tag not in _UNREAD:
                yield from self._within(child, cell, note)

    def _read(self, paragraph: WordParagraph, elements: Sequence[Element]) -> list[Element]:
        """Fill in its text, and give back what lies in its text boxes."""
        boxed, length = [], 0
        pending = [
            (node, look) for p in elements for look in [self.styles.look(p, {})] for node in p
        ][::-1]
        while pending:
            node, look = pending.pop()
            if node.tag in (_P, _TABLE):
                boxed.append(node)
            elif node.tag in _CALLS and not is_hidden(look):
                paragraph.calls.append(
                    NoteCall(length, f"{_CALLS[node.tag]} {node.get(qn('w:id'))}")
                )
            elif (text := _text(node, look)) and is_hidden(look):
                self.hides_text |= not text.isspace()
            elif text:
                paragraph.pieces.append(Piece(node, length, text))
                length += len(text)
            elif node.tag not in _UNREAD:
                look = self.styles.look(node, look) if node.tag == _RUN else look
                pending += [(child, look) for child in reversed(node)]
        paragraph.text = "".join(piece.text for piece in paragraph.pieces)
        return boxed


def read_docx(content: bytes, name: str) -> tuple[list[Block], Unread]:
    read = WordText(open_docx(content, name))
    # The note of a deleted call is deleted with it.
    called = {None, *(call.note for paragraph in read.paragraphs for call in paragraph.calls)}
    blocks = []
    for paragraph, position in {p: at for at, p in enumerate(read.paragraphs)}.items():
        if paragraph.text.strip() and paragraph.note in called:
            kind, level = read.styles.kind(paragraph.element)
            if paragraph.note or paragraph.cell:
                kind, level = "footnote" if paragraph.note else "table", 0
            blocks.append(
                Block(
                    text=paragraph.text,
                    kind=kind,
                    level=level,
                    position=position,
                    cell=paragraph.cell,
                    note=paragraph.note,
                    calls=tuple(paragraph.calls),
                )
            )
    return blocks, (lambda: say("manuscript-hidden-text")) if read.hides_text else None


def _runs_on(paragraph: Element) -> bool:
    """Whether its mark is deleted, and another paragraph follows for it to join."""
    if not any(setting.tag in _DELETED for setting in paragraph.iterfind(_MARK_SETTINGS)):
        return False
    following = next(paragraph.itersiblings(_P, _TABLE, qn("w:sdt")), None)
    return following is not None and bool(following.tag == _P)


def _outermost(parent: Element, tag: str) -> Iterator[Element]:
    for child in parent:
        yield from [child] if child.tag == tag else _outermost(child, tag)


def _text(node: Element, look: Look) -> str:
    if node.tag in _TEXT:
        return letters(node.text or "", look)
    return symbol(node) if node.tag == _SYMBOL else _CHARACTERS.get(node.tag, "")

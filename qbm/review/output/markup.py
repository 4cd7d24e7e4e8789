"""Marks one paragraph of a Word file with comment ranges and tracked changes.

The author's nodes are parted and wrapped, and never written anew, so whatever lies between them
(note calls, bookmarks, fields, pictures, earlier changes) stays as it was.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from copy import deepcopy
from dataclasses import dataclass
from itertools import takewhile

from docx.oxml import OxmlElement
from docx.oxml.ns import qn

from qbm.review.output.changes import Change
from qbm.review.output.runs import runs
from qbm.review.readers.docx import Piece, WordParagraph
from qbm.review.readers.word_styles import Element
from qbm.text.arabic import is_arabic

_ID, _PARAGRAPH, _RUN, _TEXT, _FORMAT = map(qn, ("w:id", "w:p", "w:r", "w:t", "w:rPr"))
_LONG_RUN = 4000
_INSERTED = set(map(qn, ("w:ins", "w:moveTo")))
_HOLD_RUNS = {
    *_INSERTED,
    *map(qn, ("w:hyperlink", "w:fldSimple", "w:sdt", "w:sdtContent")),
    *map(qn, ("w:smartTag", "w:customXml", "w:dir", "w:bdo")),
}


@dataclass(frozen=True)
class Reviser:
    name: str
    date: str
    ids: Iterator[int]
    """Those that the file does not use."""

    def signed(self, tag: str) -> Element:
        marks = {_ID: str(next(self.ids)), qn("w:author"): self.name, qn("w:date"): self.date}
        return OxmlElement(tag, marks)


class Markup:
    """Offsets are those of the text as it was read. Comments come first, and then changes."""

    def __init__(self, paragraph: WordParagraph, reviser: Reviser) -> None:
        self._pieces, self._reviser = list(paragraph.pieces), reviser
        self._fixed = {p.node: holder for p in self._pieces if (holder := self._holders(p.node))}

    def comment(self, start: int, end: int, comment_id: int) -> None:
        pieces = self._between(start, end)
        self.surround(pieces[0].node, pieces[-1].node, comment_id)

    def surround(self, first: Element, last: Element, comment_id: int) -> None:
        """Put a comment on the nodes from one to another, each of which is the child of a run."""
        named = {_ID: str(comment_id)}
        self._edge(first, after=False).addprevious(OxmlElement("w:commentRangeStart", named))
        reference, last = OxmlElement("w:r"), self._edge(last, after=True)
        reference.append(OxmlElement("w:commentReference", named))
        last.addnext(reference)
        last.addnext(OxmlElement("w:commentRangeEnd", named))

    def can_track(self, change: Change) -> bool:
        """An equation is not changed: its text is only a flat reading of it."""
        return not any(piece.node in self._fixed for piece in self._touched(change))

    def track(self, change: Change) -> None:
        """Changes must not overlap, and must come from the last to the first."""
        self._between(change.start, change.end)
        touched = self._touched(change)
        if change.text:
            self._insert(change, touched)
        if change.end > change.start:
            for piece in touched:
                self._delete(piece.node)

    def _insert(self, change: Change, touched: list[Piece]) -> None:
        alike = [piece for piece in touched if is_arabic(piece.text) == is_arabic(change.text)]
        model = max(alike or touched, key=lambda piece: len(piece.text))
        insertion = self._reviser.signed("w:ins")
        insertion.extend(runs(change.text, model.node.getparent()))
        if change.end == 0:
            self._edge(touched[0].node, after=False).addprevious(insertion)
        else:
            self._edge(touched[-1].node, after=True).addnext(insertion)

    def _delete(self, node: Element) -> None:
        self._part(node, after=False)
        run, deletion = self._part(node, after=True), self._reviser.signed("w:del")
        run.addprevious(deletion)
        deletion.append(run)
        if node.tag == _TEXT:
            node.tag = qn("w:delText")

    def _touched(self, change: Change) -> list[Piece]:
        """What a change replaces, or else the piece beside which it is put."""
        start = change.start if change.end > change.start else max(change.start - 1, 0)
        return self._overlapping(start, max(change.end, 1))

    def _overlapping(self, start: int, end: int) -> list[Piece]:
        first = bisect_right(self._pieces, start, key=_start) - 1
        return self._pieces[first : bisect_left(self._pieces, end, key=_start)]

    def _between(self, start: int, end: int) -> list[Piece]:
        self._cut(start)
        self._cut(end)
        return self._overlapping(start, end)

    def _cut(self, offset: int) -> None:
        at = bisect_right(self._pieces, offset, key=_start) - 1
        node, start, text = self._pieces[at]
        if not start < offset < start + len(text) or node in self._fixed:
            return
        # A long run is halved first, or each of many cuts would copy all the rest of it.
        size = len(text) // 2 if len(text) > _LONG_RUN else offset - start
        node.set(qn("xml:space"), "preserve")
        rest = deepcopy(node)
        node.text, rest.text = node.text[:size], node.text[size:]
        node.addnext(rest)
        self._part(node, after=True)
        head, tail = Piece(node, start, text[:size]), Piece(rest, start + size, text[size:])
        self._pieces[at : at + 1] = head, tail
        self._cut(offset)

    def _holders(self, node: Element) -> list[Element]:
        """What encloses a node, such as an equation, and may not be entered. Outermost last."""
        above = list(takewhile(lambda element: element.tag != _PARAGRAPH, node.iterancestors()))
        return [
            element
            for element in above[node.getparent().tag == _RUN :]
            if element.tag not in _HOLD_RUNS
        ]

    def _edge(self, node: Element, *, after: bool) -> Element:
        """The element that ends or begins with the node, and lies in no one's tracked insertion."""
        edge = self._fixed[node][-1] if node in self._fixed else self._part(node, after=after)
        while edge.getparent().tag in _INSERTED:
            edge = self._part(edge, after=after)
        return edge

    def _part(self, child: Element, *, after: bool) -> Element:
        """The child's parent, once the siblings on one side have moved to a twin of it."""
        parent = child.getparent()
        moved = [other for other in child.itersiblings(preceding=not after) if other.tag != _FORMAT]
        if moved:
            twin = parent.makeelement(parent.tag, parent.attrib)
            twin.extend(map(deepcopy, parent.findall(_FORMAT)))
            for element in twin.iter():
                if _ID in element.attrib:
                    element.set(_ID, str(next(self._reviser.ids)))
            twin.extend(moved if after else reversed(moved))
            (parent.addnext if after else parent.addprevious)(twin)
        return parent


def _start(piece: Piece) -> int:
    return piece.start

"""A Word file for a manuscript that came as something else."""

from collections.abc import Iterator

import docx
from docx.document import Document as WordFile
from docx.enum.table import WD_TABLE_DIRECTION
from docx.oxml import OxmlElement

from qbm.review.document import Document, Paragraph
from qbm.review.output.layout import passages
from qbm.review.output.runs import write
from qbm.review.readers.docx import WordParagraph, WordText
from qbm.review.readers.word_styles import Element

_STYLES = {"title": "Title", "quote": "Quote", "caption": "Caption", "list": "List"}


def new_docx(document: Document) -> tuple[WordFile, dict[str, WordParagraph]]:
    """The file, and each of its paragraphs by the document's id. The text is the same."""
    file, elements = docx.Document(), {}
    file.core_properties.author = file.core_properties.comments = ""
    for paragraph, element in _places(file, document):
        if paragraph.kind == "heading":
            element.style = f"Heading{paragraph.level or 1}"
        elif paragraph.kind in _STYLES:
            element.style = _STYLES[paragraph.kind]
        write(element, paragraph.text, rtl=paragraph.arabic)
        elements[paragraph.id] = element
    read = {paragraph.element: paragraph for paragraph in WordText(file).paragraphs}
    return file, {id: read[element] for id, element in elements.items()}


def _places(file: WordFile, document: Document) -> Iterator[tuple[Paragraph, Element]]:
    end: Element = file.element.body.sectPr
    for (first, *_), rows in passages(document):
        if not rows:
            end.addprevious(element := OxmlElement("w:p"))
            yield first, element
            continue
        table = file.add_table(len(rows), len(rows[0]), "Table Grid")
        if first.arabic:
            table.table_direction = WD_TABLE_DIRECTION.RTL
        for row, contents in zip(table.rows, rows, strict=True):
            for cell, paragraphs in zip(row.cells, contents, strict=True):
                for at, paragraph in enumerate(paragraphs):
                    yield paragraph, (cell.add_paragraph() if at else cell.paragraphs[0])._p
